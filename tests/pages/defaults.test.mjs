// What a GM types the obvious way gets the game's answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { odds } from "sunderkit";
import { gm, MEAN, unpack, useSite, withOneMember } from "./support.mjs";

const open = useSite();

const PF2E_GATE = { Rules: "pf2e", Target: "object:", Hardness: "8", AC: "21", "Hit points": "32" };

test("three PF2e Strikes take the multiple attack penalty, once", async (t) => {
  const me = await withOneMember(await open(t), PF2E_GATE);
  await me.attack(1).set({ "Per round": "3", "To hit": "+12", Damage: "2d8+4" });
  assert.equal(await me.text(MEAN), "6.9");
  // 3.04, 1.77 and 0.51, at +12, +7 and +2.
  assert.match(await me.text(".alone"), /^5\.3 hp a round/);
});

test("a full attack is typed as it is written", async (t) => {
  const me = await withOneMember(await open(t), PF2E_GATE);
  await me.attack(1).set({ "To hit": "+12/+7/+2", Damage: "2d8+4" });
  assert.equal(await me.text(MEAN), "6.9");
  const row = await me.text(".alone");
  await me.attack(1).set({ "To hit": "+12", "Per round": "3" });
  assert.equal(await me.text(".alone"), row);
});

test("a siege weapon's damage is doubled, once", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "srd-5.2", Target: "object:", Material: "stone", Size: "large" });
  const { hp } = await me.target();
  await me.unfold("Options");
  await me.act("Hit", { Damage: "6 bludgeoning", Properties: "siege" }, "Deal damage");
  assert.equal((await me.target()).hp, hp - 12);
});

test("a forced PF2e door shows as open, until it is shut", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "pf2e", Target: "object:simple door" });
  await me.act("Force", { "Check bonus": "5", "Your d20": "15" }, "Force it");
  assert.equal(await me.text(".plate .status"), "Broken, open");
  assert.equal(unpack(await me.copy("players' link")).players.open, true);
  await me.attack(1).unfold("Who, uses");
  await me.attack(1).press("Add forcing it");
  await me.row(1, 2).unfold("Options");
  await me.row(1, 2).press("Take this first");
  assert.equal(await me.text(".verdict"), "It is open.");
  await me.press("Shut it");
  assert.equal(await me.text(".plate .status"), "Broken");
});

test("the odds on a held Riven object ask for its holder's chance to save, and then use it", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "riven", Target: "object:shield" });
  await me.act("Holder", { AC: "16" }, "Hand it over");
  await me.act("Effect", { "Ongoing Riven": "1" }, "Apply effect");
  assert.match(await me.text(".odds .problem"), /Holder tab/);
  await me.act("Holder", { "Chance to save": "55%" }, "Hand it over");
  const target = await me.target();
  assert.deepEqual([target.holder.saveChance, target.holder.defenses], [0.55, [{ name: "ac", score: 16 }]]);
  const attacks = [
    { bonus: 7, damage: "8d12+20 bludgeoning" },
    { bonus: 6, damage: "6d12+12 slashing" },
    { bonus: 5, damage: "2d4+4 piercing" },
  ];
  assert.equal(Number(await me.text(MEAN)), Number(odds(target, { attacks }).mean.toFixed(1)));
});

test("a held sword defends with its holder's score, and once broken shows what that costs", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.set({ Rules: "srd-3.5", Target: "object:longsword" });
  await me.act("Holder", { "Bonus to an opposed attack roll": "+6" }, "Hand it over");
  assert.equal((await me.target()).holder.opposed, 6);
  await me.set({ Rules: "pf1e", Target: "object:greatsword" });
  await me.act("Holder", { CMD: "22" }, "Hand it over");
  await me.hit("16 slashing");
  await me.settled();
  assert.deepEqual((await me.target()).holder.defenses, [{ name: "cmd", score: 22 }]);
  assert.equal(await page.getByText("−2 to attacks and −2 to damage").count(), 1);
});

test("the players' link names no segment that is still behind another", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "structure:wall", Segments: "2" });
  await me.unfold("Each segment");
  await me.set({ "Segment 1: name": "Gate", "Segment 2: name": "Vault", "Protects the rest": true });
  const names = async () => unpack(await me.copy("players' link")).players.segments.map(({ name }) => name);
  assert.deepEqual(await names(), ["Gate", null]);
  await me.hit("99");
  assert.deepEqual(await names(), ["Gate", "Vault"]);
});
