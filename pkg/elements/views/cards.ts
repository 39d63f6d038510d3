// The calculator's cards, in their order.
import { html, nothing } from "lit";
import { ARMS_LIST, armsOf } from "../forms/arms.js";
import type { Store } from "../state/store.js";
import { capital } from "../words/index.js";
import { focusNext } from "./controls.js";
import { goalView } from "./odds/goal.js";
import { oddsView } from "./odds/odds.js";
import { partyView } from "./odds/party.js";
import { actionsView } from "./play/actions.js";
import { playersView } from "./play/players.js";
import { shareView } from "./play/share.js";
import { targetView } from "./play/target.js";
import { builderView } from "./setup/builder.js";

/** It stays in view, since on a phone what it tells of is usually out of sight. */
function newsView(store: Store) {
  const { words: w, screen } = store;
  const { news } = screen;
  const close = (act: () => void) => (event: Event) => {
    focusNext(event, ".log .undo");
    act();
  };
  const shown =
    news &&
    html`<p>${news.say(w)}</p>
      <div class="buttons small">
        ${news.undoable ? html`<button class="once" @click=${close(() => store.undo())}>${w.takeBack}</button>` : nothing}
        <button class="once" @click=${close(() => store.show({ news: null }))}>${w.dismiss}</button>
      </div>`;
  return html`<div class="news" role="status">${shown ? html`<div>${shown}</div>` : nothing}</div>`;
}

/** What every damage field offers as the GM types. */
function armsView({ scene: { target }, words: w }: Store) {
  const names = armsOf(target).map(({ name }) => capital(w.word(name)));
  names.sort((a, b) => a.localeCompare(b, w.language));
  return html`<datalist id=${ARMS_LIST}>${names.map((name) => html`<option value=${name}></option>`)}</datalist>`;
}

export function cardsView(store: Store, shareUrl: string | null) {
  const { players, spoken } = store.screen;
  if (players) return playersView(store, players);
  return html`${builderView(store)}
    <div class="column">${targetView(store)} ${actionsView(store)}</div>
    <div class="column">
      <section class="card answer" aria-busy=${store.calculations.busy}>${oddsView(store)} ${partyView(store)}</section>
    </div>
    <div class="extras">${goalView(store)} ${shareView(store, shareUrl)}</div>
    ${armsView(store)} ${newsView(store)}
    <p class="unseen" role="status">${spoken}</p>`;
}
