// Making homebrew from what is typed, or from a file.
import { readForm } from "sunderkit/ui";
import { objectSpec } from "../forms/build.js";
import { attempt, type Field, Problem, type Values } from "../forms/fields.js";
import { materialRow, specFields } from "../forms/spec-fields.js";
import { tablesOf } from "../forms/tables.js";
import { type Homebrew, type HomebrewEntry, homebrewIn, merged, NO_HOMEBREW, readHomebrew } from "./entries.js";

export const PRESET_NAME: Field = { name: "name", label: (w) => w.presetName, kind: "text" };

/** A material may state whichever of a spec's fields its table has a column for. */
export function materialFields({ ruleset = "", kind = "" }: Values): Field[] {
  const form = { ruleset, kind };
  const fields = specFields(form);
  const { options = [] } = fields.find(({ name }) => name === "material") ?? {};
  const columns = materialRow(form, options[0]?.[0]) ?? {};
  const figures = fields.filter(({ name }) => name in columns && name !== "name");
  return [
    { name: "name", label: (w) => w.materialName, kind: "text" },
    { name: "like", label: (w) => w.label({ name: "like" }), kind: "choice", options, usual: options[0]?.[0] },
    // These replace the lists of the material that it resembles, so they are not "also".
    ...figures.map((field): Field => ({ ...field, label: (w) => w.stat(field.name) })),
    ...fields.filter(({ name }) => name === "customTypes"),
  ];
}

function named<T extends object>(entry: T & { name?: string }): T & { name: string } {
  if (!entry.name) throw new Problem("name", (w) => w.mistake.needsName);
  return { ...entry, name: entry.name };
}

export function newMaterial(form: Values, values: Values): Homebrew {
  const fields = materialFields(form);
  const like = fields.find(({ name }) => name === "like");
  const chosen = like?.options?.some(([name]) => name === values.like) ? values.like : like?.usual;
  return { ...NO_HOMEBREW, materials: [named({ ...readForm<object>(fields, values), like: chosen })] };
}

/** It takes along any homebrew that it is made of, and stands alone rather than build on another of the GM's presets. */
export function newPreset(form: Values, values: Values): Homebrew {
  const own = homebrewIn(form);
  const { ruleset, campaign, name, preset, ...spec }: Record<string, unknown> = { ...objectSpec(form) };
  const base = own.presets.find(({ name }) => name === preset) ?? (preset ? { preset } : {});
  const entry = { ...base, ...spec, ...named(readForm<object>([PRESET_NAME], values)) };
  return { ...own, presets: [...own.presets.filter((one) => one !== base), entry] };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // The browser's own words say where the slip is, which matters in a file that was edited by hand.
    throw new Problem("", (w) => w.mistake.notJson((error as SyntaxError).message));
  }
}

/** `text` is null for a file that could not be read. */
export function fromFile(text: string | null): Homebrew {
  const stored = text && parsed(text);
  try {
    const homebrew = readHomebrew(stored);
    if (homebrew.materials.length + homebrew.presets.length > 0) return homebrew;
  } catch {
    // It gets the message below.
  }
  throw new Problem("", (w) => w.mistake.notHomebrew);
}

/** What the package finds wrong in a form's homebrew, and in which entry. */
function faultIn(form: Values, homebrew: Homebrew) {
  const problem = attempt(() => tablesOf({ ...form, campaign: JSON.stringify(homebrew) }));
  if (!(problem instanceof Problem)) return null;
  const [, list, index, field = ""] = /(materials|presets)\[(\d+)\]\.?(\w*)/.exec(problem.error?.path ?? "") ?? [];
  const entry = list ? homebrew[list as "materials" | "presets"][Number(index)] : undefined;
  const told = entry && new Problem(field, (w) => w.mistake.badHomebrew(entry.name, problem.say(w)));
  return { entry, problem: told ?? problem };
}

/** Why the package refuses a form's homebrew, if it does. It names the entry, and points to the field within it. */
export const homebrewProblem = (form: Values) => (form.campaign && faultIn(form, homebrewIn(form))?.problem) || null;

const without = (homebrew: Homebrew, entry: HomebrewEntry): Homebrew => ({
  ...homebrew,
  materials: homebrew.materials.filter((one) => one !== entry),
  presets: homebrew.presets.filter((one) => one !== entry),
});

/** A stored list may have entries that can't be used. They are kept, but hold nothing else up. */
function usable(form: Values, homebrew: Homebrew): Homebrew {
  const entry = faultIn(form, homebrew)?.entry;
  return entry ? usable(form, without(homebrew, entry)) : homebrew;
}

/** The two as one, if the package accepts that. */
export function joined(form: Values, kept: Homebrew, more: Homebrew): Homebrew {
  const fault = faultIn(form, merged(usable(form, kept), more));
  if (fault) throw fault.problem;
  return merged(kept, more);
}

/** The list without an entry, unless another is made of it. */
export function removing(form: Values, kept: Homebrew, entry: HomebrewEntry): Homebrew | Problem {
  const user = faultIn(form, without(usable(form, kept), entry))?.entry;
  return user ? new Problem("", (w) => w.mistake.stillUsed(entry.name, user.name)) : without(kept, entry);
}
