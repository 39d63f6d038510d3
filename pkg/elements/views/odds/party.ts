// The party, each member with what it would do alone.
import { html, nothing } from "lit";
import { same } from "../../forms/fields.js";
import { MOST_MEMBERS, solo } from "../../forms/party.js";
import { hasOdds } from "../../odds/forecast.js";
import type { Store } from "../../state/store.js";
import { focusNext } from "../controls.js";
import { adviceView } from "./advice.js";
import { firstField, memberView } from "./member.js";
import { attacksOf } from "./solo.js";

/** A link brings its own party, which replaces the one that the browser keeps only when the GM says so. */
function keptView(store: Store) {
  const { words: w, saved } = store;
  const [kept, shown] = [saved.parties, store.scene.parties];
  if (!kept || same(kept, shown)) return nothing;
  const use = () => {
    store.remember(() => {
      store.change({ parties: shown });
      saved.keepParties(kept);
    });
    store.change({ parties: kept }, { news: { say: (w) => w.partyChanged, undoable: true } });
  };
  const keep = () => {
    store.remember(() => saved.keepParties(kept));
    saved.keepParties(shown);
    store.show({ news: { say: (w) => w.saved(w.party), undoable: true } });
  };
  return html`<div class="heading">
    <p class="hint">${w.otherParty}</p>
    <div class="buttons small">
      <button class="once" @click=${use}>${w.useKeptParty}</button>
      <button class="once" @click=${keep}>${w.keepParty}</button>
    </div>
  </div>`;
}

export function partyView(store: Store) {
  const { party, words: w } = store;
  const { answer, state } = store.calculations.odds;
  const attacks = (answer?.members ?? []).filter(hasOdds).flatMap((member) => [...attacksOf(member).values()]);
  const best = Math.max(...attacks.map(({ meanPerTurn }) => meanPerTurn));
  const add = (event: Event) => {
    focusNext(event, firstField(party.length, 0));
    store.setParty([...party, solo({})]);
  };
  return html`<div class="party ${state === "slow" ? "outdated" : ""}">
    <div class="heading">
      <h3>${w.party}</h3>
      <div class="buttons small">
        <button class="ask" @click=${() => store.calculations.advise(store.scene, store.report)}>${w.whatToDo}</button>
        ${party.length < MOST_MEMBERS ? html`<button class="add" @click=${add}>${w.addAttack}</button>` : html`<p class="hint">${w.atMost(MOST_MEMBERS)}</p>`}
      </div>
    </div>
    ${adviceView(store)} ${keptView(store)}
    ${party.map((member, place) => memberView(store, member, place, best))}
  </div>`;
}
