// Everything that a link holds. Its shape is stored data: see storage/linked-scene.ts before changing it.
import { inspect, type Target, type Unit, type Until } from "sunderkit";
import { build } from "../forms/build.js";
import type { Values } from "../forms/fields.js";
import { type Party, solo } from "../forms/party.js";
import { capital, type Words } from "../words/index.js";

/** One thing that was done, in the words that it was shown in. */
export interface LogEntry {
  title: string;
  /** What came of it in a word or two, such as "−12 hp". */
  result: string;
  lines: readonly string[];
}

/** The part of a scene that can be undone. */
export interface Play {
  form: Values;
  /** The target as it was made, which Reset goes back to. */
  built: Target;
  target: Target;
  /** The index of the segment that is aimed at. */
  aim: number;
  round: number;
  /** Newest first. */
  log: readonly LogEntry[];
}

/** Each unit of harm has its own party, since an attack that suits one is useless in another. */
export type Parties = Readonly<Record<Unit, Party>>;

export const ODDS_FOR = ["whole", "breach", "segment"] as const;

export interface Scene extends Play {
  parties: Parties;
  until: Until;
  /** For a structure, what the odds are of: felling the whole, a first gap, or felling the aimed segment. */
  oddsFor: (typeof ODDS_FOR)[number];
  /** How many rounds the target should hold for, as typed. */
  goal: string;
}

export const MOST_ENTRIES = 30;

export const playOf = ({ form, built, target, aim, round, log }: Play): Play => ({
  form,
  built,
  target,
  aim,
  round,
  log,
});

/** The first segment that a blow can land on. */
export function nextAim(target: Target): number | undefined {
  const index = inspect(target).segments.findIndex(
    ({ reachable, destroyed, open }) => reachable && !destroyed && !open,
  );
  return index < 0 ? undefined : index;
}

export function startPlay(form: Values, built = build(form)): Play {
  return { form, built, target: built, aim: nextAim(built) ?? 0, round: 1, log: [] };
}

/** The first screen's example, so that there is an answer before anything is typed. */
export function exampleParties({ examples, word }: Words): Parties {
  const attack = (name: string, bonus: string, dice: string, type: string) =>
    solo({ name, bonus, damage: `${dice} ${word(type)}` });
  return {
    hp: [
      solo({ bonus: "+5", damage: `${capital(word("greatsword"))} +3` }),
      attack(examples.fireBolt, "+5", "1d10", "fire"),
      solo({ bonus: "+4", damage: `${capital(word("sling"))} +2` }),
    ],
    riven: [
      attack(examples.maul, "+7", "8d12+20", "bludgeoning"),
      attack(examples.greataxe, "+6", "6d12+12", "slashing"),
      attack(examples.dagger, "+5", "2d4+4", "piercing"),
    ],
    ruin: [
      solo({ name: examples.trebuchet, bonus: "+35" }),
      solo({ name: examples.ram, bonus: "+28" }),
      solo({ name: examples.pickaxes, bonus: "+5" }),
    ],
  };
}

export function startScene(form: Values, parties: Parties): Scene {
  return { ...startPlay(form), oddsFor: "whole", until: "destroyed", goal: "3", parties };
}
