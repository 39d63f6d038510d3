import assert from "node:assert/strict";
import { test } from "node:test";
import { dnd5e } from "./cards.mjs";
import { rounds } from "./estimates.mjs";
import { APPLY } from "./person.mjs";
import { DOOR, doorOf, OAK, seat, WALL, wall } from "./table.mjs";

const HOW_LONG = "How long for the selected tokens?";
const estimate = ({ panel }) => panel.locator(".breakables-estimate > *").allTextContents();

test("dnd5e: a roll keeps its types, less its healing and negative parts, and lands only once", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e" });
  const rolls = [
    dnd5e.roll("bludgeoning", [{ total: 7 }, { total: 2, flavor: "fire" }]),
    dnd5e.roll("bludgeoning", [{ total: 3 }]),
    dnd5e.roll("cold", [{ total: 1 }, { total: -3 }]),
    dnd5e.roll("temphp", [{ total: 9 }]),
  ];
  await fighter.say(dnd5e.damage(undefined, ...rolls));
  await fighter.click(fighter.page, APPLY);
  assert.equal(
    await fighter.panel.getByLabel("Damage", { exact: true }).textContent(),
    "10 bludgeoning + 2 fire + 0 cold",
  );
  await fighter.act("Hit");
  assert.deepEqual([table.target().hp, await fighter.panel.count()], [20 - 5 - 4, 0]);

  for (const person of [fighter, gm]) {
    await person.apply();
    assert.match(await person.problem(), /^That roll has already been applied/);
  }
  await gm.undo(0);
  await gm.act("Hit", { Share: "Double" });
  assert.equal(table.target().hp, 2);
});

test("dnd5e: the attack meets the AC, a critical is not doubled again, and properties and saves count", async (t) => {
  const spec = { ruleset: "srd-5.1", preset: "door", hp: 90, resistant: ["slashing"], bypasses: ["magical"] };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e", documents: doorOf(spec) });
  const slash = (properties) => dnd5e.damage("sword", dnd5e.roll("slashing", [{ total: 10 }], properties));
  await fighter.say({ id: "sword", content: "Longsword" });
  const swings = [
    ["a miss", dnd5e.attack("sword", 9, 14), slash(), 0],
    ["a hit", dnd5e.attack("sword", 10, 15), slash(), 5],
    ["a magical hit", dnd5e.attack("sword", 10, 15), slash(["mgc"]), 10],
    ["a natural 20", dnd5e.attack("sword", 20, 25), slash(["mgc"]), 10],
    ["a champion's 19", dnd5e.attack("sword", 19, 14, { criticalSuccess: 19 }), slash(), 5],
  ];
  for (const [, attack, damage] of swings) for (const message of [attack, damage]) await fighter.say(message);
  let hp = 90;
  for (const [index, [what, , , lost]] of swings.entries()) {
    await fighter.apply({}, index);
    hp -= lost;
    assert.equal(table.target().hp, hp, what);
  }
  assert.deepEqual([(await gm.card(0))[2], (await fighter.card(0))[2]], ["14 against AC 15: a miss.", "A miss."]);

  await gm.undo(0);
  await gm.apply({ "The attack roll, 14, must hit": false }, 0);
  for (const save of ["con", "dex"]) {
    await fighter.say({ ...dnd5e.damage(undefined, dnd5e.roll("thunder", [{ total: 7 }])), save });
    await fighter.apply();
  }
  assert.equal(table.target().hp, hp - 5 - 7);
});

test("dnd5e: a siege monster's damage is doubled once, and so are an adamantine weapon's dice", async (t) => {
  const documents = doorOf({ ruleset: "srd-5.2", preset: "door", hp: 90 });
  const { table, gm } = await seat(t, ["gm"], { system: "dnd5e", documents });
  const slam = dnd5e.damage(undefined, dnd5e.roll("bludgeoning", [{ total: 10 }]));
  const siege = { identifier: "siege-monster", type: "feat", system: {} };
  await gm.say({ ...slam, items: [siege] });
  await gm.apply();
  assert.equal(table.target().hp, 70);
  // Dice of one face make the second throw known.
  for (const [number, isCritical, hp] of [
    [3, false, 60],
    [6, true, 50],
  ]) {
    const roll = dnd5e.roll("slashing", [{ number, faces: 1, total: number }, { total: 4 }], ["ada"]);
    await gm.say(dnd5e.damage(undefined, { ...roll, options: { ...roll.options, isCritical } }));
    await gm.apply();
    assert.equal(table.target().hp, hp);
  }

  const labels = { toHit: "+10", damage: [{ formula: "3d6 + 6", damageType: "bludgeoning" }] };
  const items = [siege, { name: "Slam", type: "feat", system: { activities: [{ type: "attack", labels }] } }];
  await gm.control({ name: "Treant", actor: { type: "npc", items } });
  await gm.act(HOW_LONG);
  assert.equal((await estimate(gm))[0], rounds(table.target(), [{ bonus: 10, damage: "3d6+6", multiplier: 2 }]));
});

