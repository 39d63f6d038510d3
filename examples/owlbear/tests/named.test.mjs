// Weapons and spells by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, enter, eventually, field, press, prop, refused, table, unfold, working } from "./table.mjs";

const DOOR = { ruleset: "srd-5.2", preset: "door", hp: 500 };

async function strike(menu, name, fields = {}) {
  await field(menu, "Weapon or spell").selectOption({ label: name });
  for (const [label, typed] of Object.entries(fields)) await field(menu, label).fill(typed);
  await menu.getByRole("button", { name: /^(Hit|Hit all \d)$/ }).click();
  await answered(menu);
}

test("a player's weapon brings its dice, its type and its traits", async (t) => {
  const { seat, state, hp } = await table(t, [prop("door", DOOR)]);
  await seat("Gil", "GM");
  const menu = await (await seat("Ann", "PLAYER")).openMenu("Break", "door");
  await strike(menu, "maul", { "Damage modifier": "+100" });
  const { rolled } = state("door").log[0].did;
  assert.ok(rolled >= 102 && rolled <= 112);
  assert.equal(hp("door"), 500 - rolled);
  assert.match(
    (await working(menu))[0],
    new RegExp(`^Ann attacks with maul, rolled as ${rolled}. ${rolled} bludgeoning`),
  );

  // Typed damage takes the place of its dice.
  await strike(menu, "ballista", { "Damage modifier": "", Damage: "10" });
  assert.equal(hp("door"), 480 - rolled);
  await strike(menu, "maul", { "Damage modifier": "lots" });
  await refused(menu, "Damage modifier: Type a whole number");
  await strike(menu, "maul", { "Damage modifier": "", "Attack bonus": "5" });
  assert.match((await working(menu))[0], /against AC 15|A natural/);
});

test("a spell does what its text says, at its level, and only the GM lets it do more", async (t) => {
  const { seat, state, hp } = await table(t, [prop("door", DOOR), prop("slab", { ...DOOR, material: "stone" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const menu = await player.openMenu("Break", "door", "slab");
  await strike(menu, "fireball");
  await eventually(() => [gm.bar("door")[0], gm.bar("slab")[0]], ["500/500 burning", "500/500 intact"]);
  assert.equal(await field(menu, "Let the spell harm objects").count(), 0);
  await strike(menu, "shatter", { "Spell level": "1" });
  await refused(menu, /level/);
  await strike(menu, "shatter", { "Spell level": "9" });
  const { rolled } = state("slab").log[0].did;
  assert.ok(rolled >= 10);
  assert.deepEqual([hp("door"), hp("slab")], [500 - rolled, 500 - rolled]);

  // It never misses, whatever bonus is left in the form.
  const gmMenu = await gm.openMenu("Break", "slab");
  await field(gmMenu, "Weapon or spell").selectOption({ label: "magic missile" });
  await unfold(gmMenu);
  await field(gmMenu, "Let the spell harm objects").check();
  await strike(gmMenu, "magic missile", { Damage: "3", "Attack bonus": "-50" });
  assert.equal(hp("slab"), 497 - rolled);
  assert.equal(state("slab").log[0].did.d20, undefined);
});

test("the menu has the campaign's names, speaks the player's language, and has no spell that mends", async (t) => {
  const { room, seat, hp } = await table(t, [prop("door", { ruleset: "pf2e", preset: "simple door" })]);
  room.metadata["sunderkit.breakables/campaign"] = { weapons: [{ name: "door knocker", damage: "12 bludgeoning" }] };
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ana", "PLAYER", { locale: "pt-BR" })];
  const menu = await player.openMenu("Quebrar", "door");
  await field(menu, "Arma ou magia").selectOption({ label: "bola de fogo" });
  await field(menu, "Arma ou magia").selectOption({ label: "door knocker" });
  await press(menu, "Golpear");
  await eventually(() => hp("door"), 13);

  const gmMenu = await gm.openMenu("Break", "door");
  await enter(gmMenu, "Damage", "6");
  await eventually(() => hp("door"), 12);
  const names = await field(gmMenu, "Weapon or spell").locator("option").allTextContents();
  assert.deepEqual([names.includes("shatter"), names.includes("mending")], [true, false]);
});
