// Fields as labelled controls, each with its message beside it.
import { html, type LitElement, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type Choice, type Field, type Problem, stated, type Values } from "../forms/fields.js";
import { capital, type Words } from "../words/index.js";

/** Some values being edited. */
export interface FormState {
  /** Makes its controls' ids unique. */
  id: string;
  words: Words;
  values: Values;
  problem: Problem | null | undefined;
  set(name: string, value: string, typing: boolean): void;
}

export const idOf = (state: FormState, field: Field) => `${state.id}-${field.name}`;

export const controlOf = (event: Event) => event.target as HTMLInputElement;

export function options(w: Words, choices: readonly Choice[], chosen: string) {
  return choices.map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label(w)}</option>`,
  );
}

export function message(w: Words, problem: Problem | null | undefined, id: string | typeof nothing = nothing) {
  return problem ? html`<p class="problem" id=${id} role="alert">${problem.say(w)}</p>` : nothing;
}

function control(state: FormState, field: Field, id: string, wrong: boolean): TemplateResult {
  const typed = state.values[field.name] ?? "";
  const value = typed || String(field.usual ?? "");
  const [invalid, described] = wrong ? ["true", `${id}-problem`] : [nothing, nothing];
  if (field.kind === "flag") {
    const tick = (event: Event) => state.set(field.name, String(controlOf(event).checked), false);
    return html`<input id=${id} type="checkbox" .checked=${live(value === "true")} @change=${tick}
      aria-invalid=${invalid} aria-describedby=${described} />`;
  }
  const set = (event: Event) => state.set(field.name, controlOf(event).value, field.kind !== "choice");
  if (field.kind === "choice") {
    const { options: choices = [] } = field;
    // A link may hold a choice that the tables no longer have.
    const [chosen] = choices.find(([choice]) => choice.toLowerCase() === value.toLowerCase()) ?? [];
    const extra: Choice[] = chosen === undefined ? [[value, (w) => capital(w.word(value)) || w.usual]] : [];
    return html`<select id=${id} @change=${set} aria-invalid=${invalid} aria-describedby=${described}>
      ${options(state.words, [...extra, ...choices], chosen ?? value)}
    </select>`;
  }
  const usual = typeof field.usual === "string" ? state.words.word(field.usual) : field.usual;
  // A phone's number pad has no minus sign, so signed numbers keep the whole keyboard.
  const keyboard = field.kind === "whole" ? "numeric" : field.kind === "number" ? "decimal" : nothing;
  return html`<input id=${id} type="text" .value=${live(typed)} @input=${set} placeholder=${wrong ? nothing : (usual ?? field.example?.(state.words) ?? nothing)}
    list=${field.list ?? nothing} inputmode=${keyboard} autocomplete="off" autocapitalize=${field.kind === "text" ? nothing : "off"} spellcheck="false"
    aria-invalid=${invalid} aria-describedby=${described} />`;
}

/** The message is the field's sibling, so that it can take a whole line under a narrow field. */
export function fieldView(state: FormState, field: Field) {
  const id = idOf(state, field);
  const problem = state.problem?.field === field.name ? state.problem : null;
  const dice = field.kind === "bonus" && /[d/]/i.test(state.values[field.name] ?? "") ? "dice" : "";
  return html`<div class="field ${field.kind} ${dice}" data-name=${field.name}>
      <label for=${id}>${field.label(state.words)}</label>${control(state, field, id, problem !== null)}
    </div>
    ${message(state.words, problem, `${id}-problem`)}`;
}

export function fieldsView(state: FormState, fields: readonly Field[]) {
  return repeat(
    fields,
    (field) => field.name,
    (field) => fieldView(state, field),
  );
}

/** A problem that belongs to none of the fields on show. */
export function strayMessage({ words, problem }: FormState, fields: readonly Pick<Field, "name">[]) {
  return fields.some((field) => field.name === problem?.field) ? nothing : message(words, problem);
}

function folded(
  summary: string,
  notes: readonly string[],
  state: FormState,
  fields: readonly Field[],
  content: unknown,
) {
  if (fields.length === 0) return nothing;
  const wrong = fields.some((field) => field.name === state.problem?.field);
  return html`<details .open=${wrong ? live(true) : noChange}>
    <summary>${summary}${notes.map((note) => html` <span class="count">${note}</span>`)}</summary>
    ${content}
  </details>`;
}

/** Folds fields away. It opens by itself to show a message, and then stays as the GM leaves it. */
export function fold(summary: string, state: FormState, fields: readonly Field[], content: unknown) {
  const filled = fields.filter((field) => state.values[field.name]).length;
  return folded(summary, filled > 0 ? [state.words.filled(filled)] : [], state, fields, content);
}

/** The same for an attack's options, which change its numbers. Its summary says what is set. */
export function namingFold(summary: string, state: FormState, fields: readonly Field[], content: unknown) {
  const notes = stated(state.words, fields, state.values).map((note) => note.filter(Boolean).join(": "));
  return folded(summary, notes, state, fields, content);
}

/** One of a few choices, all on show. */
export function switchView(
  label: string,
  choices: readonly (readonly [value: string, text: string])[],
  chosen: string,
  choose: (value: string) => void,
) {
  const tabs = choices.map(
    ([value, text]) => html`<label>
      <input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => choose(value)} /><span>${text}</span>
    </label>`,
  );
  return html`<div class="tabs" role="radiogroup" aria-label=${label}>${tabs}</div>`;
}

/** For Enter in a text field. There are no forms, since a sandboxed frame may not submit one. */
export function onEnter(act: (field: HTMLInputElement) => void) {
  return (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.isComposing && controlOf(event).type === "text") act(controlOf(event));
  };
}

/** Moves the focus within the calculator, once it has been redrawn. */
export function focusNext(event: Event, selector: string): void {
  const root = (event.target as Element).getRootNode() as ShadowRoot;
  // The change that calls for the redraw may be yet to come.
  queueMicrotask(async () => {
    await (root.host as LitElement).updateComplete;
    root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: (event as MouseEvent).detail > 0 });
  });
}
