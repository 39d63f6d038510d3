// Setting things alight, and ending a fire or persistent damage.
import { html } from "lit-html";
import { formFields } from "sunderkit/ui";
import { text } from "../../text.js";
import { lingering } from "../../things/thing.js";
import { type Piece, propsOf, tablesOf, taking } from "../chosen.js";
import { sending, type Values } from "../fields.js";
import { control } from "../listed.js";
import type { Page } from "../page.js";

/** Each field that any of their rulesets lists for the call. */
function fieldsOf(call: "ignite" | "extinguish", pieces: Piece[]) {
  const fields = tablesOf(pieces).flatMap((tables) => formFields(tables, call));
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

function igniteForm(page: Page, pieces: Piece[]) {
  const fields = fieldsOf("ignite", pieces);
  const read = (values: Values) => ({ kind: "ignite", fire: values.read(fields) }) as const;
  return html`<form @submit=${sending(page, propsOf(pieces), read)}>
    ${fields.map((field) => control(field))} <button>${text("do.ignite")}</button>
  </form>`;
}

function extinguishForm(page: Page, pieces: Piece[]) {
  const fields = fieldsOf("extinguish", pieces);
  const fight = sending(page, propsOf(pieces), (values) => ({ kind: "extinguish", attempt: values.read(fields) }));
  const douse = () => page.ask(propsOf(pieces), () => ({ kind: "extinguish" }));
  const label = text(pieces.some(({ own }) => own.fire) ? "do.extinguish" : "do.endDamage");
  return html`<form @submit=${fight}>
    ${fields.map((field) => control(field, { none: text("bareHands") }))} <button>${label}</button>
    ${page.role === "GM" ? html`<button type="button" class="wide" @click=${douse}>${text("do.douse")}</button>` : null}
  </form>`;
}

/** Under some rules, a thing has no fire of its own. */
export function fireTab(page: Page, pieces: Piece[]) {
  const kindling = taking("ignite", pieces);
  const alight = kindling.filter(({ own }) => lingering(own) > 0);
  if (kindling.length === 0) return null;
  return html`${igniteForm(page, kindling)} ${alight.length > 0 ? extinguishForm(page, alight) : null}`;
}
