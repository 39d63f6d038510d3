// When a member takes an action or spends a rider: the fields for that, and the way to a plan and back.
import type { ActionCondition, Choice, Report } from "sunderkit";
import { formValues, parseField, readForm } from "sunderkit/ui";
import type { Phrase } from "../words/index.js";
import { type Field, omit, Problem, type Values } from "./fields.js";

const SEGMENTS: Field = {
  name: "segments",
  label: (w) => w.onSegments,
  kind: "text",
  example: () => "1, 3",
  rare: true,
};

const CONDITION: readonly Field[] = [
  { name: "hpAtMost", label: (w) => w.atMostLeft, kind: "whole", rare: true },
  { name: "hpAtLeast", label: (w) => w.atLeastLeft, kind: "whole", rare: true },
  SEGMENTS,
];

export const conditionFields = ({ segments }: Report) =>
  CONDITION.filter((field) => field !== SEGMENTS || segments.length > 0);

export const hasCondition = (row: Values) => CONDITION.some(({ name }) => row[name]);

/** People count segments from 1. */
export function readCondition(row: Values, report: Report): ActionCondition | undefined {
  const { segments, ...bounds } = readForm<{ segments?: string }>(conditionFields(report), row);
  const numbers = segments
    ?.split(/[\s,;]+/)
    .filter(Boolean)
    .map((one) => parseField({ ...SEGMENTS, kind: "whole", least: 1 }, one) ?? 1);
  if (numbers?.some((number) => number > report.segments.length))
    throw new Problem("segments", (w) => w.mistake.fewSegments(report.segments.length));
  const condition = { ...bounds, ...(numbers && { segments: numbers.map((number) => number - 1) }) };
  return Object.keys(condition).length > 0 ? condition : undefined;
}

type Advised = Choice["actions"][number]["when"];

export function withCondition(row: Values, when: Advised): Values {
  const { segments, ...bounds } = when ?? {};
  return { ...row, ...formValues({ ...bounds, segments: segments?.map((index) => index + 1) }) };
}

export const withoutCondition = (row: Values) =>
  omit(
    row,
    CONDITION.map(({ name }) => name),
  );

export const CRITICAL_ONLY: Field = { name: "criticalOnly", label: (w) => w.criticalOnly, kind: "flag", rare: true };

/** A rider is tied to an action by the `id` of the action's first row, which stays with it when rows move. */
export const tieTo = ({ id }: Values) => `with-${id}`;

export const tieField = (action: Values, name: Phrase): Field => ({
  name: tieTo(action),
  label: (w) => w.onlyWith(name(w)),
  kind: "flag",
  rare: true,
});

export const isCondition = (field: Field) => CONDITION.includes(field);

export const isTactic = (name: string) =>
  /^(id$|with-)/.test(name) || [CRITICAL_ONLY, ...CONDITION].some((field) => field.name === name);

/** A row with the tactics of another. */
export function withTacticsOf(model: Values, row: Values): Values {
  const tactics = Object.entries(model).filter(([name]) => isTactic(name));
  return { ...omit(row, Object.keys(row).filter(isTactic)), ...Object.fromEntries(tactics) };
}
