// Stand-ins for what the module reads from dnd5e, pf2e and pf1, shaped as each system's source shapes it.
import { lookUp } from "./data.mjs";

/** A d20 roll. With advantage, its die's total is the result that was kept. */
class Roll {
  constructor({ d20, total, options = {} }) {
    Object.assign(this, { total, options, dice: d20 ? [{ faces: 20, total: d20 }] : [] });
  }
}

const dnd5e = {
  DamageRoll: class DamageRoll {
    constructor({ terms, options }) {
      Object.assign(this, { terms, options, total: terms.reduce((sum, term) => sum + term.total, 0) });
      this.dice = terms.filter(({ faces }) => faces);
    }
  },

  /** One roll for each type. A term's flavour, as in `1d6[fire]`, outranks its roll's type. */
  aggregateDamageRolls(rolls, { respectProperties } = {}) {
    const terms = rolls.flatMap(({ terms, options }) =>
      terms.map((term) => ({ ...term, type: term.flavor ?? options.type, properties: options.properties ?? [] })),
    );
    const groups = Map.groupBy(terms, ({ type, properties }) =>
      [type, ...(respectProperties ? properties : [])].join(),
    );
    return [...groups.values()].map((terms) => {
      const properties = [...new Set(terms.flatMap((term) => term.properties))];
      return new dnd5e.DamageRoll({ terms, options: { type: terms[0].type, properties } });
    });
  },

  dress(message) {
    const flag = (of, path) => lookUp(of.flags.dnd5e, path);
    const { save, items, item } = message._source;
    message.getAssociatedItem = () => item;
    message.getAssociatedActor = () => (items ? { items } : null);
    message.getAssociatedActivity = () => (save ? { save: { ability: new Set([save]) } } : undefined);
    message.getOriginatingMessage = () => game.messages.get(flag(message, "originatingMessage")) ?? message;
    message.getAssociatedRolls = (type) =>
      game.messages.filter((one) => flag(one, "originatingMessage") === message.id && flag(one, "roll.type") === type);
  },
};

/** A number, dice with their `results`, a group with its `term`, or two `operands`. */
function termOf(data) {
  if (typeof data === "number") return { number: data, total: data, expression: String(data), flavor: "" };
  const { flavor = "", faces, results, operator } = data;
  if (faces) {
    const [number, total] = [results.length, results.reduce((sum, result) => sum + result)];
    const thrown = results.map((result) => ({ result }));
    return { flavor, number, faces, total, results: thrown, expression: `${number}d${faces}` };
  }
  if (data.term !== undefined) {
    const term = termOf(data.term);
    return { flavor, term, total: term.total, expression: `(${term.expression})` };
  }
  const [a, b] = data.operands.map(termOf);
  const total = { "+": a.total + b.total, "-": a.total - b.total, "*": a.total * b.total }[operator];
  return { flavor, operator, operands: [a, b], total, expression: `${a.expression} ${operator} ${b.expression}` };
}

class DamageInstance {
  /** `flavor` is as in "[persistent,fire]". */
  constructor({ flavor, head }) {
    const words = flavor.split(",");
    const materials = ["adamantine", "cold-iron", "silver"];
    this.type = words.find((word) => ![...materials, "persistent", "healing"].includes(word)) ?? "untyped";
    this.persistent = words.includes("persistent") || words.includes("bleed");
    this.materials = new Set(words.filter((word) => materials.includes(word)));
    this.kinds = new Set([words.includes("healing") ? "healing" : "damage"]);
    this.head = termOf(head);
  }
}

const pf2e = {
  DamageRoll: class DamageRoll {
    constructor({ instances, options = {} }) {
      Object.assign(this, { options, instances: instances.map((data) => new DamageInstance(data)) });
    }
  },

  /** A Strike's damage opens a dialog, which Shift turns the other way, and then goes to chat. */
  async rollDamage({ instances }, { createMessage = true, event }) {
    if (game.user.settings.showDamageDialogs !== Boolean(event?.shiftKey)) reportError(new Error("A dialog opened"));
    if (createMessage) await ChatMessage.create({ rolls: [{ class: "DamageRoll", instances }] });
    return new pf2e.DamageRoll({ instances });
  },
};

/** Its rolls are not in `rolls`. */
const pf1 = {
  dress(message) {
    const roll = (data) => data && new Roll(data);
    const attacks = message.system.rolls?.attacks.map(({ attack, damage = [], critDamage = [] }) => ({
      attack: roll(attack),
      damage: damage.map(roll),
      critDamage: critDamage.map(roll),
    }));
    message.systemRolls = attacks ? { attacks } : {};
  },
};

let system = {};

export function install(id) {
  system = { dnd5e, pf2e, pf1 }[id] ?? {};
  CONFIG.Dice.rolls = [Roll, system.DamageRoll ?? Roll];
  const healingTypes = { healing: {}, temphp: {}, maximum: {} };
  if (id === "dnd5e") window.dnd5e = { config: { healingTypes }, dice: dnd5e };
  if (id === "pf2e") game.user.settings = { showDamageDialogs: true };
  if (id === "pf1") window.pf1 = { utils: { formula: { actionDamage: (action) => action.formula } } };
}

/** Gives a message its rolls, and what its system adds to it. */
export function dress(message) {
  message.rolls = message._source.rolls.map(
    (data) => new (data.class === "DamageRoll" ? system.DamageRoll : Roll)(data),
  );
  system.dress?.(message);
}

/** Gives an actor's data the methods that its system would. */
export function actorOf(data) {
  for (const strike of data.system?.actions ?? []) strike.damage = (options) => pf2e.rollDamage(strike, options);
  for (const item of data.items ?? []) {
    const { defaultAction: action } = item;
    if (action) Object.assign(action, { item, getAttacks: () => action.bonuses.map((bonus) => ({ bonus })) });
  }
  return { items: [], system: {}, ...data };
}
