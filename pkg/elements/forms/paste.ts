// What the paste box makes of a stat block: a member of the party, or a target's form.
import { type Reading, type Ruleset, read, roll, type StatedAttack } from "sunderkit";
import { formValues } from "sunderkit/ui";
import { signed, type Words } from "../words/index.js";
import { attempt, Problem, type Values } from "./fields.js";
import { type Member, MOST_ROWS } from "./party.js";
import { specFields } from "./spec-fields.js";

export type ReadAction = Extract<Reading, { kind: "attack" }>;
export type ReadObject = Extract<Reading, { kind: "object" }>;

/** An object whose figures the chosen rules lack is read under those that have them, with a warning. */
export function readPasted(text: string, { ruleset }: Values): Reading | Problem {
  const chosen = attempt(() => read(text, { ruleset: ruleset as Ruleset }));
  if (!(chosen instanceof Problem)) return chosen;
  const guessed = attempt(() => read(text));
  if (!(guessed instanceof Problem)) return guessed;
  // There is no field to show it beside, so it names the figure.
  return new Problem("", (w) => w.error(chosen.error, { named: true }));
}

/** A formula that was read, with its damage types in the page's language wherever that reads back the same. */
export function inWords(w: Words, formula: string): string {
  return formula.replace(/(?<=[\d)] )[a-z]+/g, (type) => {
    const again = attempt(() => roll(`1 ${w.word(type)}`, { customTypes: [type] }));
    return !(again instanceof Problem) && again.parts[0]?.type === type ? w.word(type) : type;
  });
}

/** `choice` is the alternative that is ticked, whose damage is the whole blow. */
export function memberOf(w: Words, { name, attacks, alternatives }: ReadAction, choice: number | null): Member {
  const instead = choice === null ? undefined : alternatives[choice]?.damage;
  const row = ({ damage, bonus, count, criticalOn, properties, autoHit, save }: StatedAttack, index: number) =>
    formValues(
      {
        does: index > 0 ? "also" : "",
        name: index > 0 ? "" : name,
        times: count > 1 ? count : "",
        roll: autoHit ? "autoHit" : "",
        bonus: bonus === undefined ? "" : signed(bonus),
        damage: inWords(w, (damage === attacks[0]?.damage && instead) || damage),
        criticalOn,
        properties,
        save,
      },
      w,
    );
  return { about: {}, rows: attacks.slice(0, MOST_ROWS).map(row) };
}

/** `unused` are the figures that no field holds. */
export function formOf(w: Words, { spec }: ReadObject): { form: Values; unused: [name: string, value: string][] } {
  const { ruleset, ...figures } = spec;
  const start = { ruleset, kind: "object", preset: "" };
  const stated = Object.entries(formValues(figures, w));
  const isHeld = ([name]: [string, string]) => specFields(start).some((field) => field.name === name);
  return {
    form: { ...start, ...Object.fromEntries(stated.filter(isHeld)) },
    unused: stated.filter((one) => !isHeld(one)),
  };
}
