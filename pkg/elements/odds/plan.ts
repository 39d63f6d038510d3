// From a member as it is typed to one that the package can plan with.
import type { Attack, FirstHit, MemberAction, Member as Planned, Report } from "sunderkit";
import { readForm, tidy } from "sunderkit/ui";
import type { Place } from "../actions/moves.js";
import { withArms } from "../forms/arms.js";
import { readAttack } from "../forms/attack-fields.js";
import { attempt, Problem } from "../forms/fields.js";
import { actionsOf, byChecks, kindOf, MEMBER_FIELDS, type Member, rowFields } from "../forms/party.js";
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

type Typed = Attack & Pick<MemberAction, "uses" | "every"> & { times?: number };

export const placeOf = ({ target, oddsFor, aim }: Scene): Place =>
  target.kind === "structure" && oddsFor === "segment" ? { segment: aim } : {};

/** Null while it has nothing to do. */
export function planFor(member: Member, scene: Scene, report: Report): PlannedMember | RowProblem | null {
  const [{ target }, at] = [scene, placeOf(scene)];
  const about = attempt(() => readForm<{ count?: number }>(MEMBER_FIELDS, member.about));
  if (about instanceof Problem) return new RowProblem(0, about);
  const rows: Typed[] = [];
  for (const [index, values] of member.rows.entries()) {
    const row = attempt(() => {
      const read = readAttack<Typed>(rowFields(values, target, report), values);
      return kindOf(values) === "rider" ? read : withArms(target, read);
    });
    if (row instanceof Problem) return new RowProblem(index, row);
    // Names are the page's to show, and the package has a limit on them.
    const { name: _, ...rest } = row;
    const { times = 1 } = row;
    if (times < 1 || times > MOST_TIMES)
      return new RowProblem(index, new Problem("times", (w) => w.mistake.badTimes(MOST_TIMES)));
    rows.push(rest);
  }

  const kinds = member.rows.map(kindOf);
  const isFilled = (index: number) =>
    kinds[index] === "force" ||
    !!tidy(member.rows[index]?.[byChecks(report) && kinds[index] !== "rider" ? "bonus" : "damage"] ?? "");
  const groups = actionsOf(member).filter((group) => group.some(isFilled));
  if (groups.length === 0) return null;
  const actions = groups.map((group): MemberAction => {
    const [first = 0] = group;
    const { uses, every, ...check } = rows[first] ?? {};
    if (kinds[first] === "force") return { uses, every, force: { ...check, ...at } };
    const attacks = group.filter(isFilled).map((index) => {
      const { uses: _, every: __, times, ...attack } = rows[index] ?? {};
      return { ...attack, count: times, ...at };
    });
    return { uses, every, attacks };
  });
  const riders = [...rows.keys()].filter((index) => kinds[index] === "rider" && isFilled(index));
  return {
    planned: { count: about.count, actions, firstHit: riders.map((index) => rows[index] as FirstHit) },
    actions: groups.map((group) => group.filter(isFilled)),
    riders,
  };
}

/** The row that the package's error is about. */
export function rowAtFault({ actions, riders }: PlannedMember, problem: Problem): RowProblem {
  const indexIn = (list: string) => new RegExp(`${list}\\[(\\d+)`).exec(problem.error?.path ?? "")?.[1];
  const [rider, action = 0, attack = 0] = ["firstHit", "actions", "attacks"].map(indexIn);
  return new RowProblem((rider ? riders[Number(rider)] : actions[Number(action)]?.[Number(attack)]) ?? 0, problem);
}
