// Picking a preset, or building a thing of one's own.
import { html, nothing } from "lit";
import type { Choice, Field } from "../../forms/fields.js";
import { presetsOf, RULES, segmentFields, specFields, startForm, underRules } from "../../forms/spec-fields.js";
import { gearOf } from "../../forms/tables.js";
import { type HomebrewEntry, isNamed } from "../../homebrew/entries.js";
import type { Store } from "../../state/store.js";
import { capital } from "../../words/index.js";
import { controlOf, type FormState, fieldsView, fieldView, fold, options, strayMessage } from "../controls.js";
import { homebrewView } from "./homebrew.js";
import { pasteView } from "./paste.js";

function presetView(store: Store, entries: readonly HomebrewEntry[]) {
  const { form, words: w } = store;
  const { ruleset = "" } = form;
  const choicesOf = (kind: string) => {
    const own = entries.filter((entry) => "segments" in entry === (kind === "structure")).map(({ name }) => name);
    // A link may hold a preset that the tables no longer have.
    const chosen = kind === form.kind && form.preset ? [form.preset] : [];
    const names = new Map([...presetsOf(form, kind), ...own, ...chosen].map((name) => [name.toLowerCase(), name]));
    return [...names.values()].sort((a, b) => w.word(a).localeCompare(w.word(b), w.language));
  };
  const group = (kind: string, heading: string, names: string[], ownLabel?: string) => {
    const choices = names.map((name): Choice => [`${kind}:${name}`, () => capital(w.word(name))]);
    if (ownLabel) choices.push([`${kind}:`, () => ownLabel]);
    if (choices.length === 0) return nothing;
    return html`<optgroup label=${heading}>${options(w, choices, `${form.kind}:${form.preset ?? ""}`)}</optgroup>`;
  };
  const [objects, gear] = [choicesOf("object"), gearOf(form)];
  const pick = (event: Event) => {
    const [, kind = "", preset = ""] = /^(\w+):(.*)/s.exec(controlOf(event).value) ?? [];
    store.start(
      entries.some(({ name }) => name === preset) ? { ruleset, kind, preset } : startForm(ruleset, kind, preset),
    );
  };
  return html`<div class="field" data-name="preset">
    <label for="preset">${w.target}</label>
    <select id="preset" @change=${pick}>
      ${group(
        "object",
        w.objects,
        objects.filter((name) => !gear.has(name)),
        w.ownObject,
      )}
      ${group("structure", w.structures, choicesOf("structure"), w.ownStructure)}
      ${group(
        "object",
        w.gear,
        objects.filter((name) => gear.has(name)),
      )}
    </select>
  </div>`;
}

/** Adds the GM's own to a menu of materials. */
function offering(entries: readonly HomebrewEntry[], field: Field): Field {
  if (!field.name.endsWith("material")) return field;
  const listed = field.options?.filter(([value]) => !entries.some((entry) => isNamed(entry, value))) ?? [];
  const own = [...new Set(entries.map(({ name }) => name))].map((name): Choice => [name, (w) => capital(w.word(name))]);
  return { ...field, options: [...listed, ...own] };
}

export function builderView(store: Store) {
  const { form, words: w } = store;
  const { built } = store.scene;
  const homebrew = store.saved.homebrew(form);
  const state: FormState = {
    id: "form",
    words: w,
    values: form,
    problem: store.screen.draft?.problem,
    set(name, value, typing) {
      const next = name === "ruleset" ? underRules(form, value) : { ...form, [name]: value };
      store.describe(next, typing ? name : null);
    },
  };
  const withOwn = (fields: Field[]) => fields.map((field) => offering(homebrew.materials, field));
  const fields = withOwn(specFields(form, built));
  const [main, rare] = [fields.filter((field) => !field.rare), fields.filter((field) => field.rare)];
  const flags = rare.filter((field) => field.kind === "flag");
  const lists = rare.filter((field) => ["choices", "types", "amounts"].includes(field.kind));
  const others = rare.filter((field) => !flags.includes(field) && !lists.includes(field));
  const segments =
    built.kind === "structure" ? built.segments.map((_, index) => withOwn(segmentFields(form, index, built))) : [];
  const figures = html`<div class="fields rare">${fieldsView(state, [...others, ...lists])}</div>
    <div class="flags">${fieldsView(state, flags)}</div>`;
  const each = segments.map(
    (row, index) =>
      html`<div class="fields segment-row" role="group" aria-label=${w.segment(index + 1)}>${fieldsView(state, row)}</div>`,
  );
  return html`<section class="card builder">
    <h2 class="unseen">${w.chooseTarget}</h2>
    <div class="fields picker">${fieldView(state, RULES)} ${presetView(store, homebrew.presets)} ${fieldsView(state, main)}</div>
    ${strayMessage(state, [...fields, ...segments.flat()])}
    <div class="folds">
      ${fold(w.figures, state, rare, figures)} ${fold(w.eachSegment, state, segments.flat(), each)}
      ${pasteView(store)} ${homebrewView(store, homebrew)}
    </div>
  </section>`;
}
