import assert from "node:assert/strict";
import { test } from "node:test";
import { COMBAT, DOOR, ID, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

const FAR = "Scene.keep.Wall.far";

async function fromDoor(person, name) {
  await person.page.getByTitle(DOOR).hover();
  await person.click(person.page.locator(".breakables-door"), name);
}

test("everyone sees cracks, fire and rubble, and only the GM a bar", async (t) => {
  const { gm, fighter } = await seat(t, ["gm", "fighter"]);
  const marks = () => Promise.all([gm, fighter].map((person) => person.marks(DOOR)));
  assert.deepEqual(await marks(), [["bar"], []]);
  await gm.hit("5");
  await gm.act("Set alight", { "Damage each round": "1" });
  assert.deepEqual(await marks(), [
    ["cracks", "flames", "bar"],
    ["cracks", "flames"],
  ]);
  await fighter.control({ center: { x: 2000, y: 300 } });
  assert.deepEqual(await fighter.marks(DOOR), []);
  await fighter.control({});
  await gm.hit("15");
  assert.deepEqual(await marks(), [["debris"], ["debris"]]);
  await gm.run(() => host.view("cave"));
  assert.deepEqual(await gm.marks(DOOR), []);
  await gm.run(() => host.view("keep"));
  assert.deepEqual(await gm.marks(DOOR), ["debris"]);
});

test("a tile wears its picture for each state and gets its own back, and a wall's is drawn along it", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: { [TILE]: tile(OAK) } });
  const shown = () => [table.saved(TILE).texture.src, table.saved(TILE).hidden];
  await gm.openSheet(TILE);
  await gm.sheet.getByText("Pictures").click();
  await gm.sheet.getByRole("button", { name: "Browse…" }).first().click();
  await gm.save({ Destroyed: " art/wreck.svg " });
  await gm.run((uuid) => host.open([uuid], "TileHUD"), TILE);
  await gm.click(gm.page.locator(".hud"), "Hit, burn or repair…");
  await gm.hit("5");
  assert.deepEqual([shown(), await fighter.marks(TILE)], [["art/picked.svg", false], []]);
  await gm.hit("15");
  assert.deepEqual(shown(), ["art/wreck.svg", false]);
  await gm.act("Repair");
  assert.deepEqual(shown(), ["art/barrel.svg", false]);

  await gm.hit("5", { Target: DOOR });
  await gm.openSheet(DOOR);
  await gm.sheet.getByText("Pictures").click();
  await gm.save({ Damaged: "art/splinters.svg" });
  assert.deepEqual(await fighter.marks(DOOR), ["picture"]);
});

test("a door's icon offers Hit and Force, with the token's own bonus", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e" });
  await fromDoor(fighter, "Hit");
  await fighter.page.keyboard.type("4");
  await fighter.act("Hit");
  assert.equal(table.target().hp, 16);

  await fighter.control({ actor: { system: { abilities: { str: { mod: 4 } } } } });
  await fromDoor(fighter, "Force");
  await fighter.act("Force");
  assert.match(await fighter.problem(), /^It has no break DC/);
  await gm.openSheet(DOOR);
  await gm.save({ "Break DC": "25" });
  await fighter.act("Force");
  assert.match((await gm.card()).at(-1), /falls short of DC 25/);
  assert.equal((await fighter.card()).at(-1), "It holds.");
  assert.equal(await fighter.panel.getByLabel("Bonus to force").inputValue(), "4");
  await fighter.act("Force", { "Bonus to force": "23 + 1d4" });
  assert.equal(table.saved(DOOR).move, 0);
});

test("a forced door that the rules leave standing swings open, and an undo locks it again", async (t) => {
  const documents = { [DOOR]: wall({ ruleset: "pf2e", preset: "simple door" }, { door: 1, ds: 2 }) };
  const { table, gm } = await seat(t, ["gm"], { documents });
  await gm.api("force", DOOR, { d20: 15, bonus: 5 });
  assert.deepEqual(
    [table.saved(DOOR).ds, table.saved(DOOR).door, (await gm.api("inspect", DOOR)).status],
    [1, 1, "broken"],
  );
  await gm.undo(0);
  assert.equal(table.saved(DOOR).ds, 2);
});

