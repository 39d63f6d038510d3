import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, ID, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

const specOf = (table, uuid) => JSON.parse(table.saved(uuid).flags[ID].spec);

test("one tick makes a wall, a door or a tile breakable, and other modules' flags survive", async (t) => {
  const documents = { [DOOR]: wall(null, { door: 1 }), [WALL]: wall(), [TILE]: tile() };
  const { table, gm } = await seat(t, ["gm"], { documents });
  for (const [uuid, preset] of Object.entries({ [DOOR]: "door", [WALL]: "masonry wall", [TILE]: "barrel" })) {
    await gm.openSheet(uuid);
    await gm.save({ Breakable: true });
    assert.deepEqual(specOf(table, uuid), { ruleset: "srd-5.2", preset });
    assert.deepEqual(table.saved(uuid).flags.other, { kept: true });
  }
  await gm.hit("5");
  assert.equal(await gm.status(), "Damaged · 13 of 18 hit points · AC 15");
});

test("figures and defences are read as people type them, and shown again", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.openSheet(DOOR);
  await gm.fill(gm.sheet, { "Hit points": " 40 ", "Damage threshold": "5", "Immune to": "Fire,  SONIC," });
  assert.equal(await gm.status(gm.sheet), "Intact · 40 of 40 hit points · AC 15");
  await gm.save();
  const { maxHp, threshold, immune } = table.target();
  assert.deepEqual([maxHp, threshold, immune], [40, 5, ["fire", "necrotic", "poison", "psychic", "thunder"]]);
  await gm.openSheet(DOOR);
  await gm.save({ "Damage threshold": "" });
  assert.deepEqual(specOf(table, DOOR), { ...OAK, hp: 40, immune: ["fire", "SONIC"] });
  assert.equal(table.target().threshold, 0);
});

test("a mistake is named, and stops the save with nothing lost", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.openSheet(DOOR);
  await gm.save({ Name: "Gate", "Vulnerable to": "fier" });
  assert.match(await gm.problem(gm.sheet), /^Vulnerable to: Unknown damage type "fier"\. Did you mean "fire"\?/);
  await gm.save({ "Vulnerable to": "", "Hit points": "1O" });
  assert.equal(await gm.problem(gm.sheet), "Hit points: Type a whole number in digits alone, such as 12.");
  await gm.save({ "Hit points": "", Size: "huge" });
  assert.equal(await gm.problem(gm.sheet), "The table stops at large. Type its hit points, or pick a structure.");
  assert.deepEqual(specOf(table, DOOR), OAK);
  await gm.save({ "Hit points": "60" });
  assert.deepEqual(specOf(table, DOOR), { ...OAK, name: "Gate", size: "huge", hp: 60 });
});

test("a sheet saved while hits land keeps the hits, the fire and the edit", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.act("Set alight", { "Damage each round": "2" });
  await gm.openSheet(DOOR);
  await fighter.hit("3");
  assert.match(await gm.status(gm.sheet), /17 of 20/);
  await gm.fill(gm.sheet, { "Hit points": "30" });
  await fighter.hit("4");
  assert.match(await gm.status(gm.sheet), /23 of 30/);
  assert.equal(await gm.sheet.locator(".breakables-section").count(), 1);
  await gm.save();
  assert.equal(await gm.status(), "Damaged · 23 of 30 hit points · AC 15 · Burning (DC 10)");
  await gm.undo(1);
  assert.equal(table.target().hp, 26);
});

test("another ruleset brings its own fields, and keeps the share of the harm", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.hit("10");
  await gm.openSheet(DOOR);
  await gm.save({ Ruleset: "riven", Material: "oak" });
  assert.deepEqual(specOf(table, DOOR), { ruleset: "riven", name: "Oak door", preset: "door", material: "oak" });
  assert.equal(await gm.status(), "Damaged · 3 of 7 Riven · Hardness 5");
  await gm.hit("90 slashing");
  assert.equal(table.saved(DOOR).move, 0);
});

