// Weapons and spells by name, and what a party can do when a fight is not enough.
import assert from "node:assert/strict";
import { test } from "node:test";
import { odds } from "sunderkit";
import { STATES } from "./states.mjs";
import { gm, MEAN, tenths, useSite, withOneMember } from "./support.mjs";

const open = useSite();

const labelsOf = (part) => part.texts(".field label");

test("a damage field offers the ruleset's weapons and spells, and takes a name however it is spelt", async (t) => {
  const me = await withOneMember(await open(t), { Target: "object:gate" });
  const offered = () =>
    me
      .attack(1)
      .field("Damage")
      .evaluate(({ list }) => [...list.options].map(({ value }) => value));
  for (const name of ["Maul", "Fire bolt", "Ballista"]) assert.ok((await offered()).includes(name), name);

  const gate = await me.target();
  for (const [Damage, attack] of [
    ["Greataxe +4", { weapon: "greataxe", modifier: 4 }],
    ["great axe−1", { weapon: "greataxe", modifier: -1 }],
    ["Machado grande + 2", { weapon: "greataxe", modifier: 2 }],
    ["FIREBOLT", { spell: "fire bolt" }],
    ["2d8+4 slashing", { damage: "2d8+4 slashing" }],
  ]) {
    await me.attack(1).set({ Damage });
    assert.equal(await me.text(MEAN), tenths(odds(gate, { attacks: [{ bonus: 5, ...attack }] }).mean), Damage);
  }

  await me.attack(1).set({ Damage: "maull +4" });
  assert.match(await me.attack(1).problem("Damage"), /no weapon or spell called “maull”\. Did you mean Maul\?/);
  await me.attack(1).set({ Damage: "Fire bolt" });
  await me.set({ Rules: "pf2e" });
  assert.match(await me.attack(1).problem("Damage"), /no weapon or spell called “Fire bolt”/);
  assert.deepEqual(["Ignition", "Fire bolt", "Mending"].filter(Set.prototype.has, new Set(await offered())), [
    "Ignition",
  ]);
});

test("a name brings only the fields that apply to it, and leaves none of them to the next", async (t) => {
  const me = await withOneMember(await open(t), { "Hit points": "90" });
  const row = me.attack(1);
  const special = ["In two hands", "Striking dice", "Crew", "Weapon's hit points", "Spell level", "Caster level"];
  async function fieldsFor(Damage) {
    await row.set({ Damage });
    return (await labelsOf(row)).filter((label) => special.includes(label));
  }
  assert.deepEqual(await fieldsFor("2d6"), []);
  assert.deepEqual(await fieldsFor("Longsword"), ["In two hands"]);
  assert.deepEqual(await fieldsFor("Ballista"), ["Crew"]);
  assert.deepEqual(await fieldsFor("Fire bolt"), ["Caster level"]);
  assert.deepEqual(await fieldsFor("Shatter"), ["Spell level"]);
  await row.set({ "Spell level": "5" });
  assert.equal(
    await me.text(MEAN),
    tenths(odds(await me.target(), { attacks: [{ spell: "shatter", level: 5 }] }).mean),
  );
  await row.set({ Damage: "Scorching ray" });
  assert.equal(await row.field("Spell level").inputValue(), "");

  await me.set({ Target: "object:stone pillar" });
  assert.deepEqual(await fieldsFor("Greatsword"), ["Weapon's hit points"]);
  await me.set({ Rules: "pf2e" });
  assert.deepEqual(await fieldsFor("Maul"), ["Striking dice"]);
});

test("a weapon keeps its rune while its modifier is retyped", async (t) => {
  const me = await withOneMember(await open(t), { Rules: "pf2e" });
  const row = me.attack(1);
  await row.unfold("Who, uses");
  await row.set({ Damage: "maul +4", "Striking dice": "1" });
  for (const key of ["End", "Backspace", "5"]) await row.field("Damage").press(key);
  assert.equal(await row.field("Damage").inputValue(), "maul +5");
  assert.equal(await row.field("Striking dice").inputValue(), "1");
});

test("a name that is mixed with a formula is told what the field takes", async (t) => {
  const me = await withOneMember(await open(t), {});
  for (const Damage of ["greatsword 2d6+4", "+1 longsword +4", "longsword + 1d6 fire", "fire bolt (2d10"]) {
    await me.attack(1).set({ Damage });
    assert.match(await me.attack(1).problem("Damage"), /^Type a name and one modifier/, Damage);
  }
  await me.hit("maul +4 +2");
  assert.match(await me.problem("Damage"), /^Type a name and one modifier/);
  await me.hit("2d6 acid + 4 fier");
  assert.match(await me.problem("Damage"), /Did you mean "fire"/);
});

test("a spell that can't fail to harm says 100%", async (t) => {
  const me = await withOneMember(await open(t), { Target: "object:gate" });
  await me.attack(1).unfold("Who, uses");
  await me.attack(1).set({ Damage: "18d6 fire", Roll: "autoHit" });
  assert.match(await me.attack(1).text(".alone"), / 100% to harm/);
});

