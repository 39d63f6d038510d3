// Copy, paste and a duplicated scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, enter, eventually, field, fogWall, make, open, press, prop, table, turnTo } from "./table.mjs";

const WALL = ["west", "east"];
const WHOLE = ["1: 30/30 intact", "2: 30/30 intact"];
const FALLEN = ["1: destroyed", "2: destroyed"];

/** A wall of two props, which falls with either. */
async function atTheWall(t, others = []) {
  const made = await table(t, [...WALL.map((id, column) => prop(id, null, { at: [column, 0] })), ...others]);
  const [gm, player] = [await made.seat("Gil", "GM"), await made.seat("Ann", "PLAYER")];
  await make(gm, WALL, { As: "structure" }, { "Hit points of each": "30", "Falls after losing": "1" });
  const bars = (client, ...walls) => walls.map((ids) => ids.map((id) => client.bar(id)[0]));
  const owns = (ids) => eventually(() => ids.every((id) => made.state(id).target.segments[0].id === id));
  return { ...made, gm, player, bars, owns };
}

test("each pasted copy of a wall is a wall of its own, however it is then turned", async (t) => {
  const { room, gm, player, bars, owns } = await atTheWall(t);
  const clipboard = room.copy(...WALL);
  const [first, second] = [room.paste(clipboard, [0, 2]), room.paste(clipboard, [0, 4])];
  await owns([...first, ...second]);
  for (const [row, id] of second.entries()) room.change(id, { position: { x: 165, y: 600 + 150 * row }, rotation: 90 });

  await enter(await player.openMenu("Break", first[1]), "Damage", "30 force");
  await eventually(() => bars(gm, WALL, first, second), [WHOLE, FALLEN, WHOLE]);
});

test("copies that were pasted end to end with no GM in the room are told apart too", async (t) => {
  const { room, gm, player, seat, bars } = await atTheWall(t);
  await gm.leave();
  const clipboard = room.copy(...WALL);
  const copies = [4, 2, 6].map((column) => room.paste(clipboard, [column, 0]));
  await enter(await player.openMenu("Break", copies[0][0]), "Damage", "30 force");
  const standing = ["1: standing", "2: standing"];
  await eventually(() => bars(player, WALL, ...copies), [standing, FALLEN, standing, standing]);
  const back = await seat("Hal", "GM");
  await eventually(() => bars(back, WALL, ...copies), [WHOLE, FALLEN, WHOLE, WHOLE]);
});

test("a paste can be undone: what the keeper wrote after it is not written again", async (t) => {
  const { room, gm, state, owns } = await atTheWall(t);
  const clipboard = room.copy(...WALL);
  const copy = room.paste(clipboard, [0, 2]);
  await owns(copy);
  for (const [index, id] of copy.entries()) room.change(id, { metadata: clipboard[index].metadata });
  const menu = await gm.openMenu("Break", "west");
  // The keeper works in turn, so whatever the first hit sets off is over before the second is answered.
  for (const damage of ["1", "2"]) await enter(menu, "Damage", damage).then(() => answered(menu));
  assert.equal(state(copy[0]).target.segments[0].id, "west");
});

test("a wall that is made from another's first prop does not join it", async (t) => {
  const { gm, bars } = await atTheWall(t, [prop("far", null, { at: [0, 2] })]);
  const menu = await turnTo(await gm.openMenu("Break", "west"), "GM");
  await press(menu, "Stop being breakable");
  await press(menu, "Forget it");
  await eventually(() => gm.bar("west"), 0);
  await make(gm, ["west", "far"], { As: "structure" }, { "Hit points of each": "30" });
  await eventually(() => bars(gm, ["west", "far"], ["east"]), [WHOLE, ["30/30 intact"]]);
});

test("a broken door that is pasted with its fog shuts its own fog door, and not the original's", async (t) => {
  const { room, seat, state } = await table(t, [prop("door", { preset: "door" }), fogWall("fog", [0])]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await enter(await player.openMenu("Break", "door"), "Damage", "99");
  await eventually(() => open(room), [true]);
  const [door, fog] = room.paste(room.copy("door", "fog"), [0, 3]);
  await eventually(() => state(door).opened.by, door);
  await press(await turnTo(await gm.openMenu("Break", door), "Repair"), "Restore in full");
  await eventually(() => [open(room), open(room, fog)], [[true], [false]]);
});

for (const [ids, renamed] of [
  ["the same ids", (id) => id],
  ["new ids", (id) => `${id} 2`],
]) {
  test(`a duplicated scene with ${ids} keeps its walls, fires and fog doors, and play goes on`, async (t) => {
    const crate = prop("crate", { preset: "door", hp: 50 }, { at: [0, 3] });
    const { room, gm, player, bars, hp } = await atTheWall(t, [crate, fogWall("fog", [0])]);
    const copy = room.paste(room.copy(...WALL), [0, 6]);
    await enter(await player.openMenu("Break", "west"), "Damage", "30 force");
    await enter(await turnTo(await player.openMenu("Break", "crate"), "Fire"), "Damage a round", "2");
    const panel = await gm.openAction();
    await field(panel, "The place is dry and enclosed").check();
    await press(panel, "End round");
    await eventually(() => [hp("crate"), open(room)], [46, [true]]);
    await answered(panel);

    room.duplicateScene(renamed);
    await eventually(() => bars(gm, WALL.map(renamed), copy.map(renamed)), [FALLEN, WHOLE]);
    const again = await gm.openAction();
    assert.ok(await field(again, "The place is dry and enclosed").isChecked());
    await press(again, "End round");
    await eventually(() => hp(renamed("crate")), 42);
    await press(await turnTo(await gm.openMenu("Break", renamed("west")), "Repair"), "Restore in full");
    await eventually(() => [bars(gm, WALL.map(renamed)), open(room, renamed("fog"))], [[WHOLE], [false]]);
  });
}
