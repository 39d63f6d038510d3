import assert from "node:assert/strict";
import { test } from "node:test";
import { COMBAT, DOOR, doorOf, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

/** The door is vulnerable, so this costs it 2 a round. */
const EMBER = { "Damage each round": "1" };

test("fire burns once for each round that has ended, however many GMs hear of it and however time moves", async (t) => {
  const documents = { [COMBAT]: { scene: "keep", round: 0, turn: 0 } };
  const { table, gm } = await seat(t, ["gm", "assistant"], { documents });
  await gm.act("Set alight", EMBER);
  const course = [
    ["the combat starts", { round: 1 }, 20],
    ["a turn passes", { turn: 1 }, 20],
    ["round 1 ends", { round: 2, turn: 0 }, 18],
    ["back", { round: 1 }, 20],
    ["round 1 ends again", { round: 2 }, 18],
    ["a leap over three rounds", { round: 5 }, 12],
    ["a long way back", { round: 2 }, 18],
    ["and on", { round: 3 }, 16],
  ];
  for (const [what, changes, hp] of course) {
    await gm.update(COMBAT, changes);
    assert.equal(table.target().hp, hp, what);
  }
  assert.equal(await gm.page.locator(".breakables-card:not(.undone)").count(), 3);
});

test("a fire that is lit after a combat is rewound burns", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  for (const round of [9, 1]) await gm.update(COMBAT, { round });
  await gm.act("Set alight", EMBER);
  await gm.update(COMBAT, { round: 2 });
  assert.equal(table.target().hp, 18);
});

test("rounds that pass with no GM online burn when one returns", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.act("Set alight", EMBER);
  await table.leave("gm");
  for (const round of [2, 3]) await fighter.update(COMBAT, { round });
  await table.join("assistant");
  assert.equal(table.target().hp, 16);
  await table.join("gm");
  assert.equal(table.target().hp, 16);
});

test("two combats on one scene share their rounds, and one that is forgotten stops nothing", async (t) => {
  const OTHER = "Combat.other";
  const { table, gm } = await seat(t, ["gm"], { documents: { [OTHER]: { scene: "keep", round: 4 } } });
  await gm.act("Set alight", EMBER);
  const course = [
    [COMBAT, 2, 18],
    [OTHER, 5, 18],
    [OTHER, 6, 16],
    [COMBAT, 3, 16],
    [COMBAT, 4, 14],
    [COMBAT, 5, 12],
  ];
  for (const [combat, round, hp] of course) {
    await gm.update(combat, { round });
    assert.equal(table.target().hp, hp, `${combat} ${round}`);
  }
});

test("when the GM allows it, fire spreads to what touches it and can burn", async (t) => {
  const STONE = "Scene.keep.Wall.stone";
  const documents = {
    [WALL]: wall(OAK, { c: [300, 100, 500, 100] }),
    [STONE]: wall({ ruleset: "5e-expanded", preset: "masonry wall" }, { c: [0, 100, 100, 100] }),
    [TILE]: tile(OAK),
  };
  const { table, gm } = await seat(t, ["gm"], { documents });
  const alight = async () => {
    const reports = await Promise.all([WALL, STONE, TILE].map((uuid) => gm.api("inspect", uuid)));
    return reports.map(({ fire }) => fire !== null);
  };
  await gm.api("ignite", DOOR, { damage: "9 + 1d1" });
  await gm.update(COMBAT, { round: 2 });
  assert.deepEqual(await alight(), [false, false, false]);
  await gm.update(COMBAT, { round: 1 });
  await gm.set("fireSpreads", true);
  await gm.update(COMBAT, { round: 2 });
  assert.deepEqual([await alight(), table.target(WALL).hp], [[true, false, false], 20]);
  assert.equal(table.target(WALL).fire.damage, "9 + 1d1");
  await gm.update(COMBAT, { round: 1 });
  assert.deepEqual([await alight(), table.target().hp], [[false, false, false], 20]);
});

test("a door burns down and opens, and undoing that round lights it again", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.act("Set alight", { "Damage each round": "5" });
  for (const round of [2, 3, 4]) await gm.update(COMBAT, { round });
  assert.deepEqual([table.saved(DOOR).move, await gm.cards.count()], [0, 3]);
  await gm.undo(2);
  assert.equal(await gm.status(), "Damaged · 10 of 20 hit points · AC 15 · Burning (DC 10)");
  assert.equal(table.saved(DOOR).move, 20);
});

