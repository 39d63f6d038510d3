// The fields that a single blow and the party's attacks share.
import type { Attack, Target } from "sunderkit";
import { readForm } from "sunderkit/ui";
import { breakablesOf } from "../describe/stats.js";
import type { Phrase } from "../words/index.js";
import { ARMS_LIST, armsOf } from "./arms.js";
import { type Choice, type Field, menu, orNone, type Values } from "./fields.js";
import { callFields, tablesOf } from "./tables.js";

export function damageField(target: Target): Field {
  const example: Phrase = (w) => (armsOf(target).length > 0 ? w.armsExample : w.damageExample);
  return { name: "damage", label: (w) => w.damage, kind: "formula", example, list: ARMS_LIST };
}

export function typeField(target: Target, none: Phrase = (w) => w.untyped): Field {
  const types = [...tablesOf(target).types, ...(breakablesOf(target)[0]?.customTypes ?? [])];
  return orNone(
    none,
    menu("type", (w) => w.type, types),
  );
}

export function rollField(canAutoHit = false): Field {
  const flags = ["advantage", "disadvantage", ...(canAutoHit ? (["autoHit"] as const) : [])] as const;
  const options = flags.map((flag): Choice => [flag, (w) => w[flag]]);
  return orNone((w) => w.normal, { name: "roll", label: (w) => w.roll, kind: "choice", options, rare: true });
}

/** The defence that an attack meets, where a holder's scores make it matter. */
export function againstFields(target: Target, more: Partial<Field> = {}): Field[] {
  if (target.kind !== "object" || !target.holder) return [];
  return callFields(target, "attack").flatMap((field) =>
    field.name === "against" ? [{ ...field, rare: false, ...more }] : [],
  );
}

const SAVES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
  "fortitude",
  "reflex",
  "will",
];

/** What any blow may have, whether or not it is rolled for. */
export const BLOW_OPTIONS: readonly Field[] = [
  { name: "properties", label: (w) => w.properties, kind: "choices", example: (w) => w.propertiesExample, rare: true },
  orNone(
    (w) => w.noSave,
    menu("save", (w) => w.save, SAVES, { rare: true }),
  ),
  { name: "criticalDamage", label: (w) => w.criticalDamage, kind: "formula", rare: true },
  { name: "critical", label: (w) => w.critical, kind: "flag", rare: true },
];

/** What matters only when a d20 is rolled. */
export const ROLL_OPTIONS: readonly Field[] = [
  { name: "criticalOn", label: (w) => w.criticalOn, kind: "whole", rare: true },
  { name: "missDamage", label: (w) => w.missDamage, kind: "formula", rare: true },
];

export const FORCE_FIELDS: readonly Field[] = [
  { name: "bonus", label: (w) => w.forceBonus, kind: "bonus", usual: "+0" },
  { name: "dc", label: (w) => w.dc, kind: "whole" },
];

/** Reads fields that include `rollField`, whose options are the package's flags. */
export function readAttack<T = Attack>(fields: readonly Field[], values: Values): T {
  const { roll, ...attack } = readForm<{ roll?: string }>(fields, values);
  const stated = Object.entries(attack).filter(([, value]) => value !== false);
  return { ...Object.fromEntries(stated), ...(roll && { [roll]: true }) } as T;
}