test("a sheet for many walls saves only what was changed, into what each has", async (t) => {
  const [GATE, WEST, EAST] = ["gate", "west", "east"].map((id) => `Scene.keep.Wall.${id}`);
  const iron = { ruleset: "srd-5.2", name: "Gate", material: "iron", hp: 90 };
  const documents = { [WALL]: wall(), [GATE]: wall(iron), [WEST]: wall(), [EAST]: wall() };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents });
  await gm.api("makeStructure", [{ uuid: WEST }, { uuid: EAST }], { material: "wood" });
  await fighter.api("hit", GATE, 50);
  const all = [WALL, WEST, DOOR, GATE];
  const specs = () => all.map((uuid) => JSON.parse(table.saved(uuid).flags[ID]?.spec || "null"));
  const tick = () =>
    gm.sheet.getByLabel("Breakable").evaluate(({ checked, indeterminate }) => [checked, indeterminate]);
  await gm.openSheet(...all);
  await gm.save({ "Core sight": "10" });
  assert.deepEqual(specs(), [null, null, OAK, iron]);

  await gm.openSheet(...all);
  assert.deepEqual(await tick(), [false, true]);
  await gm.save({ "Break DC": "18" });
  const [oak, gate] = [OAK, iron].map((spec) => ({ ...spec, breakDC: 18 }));
  assert.deepEqual([specs(), table.target(GATE).hp], [[null, null, oak, gate], 40]);

  await gm.openSheet(...all);
  await gm.save({ Breakable: true });
  assert.deepEqual(specs(), [oak, null, oak, gate]);
  await gm.ctrlZ();
  assert.deepEqual(specs(), [null, null, oak, gate]);

  await gm.update(GATE, { flags: { [ID]: { pictures: JSON.stringify({ destroyed: "art/bars.svg" }) } } });
  await gm.openSheet(DOOR, GATE);
  assert.deepEqual(await tick(), [true, false]);
  await gm.sheet.getByText("Pictures").click();
  await gm.save({ "Break DC": "", Damaged: "art/dent.svg" });
  assert.deepEqual(specs(), [null, null, OAK, iron]);
  assert.deepEqual(JSON.parse(table.saved(GATE).flags[ID].pictures), {
    destroyed: "art/bars.svg",
    damaged: "art/dent.svg",
  });
});

test("a tile's sheet closed unsaved changes nothing, though Foundry previews it", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [TILE]: tile(OAK) } });
  await gm.openSheet(TILE);
  await gm.fill(gm.sheet, { Material: "adamantine" });
  await gm.page.evaluate(() => host.sheet.close());
  await gm.hit("6 slashing", { Target: TILE });
  assert.deepEqual([table.target(TILE).material, table.target(TILE).hp], ["wood", 14]);
});

test("state that can't be read is reported and left alone, until the GM starts afresh", async (t) => {
  const flags = (state) => ({ flags: { [ID]: { spec: JSON.stringify(OAK), state } } });
  const newer = JSON.stringify({ history: { target: { format: 99, kind: "object" } } });
  const documents = { [DOOR]: wall(OAK, { door: 1, ...flags("{oops") }), [WALL]: wall(OAK, flags(newer)) };
  const { table, gm } = await seat(t, ["gm"], { documents });
  await gm.openPanel();
  assert.match(await gm.status(), /^Its saved data can't be read/);
  await gm.fill(gm.panel, { Target: WALL });
  assert.equal(await gm.status(), "It was saved by a later release. Update to open it.");
  await gm.update(WALL, { ds: 1 });
  assert.equal(table.saved(WALL).flags[ID].state, newer);
  for (const Breakable of [false, true]) {
    await gm.openSheet(DOOR);
    await gm.save({ Breakable });
  }
  assert.equal(table.target().hp, 18);
});

test("a slip in the hit points can't destroy a door, even on a sheet for many walls", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [WALL]: wall(OAK) } });
  await gm.hit("5");
  await gm.openSheet(DOOR);
  await gm.save({ "Hit points": "3" });
  assert.match(await gm.problem(gm.sheet), /this would destroy it/);
  assert.deepEqual([table.saved(DOOR).move, specOf(table, DOOR)], [20, OAK]);
  await gm.save({ "Hit points": "30" });
  await gm.openSheet(WALL, DOOR);
  await gm.save({ "Hit points": "3" });
  assert.match(await gm.problem(gm.sheet), /^Oak door 1: .*this would destroy it/);
  assert.deepEqual([specOf(table, WALL), table.target().hp, table.saved(DOOR).move], [OAK, 25, 20]);
  await gm.run(() => host.sheet.close());
  await gm.openSheet(DOOR);
  await gm.save({ "Hit points": "40" });
  await assert.rejects(gm.api("makeBreakable", { uuid: DOOR }, { ...OAK, hp: 3 }), { message: /hp|destroy/ });
  assert.deepEqual([table.target().hp, table.saved(DOOR).move], [35, 20]);
});