test("a long job is given in minutes, and a very long one in hours", async (t) => {
  const me = await withOneMember(await open(t), { "Damage threshold": "0", "Hit points": "600" });
  await me.attack(1).unfold("Who, uses");
  await me.attack(1).set({ Damage: "2 slashing", Roll: "autoHit" });
  assert.deepEqual(
    [await me.text(".verdict"), await me.text(MEAN)],
    ["The party breaks it in about 30 minutes.", "300"],
  );
  await me.set({ "Hit points": "3600" });
  assert.equal(await me.text(".verdict"), "The party breaks it in about 3 hours.");
  assert.match(await me.text(".alone"), /3 hours alone/);
});

test("where a fight won't do, it says whether time and a tool would", async (t) => {
  const me = await withOneMember(await open(t), {
    Target: "object:wall section",
    "Damage threshold": "40",
    "Hit points": "120",
  });
  const minutes = async (attack) => Math.round(odds(await me.target(), { attacks: [attack], pace: "work" }).mean);
  assert.equal(await me.text(".verdict"), "The party can never break it in a fight.");
  assert.equal(
    await me.text(".outlook"),
    `The chance that a weapon breaks first is 100%. Out of combat, one person with the right tool (sledgehammer) would need about ${await minutes({ weapon: "sledgehammer" })} minutes.`,
  );
  await me.attack(1).set({ Damage: "Pickaxe +3" });
  const own = await minutes({ weapon: "miner's pick", modifier: 3 });
  assert.equal(await me.text(".outlook"), `Out of combat, the party would get through in about ${own} minutes.`);
  await me.set({ Indestructible: true });
  assert.equal(await me.text(".outlook"), "Nor would time and an ordinary tool get through.");
});

test("a wall is asked about until it is breached, and its link keeps the question", async (t) => {
  const me = await withOneMember(await open(t), { Target: "structure:wall", Material: "wood" });
  await me.choose("Until breached");
  const plan = { attacks: [{ weapon: "greatsword", modifier: 3, bonus: 5 }] };
  const [breach, whole] = ["breached", "destroyed"].map(async (until) =>
    tenths(odds(await me.target(), { ...plan, until }).mean),
  );
  assert.notEqual(await breach, await whole);
  const again = await open(t, await me.copy("link"));
  await again
    .getByText(/^The party breaches it in about/)
    .last()
    .waitFor();
  assert.equal(await gm(again).text(MEAN), await breach);
});

test("sunder, saves and runes appear only where they apply", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const rare = ["Holder", "Its save", "Leave it 1 hit point", "Reinforcing rune"];
  const shown = async () => (await me.texts(".builder label, .actions label")).filter((label) => rare.includes(label));
  for (const [Rules, Target, expected] of [
    ["srd-5.2", "object:longsword", []],
    ["pf2e", "object:wooden door", []],
    ["pf2e", "object:steel shield", ["Reinforcing rune"]],
    ["pf1e", "object:iron door", []],
    ["pf1e", "object:longsword", ["Holder"]],
  ]) {
    await me.set({ Rules, Target });
    assert.deepEqual(await shown(), expected, `${Rules} ${Target}`);
  }

  await STATES["a sunder"](me);
  await me.press("Undo");
  assert.deepEqual(await shown(), ["Holder", "Leave it 1 hit point", "Its save"]);
  await me.hit("Greataxe +20");
  assert.equal(await me.life(), "1 of 5 hit points");

  await me.set({ Rules: "pf2e", Target: "object:steel shield", "Reinforcing rune": "minor" });
  assert.equal(await me.life(), "64 of 64 hit points");
  await me.act("Hit", { Damage: "Fireball", "Its save": "succeeds" }, "Deal damage");
  assert.deepEqual(await me.working(), ["It is magical, and makes its own save."]);
});

test("a named attack says what it does to this target, and the GM's leave is one tap", async (t) => {
  const me = await withOneMember(await open(t), { Target: "object:cart" });
  for (const [Damage, told] of [
    ["Greataxe", ["The right tool for this."]],
    ["Disintegrate", ["A hit destroys this outright."]],
    ["2d6", []],
    ["Fireball", ["It only sets this alight, unless you let it do harm."]],
  ]) {
    await me.attack(1).set({ Damage });
    await me.set({ Damage });
    assert.deepEqual(await me.texts(".fit"), [...told, ...told], Damage);
  }
  await me.attack(1).set({ "Let it harm objects": true });
  const allowed = odds(await me.target(), { attacks: [{ spell: "fireball", allow: true }] });
  assert.equal(await me.text(MEAN), tenths(allowed.mean));
  await me.act("Hit", { "Let it harm objects": true }, "Deal damage");
  assert.ok((await me.working()).includes("The GM allows this to harm an object."));
  await me.attack(1).set({ Damage: "Shatter" });
  assert.ok(!(await labelsOf(me.attack(1))).includes("Let it harm objects"));
});

test("a sword that wears is given its chance of breaking first", async (t) => {
  const me = await withOneMember(await open(t), {
    Target: "object:stone pillar",
    "Damage threshold": "0",
    "Hit points": "25",
  });
  const { weaponBreaks } = odds(await me.target(), { attacks: [{ weapon: "greatsword", modifier: 3, bonus: 5 }] });
  assert.equal(await me.text(".fit"), "Each hit wears this weapon down.");
  assert.match(
    await me.text(".outlook"),
    new RegExp(`^The chance that a weapon breaks first is ${Math.round(weaponBreaks * 100)}%`),
  );
});
