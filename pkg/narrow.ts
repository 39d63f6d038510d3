// Type guards, for a target whose type is not known, such as one that `load` gives.
import type * as T from "./generated/types.js";
import type { ObjectOf, StructureOf } from "./results.js";

/**
 * Whether it is a single thing, such as a door.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * isObject(load(JSON.stringify(door))); // => true
 * @see [Stored state](../../docs/api.md#stored-state)
 */
export function isObject(target: T.Target): target is ObjectOf<T.Ruleset> {
  return target.kind === "object";
}

/**
 * Whether it has segments.
 * @example
 * const wall = createStructure({ ruleset: "srd-5.2", preset: "wall", material: "stone" });
 * const target = load(JSON.stringify(wall));
 * isStructure(target) && target.segments.length; // => 3
 * @see [Stored state](../../docs/api.md#stored-state)
 */
export function isStructure(target: T.Target): target is StructureOf<T.Ruleset> {
  return target.kind === "structure";
}

/**
 * Whether it is an object with `hp` and `maxHp`.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * const target = load(JSON.stringify(door));
 * hasHitPoints(target) && target.hp; // => 18
 * @see [Stored state](../../docs/api.md#stored-state)
 */
export function hasHitPoints(target: T.Target): target is Extract<T.Target, { hp: number }> {
  return "hp" in target;
}

/**
 * Whether it follows one of these rulesets.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * hasRuleset(load(JSON.stringify(door)), "srd-5.1", "srd-5.2"); // => true
 * @see [Stored state](../../docs/api.md#stored-state)
 */
export function hasRuleset<S extends T.Target, R extends T.Ruleset>(
  target: S,
  ...rulesets: readonly R[]
): target is S & { ruleset: R } {
  return rulesets.some((ruleset) => ruleset === target.ruleset);
}
