import assert from "node:assert/strict";
import { test } from "node:test";
import { gm, useSite } from "./support.mjs";

const open = useSite();

test("damage that was rolled at the table shows its working, and moves the bar", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.act("Hit", { Damage: "6", Type: "fire" }, "Deal damage");
  assert.deepEqual(await me.working(), [
    "6 fire damage.",
    "It is vulnerable to fire: 6 is doubled to 12.",
    "12 reaches its damage threshold of 10, so it all counts.",
    "It loses 12, and is at 4 of 16 hit points.",
  ]);
  assert.equal(await page.locator(".plate .bar rect").getAttribute("width"), "25%");
  assert.equal(await me.text(".status"), "Damaged");
});

test("a formula is rolled, and a pasted line brings its own bonus", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "srd-5.2", Target: "object:warship" });
  await me.hit("2d6+30 slashing");
  const [a, b] = (await me.working())[0].match(/\d/g).map(Number);
  assert.equal(await me.life(), `${470 - a - b} of 500 hit points`);

  const line = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage.";
  let d20;
  // A natural 1 or 20 shows no total.
  do {
    await me.act("Hit", { Damage: line }, "Roll to hit");
    d20 = Number((await me.working())[0].match(/shows (\d+)/)[1]);
  } while (d20 === 1 || d20 === 20);
  assert.ok((await me.working()).includes(`${d20 + 7} against AC 15: a ${d20 >= 8 ? "hit" : "miss"}.`));
});

test("a hit's options multiply it and pass defences by", async (t) => {
  const me = gm(await open(t));
  await me.unfold("Options");
  await me.act("Hit", { Damage: "9", Multiplier: "0.5", Ignores: "threshold" }, "Deal damage");
  assert.equal(await me.life(), "12 of 16 hit points");
});

test("Undo goes back a step at a time, and can take back a Reset", async (t) => {
  const me = gm(await open(t));
  await me.hit("10");
  await me.hit("10");
  assert.equal(await me.text(".verdict"), "It is destroyed.");
  await me.press("Undo");
  assert.equal(await me.life(), "6 of 16 hit points");
  await me.press("Reset");
  assert.deepEqual([await me.life(), await me.working()], ["16 of 16 hit points", []]);
  await me.press("Undo");
  assert.equal(await me.life(), "6 of 16 hit points");
});

test("a fire burns as rounds end, until it is put out, and the door is then repaired", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "object:door" });
  await me.act("Fire", { "Damage a round": "2" }, "Set alight");
  assert.equal(await me.text(".burning"), "Burning It deals 2 a round (moderate). To put it out: DC 10 Dexterity.");
  await me.press("End round");
  assert.deepEqual([await me.life(), await me.text(".log h3")], ["12 of 16 hit points", "Round 2"]);
  await me.act("Fire", { "Dexterity check": "9" }, "Try to put it out");
  assert.deepEqual(await me.working(), ["9 falls short of DC 10: the fire burns on."]);
  await me.act("Fire", { "Dexterity check": "10" }, "Try to put it out");
  assert.deepEqual(await me.texts(".burning"), []);
  await me.press("End round");
  await me.act("Repair", { "Amount to repair": "3" }, "Repair it");
  assert.equal(await me.life(), "15 of 16 hit points");
});

test("what is destroyed can be restored but not repaired", async (t) => {
  const me = gm(await open(t));
  await me.hit("99");
  await me.act("Repair", { "Amount to repair": "3" }, "Repair it");
  assert.equal(await me.life(), "0 of 16 hit points");
  await me.press("Restore");
  assert.equal(await me.life(), "16 of 16 hit points");
});

test("a Riven object fills its track, and defends with its holder's scores", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.set({ Rules: "riven", Target: "object:shield" });
  await me.hit("65");
  assert.deepEqual([await me.life(), await page.locator(".track .marked").count()], ["3 of 7 Riven", 3]);
  await me.act("Holder", { "Holder's name": "Brannoc", AC: "40" }, "Hand it over");
  assert.match(await me.text(".traits"), /Held by Brannoc.*Defences AC 40.*Penalties −1 to attacks/);
  assert.equal(await me.text(".verdict"), "The party can never break it in a fight.");
  await me.act("Effect", { Condition: "corroding", "Ongoing Riven": "4" }, "Apply effect");
  await me.press("End round");
  assert.equal(await me.life(), "5 of 7 Riven");
  assert.match(await me.text(".traits"), /corroding \(4 Riven a round, 10 rounds left once dropped\)/);
  await me.press("Holder saves against corroding");
  await me.act("Holder", {}, "Drop it");
  const { holder, effects } = await me.target();
  assert.deepEqual([holder, effects], [null, []]);
});

