// Making things, hitting them and mending them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  answered,
  enter,
  eventually,
  field,
  KEY,
  make,
  press,
  prop,
  refused,
  table,
  turnTo,
  unfold,
  working,
} from "./table.mjs";

const DOOR = { preset: "door" };

test("the GM makes a prop breakable, a player breaks it, and the GM restores it and takes it back", async (t) => {
  const { room, seat, hp } = await table(t, [prop("door"), prop("hero", null, { layer: "CHARACTER" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  assert.deepEqual([...gm.offered("door").keys()], ["Make breakable"]);
  assert.equal(gm.offered("hero").size + player.offered("door").size, 0);

  await make(gm, ["door"]);
  await eventually(
    () => [gm.bar("door"), player.bar("door")],
    [
      ["16/16 intact", 1],
      ["intact", 1],
    ],
  );
  const [gmMenu, menu] = [await gm.openMenu("Break", "door"), await player.openMenu("Break", "door")];
  await field(menu, "Type").selectOption("fire");
  await enter(menu, "Damage", "6");
  await eventually(
    () => working(gmMenu),
    [
      "Ann attacks with 6. 6 fire damage. It is vulnerable to fire: 6 is doubled to 12. It loses 12, and is at 4 of 16 hit points.",
    ],
  );
  await enter(await turnTo(menu, "Repair"), "Repair by", "4");
  await eventually(() => gm.bar("door"), ["8/16 damaged", 0.5]);
  await enter(await turnTo(menu, "Hit"), "Damage", " ８ Slashing ");
  await eventually(() => player.bar("door")[0], "destroyed");
  await enter(await turnTo(menu, "Repair"), "Repair by", "4");
  await menu.getByText("Ann tries to repair it. It is beyond repair").waitFor();

  await enter(await turnTo(gmMenu, "Repair"), "Repair by", "4");
  await eventually(() => gm.bar("door")[0], "4/16 damaged");
  await press(gmMenu, "Restore in full");
  await eventually(() => hp("door"), 16);
  await turnTo(gmMenu, "GM");
  await gmMenu.getByRole("button", { name: "Stop being breakable" }).dblclick();
  await press(gmMenu, "Keep it");
  assert.equal(hp("door"), 16);
  await press(gmMenu, "Stop being breakable");
  await press(gmMenu, "Forget it");
  await eventually(() => player.bar("door"), 0);
  assert.deepEqual(room.item("door").metadata, { "another.extension/note": "keep me" });
});

test("every ruleset makes an object and a structure from the menu as it opens", async (t) => {
  const { room, seat, state } = await table(t, [prop("first")]);
  const gm = await seat("Gil", "GM");
  const menu = await gm.openMenu("Make breakable", "first");
  await field(menu, "Ruleset").waitFor();
  const options = await field(menu, "Ruleset")
    .locator("option")
    .evaluateAll((all) => all.map(({ value, text }) => [value, text]));
  assert.deepEqual(
    options.map(([, title]) => title),
    ["SRD 5.2", "SRD 5.1", "5e Expanded", "PF2e", "PF1e", "3.5", "Riven"],
  );
  for (const [ruleset] of options) {
    for (const kind of ["object", "structure"]) {
      room.change("first", { metadata: {} });
      await field(menu, "Ruleset").selectOption(ruleset);
      await field(menu, "As").selectOption(kind);
      await press(menu, "Make");
      await answered(menu);
      assert.deepEqual([state("first")?.target.ruleset, state("first")?.target.kind], [ruleset, kind]);
    }
  }
});

test("props are made by material and size or with the GM's own figures, which can be changed", async (t) => {
  const { seat, state } = await table(t, [prop("slab"), prop("gate")]);
  const gm = await seat("Gil", "GM");
  await make(gm, ["slab"], { Ruleset: "srd-5.1", Preset: "", Material: "stone", Size: "large" });
  assert.deepEqual([state("slab").target.ac, state("slab").target.hp], [17, 27]);
  await make(gm, ["gate"], { Preset: "gate" }, { "Hit points": " 40", "Also resists": "Cold; acid" });
  const { ruleset, hp, resistant } = state("gate").target;
  assert.deepEqual([ruleset, hp, resistant.toSorted()], ["srd-5.1", 40, ["acid", "cold"]]);

  const menu = await turnTo(await gm.openMenu("Break", "gate"), "GM");
  await unfold(menu);
  await enter(menu, "Hit points", "1O");
  await refused(menu, "Hit points: Type a whole number");
  await enter(menu, "Hit points", "10");
  await eventually(() => gm.bar("gate"), ["10/40 damaged", 0.25]);
});

test("the GM changes AC and the maximum, of an object or of one segment, and the damage stays", async (t) => {
  const items = [prop("door", { ruleset: "pf1e", material: "wood", hp: 20, hardness: 0 }), prop("west"), prop("east")];
  const { seat } = await table(t, [...items, prop("shield", { ruleset: "riven", preset: "shield" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  async function editing(id) {
    const menu = await turnTo(await gm.openMenu("Break", id), "GM");
    await unfold(menu);
    return menu;
  }
  const seen = await player.openMenu("Break", "door");
  await enter(seen, "Damage", "5");
  await answered(seen);
  const menu = await editing("door");
  await enter(menu, "Maximum", "4");
  await refused(menu, "would destroy it");
  assert.equal(await field(menu, "Maximum").inputValue(), "4");
  await field(menu, "AC").fill("−1");
  await enter(menu, "Maximum", "40");
  await seen.getByText("35/40 damaged · AC -1").waitFor();
  assert.equal(await field(menu, "AC").inputValue(), "");

  await make(gm, ["west", "east"], { Ruleset: "srd-5.2", As: "structure" }, { "Hit points of each": "30" });
  await enter(await editing("east"), "Maximum", "50");
  await eventually(() => [gm.bar("west")[0], gm.bar("east")[0]], ["1: 30/30 intact", "2: 50/50 intact"]);
  const labels = (await editing("shield")).locator("details input");
  assert.deepEqual(await labels.evaluateAll((all) => all.map(({ name }) => name)), ["riven", "breakDC"]);
});

test("the room's campaign is checked, joins the menus and names its own damage", async (t) => {
  const { room, seat, state, hp } = await table(t, [prop("gate"), prop("door", DOOR)]);
  const gm = await seat("Gil", "GM");
  const panel = await gm.openAction();
  await unfold(panel);
  async function save(json) {
    await panel.locator("textarea").fill(json);
    await press(panel, "Save campaign");
  }
  await save("{ materials: [] }");
  await refused(panel, "The campaign is not JSON");
  await save('{ "materials": [{ "name": "ironwood", "like": "wod" }] }');
  await refused(panel, /materials\[0\]\.like.*Did you mean "wood"/);
  assert.deepEqual(room.metadata, {});
  for (const [json, name] of [
    ["{ “presets”: [{ “name”: “Hatch” }] }", "Hatch"],
    ['{ "presets": [{ "name": "The “Maw”" }] }', "The “Maw”"],
  ]) {
    await save(json);
    await eventually(() => room.metadata["sunderkit.breakables/campaign"], { presets: [{ name }] });
    await answered(panel);
  }
  const guide = readFileSync(new URL("../guide.md", import.meta.url), "utf8");
  await save(/```json\n\{(.*?)```/s.exec(guide)[1].replace(/^/, '{ "customTypes": ["void fire"],'));
  await panel.getByText("Saved. Materials: 1. Presets: 1.").waitFor();
  await field(panel, "Ruleset").selectOption("srd-5.2");
  await answered(panel);

  await make(gm, ["gate"], { Preset: "dwarven gate" });
  const { ruleset, ac, breakDC } = state("gate").target;
  assert.deepEqual([ruleset, ac, hp("gate"), breakDC], ["srd-5.2", 18, 60, 25]);
  await enter(await gm.openMenu("Break", "gate"), "Damage", "4 void fire");
  await eventually(() => hp("gate"), 56);

  const menu = await turnTo(await gm.openMenu("Break", "door"), "GM");
  await unfold(menu);
  await field(menu, "Material").selectOption("ironwood");
  await press(menu, "Change");
  await eventually(() => state("door").target.ac, 18);
});

test("a PF1e prop takes a thickness and weaknesses as they are typed", async (t) => {
  const { seat, state } = await table(t, [prop("plank")]);
  const figures = { Weaknesses: "Fire 5; cold 3", "Inches thick": "1,5" };
  await make(await seat("Gil", "GM"), ["plank"], { Ruleset: "pf1e", Preset: "" }, figures);
  const { hp, weaknesses } = state("plank").target;
  assert.deepEqual([hp, weaknesses.map(({ type, amount }) => `${type} ${amount}`).sort()], [15, ["cold 3", "fire 5"]]);
});

test("a Riven bar counts up, as its working does", async (t) => {
  const { seat } = await table(t, [prop("door", { ruleset: "riven", ...DOOR })]);
  const gm = await seat("Gil", "GM");
  const menu = await gm.openMenu("Break", "door");
  await enter(menu, "Damage", "50");
  await menu.getByText("is at 2 of 7").waitFor();
  await eventually(() => gm.bar("door")[0], "2/7 Riven worn");
  assert.equal(Math.round(gm.bar("door")[1] * 7), 2);
  assert.equal(await menu.getByRole("tab", { name: "Fire" }).count(), 0);
});

test("damage to a selection is one roll, which each prop meets with its own defences", async (t) => {
  const items = [prop("wood", { ...DOOR, hp: 900 }), prop("stone", { material: "stone", hp: 900, normal: ["fire"] })];
  const { room, seat, state, hp } = await table(t, [...items, prop("rug")]);
  const menu = await (await seat("Gil", "GM")).openMenu("Break", "wood", "stone", "rug");
  await field(menu, "Damage").fill("4d100 fire");
  await press(menu, "Hit all 2");
  await answered(menu);
  const { rolled } = state("wood").log[0].did;
  assert.deepEqual([hp("wood"), hp("stone")], [900 - 2 * rolled, 900 - rolled]);
  assert.equal(KEY in room.item("rug").metadata, false);
});

test("a blow can be halved, be magical, and be rolled against the prop's AC", async (t) => {
  const ward = { ...DOOR, hp: 50, immune: ["slashing"], bypasses: ["magical"] };
  const { seat, hp } = await table(t, [prop("door", ward)]);
  const menu = await (await seat("Gil", "GM")).openMenu("Break", "door");
  await unfold(menu);
  await field(menu, "Share").selectOption("half");
  await field(menu, "magical").check();
  await enter(menu, "Damage", "10 slashing");
  await eventually(() => hp("door"), 45);
  await field(menu, "Attack bonus").fill("+5");
  await enter(menu, "Damage", "10 slashing");
  await menu.getByText(/against AC 15|A natural/).waitFor();
});

test("what is under More holds for one blow, and waits through a mistake", async (t) => {
  const { seat, state, hp } = await table(t, [prop("door", { ...DOOR, hp: 50 })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const menu = await player.openMenu("Break", "door");
  await unfold(menu);
  await field(menu, "Share").selectOption("half");
  await field(menu, "Sets alight what it reaches").check();
  await field(menu, "Its fire, a round").fill("2");
  await unfold(menu);
  await enter(menu, "Damage", "10 slahsing");
  await refused(menu, "Did you mean");
  await enter(menu, "Damage", "10");
  await eventually(() => gm.bar("door")[0], "45/50 burning");

  await press(await gm.openAction(), "Put all out");
  await eventually(() => state("door").target.fire, null);
  await enter(menu, "Damage", "10");
  await answered(menu);
  assert.deepEqual([hp("door"), state("door").target.fire], [35, null]);
});

const OGRE =
  "Ogre. Armor Class 11 Hit Points 59 Speed 40 ft. Challenge 2 Actions " +
  "Club. Melee Weapon Attack: +6 to hit. Hit: 13 bludgeoning damage. " +
  "Rock. Ranged Weapon Attack: +6 to hit. Hit: 11 bludgeoning damage.";

test("a stat line makes a prop, and a pasted attack in either language hits it", async (t) => {
  const { seat, state, hp } = await table(t, [prop("gate")]);
  const gm = await seat("Gil", "GM");
  const making = await gm.openMenu("Make breakable", "gate");
  await field(making, "Stat line, if you have one").fill(OGRE);
  await making.getByText("That describes an attack or a creature.").waitFor();
  await field(making, "Stat line, if you have one").fill("Gate. AC 15, HP 270, damage threshold 4, immunity to cold");
  await making.getByText("270/270 intact · AC 15 · Threshold 4").waitFor();
  await press(making, "Make");
  await eventually(() => state("gate")?.target.immune.includes("cold"));

  const menu = await gm.openMenu("Break", "gate");
  await enter(menu, "Damage", "7 de dano cortante");
  await eventually(() => hp("gate"), 263);
  await enter(menu, "Damage", "Dexterity Saving Throw: DC 13. Failure: 10 Fire damage. Success: Half damage.");
  await eventually(() => hp("gate"), 253);
  await enter(menu, "Damage", "Pick. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 8 (2d4 + 3) piercing damage.");
  await menu.getByText(/against AC 15|A natural/).waitFor();
  await enter(menu, "Damage", "AC 15, HP 27");
  await refused(menu, "That describes an object.");
  await enter(menu, "Damage", OGRE);
  await refused(menu, "That is a whole creature. Paste one of its attacks.");
  // Its ruleset has no persistent damage, so that is quoted and the rest lands.
  await enter(menu, "Damage", "Ranged ◆ acid flask +9, Damage 1 acid plus 1d6 persistent acid");
  await menu.getByText(/1d6 acid persistent/).waitFor();
});

test("damage that nobody means gets its reason, stays in its field and changes nothing", async (t) => {
  const { seat, state, hp } = await table(t, [prop("door", DOOR)]);
  const menu = await (await seat("Gil", "GM")).openMenu("Break", "door");
  for (const [typed, reason] of [
    ["2d6 fier", 'Did you mean "fire"?'],
    ["2d6²", "At character 4"],
    ["−3", "Damage is 0 or more."],
    ["1.5", "Damage: Type a whole number"],
    ["-1d4", "Damage is 0 or more."],
    ["1,5 fire", "Damage: Type a whole number"],
  ]) {
    await enter(menu, "Damage", typed);
    await refused(menu, reason);
    assert.equal(await field(menu, "Damage").inputValue(), typed);
  }
  assert.deepEqual([hp("door"), state("door").log], [16, []]);
});

test("a double click does one thing, and the controls stay where they are", async (t) => {
  const { seat, state, hp } = await table(t, [prop("door", { ...DOOR, breakDC: 40 })]);
  const menu = await (await seat("Gil", "GM")).openMenu("Break", "door");
  await field(menu, "Damage").fill("5");
  await menu.getByRole("button", { name: "Hit" }).dblclick();
  await turnTo(menu, "Force");
  await menu.getByRole("button", { name: "Force it" }).dblclick();
  await turnTo(menu, "GM");
  const toggle = field(menu, "Players see its numbers");
  const place = await toggle.boundingBox();
  await toggle.dblclick({ delay: 100 });
  await answered(menu);
  assert.deepEqual([hp("door"), state("door").log.length, state("door").numbers], [11, 2, false]);
  assert.deepEqual(await toggle.boundingBox(), place);
});

test("the names of props and players, and what players type, stay text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { seat } = await table(t, [prop("door", DOOR, { name: markup })]);
  const menu = await (await seat(markup, "GM")).openMenu("Break", "door");
  await enter(menu, "Damage", "1[<img src=x>]");
  await menu.getByText(`${markup} attacks with 1[<img src=x>].`).waitFor();
  assert.equal(await menu.getByRole("heading").textContent(), markup);
  assert.equal(await menu.locator("img").count(), 0);
});
