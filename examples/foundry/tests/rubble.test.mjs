import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, doorOf, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

const fieldsOf = ({ flags: _, ...fields }) => structuredClone(fields);
const OPEN = { move: 0, sight: 0, light: 0, sound: 0, door: 0 };

test("a destroyed door stops nothing, and a repair brings back all that it was", async (t) => {
  const odd = { door: 1, ds: 2, sight: 30, sound: 10, threshold: { sight: 15 }, animation: { type: "swing" } };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: { [DOOR]: wall(OAK, odd) } });
  const before = fieldsOf(table.saved(DOOR));
  await fighter.hit("19");
  assert.deepEqual(fieldsOf(table.saved(DOOR)), before);
  await fighter.hit("1");
  assert.deepEqual(fieldsOf(table.saved(DOOR)), { ...before, ...OPEN });
  assert.equal(await fighter.page.evaluate((uuid) => host.documents.get(uuid).sight, DOOR), 0);

  // Neither another hit nor a saved sheet may pass the rubble off as how it stood.
  await fighter.hit("5");
  await gm.openSheet(DOOR);
  await gm.save({ "Hit points": "50" });
  assert.deepEqual([table.saved(DOOR).animation, table.target().hp], [null, 0]);
  await gm.act("Repair", { "Amount to repair": "4" });
  assert.deepEqual([fieldsOf(table.saved(DOOR)), table.target().hp], [before, 4]);
  await gm.act("Repair", { "Amount to repair": "" });
  assert.equal(table.target().hp, 50);
});

test("a barrier put on the rubble waits for the repair", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.hit("20");
  await gm.openSheet(DOOR);
  assert.match(await gm.sheet.locator(".hint").textContent(), /waits for the repair/);
  await gm.save({ "Core sight": "10" });
  assert.equal(table.saved(DOOR).sight, 0);
  await gm.act("Repair");
  assert.deepEqual([table.saved(DOOR).sight, table.saved(DOOR).move], [10, 20]);
});

test("a destroyed wall that is made unbreakable stands again", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  const before = fieldsOf(table.saved(DOOR));
  await gm.hit("20");
  await gm.openSheet(DOOR);
  await gm.save({ Breakable: false });
  assert.deepEqual(fieldsOf(table.saved(DOOR)), before);
  assert.match(await gm.status(), /^Nothing breakable is in sight/);
});

test("a destroyed tile is hidden, though the GM may show the wreck", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: { [TILE]: tile(OAK) } });
  await fighter.hit("20", { Target: TILE });
  assert.equal(table.saved(TILE).hidden, true);
  assert.match((await fighter.card()).at(-1), /destroyed|destroys/);
  // The door does not take its place under the player's next click.
  assert.equal(await fighter.status(), "Choose what to hit.");
  await gm.act("Repair", { Target: TILE });
  assert.equal(table.saved(TILE).hidden, false);
  assert.equal(await fighter.cards.count(), 2);
  await gm.hit("20");
  await gm.update(TILE, { hidden: false });
  assert.equal(table.saved(TILE).hidden, false);
});

test("a player's window does not open on a destroyed door, though the GM's does", async (t) => {
  const { gm, fighter } = await seat(t, ["gm", "fighter"], { documents: { [WALL]: wall(OAK) } });
  await fighter.hit("20", { Target: DOOR });
  for (const [person, uuid] of [
    [fighter, WALL],
    [gm, DOOR],
  ]) {
    await person.openPanel();
    assert.equal(await person.panel.getByLabel("Target").inputValue(), uuid);
  }
});

test("a repair brings back the lock of a door that was forced, once, and its undo opens the door again", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], {
    documents: doorOf({ ruleset: "pf2e", preset: "simple door" }),
  });
  const door = (uuid = DOOR) => [table.saved(uuid).ds, table.target(uuid).open];
  await fighter.api("force", DOOR, { d20: 15, bonus: 5 });
  const copy = await gm.paste(DOOR);
  await gm.act("Repair", { Target: DOOR });
  assert.deepEqual(door(), [2, false]);
  await gm.undo(-1);
  assert.deepEqual(door(), [1, true]);
  await fighter.update(DOOR, { ds: 0 });
  for (const uuid of [DOOR, copy]) await gm.api("repair", uuid);
  assert.deepEqual(
    [door(), door(copy)],
    [
      [2, false],
      [2, false],
    ],
  );
  await gm.update(DOOR, { ds: 0 });
  await gm.api("repair", DOOR);
  assert.equal(table.saved(DOOR).ds, 0);
});
