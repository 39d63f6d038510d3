import assert from "node:assert/strict";
import { test } from "node:test";
import { COMBAT, DOOR, doorOf, OAK, SCENE, seat, WALL, wall } from "./table.mjs";

const COPY = "Scene.copy";
const ITS_DOOR = `${COPY}.Wall.door`;

test("a pasted door is as harmed as its original, and an undo on it leaves the original's cards", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await fighter.hit("3");
  await fighter.hit("4");
  const copy = await gm.paste(DOOR);
  await gm.undo(0);
  await gm.undo(1);
  await fighter.hit("5", { Target: copy });
  assert.deepEqual([table.target().hp, table.target(copy).hp], [20, 8]);
  const originals = () =>
    Object.entries(table.server.world.documents)
      .filter(([uuid]) => uuid.startsWith("Chat"))
      .slice(0, 2);
  const before = structuredClone(originals());
  await gm.undo(2);
  assert.deepEqual([table.target(copy).hp, originals()], [13, before]);
  assert.deepEqual(await fighter.cards.locator("em").count(), 3);
});

test("pasted rubble is repaired by itself, and a pasted wall of a structure is a plain wall", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [WALL]: wall(), [`${WALL}2`]: wall() } });
  await gm.api("hit", DOOR, 20);
  const copy = await gm.paste(DOOR);
  await gm.api("repair", copy);
  assert.deepEqual([table.saved(copy).door, table.saved(copy).ds, table.saved(DOOR).door], [1, 2, 0]);
  await gm.api("makeStructure", [{ uuid: WALL }, { uuid: `${WALL}2` }], { material: "wood", hp: 10 });
  await gm.api("hit", WALL, 10);
  const stake = await gm.paste(WALL, "stake");
  assert.deepEqual([table.saved(WALL).move, table.saved(stake).move], [0, 20]);
  await assert.rejects(gm.api("hit", stake, 1), /not breakable/);
});

test("a duplicated scene burns only the rounds for which it is played, and keeps its cards apart", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], {
    documents: { [COMBAT]: { round: 1, combatants: [] } },
  });
  await gm.act("Set alight", { "Damage each round": "1" });
  await fighter.update(COMBAT, { round: 2 });
  await gm.duplicate(SCENE, COPY);
  await fighter.update(COMBAT, { round: 5 });
  await gm.update(SCENE, { active: false });
  await gm.update(COPY, { active: true });
  const left = () => [table.target().hp, table.target(ITS_DOOR).hp];
  assert.deepEqual(left(), [12, 18]);
  await fighter.update(COMBAT, { round: 6 });
  assert.deepEqual(left(), [12, 16]);
  // Of the rounds that this takes back, the first is in both histories.
  await gm.update(COMBAT, { round: 1 });
  assert.deepEqual([left(), await gm.cards.locator("em").count()], [[12, 20], 1]);
});

test("a duplicated scene's structure falls by itself", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [WALL]: wall(), [`${WALL}2`]: wall() } });
  await gm.api("makeStructure", [{ uuid: WALL }, { uuid: `${WALL}2` }], { material: "wood", hp: 10 });
  await gm.api("hit", WALL, 4);
  await gm.duplicate(SCENE, COPY);
  await gm.api("hit", `${COPY}.Wall.wall`, 6);
  assert.deepEqual([table.saved(WALL).move, table.saved(`${COPY}.Wall.wall`).move], [20, 0]);
});

test("doors keep their numbers when others are deleted, and a pasted one takes the next", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents: doorOf(OAK) });
  const [second, third, fourth] = [await gm.paste(DOOR, "b"), await gm.paste(DOOR, "c"), await gm.paste(DOOR, "d")];
  await fighter.openPanel();
  const asked = table.server.requests.length;
  await gm.remove(DOOR, third);
  assert.deepEqual(await fighter.listed(), ["Oak door 2", "Oak door 4"]);
  assert.deepEqual(
    table.server.requests.slice(asked).map(({ type }) => type),
    ["update", "delete", "delete"],
  );
  await gm.remove(second);
  assert.deepEqual(await fighter.listed(), ["Oak door 4"]);
  await gm.paste(fourth, "e");
  assert.deepEqual(await fighter.listed(), ["Oak door 4", "Oak door 5"]);
});