test("a resistance with an exception is typed, shown again and kept", async (t) => {
  const { table, gm } = await seat(t, ["gm"], {
    documents: { [DOOR]: wall({ ruleset: "pf2e", preset: "simple door" }) },
  });
  await gm.openSheet(DOOR);
  await gm.sheet.getByText("Figures and defences").click();
  await gm.save({ Resistances: "físico 3 exceto adamante" });
  await gm.openSheet(DOOR);
  assert.equal(await gm.sheet.getByLabel("Resistances").inputValue(), "physical 3 except adamantine");
  await gm.save({ Name: "Gate" });
  assert.deepEqual(specOf(table, DOOR).resistances, [{ type: "physical", amount: 3, except: ["adamantine"] }]);
});

test("v14's palette gets no section, though its sheet does", async (t) => {
  const { gm } = await seat(t, ["gm"], { generation: 14 });
  await gm.run((uuid) => host.open([uuid], "WallPalette"), DOOR);
  assert.deepEqual([await gm.sheet.count(), await gm.page.locator(".breakables-section").count()], [1, 0]);
  await gm.openSheet(DOOR);
  assert.equal(await gm.page.locator(".breakables-section").count(), 1);
});

test("a campaign is checked, its presets are offered, and changing it leaves what is on the map", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [WALL]: wall() } });
  const save = async (Campaign) => {
    if ((await gm.campaign.count()) === 0) await gm.tool("Edit the campaign");
    await gm.fill(gm.campaign, { Campaign });
    await gm.click(gm.campaign, "Save");
  };
  const campaign = (like) => ({
    customTypes: ["hellfire"],
    materials: [{ name: "ironwood", like, ac: 18 }],
    presets: [{ name: "dwarven gate", material: "ironwood", hp: 60, vulnerable: ["hellfire"] }],
  });
  await save("{ materials: }");
  assert.match(await gm.problem(gm.campaign), /^That is not JSON/);
  await save(JSON.stringify(campaign("wod")));
  assert.match(await gm.problem(gm.campaign), /^In materials\[0\]\.like: .*"wood"/);
  await save(JSON.stringify(campaign("wood")));
  await gm.openSheet(WALL);
  await gm.save({ Breakable: true, Preset: "dwarven gate" });
  await gm.hit("5 hellfire", { Target: WALL });
  await save("");
  await gm.hit("1 hellfire");
  assert.deepEqual(
    [await gm.status(), table.target(WALL).material],
    ["Damaged · 48 of 60 hit points · AC 18", "ironwood"],
  );
});

test("weaknesses are typed as a stat block lists them, and shown again", async (t) => {
  const documents = { [DOOR]: wall({ ruleset: "pf2e", hardness: 5, hp: 40 }, { door: 1 }) };
  const { table, gm } = await seat(t, ["gm"], { documents });
  await gm.openSheet(DOOR);
  await gm.save({ Weaknesses: "Fire 5,cold 3" });
  await gm.openSheet(DOOR);
  assert.equal(await gm.sheet.getByLabel("Weaknesses").inputValue(), "fire 5, cold 3");
  await gm.save({ Name: "Hedge" });
  await gm.api("hit", DOOR, "10 fire");
  assert.equal(table.target().hp, 40 - (10 + 5 - 5));
});

test("a new name leaves a door as jammed, as burning and as harmed as it was", async (t) => {
  const documents = { [DOOR]: wall({ ruleset: "pf2e", preset: "wooden door" }, { door: 1 }) };
  const { table, gm } = await seat(t, ["gm"], { documents });
  await gm.api("hit", DOOR, 15);
  await gm.api("force", DOOR, { d20: 1 });
  await gm.api("ignite", DOOR, { damage: "1d6" });
  const before = table.target();
  assert.deepEqual([before.hp, before.jammed, before.fire.damage], [35, true, "1d6"]);
  await gm.openSheet(DOOR);
  await gm.save({ Name: "Postern" });
  assert.deepEqual(table.target(), { ...before, name: "Postern" });
});
