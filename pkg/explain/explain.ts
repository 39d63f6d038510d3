import { Cursor, VALUE_SIZE } from "../cursor.js";
import type { SunderkitError } from "../error.js";
import type * as T from "../generated/types.js";
import { copyFields } from "../guard.js";
import type { Translation } from "../inputs.js";
import { adviceOf } from "./advice.js";
import { Checker } from "./checks.js";
import { checkedOptions } from "./options.js";
import { type Line, line, sentence } from "./sentence.js";
import { summaryOf } from "./summary.js";

/** Anything with steps, events or warnings: an outcome, a roll, odds, or one attack's odds. */
export type Working =
  | { steps: readonly T.Step[]; events?: readonly T.OutcomeEvent[]; warnings?: readonly T.Warning[] }
  | { warnings: readonly T.Warning[] };

/** How to put an outcome into words. */
export type ExplainOptions = {
  /** A translation of `messages`. English stands in for any key that it lacks. */
  messages?: Translation | undefined;
  /** False leaves out every number of the target's, for players. */
  numbers?: boolean | undefined;
  /** True opens with the numbers of a roll or of odds, of which otherwise only the steps and warnings are told. */
  summary?: boolean | undefined;
};

const KINDS = ["step", "event", "warning"] as const;

/** A step's own fields, such as its `type`, `before` and `after`, are among its params. */
function listed(kind: Line["kind"], entry: unknown, check: Checker): Line {
  const { params, ...own } = check.record(entry);
  const code = check.at("code", () => check.text(own.code));
  return line(kind, code, { ...check.at("params", () => check.record(params ?? {})), ...own });
}

/** A result's other fields, its `target` among them, are left unread. */
function linesOf(given: unknown, summary: boolean): { lines: Line[]; isRedacted: boolean } {
  const check = new Checker();
  const fields = (...keys: string[]) => check.record(copyFields(given, keys));
  const { reason, members, redacted, ...lists } = fields(
    "reason",
    "members",
    "redacted",
    "steps",
    "events",
    "warnings",
  );
  if (reason !== undefined && reason !== null) {
    const { params } = fields("params");
    const code = check.at("reason", () => check.text(reason));
    const values = check.at("params", () => check.record(params));
    return { lines: [line("error", code, values)], isRedacted: false };
  }
  if (Object.values(lists).every((list) => list === null)) {
    throw check.at("steps", () => check.error("missing-field", "needs-outcome"));
  }
  const lines = KINDS.flatMap((kind) =>
    check.at(`${kind}s`, () => check.list(lists[`${kind}s`] ?? [], (entry) => listed(kind, entry, check))),
  );
  const { odds, segmentNames } = members === undefined ? {} : fields("odds", "segmentNames");
  if (odds === undefined)
    return { lines: summary ? [...summaryOf(given), ...lines] : lines, isRedacted: redacted === true };
  const choices = check.at("members", () => check.list(members, (member) => check.record(member)));
  const chances = check.at("odds", () => check.record(odds));
  return { lines: [...adviceOf(choices, chances, segmentNames), ...lines], isRedacted: false };
}

/**
 * Puts a result's steps, events and warnings into lines of plain text, or an error into one line without its path.
 * The lines are not HTML: escape them, or set `textContent`.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * explain(applyDamage(door, { damage: 7 })).at(-1); // => "It loses 7, and is at 11 of 18 hit points."
 * @see [Explain a result](../../../docs/api.md#explain-a-result)
 */
export function explain(result: Working | T.Redacted | SunderkitError, options?: ExplainOptions): string[] {
  const { catalogue, options: flags } = checkedOptions(options, ["messages", "numbers", "summary"]);
  const check = new Checker();
  const flag = (key: string, usual: boolean) => check.at(key, () => check.flag(flags[key] ?? usual));
  const { lines, isRedacted } = linesOf(result, flag("summary", false));
  const budget = new Cursor();
  const style = {
    numbers: flag("numbers", true) && !isRedacted,
    count: (text: string) => budget.spend(VALUE_SIZE + text.length),
  };
  return lines.map((each) => sentence(each, catalogue, style)).filter(Boolean);
}
