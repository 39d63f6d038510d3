import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DOOR, ID, SCENE, seat, until } from "./table.mjs";

test("an undo keeps a later hit in full, overkill included, and stands the door up", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await fighter.hit("12");
  await fighter.hit("15");
  assert.equal(table.saved(DOOR).move, 0);
  await gm.undo(0);
  const { move, door, ds } = table.saved(DOOR);
  assert.deepEqual([table.target().hp, move, door, ds], [5, 20, 1, 2]);
  assert.equal((await fighter.card(0)).at(-1), "Undone");
  assert.equal(await gm.cards.first().getByRole("button").count(), 0);
  // The later card no longer says that it was destroyed.
  assert.equal((await gm.card(1)).at(-1), "It loses 15, and is at 5 of 20 hit points.");
  assert.equal((await fighter.card(1)).at(-1), "It is damaged.");
});

test("undoing a hit that was repaired since leaves a later one, with the dice that it rolled", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.openSheet(DOOR);
  await gm.save({ "Hit points": "50000" });
  await gm.hit("10");
  await gm.act("Repair");
  await gm.hit("40d1000");
  const { hp } = table.target();
  await gm.undo(0);
  assert.equal(table.target().hp, hp);
});

test("two GMs who undo the same hit at once undo it once", async (t) => {
  const { table, gm, assistant } = await seat(t, ["gm", "assistant"]);
  await gm.hit("4");
  await gm.hit("6");
  const release = table.server.hold();
  for (const { cards } of [gm, assistant]) await cards.first().getByRole("button").dblclick();
  await until(() => table.server.pending === 2);
  release();
  await table.settled();
  assert.equal(table.target().hp, 14);
  assert.deepEqual([await gm.notifications(), await assistant.notifications()], [[], []]);
});

test("an undo works after a reload, and for the last 30 actions", async (t) => {
  const { table, gm: before } = await seat(t, ["gm"]);
  await before.hit("1");
  await before.hit("2");
  await before.run(
    async ([id, uuid]) => {
      for (let hits = 0; hits < 29; hits++) await game.modules.get(id).api.hit(uuid, 0);
    },
    [ID, DOOR],
  );
  await table.leave("gm");
  const gm = await table.join("gm");
  await gm.undo(0);
  assert.deepEqual(await gm.notifications(), ["That is too far back to undo. Repair it instead."]);
  await gm.undo(1);
  assert.equal(table.target().hp, 19);
});

test("an undo on a deleted wall says so", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.hit("1");
  await table.server.handle("gm", { type: "delete", uuid: DOOR });
  await gm.undo(0);
  assert.deepEqual(await gm.notifications(), ["That is no longer there, or is not breakable."]);
});

test("Ctrl+Z passes over hits, and takes back the GM's own edits one after another", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.update(DOOR, { sound: 10 });
  await gm.openSheet(DOOR);
  await gm.save({ "Hit points": "30" });
  await fighter.hit("5");
  await gm.ctrlZ();
  assert.deepEqual([table.target().hp, table.target().maxHp], [15, 20]);
  await gm.ctrlZ();
  assert.deepEqual([table.saved(DOOR).sound, table.target().hp], [20, 15]);
});

test("Ctrl+Z of an edit neither resets a damaged door nor destroys it", async (t) => {
  const { table, gm, assistant, fighter } = await seat(t, ["gm", "assistant", "fighter"]);
  await fighter.hit("5");
  await assistant.openSheet(DOOR);
  await assistant.save({ Breakable: false });
  await assistant.ctrlZ();
  assert.equal((await gm.api("inspect", DOOR)).life.left, 15);

  await assistant.openSheet(DOOR);
  await assistant.save({ "Hit points": "50" });
  await fighter.hit("25");
  await assistant.ctrlZ();
  assert.match((await assistant.notifications()).join(), /this would destroy it/);
  await fighter.hit("1");
  assert.deepEqual([table.target().hp, table.saved(DOOR).move, await gm.notifications()], [19, 20, []]);

  // Ticking it again is a new door.
  for (const Breakable of [false, true]) {
    await gm.openSheet(DOOR);
    await gm.save({ Breakable });
  }
  assert.deepEqual((await gm.api("inspect", DOOR)).life, { left: 18, max: 18 });
});

test("edits that 0.2.0 let destroy a door, fell a wall and raise another still stand after an undo", async (t) => {
  // That release left this world on the stand-in, and gave the results below for the same undos. Never edit it.
  const world = JSON.parse(readFileSync(new URL("fixtures/edits-0.2.0.json", import.meta.url), "utf8"));
  const { table, gm } = await seat(t, ["gm"], world);
  assert.equal((await gm.card(1)).at(-1), "It loses 5, and is at 13 of 20 hit points.");
  assert.equal((await gm.card(6)).at(-1), "Segment 2: It loses 4, and is at 13 of 20 hit points.");
  for (const card of [0, 2, 4]) await gm.undo(card);
  const structures = Object.values(table.saved(SCENE).flags[ID].structures).map(({ state }) => {
    const { fallsAfter, segments } = JSON.parse(state).history.target;
    return [fallsAfter, ...segments.map(({ object }) => object.hp)];
  });
  assert.deepEqual([table.target().hp, table.target().maxHp, ...structures], [0, 4, [1, 0, 20], [2, 0, 16]]);
  const walls = ["door", "a1", "a2", "b1", "b2"].map((id) => table.saved(`Scene.keep.Wall.${id}`).move);
  assert.deepEqual(walls, [0, 0, 0, 0, 20]);
});
