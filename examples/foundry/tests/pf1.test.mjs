import assert from "node:assert/strict";
import { test } from "node:test";
import { pf1 } from "./cards.mjs";
import { rounds } from "./estimates.mjs";
import { APPLY } from "./person.mjs";
import { doorOf, seat } from "./table.mjs";

const world = () => ({ system: "pf1", documents: doorOf({ ruleset: "pf1e", hardness: 5, hp: 200, breakDC: 25 }) });
const attack = (d20, ...damage) => ({ attack: { d20, total: d20 + 6 }, damage });
const weapon = (baseType, system) => ({ type: "weapon", system: { baseTypes: [baseType], ...system } });

test("pf1: each attack on a card is applied by itself, in either release's shape", async (t) => {
  const { table, fighter } = await seat(t, ["gm", "fighter"], world());
  const slash = pf1.roll(12, ["slashing"]);
  const shock = pf1.roll(8, { values: ["electric"], custom: "" });
  await fighter.say(
    pf1.card({}, attack(1, slash), attack(9, slash, shock), { ...attack(20, slash), critDamage: [slash] }),
  );
  await fighter.say(pf1.card({ isHealing: true }, { damage: [pf1.roll(9, ["positive"])] }));
  const losses = [0, 12 + 4 - 5, 12 - 5];
  assert.equal(await fighter.page.getByRole("button", { name: APPLY }).count(), losses.length);
  let hp = 200;
  for (const [index, lost] of losses.entries()) {
    await fighter.apply({}, index);
    hp -= lost;
    assert.equal(table.target().hp, hp, `attack ${index}`);
  }
});

test("pf1: what is nonlethal does nothing, and only a ranged weapon that is no siege engine is halved", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], world());
  const [melee, shot] = [{ actionType: "mwak" }, { actionType: "rwak" }];
  const fist = { data: { ...melee, nonlethal: true }, item: { ...weapon("Unarmed Strike"), type: "attack" } };
  const blows = [
    ["an unarmed strike, in 10", fist, 0],
    ["a sap", { ...melee, item: weapon("Sap", { properties: { nnl: true } }) }, 0],
    ["an attack made from a sap", { ...melee, item: { ...weapon("Sap"), type: "attack" } }, 0],
    ["a sword that subdues, in 11", { ...melee, item: weapon("Longsword") }, 0, { nonlethal: true }],
    ["a monk's fist", { ...fist, data: melee }, 15],
    ["adamantine", { ...melee, normalMaterial: "adamantine" }, 20],
    ["a bow, in 10", { data: shot, item: weapon("Longbow", { weaponGroups: { value: ["bows"] } }) }, 5],
    ["a thrown dagger", { actionType: "twak", item: weapon("Dagger") }, 5],
    ["a javelin in the hand", { ...melee, item: weapon("Javelin") }, 15],
    ["a ray", { actionType: "rsak", item: { type: "spell", name: "Ray of Blades", system: {} } }, 15],
    ["a ballista", { ...shot, item: weapon("Heavy Ballista") }, 15],
    ["a siege weapon", { ...shot, item: weapon("Manticore's Tail", { subType: "siege" }) }, 15],
    ["an attack made from one", { ...shot, item: weapon("Manticore's Tail", { weapon: { category: "siege" } }) }, 15],
    ["an engine of the GM's", { ...shot, item: weapon("Onager", { weaponGroups: ["siegeEngines"] }) }, 15],
    ["magic missile", { actionType: "other", item: { type: "spell", name: "Magic Missile", system: {} } }, 0],
  ];
  const say = (action, config) => {
    const card = pf1.card(action, attack(9, pf1.roll(20, ["bludgeoning"])));
    return fighter.say({ ...card, system: { ...card.system, config } });
  };
  let hp = 200;
  for (const [what, action, lost, config] of blows) {
    await say(action, config);
    await fighter.apply();
    hp -= lost;
    assert.equal(table.target().hp, hp, what);
  }
  // The tables' catapult makes no attack roll, but the system's does.
  await fighter.say(pf1.card({ ...shot, item: weapon("Heavy Catapult") }, attack(1, pf1.roll(20, ["bludgeoning"]))));
  await fighter.apply();
  assert.equal(table.target().hp, hp);
  await say(fist);
  await gm.apply({ nonlethal: false });
  assert.equal(table.target().hp, hp - 15);
});

test("pf1: a check to force has the creature's size", async (t) => {
  const { fighter } = await seat(t, ["gm", "fighter"], world());
  await fighter.openPanel();
  for (const [size, bonus] of [
    ["med", "3"],
    ["sm", "-1"],
    [{ base: "huge" }, "11"],
  ]) {
    await fighter.control({ actor: { system: { abilities: { str: { mod: 3 } }, traits: { size } } } });
    assert.equal(await fighter.panel.getByLabel("Bonus to force").inputValue(), bonus);
  }
});

test("pf1: the estimate counts a full attack, in either release's shape, and a sap for nothing", async (t) => {
  const { table, gm } = await seat(t, ["gm"], world());
  await gm.hit("0");
  const action = { hasAttack: true, hasDamage: true, formula: "2d6+14", bonuses: [9, 4] };
  const holding = (item, fields) => ({
    name: "Harsk",
    actor: { items: [{ ...item, name: "It", type: "attack", defaultAction: { ...action, ...fields } }] },
  });
  const full = (damage) =>
    rounds(
      table.target(),
      [9, 4].map((bonus) => ({ bonus, damage })),
    );
  const piercing = { damage: { parts: [{ types: ["piercing"] }] } };
  assert.equal((await gm.howLong(holding(weapon("Heavy Pick"), piercing)))[0], full("2d6+14 piercing"));
  const fiery = { data: { damage: { parts: [{ type: { values: ["fire"], custom: "" } }] } } };
  assert.equal((await gm.howLong(holding(weapon("Brand"), fiery)))[0], full("2d6+14 fire"));
  assert.match(
    (await gm.howLong(holding(weapon("Sap", { properties: { nnl: true } }), piercing)))[0],
    /^They may never/,
  );
});