test("a wall is hit where it is aimed at, and the aim moves on when a segment falls", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "structure:wall" });
  await me.choose("Segment 3");
  await me.hit("30");
  await me.hit("5");
  assert.deepEqual(await me.texts(".segment"), [
    "Segment 1 20/25 damaged",
    "Segment 2 25/25 intact",
    "Segment 3 0/25 destroyed",
  ]);
  assert.match(await me.text(".traits"), /Aftermath It is breached\./);
});

test("a Riven structure takes demolition checks, and burns by the phase", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "riven", Target: "structure:pillar", Material: "pine" });
  await me.act("Hit", { Demolition: "+10", "Your d20": "15" }, "Make the check");
  assert.equal(await me.life(), "2 of 7 Ruin");
  await me.act("Fire", {}, "Set alight");
  await me.field("Rounds to burn").fill("50");
  await me.field("Rounds to burn").press("Enter");
  assert.deepEqual([await me.life(), await me.text(".log h3")], ["4 of 7 Ruin", "Round 51"]);
  await me.press("Try to put it out");
  assert.deepEqual(await me.texts(".burning"), []);
});

test("a bridge's bar follows its vital segment, and the whole is seen to collapse with it", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.set({ Target: "structure:bridge" });
  await me.hit("24");
  assert.equal(await page.locator(".plate > .bar rect").getAttribute("width"), "4%");
  await me.hit("1");
  assert.equal(await page.locator(".segment:not(.gone)").count(), 0);
  assert.match(await me.text(".plate"), /25\/25 fell with the rest.*It collapses/);
});

test("a door is forced against a typed DC, or its own", async (t) => {
  const me = gm(await open(t));
  await me.act("Force", { "Check bonus": "+3", "Your d20": "12" }, "Force it");
  assert.match(await me.problem("DC"), /^Type a DC/);
  await me.act("Force", { DC: "16" }, "Force it");
  assert.equal(await me.text(".status"), "Intact");
  await me.set({ Rules: "pf1e", Target: "object:simple door" });
  await me.act("Force", { "Check bonus": "+3", "Your d20": "12" }, "Force it");
  assert.match((await me.working()).join(" "), /DC 13.*It is forced/);
});

test("a shield blocks, and its odds can be until it is broken", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "pf2e", Target: "object:steel shield" });
  const destroyed = Number(await me.text(".stats > :first-child dd"));
  await me.choose("Until broken");
  assert.ok(Number(await me.text(".stats > :first-child dd")) < destroyed);
  await me.act("Hit", { Damage: "15" }, "Shield Block");
  assert.deepEqual([await me.life(), await me.text(".verdict")], ["10 of 20 hit points", "It is broken."]);
  assert.match((await me.working()).join(" "), /bearer/);
  await me.unfold("Options");
  await me.act("Hit", { Damage: "6", Multiplier: "2" }, "Shield Block");
  assert.match((await me.working()).join(" "), /Only Hardness applies/);
});

test("a Shield Block shows its dice, and what it left to the GM", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "pf2e", Target: "object:steel shield" });
  await me.act(
    "Hit",
    { Damage: "Melee jaws +12, Damage 2d8+4 piercing plus 1d6 fire if it is charging" },
    "Shield Block",
  );
  assert.match((await me.working()).join(" "), /^The damage dice show \d, \d\. It blocks.*if it is charging/);
});

test("a fire names its type once, and is left to burn only until its target falls", async (t) => {
  const me = gm(await open(t));
  await me.act("Fire", { "Damage a round": "5 fire" }, "Set alight");
  assert.match(await me.text(".burning"), /^Burning It deals 5 fire a round/);
  await me.act("Fire", { "Rounds to burn": "50" }, "Let it burn");
  assert.deepEqual([await me.text(".latest b"), await me.text(".log h3")], ["End of rounds 1 to 2", "Round 3"]);
});

test("a structure's subtitle is the same wherever the aim is", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "structure:wall" });
  await me.unfold("Each segment");
  await me.set({ "Segment 2: material": "wood" });
  assert.equal(await me.text(".make"), "Large structure");
  await me.choose("Segment 2");
  assert.equal(await me.text(".make"), "Large structure");
});
