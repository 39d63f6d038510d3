// The pf2e system.
import type { Persistent } from "sunderkit";
import { type Summand, summands, type Term } from "./pf2e-terms.js";
import { type Arms, among, attackRoll, type Message, part, type Routine, type System, term } from "./system.js";

type Instance = { type: string; persistent: boolean; kinds: Set<string>; materials: Set<string>; head: Term };

type DamageRoll = Roll & { instances: Instance[]; options: { evaluatePersistent?: boolean; splashOnly?: boolean } };

type Flags = {
  context?: { type?: string; sourceType?: string; options?: string[] };
  origin?: { uuid?: string; castRank?: number };
};

type Item = {
  type: string;
  slug?: string | null;
  dealsDamage?: boolean;
  system: {
    traits: { value: string[] };
    baseItem?: string | null;
    material?: { type: string | null };
    runes?: { striking: number };
    damage?: { dice?: number };
  };
};

type Strike = {
  type: string;
  label: string;
  ready?: boolean;
  totalModifier: number;
  item: Item;
  damage?(options: { createMessage: false; event: MouseEvent }): Promise<DamageRoll | null>;
};

type Actor = { system: { actions?: Strike[] }; skills?: { athletics?: { mod: number } } };

/** Some damage of one type. Its category is `persistent`, `splash` or `precision`. */
type Portion = Summand & { type: string };

const TYPES = { electricity: "lightning", mental: "psychic", sonic: "thunder", void: "necrotic", untyped: null };

/** Not `nonlethal`: every fist has that trait, and only the attacker's choice makes a Strike so. */
const PROPERTIES = {
  adamantine: "adamantine",
  "cold-iron": "cold-iron",
  silver: "silvered",
  dawnsilver: "silvered",
  magical: "magical",
  concussive: "concussive",
  razing: "razing",
};

/** Traits that count over a whole turn. A damage roll in chat has had them already. */
const OVER_A_TURN = { agile: "agile", backswing: "backswing", forceful: "forceful" };

function criticalTraits(traits: string[]): string[] {
  return traits.filter((trait) => /^(deadly|fatal)-\d?d\d+$/.test(trait)).map((trait) => trait.replace("-", " "));
}

function flagsOf(message: Message): Flags {
  return (message.flags as { pf2e?: Flags }).pf2e ?? {};
}

function typeOf({ type, category }: Portion): string | null {
  return category === "precision" ? category : (part(0, type, TYPES).type ?? null);
}

function portionsOf({ instances, options }: DamageRoll): Portion[] {
  return instances.flatMap(({ type, kinds, persistent, head }) => {
    const waits = persistent && !options.evaluatePersistent;
    const all = kinds.has("damage") ? summands(head) : [];
    return all.map((one) => ({ ...one, type, category: waits ? "persistent" : one.category }));
  });
}

const isDirect = ({ category }: Portion) => category !== "persistent" && category !== "splash";

function formulasOf(portions: Portion[]): Persistent[] {
  const byType = [...Map.groupBy(portions, (one) => typeOf(one) ?? "")];
  return byType.map(([type, some]) => ({
    type,
    damage: some
      .map(({ formula }) => formula)
      .join(" ")
      .replace(/^\+ /, ""),
  }));
}

function formulaOf(portions: Portion[]): string | undefined {
  const terms = formulasOf(portions).map(({ damage, type }) => term(damage, type));
  return terms.join(" + ") || undefined;
}

function partsOf(portions: Portion[]) {
  const sum = (some: Summand[]) => some.reduce((all, { total }) => all + total, 0);
  const parts = [...Map.groupBy(portions, typeOf)].map(([type, some]) => part(sum(some), type ?? undefined));
  return parts.length > 0 ? parts : undefined;
}

function armsOf(item: Item | null | undefined, portions: Portion[]): Arms {
  const persistent = formulasOf(
    portions.filter(({ category, type }) => category === "persistent" && type !== "untyped"),
  );
  if (item?.type === "spell") return { spell: item.slug ?? undefined, persistent };
  return { weapon: item?.system.baseItem ?? undefined, striking: item?.system.runes?.striking, persistent };
}

