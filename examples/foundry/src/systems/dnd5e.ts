// dnd5e 5.3 and 6.
import { multiattack } from "./multiattack.js";
import {
  ABILITIES,
  type Arms,
  among,
  attackRoll,
  type Blow,
  type Message,
  part,
  type Routine,
  type System,
} from "./system.js";

type DamageRoll = Roll & { options: { type?: string; properties?: string[]; isCritical?: boolean } };
type D20Roll = Roll & { options: { criticalSuccess?: number } };

type Card = Message & {
  getAssociatedActivity(): { save?: { ability: Set<string> } } | undefined;
  getAssociatedActor(): Actor | null;
  getAssociatedItem(): Item | undefined;
  getAssociatedRolls(type: "attack"): Card[];
  getOriginatingMessage(): Card;
};

type Activity = {
  type: string;
  attack?: { type: { value: string } };
  criticalThreshold?: number;
  labels: { toHit?: string; damage?: { formula?: string; damageType?: string }[] };
};

type Item = {
  id: string;
  name: string;
  type: string;
  identifier: string;
  system: {
    equipped?: boolean;
    /** A spell's level, and the `levels` in a class. */
    level?: number;
    levels?: number;
    type?: { value?: string; baseItem?: string };
    description?: { value: string };
    properties?: Set<string>;
    activities?: Iterable<Activity>;
  };
};

type Actor = { type: string; items: Iterable<Item>; system: { abilities?: { str?: { mod: number } } } };

declare const dnd5e: {
  config: { healingTypes: Record<string, unknown> };
  dice: {
    DamageRoll: new () => DamageRoll;
    aggregateDamageRolls(rolls: Roll[], options: { respectProperties: boolean }): DamageRoll[];
  };
};

const PROPERTIES = { ada: "adamantine", mgc: "magical", sil: "silvered" };
const EXTRA_ATTACKS: Record<string, number> = { "extra-attack": 2, "two-extra-attacks": 3, "three-extra-attacks": 4 };

/** The system does not double a siege monster's damage, since it knows no objects. The engine does. */
function siegeOf(actor: Actor | null): string[] {
  return among(
    [...(actor?.items ?? [])].map(({ identifier }) => identifier),
    { "siege-monster": "siege" },
  );
}

/** A goat's Ram is no battering ram. */
function armsOf(item: Item | undefined): Arms {
  if (item?.type === "spell") return { spell: item.identifier };
  const isGear = item && ["weapon", "consumable"].includes(item.type) && item.system.type?.value !== "natural";
  return isGear ? { weapon: item.system.type?.baseItem || item.identifier } : {};
}

/** An adamantine weapon's hit on an object is critical, which the system did not know when it rolled. */
function secondDice(rolls: DamageRoll[]): string | undefined {
  if (!rolls[0]?.options.properties?.includes("ada") || rolls[0].options.isCritical) return undefined;
  const dice = rolls.flatMap(({ dice, options }) =>
    dice.map(({ number, faces }) => `${number}d${faces} ${options.type ?? ""}`),
  );
  return dice.join(" + ") || undefined;
}

/** One card may be rolled from many times, so this damage belongs to the last attack before it. */
function attackBefore(card: Card) {
  const attacks = card.getOriginatingMessage().getAssociatedRolls("attack");
  const attack = attacks.findLast(({ timestamp }) => timestamp <= card.timestamp);
  const roll = attack?.isContentVisible ? (attack.rolls[0] as D20Roll | undefined) : undefined;
  const made = attackRoll(roll);
  const criticalOn = roll?.options.criticalSuccess ?? 20;
  return made && criticalOn < 20 ? { ...made, criticalOn } : made;
}

/** What it can use without end: a weapon in hand, a cantrip, or any attack of a monster's but a spell. */
function atWill({ type, system }: Item, actor: Actor): boolean {
  return type === "spell" ? system.level === 0 : actor.type === "npc" || (type === "weapon" && !!system.equipped);
}