test("players are told nothing of what they can't see, and a secret door stays a wall to them", async (t) => {
  const documents = {
    [WALL]: wall({ ...OAK, name: "Vault" }, { door: 2, c: [300, 100, 500, 100] }),
    [FAR]: wall({ ...OAK, name: "Shrine" }, { door: 1, c: [150, 20, 250, 20] }),
    [TILE]: tile({ ...OAK, name: "Trap" }, { hidden: true }),
  };
  const { table, gm, fighter, wizard } = await seat(t, ["gm", "fighter", "wizard"], { documents });
  await wizard.control({ center: { x: 200, y: 60 } });
  await fighter.openPanel();
  assert.deepEqual(await fighter.listed(), ["Oak door", "Wall"]);
  for (const uuid of [FAR, TILE]) await gm.api("ignite", uuid, { damage: 1 });
  await gm.update(COMBAT, { round: 2 });
  await fighter.hit("20", { Target: WALL });
  await gm.api("repair", WALL);
  assert.deepEqual(await fighter.headings(), ["Wall: attack", "Wall: repair"]);
  assert.deepEqual((await wizard.headings()).slice(0, 3), [
    "Shrine: fire",
    "Shrine: the end of a round",
    "Wall: attack",
  ]);
  assert.deepEqual((await gm.headings()).slice(-3), ["Trap: the end of a round", "Vault: attack", "Vault: repair"]);
  assert.deepEqual([await fighter.marks(FAR), await fighter.marks(TILE)], [[], []]);
  assert.doesNotMatch(JSON.stringify(table.server.requests.filter(({ type }) => type === "create")), /Vault/);
  assert.doesNotMatch(JSON.stringify(await fighter.api("inspect", WALL)), /Vault|\d/);
});

test("a long wall is in sight when any of it is", async (t) => {
  const documents = { [WALL]: wall({ ...OAK, name: "Palisade" }, { c: [300, 100, 4300, 100] }) };
  const { fighter } = await seat(t, ["fighter"], { documents });
  await fighter.openPanel();
  assert.deepEqual(await fighter.listed(), ["Oak door", "Palisade"]);
});

for (const [generation, texture, centre] of [
  [13, {}, { x: 450, y: 250 }],
  [14, {}, { x: 400, y: 200 }],
  [14, { anchorX: 0, anchorY: 0 }, { x: 450, y: 250 }],
]) {
  test(`v${generation}: a tile anchored at ${JSON.stringify(texture)} is where the host has it`, async (t) => {
    const { gm } = await seat(t, ["gm"], { generation, documents: { [TILE]: tile(OAK, { texture }) } });
    await gm.hit("1", { Target: TILE });
    const places = await gm.run((uuid) => {
      const { x, y } = canvas.interface.getChildByName(uuid, true);
      return [{ x, y }, ...canvas.controls.pings];
    }, TILE);
    assert.deepEqual(places, [centre, centre]);
  });
}

test("v14: what is on another floor is not listed, drawn, told of or set alight", async (t) => {
  const on = (level, name) => wall({ ...OAK, name }, { levels: [level] });
  const documents = { [DOOR]: on("ground", "Porch"), [WALL]: on("attic", "Rafter") };
  const world = { generation: 14, documents, settings: { fireSpreads: true } };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], world);
  await gm.api("ignite", WALL, { damage: 10 });
  await fighter.openPanel();
  assert.deepEqual([await fighter.listed(), await fighter.marks(WALL), await fighter.headings()], [["Porch"], [], []]);
  await fighter.run(() => host.view("keep", "attic"));
  assert.deepEqual([await fighter.listed(), await fighter.marks(WALL)], [["Rafter"], ["flames"]]);
  await gm.update(COMBAT, { round: 2 });
  assert.deepEqual([table.target(WALL).hp, table.saved(DOOR).flags[ID].state], [0, undefined]);
});

test("a forced door is open for the rules too, until someone shuts it", async (t) => {
  const documents = { [DOOR]: wall({ ruleset: "pf2e", preset: "simple door" }, { door: 1, ds: 2 }) };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents });
  await gm.api("force", DOOR, { d20: 15, bonus: 5 });
  await fighter.openPanel();
  assert.equal(await fighter.status(), "Broken, open");
  await gm.update(DOOR, { ds: 0 });
  assert.equal(table.target().open, false);
});
