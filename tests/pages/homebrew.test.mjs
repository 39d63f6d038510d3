import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createObject, createStructure } from "sunderkit";
import { STATES } from "./states.mjs";
import { gm, useSite } from "./support.mjs";

const open = useSite();
const ruleset = "5e-expanded";

const upload = (page, text) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "homebrew.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function withHomebrew(t, campaign) {
  const page = await open(t);
  await upload(page, JSON.stringify(campaign));
  await page.getByText("Materials and presets imported").waitFor();
  return gm(page);
}

/** State without `made`, which says where each stat came from. */
const statsOf = (state) => JSON.parse(JSON.stringify(state, (key, value) => (key === "made" ? undefined : value)));

test("homebrew is saved, kept between visits, carried by a link, exported and imported", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const start = page.url();
  await STATES.homebrew(me);
  await page.goto(start);
  await me.set({ Target: "object:Dwarven gate" });
  assert.deepEqual([await me.life(), await me.text(".figures")], ["60 of 60 hit points", "AC 18Threshold 10"]);
  const gate = await me.target();

  const stranger = await open(t, await me.copy("link"));
  await stranger.getByRole("heading", { name: "Dwarven gate" }).waitFor();
  await gm(stranger).unfold("Name, figures");
  await gm(stranger).set({ Name: "Gate" });
  assert.deepEqual(statsOf(await gm(stranger).target()), statsOf({ ...gate, name: "Gate" }));

  await me.unfold("Homebrew");
  const [download] = await Promise.all([page.waitForEvent("download"), me.press("Export")]);
  const file = readFileSync(await download.path(), "utf8");
  assert.deepEqual(createObject({ ruleset, campaign: JSON.parse(file), preset: "Dwarven gate" }), gate);
  await me.press("Remove Ironwood");
  await me.press("Take it back");
  assert.equal((await me.texts(".brews li")).length, 2);

  await gm(stranger).unfold("Homebrew");
  for (const [bad, message] of [
    ["not JSON", /not a homebrew file/],
    ['{"materials":[],}', /slip in it \(.*position 16/],
    ['{"materials":[{"like":"wood"}]}', /each with a “name”/],
    ['{"materials":[{"name":"goo","like":"wood","ac":"18"}]}', /whole number.*See its “ac” in the file/],
    ['{"materials":[{"name":"goo","like":"wod"}]}', /“goo” can't be used.*Did you mean "wood"/],
  ]) {
    await upload(stranger, bad);
    await stranger.locator(".homebrew .problem", { hasText: message }).waitFor();
  }
  await upload(stranger, `\ufeff${file}`);
  await stranger.getByText("Materials and presets imported: 2.").waitFor();
  await gm(stranger).set({ Target: "object:door", Material: "Ironwood" });
  assert.equal(await gm(stranger).text(".figures"), "AC 18");
});

test("a material can't be removed from under what is made of it", async (t) => {
  const me = await withHomebrew(t, {
    materials: [{ name: "Ironwood", like: "wood" }],
    presets: [{ name: "Gate", material: "Ironwood", hp: 60 }],
  });
  await me.unfold("Homebrew");
  await me.press("Remove Ironwood");
  assert.equal(await me.text(".homebrew .problem"), "“Gate” is made of “Ironwood”. Remove or change that first.");
  await me.set({ Target: "object:Gate" });
  assert.equal(await me.life(), "60 of 60 hit points");
});

test("a stored preset that has lost its material is refused by name, and holds up no other save", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const stored = JSON.stringify({ materials: [], presets: [{ name: "Grille", material: "Ironwood", hp: 60 }] });
  await page.evaluate((json) => localStorage.setItem("sunderkit:homebrew:5e-expanded", json), stored);
  await me.unfold("Homebrew");
  await me.set({ "Material's name": "Glassteel" });
  await me.press("Save the material");
  assert.deepEqual(await me.texts(".brews li"), ["Glassteel ×", "Grille ×"]);
  await me.set({ Target: "object:Grille" });
  assert.match(await me.text(".news p"), /^“Grille” can't be used.*ironwood/i);
  assert.equal(await me.field("Target").inputValue(), "object:reinforced door");

  await me.set({ "Material's name": "Ironwood" });
  await me.press("Save the material");
  await me.set({ Target: "object:Grille" });
  assert.equal(await me.life(), "60 of 60 hit points");
});

test("a name with a capital is listed once", async (t) => {
  const me = await withHomebrew(t, {
    materials: [{ name: "Ironwood", like: "wood" }],
    presets: [{ name: "Gate", material: "Ironwood", hp: 60 }],
  });
  await me.set({ Target: "object:Gate" });
  const listed = async (label, name) =>
    (await me.field(label).locator("option").allTextContents()).filter((one) => one === name);
  assert.deepEqual([await listed("Material", "Ironwood"), await listed("Target", "Gate")], [["Ironwood"], ["Gate"]]);
  assert.equal(await me.field("Material").inputValue(), "Ironwood");
});

test("a material takes a damage type of the GM's own, as its message says", async (t) => {
  const page = await open(t);
  const [me, form] = [gm(page), gm(page.locator(".homebrew"))];
  await me.unfold("Homebrew");
  await form.set({ "Material's name": "Pig iron", Resembles: "iron", Vulnerable: "rust" });
  await me.press("Save the material");
  assert.match(await form.problem("Vulnerable"), /goes in “Your own damage types”/);
  await form.set({ "Your own damage types": "rust" });
  await me.press("Save the material");
  await me.set({ Material: "Pig iron" });
  await me.hit("6 rust");
  assert.match((await me.working()).join(), /vulnerable to rust: 6 is doubled to 12/);
});

test("a target follows its material, says what that costs, and goes back with it in one step", async (t) => {
  const me = await withHomebrew(t, { materials: [{ name: "Ironwood", like: "wood", ac: 18 }] });
  await me.set({ Material: "Ironwood" });
  await me.act("Fire", { "Damage a round": "2" }, "Set alight");
  const burning = await me.target();
  await me.unfold("Homebrew");
  await me.set({ "Material's name": "Ironwood", Resembles: "iron" });
  await me.press("Save the material");
  assert.equal(await me.text(".figures"), "AC 19Threshold 10");
  assert.match(await me.text(".news p"), /^Saved: Ironwood\..*fire has gone out/);
  await me.press("Take it back");
  assert.deepEqual(await me.target(), burning);
  await me.set({ Target: "object:door", Material: "Ironwood" });
  assert.equal(await me.text(".figures"), "AC 18");
});

test("a name that is listed once for each ruleset keeps each entry through edits", async (t) => {
  const campaign = {
    materials: [
      { name: "Ironwood", ruleset: "pf2e", like: "wood", hardness: 12 },
      { name: "Ironwood", ruleset, like: "wood", ac: 18 },
    ],
  };
  const me = await withHomebrew(t, campaign);
  await me.set({ Material: "Ironwood", Size: "large" });
  const spec = { ruleset, campaign, preset: "reinforced door", material: "Ironwood", size: "large" };
  assert.deepEqual(await me.target(), createObject(spec));
});

test("a target takes along the homebrew that its segments and the defaults are made of", async (t) => {
  const campaign = {
    materials: [{ name: "Ironwood", like: "wood", ac: 18 }],
    presets: [
      { name: "Gate", hp: 60 },
      { name: "Palisade", size: "large", segments: [{ preset: "Gate" }, {}] },
    ],
    defaults: { material: "Ironwood" },
  };
  const me = await withHomebrew(t, campaign);
  await me.set({ Target: "structure:Palisade" });
  assert.deepEqual(await me.target(), createStructure({ ruleset, campaign, preset: "Palisade" }));
});

test("naming one of a preset's segments leaves what the preset says of each", async (t) => {
  const wall = (segments) => ({ material: "wood", size: "large", segments });
  const me = await withHomebrew(t, { presets: [{ name: "Palisade", ...wall([{ hp: 50, name: "Gate" }, {}]) }] });
  await me.set({ Target: "structure:Palisade" });
  await me.unfold("Each segment");
  await me.set({ "Segment 2: name": "Fence" });
  const { segments } = createStructure({ ruleset, ...wall([{ hp: 50, name: "Gate" }, { name: "Fence" }]) });
  assert.deepEqual(statsOf((await me.target()).segments), statsOf(segments));
});

test("a preset with more segments than a link can hold is refused", async (t) => {
  const me = await withHomebrew(t, { presets: [{ name: "Rampart", material: "stone", size: "large", segments: 41 }] });
  await me.set({ Target: "structure:Rampart" });
  assert.deepEqual(await me.texts(".builder .problem"), ["The calculator shows up to 40 segments."]);
  assert.equal(await me.life(), "16 of 16 hit points");
});
