// "What should we do?", in a sentence.
import { html, nothing } from "lit";
import type { Advice, MemberAdvice, Target } from "sunderkit";
import { Problem, same } from "../../forms/fields.js";
import { kindOf, type Member, memberName, type Party, preferring, takenBack } from "../../forms/party.js";
import { hasOdds, type SoloOdds } from "../../odds/forecast.js";
import type { Store } from "../../state/store.js";
import { capital, percent, type Words } from "../../words/index.js";
import { focusNext, message } from "../controls.js";

interface Advised extends MemberAdvice {
  member: Member;
  alone: SoloOdds;
  place: number;
  target: Target;
}

function actionText(w: Words, { member, alone }: Advised, action = 0): string {
  const row = member.rows[alone.actions[action]?.[0] ?? 0] ?? {};
  return kindOf(row) === "force" ? w.forceAction : w.useAction(row.name?.trim() || row.damage || w.attack(action + 1));
}

/** Nothing after an action that is always ready is worth saying. */
function planText(w: Words, advised: Advised): string {
  const { order } = advised.best;
  const { actions = [] } = advised.alone.planned;
  const last = order.findIndex((at) => actions[at]?.uses === undefined && (actions[at]?.every ?? 1) === 1);
  const steps = order.slice(0, last < 0 ? undefined : last + 1).map((at) => actionText(w, advised, at));
  return w.should(memberName(w, advised.target, advised.member, advised.place), steps);
}

function answerView(store: Store, { members, odds, warnings }: Advice) {
  const { words: w, party } = store;
  if (odds.ever === 0) return html`<p>${w.never(null)}</p>`;
  const slots = (store.calculations.odds.answer?.members ?? []).flatMap((alone, place) => {
    const member = party[place];
    return hasOdds(alone) && member ? [{ alone, member, place, target: store.scene.target }] : [];
  });
  const choosers = slots.flatMap((slot, index): Advised[] => {
    const advice = members[index];
    return advice?.nextBest ? [{ ...advice, ...slot }] : [];
  });
  if (choosers.length === 0) return html`<p>${w.noChoices}</p>`;

  const result = odds.mean === null ? w.getsThrough(percent(odds.ever)) : w.takes(w.lasting(odds.mean));
  const costs = choosers.flatMap((one) => {
    const { cost, order = [] } = one.nextBest ?? {};
    return cost
      ? [w.nextBest(memberName(w, one.target, one.member, one.place), actionText(w, one, order[0]), w.lasting(cost))]
      : [];
  });
  const advised = party.map((member, place) => {
    const one = choosers.find((one) => one.place === place);
    return one
      ? preferring(
          member,
          one.best.order.flatMap((action) => one.alone.actions[action] ?? []),
        )
      : member;
  });
  const use = (event: Event) => {
    focusNext(event, ".party .ask");
    const back = (now: Party) => now.map((one, place) => takenBack(party[place] ?? one, advised[place] ?? one, one));
    store.stepParty(advised, back, (w) => w.reordered);
  };
  const notes = [...costs, ...w.explain({ warnings })].join(" ");
  return html`<p><b>${capital(choosers.map((one) => planText(w, one)).join("; "))}: ${result}.</b></p>
    ${notes ? html`<p class="hint">${notes}</p>` : nothing}
    ${same(advised, party) ? nothing : html`<div class="buttons small"><button class="once" @click=${use}>${w.useOrder}</button></div>`}`;
}

export function adviceView(store: Store) {
  const { answer, state, busy } = store.calculations.advice;
  const { words: w } = store;
  const shown = answer instanceof Problem ? message(w, answer) : answer && answerView(store, answer);
  return html`<div class="counsel" role="status" aria-busy=${busy}>${state === "slow" ? html`<p>${w.working}</p>` : (shown ?? nothing)}</div>`;
}
