// The fields that give a hit: for a roll from chat, or for damage that is typed or pasted.
import type { Part } from "sunderkit";
import { parseField } from "sunderkit/ui";
import { firstAttack, readBlow } from "../../../shared/blow.js";
import type { Hit } from "../object/actions.js";
import { propertiesOf, rowOf } from "../object/arms.js";
import { campaign, type Rules } from "../settings.js";
import type { Rolled } from "../systems/system.js";
import { Declined, text, word, words } from "../text.js";
import { checkbox, element, input, labelled, offer, row } from "./dom.js";

/** `source` names its place in chat. */
export type FromChat = Rolled & { source: string };

export type DamageFields = { rows: HTMLElement[]; hit(): Hit; fit?(tables: Rules): void };

function shareMenu(): HTMLSelectElement {
  const shares = Object.entries({ full: 1, half: 0.5, double: 2 });
  return element("select", {}, ...shares.map(([key, share]) => new Option(text(`panel.${key}`), String(share))));
}

function summaryOf({ damage, arms = {} }: Rolled): string {
  const typed = (amount: number | string, type?: string | null) => `${amount} ${word(type ?? "untyped")}`;
  const listed = (parts: Part[]) => parts.map(({ amount, type }) => typed(amount, type));
  const splash = Array.isArray(arms.splash) ? listed(arms.splash) : [];
  return [
    ...listed(damage),
    ...splash.map((some) => text("panel.splash", { damage: some })),
    ...(arms.persistent ?? []).map((one) => text("panel.persistent", { damage: typed(one.damage, one.type) })),
  ].join(" + ");
}

/** The GM has a tick for each property, and one for the rules of a weapon or a spell that the tables know. */
function rolledFields({ attackRoll, source: _, ...blow }: FromChat, aimed: boolean): DamageFields {
  const summary = element("output");
  const group = element("div", { className: "breakables-ticks", role: "group", ariaLabel: text("panel.counts") });
  /** Kept while another thing is chosen. */
  const ticks = new Map<string, HTMLInputElement>();
  const ownRules = checkbox(true);
  const mustHit = checkbox(aimed);
  const total = attackRoll && aimed && attackRoll.d20 + attackRoll.bonus;
  let properties = blow.properties;
  let fitted: string | undefined;

  function fit(rules: Rules): void {
    // Drawing the ticks again would take the focus from one.
    if (fitted === rules.ruleset) return;
    fitted = rules.ruleset;
    properties = propertiesOf(blow, rules);
    const { name } = rowOf(blow.arms, rules) ?? {};
    const save = blow.save && text("panel.save", { ability: word(blow.save) });
    const notes = game.user.isGM ? [] : [name && word(name), ...properties.map(word)];
    summary.value = [summaryOf(blow), ...notes, save].filter(Boolean).join(" · ");
    if (!game.user.isGM) return;
    // A spell is magical by its own rules, so it needs no tick for that.
    const offered = properties.filter((one) => !(name && blow.arms?.spell && one === "magical"));
    for (const one of offered) ticks.set(one, ticks.get(one) ?? checkbox(true));
    const labels = offered.map((one) => element("label", {}, ticks.get(one) ?? "", word(one)));
    if (name) labels.unshift(element("label", {}, ownRules, text("panel.ownRules", { name: word(name) })));
    group.replaceChildren(...labels);
  }

  return {
    rows: [
      row("damage", summary),
      group,
      ...(typeof total === "number" ? [labelled(text("panel.attackRoll", { total }), mustHit)] : []),
    ],
    hit: () => ({
      kind: "hit",
      ...blow,
      // With an attack roll, the engine judges whether it is critical.
      critical: blow.critical || undefined,
      ...(mustHit.checked && attackRoll && { ...attackRoll, autoHit: false, critical: undefined }),
      properties: properties.filter((one) => ticks.get(one)?.checked ?? true),
      arms: ownRules.checked ? blow.arms : { ...blow.arms, weapon: undefined, spell: undefined },
      // An attack's save is for a rider, such as poison, and not for the blow.
      save: attackRoll ? undefined : blow.save,
    }),
    fit,
  };
}

function typedFields(aimed: boolean): DamageFields {
  const damage = input(text("panel.damageExample"));
  const type = element("select", {}, new Option(word("untyped"), ""));
  const bonus = input(text("panel.autoHit"));
  const note = element("p", { className: "hint" });
  let rules: Rules | undefined;

  function blow(): Omit<Hit, "kind"> {
    note.textContent = "";
    const reading = readBlow(damage.value, { ruleset: rules?.ruleset, campaign: campaign() }, rules?.types ?? []);
    if (typeof reading === "string") return { damage: reading };
    if (reading.kind !== "attack") throw new Declined(`pasted.${reading.kind}`);
    const attack = firstAttack(reading);
    const read = text("panel.read", { damage: attack.damage });
    note.textContent = [read, ...words().explain({ warnings: reading.warnings })].join(" ");
    if (aimed) return attack;
    // The things in an area may have several rulesets, and not each has the row.
    const { weapon, spell, striking, ...rest } = attack;
    return { ...rest, arms: { weapon, spell, striking } };
  }

  return {
    rows: [row("damage", damage), note, row("type", type), ...(aimed ? [row("attackBonus", bonus)] : [])],
    hit() {
      const given = blow();
      const toHit = aimed
        ? (parseField({ name: "attackBonus", kind: "bonus" }, bonus.value) ?? given.bonus)
        : undefined;
      return { kind: "hit", ...given, type: type.value || undefined, bonus: toHit };
    },
    fit(tables) {
      rules = tables;
      offer(type, tables.types);
    },
  };
}

/** @param aimed Whether it may have an attack roll, which an area has not. */
export function damageFields(rolled: FromChat | undefined, aimed: boolean): DamageFields {
  const fields = rolled ? rolledFields(rolled, aimed) : typedFields(aimed);
  const share = shareMenu();
  return {
    ...fields,
    rows: [...fields.rows, row("multiplier", share)],
    // A full share states nothing, so that a spell's own multiplier holds.
    hit: () => ({ ...fields.hit(), multiplier: share.value === "1" ? undefined : Number(share.value) }),
  };
}