test("a combat burns its own scene: the linked one, its combatants', or else the active one", async (t) => {
  const combats = {
    "Combat.linkedElsewhere": [{ scene: "cave", combatants: [] }, 20],
    "Combat.foughtElsewhere": [{ combatants: [{ sceneId: "cave" }] }, 20],
    "Combat.foughtHere": [{ combatants: [{ sceneId: "keep" }, { sceneId: "keep" }] }, 18],
    "Combat.empty": [{ combatants: [] }, 16],
  };
  const { table, gm } = await seat(t, ["gm"]);
  await gm.act("Set alight", EMBER);
  for (const [uuid, [data, hp]] of Object.entries(combats)) {
    await gm.create(uuid, { ...data, round: 1 });
    await gm.update(uuid, { round: 2 });
    assert.equal(table.target().hp, hp, uuid);
  }
});

test("the GM burns it by hand, and puts it out by a check or by saying so", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.act("Set alight");
  assert.equal(await gm.problem(), "Damage: Give what the fire deals each round, such as 4 or 1d6.");
  await gm.act("Set alight", EMBER);
  await gm.act("Let a round pass");
  await gm.act("Put out", { "Check to put it out": "9" });
  assert.equal((await gm.card()).at(-1), "9 falls short of DC 10: the fire burns on.");
  await gm.act("Put out", { "Check to put it out": "10" });
  await gm.update(COMBAT, { round: 2 });
  assert.equal(table.target().hp, 18);

  await gm.act("Set alight", { "Damage each round": "2d8", "Spell level": "6" });
  await gm.act("Put out", { "Check to put it out": "25", Using: "physical" });
  assert.match((await gm.card()).at(-1), /^This fire is magical/);
  await gm.act("Put out", { "Check to put it out": "", Using: "None" });
  assert.deepEqual(await gm.card(), ["Oak door: putting it out", "By GM", "The fire is out."]);
});

test("going back a round and forward again burns nothing from before the fire was lit", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.update(COMBAT, { round: 3 });
  await gm.act("Set alight", EMBER);
  await gm.update(COMBAT, { round: 2 });
  await fighter.hit("1");
  await fighter.update(COMBAT, { round: 3 });
  assert.equal(table.target().hp, 19);
  await gm.update(COMBAT, { round: 1 });
  await gm.update(COMBAT, { round: 5 });
  assert.equal(table.target().hp, 15);
});

test("going back a round and forward again burns what it had, with the same dice, though the fire is out now", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: doorOf({ ...OAK, hp: 900 }) });
  await gm.act("Set alight", { "Damage each round": "5d20" });
  await gm.update(COMBAT, { round: 3 });
  await gm.act("Put out");
  await fighter.hit("1");
  const [before, card] = [table.target(), await gm.card()];
  await gm.update(COMBAT, { round: 1 });
  assert.equal(table.target().hp, 899);
  for (const round of [2, 3, 4]) await gm.update(COMBAT, { round });
  assert.deepEqual([table.target(), await gm.card(4)], [before, card]);
});

test("a fire that is put out after going back a round does not burn as that round ends", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.act("Set alight", EMBER);
  await gm.update(COMBAT, { round: 2 });
  await gm.hit("1");
  await gm.update(COMBAT, { round: 1 });
  await gm.act("Put out");
  await gm.update(COMBAT, { round: 2 });
  assert.equal(table.target().hp, 19);
});

test("undoing Set alight undoes its rounds too, and leaves no bare card", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.act("Set alight", EMBER);
  await gm.update(COMBAT, { round: 3 });
  await gm.undo(0);
  assert.deepEqual([table.target().hp, table.target().fire], [20, null]);
  for (const person of [gm, fighter]) {
    for (const index of [0, 1, 2]) assert.equal((await person.card(index)).at(-1), "Undone");
    assert.equal(await person.cards.filter({ hasNot: person.page.locator("li") }).count(), 0);
  }
});

test("the GM is told when fire will spread, and a dry and enclosed scene is remembered", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [WALL]: wall(OAK, { c: [300, 100, 500, 100] }) } });
  const DRY = "This scene is dry and enclosed";
  const note = ({ panel }) => panel.locator("form:has-text('Let a round pass') .hint").textContent();
  await gm.act("Set alight", EMBER);
  assert.match(await note(gm), /^Fire does not spread/);
  assert.equal(await gm.panel.getByLabel(DRY).isVisible(), false);
  await gm.set("fireSpreads", true);
  assert.match(await note(gm), /from its third round/);
  const alightBy = async (round) => {
    await gm.update(COMBAT, { round });
    return (await gm.api("inspect", WALL)).fire !== null;
  };
  assert.deepEqual([await alightBy(3), await alightBy(4), await alightBy(1)], [false, true, false]);
  await gm.fill(gm.panel, { [DRY]: true });
  await table.settled();
  assert.equal(await alightBy(2), true);
  const assistant = await table.join("assistant");
  await assistant.openPanel();
  assert.deepEqual(
    [await assistant.panel.getByLabel(DRY).isChecked(), await note(assistant)],
    [true, "Fire spreads to what touches it as each round ends."],
  );
});
