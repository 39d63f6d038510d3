// Advice as lines: a sentence for each member's plan, and what the next best costs.
import { type Fields, isRecord } from "../guard.js";
import { type Line, line, Phrase } from "./sentence.js";
import { list, ofOdds, percent, record, records, rounded, text } from "./summary.js";

type Part = string | Line;

/** No plan has more, whatever a stored result claims. */
const MOST_ACTIONS = 12;
const MOST_CLAUSES = 64;

const phrase = (...parts: Part[]) => new Phrase(parts);
const pair = (code: string, first: Part, ...rest: Part[]) =>
  line("advice", code, { first: phrase(first), rest: phrase(...rest) });

/** An action with no name is a check to force, or goes by its place. */
function actionOf({ name, forces }: Fields, action: unknown): Part {
  return text(name) ?? (forces === true ? line("advice", "force") : line("advice", "action", { action }));
}

function withCondition(part: Part, when: unknown, segmentNames: unknown[]): Part {
  const named = (position: unknown) => text(segmentNames[Number(position)]) ?? line("advice", "segment", { position });
  const withClause = (earlier: Part, clause: Fields, at: number) => {
    const { segments, hpAtMost: most, hpAtLeast: least, firstHitLeft } = clause;
    let placed = at === 0 ? earlier : pair("or", earlier);
    if (Array.isArray(segments)) placed = pair("on", placed, ...segments.map(named));
    if (typeof firstHitLeft === "boolean") placed = pair(firstHitLeft ? "rider-lasts" : "rider-spent", placed);
    if (most === undefined && least === undefined) return placed;
    const code = least === undefined ? "at-most" : most === undefined ? "at-least" : "between";
    return line("advice", code, { first: phrase(placed), most, least });
  };
  return records(when).slice(0, MOST_CLAUSES).reduce(withClause, part);
}

/** What a `firstHit` is saved for, if it is. */
function savedFor({ name, when, criticalOnly, actions }: Fields, plan: Fields[], segmentNames: unknown[]): Part[] {
  const rider = text(name) ?? line("advice", "rider");
  const tied = list(actions).map((at) => actionOf(plan.find(({ index }) => index === at) ?? {}, at));
  const saved: Part[] = [];
  if (tied.length > 0) saved.push(withCondition(pair("for-actions", rider, ...tied), when, segmentNames));
  else if (when) saved.push(withCondition(pair("for-hits", rider), when, segmentNames));
  if (criticalOnly) saved.push(withCondition(pair("for-criticals", rider), criticalOnly, segmentNames));
  return saved;
}

/** The code of a plan's sentence, and its params. */
function planOf(choice: Fields, segmentNames: unknown[]): [string, object] {
  const plan = records(choice.actions).slice(0, MOST_ACTIONS);
  const [first = actionOf(choice, list(choice.order)[0]), ...rest] = plan.map((action) =>
    withCondition(actionOf(action, action.index), action.when, segmentNames),
  );
  const orElse = (parts: Part[]) => parts.reduce((earlier, next) => pair("or-else", earlier, next));
  const saved = records(choice.firstHit)
    .slice(0, MOST_ACTIONS)
    .flatMap((rider) => savedFor(rider, plan, segmentNames));
  if (saved.length > 0 || plan.some(({ when }) => when)) {
    return [
      "plan",
      { first: phrase(saved.reduce((told, rider) => pair("save", told, rider), orElse([first, ...rest]))) },
    ];
  }
  return rest.length > 0
    ? ["in-order", { first: phrase(first), rest: phrase(orElse(rest)) }]
    : ["best", { action: phrase(first) }];
}

function ofMember({ name, best, nextBest }: Fields, member: number, segmentNames: unknown[]): Line[] {
  const about = (code: string, params: object) => line("advice", code, { ...params, member, name: text(name) });
  const plan = about(...planOf(record(best), segmentNames));
  if (!isRecord(nextBest)) return [plan];
  // A plan with conditions may well start with this action too, but does not keep to it.
  const hasConditions = records(record(best).actions).some(({ when }) => when);
  const other = actionOf(nextBest, list(nextBest.order)[0]);
  const [action, rounds] = [phrase(hasConditions ? pair("always", other) : other), rounded(nextBest.cost)];
  if (rounds === undefined) return [plan, about("next-ever", { action, percent: percent(nextBest.ever) })];
  return [plan, rounds === 0 ? about("next-even", { action }) : about("next", { action, rounds })];
}

/** @internal */
export function adviceOf(members: Fields[], odds: Fields, segmentNames: unknown): Line[] {
  const plans = members.flatMap((member, index) => ofMember(member, index, list(segmentNames)));
  return [...plans, ...ofOdds({ ...odds, attacks: [] })];
}
