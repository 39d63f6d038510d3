// Forms from `tables`: which fields to show, and the way from what is typed to a call's arguments and back.
import type { Field, RulesetFields } from "../api.js";
import { InputError, type InputField } from "./input.js";
import { PARSERS, parseField } from "./parse.js";
import type { Translator } from "./translator.js";

/** What has been typed or chosen, by field. Blank means "the usual", and a flag is "true" or "false". */
export type FormValues = Readonly<Record<string, string>>;

/**
 * The fields that a GM can fill in for a spec or a call. Given a `preset`, or "" for none, it leaves out those
 * that go only with others. A list of damage types has the ruleset's as its `choices`.
 * @example
 * formFields(tables("pf2e"), "object")[0].name; // => "preset"
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function formFields(
  tables: { fields: RulesetFields; types: readonly string[] },
  call: keyof RulesetFields,
  preset?: string,
): Field[] {
  return tables.fields[call]
    .filter(({ kind, prominence }) => prominence !== "programs" && Object.hasOwn(PARSERS, kind))
    .filter(({ presets }) => preset === undefined || (presets?.includes(preset) ?? true))
    .map((field) => (field.kind === "types" ? { ...field, choices: [...tables.types] } : field));
}

/**
 * What to start a form with, when there is no preset to say what the thing is made of.
 * @example
 * const fields = formFields(tables("pf2e"), "object");
 * suggestedValues(fields).material; // => "wood"
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function suggestedValues(fields: readonly Field[]): FormValues {
  return Object.fromEntries(fields.flatMap(({ name, suggested }) => (suggested ? [[name, suggested]] : [])));
}

/**
 * The fields that are filled in, as arguments for the package. The package checks them, so `T` is only a claim.
 * @example
 * const fields = formFields(tables("pf2e"), "object");
 * readForm(fields, { material: "wood", hp: "32", hardness: "" }); // => { material: "wood", hp: 32 }
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function readForm<T = Record<string, unknown>>(
  fields: readonly InputField[],
  values: FormValues,
  words?: Pick<Translator, "word">,
): T {
  const read: Record<string, unknown> = {};
  for (const field of fields) {
    const value = parseField(field, values[field.name] ?? "", words);
    if (value === undefined) continue;
    // `reduction.except` makes the number in `reduction` into `{ amount, except }`.
    const [, outer, inner] = /^(\w+)\.(\w+)$/.exec(field.name) ?? [];
    if (!outer || !inner) {
      read[field.name] = value;
      continue;
    }
    const amount = Number(read[outer] ?? fields.find(({ name }) => name === outer)?.usual);
    if (!amount) throw new InputError(field, "needs-reduction");
    read[outer] = { amount, [inner]: value };
  }
  return read as T;
}

const isTypable = (value: unknown) => typeof value !== "object" || (value !== null && "amount" in value);

/**
 * The reverse of `readForm`: a spec's values as they would be typed. One that no field could hold is left out.
 * @example
 * formValues({ hp: 32, immune: ["fire", "cold"] }); // => { hp: "32", immune: "fire, cold" }
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function formValues(spec: object, words?: Pick<Translator, "word">): FormValues {
  const word = words?.word ?? String;
  const [except, or] = [word("except"), word("or")];
  function entry(value: unknown): string {
    if (typeof value !== "object") return word(String(value));
    const { type, amount, except: names = [] } = value as { type: string; amount: number; except?: string[] };
    const unless = names?.length ? ` ${except} ${names.map(word).join(` ${or} `)}` : "";
    return `${word(type)} ${amount}${unless}`;
  }
  function typed(name: string, value: unknown): [string, string][] {
    if (Array.isArray(value)) return value.every(isTypable) ? [[name, value.map(entry).join(", ")]] : [];
    if (!isTypable(value)) return [];
    if (typeof value !== "object" || value === null) return [[name, String(value ?? "")]];
    return Object.entries(value).flatMap(([key, inner]) => typed(key === "amount" ? name : `${name}.${key}`, inner));
  }
  const entries = Object.entries(spec).flatMap(([name, value]) => typed(name, value));
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}
