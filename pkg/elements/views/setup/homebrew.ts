// Saving, removing, exporting and importing a GM's own materials and presets.
import { html, nothing } from "lit";
import { attempt, type Field, Problem, type Values } from "../../forms/fields.js";
import {
  fromFile,
  joined,
  materialFields,
  newMaterial,
  newPreset,
  PRESET_NAME,
  removing,
} from "../../homebrew/editing.js";
import type { Homebrew, HomebrewEntry } from "../../homebrew/entries.js";
import type { Store } from "../../state/store.js";
import type { Phrase } from "../../words/index.js";
import { controlOf, type FormState, fieldsView, message, onEnter, strayMessage } from "../controls.js";

/** Far more than the package's limits allow for, so that a wrong file is refused unread. */
const MOST_BYTES = 5_000_000;

/** `from` is the form that an error is shown beside. */
function add(store: Store, from: string, make: () => Homebrew, say: (made: Homebrew) => Phrase): void {
  const { form, saved } = store;
  const problem = attempt(() => {
    const made = make();
    store.saveHomebrew(joined(form, saved.homebrew(form), made), say(made), made);
  });
  if (problem instanceof Problem) store.show({ homebrewError: { from, problem } });
}

function formView(store: Store, id: string, fields: Field[], button: string, make: typeof newMaterial) {
  const { typed, homebrewError } = store.screen;
  const values: Values = typed[id] ?? {};
  const state: FormState = {
    id,
    words: store.words,
    values,
    problem: homebrewError?.from === id ? homebrewError.problem : null,
    set: (field, value) =>
      store.show({ homebrewError: null, typed: { ...typed, [id]: { ...values, [field]: value } } }),
  };
  const save = () =>
    add(
      store,
      id,
      () => make(store.form, values),
      () => (w) => w.saved(values.name?.trim() ?? ""),
    );
  return html`<div class="fields" role="group" aria-label=${button} @keydown=${onEnter(save)}>
      ${fieldsView(state, fields)} <button @click=${save}>${button}</button>
    </div>
    ${strayMessage(state, fields)}`;
}

function listView(store: Store, homebrew: Homebrew) {
  const item = (entry: HomebrewEntry) => {
    const remove = () => {
      const rest = removing(store.form, homebrew, entry);
      if (rest instanceof Problem) store.show({ homebrewError: { from: "list", problem: rest } });
      else store.saveHomebrew(rest, (w) => w.removed(entry.name));
    };
    return html`<li>${entry.name}
      <button class="remove once" aria-label=${store.words.remove(entry.name)} @click=${remove}>&times;</button>
    </li>`;
  };
  const entries = [...homebrew.materials, ...homebrew.presets];
  return entries.length > 0 ? html`<ul class="brews">${entries.map(item)}</ul>` : nothing;
}

function download({ ruleset }: Values, homebrew: Homebrew): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(homebrew, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `homebrew-${ruleset}.json` }).click();
}

async function upload(store: Store, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  const text = file.size > MOST_BYTES ? null : await file.text().catch(() => null);
  input.value = "";
  add(
    store,
    "file",
    () => fromFile(text),
    (made) => (w) => w.imported(made.materials.length + made.presets.length),
  );
}

/** A file has no field to show a problem beside, so it names one. */
const inFile = (problem: Problem) =>
  problem.field ? new Problem("", (w) => w.mistake.inFile(problem.say(w), problem.field)) : problem;

export function homebrewView(store: Store, homebrew: Homebrew) {
  const { words: w, form } = store;
  const { homebrewError } = store.screen;
  const browse = (event: Event) => (controlOf(event).nextElementSibling as HTMLElement).click();
  return html`<details class="homebrew">
    <summary>${w.homebrew}</summary>
    <div class="stack">
      <p class="hint">${w.homebrewHint} ${store.saved.lasts ? nothing : w.notKept}</p>
      ${listView(store, homebrew)} ${homebrewError?.from === "list" ? message(w, homebrewError.problem) : nothing}
      ${formView(store, "material", materialFields(form), w.saveMaterial, newMaterial)}
      ${form.kind === "object" ? formView(store, "own-preset", [PRESET_NAME], w.savePreset, newPreset) : nothing}
      <div class="buttons">
        <button @click=${() => download(form, homebrew)}>${w.exportHomebrew}</button>
        <button @click=${browse}>${w.importHomebrew}</button>
        <input type="file" accept=".json,application/json" hidden @change=${(event: Event) => upload(store, controlOf(event))} />
      </div>
      ${homebrewError?.from === "file" ? message(w, inFile(homebrewError.problem)) : nothing}
    </div>
  </details>`;
}
