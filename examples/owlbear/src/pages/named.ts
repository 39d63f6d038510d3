// Attacking with a weapon or a spell from the tables. The engine knows what each does.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { tables } from "sunderkit";
import type { Blow } from "../requests.js";
import { campaignFor } from "../settings.js";
import { language, text, words } from "../text.js";
import type { Piece } from "./chosen.js";
import { checkbox, input, type Values } from "./fields.js";
import type { Page } from "./page.js";

const FIELDS = {
  weapon: [{ name: "modifier", kind: "signed" }],
  spell: [
    { name: "level", kind: "whole" },
    { name: "casterLevel", kind: "whole" },
  ],
} as const;

type Kind = keyof typeof FIELDS;
type Row = { key: string; kind: Kind; name: string };

/** The key of the row that was last chosen. */
let wanted = "";

/** Those of their rulesets and of the campaign, less the spells that mend. */
function rowsFor({ settings }: Page, pieces: Piece[]): Row[] {
  const rows = [...new Set(pieces.map(({ thing }) => thing.target.ruleset))].flatMap((ruleset) => {
    const { weapons, spells } = tables(ruleset, { campaign: campaignFor(ruleset, settings) });
    const listed = (kind: Kind, list: typeof weapons | typeof spells) =>
      list.flatMap((row) => ("mends" in row ? [] : { name: row.name, kind, key: `${kind} ${row.name}` }));
    return [...listed("weapon", weapons), ...listed("spell", spells)];
  });
  const title = ({ name }: Row) => words.word(name);
  return [...new Map(rows.map((row) => [row.key, row])).values()].sort((a, b) =>
    title(a).localeCompare(title(b), language),
  );
}

/** The menu of names, the fields that go with the one that is chosen, and what they add to a blow. */
export function namedAttack(page: Page, pieces: Piece[]) {
  const rows = rowsFor(page, pieces);
  const chosen = rows.find(({ key }) => key === wanted);
  const fields: readonly (typeof FIELDS)[Kind][number][] = chosen ? FIELDS[chosen.kind] : [];
  function choose({ target }: Event) {
    wanted = (target as HTMLSelectElement).value;
    page.redraw();
  }
  const option = (row: Row) =>
    html`<option value=${row.key} ?selected=${row === chosen}>${words.word(row.name)}</option>`;
  function group(kind: Kind) {
    const own = rows.filter((row) => row.kind === kind);
    return html`<optgroup label=${text(kind)}>${repeat(own, ({ key }) => key, option)}</optgroup>`;
  }
  const menu = html`<label>
    ${text("field.named")}
    <select aria-label=${text("field.named")} @change=${choose}>
      <option value="">${text("none")}</option> ${group("weapon")} ${group("spell")}
    </select>
  </label>`;
  const mayAllow = chosen?.kind === "spell" && page.role === "GM";
  return {
    chosen: chosen !== undefined,
    menu: rows.length > 0 ? menu : null,
    fields: repeat(
      fields,
      ({ name }) => name,
      ({ name }) => input(text(`field.${name}`), name, { hint: name === "modifier" ? "0" : text("hint.lowest") }),
    ),
    leave: mayAllow ? checkbox(text("allow"), "allow") : null,
    read: (values: Values): Partial<Blow> | undefined =>
      chosen && {
        [chosen.kind]: chosen.name,
        ...values.read(fields),
        allow: values.text("allow") ? true : undefined,
      },
  };
}
