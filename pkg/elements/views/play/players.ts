// What a players' link shows.
import { html, nothing } from "lit";
import { aftermathOf } from "../../describe/condition.js";
import { segmentName } from "../../describe/stats.js";
import type { Store } from "../../state/store.js";
import type { PlayerView } from "../../storage/player-view.js";
import { capital, type Words } from "../../words/index.js";

export function seenView(w: Words, seen: PlayerView) {
  const tiles = seen.segments.map(({ name, destroyed, burning, open }, index) => {
    const state = destroyed ? w.word("destroyed") : seen.destroyed ? w.fallen : open ? w.word("open") : w.stands;
    return html`<div class="segment ${destroyed || seen.destroyed ? "gone" : ""} ${burning ? "alight" : ""}">
      <b>${segmentName(w, name, index)}</b> <small>${state}${burning ? ` · ${w.burning.toLowerCase()}` : ""}</small>
    </div>`;
  });
  const name = seen.name === null ? w[tiles.length > 0 ? "structure" : "object"] : w.word(seen.name);
  return html`<section class="plate ${seen.destroyed ? "gone" : ""}">
      <div class="title"><h2>${capital(name)}</h2> <p class="status">${capital(w.condition(seen))}</p></div>
      <p class="make">${w.playersHint}</p>
      ${tiles.length > 0 ? html`<div class="segments"><div>${tiles}</div></div>` : nothing}
      ${seen.burning ? html`<p class="burning"><b>${w.burning}</b></p>` : nothing}
      ${seen.consequences.length > 0 ? html`<p>${aftermathOf(w, seen.consequences)}</p>` : nothing}
    </section>`;
}

export function playersView(store: Store, seen: PlayerView) {
  return html`<div class="players stack">
    ${seenView(store.words, seen)}
    <div class="buttons"><button @click=${() => store.change({}, { players: null })}>${store.words.openCalculator}</button></div>
  </div>`;
}
