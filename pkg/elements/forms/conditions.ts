// The conditions on an action or a rider, as fields of its row. It may have several, any of which will do.
import type { ActionCondition, AdvisedWhen, Report } from "sunderkit";
import { formValues, parseField } from "sunderkit/ui";
import { type Field, Problem, type Values } from "./fields.js";

/** What they govern: whether it is used at all, or whether a rider waits for a critical hit. */
type Use = "when" | "criticalOnly";

type Part = keyof ActionCondition;

const PARTS: Record<Part, Omit<Field, "name">> = {
  hpAtMost: { label: (w) => w.atMostLeft, kind: "whole" },
  hpAtLeast: { label: (w) => w.atLeastLeft, kind: "whole" },
  segments: { label: (w) => w.onSegments, kind: "text", example: () => "1, 3" },
  firstHitLeft: {
    label: (w) => w.riderUses,
    kind: "choice",
    options: [
      ["", (w) => w.either],
      ["true", (w) => w.someLeft],
      ["false", (w) => w.allSpent],
    ],
  },
};

/** Such as "when-2-hpAtMost", for a part of the second condition. */
const nameOf = (use: Use, number: number, part: string) => `${use}-${number}-${part}`;

/** Which of a use's conditions a field belongs to, or 0 for none. */
const numberOf = (use: Use, name: string) => Number(new RegExp(`^${use}-(\\d\\d?)-`).exec(name)?.[1] ?? 0);

const namesIn = (row: Values, use: Use) => Object.keys(row).filter((name) => numberOf(use, name) > 0);

export const isCondition = (name: string) => numberOf("when", name) + numberOf("criticalOnly", name) > 0;

export const hasCondition = (row: Values) => namesIn(row, "when").some((name) => row[name]);

/** A condition that names segments is followed by a blank one, for the other segments. */
export function conditionFields(row: Values, use: Use, report: Report, ridersRunOut: boolean): Field[] {
  const hasSegments = report.segments.length > 0;
  const last = Math.max(1, ...namesIn(row, use).map((name) => numberOf(use, name)));
  const length = hasSegments && row[nameOf(use, last, "segments")] ? last + 1 : last;
  const hidden = [!hasSegments && "segments", !ridersRunOut && "firstHitLeft"];
  const parts = Object.entries(PARTS).filter(([part]) => !hidden.includes(part));
  return Array.from({ length }, (_, index) => index + 1).flatMap((number) =>
    parts.map(
      ([part, field]): Field => ({
        ...field,
        name: nameOf(use, number, part),
        rare: true,
        label(w) {
          const label = number > 1 ? w.orCase(number, field.label(w).toLowerCase()) : field.label(w);
          return use === "when" ? label : w.waitsFor(label.toLowerCase());
        },
      }),
    ),
  );
}

/** People count segments from 1. */
function readSegments(field: Field, typed: string, { segments: { length } }: Report): number[] | undefined {
  const numbers = typed.match(/[^\s,;]+/g)?.map((one) => parseField({ ...field, kind: "whole", least: 1 }, one) ?? 1);
  if (numbers?.some((number) => number > length)) throw new Problem(field.name, (w) => w.mistake.fewSegments(length));
  return numbers?.map((number) => number - 1);
}

/** Those that are stated in these of a row's fields, if any are. */
export function readConditions(row: Values, use: Use, fields: readonly Field[], report: Report) {
  const read = new Map<number, ActionCondition>();
  for (const field of fields) {
    const [number, typed = ""] = [numberOf(use, field.name), row[field.name]];
    if (number === 0) continue;
    const part = field.name.replace(/.*-/, "");
    const kind = field.kind === "choice" ? "flag" : field.kind;
    const value = part === "segments" ? readSegments(field, typed, report) : parseField({ ...field, kind }, typed);
    if (value !== undefined) read.set(number, { ...read.get(number), [part]: value });
  }
  return read.size > 0 ? [...read.values()] : undefined;
}

/** A row with these conditions in place of its own. An empty one always holds, and then none is needed. */
export function withConditions(row: Values, use: Use, conditions: readonly AdvisedWhen[] | null): Values {
  if (!conditions) return row;
  const all = conditions.map(({ segments, ...rest }) =>
    Object.entries(formValues({ ...rest, segments: segments?.map((segment) => segment + 1) })),
  );
  const typed = all.flatMap((parts, index) => parts.map(([part, text]) => [nameOf(use, index + 1, part), text]));
  // Keys keep their order, so a row that has these conditions already comes back the same.
  const cleared = Object.fromEntries(namesIn(row, use).map((name) => [name, ""]));
  return { ...row, ...cleared, ...(all.every(({ length }) => length > 0) && Object.fromEntries(typed)) };
}
