import assert from "node:assert/strict";
import { test } from "node:test";
import { COMBAT, DOOR, doorOf, ID, seat, TILE, tile } from "./table.mjs";

test("a macro makes, hits, burns and mends a thing, and a player's may only hit it", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: { [TILE]: tile() } });
  await assert.rejects(gm.api("makeBreakable", { uuid: TILE }, { preset: "barel" }), /barrel/);
  await gm.api(
    "makeBreakable",
    { uuid: TILE },
    { preset: "barrel", hp: 30, reduction: { amount: 1, except: ["fire"] } },
  );
  await fighter.api("hit", TILE, "4 fire");
  await gm.api("hit", { uuid: TILE }, { damage: 6, type: "poison", ignore: ["immunity"] });
  await gm.api("ignite", TILE);
  assert.deepEqual((await gm.api("inspect", TILE)).life, { left: 21, max: 30 });
  const { status, burning, life } = await fighter.api("inspect", TILE);
  assert.deepEqual([status, burning, life], ["damaged", true, undefined]);
  for (const method of ["repair", "extinguish"]) await assert.rejects(fighter.api(method, TILE), /Only the GM/);
  for (const method of ["repair", "extinguish"]) await gm.api(method, TILE);
  await fighter.api("open", TILE);
  assert.equal(await fighter.status(), "Intact");

  // The sheet keeps what it has no field for.
  await gm.openSheet(TILE);
  await gm.save({ Name: "Keg" });
  assert.deepEqual(table.target(TILE).reduction, { amount: 1, except: ["fire"] });
});

test("hooks can change or stop damage, and hear once of what is damaged and destroyed", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.run((id) => {
    window.heard = [];
    Hooks.on(`${id}.preDamage`, (_wall, action) => {
      if (action.type === "acid") action.multiplier = 3;
      return action.type !== "cold";
    });
    for (const name of ["damaged", "destroyed"]) {
      Hooks.on(`${id}.${name}`, ({ uuid }, { lost }, userId) => heard.push([name, uuid, lost, userId ?? null]));
    }
  }, ID);
  await fighter.hit("5", { Type: "cold" });
  assert.deepEqual(
    [await fighter.problem(), await gm.cards.count()],
    ["Another module or a macro stopped the change.", 0],
  );
  await fighter.hit("5", { Type: "poison" });
  await fighter.hit("5", { Type: "acid" });
  await gm.api("ignite", DOOR, { damage: 4 });
  await gm.update(COMBAT, { round: 2 });
  await gm.api("hit", DOOR, 1);
  assert.deepEqual(await gm.run(() => heard), [
    ["damaged", DOOR, 15, "fighter"],
    ["damaged", DOOR, 5, null],
    ["destroyed", DOOR, 5, null],
  ]);
  assert.equal(table.target().hp, 0);
});

test("a spell that never misses does not roll, though a macro gives a bonus", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: doorOf({ ruleset: "srd-5.2", preset: "door", hp: 90 }) });
  await gm.api("hit", DOOR, { spell: "earthquake", bonus: -50 });
  assert.equal(table.target().hp, 40);
  assert.doesNotMatch((await gm.card()).join(), /against AC|natural/);
});

test("a player's macro may name a weapon or a spell, but not bring a row of its own", async (t) => {
  const { table, fighter } = await seat(t, ["gm", "fighter"]);
  const campaign = { weapons: [{ name: "blowgun", damage: "99 piercing" }] };
  await fighter.api("hit", DOOR, { weapon: "blowgun", modifier: 3, campaign });
  assert.equal(table.target().hp, 16);
  await fighter.api("hit", DOOR, { spell: "disintegrate" });
  assert.equal(table.target().hp, 0);
});