test("dnd5e: the GM sees how long the selected tokens need, each with its best attack", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { system: "dnd5e", documents: doorOf({ ...OAK, hp: 60 }) });
  const item = (name, type, system, formula, damageType) => {
    const labels = { toHit: "+7", damage: [{ formula, damageType }] };
    return { name, type, system: { ...system, activities: [{ type: "attack", labels }] } };
  };
  const items = [
    item("Maul", "weapon", { equipped: true }, "2d6 + 4", "bludgeoning"),
    item("Axe", "weapon", { equipped: true }, "1d8 + 4", "slashing"),
    item("Odd blade", "weapon", { equipped: true }, "1d8 + @lost", "slashing"),
    item("Stowed sword", "weapon", { equipped: false }, "9d6", "slashing"),
    item("Scorching Ray", "spell", { level: 2 }, "6d6", "fire"),
    { name: "Extra Attack", type: "feat", identifier: "extra-attack", system: {} },
  ];
  await gm.hit("0");
  await gm.act(HOW_LONG);
  assert.equal(await gm.problem(), "Select the tokens that would attack it.");
  await gm.control({ name: "Bruna", actor: { items } }, { name: "Mule", actor: {} });
  await gm.act(HOW_LONG);
  assert.deepEqual(await estimate(gm), [
    rounds(table.target(), [{ bonus: 7, damage: "1d8+4 slashing", count: 2 }]),
    "Bruna: Axe ×2, (1d8 + 4) slashing",
    "Bruna: Odd blade can't be read, and is left out.",
    "Mule has no attack to count.",
  ]);
  await gm.control({ name: "Asp", actor: { type: "npc", items: [item("Spit", "feat", {}, "1d4", "poison")] } });
  await gm.act(HOW_LONG);
  assert.match((await estimate(gm))[0], /^They may never break it\..*immune to poison/);
});

const attacking = (name, formula, damageType, value = "melee") => ({
  id: `${name}00`,
  name,
  type: "weapon",
  identifier: name.toLowerCase(),
  system: {
    equipped: true,
    activities: [
      { type: "attack", attack: { type: { value } }, labels: { toHit: "+7", damage: [{ formula, damageType }] } },
    ],
  },
});

const feat = (name, system = {}) => ({
  id: `${name}00`,
  name,
  type: "feat",
  identifier: name.toLowerCase().replace(/\W+/g, "-"),
  system,
});

test("dnd5e: a 2014 fighter has three attacks at level 11, and four at 20", async (t) => {
  const { table, gm } = await seat(t, ["gm"], {
    system: "dnd5e",
    documents: doorOf({ ruleset: "srd-5.1", ac: 15, hp: 60 }),
  });
  await gm.hit("0");
  for (const [identifier, levels, count] of [
    ["fighter", 10, 2],
    ["fighter", 11, 3],
    ["fighter", 20, 4],
    ["paladin", 20, 2],
  ]) {
    const items = [
      attacking("Axe", "1d8 + 4", "slashing"),
      { type: "feat", identifier: "extra-attack", system: {} },
      { type: "class", identifier, system: { levels } },
    ];
    const [answer] = await gm.howLong({ name: "Bruna", actor: { type: "character", items } });
    assert.equal(answer, rounds(table.target(), [{ bonus: 7, damage: "1d8+4", count }]), `${identifier} ${levels}`);
  }
});

