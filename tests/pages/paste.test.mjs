// Whole stat blocks in the paste box. Each is held to what the package makes of the same text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createObject, createStructure, inspect, read } from "sunderkit";
import { ENGINE, EXPORT, HAZARD, SAPPER, VEHICLE, WYRM } from "./pasted.mjs";
import { assertOdds, gm, useSite, withOneMember } from "./support.mjs";

const open = useSite();

/** A GM with no party yet, and a target that takes some rounds. */
async function withNobody(page, form) {
  const me = await withOneMember(page, { ...form, "Hit points": "200" });
  await me.attack(1).remove();
  return me;
}

for (const [ruleset, Target, text] of [
  ["srd-5.2", "object:gate", WYRM],
  ["pf2e", "object:wooden door", SAPPER],
  ["pf2e", "object:wooden door", EXPORT],
]) {
  const { name, member } = read(text, { ruleset });
  test(`${name} joins the party whole, with the package's odds, in a link and on the next visit too`, async (t) => {
    const page = await open(t);
    const start = page.url();
    const me = await withNobody(page, { Rules: ruleset, Target });
    await me.paste(text);
    assert.equal(await me.text(".reading h4"), name);
    await me.press("Add to the party");
    await assertOdds(page, [member]);

    const stranger = await open(t, await me.copy("link"));
    await stranger.getByRole("heading", { name }).waitFor();
    await assertOdds(stranger, [member]);
    const visit = await page.context().newPage();
    await visit.goto(start);
    await gm(visit).set({ Rules: ruleset, Target });
    await assertOdds(visit, [member]);
  });
}

test("a bomb keeps its splash and its persistent damage, which can be edited", async (t) => {
  const page = await open(t);
  const me = await withNobody(page, { Rules: "pf2e", Target: "object:wooden door", Hardness: "0" });
  await me.paste(SAPPER.split("\n").at(-1));
  await me.press("Add to the party");
  const bomb = { damage: "1d8 fire", bonus: 11, splash: "1 fire", persistent: "1 fire", properties: ["ranged"] };
  await assertOdds(page, [{ attacks: [bomb] }]);
  await me.attack(1).unfold("Who, uses");
  await me.attack(1).set({ "Persistent damage": "2d6 fire", "Splash damage": "" });
  await assertOdds(page, [{ attacks: [{ ...bomb, splash: undefined, persistent: "2d6 fire" }] }]);
});

test("a pasted weapon counts as its row until it is typed over, and says so where the rules lack it", async (t) => {
  const me = await withNobody(await open(t), { Target: "object:cart" });
  await me.paste("Greataxe. Melee Weapon Attack: +6 to hit. Hit: 17 (2d12 + 4) slashing damage.");
  await me.press("Put it in the Hit tab");
  assert.deepEqual(await me.texts(".fit"), ["The right tool for this."]);
  await me.set({ Damage: "2d12" });
  assert.deepEqual(await me.texts(".fit"), []);

  await me.press("Add to the party");
  assert.match(await me.attack(1).text("summary"), /Counts as: Greataxe/);
  await me.attack(1).set({ Damage: "Maul +4" });
  assert.doesNotMatch(await me.attack(1).text("summary"), /Counts as/);

  await me.set({ Rules: "pf2e" });
  await me.paste("Melee ◆ bo staff +9, Damage 1d8+4 bludgeoning");
  await me.press("Add to the party");
  await me.set({ Rules: "srd-5.2" });
  assert.match(await me.attack(2).problem("Counts as"), /no weapon or spell called “Bo staff”/);
  await me.attack(2).set({ "Counts as": "" });
  assert.deepEqual(await me.texts(".party .problem"), []);
});

test("one pasted action keeps its recharge", async (t) => {
  const page = await open(t);
  const me = await withNobody(page, { Rules: "srd-5.2", Target: "object:gate" });
  await me.paste(WYRM.split("\n").at(-1));
  await me.press("Add to the party");
  await assertOdds(page, [{ actions: [{ recharge: 5, attacks: [{ damage: "12d6 fire", autoHit: true }] }] }]);
});

test("attacks that a member has no room for are listed", async (t) => {
  const me = gm(await open(t));
  const more = [..."ABCDEFGH"].map(
    (letter, at) => `Spike ${letter}. Melee Weapon Attack: +7 to hit. Hit: ${9 - at} piercing damage.`,
  );
  await me.paste([WYRM, ...more].join("\n"));
  assert.deepEqual(await me.texts(".reading li"), ["Spike H: a member has room for 12 attacks."]);
  await me.press("Add to the party");
  assert.equal((await me.attack(4).texts(".row")).length, 12);
});

test("a vehicle becomes the target, under its own rules", async (t) => {
  const me = gm(await open(t));
  await me.paste(VEHICLE);
  await me.press("Make it the target");
  assert.deepEqual(await me.target(), createObject(read(VEHICLE).spec));
});

test("a hazard of two parts becomes a structure, which takes edits and fits in a link", async (t) => {
  const me = gm(await open(t));
  await me.paste(HAZARD);
  assert.match(await me.text(".reading"), /Grate\s*Hardness 10.*Winch\s*Hardness 5/);
  await me.press("Make it the target");
  assert.deepEqual(inspect(await me.target()), inspect(createStructure(read(HAZARD).structure)));

  await me.choose("Winch");
  await me.hit("12 slashing");
  await me.unfold("Each segment");
  await me.set({ "Segment 2: name": "Capstan" });
  const stranger = await open(t, await me.copy("link"));
  await stranger.getByRole("heading", { name: "Falling Grate" }).waitFor();
  const { segments } = inspect(await gm(stranger).target());
  assert.deepEqual(
    segments.map(({ name, life }) => `${name} ${life.left} of ${life.max}`),
    ["Grate 40 of 40", "Capstan 13 of 20"],
  );
});

test("a siege engine is a target or an attacker, as the GM chooses", async (t) => {
  const me = gm(await open(t));
  await me.paste(ENGINE);
  await me.press("Make it the target");
  assert.equal(await me.life(), "90 of 90 hit points");
  await me.choose("An attacker");
  await me.press("Add to the party");
  assert.equal(await me.attack(4).field("Damage").inputValue(), "4d10 bludgeoning");
});

test("an export that is cut short, or is another program's, is refused by name", async (t) => {
  const me = gm(await open(t));
  await me.paste(EXPORT.slice(0, -40));
  assert.match(await me.text(".paste .problem"), /^This Pathbuilder export is cut short/);
  await me.paste('{"name": "Ogre", "system": {}}');
  assert.match(await me.text(".paste .problem"), /^This is a Foundry export/);
});

test("a PF2e character is noted as such until those rules are chosen", async (t) => {
  const me = gm(await open(t));
  await me.paste(EXPORT);
  assert.match(await me.text(".reading li"), /^This text is for PF2e\./);
  await me.set({ Rules: "pf2e" });
  assert.deepEqual(await me.texts(".reading li"), []);
});

test("every attack of a pasted full attack has its weapon's name", async (t) => {
  const me = await withNobody(await open(t), { Rules: "pf1e" });
  await me.paste("Melee mallet +14/+9 (2d8+9)\nRanged rock +9 (1d6+6)");
  await me.press("Add to the party");
  await me.press("What should we do?");
  assert.match(await me.text(".counsel"), /Start with Mallet\./);
});