/** Nothing links the two cards. It is the same item's last card, if that is an attack and not more damage. */
function attackBefore(message: Message) {
  const { context, origin } = flagsOf(message);
  if (context?.sourceType !== "attack" || !origin?.uuid) return undefined;
  const messages: Message[] = game.messages.contents;
  const last = messages.slice(0, messages.indexOf(message)).findLast((m) => flagsOf(m).origin?.uuid === origin.uuid);
  return last?.isContentVisible && flagsOf(last).context?.type === "attack-roll"
    ? attackRoll(last.rolls[0])
    : undefined;
}

/** The system's formulas are translated, so the damage is rolled, unseen, for its terms. */
async function damageOf(strike: Strike): Promise<Portion[]> {
  // Shift skips the dialog for a user who would get one.
  const { settings } = game.user as { settings?: { showDamageDialogs?: boolean } };
  const event = new MouseEvent("click", { shiftKey: settings?.showDamageDialogs });
  const roll = strike.item.dealsDamage && (await strike.damage?.({ createMessage: false, event }));
  return roll ? portionsOf(roll) : [];
}

async function routineOf(strike: Strike): Promise<Routine[]> {
  const portions = await damageOf(strike);
  if (portions.length === 0) return [];
  const { traits, material } = strike.item.system;
  const words = [...traits.value, material?.type];
  const attack = {
    bonus: strike.totalModifier,
    // The engine takes the multiple attack penalty.
    count: 3,
    damage: formulaOf(portions.filter(isDirect)),
    properties: [...among(words, { ...PROPERTIES, ...OVER_A_TURN }), ...criticalTraits(traits.value)],
    arms: {
      ...armsOf(strike.item, portions),
      splash: formulaOf(portions.filter(({ category }) => category === "splash")),
    },
  };
  return [{ name: strike.label, attacks: [attack] }];
}

export const system: System<Actor> = {
  ruleset: () => "pf2e",

  /** A second roll is a bomb's splash, for what is near its target. */
  rolled(message) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll");
    const rolls = message.rolls.filter((roll) => Class && roll instanceof Class) as DamageRoll[];
    const { context, origin } = flagsOf(message);
    const { item } = message as Message & { item?: Item | null };
    const traits = context?.options?.flatMap((option) => /^item:(?:trait:)?(.*)/.exec(option)?.[1] ?? []) ?? [];
    return rolls.flatMap((roll) => {
      const portions = portionsOf(roll);
      if (portions.length === 0) return [];
      const properties = among([...traits, ...roll.instances.flatMap(({ materials }) => [...materials])], PROPERTIES);
      if (roll.options.splashOnly) return { damage: partsOf(portions) ?? [], properties: [...properties, "splash"] };
      // The system doubled a critical hit for a creature. Whether an object suffers one is the engine's to say.
      const critical = portions.some(({ doubled }) => doubled);
      const direct = portions.filter(isDirect);
      const splash = partsOf(portions.filter(({ category }) => category === "splash"));
      return {
        damage: partsOf(direct.filter(({ doubled }) => doubled === critical)) ?? [],
        critical,
        criticalDamage: partsOf(direct.filter(({ doubled }) => doubled !== critical)),
        // A critical roll has its deadly and fatal dice. The engine adds them to any other that turns out critical.
        properties: [...properties, ...(critical ? [] : criticalTraits(traits))],
        weaponDice: item?.system.damage?.dice || direct[0]?.dice,
        arms: { ...armsOf(item, portions), level: origin?.castRank, splash },
        attackRoll: attackBefore(message),
      };
    });
  },

  async routines(actor) {
    const strikes = actor.system.actions?.filter(({ type, ready }) => type === "strike" && ready !== false) ?? [];
    return (await Promise.all(strikes.map(routineOf))).flat();
  },

  forceBonus: (actor) => actor.skills?.athletics?.mod,
};
