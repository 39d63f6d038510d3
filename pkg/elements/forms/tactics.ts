// The part of a row that advice may change: its conditions, and what a rider is saved for.
import type { Phrase } from "../words/index.js";
import { isCondition } from "./conditions.js";
import { type Field, omit, type Values } from "./fields.js";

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
