// An edit loses nothing that the GM didn't ask to lose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { applyDamage, createObject, odds } from "sunderkit";
import { gm, PHONE, useSite } from "./support.mjs";

const open = useSite();

test("a low figure on the way to a high one keeps the damage and the fire, whatever happens in between", async (t) => {
  const me = gm(await open(t));
  await me.hit("12");
  await me.act("Fire", { "Damage a round": "2" }, "Set alight");
  await me.unfold("Name, figures");
  await me.set({ "Hit points": "1" });
  assert.match(await me.problem("Hit points"), /would destroy it/);
  await me.attack(1).set({ Name: "Axe" });
  await me.field("Hit points").press("End");
  await me.field("Hit points").pressSequentially("50");
  assert.deepEqual([await me.life(), (await me.target()).fire.damage], ["138 of 150 hit points", "2"]);
});

test("a new vulnerability leaves the immunities, and a figure that is cleared leaves the damage", async (t) => {
  const me = gm(await open(t));
  await me.set({ Material: "adamantine" });
  await me.unfold("Name, figures");
  await me.field("Also vulnerable to").pressSequentially("thunder");
  const spec = { ruleset: "5e-expanded", preset: "reinforced door", material: "adamantine", vulnerable: ["thunder"] };
  assert.deepEqual(await me.target(), createObject(spec));
  await me.hit("5 thunder");
  await me.set({ "Break DC": "20", Name: "Vault" });
  await me.set({ "Break DC": "" });
  assert.deepEqual(await me.target(), { ...createObject(spec), name: "Vault", hp: 6 });
});

test("a structure keeps its aim and its damage through edits, and says when a harmed segment goes", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.set({ Target: "structure:wall" });
  await me.choose("Segment 3");
  await me.hit("5");
  await me.unfold("Name, figures");
  await me.unfold("Each segment");
  await me.set({ Material: "iron", "Falls after losing": "2", Vital: true, "Segment 2: material": "wood" });
  await me.field("Segments").pressSequentially("12");
  assert.equal(await me.life(), "295 of 300 hit points");
  assert.ok(await page.getByRole("radio", { name: "Segment 3" }).first().isChecked());
  assert.deepEqual(await me.texts(".news p"), []);

  await me.choose("Segment 4");
  await me.set({ Segments: "2" });
  assert.equal(await me.text(".news p"), "A segment that had been harmed is gone.");
  await me.press("Take it back");
  assert.equal(await me.life(), "295 of 300 hit points");
  await me.set({ Target: "object:door" });
  assert.match(await me.text(".news p"), /^This is a new target/);
});

test("a layout that would fell a structure, or stand it up again, is turned down beside its field", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "structure:wall", Segments: "3" });
  await me.unfold("Name, figures");
  await me.set({ "Falls after losing": "2" });
  await me.hit("99");
  await me.set({ "Falls after losing": "1" });
  assert.match(await me.problem("Falls after losing"), /would bring it down/);
  await me.set({ "Falls after losing": "2" });
  await me.hit("99");
  await me.set({ "Falls after losing": "3" });
  assert.match(await me.problem("Falls after losing"), /would stand it up again/);
  assert.equal(await me.text(".plate .status"), "Destroyed");
});

test("a door that is made of another material and then of its own again is as it was", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "pf1e", Target: "object:iron door" });
  await me.hit("35");
  const before = await me.target();
  await me.set({ Material: "wood" });
  assert.match(await me.problem("Material"), /would destroy it/);
  await me.set({ Material: "adamantine" });
  await me.set({ Material: "iron" });
  assert.deepEqual(
    [before.hp, await me.life(), (await me.target()).hardness],
    [35, "35 of 60 hit points", before.hardness],
  );
});

