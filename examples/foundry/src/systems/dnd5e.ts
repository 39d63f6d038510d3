// dnd5e 5.3 and 6.
import { type Linked, multiattack } from "./multiattack.js";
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
  getAssociatedActivity(): Activity | undefined;
  getAssociatedActor(): Actor | null;
  getAssociatedItem(): Item | undefined;
  getAssociatedRolls(type: "attack"): Card[];
  getOriginatingMessage(): Card;
};

type Uses = { recovery: { period: string; formula?: string }[] };

type Activity = {
  type: string;
  uses?: Uses;
  save?: { ability: Set<string> };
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
    /** How many times a cantrip has grown with its caster's level. */
    scalingIncrease?: number;
    uses?: Uses;
    type?: { value?: string; baseItem?: string };
    description?: { value: string };
    properties?: Set<string>;
    activities?: Iterable<Activity>;
  };
};

type Actor = { type: string; items: Iterable<Item>; system: { abilities?: { str?: { mod: number } } } };

/** One way to deal damage with an item. */
type Option = { item: Item; blow: Blow; recharge?: number; reach: Linked["reach"] };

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

function saveOf(activity: Activity | undefined) {
  const [key] = activity?.save?.ability ?? [];
  return ABILITIES.find((ability) => key && ability.startsWith(key));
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

/** What needs no slot: a weapon in hand, a cantrip, or anything of a monster's but a spell. */
function isReady({ type, system }: Item, actor: Actor): boolean {
  return type === "spell" ? system.level === 0 : actor.type === "npc" || (type === "weapon" && !!system.equipped);
}

/** A 2014 fighter keeps the one feature, whose text gives more attacks at levels 11 and 20. */
function attacksATurn(items: Item[]): number {
  const levels = items.find(({ type, identifier }) => type === "class" && identifier === "fighter")?.system.levels ?? 0;
  const features = items.map(({ identifier }) => EXTRA_ATTACKS[identifier] ?? 1);
  return Math.max(levels >= 20 ? 4 : levels >= 11 ? 3 : 1, ...features);
}

/** Eldritch Blast gains a beam where another cantrip gains a die. */
function countOf({ type, identifier, system }: Item, items: Item[]): number {
  if (type === "weapon") return attacksATurn(items);
  return identifier === "eldritch-blast" ? 1 + (system.scalingIncrease ?? 0) : 1;
}

function rechargeOf(activity: Activity, item: Item): number | undefined {
  const recovery = [activity.uses, item.system.uses].flatMap((uses) => uses?.recovery ?? []);
  return Number(recovery.find(({ period }) => period === "recharge")?.formula) || undefined;
}

/** Its attacks, and the save of a cantrip or a breath. Any other save is a rider, or takes no action. */
function optionsOf(item: Item, siege: string[]): Option[] {
  return [...(item.system.activities ?? [])].flatMap((activity) => {
    const { type, labels, criticalThreshold = 20 } = activity;
    const recharge = rechargeOf(activity, item);
    const isSave = type === "save" && (item.type === "spell" || (item.type === "feat" && recharge !== undefined));
    const terms = labels.damage?.flatMap(({ formula, damageType }) =>
      formula ? `(${formula}) ${damageType ?? ""}` : [],
    );
    if ((type !== "attack" && !isSave) || !terms?.length) return [];
    const blow = {
      ...(isSave ? { autoHit: true, save: saveOf(activity) } : { bonus: labels.toHit }),
      damage: terms.join(" + "),
      properties: [...among(item.system.properties ?? [], PROPERTIES), ...siege],
      criticalOn: criticalThreshold < 20 ? criticalThreshold : undefined,
      arms: armsOf(item),
    };
    return { item, blow, recharge, reach: activity.attack?.type.value === "ranged" ? "Ranged" : "Melee" };
  });
}

function routinesOf(actor: Actor): Routine[] {
  const items = [...actor.items];
  const options = items.filter((item) => isReady(item, actor)).flatMap((item) => optionsOf(item, siegeOf(actor)));
  const each = options.map(({ item, blow, recharge }) => ({
    name: item.name,
    attacks: [{ ...blow, count: countOf(item, items) }],
    recharge,
  }));
  // As in "multiattack-vampire-form-only".
  const feature = items.find(({ identifier }) => /^multiattack\b/.test(identifier));
  if (!feature || actor.type !== "npc") return each;
  const atWill = (id: string) =>
    options.find(({ item, recharge }) => item.id === id && item.type !== "spell" && !recharge);
  const linked = items.map(({ id, name }) => ({ id, name, reach: atWill(id)?.reach }));
  const turns = multiattack(feature.system.description?.value ?? "", linked).map((turn) => ({
    name: feature.name,
    attacks: turn.map(([id, count]) => ({ ...atWill(id)?.blow, count })),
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
    const { spellLevel: level } = card.getOriginatingMessage().system as { spellLevel?: number };
    return [
      {
        damage: rolls.map(({ total, options }) => part(total, options.type)),
        criticalDamage: secondDice(damageRolls.filter(harms)),
        // The weapon's own roll comes first. A rider's properties are not the blade's.
        properties: [...among(rolls[0].options.properties ?? [], PROPERTIES), ...siegeOf(card.getAssociatedActor())],
        save: saveOf(card.getAssociatedActivity()),
        arms: { ...armsOf(card.getAssociatedItem()), level },
        attackRoll: attackBefore(card),
      },
    ];
  },

  routines: routinesOf,

  forceBonus: (actor) => actor.system.abilities?.str?.mod,
};
