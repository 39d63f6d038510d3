// Reading what a GM typed into one field.
import { InputError, type InputField } from "./input.js";
import { exceptionOf, nameOf, type Word } from "./names.js";
import { tidy } from "./tidy.js";
import type { Translator } from "./translator.js";

/** The longest text in any field, which is also the package's limit for a formula. */
const MOST_TEXT = 2000;
const MOST_WHOLE = 1e9;

function whole(text: string, field: InputField): number {
  const { kind, least = kind === "whole" ? 0 : -Infinity } = field;
  if (!/^([+-] ?)?\d+$/.test(text)) {
    throw new InputError(field, kind === "whole" ? "not-whole" : kind === "bonus" ? "not-bonus" : "not-signed");
  }
  const number = Number(text.replace(" ", ""));
  if (number < least) throw new InputError(field, "too-small", { least });
  if (Math.abs(number) > MOST_WHOLE) throw new InputError(field, "too-large", { most: MOST_WHOLE });
  return number + 0;
}

/** With a point or a comma. Three digits after either could be thousands, unless a 0 leads. 55% is 0.55. */
function decimal(text: string, field: InputField): number {
  const [, digits, percent] = /^\+?(\d+|\d*[.,]\d\d?|0[.,]\d+)( ?%)?$/.exec(text) ?? [];
  if (!digits) throw new InputError(field, "not-number");
  return Number(`${digits.replace(",", ".")}e${percent ? -2 : 0}`);
}

/** The package would take "-2d6" for 0 and round 1.5 down to 1, which nobody means. A fraction may still scale dice. */
function formula(text: string, field: InputField): string {
  const [, first, second] = /^(\d+) ?- ?(\d+)$/.exec(text) ?? [];
  const isNegative = /^- ?\d[^+]*$/.test(text) || Number(first) < Number(second);
  const isFraction = /(^|[+-]) ?\d*[.,]\d+ ?($|[+[-]|(?![dx] ?\d)\p{L})/u.test(text);
  if (isNegative || isFraction) throw new InputError(field, isNegative ? "negative-damage" : "not-damage");
  return text;
}

function listIn(text: string, word: Word): string[] {
  const parts = text.replaceAll(` ${word("or")} `, ",").split(/ ?(?:[,;/&]|(?<= )(?:and|e|or|ou)(?= )) ?/i);
  return parts.filter(Boolean);
}

function names(text: string, { choices = [] }: InputField, word: Word): string[] {
  return listIn(text, word).map((name) => nameOf(name, choices, word));
}

/** "fire 5, physical 3 except adamantine or silver". */
function amounts(text: string, field: InputField, word: Word) {
  const { choices = [] } = field;
  const plain = text.replaceAll(` ${word("except")} `, " except ");
  const entries = plain.replace(/(?<=[\d)]) (and|e) /gi, ",").match(/[^,;(]+(\([^)]*\)?)?/g) ?? [];
  return entries.map((entry) => {
    const [, type, amount, except] = /^(\D+?) ?(\d+)(?: ?\(?exce(?:pt|to) ([^)]+)\)?)?$/i.exec(entry.trim()) ?? [];
    if (!type) throw new InputError(field, "not-amounts");
    return {
      type: nameOf(type, choices, word),
      amount: Number(amount),
      ...(except && { except: listIn(except, word).map((name) => exceptionOf(name, choices, word)) }),
    };
  });
}

/** @internal */
export const PARSERS = {
  text: (text: string) => text,
  choice: (text: string) => text,
  flag: (text: string) => text === "true",
  whole,
  signed: whole,
  bonus: (text: string, field: InputField) => (/d\d|\d ?\/ ?[+-]/i.test(text) ? text : whole(text, field)),
  number: decimal,
  formula,
  choices: names,
  types: names,
  amounts,
} satisfies { [Kind in keyof Parsed]: (text: string, field: InputField, word: Word) => Parsed[Kind] };

/** What each kind of field gives. */
export interface Parsed {
  text: string;
  choice: string;
  flag: boolean;
  whole: number;
  signed: number;
  bonus: number | string;
  number: number;
  formula: string;
  choices: string[];
  types: string[];
  amounts: { type: string; amount: number; except?: string[] }[];
}

/**
 * What was typed in a field, as the package takes it, or undefined if it is blank. A mistake throws an `InputError`.
 * Names may be in English or Portuguese, or as `words` has them.
 * @example
 * parseField({ name: "multiplier", kind: "number" }, "2,5"); // => 2.5
 * @see [Forms](../../../docs/ui.md#forms)
 */
export function parseField<Kind extends InputField["kind"]>(
  field: InputField & { kind: Kind },
  typed: string,
  words?: Pick<Translator, "word">,
): (Kind extends keyof Parsed ? Parsed[Kind] : unknown) | undefined;
export function parseField(field: InputField, typed: string, words?: Pick<Translator, "word">): unknown {
  if (typed.length > MOST_TEXT) throw new InputError(field, "too-long", { most: MOST_TEXT });
  // A name is kept as it was typed.
  const text = field.kind === "text" || field.kind === "choice" ? typed.trim() : tidy(typed);
  return text === "" ? undefined : PARSERS[field.kind as keyof Parsed](text, field, words?.word ?? String);
}
