// The panel's forms. Each reads its fields into an action when it is submitted.
import type { Attempt, FireSpec, Means } from "sunderkit";
import { type Piece, parseField } from "sunderkit/ui";
import type { Action } from "../object/actions.js";
import { sceneFlags } from "../object/flags.js";
import { ID, type Rules } from "../settings.js";
import { system } from "../systems/index.js";
import { complain, text, word } from "../text.js";
import { damageFields, type FromChat } from "./damage-fields.js";
import { checkbox, element, form, input, menu, offer, row } from "./dom.js";

/** Takes a reader, since reading the fields may be what fails. */
export type Send = (read: () => Action) => void;

/** `fit` suits it to the rules of the thing that is chosen. */
export type Form = { element: HTMLFormElement; fit?(rules: Rules, piece: Piece): void };

export function hitForm(send: Send, rolled?: FromChat): Form {
  const { rows, hit, fit } = damageFields(rolled, true);
  return { element: form("hit", () => send(hit), ...rows), fit };
}

/** The bonus follows the selected token until someone types one. */
export function forceForm(send: Send): Form {
  const bonus = input("0");
  const dc = input(text("panel.ownDC"));
  const read = (): Action => ({
    kind: "force",
    bonus: parseField({ name: "forceBonus", kind: "bonus" }, bonus.value),
    dc: parseField({ name: "dc", kind: "whole" }, dc.value),
  });
  const fit = () => {
    const actor = canvas.tokens?.controlled[0]?.actor ?? game.user.character;
    bonus.defaultValue = String((actor && system().forceBonus(actor)) ?? "");
  };
  return {
    element: form("force", () => send(read), row("forceBonus", bonus), game.user.isGM ? row("dc", dc) : ""),
    fit,
  };
}

export function demolishForm(send: Send): Form {
  const bonus = input("0");
  const type = menu("panel.none", []);
  const read = (): Action => ({
    kind: "demolish",
    bonus: parseField({ name: "demolition", kind: "bonus" }, bonus.value),
    type: type.value || undefined,
  });
  const rows = [row("demolition", bonus), row("demolitionType", type)];
  return { element: form("demolish", () => send(read), ...rows), fit: ({ types }) => offer(type, types) };
}

export function repairForm(send: Send): Form {
  const amount = input(text("panel.all"));
  const read = (): Action => ({ kind: "repair", amount: parseField({ name: "amount", kind: "whole" }, amount.value) });
  return { element: form("repair", () => send(read), row("amount", amount)) };
}

export function fireFields() {
  const damage = input(text("panel.fireExample"));
  const level = input(text("panel.none"));
  const levelRow = row("spellLevel", level);
  return {
    rows: [row("fire", damage), levelRow],
    fire: (): FireSpec => ({
      damage: parseField({ name: "fire", kind: "formula" }, damage.value),
      spellLevel: parseField({ name: "spellLevel", kind: "whole" }, level.value),
    }),
    fit({ fields }: Rules) {
      levelRow.hidden = !fields.ignite.some(({ name }) => name === "spellLevel");
      if (levelRow.hidden) level.value = "";
    },
  };
}

export function igniteForm(send: Send): Form {
  const { rows, fire, fit } = fireFields();
  return { element: form("ignite", () => send(() => ({ kind: "ignite", fire: fire() })), ...rows), fit };
}

/** It says when fire will spread. Whether the place is dry and enclosed is kept on the scene. */
export function roundForm(pass: () => void): Form {
  const note = element("p", { className: "hint" });
  const dry = checkbox();
  dry.onchange = () => canvas.scene?.update({ flags: { [ID]: { dry: dry.checked } } }).catch(complain);
  const dryRow = row("dry", dry);
  const fit = (_: Rules, { fire }: Piece) => {
    const spreads = game.settings.get(ID, "fireSpreads");
    dry.checked = Boolean(canvas.scene && sceneFlags(canvas.scene).dry);
    dryRow.hidden = !fire || !spreads;
    note.textContent = fire ? text(`spread.${spreads ? (dry.checked ? "atOnce" : "later") : "never"}`) : "";
  };
  return { element: form("burn", pass, note, dryRow), fit };
}

export function extinguishForm(send: Send): Form {
  const check = input(text("panel.noCheck"));
  const used = menu("panel.none", []);
  const read = (): Action => {
    const attempt: Attempt = {
      check: parseField({ name: "check", kind: "signed" }, check.value),
      means: (used.value as Means) || undefined,
    };
    return { kind: "extinguish", attempt: attempt.check === undefined && !attempt.means ? undefined : attempt };
  };
  const note = element("p", { className: "hint" });
  const fit = ({ fields }: Rules, { persistent }: Piece) => {
    offer(used, fields.extinguish.find(({ name }) => name === "means")?.choices ?? []);
    const damage = persistent.map((one) => `${one.damage} ${word(one.type)}`).join(", ");
    note.textContent = damage && text("panel.takes", { damage });
  };
  return { element: form("extinguish", () => send(read), note, row("check", check), row("means", used)), fit };
}
