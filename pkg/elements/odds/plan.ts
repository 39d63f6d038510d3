// From a member as it is typed to one that the package can plan with.
import type { Attack, FirstHit, MemberAction, Member as Planned, Report, Target } from "sunderkit";
import { readForm, tidy } from "sunderkit/ui";
import type { Place } from "../actions/moves.js";
import { withArms } from "../forms/arms.js";
import { readAttack } from "../forms/attack-fields.js";
import { readConditions } from "../forms/conditions.js";
import { attempt, Problem } from "../forms/fields.js";
import { actionsOf, byChecks, kindOf, MEMBER_FIELDS, type Member, rowFields } from "../forms/party.js";
import { isTactic, tieTo } from "../forms/tactics.js";
import type { Scene } from "../state/scene.js";

const MOST_TIMES = 20;

export interface PlannedMember {
  planned: Planned;
  /** The rows behind each of its actions. Those that are not filled in yet are left out. */
  actions: number[][];
  riders: number[];
}

/** A problem in one of a member's rows. */
export class RowProblem {
  constructor(
    readonly row: number,
    readonly problem: Problem,
  ) {}
}

type Typed = Attack &
  Pick<MemberAction, "uses" | "every" | "recharge" | "when"> &
  Pick<FirstHit, "criticalOnly"> & { times?: number };

export const placeOf = ({ target, oddsFor, aim }: Scene): Place =>
  target.kind === "structure" && oddsFor === "segment" ? { segment: aim } : {};

/** One row, with its conditions. Names are the page's to show, and the package has a limit on them. */
function readRow(member: Member, index: number, target: Target, report: Report): Typed {
  const values = member.rows[index] ?? {};
  const fields = rowFields(member, index, target, report);
  const plain = fields.filter(({ name }) => name !== "name" && !isTactic(name));
  const row = { ...readAttack<Typed>(plain, values), when: readConditions(values, "when", fields, report) };
  const { times = 1 } = row;
  if (times < 1 || times > MOST_TIMES) throw new Problem("times", (w) => w.mistake.badTimes(MOST_TIMES));
  if (kindOf(values) !== "rider") return withArms(target, row);
  const criticalOnly = readConditions(values, "criticalOnly", fields, report) ?? true;
  return values.criticalOnly === "true" ? { ...row, criticalOnly } : row;
}

/** Null while it has nothing to do. */
export function planFor(member: Member, scene: Scene, report: Report): PlannedMember | RowProblem | null {
  const at = placeOf(scene);
  const about = attempt(() => readForm<{ count?: number }>(MEMBER_FIELDS, member.about));
  if (about instanceof Problem) return new RowProblem(0, about);
  const rows: Typed[] = [];
  for (const index of member.rows.keys()) {
    const row = attempt(() => readRow(member, index, scene.target, report));
    if (row instanceof Problem) return new RowProblem(index, row);
    rows.push(row);
  }

  const typed = (index = 0) => member.rows[index] ?? {};
  const isFilled = (index: number) => {
    const kind = kindOf(typed(index));
    return kind === "force" || !!tidy(typed(index)[byChecks(report) && kind !== "rider" ? "bonus" : "damage"] ?? "");
  };
  const groups = actionsOf(member).filter((group) => group.some(isFilled));
  if (groups.length === 0) return null;
  const parted = (index = 0) => {
    const { uses, every, recharge, when, times, ...rest } = rows[index] ?? {};
    return { limits: { uses, every, recharge, when }, what: { ...rest, ...(times && { count: times }), ...at } };
  };
  const actions = groups.map((group): MemberAction => {
    const { limits, what } = parted(group[0]);
    if (kindOf(typed(group[0])) === "force") return { ...limits, force: what };
    return { ...limits, attacks: group.filter(isFilled).map((index) => parted(index).what) };
  });
  const riders = [...rows.keys()].filter((index) => kindOf(typed(index)) === "rider" && isFilled(index));
  const firstHit = riders.map((index) => {
    const tied = groups.flatMap(([first], action) => (typed(index)[tieTo(typed(first))] === "true" ? [action] : []));
    return { ...rows[index], actions: tied.length > 0 ? tied : undefined } as FirstHit;
  });
  return {
    planned: { count: about.count, actions, firstHit },
    actions: groups.map((group) => group.filter(isFilled)),
    riders,
  };
}

/** All the rows of one of a planned member's actions, whether or not they are filled in. */
export const rowsOfAction = (member: Member, { actions }: PlannedMember, action: number) =>
  actionsOf(member).find((rows) => rows.includes(actions[action]?.[0] ?? -1)) ?? [];

/** The row that the package's error is about. */
export function rowAtFault({ actions, riders }: PlannedMember, problem: Problem): RowProblem {
  const indexIn = (list: string) => new RegExp(`${list}\\[(\\d+)`).exec(problem.error?.path ?? "")?.[1];
  const [rider, action = 0, attack = 0] = ["firstHit", "actions", "attacks"].map(indexIn);
  return new RowProblem((rider ? riders[Number(rider)] : actions[Number(action)]?.[Number(attack)]) ?? 0, problem);
}
