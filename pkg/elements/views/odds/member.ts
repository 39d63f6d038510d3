// One member of the party: a row for each thing that it can do.
import { html, nothing } from "lit";
import { retyped } from "../../forms/arms.js";
import {
  actionsOf,
  kindOf,
  MEMBER_FIELDS,
  type Member,
  MOST_ROWS,
  memberName,
  type Party,
  preferring,
  type RowKind,
  rowFields,
  rowName,
  takenBack,
  withoutRow,
  withRow,
} from "../../forms/party.js";
import { hasOdds } from "../../odds/forecast.js";
import { RowProblem } from "../../odds/plan.js";
import type { Store } from "../../state/store.js";
import { type FormState, fieldsView, focusNext, namingFold, strayMessage } from "../controls.js";
import { soloView } from "./solo.js";

interface MemberSlot {
  store: Store;
  member: Member;
  /** Its place in the party. */
  place: number;
}

const rowId = (place: number, row: number) => (row === 0 ? `attack-${place}` : `attack-${place}-${row}`);

export const firstField = (place: number, row: number) => `#${rowId(place, row)} .field > :last-child`;

const revise = ({ store, place }: MemberSlot, member: Member) => store.setParty(store.party.with(place, member));

function remove({ store, member, place }: MemberSlot, index: number, name: string): void {
  const rest = withoutRow(member, index);
  const back = (party: Party) =>
    rest ? party.with(place, takenBack(member, rest, party[place] ?? rest)) : party.toSpliced(place, 0, member);
  store.stepParty(store.party.toSpliced(place, 1, ...(rest ? [rest] : [])), back, (w) => w.removed(name));
}

/** The first row has the buttons that concern the whole member. */
function buttonsView(slot: MemberSlot, index: number, kind: RowKind) {
  const { store, member, place } = slot;
  const { words: w, report } = store;
  const offers: Record<RowKind, boolean> = {
    action: index === 0,
    also: kind === "action",
    force: index === 0 && report.actions.includes("force"),
    rider: index === 0 && report.actions.includes("attack"),
  };
  const kinds = (Object.keys(offers) as RowKind[]).filter((kind) => offers[kind] && member.rows.length < MOST_ROWS);
  const add = (kind: RowKind) => (event: Event) => {
    const added = withRow(member, kind, index);
    focusNext(event, firstField(place, added.at));
    revise(slot, added.member);
  };
  const later = actionsOf(member).find((rows, at) => at > 0 && rows[0] === index);
  return html`<div class="buttons small">
    ${kinds.map((kind) => html`<button class="once" @click=${add(kind)}>${w.add[kind]}</button>`)}
    ${later ? html`<button class="once" @click=${() => revise(slot, preferring(member, later))}>${w.takeFirst}</button>` : nothing}
  </div>`;
}

function rowView(slot: MemberSlot, index: number, best: number) {
  const { store, member, place } = slot;
  const { words: w } = store;
  const { target } = store.scene;
  const row = member.rows[index] ?? {};
  const kind = kindOf(row);
  const result = store.calculations.odds.answer?.members[place];
  const about = index === 0 ? MEMBER_FIELDS : [];
  const fields = rowFields(row, target, store.report);
  const [main, rare] = [fields.filter((field) => !field.rare), [...about, ...fields.filter((field) => field.rare)]];
  const state: FormState = {
    id: rowId(place, index),
    words: w,
    values: { ...row, ...member.about },
    problem: result instanceof RowProblem && result.row === index ? result.problem : null,
    set(name, value) {
      if (about.some((field) => field.name === name))
        revise(slot, { ...member, about: { ...member.about, [name]: value } });
      else revise(slot, { ...member, rows: member.rows.with(index, retyped(target, row, name, value)) });
    },
  };
  const name = rowName(w, target, row, place);
  const drop = (event: Event) => {
    focusNext(event, ".party .add");
    remove(slot, index, name);
  };
  const more = html`<div class="fields rare">${fieldsView(state, rare)}</div> ${buttonsView(slot, index, kind)}`;
  return html`<div class="row" id=${state.id} data-kind=${kind}>
    ${index > 0 || kind !== "action" ? html`<p class="kind">${w.rows[kind]}</p>` : nothing}
    <div class="fields">${fieldsView(state, main)}</div>
    <button class="remove once" aria-label=${w.remove(name)} @click=${drop}>&times;</button>
    ${strayMessage(state, [...main, ...rare])} ${hasOdds(result) ? soloView(store, result, index, best) : nothing}
    ${namingFold(
      index === 0 ? w.aboutMember : w.options,
      state,
      rare.filter((field) => field.name !== "member"),
      more,
    )}
  </div>`;
}

export function memberView(store: Store, member: Member, place: number, best: number) {
  const { words: w } = store;
  const count = Number(member.about.count) > 1 ? ` ×${Number(member.about.count)}` : "";
  return html`<div class="attack colour-${place}" role="group" aria-label=${w.attack(place + 1)}>
    ${member.about.member?.trim() || count ? html`<h4>${memberName(w, store.scene.target, member, place)}${count}</h4>` : nothing}
    ${member.rows.map((_, index) => rowView({ store, member, place }, index, best))}
    ${actionsOf(member).length > 1 ? html`<p class="hint">${w.firstReady}</p>` : nothing}
  </div>`;
}