test("dnd5e: the estimate counts a monster's Multiattack, with Siege Monster", async (t) => {
  const { table, gm } = await seat(t, ["gm"], {
    system: "dnd5e",
    documents: doorOf({ ruleset: "srd-5.2", ac: 15, hp: 200 }),
  });
  await gm.hit("0");
  const [beak, spit] = ["1d10+5", "2d8+5"].map((damage) => (count) => ({ bonus: 7, damage, count, multiplier: 2 }));
  const sentences = [
    [
      "two attacks: one with its [[/item\n.Beak00]]{beak} and one with its [[/item .Spit00]]{spit}.",
      [beak(1), spit(1)],
    ],
    ["three [[/item Beak]] attacks. It can replace one attack with a use of [[/item Spit]].", [beak(2), spit(1)]],
    ["three attacks, using [[/item Beak]] or [[/item Spit]] in any combination.", [spit(3)]],
    ["three [[/item Beak]] attacks or one [[/item Spit]] attack.", [beak(3)]],
    ["two attacks.", [spit(2)]],
    ["three melee attacks or two ranged attacks.", [beak(3)]],
    ["one [[/item Beak]] attack and 2 other attacks, using [[/item Beak]] or [[/item Spit]].", [beak(1), spit(2)]],
    ["two attacks, only one of which can be a [[/item Spit]].", [beak(1), spit(1)]],
    ["two [[/item Beak]] attacks and uses [[/item Roar]] twice.", [beak(2)]],
    ["two [[/item Beak]] attacks, or it makes three [[/item Sting]] attacks.", [beak(2)]],
    ["as many attacks as it has heads.", [spit(1)]],
  ];
  for (const [sentence, attacks] of sentences) {
    const value = `<p>The [[lookup @name lowercase]]{monster} makes ${sentence}</p>`;
    const items = [
      feat("Multiattack (Bear Form Only)", { description: { value } }),
      feat("Siege Monster"),
      feat("Roar"),
      attacking("Beak", "1d10 + 5", "piercing"),
      attacking("Spit", "2d8 + 5", "slashing", "ranged"),
      ...(sentence.includes("Sting") ? [attacking("Sting", "9d6", "poison")] : []),
    ];
    const [answer] = await gm.howLong({ name: "Owlbear", actor: { type: "npc", items } });
    assert.equal(answer, rounds(table.target(), attacks), sentence);
  }
});

test("dnd5e: the estimate waits for a breath to recharge, and counts each beam of Eldritch Blast", async (t) => {
  const { table, gm } = await seat(t, ["gm"], {
    system: "dnd5e",
    documents: doorOf({ ruleset: "srd-5.2", ac: 15, hp: 100 }),
  });
  await gm.hit("0");
  const uses = { recovery: [{ period: "recharge", formula: "5" }] };
  const saving = (formula) => [
    { type: "save", save: { ability: ["dex"] }, labels: { damage: [{ formula, damageType: "fire" }] } },
  ];
  const items = [
    attacking("Rend", "1d10 + 4", "slashing"),
    feat("Fire Breath", { uses, activities: saving("7d6") }),
    feat("Death Burst", { activities: saving("20d6") }),
  ];
  const actions = [
    { recharge: 5, attacks: [{ autoHit: true, damage: "7d6 fire" }] },
    { attacks: [{ bonus: 7, damage: "1d10+4" }] },
  ];
  assert.deepEqual(await gm.howLong({ name: "Wyrmling", actor: { type: "npc", items } }), [
    rounds(table.target(), undefined, [{ actions }]),
    "Wyrmling: Fire Breath ×1, (7d6) fire, whenever it has recharged",
    "Wyrmling: Rend ×1, (1d10 + 4) slashing",
  ]);

  const { activities } = attacking("Eldritch Blast", "1d10", "force", "ranged").system;
  const system = { level: 0, scalingIncrease: 2, activities };
  const blast = { ...dnd5e.spell("eldritch-blast"), name: "Eldritch Blast", system };
  const [answer] = await gm.howLong({ name: "Morthos", actor: { type: "character", items: [blast] } });
  assert.equal(answer, rounds(table.target(), [{ bonus: 7, damage: "1d10 force", count: 3 }]));
});

