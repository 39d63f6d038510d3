// "What should we do?", in a sentence for each member who has a choice.
import { html, nothing } from "lit";
import type { Advice, Choice, MemberAdvice } from "sunderkit";
import { Problem, same, type Values } from "../../forms/fields.js";
import { actionName, kindOf, type Member, memberName } from "../../forms/party.js";
import { adopt } from "../../odds/advised.js";
import { hasOdds } from "../../odds/forecast.js";
import type { PlannedMember } from "../../odds/plan.js";
import type { Store } from "../../state/store.js";
import { percent } from "../../words/index.js";
import { focusNext, message } from "../controls.js";

interface Advised extends MemberAdvice {
  member: Member;
  alone: PlannedMember;
  /** Its place in the party. */
  place: number;
}

const hasChoice = ({ nextBest, best }: Advised) =>
  nextBest !== null || best.firstHit.some(({ when, criticalOnly, actions }) => when || criticalOnly || actions);

/** The package's sentences for one member's plan and its next best, with the page's names in them. */
function linesOf(
  { words: w, scene: { target } }: Store,
  advice: Advice,
  { member, alone, place, best, nextBest }: Advised,
) {
  const rowAt = (index = 0) => member.rows[index] ?? {};
  const nameOf = (action = 0) => {
    const rows = alone.actions[action] ?? [];
    const row = rowAt(rows[0]);
    return kindOf(row) === "force" ? row.name?.trim() || null : actionName(w, target, member, rows);
  };
  const riderName = ({ name, damage }: Values) => name?.trim() || (alone.riders.length > 1 && damage?.trim()) || null;
  const named = (choice: Choice): Choice => ({
    ...choice,
    name: nameOf(choice.order[0]),
    actions: choice.actions.map((action) => ({ ...action, name: nameOf(action.index) })),
    firstHit: choice.firstHit.map((rider, at) => ({ ...rider, name: riderName(rowAt(alone.riders[at])) })),
  });
  const one = { name: memberName(w, target, member, place), best: named(best), nextBest: nextBest && named(nextBest) };
  const [plan, next] = w.explain({ ...advice, members: [one] } as Advice);
  return { plan, next: nextBest ? next : "" };
}

function answerView(store: Store, advice: Advice) {
  const { words: w, party } = store;
  const { members, odds, warnings } = advice;
  if (odds.ever === 0) return html`<p>${w.never(null)}</p>`;
  const slots = (store.calculations.odds.answer?.members ?? []).flatMap((alone, place) => {
    const member = party[place];
    return hasOdds(alone) && member ? [{ alone, member, place }] : [];
  });
  const choosers = slots
    .flatMap((slot, index) => (members[index] ? [{ ...members[index], ...slot }] : []))
    .filter(hasChoice);
  if (choosers.length === 0) return html`<p>${w.noChoices}</p>`;

  const adopted = new Map(choosers.map(({ place, member, alone, best }) => [place, adopt(member, alone, best)]));
  const advised = party.map((member, place) => adopted.get(place)?.member ?? member);
  const use = (event: Event) => {
    focusNext(event, ".party .ask");
    store.stepParty(
      advised,
      (now) => now.map((one, place) => adopted.get(place)?.back(one) ?? one),
      (w) => w.adopted,
    );
  };
  const lines = choosers.map((one) => linesOf(store, advice, one));
  const result =
    odds.mean === null ? w.getsThrough(percent(odds.ever)) : w.takes(w.time(odds.mean, odds.secondsPerRound));
  const notes = [...lines.map(({ next }) => next), ...w.explain({ warnings })].join(" ").trim();
  return html`<p><b>${lines.map(({ plan }) => html`${plan}<br /> `)}${result}</b></p>
    ${notes ? html`<p class="hint">${notes}</p>` : nothing}
    ${same(advised, party) ? nothing : html`<div class="buttons small"><button class="once" @click=${use}>${w.usePlan}</button></div>`}`;
}

export function adviceView(store: Store) {
  const { answer, state, busy } = store.calculations.advice;
  const { words: w } = store;
  const shown = answer instanceof Problem ? message(w, answer) : answer && answerView(store, answer);
  return html`<div class="counsel" role="status" aria-busy=${busy}>${state === "slow" ? html`<p>${w.working}</p>` : (shown ?? nothing)}</div>`;
}
