// When a party may never get through as it stands: would another plan do, or time and a tool?
import { type CampaignWeapon, distribution, type Odds, type Plan, type Target } from "sunderkit";
import { Problem } from "../forms/fields.js";
import { tablesOf } from "../forms/tables.js";
import { ask } from "./ask.js";
import type { Forecast } from "./forecast.js";

export type WayThrough =
  | { by: "plan" }
  /** With no `tool`, it is the party's own attacks. */
  | { by: "work"; tool: string | null; odds: Odds }
  | { by: "nothing" };

/** The hardest hitter of each shape that one person can wield. Tools come last in the tables, and win ties. */
function toolsOf(target: Target): string[] {
  const might = ({ damage }: CampaignWeapon) => distribution(damage as string).mean;
  const wielded = tablesOf(target).weapons.filter(({ shape, every, damage }) => shape && damage && !every);
  return [...new Map(wielded.sort((a, b) => might(a) - might(b)).map(({ shape, name }) => [shape, name])).values()];
}

export const hasChoices = ({ party }: Forecast["plan"]) =>
  party.some(({ actions = [], firstHit = [] }) => actions.length > 1 || firstHit.some(({ uses }) => uses));

/** Null where there is nothing to add to the odds. */
export async function wayThrough(target: Target, forecast: Forecast, signal: AbortSignal): Promise<WayThrough | null> {
  const { together, plan, at } = forecast;
  if (!together || together instanceof Problem || together.mean !== null) return null;
  if (hasChoices(plan)) {
    const advice = await ask(signal, "advise", target, plan);
    if (!(advice instanceof Problem) && advice.odds.ever > together.ever + 1e-9) return { by: "plan" };
  }

  const atWork = (who: Pick<Plan, "party" | "attacks">) =>
    ask(signal, "odds", target, { ...who, until: plan.until, pace: "work", lingering: false, rounds: 1 });
  const own = await atWork({ party: plan.party });
  if (own instanceof Problem) return null;
  if (own.mean !== null) return { by: "work", tool: null, odds: own };
  let best: WayThrough = { by: "nothing" };
  for (const tool of toolsOf(target)) {
    const odds = await atWork({ attacks: [{ weapon: tool, ...at }] });
    if (odds instanceof Problem) return null;
    if ((odds.mean ?? Infinity) < ((best.by === "work" && best.odds.mean) || Infinity))
      best = { by: "work", tool, odds };
  }
  return best;
}