test("a figure that holds keeps the damage and what is typed, and says so on a phone", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  const me = gm(page);
  await me.unfold("Name, figures");
  await me.set({ "Hit points": "200", "Damage threshold": "3" });
  await me.hit("150");
  await me.set({ "Also resists": "col" });
  await me.press("Find its numbers");
  const [, left, rounds] = (await me.text(".advice p")).match(/(\d+) hit points left.* ([\d.]+) rounds/);
  await me.press(`Use ${left} hit points`);
  assert.equal(await me.life(), `${left} of ${150 + Number(left)} hit points`);
  assert.equal(await me.text(".stats > :first-child dd"), rounds);
  assert.deepEqual([(await me.target()).threshold, await me.field("Also resists").inputValue()], [3, "col"]);
  const { y, height } = await page.getByText(`It now has ${left} hit points.`).boundingBox();
  assert.ok(y > 0 && y + height < PHONE.height);
});

test("a figure that holds counts the holder", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "riven", Target: "object:shield", "Rounds it should hold": "8" });
  await me.act("Holder", { AC: "22" }, "Hand it over");
  await me.press("Find its numbers");
  const [, hardness, rounds] = (await me.text(".advice p")).match(/Hardness (\S+):.* ([\d.]+) rounds/);
  await me.press(`Use Hardness ${hardness}`);
  const attacks = [
    { bonus: 7, damage: "8d12+20 bludgeoning" },
    { bonus: 6, damage: "6d12+12 slashing" },
    { bonus: 5, damage: "2d4+4 piercing" },
  ];
  const target = await me.target();
  assert.equal(target.holder.defenses[0].score, 22);
  assert.equal(Number(odds(target, { attacks }).mean.toFixed(1)), Number(rounds));
});

test("after a reload the Holder tab has the holder, and changing one score keeps the rest", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.set({ Rules: "riven", Target: "object:shield" });
  await me.act("Holder", { "Holder's name": "Brannoc", AC: "16", Reflex: "14" }, "Hand it over");
  await page.reload();
  await page.locator(".latest").waitFor();
  await me.act("Holder", { AC: "18" }, "Hand it over");
  assert.match(await me.text(".traits"), /Held by Brannoc.*AC 18, Reflex 14/);
});

test("direct Riven never silently replaces the damage", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "riven", Target: "object:shield" });
  const shield = await me.target();
  await me.unfold("Options");
  await me.act("Hit", { Damage: "65", "Direct Riven": "0" }, "Deal damage");
  assert.match(await me.problem("Direct Riven"), /Clear one of the two/);
  await me.act("Hit", { Damage: "", "Direct Riven": "5" }, "Deal damage");
  assert.deepEqual(await me.target(), applyDamage(shield, { riven: 5 }).target);
});

test("what a pasted weapon brought is named, and goes when its damage is typed over", async (t) => {
  const me = gm(await open(t));
  await me.set({ Rules: "pf1e", Target: "object:iron door" });
  await me.paste("adamantine longsword +9 (1d8+4)");
  await me.press("Put it in the Hit tab");
  assert.equal(await me.text(".panel summary"), "Options Counts as: Longsword Properties: adamantine");
  await me.hit("12");
  assert.deepEqual([await me.text(".panel summary"), await me.life()], ["Options", "58 of 60 hit points"]);
});

test("what is typed in the tabs stays with its target", async (t) => {
  const me = gm(await open(t));
  await me.unfold("Options");
  await me.set({ Multiplier: "2" });
  await me.act("Force", { DC: "30" }, "Force it");
  await me.set({ Target: "object:gate" });
  assert.equal(await me.field("DC").inputValue(), "");
  await me.hit("12");
  assert.equal(await me.life(), "13 of 25 hit points");
});

test("a new preset or new rules say what an unharmed target loses, and nothing if it loses nothing", async (t) => {
  const me = gm(await open(t));
  await me.set({ Target: "object:gate" });
  assert.deepEqual(await me.texts(".news p"), []);
  await me.press("End round");
  await me.set({ Rules: "srd-5.2" });
  assert.equal(await me.text(".news p"), "This is a new target, without the last one's log.");
  await me.unfold("Name, figures");
  await me.set({ "Hit points": "77" });
  await me.set({ Target: "object:door" });
  assert.equal(await me.text(".news p"), "This is a new target, without the last one's edited stats.");
  await me.press("Take it back");
  assert.equal(await me.life(), "77 of 77 hit points");
});
