// What the paste box makes of a stat block: a member of the party, or a target's form.
import { type Reading, type ReadOptions, type Ruleset, read, roll, type StatedAction } from "sunderkit";
import { formValues } from "sunderkit/ui";
import { capital, signed, type Words } from "../words/index.js";
import { attempt, Problem, same, type Values } from "./fields.js";
import { type Member, MOST_ROWS } from "./party.js";
import { specFields } from "./spec-fields.js";

export type ReadAttacker = Exclude<Reading, { kind: "object" }>;
export type ReadObject = Extract<Reading, { kind: "object" }>;

/** An object whose figures the chosen rules lack is read under those that have them, with a warning. */
function readAs(text: string, ruleset: Ruleset, kind?: ReadOptions["kind"]): Reading | Problem {
  const chosen = attempt(() => read(text, { ruleset, kind }));
  if (!(chosen instanceof Problem)) return chosen;
  const guessed = attempt(() => read(text, { kind }));
  if (!(guessed instanceof Problem)) return guessed;
  // There is no field to show it beside, so it names the figure.
  return new Problem("", (w) => w.error(chosen.error, { named: true }));
}

/** What a text looks like, and then what else it can be: a siege engine is both a target and an attacker. */
function readingsOf(text: string, ruleset: Ruleset): Reading[] | Problem {
  const first = readAs(text, ruleset);
  if (first instanceof Problem) return first;
  const other = first.kind !== "attack" && readAs(text, ruleset, first.kind === "object" ? "creature" : "object");
  return other && !(other instanceof Problem) ? [first, other] : [first];
}

/** Every redraw asks, and a text may run to pages. */
let last: { asked: unknown; readings: Reading[] | Problem } | undefined;

export function readPasted(text: string, { ruleset }: Values): Reading[] | Problem {
  const asked = [text, ruleset];
  if (!last || !same(asked, last.asked)) last = { asked, readings: readingsOf(text, ruleset as Ruleset) };
  return last.readings;
}

/** A formula that was read, with its damage types in the page's language wherever that reads back the same. */
export function inWords(w: Words, formula: string): string {
  return formula.replace(/(?<=[\d)] )[a-z]+/g, (type) => {
    const again = attempt(() => roll(`1 ${w.word(type)}`, { customTypes: [type] }));
    return !(again instanceof Problem) && again.parts[0]?.type === type ? w.word(type) : type;
  });
}

function rowsOf(w: Words, { name, attacks, uses, recharge, every }: StatedAction): Values[] {
  return attacks.map(({ count, autoHit, bonus, damage, splash, persistent, weapon, spell, ...attack }, index) => {
    const { criticalOn, properties, save, striking } = attack;
    const arm = weapon ?? spell;
    return formValues(
      {
        ...(index > 0 ? { does: "also" } : { uses, recharge, every }),
        name: capital(attack.name ?? name ?? ""),
        times: count > 1 ? count : "",
        roll: autoHit ? "autoHit" : "",
        bonus: bonus === undefined ? "" : signed(bonus),
        damage: inWords(w, damage),
        splash: splash && inWords(w, splash),
        persistent: persistent && inWords(w, persistent),
        arm: arm && capital(w.word(arm)),
        ...{ criticalOn, properties, save, striking },
      },
      w,
    );
  });
}

/** `choice` is the alternative that is ticked, whose damage is the whole blow. */
function actionOf({ attacks, alternatives, ...action }: Extract<Reading, { kind: "attack" }>, choice: number | null) {
  const instead = choice === null ? undefined : alternatives[choice]?.damage;
  const chosen = attacks.map((one) =>
    instead && one.damage === attacks[0]?.damage ? { ...one, damage: instead } : one,
  );
  return { ...action, attacks: chosen };
}

/** `unused` are the rows that a member has no room for. */
export function memberOf(w: Words, reading: ReadAttacker, choice: number | null): { member: Member; unused: Values[] } {
  const { name, actions } =
    reading.kind === "creature" ? reading.member : { name: undefined, actions: [actionOf(reading, choice)] };
  const rows = actions.flatMap((action) => rowsOf(w, action));
  return {
    member: { about: formValues({ member: name }), rows: rows.slice(0, MOST_ROWS) },
    unused: rows.slice(MOST_ROWS),
  };
}

/** `unused` are the figures that no field holds. */
export function objectForm(w: Words, spec: object): { form: Values; unused: [name: string, value: string][] } {
  const { ruleset = "", ...figures } = formValues(spec, w);
  const start = { ruleset, kind: "object", preset: "" };
  const stated = Object.entries(figures);
  const isHeld = ([name]: [string, string]) => specFields(start).some((field) => field.name === name);
  return {
    form: { ...start, ...Object.fromEntries(stated.filter(isHeld)) },
    unused: stated.filter((one) => !isHeld(one)),
  };
}

/** No field holds one segment's stats, so a thing of several parts comes as a preset of its own. */
export function structureForm(w: Words, { ruleset, ...spec }: NonNullable<ReadObject["structure"]>): Values {
  const name = spec.name ?? w.ownStructure;
  return { ruleset, kind: "structure", preset: name, campaign: JSON.stringify({ presets: [{ ...spec, name }] }) };
}
