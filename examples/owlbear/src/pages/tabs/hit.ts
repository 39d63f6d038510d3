// Hitting, demolishing and forcing.
import { html } from "lit-html";
import type { Blow } from "../../requests.js";
import { text } from "../../text.js";
import { type Piece, propsOf, tablesOf, taking, typesOf } from "../chosen.js";
import { checkbox, checkboxes, input, menu, sending, type Values } from "../fields.js";
import { folded } from "../listed.js";
import { namedAttack } from "../named.js";
import type { Page } from "../page.js";
import { typedBlow } from "../pasted.js";

const SHARES = { half: 0.5, double: 2 };

const BONUS = { name: "bonus", kind: "bonus" } as const;

function blowIn(values: Values, pieces: Piece[], named?: Partial<Blow>): Blow {
  const { typed, all, parse } = values;
  const stated = !named || values.text("damage");
  // A pasted line is read in their ruleset, if they share one. That may name a row, unless the menu has.
  const [ruleset, another] = new Set(pieces.map(({ thing }) => thing.target.ruleset));
  const given = stated && typedBlow(typed("damage"), another || named ? {} : { ruleset }, typesOf(pieces).custom);
  const blow: Blow = { kind: "hit", ...named, ...given };
  const fire = parse({ name: "fire", kind: "formula", message: "field.ignites" });
  return {
    ...blow,
    ignites: fire || values.text("ignites") ? { damage: fire } : undefined,
    type: values.text("type"),
    bonus: parse(BONUS) ?? blow.bonus,
    multiplier: SHARES[typed("share") as keyof typeof SHARES],
    properties: [...new Set([...all("properties"), ...(blow.properties ?? [])])],
  };
}

function hitForm(page: Page, pieces: Piece[]) {
  const fields = tablesOf(pieces).flatMap(({ fields }) => [...fields.object, ...fields.attack]);
  const properties = fields.flatMap(({ name, choices }) =>
    name === "bypasses" || name === "properties" ? choices : [],
  );
  const named = namedAttack(page, pieces);
  const more = html`${menu(text("field.share"), "share", ["half", "double"] as const, { none: text("full"), title: text })}
    ${named.leave} ${checkbox(text("ignites"), "ignites")}
    ${input(text("field.ignites"), "fire", { hint: text("hint.fire"), wide: true })}
    ${checkboxes(text("field.properties"), "properties", [...new Set(properties)])}`;
  const hint = text(named.chosen ? "usual" : "hint.damage");
  return html`<form @submit=${sending(page, propsOf(pieces), (values) => blowIn(values, pieces, named.read(values)))}>
    ${input(text("field.damage"), "damage", { hint, wide: true, required: !named.chosen })} ${named.menu}
    ${menu(text("field.type"), "type", typesOf(pieces).all, { none: text(named.chosen ? "usual" : "asTyped") })}
    ${named.fields} ${input(text("field.attack"), "bonus", { hint: text("hint.attack") })}
    <button class="primary">${pieces.length > 1 ? text("do.hitAll", { count: pieces.length }) : text("do.hit")}</button>
    ${folded(text("more"), more)}
  </form>`;
}

/** A d20 and a bonus. The die is rolled here, unless the table's own is typed in. */
function checkForm(page: Page, pieces: Piece[], kind: "force" | "demolish") {
  const read = (values: Values) => {
    const check = { bonus: values.parse(BONUS), d20: values.parse({ name: "d20", kind: "whole" }) };
    return kind === "force" ? { kind, ...check } : { kind, ...check, type: values.text("type") };
  };
  return html`<form @submit=${sending(page, propsOf(pieces), read)}>
    ${input(text("field.d20"), "d20", { hint: text("hint.d20") })} ${input(text("field.bonus"), "bonus", { hint: "0" })}
    ${kind === "demolish" ? menu(text("field.type"), "type", typesOf(pieces).all, { none: text("none") }) : null}
    <button class="primary">${text(`do.${kind}`)}</button>
  </form>`;
}

export function hitTab(page: Page, pieces: Piece[]) {
  const [struck, demolished] = [taking("attack", pieces), taking("demolish", pieces)];
  if (pieces.length === 0) return null;
  return html`${struck.length > 0 ? hitForm(page, struck) : null}
    ${demolished.length > 0 ? checkForm(page, demolished, "demolish") : null}`;
}

export function forceTab(page: Page, pieces: Piece[]) {
  return pieces.length > 0 ? checkForm(page, pieces, "force") : null;
}
