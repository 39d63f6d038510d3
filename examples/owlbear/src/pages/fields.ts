// Forms and their fields.
import type { Item } from "@owlbear-rodeo/sdk";
import { html, noChange } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type InputField, parseField, readForm } from "sunderkit/ui";
import type { Action } from "../requests.js";
import { words } from "../text.js";
import type { Page } from "./page.js";

export type Values = ReturnType<typeof valuesOf>;

/** A form's values by name. A blank field is undefined, which Sunderkit reads as "not given". */
export function valuesOf(form: HTMLFormElement) {
  const data = new FormData(form);
  const all = (name: string) => data.getAll(name).map(String);
  // The boxes that are ticked under one name are a list.
  const typed = (name: string) => all(name).join(", ");
  return {
    all,
    typed,
    text: (name: string) => typed(name).trim() || undefined,
    parse: <Kind extends InputField["kind"]>(field: InputField & { kind: Kind }) =>
      parseField(field, typed(field.name)),
    /** Those that are filled in. The engine is the judge of them. */
    read: (fields: readonly InputField[]) =>
      readForm(fields, Object.fromEntries(fields.map(({ name }) => [name, typed(name)]))),
  };
}

/** Gives the function that fills it again, unless something new has been put there. */
function empty(field: HTMLInputElement): () => void {
  const key = field.type === "checkbox" ? "checked" : "value";
  const was = field[key];
  Object.assign(field, { [key]: "" });
  return () => Object.assign(field, { [key]: field[key] || was });
}

/**
 * Handles a form's submission. Its first field empties at once, and so does each that can be folded out of sight.
 * They fill again if it is refused.
 */
export function sending({ ask }: Page, props: Item[], read: (values: Values) => Action) {
  return async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const values = valuesOf(form);
    const folded = form.querySelectorAll<HTMLInputElement>("details :is(input, select)");
    const refills = [...new Set([form.querySelector("input") ?? [], ...folded].flat())].map(empty);
    if (!(await ask(props, () => read(values)))) for (const refill of refills) refill();
  };
}

export function input(label: string, name: string, { hint = "", wide = false, required = false } = {}) {
  return html`<label class=${wide ? "wide" : ""}>
    ${label}
    <input name=${name} aria-label=${label} placeholder=${hint} ?required=${required} autocomplete="off">
  </label>`;
}

/** `none` is the text of a first choice that leaves the field blank. */
export function menu<T extends string>(
  label: string,
  name: string,
  choices: readonly T[],
  { none = "", chosen = "", wide = false, title = words.word as (choice: T) => string } = {},
) {
  return html`<label class=${wide ? "wide" : ""}>
    ${label}
    <select name=${name} aria-label=${label}>
      ${none ? html`<option value="">${none}</option>` : null}
      ${choices.map((choice) => html`<option value=${choice} ?selected=${choice === chosen}>${title(choice)}</option>`)}
    </select>
  </label>`;
}

export function checkbox(label: string, name: string, value = "on") {
  return html`<label class="flag"><input type="checkbox" name=${name} value=${value}> ${label}</label>`;
}

export function checkboxes(label: string, name: string, choices: readonly string[]) {
  const box = (choice: string) => checkbox(words.word(choice), name, choice);
  return choices.length > 0 ? html`<fieldset><legend>${label}</legend>${choices.map(box)}</fieldset>` : null;
}

/** A checkbox that acts at once. While its change is on the way, it keeps what was clicked. */
export function toggle({ waiting }: Page, label: string, on: boolean, change: (on: boolean) => unknown) {
  const changed = ({ target }: Event) => change((target as HTMLInputElement).checked);
  return html`<label class="flag"><input type="checkbox" ?checked=${on} .checked=${waiting ? noChange : live(on)} @change=${changed}> ${label}</label>`;
}
