// A game system's weapon or spell, in the terms of the ruleset that it meets. A world's things may have several.
import type { Attack, CampaignSpell, CampaignWeapon, Part } from "sunderkit";
import { campaign, type Rules } from "../settings.js";
import { type Arms, type Blow, grouped, term } from "../systems/system.js";

type Row = (CampaignWeapon & CampaignSpell) & { label?: string };

/** The systems write "lightcrossbow", "alchemists-fire" and "Acid Arrow". */
const letters = (name: string) => name.toLowerCase().replace(/\P{L}/gu, "");

/** Its row, if the tables know its name. */
export function rowOf({ weapon, spell }: Arms = {}, rules: Rules): Row | undefined {
  const rows = (spell ? rules.spells : rules.weapons) as Row[];
  const sought = letters(spell ?? weapon ?? "");
  return rows.find(({ name, aliases = [], mends }) => !mends && [name, ...aliases].map(letters).includes(sought));
}

/** The system knows how it was used, such as thrown or to subdue. Only the tables know a siege engine. */
export function propertiesOf({ properties = [], arms }: Blow, rules: Rules): string[] {
  const siege = rowOf(arms, rules)?.properties?.filter((property) => property === "siege") ?? [];
  return [...new Set([...properties, ...siege])];
}

/**
 * The row goes along as a campaign of one, less what the system has counted already. So a property that was unticked
 * stays off, and a history replays the same after the tables or the campaign have changed.
 */
function named(arms: Arms, properties: Attack["properties"], rules: Rules): Attack {
  const found = rowOf(arms, rules);
  if (!found) return {};
  const { label: _, aliases: _aliases, count: _count, splash: _splash, persistent: _persistent, ...rest } = found;
  const row = { ...rest, properties };
  const { customTypes } = campaign() ?? {};
  if (!arms.spell) return { weapon: row.name, striking: arms.striking, campaign: { customTypes, weapons: [row] } };
  const level = arms.level && Math.max(arms.level, row.level ?? 0);
  return { spell: row.name, level, campaign: { customTypes, spells: [row] } };
}

const termsOf = (damage: Attack["damage"]) =>
  Array.isArray(damage) ? damage.map(({ amount, type }: Part) => term(amount, type)) : damage ? [String(damage)] : [];

/** Only `pf2e` has splash and persistent damage. Elsewhere a splash is more damage, and the other is left out. */
export function suited<B extends Blow>({ arms, ...blow }: B, rules: Rules): Omit<B, "arms"> {
  if (!arms) return blow;
  const { splash, persistent = [] } = arms;
  const hasThem = rules.ruleset === "pf2e";
  const more = hasThem
    ? persistent.map(({ damage, type }) => `${grouped(damage)}[persistent,${type}]`)
    : termsOf(splash);
  return {
    ...blow,
    ...named(arms, blow.properties, rules),
    ...(more.length > 0 && { damage: [...termsOf(blow.damage), ...more].join(" + ") }),
    ...(hasThem && splash && { splash }),
  };
}
