// Repairs, and what is the GM's alone.
import { isImage } from "@owlbear-rodeo/sdk";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Field, tables } from "sunderkit";
import { imageBounds } from "../../host/bounds.js";
import { doorsIn } from "../../host/fog.js";
import { campaignFor } from "../../settings.js";
import { text, words } from "../../text.js";
import { isBreakable } from "../../things/stored.js";
import { type Piece, propsOf } from "../chosen.js";
import { input, menu, sending, toggle, type Values } from "../fields.js";
import { folded } from "../listed.js";
import type { Page } from "../page.js";

/** The selection that the GM has been asked about. Another selection is asked about afresh. */
let confirming: string | undefined;

const AMOUNT = { name: "amount", kind: "whole", least: 1, message: "field.repair" } as const;

export function repairTab(page: Page, pieces: Piece[]) {
  if (pieces.length === 0) return null;
  const props = propsOf(pieces);
  // Only a GM brings back what is destroyed.
  const restore = page.role === "GM";
  const mend = sending(page, props, ({ parse }) => ({ kind: "repair", amount: parse(AMOUNT), restore }));
  const inFull = () => page.ask(props, () => ({ kind: "repair" }));
  return html`<form @submit=${mend}>
      ${input(text("field.repair"), "amount", { required: true })} <button class="primary">${text("do.repair")}</button>
    </form>
    ${restore ? html`<button @click=${inFull}>${text("do.restore")}</button>` : null}`;
}

/** Those of its ruleset and the campaign, if they are all of one ruleset and one kind. */
function materialsFor({ settings }: Page, pieces: Piece[]): string[] {
  const [target, ...others] = pieces.map(({ thing }) => thing.target);
  if (!target || others.some(({ ruleset, kind }) => ruleset !== target.ruleset || kind !== target.kind)) return [];
  const { fields } = tables(target.ruleset, { campaign: campaignFor(target.ruleset, settings) });
  return fields[target.kind].find(({ name }) => name === "material")?.choices ?? [];
}

const STATS = ["hp", "riven", "ruin", "maxHp", "ac", "breakDC"];

/** Those that all of them have. */
function statsOf(pieces: Piece[]): Field[] {
  const targets = new Map(pieces.map(({ thing: { target } }) => [target.ruleset + target.kind, target]));
  const lists = [...targets.values()].map(({ ruleset, kind }) => tables(ruleset).fields[kind]);
  return STATS.flatMap((stat) => {
    const found = lists.map((fields) => fields.find(({ name }) => name === stat));
    return (found.every(Boolean) && found[0]) || [];
  });
}

/** A blank field stays as it is. */
function editForm(page: Page, pieces: Piece[]) {
  // A spec's own labels speak of a new thing, or of every segment.
  const stats = statsOf(pieces).map(({ name, kind }) => ({ name, kind }));
  const read = (values: Values) =>
    ({ kind: "edit", changes: { material: values.text("material"), ...values.read(stats) } }) as const;
  const hint = text("hint.same");
  return html`<form @submit=${sending(page, propsOf(pieces), read)}>
    ${stats.map((stat) => keyed(stat.name, input(words.label(stat), stat.name, { hint })))}
    ${menu(words.label({ name: "material" }), "material", materialsFor(page, pieces), { none: hint })}
    <button>${text("do.edit")}</button>
  </form>`;
}

function doorToggle(page: Page, pieces: Piece[]) {
  const over = pieces.filter(
    ({ item }) => !isImage(item) || doorsIn(imageBounds(item, page.dpi), page.items).length > 0,
  );
  if (over.length === 0) return html`<p class="faint">${text("noDoor")}</p>`;
  const opens = over.some(({ stored }) => !stored.sparesDoors);
  return toggle(page, text("opensDoor"), opens, (on) => page.ask(propsOf(over), () => ({ kind: "doors", spare: !on })));
}

/** This works on a prop that can't be read, too. */
function removal(page: Page) {
  const props = page.selected.filter(isBreakable);
  const selection = props.map(({ id }) => id).join();
  const confirm = (asked?: string) => () => {
    confirming = asked;
    page.redraw();
  };
  if (confirming !== selection) return html`<button @click=${confirm(selection)}>${text("do.remove")}</button>`;
  const remove = () => page.ask(props, () => ({ kind: "remove" })).then(confirm());
  return html`<p>${text("confirm")}</p>
    <div class="fields">
      <button @click=${confirm()}>${text("do.keep")}</button>
      <button class="danger" @click=${remove}>${text("do.forget")}</button>
    </div>`;
}

export function gmTab(page: Page, pieces: Piece[]) {
  if (page.role !== "GM") return null;
  if (pieces.length === 0) return removal(page);
  const shown = pieces.some(({ thing }) => thing.numbers);
  const show = (numbers: boolean) => page.ask(propsOf(pieces), () => ({ kind: "numbers", numbers }));
  return html`${toggle(page, text("playersSee"), shown, show)} ${doorToggle(page, pieces)}
    ${folded(text("figures"), editForm(page, pieces))} ${removal(page)}`;
}
