// The pf1 system, 10 and 11.
import type { Part } from "sunderkit";
import { type Arms, among, attackRoll, type Message, part, type System } from "./system.js";

/** A list in 11, and `values` or `value` in 10. */
type Types = Iterable<string> | { values: string[] } | { value: string[] };

type DamageRoll = Roll & { options: { damageType?: Types } };

type Action = {
  hasAttack: boolean;
  hasDamage: boolean;
  isHealing?: boolean;
  item?: Item;
  /** In 10, these two are in `data`. */
  actionType?: string;
  nonlethal?: boolean;
  data?: Pick<Action, "actionType" | "nonlethal" | "damage">;
  enhancementBonus?: number;
  normalMaterial?: string | null;
  addonMaterial?: Iterable<string>;
  damage?: { parts: { types?: Types; type?: Types }[] };
  getAttacks(options: Record<"full" | "resolve" | "conditionals" | "bonuses", true>): { bonus: number }[];
};

type Card = Message & {
  actionSource?: Action | null;
  systemRolls?: { attacks?: { attack?: Roll | null; damage?: DamageRoll[]; critDamage?: DamageRoll[] }[] };
};

type Item = {
  name: string;
  type: string;
  system: {
    equipped?: boolean;
    baseTypes?: string[];
    weaponGroups?: Types;
    properties?: { nnl?: boolean };
    /** An attack that is made from a weapon has that one's `subType` as its `weapon.category`. */
    subType?: string;
    weapon?: { category?: string };
  };
  defaultAction?: Action;
};

type Actor = {
  items: Iterable<Item>;
  system: { abilities?: { str?: { mod: number } }; traits?: { size?: string | { base: string } } };
};

declare const pf1: { utils: { formula: { actionDamage(action: Action): string } } };

const TYPES = {
  electric: "lightning",
  negative: "necrotic",
  positive: "vitality",
  sonic: "thunder",
  nonlethal: null,
  untyped: null,
};

const MATERIALS = {
  adamantine: "adamantine",
  alchemicalSilver: "silvered",
  coldIron: "cold-iron",
  mithral: "silvered",
  silver: "silvered",
};

/** The system's own engines are in no weapon group, and it lists some as exotic weapons. */
const ENGINES = /\b(ballista|bombard|cannon|catapult|mortar|springal|trebuchet)\b/i;

/** What a creature's size adds to a check to break a door. */
const SIZES: Record<string, number> = { fine: -16, dim: -12, tiny: -8, sm: -4, lg: 4, huge: 8, grg: 12, col: 16 };

function listed(types: Types = []): string[] {
  if (Symbol.iterator in types) return [...types];
  return "values" in types ? types.values : (types.value ?? []);
}

/** A bite is of three types at once, and counts as the first. */
function typeOf(types: Types | undefined): string | undefined {
  const all = listed(types);
  return all.includes("precision") ? "precision" : all.find((type) => type !== "nonlethal");
}

function partsOf(rolls: DamageRoll[] = []): Part[] {
  return rolls.map(({ total, options }) => part(total, typeOf(options.damageType), TYPES));
}

function armsOf(item: Item | undefined): Arms {
  return item?.type === "spell" ? { spell: item.name } : { weapon: item?.system.baseTypes?.[0] };
}

/** @param chosen In 11, whether the attacker chose to deal nonlethal damage. */
function propertiesOf(action: Action | null | undefined, types: Types | undefined, chosen?: boolean): string[] {
  const { actionType = "", nonlethal } = action?.data ?? action ?? {};
  const { baseTypes = [], weaponGroups, properties, subType, weapon } = action?.item?.system ?? {};
  // An attack that is made from a sap has lost the weapon's properties.
  const subdues = chosen ?? (nonlethal || (properties ? properties.nnl : baseTypes.includes("Sap")));
  const isEngine =
    [subType, weapon?.category].includes("siege") ||
    listed(weaponGroups).includes("siegeEngines") ||
    ENGINES.test(baseTypes.join());
  return [
    ...among([action?.normalMaterial, ...(action?.addonMaterial ?? [])], MATERIALS),
    ...(subdues || listed(types).includes("nonlethal") ? ["nonlethal"] : []),
    ...(action?.enhancementBonus ? ["magical"] : []),
    // Shot or thrown. A ray is ranged too, but is no weapon.
    ...(["rwak", "twak"].includes(actionType) ? ["ranged"] : []),
    ...(isEngine ? ["siege"] : []),
  ];
}

export const system: System<Actor> = {
  ruleset: () => "pf1e",

  /** One card holds a whole full attack. */
  rolled(message) {
    const { systemRolls, actionSource } = message as Card;
    if (actionSource?.isHealing) return [];
    const { config } = message.system as { config?: { nonlethal?: boolean } };
    return (systemRolls?.attacks ?? []).flatMap(({ attack, damage, critDamage }) => {
      if (!damage?.[0]) return [];
      return {
        damage: partsOf(damage),
        criticalDamage: critDamage?.length ? partsOf(critDamage) : undefined,
        properties: propertiesOf(actionSource, damage[0].options.damageType, config?.nonlethal),
        arms: armsOf(actionSource?.item),
        attackRoll: attackRoll(attack ?? undefined),
      };
    });
  },

  routines: (actor) =>
    [...actor.items].flatMap(({ name, type, system, defaultAction: action }) => {
      const ready = type === "attack" || (type === "weapon" && system.equipped);
      if (!ready || !action?.hasAttack || !action.hasDamage) return [];
      const [first] = (action.data ?? action).damage?.parts ?? [];
      const types = first?.types ?? first?.type;
      const damage = `(${pf1.utils.formula.actionDamage(action)}) ${part(0, typeOf(types), TYPES).type ?? ""}`;
      const full = action.getAttacks({ full: true, resolve: true, conditionals: true, bonuses: true });
      const blow = { damage, properties: propertiesOf(action, types), arms: armsOf(action.item) };
      return { name, attacks: full.map(({ bonus }) => ({ ...blow, bonus })) };
    }),

  forceBonus({ system: { abilities, traits } }) {
    const size = typeof traits?.size === "object" ? traits.size.base : traits?.size;
    return abilities?.str && abilities.str.mod + (SIZES[size ?? ""] ?? 0);
  },
};
