// Taking the scene, or the target, away.
import { html, nothing } from "lit";
import { asJson, asMarkdown, asScript } from "../../describe/export.js";
import { attempt, Problem } from "../../forms/fields.js";
import type { Store } from "../../state/store.js";
import { toLink, toPlayersLink } from "../../storage/link.js";
import { playerViewOf } from "../../storage/player-view.js";
import { controlOf, message } from "../controls.js";
import { seenView } from "./players.js";

async function copy(store: Store, what: string, write: () => string): Promise<void> {
  const text = attempt(write);
  if (text instanceof Problem) return store.show({ copied: text });
  let done = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and plain-http pages may have no clipboard. The text is on show either way.
    done = false;
  }
  store.show({ copied: { what, text, done } });
}

function address(page: string, fragment: string): string {
  if (!URL.canParse(page, document.baseURI)) throw new Problem("", (w) => w.mistake.badShareUrl);
  return Object.assign(new URL(page, document.baseURI), { hash: fragment }).href;
}

const FORMATS = [
  ["Markdown", asMarkdown],
  ["JSON", asJson],
  ["JS", asScript],
] as const;

export function shareView(store: Store, page: string | null) {
  const { words: w, scene } = store;
  const { copied } = store.screen;
  const shown = copied instanceof Problem ? null : copied;
  const button = (label: string, what: string, write: () => string) =>
    html`<button @click=${() => copy(store, what, write)}>${label}</button>`;
  const links = page !== null && [
    button(w.copyLink, w.link, () => address(page, toLink(scene))),
    button(w.copyPlayersLink, w.playersLink, () => address(page, toPlayersLink(playerViewOf(scene.target)))),
  ];
  return html`<section class="card share">
    <h2>${w.share}</h2>
    <p class="hint">${links ? w.shareLinkHint : w.shareHint}</p>
    ${links ? html`<div class="buttons">${links}</div>` : nothing}
    <div class="buttons">${FORMATS.map(([what, write]) => button(w.copy(what), what, () => write(scene, w)))}</div>
    ${copied instanceof Problem ? message(w, copied) : nothing}
    <p class="copied" role="status">${shown ? (shown.done ? w.copied(shown.what) : w.noClipboard) : nothing}</p>
    ${shown?.what === w.playersLink ? seenView(w, playerViewOf(scene.target)) : nothing}
    ${shown ? html`<textarea readonly rows="6" aria-label=${w.textToCopy} .value=${shown.text} @focus=${(event: Event) => controlOf(event).select()}></textarea>` : nothing}
  </section>`;
}