/** A 2014 fighter keeps the one feature, whose text gives more attacks at levels 11 and 20. */
function attacksATurn(items: Item[]): number {
  const levels = items.find(({ type, identifier }) => type === "class" && identifier === "fighter")?.system.levels ?? 0;
  const features = items.map(({ identifier }) => EXTRA_ATTACKS[identifier] ?? 1);
  return Math.max(levels >= 20 ? 4 : levels >= 11 ? 3 : 1, ...features);
}

function attacksOf(item: Item, siege: string[]): Blow[] {
  return [...(item.system.activities ?? [])].flatMap(({ type, labels, criticalThreshold = 20 }) => {
    const terms = labels.damage?.flatMap(({ formula, damageType }) =>
      formula ? `(${formula}) ${damageType ?? ""}` : [],
    );
    if (type !== "attack" || !terms?.length) return [];
    return {
      bonus: labels.toHit,
      damage: terms.join(" + "),
      properties: [...among(item.system.properties ?? [], PROPERTIES), ...siege],
      criticalOn: criticalThreshold < 20 ? criticalThreshold : undefined,
      arms: armsOf(item),
    };
  });
}

function routinesOf(actor: Actor): Routine[] {
  const [items, siege] = [[...actor.items], siegeOf(actor)];
  const armed = items.filter((item) => atWill(item, actor) && attacksOf(item, siege).length > 0);
  const each = armed.flatMap((item) => {
    const count = item.type === "weapon" ? attacksATurn(items) : 1;
    return attacksOf(item, siege).map((attack) => ({ name: item.name, attacks: [{ ...attack, count }] }));
  });
  const feature = items.find(({ identifier }) => identifier === "multiattack");
  if (!feature || actor.type !== "npc") return each;
  const linked = (link: string) => armed.find(({ id, name }) => id === link || name === link);
  const isRanged = ({ system }: Item) =>
    [...(system.activities ?? [])].some((one) => one.attack?.type.value === "ranged");
  const weapons = (melee: boolean) => armed.filter((item) => item.type === "weapon" && !(melee && isRanged(item)));
  const turns = multiattack(feature.system.description?.value ?? "", linked, weapons).map((turn) => ({
    name: feature.name,
    attacks: turn.map(([item, count]) => ({ ...attacksOf(item, siege)[0], count })),
  }));
  return [...turns, ...each];
}

export const system: System<Actor> = {
  ruleset: () => (game.settings.get("dnd5e", "rulesVersion") === "legacy" ? "srd-5.1" : "srd-5.2"),

  /** A critical hit's dice are already doubled, and the engine leaves rolled damage as it is. */
  rolled(message) {
    const { dice, config } = dnd5e;
    const damageRolls = message.rolls.filter((roll) => roll instanceof dice.DamageRoll);
    const harms = ({ options }: DamageRoll) => !(options.type && options.type in config.healingTypes);
    const rolls = dice.aggregateDamageRolls(damageRolls, { respectProperties: true }).filter(harms);
    if (!rolls[0]) return [];
    const card = message as Card;
    const [key] = card.getAssociatedActivity()?.save?.ability ?? [];
    const { spellLevel: level } = card.getOriginatingMessage().system as { spellLevel?: number };
    return [
      {
        damage: rolls.map(({ total, options }) => part(total, options.type)),
        criticalDamage: secondDice(damageRolls.filter(harms)),
        // The weapon's own roll comes first. A rider's properties are not the blade's.
        properties: [...among(rolls[0].options.properties ?? [], PROPERTIES), ...siegeOf(card.getAssociatedActor())],
        save: ABILITIES.find((ability) => key && ability.startsWith(key)),
        arms: { ...armsOf(card.getAssociatedItem()), level },
        attackRoll: attackBefore(card),
      },
    ];
  },

  routines: routinesOf,

  forceBonus: (actor) => actor.system.abilities?.str?.mod,
};
