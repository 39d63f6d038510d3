// What the module asks of a game system. Each one only translates its own data: the engine judges it.
import type { Ability, Attack, Part, Persistent, Ruleset } from "sunderkit";

/** The saves that a ruleset may treat apart. An object simply fails any other. */
export const ABILITIES: Ability[] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

export type Message = ChatMessage.Implementation;

/** An attack roll that was made in chat. */
export type AttackRoll = { d20: number; bonus: number; criticalOn?: number };

/** What only some rulesets make anything of. `level` is the slot or the rank of the spell. */
export type Arms = Pick<Attack, "weapon" | "spell" | "level" | "striking" | "splash"> & { persistent?: Persistent[] };

export type Blow = Omit<Attack, "seed"> & { arms?: Arms };

/** One lot of damage on a chat card. */
export type Rolled = {
  damage: Part[];
  /** Its damage is a critical hit's, before doubling. */
  critical?: boolean;
  criticalDamage?: Part[] | string;
  properties: string[];
  weaponDice?: number;
  save?: Ability;
  arms?: Arms;
  attackRoll?: AttackRoll;
};

/** Something that a creature can do with its turn, round after round or as often as it recharges. */
export type Routine = { name: string; attacks: Blow[]; recharge?: number };

export type System<Actor = never> = {
  ruleset(): Ruleset;
  rolled(message: Message): Rolled[];
  routines(actor: Actor): Routine[] | Promise<Routine[]>;
  /** What it adds to a check to force a door. */
  forceBonus(actor: Actor): number | undefined;
};

/** A system's words that the engine spells otherwise. Null is no type at all. */
export type Glossary = Record<string, string | null>;

export function part(total: number | undefined, type: string | undefined, glossary: Glossary = {}): Part {
  const translated = type && Object.hasOwn(glossary, type) ? glossary[type] : type;
  return { amount: Math.max(0, Math.floor(total ?? 0)), type: translated || null };
}

/** A sum goes in brackets, so that what follows it is the type of it all. */
export function grouped(amount: number | string): string {
  return /^\w+$/.test(String(amount)) ? String(amount) : `(${amount})`;
}

/** Damage of one type, as a formula has it. */
export function term(amount: number | string, type: string | null | undefined): string {
  return `${grouped(amount)} ${type ?? ""}`.trim();
}

/** The words in a glossary of properties that are among a system's own. */
export function among(words: Iterable<string | null | undefined>, glossary: Record<string, string>): string[] {
  const given = new Set(words);
  return [...new Set(Object.entries(glossary).flatMap(([word, property]) => (given.has(word) ? [property] : [])))];
}

/** With advantage, the first die's total is the one that was kept. */
export function attackRoll(roll: Roll | undefined): AttackRoll | undefined {
  const d20 = roll?.dice.find(({ faces }) => faces === 20)?.total;
  return d20 && roll?.total !== undefined ? { d20, bonus: Math.floor(roll.total) - d20 } : undefined;
}
