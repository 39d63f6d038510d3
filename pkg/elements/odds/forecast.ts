// The odds of the whole party, and of each member alone.
import type { Odds, Plan, Report } from "sunderkit";
import type { Place } from "../actions/moves.js";
import { Problem } from "../forms/fields.js";
import type { Scene } from "../state/scene.js";
import { ask } from "./ask.js";
import { untilOf } from "./goal.js";
import { type PlannedMember, placeOf, planFor, RowProblem, rowAtFault } from "./plan.js";

/** The rounds that are worked out at first, and the most that the package will work out. */
const [HORIZON, FURTHEST] = [60, 10_000];

const FEWEST_ROUNDS = 6;
const NEARLY_ALL = 0.98;

/** Enough rounds to come near all the chance that there is, or null if they are not all in `cdf`. */
export function roundsOfInterest({ cdf, ever }: Odds): number | null {
  const enough = cdf.findIndex((chance) => chance >= NEARLY_ALL * ever);
  return enough < 0 ? null : Math.max(FEWEST_ROUNDS, enough + 1);
}

/** One member, as though nobody else attacked. */
export interface SoloOdds extends PlannedMember {
  odds: Odds;
}

/** Null for one that is not filled in yet, or when the trouble is the target's and not the member's. */
type MemberForecast = SoloOdds | RowProblem | null;

export const hasOdds = (member: MemberForecast | undefined): member is SoloOdds =>
  !!member && !(member instanceof RowProblem);

export interface Forecast {
  members: MemberForecast[];
  /** Of those members that could be read. */
  plan: Required<Pick<Plan, "party" | "until">>;
  /** Where its attacks are aimed. */
  at: Place;
  together: Odds | Problem | null;
}

export async function forecast(scene: Scene, report: Report, signal: AbortSignal): Promise<Forecast> {
  const question = { until: untilOf(scene, report) };
  const oddsOf = (members: readonly PlannedMember[], rounds: number) =>
    ask(signal, "odds", scene.target, { ...question, rounds, party: members.map(({ planned }) => planned) });

  const members: MemberForecast[] = [];
  let together: Forecast["together"] = null;
  for (const typed of scene.parties[report.unit] ?? []) {
    const member = planFor(typed, scene, report);
    if (member === null || member instanceof RowProblem) {
      members.push(member);
      continue;
    }
    const odds = await oddsOf([member], HORIZON);
    if (!(odds instanceof Problem)) members.push({ ...member, odds });
    else if (odds.error?.path.startsWith("party[")) members.push(rowAtFault(member, odds));
    else {
      members.push(null);
      together ??= odds;
    }
  }

  const ready = members.filter(hasOdds);
  if (ready.length > 0) together ??= await oddsOf(ready, HORIZON);
  if (together && !(together instanceof Problem) && roundsOfInterest(together) === null) {
    const usual = Math.max(together.mean ?? 0, together.median ?? 0, HORIZON);
    // The longer view may be too much work, and then a shorter one will do.
    for (const times of [4, 1.5]) {
      const rounds = Math.min(FURTHEST, Math.ceil(times * usual));
      const longer = await oddsOf(ready, rounds);
      if (longer instanceof Problem) continue;
      together = longer;
      for (const member of ready) {
        const odds = await oddsOf([member], rounds);
        if (!(odds instanceof Problem)) member.odds = odds;
      }
      break;
    }
  }
  return { members, together, at: placeOf(scene), plan: { ...question, party: ready.map(({ planned }) => planned) } };
}
