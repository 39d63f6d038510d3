// All that can happen to an object or a structure, as plain data. Hosts store these, so a shape only ever grows.
import {
  type Attack,
  type Attempt,
  applyEffect,
  attack,
  type Changes,
  type Check,
  demolish,
  type EffectSpec,
  endRound,
  extinguish,
  type FireSpec,
  type Force,
  force,
  ignite,
  type Outcome,
  type Repair,
  type RivenObject,
  type RivenStructure,
  type Roll,
  repair,
  type Target,
  type Time,
  update,
} from "sunderkit";

/** It simply lands, unless it has a `bonus` or a `d20` to meet the target's defence with. */
export type Hit = { kind: "hit" } & Omit<Attack, "seed">;

export type Action =
  | Hit
  | ({ kind: "force" } & Omit<Force, "seed">)
  | ({ kind: "demolish" } & Omit<Check, "seed">)
  /** With no `amount`, all of it. It revives what is destroyed, unless `restore` is false. */
  | ({ kind: "repair" } & Repair)
  | { kind: "ignite"; fire: FireSpec }
  /** With no `attempt`, the fire just goes out. */
  | { kind: "extinguish"; attempt?: Attempt; segment?: number }
  | { kind: "effect"; effect: EffectSpec }
  | { kind: "burn"; time?: Time }
  | { kind: "edit"; changes: Changes };

/** An outcome, with whatever dice were behind it. */
export type Result<T extends Target = Target> = Outcome<T> & {
  seed?: number;
  roll?: Roll | null;
  d20?: number[];
  hit?: boolean;
  critical?: boolean;
  success?: boolean;
};

/** A hit as `attack` and `applyArea` take it. */
export function attackOf({ kind: _, ...blow }: Hit): Attack {
  const rolls = blow.bonus !== undefined || blow.d20 !== undefined;
  // One that rolls states nothing, since a named spell may never miss.
  return rolls ? blow : { ...blow, autoHit: blow.autoHit ?? true };
}

/**
 * With the seed of an earlier result, it rolls the same dice again.
 * `inspect(target).actions` says what suits a target, and the engine refuses the rest.
 */
export function perform<T extends Target>(target: T, action: Action, seed?: number): Result<T>;
export function perform(target: Target, action: Action, seed?: number): Result {
  switch (action.kind) {
    case "hit":
      return attack(target, { ...attackOf(action), seed });
    case "force":
      return force(target, { ...fieldsOf(action), seed });
    case "demolish":
      return demolish(target as RivenStructure, { ...fieldsOf(action), seed });
    case "repair":
      return repair(target, { ...fieldsOf(action), restore: action.restore ?? true });
    case "ignite":
      return ignite(target, action.fire);
    case "extinguish":
      return extinguish(target, { segment: action.segment, ...(action.attempt ?? { outright: true }) });
    case "effect":
      return applyEffect(target as RivenObject, action.effect);
    case "burn":
      return endRound(target, { ...action.time, seed });
    case "edit":
      return update(target, action.changes);
  }
}

function fieldsOf<A extends Action>({ kind: _, ...fields }: A): Omit<A, "kind"> {
  return fields;
}
