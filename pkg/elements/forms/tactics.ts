// When a member takes an action or spends a rider: the fields for that, and the way to a plan and back.
import type { ActionCondition, AdvisedWhen, Report } from "sunderkit";
import { formValues, parseField } from "sunderkit/ui";
import type { Phrase } from "../words/index.js";
import { type Field, omit, Problem, type Values } from "./fields.js";

const CONDITION: readonly Field[] = [
  { name: "hpAtMost", label: (w) => w.atMostLeft, kind: "whole", rare: true },
  { name: "hpAtLeast", label: (w) => w.atLeastLeft, kind: "whole", rare: true },
  { name: "segments", label: (w) => w.onSegments, kind: "text", example: () => "1, 3", rare: true },
];

/** A row may have several conditions, any of which will do. The second one's fields are "hpAtMost-2" and so on. */
const numbered = (name: string, number: number) => (number > 1 ? `${name}-${number}` : name);

/** Which condition a field is part of, or 0 for none. */
function conditionOf(name: string): number {
  const [, base, number = 1] = /^(\w+)(?:-(\d\d?))?$/.exec(name) ?? [];
  return CONDITION.some((field) => field.name === base) ? Number(number) : 0;
}

export const isCondition = (name: string) => conditionOf(name) > 0;

export const hasCondition = (row: Values) => Object.keys(row).some((name) => isCondition(name) && row[name]);

/** Each condition's fields. One that names segments is followed by a blank one, for the other segments. */
function conditionsOf(row: Values, report: Report): Field[][] {
  const hasSegments = report.segments.length > 0;
  const last = Math.max(1, ...Object.keys(row).map(conditionOf));
  const length = hasSegments && row[numbered("segments", last)] ? last + 1 : last;
  const fields = CONDITION.filter(({ name }) => hasSegments || name !== "segments");
  return Array.from({ length }, (_, index) =>
    fields.map((field) => ({
      ...field,
      name: numbered(field.name, index + 1),
      label: (w) => (index > 0 ? w.orCase(index + 1, field.label(w).toLowerCase()) : field.label(w)),
    })),
  );
}

export const conditionFields = (row: Values, report: Report) => conditionsOf(row, report).flat();

/** People count segments from 1. */
function readSegments(field: Field, row: Values, { segments: { length } }: Report): number[] | undefined {
  const typed = row[field.name]?.match(/[^\s,;]+/g);
  const numbers = typed?.map((one) => parseField({ ...field, kind: "whole", least: 1 }, one) ?? 1);
  if (numbers?.some((number) => number > length)) throw new Problem(field.name, (w) => w.mistake.fewSegments(length));
  return numbers?.map((number) => number - 1);
}

export function readConditions(row: Values, report: Report): ActionCondition[] | undefined {
  const read = conditionsOf(row, report).map(([most, least, segments]): ActionCondition => {
    const [hpAtMost, hpAtLeast] = [most, least].map((field) => field && parseField(field, row[field.name] ?? ""));
    return { hpAtMost, hpAtLeast, segments: segments && readSegments(segments, row, report) } as ActionCondition;
  });
  const stated = read.filter(isStated);
  return stated.length > 0 ? stated : undefined;
}

const isStated = (condition: object) => Object.values(condition).some((value) => value !== undefined);

/** A row with these conditions in place of its own. One with no fields always holds, so the rest are not needed. */
export function withConditions(row: Values, conditions: readonly AdvisedWhen[] | null): Values {
  const typed = (conditions?.every(isStated) ? conditions : []).flatMap(({ segments, ...bounds }, index) =>
    Object.entries(formValues({ ...bounds, segments: segments?.map((segment) => segment + 1) })).map(
      ([name, value]) => [numbered(name, index + 1), value],
    ),
  );
  return { ...omit(row, Object.keys(row).filter(isCondition)), ...Object.fromEntries(typed) };
}

export const CRITICAL_ONLY: Field = { name: "criticalOnly", label: (w) => w.criticalOnly, kind: "flag", rare: true };

/** A rider is tied to an action by the `id` of the action's first row, which stays with it when rows move. */
export const tieTo = ({ id }: Values) => `with-${id}`;

export const tieField = (action: Values, name: Phrase): Field => ({
  name: tieTo(action),
  label: (w) => w.onlyWith(name(w)),
  kind: "flag",
  rare: true,
});

export const isTactic = (name: string) => /^(id$|with-)/.test(name) || name === CRITICAL_ONLY.name || isCondition(name);

/** A row with the tactics of another. */
export function withTacticsOf(model: Values, row: Values): Values {
  const tactics = Object.entries(model).filter(([name]) => isTactic(name));
  return { ...omit(row, Object.keys(row).filter(isTactic)), ...Object.fromEntries(tactics) };
}
