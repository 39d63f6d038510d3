// A weapon or a spell that is named in a damage field, as in "maul +4", and the fields that come with it.
import { type Attack, attack, type CampaignSpell, type CampaignWeapon, type Target } from "sunderkit";
import { tidy } from "sunderkit/ui";
import { capital, PORTUGUESE } from "../words/index.js";
import { attempt, type Field, omit, Problem, type Values } from "./fields.js";
import { tablesOf } from "./tables.js";

type Named = { modifier: number | undefined } & (
  | { kind: "weapon"; row: CampaignWeapon }
  | { kind: "spell"; row: CampaignSpell }
);

/** The id of the list that a damage field offers. */
export const ARMS_LIST = "arms";

export function armsOf(target: Target): (CampaignWeapon | CampaignSpell)[] {
  const { weapons, spells } = tablesOf(target);
  return [...weapons, ...spells.filter(({ mends }) => !mends)];
}

const NAME_AND_MODIFIER = /^(\p{L}[\p{L}'’, -]*?) ?([+-] ?\d{1,9})?$/u;

/** It passes over capitals, accents and spaces, so "firebolt" is "Fire Bolt". */
const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** A party outlasts the page's language, so a name is read in either. */
export function namedIn(target: Target, { damage = "" }: Values): Named | null {
  const [, typed, sum] = NAME_AND_MODIFIER.exec(tidy(damage)) ?? [];
  if (!typed) return null;
  const isMeant = ({ name, aliases = [] }: CampaignWeapon | CampaignSpell) =>
    [name, PORTUGUESE.word(name), ...aliases].some((spelling) => compare(spelling, typed) === 0);
  const modifier = sum ? Number(sum.replace(" ", "")) : undefined;
  const { weapons, spells } = tablesOf(target);
  const [weapon, spell] = [weapons.find(isMeant), spells.find(isMeant)];
  return weapon ? { kind: "weapon", row: weapon, modifier } : spell ? { kind: "spell", row: spell, modifier } : null;
}

function unknownName(target: Target, name: string): Problem {
  const nearest = ["weapon", "spell"]
    .map((kind) => attempt(() => attack(target, { [kind]: name } as Attack)))
    .map((tried) => tried instanceof Problem && tried.error?.params.suggestion)
    .find((suggestion) => typeof suggestion === "string");
  return new Problem("damage", (w) => w.mistake.unknownArm(name, nearest ? capital(w.word(nearest)) : null));
}

/** Puts a name that was typed as `damage` where the package looks for it. */
export function withArms<T extends Pick<Attack, "damage">>(target: Target, read: T): T {
  const { damage, ...rest } = read;
  if (typeof damage !== "string") return read;
  const named = namedIn(target, { damage });
  if (named) return { ...rest, [named.kind]: named.row.name, modifier: named.modifier } as unknown as T;
  const [, name] = NAME_AND_MODIFIER.exec(damage) ?? [];
  if (name) throw unknownName(target, name);
  return read;
}

const OWN = {
  twoHanded: { label: (w) => w.twoHanded, kind: "flag", rare: true },
  striking: { label: (w) => w.striking, kind: "whole", usual: 0, rare: true },
  crew: { label: (w) => w.crew, kind: "whole", example: (w) => w.fullCrew, rare: true },
  weaponHp: { label: (w) => w.weaponHp, kind: "whole", rare: true },
  level: { label: (w) => w.spellLevel, kind: "whole" },
  casterLevel: { label: (w) => w.casterLevel, kind: "whole" },
} satisfies Record<string, Omit<Field, "name">>;

const own = (name: keyof typeof OWN, more?: Partial<Field>): Field => ({ name, ...OWN[name], ...more });

/** The GM's leave. It is drawn beside what the spell would otherwise do. */
export const LEAVE: Field = { name: "allow", label: (w) => w.letHarm, kind: "flag" };

function weaponFields(target: Target, { name, twoHanded, every }: CampaignWeapon) {
  // The tables don't say where runes and wear apply, so a trial blow does.
  const trial = (more: Attack) => attempt(() => attack(target, { weapon: name, autoHit: true, seed: 0, ...more }));
  const plain = trial({});
  return [
    twoHanded && own("twoHanded"),
    every && own("crew"),
    !(trial({ striking: 1 }) instanceof Problem) && own("striking"),
    !(plain instanceof Problem) && plain.wear > 0 && own("weaponHp"),
  ];
}

function spellFields(row: CampaignSpell) {
  const goesBy = (level: string) => JSON.stringify(row).includes(`@${level}`);
  return [
    goesBy("level") && !row.cantrip && own("level", { usual: row.level }),
    (goesBy("casterLevel") || row.cantrip) && own("casterLevel", { usual: row.casterLevel ?? 1 }),
    LEAVE,
  ];
}

/** An attack's fields, the first of which is its damage: with those that go with what it names, and without those that its row settles. */
export function forArms(target: Target, values: Values, fields: readonly Field[]): Field[] {
  const named = namedIn(target, values);
  if (!named) return [...fields];
  const { kind, row } = named;
  const settled = [
    "save",
    ...(kind === "spell" ? ["times", "criticalOn", "missDamage"] : []),
    ...(row.autoHit || row.save ? ["bonus", "roll"] : []),
  ];
  const usuals: Record<string, Partial<Field>> = {
    name: { example: (w) => capital(w.word(row.name)) },
    bonus: { usual: typeof row.bonus === "number" ? `+${row.bonus}` : null },
  };
  const added = named.kind === "weapon" ? weaponFields(target, named.row) : spellFields(named.row);
  const kept = fields.filter(({ name }) => !settled.includes(name)).map((one) => ({ ...one, ...usuals[one.name] }));
  return kept.toSpliced(1, 0, ...added.filter((field) => !!field));
}

/** Values with one field changed. One spell's level, or one weapon's rune, is not the next one's. */
export function retyped(target: Target, values: Values, field: string, value: string): Values {
  const next = { ...values, [field]: value };
  const isSame = namedIn(target, values)?.row.name === namedIn(target, next)?.row.name;
  return isSame ? next : omit(next, [...Object.keys(OWN), LEAVE.name]);
}
