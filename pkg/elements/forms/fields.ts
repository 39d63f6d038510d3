// A field as the calculator draws it, and a mistake to show beside one.
import { isSunderkitError, type SunderkitError } from "sunderkit";
import { type FormValues, InputError, type InputField, type Stat } from "sunderkit/ui";
import { capital, ENGLISH, type Phrase, type Words } from "../words/index.js";

export type Values = FormValues;

export type Choice = readonly [value: string, label: Phrase];

/** Its `name` is the package's own, so that the package's errors find their field. */
export interface Field extends InputField {
  label: Phrase;
  /** For a menu. */
  options?: readonly Choice[];
  /** Shown while it is blank, where there is no usual value. */
  example?: Phrase;
  /** The id of a list of suggestions. */
  list?: string;
  /** Folded away until it is wanted. */
  rare?: boolean;
}

/** A mistake in what was typed, and the field to show it beside. */
export class Problem extends Error {
  constructor(
    readonly field: string,
    readonly say: Phrase,
    /** The package's own error, where it was the package that refused. */
    readonly error?: SunderkitError,
  ) {
    super(say(ENGLISH));
  }

  static of(error: SunderkitError | InputError): Problem {
    if (error instanceof InputError) return new Problem(error.path, (w) => w.error(error));
    const within = /^((party|actions|attacks|firstHit)\[\d+\]\.|force\.|defenses\.)+/;
    const field = error.path.replace(within, "").replace(/(?<!^segments)\[\d+\].*$|\[\d+\]$/, "");
    // A name and its modifier are typed as the damage.
    return new Problem(field.replace(/^(weapon|spell|modifier)$/, "damage"), (w) => w.error(error), error);
  }

  /** The same, beside another field. */
  at(field: string): Problem {
    return new Problem(field, this.say, this.error);
  }
}

export function menu(name: string, label: Phrase, values: readonly string[], more?: Partial<Field>): Field {
  return {
    name,
    label,
    kind: "choice",
    options: values.map((value) => [value, (w) => capital(w.word(value))]),
    ...more,
  };
}

/** Gives a menu a first choice that means "none". */
export const orNone = (label: Phrase, field: Field): Field => ({
  ...field,
  options: [["", label], ...(field.options ?? [])],
});

/** Runs something that reads fields. An error comes back as a problem; a fault of our own is thrown on. */
export function attempt<T>(work: () => T): T | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return error;
    if (error instanceof InputError || isSunderkitError(error)) return Problem.of(error);
    throw error;
  }
}

/** Those of the fields that are filled in, as they would show. A ticked box has only its label. */
export function stated(w: Words, fields: readonly Field[], values: Values): Stat[] {
  return fields.flatMap(({ name, label, kind, options }): Stat[] => {
    const value = values[name]?.trim();
    if (!value) return [];
    if (kind === "flag") return value === "true" ? [[label(w), ""]] : [];
    if (kind === "types" || kind === "choices") return [[label(w), value.split(", ").map(w.word).join(", ")]];
    return [[label(w), options?.find(([choice]) => choice === value)?.[1](w) ?? value]];
  });
}

export const omit = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
