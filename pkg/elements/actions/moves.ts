// What a GM can do to a target. A panel is some fields and their buttons; a move is the call behind one button.
import { type AttackOutcome, endRound, type ForceOutcome, inspect, type Outcome, type Target } from "sunderkit";
import { readForm } from "sunderkit/ui";
import { readAttack } from "../forms/attack-fields.js";
import type { Field, Values } from "../forms/fields.js";
import type { Play } from "../state/scene.js";
import type { SunderAction } from "../types.js";
import type { Phrase } from "../words/index.js";

export interface Done {
  title: Phrase;
  outcome: Outcome | AttackOutcome | ForceOutcome;
  /** How many rounds it took. */
  rounds?: number;
}

export interface Move {
  action: SunderAction;
  label: Phrase;
  /** Those that it reads. Enter in a field makes the first move that reads it. */
  fields: readonly Field[];
  /** It can't be made now, but its button keeps its place. */
  idle?: boolean;
  /** Its button goes away once it is made. */
  once?: boolean;
  make(values: Values): Done;
}

export const PANELS = ["hit", "force", "fire", "holder", "effect", "repair"] as const;

export interface Panel {
  name: (typeof PANELS)[number];
  hint: Phrase;
  fields: Field[];
  /** What its fields hold until they are typed in. */
  values?: Values;
  moves: Move[];
}

/** Where a move lands: the aimed segment, or the whole of an object. */
export type Place = { segment?: number };

export function move<T>(
  action: SunderAction,
  label: Phrase,
  fields: readonly Field[],
  call: (args: T) => Done["outcome"],
  title = label,
): Move {
  return { action, label, fields, make: (values) => ({ title, outcome: call(readAttack<T>(fields, values)) }) };
}

/** Rounds stop passing once nothing burns. One seed makes a shorter wait the start of a longer one. */
function wait(target: Target, most: number) {
  const { seed } = endRound(target, { rounds: most });
  const after = (rounds: number) => endRound(target, { rounds, seed });
  let [least, rounds] = [1, most];
  while (least < rounds) {
    const middle = (least + rounds) >> 1;
    const { fire, destroyed } = inspect(after(middle).target);
    if (fire && !destroyed) least = middle + 1;
    else rounds = middle;
  }
  return { rounds, outcome: after(rounds) };
}

export function passRounds({ target, round }: Play, label: Phrase, fields: readonly Field[] = []): Move {
  return {
    action: "end-round",
    label,
    fields,
    make(values) {
      const { rounds, outcome } = wait(target, readForm<{ rounds?: number }>(fields, values).rounds ?? 1);
      return { title: (w) => w.endOf(round, round + rounds - 1), rounds, outcome };
    },
  };
}
