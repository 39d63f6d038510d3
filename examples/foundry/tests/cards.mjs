// Chat messages, as each game system makes them.
export const dnd5e = {
  roll: (type, terms, properties) => ({ class: "DamageRoll", terms, options: { type, properties } }),
  spell: (identifier) => ({ type: "spell", identifier, system: {} }),
  weapon: (identifier, value, baseItem = "") => ({ type: "weapon", identifier, system: { type: { value, baseItem } } }),
  attack: (origin, d20, total, options) => ({
    content: `Attack: ${total}`,
    rolls: [{ d20, total, options }],
    flags: { dnd5e: { originatingMessage: origin, roll: { type: "attack" } } },
  }),
  damage: (origin, ...rolls) => ({
    content: "Damage",
    rolls,
    flags: { dnd5e: { originatingMessage: origin, roll: { type: "damage" } } },
  }),
};

const origin = { uuid: "Actor.amiri.Item.sword" };

export const pf2e = {
  attack: (d20, total) => ({ rolls: [{ d20, total }], flags: { pf2e: { origin, context: { type: "attack-roll" } } } }),
  damage: (instances, traits = [], item = undefined) => ({
    item,
    rolls: [{ class: "DamageRoll", instances }],
    flags: {
      pf2e: {
        origin,
        context: { type: "damage-roll", sourceType: "attack", options: traits.map((trait) => `item:trait:${trait}`) },
      },
    },
  }),
  weapon: (baseItem, traits, dice = 1) => ({
    type: "weapon",
    dealsDamage: true,
    system: { baseItem, traits: { value: traits }, damage: { dice }, runes: { striking: dice - 1 } },
  }),
  // The terms of a roll.
  dice: (faces, ...results) => ({ faces, results }),
  sum: (...terms) => ({ term: terms.reduce((left, right) => ({ operator: "+", operands: [left, right] })) }),
  twice: (term) => ({ operator: "*", operands: [2, term] }),
  as: (flavor, term) => ({ flavor, term }),
};

export const pf1 = {
  roll: (total, damageType) => ({ total, options: { damageType } }),
  card: (actionSource, ...attacks) => ({ actionSource, system: { rolls: { attacks } } }),
};