test("dnd5e: a spell that the tables know brings its rules, unless the GM unticks them", async (t) => {
  const world = { system: "dnd5e", documents: doorOf({ ruleset: "srd-5.1", preset: "door", hp: 90 }) };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], world);
  const cast = (spell, save, type) =>
    fighter.say({
      ...dnd5e.damage(undefined, dnd5e.roll(type, [{ total: 10 }], ["mgc"])),
      save,
      item: dnd5e.spell(spell),
    });
  const state = () => [table.target().hp, table.target().fire !== null];
  await cast("homebrewed-boom", "con", "thunder");
  await fighter.apply();
  assert.deepEqual(state(), [90, false]);
  await cast("shatter", "con", "thunder");
  await fighter.click(fighter.page.locator(".chat-message").last(), APPLY);
  assert.equal(
    await fighter.panel.getByLabel("Damage", { exact: true }).textContent(),
    "10 thunder · shatter · magical · Constitution save",
  );
  assert.equal(await fighter.panel.getByRole("checkbox").count(), 0);
  await fighter.act("Hit");
  assert.deepEqual(state(), [80, false]);
  await cast("fireball", "dex", "fire");
  await fighter.apply();
  assert.deepEqual(state(), [80, true]);
  await gm.undo(-1);
  await gm.apply({ "rules for fireball": false });
  assert.deepEqual(state(), [70, false]);
  await cast("disintegrate", "dex", "force");
  await fighter.apply();
  assert.deepEqual([table.target().hp, table.saved(DOOR).move], [0, 0]);
});

test("dnd5e: a named spell reaches an area, where each thing has its own ruleset's rules for it", async (t) => {
  const documents = {
    ...doorOf({ ruleset: "srd-5.1", preset: "door", hp: 90 }),
    [WALL]: wall({ ruleset: "riven", hardness: 1 }),
    "Scene.keep.MeasuredTemplate.boom": { t: "circle", x: 200, y: 100, distance: 10 },
  };
  const { table, gm } = await seat(t, ["gm"], { system: "dnd5e", documents });
  await gm.say({
    ...dnd5e.damage(undefined, dnd5e.roll("thunder", [{ total: 10 }])),
    save: "con",
    item: dnd5e.spell("shatter"),
  });
  await gm.click(gm.page, "To an area…");
  await gm.click(gm.area, "Damage what is ticked");
  assert.deepEqual([table.target().hp, await gm.cards.count()], [80, 2]);

  await gm.tool("Damage an area");
  await gm.fill(gm.area, { Damage: "Shatter. Constitution Saving Throw: DC 13. Failure: 7 Thunder damage." });
  await gm.click(gm.area, "Damage what is ticked");
  assert.deepEqual([table.target().hp, await gm.cards.count()], [73, 4]);
});

test("dnd5e: a weapon that the tables know brings its rules, and the GM can untick a property", async (t) => {
  const spec = {
    ruleset: "5e-expanded",
    material: "wood",
    ac: 15,
    hp: 200,
    resistant: ["slashing"],
    bypasses: ["magical"],
    normal: ["bludgeoning", "piercing"],
  };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e", documents: doorOf(spec) });
  const blows = [
    ["a siege engine", dnd5e.weapon("ballista", "siege"), "piercing", {}, 20],
    ["the same, unticked", dnd5e.weapon("ballista", "siege"), "piercing", { siege: false }, 10],
    ["a goat", dnd5e.weapon("ram", "natural"), "bludgeoning", {}, 10],
    ["a pick, on wood", dnd5e.weapon("war-pick-1", "martialM", "warpick"), "piercing", {}, 5],
    ["a magic sword", dnd5e.weapon("longsword-1", "martialM", "longsword"), "slashing", {}, 10],
    ["the same, unticked", dnd5e.weapon("longsword-1", "martialM", "longsword"), "slashing", { magical: false }, 5],
  ];
  let hp = 200;
  for (const [what, item, type, ticks, lost] of blows) {
    await fighter.say({ ...dnd5e.damage(undefined, dnd5e.roll(type, [{ total: 10 }], ["mgc"])), item });
    await (Object.keys(ticks).length > 0 ? gm : fighter).apply(ticks);
    hp -= lost;
    assert.equal(table.target().hp, hp, what);
  }
});

test("dnd5e: a campaign's spell counts, and its hit can be replayed once the campaign has lost it", async (t) => {
  const campaign = JSON.stringify({
    spells: [{ name: "Unmake", damage: "1d6 force", multiplier: 3, ignore: ["immunity"] }],
  });
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e", settings: { campaign } });
  await gm.hit("1");
  await fighter.say({ ...dnd5e.damage(undefined, dnd5e.roll("poison", [{ total: 4 }])), item: dnd5e.spell("unmake") });
  await fighter.apply();
  assert.equal(table.target().hp, 20 - 1 - 12);
  await gm.set("campaign", "");
  await gm.undo(0);
  assert.equal(table.target().hp, 20 - 12);
});
