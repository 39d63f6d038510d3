import assert from "node:assert/strict";
import { test } from "node:test";
import { odds, tune } from "sunderkit";
import { gm, useSite } from "./support.mjs";

const open = useSite();
const SWORD = { bonus: 5, damage: "2d6+3 slashing" };

async function withOneAttack(t) {
  const page = await open(t);
  await gm(page).press("Remove Sling");
  await gm(page).press("Remove Fire bolt");
  return page;
}

const meanOf = async (me) => Number(await me.text(".stats > :first-child dd"));
const tenths = (number) => Number(number.toFixed(1));

test("the chart, its table, the mean and the median are the package's exact odds", async (t) => {
  const page = await withOneAttack(t);
  const me = gm(page);
  const { cdf, median } = odds(await me.target(), { attacks: [SWORD] });
  assert.deepEqual(await me.texts(".stats dd"), ["5.6", String(median), "3%"]);
  const heights = await page.locator(".plot rect").evaluateAll((all) => all.map((bar) => bar.getAttribute("height")));
  assert.ok(heights.length > 10);
  for (const [round, height] of heights.entries())
    assert.ok(Math.abs(Number.parseFloat(height) - cdf[round] * 100) < 1e-9);
  await me.unfold("Show as a table");
  assert.deepEqual(
    await me.texts("tbody td"),
    heights.map((_, round) => `${Math.round(cdf[round] * 100)}%`),
  );
});

test("the odds follow each keystroke, and the field stays still under the cursor", async (t) => {
  const me = gm(await withOneAttack(t));
  const field = me.attack(1).field("Damage");
  const door = await me.target();
  const { y } = await field.boundingBox();
  await field.fill("");
  let damage = "";
  for (const key of "3d12+15") {
    await field.press(key);
    damage += key;
    await me.settled();
    assert.equal((await field.boundingBox()).y, y, damage);
    if (/d\d+(\+\d+)?$/.test(damage) && damage !== "3d1") {
      assert.equal(await meanOf(me), tenths(odds(door, { attacks: [{ bonus: 5, damage }] }).mean), damage);
    }
  }
});

test("attacks are compared side by side, and one that can never get through says why", async (t) => {
  const me = gm(await open(t));
  assert.deepEqual(await me.texts(".alone"), [
    "4.2 hp a round 34% to harm 5.6 rounds alone",
    "5.6 hp a round 35% to harm 4.2 rounds alone",
  ]);
  assert.match(await me.attack(3).text(".never"), /^Never gets through.*halved to 5.*below its damage threshold of 10/);
});

test("an added attack counts as often as it is made, with its advantage", async (t) => {
  const me = gm(await withOneAttack(t));
  await me.press("Add an attack");
  await me.attack(2).set({
    "Per round": "2",
    Roll: "advantage",
    Damage: "Melee Attack Roll: +7, reach 5 ft. Hit: 11 (2d6 + 4) Slashing damage.",
  });
  const added = { bonus: 7, advantage: true, damage: "2d6+4 slashing" };
  assert.equal(await meanOf(me), tenths(odds(await me.target(), { attacks: [SWORD, added, added] }).mean));
  await me.attack(2).set({ "To hit": "1" });
  assert.match(await me.attack(2).text(".hint"), /in place of the pasted line's bonus/);
});

test("a structure's odds are for the whole or for one segment, and say whether fire is in them", async (t) => {
  const me = gm(await withOneAttack(t));
  await me.set({ Target: "structure:wall", Material: "wood" });
  const whole = tenths(odds(await me.target(), { attacks: [SWORD] }).mean);
  assert.equal(await meanOf(me), whole);
  await me.act("Fire", { "Damage a round": "3" }, "Set alight");
  assert.equal(await me.text(".odds .hint"), "These odds count its fire.");
  assert.ok((await meanOf(me)) < whole);
  await me.choose("Only Segment 1");
  assert.equal(await me.text(".odds .hint"), "These odds count its fire.");
  assert.equal(await meanOf(me), tenths(odds(await me.target(), { attacks: [{ ...SWORD, segment: 0 }] }).mean));
});

test("a door that holds for so many rounds gets its hit points", async (t) => {
  const me = gm(await withOneAttack(t));
  const { hp, odds } = tune({ ruleset: "5e-expanded", preset: "reinforced door" }, { attacks: [SWORD], rounds: 8 });
  await me.set({ "Rounds it should hold": "8" });
  await me.press("Find its numbers");
  await me.press(`Use ${hp} hit points`);
  assert.deepEqual([await me.life(), await meanOf(me)], [`${hp} of ${hp} hit points`, tenths(odds.mean)]);
});

test("a Riven object gets its Hardness, with its modifiers counted once", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "riven", Build: "thin" });
  await me.press("Find its numbers");
  const [, hardness, rounds] = (await me.text(".advice p")).match(/Hardness (\d+).* ([\d.]+) rounds/);
  await me.press(`Use Hardness ${hardness}`);
  assert.deepEqual([(await me.target()).hardness, await meanOf(me)], [Number(hardness), Number(rounds)]);
});

test("a structure gets a figure for each segment", async (t) => {
  const me = gm(await open(t));
  for (const Rules of ["5e-expanded", "riven"]) {
    await me.set({ Rules, Target: "structure:wall", "Rounds it should hold": "10" });
    await me.press("Find its numbers");
    const [, figure, rounds] = (await me.text(".advice p")).match(/is (.*) for each segment.* ([\d.]+) rounds/);
    await me.press(`Use ${figure}`);
    assert.equal(await meanOf(me), Number(rounds));
    await me.press("Reset");
    assert.equal(await meanOf(me), Number(rounds));
  }
});

test("“never gets through” is not said of an attack that harms some segments, or sets the target alight", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "structure:wall", Material: "wood" });
  await me.unfold("Each segment");
  await me.set({ "Segment 1: material": "adamantine" });
  await me.attack(2).set({ Roll: "autoHit", Damage: "1 fire" });
  assert.deepEqual(await me.attack(2).texts(".never"), []);
  assert.equal(await me.attack(2).text(".hint"), "It can't harm: Segment 1.");

  await me.set({ Rules: "riven", Target: "structure:pillar", Material: "pine" });
  await me.attack(3).set({ Demolition: "-10", Type: "fire" });
  assert.deepEqual(await me.attack(3).texts(".never"), []);

  await me.set({ Target: "object:shield" });
  await me.act("Holder", { AC: "10" }, "Hand it over");
  await me.act("Effect", { Condition: "burning", "Ongoing Riven": "4" }, "Apply effect");
  assert.deepEqual(await me.attack(3).texts(".never"), []);
});

test("what is destroyed can't be made to hold, and says so", async (t) => {
  const me = gm(await open(t));
  await me.hit("99");
  await me.press("Find its numbers");
  assert.equal(await me.text(".goal .problem"), "Undo, reset or restore it to see the odds again.");
});
