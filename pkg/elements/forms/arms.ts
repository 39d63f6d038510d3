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

/** A sign alone is a modifier that is being retyped. The weapon is still the same, and keeps its fields. */
const NAME_AND_MODIFIER = /^(\p{L}[\p{L}'\u2019, -]*?) ?(?:([+-] ?\d{1,9})|[+-])?$/u;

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

/** A pasted attack has its own damage, and takes its other rules from the weapon or spell in `arm`. */
const countedAs = (target: Target, { arm = "" }: Values) => namedIn(target, { damage: arm });

function unknownName(target: Target, name: string, field: string): Problem {
  const nearest = ["weapon", "spell"]
    .map((kind) => attempt(() => attack(target, { [kind]: name } as Attack)))
    .map((tried) => tried instanceof Problem && tried.error?.params.suggestion)
    .find((suggestion) => typeof suggestion === "string");
  return new Problem(field, (w) => {
    const advice = field === "arm" ? w.mistake.clearArm : w.mistake.typeDamage;
    return w.mistake.unknownArm(name, nearest ? w.mistake.didYouMean(capital(w.word(nearest))) : advice);
  });
}

/** Whether the package stops reading a formula at a name, as in "greatsword 2d6+4" or "+1 longsword". */
function stopsAtName(target: Target, damage: string): boolean {
  const tried = attempt(() => attack(target, { damage, autoHit: true, seed: 0 }));
  const error = tried instanceof Problem ? tried.error : undefined;
  if (error?.reason !== "expected-term" && error?.reason !== "not-a-type") return false;
  const [words = ""] = damage.slice(Number(error.params.position)).split(/[\d+(]/);
  return namedIn(target, { damage: words }) !== null;
}

/** Puts a name that was typed as `damage` or `arm` where the package looks for it. */
export function withArms<T extends Pick<Attack, "damage">>(target: Target, read: T): T {
  const { damage, arm, ...rest }: T & { arm?: string } = read;
  if (typeof damage !== "string") return rest as T;
  const named = namedIn(target, { damage });
  if (named) return { ...rest, [named.kind]: named.row.name, modifier: named.modifier } as unknown as T;
  const [, name] = NAME_AND_MODIFIER.exec(damage) ?? [];
  if (name) throw unknownName(target, name, "damage");
  if (stopsAtName(target, damage)) throw new Problem("damage", (w) => w.mistake.nameOrDamage);
  if (!arm) return read;
  const like = countedAs(target, { arm });
  if (!like || like.modifier !== undefined) throw unknownName(target, arm, "arm");
  return { ...rest, damage, [like.kind]: like.row.name } as T;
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

const LEAVE: Field = { name: "allow", label: (w) => w.letHarm, kind: "flag" };

/** Only a pasted attack has these, so they stay out of every other one's way. */
const PASTED: readonly Field[] = [
  { name: "arm", label: (w) => w.countsAs, kind: "text", list: ARMS_LIST, rare: true },
  { name: "splash", label: (w) => w.splash, kind: "formula", rare: true },
  { name: "persistent", label: (w) => w.persistentDamage, kind: "formula", rare: true },
];

/** These only choose a row's damage. */
const SCALING = ["twoHanded", "level", "casterLevel"];

/** The steps that the GM's leave overrules. */
const SPARED = ["creatures-only", "harms-only-creatures", "save-immune"];

/** The tables don't say where runes, wear and the GM's leave apply, so a trial blow does. */
function trial(target: Target, blow: Attack) {
  const outcome = attempt(() => attack(target, { ...blow, autoHit: true, seed: 0 }));
  return outcome instanceof Problem ? null : outcome;
}

function weaponFields(target: Target, { name: weapon, twoHanded, every }: CampaignWeapon) {
  return [
    twoHanded && own("twoHanded"),
    every && own("crew"),
    trial(target, { weapon, striking: 1 }) && own("striking"),
    trial(target, { weapon })?.wear && own("weaponHp"),
  ];
}

function spellFields(target: Target, row: CampaignSpell) {
  const goesBy = (level: string) => JSON.stringify(row).includes(`@${level}`);
  return [
    goesBy("level") && !row.cantrip && own("level", { usual: row.level }),
    (goesBy("casterLevel") || row.cantrip) && own("casterLevel", { usual: row.casterLevel ?? 1 }),
    trial(target, { spell: row.name })?.steps.some(({ code }) => SPARED.includes(code)) && LEAVE,
  ];
}

function ownFields(target: Target, named: Named | null): Field[] {
  if (!named) return [];
  const fields = named.kind === "weapon" ? weaponFields(target, named.row) : spellFields(target, named.row);
  return fields.filter((field) => !!field);
}

/** An attack's fields, the first of which is its damage: with those that go with what it names, and without those that its row settles. */
export function forArms(target: Target, values: Values, fields: readonly Field[]): Field[] {
  const named = namedIn(target, values);
  const pasted = PASTED.filter(({ name }) => name in values);
  if (!named) {
    const added = ownFields(target, countedAs(target, values)).filter(({ name }) => !SCALING.includes(name));
    return fields.toSpliced(1, 0, ...pasted, ...added);
  }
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
  const kept = fields.filter(({ name }) => !settled.includes(name)).map((one) => ({ ...one, ...usuals[one.name] }));
  return kept.toSpliced(1, 0, ...pasted, ...ownFields(target, named));
}

/** Values with one field changed. One spell's level, or one weapon's rune, is not the next one's. */
export function retyped(target: Target, values: Values, field: string, value: string): Values {
  const next = { ...values, [field]: value };
  const armOf = (typed: Values) => (namedIn(target, typed) ?? countedAs(target, typed))?.row.name;
  const gone = armOf(values) === armOf(next) ? [] : [...Object.keys(OWN), LEAVE.name];
  return omit(next, namedIn(target, next) ? [...gone, "arm"] : gone);
}
