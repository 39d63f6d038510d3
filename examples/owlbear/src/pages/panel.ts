// The action's popover: the scene's fires, and the room's settings. Owlbear counts no rounds, so the GM ends them here.
import { html } from "lit-html";
import { save, saveTinderbox } from "../settings.js";
import { text } from "../text.js";
import { lingering, piecesOf } from "../things/thing.js";
import { cards } from "./card.js";
import { toggle } from "./fields.js";
import { openPage } from "./page.js";
import { settingsForm } from "./settings.js";

/** Props stay listed after their fire is over, so that the GM sees how it ended. */
const listed = new Set<string>();

openPage((page) => {
  const { role, things, settings, tinderbox, waiting, ask } = page;
  // A list would tell players of props that lie under the fog.
  if (role !== "GM") return html`<h1>${text("title")}</h1><p>${text("help")}</p>`;

  const alight = things.flatMap(piecesOf).filter(({ own, whole }) => lingering(own) > 0 && !whole.destroyed);
  for (const { item } of alight) listed.add(item.id);
  // Two GMs who click together name the same round, and Sunderkit ends a round only once.
  const round = 1 + Math.max(0, ...things.flatMap(({ target }) => target.clock.map((ended) => ended.round)));
  const time = { round, dry: tinderbox, enclosed: tinderbox, spread: settings.spread };
  const end = () => ask([], () => ({ kind: "end-round", time }));
  const douse = () =>
    ask(
      alight.map(({ item }) => item),
      () => ({ kind: "extinguish" }),
    );
  const idle = waiting || alight.length === 0;
  const shown = things.filter(({ parts }) => parts.some(({ item }) => listed.has(item.id)));
  return html`<h1>${text("title")}</h1>
    <p class="faint">${text(alight.length > 0 ? "fires" : "noFires")}</p>
    <div class="fields">
      <button class="primary" ?disabled=${idle} @click=${end}>${text("do.endRound")}</button>
      <button ?disabled=${idle} @click=${douse}>${text("do.douseAll")}</button>
    </div>
    ${toggle(page, text("spread"), settings.spread ?? false, (on) => page.attempt(() => save("spread", on)))}
    ${toggle(page, text("tinderbox"), tinderbox, (on) => page.attempt(() => saveTinderbox(on)))}
    ${settingsForm(page)} ${page.notices}
    ${cards(shown, role, ({ id }) => listed.has(id))}`;
});
