// The paste box: what was read and what was left out, before any of it is used.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Stat } from "sunderkit/ui";
import { Problem, stated } from "../../forms/fields.js";
import { MOST_MEMBERS, memberName, rowFields } from "../../forms/party.js";
import { formOf, inWords, memberOf, type ReadAction, type ReadObject, readPasted } from "../../forms/paste.js";
import { RULES, specFields } from "../../forms/spec-fields.js";
import type { Store } from "../../state/store.js";
import { capital, type Words } from "../../words/index.js";
import { controlOf, fieldView, message } from "../controls.js";

const statsView = (rows: readonly Stat[]) =>
  html`<dl>${rows.map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;

function leftOutView(w: Words, lines: readonly string[]) {
  if (lines.length === 0) return nothing;
  return html`<h3>${w.wasLeftOut}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

function actionView(store: Store, reading: ReadAction) {
  const { words: w, party, screen, scene, report } = store;
  const { pasted, typed } = screen;
  const member = memberOf(w, reading, pasted.choice);
  const fields = rowFields({ does: "also" }, scene.target, { ...report, actions: ["attack"] });
  // Each alternative is a whole blow, so only one can be ticked.
  const alternatives = reading.alternatives.map(({ when, damage }, index) =>
    fieldView(
      {
        id: "paste",
        words: w,
        values: { [index]: String(pasted.choice === index) },
        problem: null,
        set: (_, ticked) => store.show({ pasted: { ...pasted, choice: ticked === "true" ? index : null } }),
      },
      { name: String(index), label: () => `${capital(when)}: ${inWords(w, damage)}`, kind: "flag" },
    ),
  );
  const add = () => {
    if (party.length >= MOST_MEMBERS) return store.show({ news: { say: (w) => w.mistake.fullParty, undoable: false } });
    const say = (w: Words) => w.added(memberName(w, scene.target, member, party.length));
    store.stepParty([...party, member], (now) => now.toSpliced(party.length, 1), say);
  };
  const { roll: _, ...blow } = member.rows[0] ?? {};
  const strike = () =>
    store.show({
      panel: "hit",
      typed: { ...typed, hit: blow },
      brought: fields.filter(({ name, rare }) => rare && name in blow).map(({ name }) => name),
      error: null,
      news: { say: (w) => w.readyToHit, undoable: false },
    });
  const { save } = reading;
  return html`${member.rows.map((row) => statsView(stated(w, fields, row)))}
    ${save ? html`<p class="hint">${w.saveRead(capital(w.word(save.ability)), save.dc)}</p>` : nothing}
    ${alternatives} ${leftOutView(w, w.explain({ warnings: reading.warnings }))}
    ${
      report.actions.includes("attack")
        ? html`<div class="buttons">
          <button class="primary once" @click=${add}>${w.addToParty}</button>
          <button @click=${strike}>${w.useForHit}</button>
        </div>`
        : html`<p class="hint">${w.messages["step.demolition-only"]}</p>`
    }`;
}

function objectView(store: Store, reading: ReadObject) {
  const { words: w } = store;
  const { form, unused } = formOf(w, reading);
  const lost = unused.map(([name, value]) => `${w.label({ name })}: ${value}`);
  return html`${statsView(stated(w, [RULES, ...specFields(form)], form))}
    ${leftOutView(w, [...w.explain({ warnings: reading.warnings }), ...lost])}
    <div class="buttons"><button class="primary once" @click=${() => store.start(form)}>${w.makeTarget}</button></div>`;
}

function readingView(store: Store) {
  const { words: w, screen } = store;
  if (screen.pasted.text.trim() === "") return nothing;
  const reading = readPasted(screen.pasted.text, store.form);
  if (reading instanceof Problem) return message(w, reading, "paste-problem");
  return html`<div class="reading stack">
    <h3>${w.wasRead}</h3>
    ${reading.kind === "attack" ? actionView(store, reading) : objectView(store, reading)}
  </div>`;
}

export function pasteView(store: Store) {
  const { words: w } = store;
  const type = (event: Event) => store.show({ pasted: { text: controlOf(event).value, choice: null } });
  return html`<details class="paste">
    <summary>${w.paste}</summary>
    <div class="stack">
      <div class="field">
        <label for="paste">${w.pasteLabel}</label>
        <textarea id="paste" rows="3" spellcheck="false" placeholder=${w.pasteExample}
          .value=${live(store.screen.pasted.text)} @input=${type}></textarea>
      </div>
      ${readingView(store)}
    </div>
  </details>`;
}
