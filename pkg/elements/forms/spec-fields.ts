// The form that describes a target: which fields each kind has, and how it starts.
import { createObject, inspect, type Field as Listed, type ObjectSpec, type Target } from "sunderkit";
import { formFields, RULESETS, suggestedValues } from "sunderkit/ui";
import { breakablesOf } from "../describe/stats.js";
import { attempt, type Field, menu, Problem, type Values } from "./fields.js";
import { drawn, tablesOf } from "./tables.js";

export const RULES: Field = {
  name: "ruleset",
  label: (w) => w.rules,
  kind: "choice",
  options: RULESETS.map((ruleset) => [ruleset, (w) => w.title(ruleset)]),
};

/** The tables keep a rune's field from forms, since few things take one. The package says which. */
function runeFields({ ruleset, kind, preset }: Values): Listed[] {
  const rune = tablesOf({ ruleset: ruleset ?? "" }).fields.object.find(({ name }) => name === "reinforcing");
  if (!rune || kind !== "object" || !preset) return [];
  const made = attempt(() => createObject({ ruleset, preset, reinforcing: rune.choices.at(-1) } as ObjectSpec));
  return made instanceof Problem ? [] : [{ ...rune, usual: rune.choices[0] ?? null, prominence: "main" }];
}

const listedFor = (form: Values) => [
  ...formFields(tablesOf(form), form.kind === "structure" ? "structure" : "object", form.preset ?? ""),
  ...runeFields(form),
];

const choicesOf = (form: Values, name: string) => listedFor(form).find((field) => field.name === name)?.choices ?? [];

export const presetsOf = (form: Values, kind = form.kind ?? "") => choicesOf({ ...form, kind }, "preset");

/** The wanted preset if the rules have it, or else a door of theirs. */
export function presetLike(form: Values, wanted: string): string {
  const presets = presetsOf(form);
  const doors = presets.filter((name) => name.endsWith("door"));
  return [wanted, "door", ...doors, ...presets].find((name) => presets.includes(name)) ?? "";
}

type Row = Readonly<Record<string, unknown>>;

/** The tables whose columns are named after a spec's fields. */
type Rows = { [store in "presets" | "materials" | "structureMaterials"]?: readonly Row[] };

const rowsOf = (form: Values): Rows => tablesOf(form);

const rowNamed = (rows: readonly Row[] = [], name: unknown) => rows.find((row) => row.name === name);

/** The table's row for an object's preset. */
export const presetOf = (form: Values) =>
  form.kind === "object" ? rowNamed(rowsOf(form).presets, form.preset) : undefined;

export function materialRow(form: Values, name: unknown) {
  const { materials, structureMaterials = materials } = rowsOf(form);
  return rowNamed(form.kind === "structure" ? structureMaterials : materials, name);
}

/** A new form. An object's preset is all it needs; anything else needs something to be made of. */
export function startForm(ruleset: string, kind: string, preset: string): Values {
  const form = { ruleset, kind, preset };
  if (kind === "object" && preset) return form;
  // A structure takes after the object of its name, where the two are made of the same materials.
  const { presets, structureMaterials } = rowsOf(form);
  const material = !structureMaterials && rowNamed(presets, preset)?.material;
  return { ...form, ...suggestedValues(listedFor(form)), ...(typeof material === "string" && { material }) };
}

const shapeOf = (form: Values) =>
  listedFor({ ...form, preset: "" })
    .map(({ name, kind }) => `${name} ${kind}`)
    .join();

/** The same thing under other rules, as far as they have it. What was typed is kept where they ask the same. */
export function underRules(form: Values, ruleset: string): Values {
  const { kind = "object", preset = "", name = "" } = form;
  const { campaign, ...rest } = form;
  const moved = { ...rest, ruleset };
  const lost = campaign || (presetsOf(form).includes(preset) && !presetsOf(moved).includes(preset));
  if (!lost && shapeOf(form) === shapeOf(moved)) return moved;
  return { ...startForm(ruleset, kind, preset && presetLike(moved, preset)), name };
}

/** A figure as it would be typed. One with parts, such as a reduction, goes by its amount. */
function asTyped(value: unknown): string | undefined {
  if (Array.isArray(value)) return undefined;
  if (typeof value === "object") return value ? asTyped((value as Row).amount) : undefined;
  return value === undefined ? undefined : String(value);
}

/** What holds while each field is blank. */
function usualsOf(form: Values, built: Target): (field: Listed) => string | null {
  const report = inspect(built);
  const made: Row = {
    ...breakablesOf(built)[0],
    hp: (report.segments[0] ?? report).life.max,
    ...(built.kind === "structure" && { segments: built.segments.length, fallsAfter: built.fallsAfter }),
  };
  const [preset, material] = [presetOf(form), materialRow(form, made.material)];
  return ({ name, message, usual }) => {
    if (name === "name") return built.name;
    // The target's own figure has modifiers on top of a base one.
    const rows = message.startsWith("field.base-") ? [preset, material] : [made, preset];
    return rows.map((row) => asTyped(row?.[name])).find(Boolean) ?? usual;
  };
}

/** The fields of a form's ruleset and kind. `built` supplies the figures that hold while they are blank. */
export function specFields(form: Values, built?: Target): Field[] {
  const usualOf = built && usualsOf(form, built);
  return listedFor(form)
    .filter(({ name }) => name !== "preset")
    .map((field) => drawn(usualOf ? { ...field, usual: usualOf(field) } : field));
}

/** What sets one segment apart from the rest. */
export function segmentFields(form: Values, index: number, built?: Target): Field[] {
  const segment = built?.kind === "structure" ? built.segments[index] : undefined;
  const fields: Field[] = [
    { name: "name", label: (w) => w.segmentName(index + 1), kind: "text" },
    menu("material", (w) => w.segmentMaterial(index + 1), choicesOf(form, "material"), {
      usual: segment?.object.material,
    }),
    { name: "vital", label: (w) => w.vital, kind: "flag", usual: String(segment?.vital) },
    { name: "protective", label: (w) => w.protective, kind: "flag" },
  ];
  return fields.map((field) => ({ ...field, name: `segments[${index}].${field.name}` }));
}
