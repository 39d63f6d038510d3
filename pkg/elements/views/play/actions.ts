// Doing things to the target, and the working of what was done.
import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { panelsFor } from "../../actions/index.js";
import { type Move, type Panel, passRounds } from "../../actions/moves.js";
import type { LogEntry } from "../../state/scene.js";
import type { Store } from "../../state/store.js";
import type { Words } from "../../words/index.js";
import { type FormState, fieldsView, idOf, namingFold, onEnter, strayMessage, switchView } from "../controls.js";
import { entryView } from "./parts.js";

function panelView(store: Store, { name, hint, fields, moves, values: held }: Panel) {
  const { words: w } = store;
  const { typed, error } = store.screen;
  const values = { ...held, ...typed[name] };
  const state: FormState = {
    id: name,
    words: w,
    values,
    problem: error,
    set: (field, value) => store.type(name, field, value),
  };
  const ready = moves.filter((move) => !move.idle);
  const enter = (control: HTMLInputElement) => {
    const move = ready.find((move) => move.fields.some((field) => control.id === idOf(state, field)));
    if (!move) return;
    store.play(move, values);
    // Enter again repeats it, and typing replaces it.
    if (!store.screen.error) control.select();
  };
  const button = (move: Move) =>
    html`<button class=${classMap({ primary: move === ready[0], once: !!move.once })} aria-disabled=${move.idle ?? nothing}
      @click=${() => move.idle || store.play(move, values)}>${move.label(w)}</button>`;
  const [main, rare] = [fields.filter((field) => !field.rare), fields.filter((field) => field.rare)];
  return html`<div class="panel" data-name=${name} @keydown=${onEnter(enter)}>
    <p class="hint">${hint(w)}</p>
    <div class="fields">${fieldsView(state, main)}</div>
    <div class="buttons">${moves.map(button)}</div>
    ${strayMessage(state, fields)}
    ${namingFold(w.options, state, rare, html`<div class="fields rare">${fieldsView(state, rare)}</div>`)}
  </div>`;
}

function logView(w: Words, [latest, ...earlier]: readonly LogEntry[]) {
  if (!latest) return html`<p class="empty">${w.emptyLog}</p>`;
  return html`<div class="latest">${entryView(latest)}</div>
    ${earlier.length > 0 ? html`<details><summary>${w.earlier} <span class="count">${earlier.length}</span></summary>${earlier.map(entryView)}</details>` : nothing}`;
}

export function actionsView(store: Store) {
  const { scene, words: w } = store;
  const panels = panelsFor(scene, store.report, store.screen.typed.hit ?? {});
  const shown = panels.find((panel) => panel.name === store.screen.panel) ?? panels[0];
  const tabs = panels.map(({ name }) => [name, w[name]] as const);
  const endRound = passRounds(scene, (w) => w.endRound);
  // No button is ever `disabled`, which would throw a keyboard user's focus back to the top of the page.
  return html`<section class="card actions">
    <h2 class="unseen">${w.act}</h2>
    ${switchView(w.action, tabs, shown?.name ?? "", (panel) => store.show({ panel: panel as Panel["name"], error: null }))}
    ${shown ? panelView(store, shown) : nothing}
    <div class="log">
      <div class="heading">
        <h3>${w.round} ${scene.round}</h3>
        <div class="buttons small">
          <button @click=${() => store.play(endRound)}>${w.endRound}</button>
          <button class="undo" aria-disabled=${!store.canUndo} @click=${() => store.undo()}>${w.undo}</button>
          <button @click=${() => store.reset()}>${w.reset}</button>
        </div>
      </div>
      ${logView(w, scene.log)}
    </div>
  </section>`;
}
