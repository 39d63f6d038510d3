// The paste box: what was read and what was left out, before any of it is used.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Alternative, Reading } from "sunderkit";
import { type Field, omit, Problem, stated, type Values } from "../../forms/fields.js";
import { actionsOf, type Member, MOST_MEMBERS, MOST_ROWS, memberName, rowFields } from "../../forms/party.js";
import {
  inWords,
  memberOf,
  objectForm,
  type ReadAttacker,
  type ReadObject,
  readPasted,
  structureForm,
} from "../../forms/paste.js";
import { RULES, specFields } from "../../forms/spec-fields.js";
import type { Store } from "../../state/store.js";
import { capital, type Words } from "../../words/index.js";
import { controlOf, type FormState, fieldView, message, switchView } from "../controls.js";

/** The name leads, so that the eye can run down a list of them. */
function statsView(w: Words, fields: readonly Field[], values: Values) {
  const ordered = fields.toSorted((a, b) => Number(b.name === "name") - Number(a.name === "name"));
  return html`<dl>${stated(w, ordered, values).map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;
}

function leftOutView(w: Words, { warnings }: Reading, lost: readonly string[]) {
  const lines = [...w.explain({ warnings }), ...lost];
  if (lines.length === 0) return nothing;
  return html`<h3>${w.wasLeftOut}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

/** Each alternative is a whole blow, so only one can be ticked. */
function alternativesView(store: Store, alternatives: readonly Alternative[]) {
  const { words: w } = store;
  const { pasted } = store.screen;
  const state: FormState = {
    id: "paste",
    words: w,
    values: { [String(pasted.choice)]: "true" },
    problem: null,
    set: (name, ticked) => store.show({ pasted: { ...pasted, choice: ticked === "true" ? Number(name) : null } }),
  };
  return alternatives.map(({ when, damage }, index) =>
    fieldView(state, { name: String(index), label: () => `${capital(when)}: ${inWords(w, damage)}`, kind: "flag" }),
  );
}

function addToParty(store: Store, member: Member): void {
  const { party, scene } = store;
  if (party.length >= MOST_MEMBERS) store.show({ news: { say: (w) => w.mistake.fullParty, undoable: false } });
  else {
    const say = (w: Words) => w.added(memberName(w, scene.target, member, party.length));
    store.stepParty([...party, member], (now) => now.toSpliced(party.length, 1), say);
  }
}

function useForHit(store: Store, { roll: _, ...blow }: Values, fields: readonly Field[]): void {
  store.show({
    panel: "hit",
    typed: { ...store.screen.typed, hit: blow },
    brought: fields.filter(({ name, rare }) => rare && name in blow).map(({ name }) => name),
    error: null,
    news: { say: (w) => w.readyToHit, undoable: false },
  });
}

function attackerView(store: Store, reading: ReadAttacker) {
  const { words: w, screen, scene, report } = store;
  const { member, unused } = memberOf(w, reading, screen.pasted.choice);
  const fieldsOf = (index: number) => rowFields(member, index, scene.target, { ...report, actions: ["attack"] });
  const actions = actionsOf(member).map(
    (rows) => html`<div>${rows.map((index) => statsView(w, fieldsOf(index), member.rows[index] ?? {}))}</div>`,
  );
  const { save, alternatives = [] } = reading.kind === "attack" ? reading : {};
  const lost = unused.map(({ name, damage }) => w.noRoom(name ?? damage ?? "", MOST_ROWS));
  const strike = () => useForHit(store, member.rows[0] ?? {}, fieldsOf(0));
  return html`${member.about.member ? html`<h4>${member.about.member}</h4>` : nothing}
    <div class="entries">${actions}</div>
    ${save ? html`<p class="hint">${w.saveRead(capital(w.word(save.ability)), save.dc)}</p>` : nothing}
    ${alternativesView(store, alternatives)} ${leftOutView(w, reading, lost)}
    ${
      report.actions.includes("attack")
        ? html`<div class="buttons">
          <button class="primary once" @click=${() => addToParty(store, member)}>${w.addToParty}</button>
          ${reading.kind === "attack" ? html`<button @click=${strike}>${w.useForHit}</button>` : nothing}
        </div>`
        : html`<p class="hint">${w.messages["step.demolition-only"]}</p>`
    }`;
}

function objectView(store: Store, reading: ReadObject) {
  const { words: w } = store;
  const { spec, structure } = reading;
  const whole = objectForm(w, structure ? { ruleset: spec.ruleset, name: spec.name } : spec);
  const segments = Array.isArray(structure?.segments) ? structure.segments : [];
  const forms = [
    whole.form,
    ...segments.map((part) => omit(objectForm(w, { ...whole.form, ...part }).form, ["ruleset"])),
  ];
  const fields = [RULES, ...specFields(whole.form)];
  const lost = whole.unused.map(([name, value]) => `${w.label({ name })}: ${value}`);
  const make = () => store.start(structure ? structureForm(w, structure) : whole.form);
  return html`<div class="entries">${forms.map((form) => statsView(w, fields, form))}</div>
    ${leftOutView(w, reading, lost)}
    <div class="buttons"><button class="primary once" @click=${make}>${w.makeTarget}</button></div>`;
}

function readingView(store: Store) {
  const { words: w } = store;
  const { pasted } = store.screen;
  if (pasted.text.trim() === "") return nothing;
  const readings = readPasted(pasted.text, store.form);
  if (readings instanceof Problem) return message(w, readings, "paste-problem");
  const reading = readings.find(({ kind }) => kind === pasted.kind) ?? readings[0];
  if (!reading) return nothing;
  const kinds = readings.map(({ kind }) => [kind, kind === "object" ? w.asTarget : w.asAttacker] as const);
  const choose = (kind: string) => store.show({ pasted: { ...pasted, kind } });
  return html`<div class="reading stack">
    <h3>${w.wasRead}</h3>
    ${kinds.length > 1 ? switchView(w.readAs, kinds, reading.kind, choose) : nothing}
    ${reading.kind === "object" ? objectView(store, reading) : attackerView(store, reading)}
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
