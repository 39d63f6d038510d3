// Forcing, Dynamic Fog's doors, and structures.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answered,
  DOORS,
  enter,
  eventually,
  field,
  fogWall,
  make,
  open,
  press,
  prop,
  refused,
  table,
  turnTo,
  unfold,
} from "./table.mjs";

const DOOR = { preset: "door" };

test("a broken door opens the fog door under it, and shuts it on repair though the list has shifted", async (t) => {
  const items = [prop("door", DOOR, { at: [1, 0] }), prop("barrel", DOOR, { at: [0, 0.5] }), fogWall("fog", [0, 1, 2])];
  const { room, seat } = await table(t, items);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await enter(await player.openMenu("Break", "door", "barrel"), "Damage", "99");
  await eventually(() => open(room), [false, true, false]);

  room.change("fog", { metadata: { [DOORS]: room.item("fog").metadata[DOORS].slice(1) } });
  const menu = await gm.openMenu("Break", "door");
  await press(await turnTo(menu, "Repair"), "Restore in full");
  await eventually(() => open(room), [false, false]);

  await field(await turnTo(menu, "GM"), "Opens the fog door under it").uncheck();
  await enter(await turnTo(menu, "Hit"), "Damage", "99");
  await enter(menu, "Damage", "1");
  await menu.getByText("It is already destroyed.").waitFor();
  assert.deepEqual(open(room), [false, false]);
  await field(await turnTo(menu, "GM"), "Opens the fog door under it").check();
  await eventually(() => open(room), [true, false]);
});

test("doors are found on paths, arcs, rectangles, circles and turned drawings, and open when a GM comes", async (t) => {
  const door = (index, middle) => ({
    [DOORS]: [{ open: false, start: { index, distance: middle - 20 }, end: { index, distance: middle + 20 } }],
  });
  const drawings = {
    path: {
      type: "PATH",
      position: { x: 0, y: 0 },
      commands: [
        [0, 900, 0],
        [1, 990, 0],
        [0, 90, 900],
        [2, 90, 700, 90, 500],
        [1, 90, 0],
      ],
      metadata: door(1, 810),
    },
    // A quarter of a circle, and the start of the next. The door is half way along the first.
    arc: {
      type: "PATH",
      position: { x: 90 - 3000 * Math.SQRT1_2, y: 90 - 3000 * Math.SQRT1_2 },
      commands: [
        [0, 3000, 0],
        [3, 3000, 3000, 0, 3000, Math.SQRT1_2],
        [3, -3000, 3000, -3000, 0, Math.SQRT1_2],
      ],
      metadata: door(0, (3000 * Math.PI) / 4),
    },
    rectangle: {
      type: "SHAPE",
      shapeType: "RECTANGLE",
      position: { x: -510, y: -210 },
      width: 600,
      height: 600,
      metadata: door(0, 900),
    },
    circle: {
      type: "SHAPE",
      shapeType: "CIRCLE",
      position: { x: 90, y: -210 },
      width: 600,
      height: 600,
      metadata: door(0, 471),
    },
    polygon: {
      type: "CURVE",
      position: { x: 90, y: -310 },
      rotation: 90,
      scale: { x: 2, y: 2 },
      points: [
        { x: 0, y: 0 },
        { x: 400, y: 0 },
        { x: 0, y: 400 },
      ],
      metadata: door(0, 200),
    },
  };
  const fog = Object.entries(drawings).map(([id, drawing]) => fogWall(id, [], drawing));
  const { room, seat, hp } = await table(t, [prop("door", DOOR), ...fog]);
  const all = () => fog.flatMap(({ id }) => open(room, id));
  await enter(await (await seat("Ann", "PLAYER")).openMenu("Break", "door"), "Damage", "99");
  await eventually(() => hp("door"), 0);
  assert.deepEqual(all(), Array(5).fill(false));
  await seat("Gil", "GM");
  await eventually(all, Array(5).fill(true));
});

test("a player forces a door once the GM has given it a DC, and never learns the DC", async (t) => {
  const { room, seat } = await table(t, [prop("door", DOOR, { numbers: false }), fogWall("fog", [0])]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const menu = await turnTo(await player.openMenu("Break", "door"), "Force");
  await press(menu, "Force it");
  await refused(menu, "It has no break DC");
  const gmMenu = await turnTo(await gm.openMenu("Break", "door"), "GM");
  await unfold(gmMenu);
  await enter(gmMenu, "Break DC", "17");
  await answered(gmMenu);

  await field(menu, "Bonus").fill("3");
  await enter(menu, "d20", "13");
  await menu.getByText("Ann tries to force it. The d20 shows 13. It holds.").waitFor();
  await gmMenu.getByText("16 falls short of DC 17").waitFor();
  assert.doesNotMatch(await menu.getByRole("article").innerText(), /17/);
  await enter(menu, "d20", "14");
  await eventually(() => open(room), [true]);
});

test("a PF2e door that is forced is broken and not destroyed, and its fog door is open until it is repaired", async (t) => {
  const { room, seat } = await table(t, [prop("door"), fogWall("fog", [0])]);
  const gm = await seat("Gil", "GM");
  await make(gm, ["door"], { Ruleset: "pf2e", Preset: "simple door" });
  const menu = await gm.openMenu("Break", "door");
  await enter(menu, "Damage", "8 slashing");
  await menu.getByText("17/20 damaged · AC 10 · Hardness 5").waitFor();
  await field(await turnTo(menu, "Force"), "Bonus").fill("10");
  await enter(menu, "d20", "12");
  await eventually(() => [gm.bar("door")[0], open(room)], ["10/20 broken", [true]]);
  await menu.getByText("10/20 broken · open · AC 10").waitFor();
  await enter(await turnTo(menu, "Repair"), "Repair by", "5");
  await eventually(() => [gm.bar("door")[0], open(room)], ["15/20 damaged", [false]]);
});

test("a forced door's fog door outlasts an edit, and when shut by hand, opens for a new force or its ruin", async (t) => {
  const { room, seat } = await table(t, [
    prop("door", { ruleset: "pf2e", preset: "simple door" }),
    fogWall("fog", [0]),
  ]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const [gmMenu, menu] = [await gm.openMenu("Break", "door"), await player.openMenu("Break", "door")];
  const shutByHand = () => room.change("fog", { metadata: fogWall("fog", [0]).metadata });
  async function force() {
    await field(await turnTo(menu, "Force"), "Bonus").fill("10");
    await enter(menu, "d20", "12");
    await eventually(() => open(room), [true]);
  }
  /** The keeper minds the doors after each request, and before the next. */
  async function afterAScratch() {
    await turnTo(menu, "Hit");
    for (const damage of ["1", "2"]) await enter(menu, "Damage", damage).then(() => answered(menu));
    return open(room);
  }
  await force();
  await unfold(await turnTo(gmMenu, "GM"));
  await enter(gmMenu, "Hit points", "20");
  await answered(gmMenu);
  assert.deepEqual(await afterAScratch(), [true]);
  await press(await turnTo(gmMenu, "Repair"), "Restore in full");
  await eventually(() => open(room), [false]);

  await force();
  shutByHand();
  assert.deepEqual(await afterAScratch(), [false]);
  await force();
  shutByHand();
  await enter(await turnTo(menu, "Hit"), "Damage", "99");
  await eventually(() => open(room), [true]);
});

test("a fog door under two props stays open until both are mended", async (t) => {
  const { room, seat, state } = await table(t, [prop("left", DOOR), prop("right", DOOR), fogWall("fog", [0])]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await enter(await player.openMenu("Break", "left", "right"), "Damage", "99");
  await eventually(() => open(room), [true]);
  for (const [id, left] of [
    ["left", true],
    ["right", false],
  ]) {
    await press(await turnTo(await gm.openMenu("Break", id), "Repair"), "Restore in full");
    await eventually(() => state(id).opened === undefined);
    assert.deepEqual(open(room), [left]);
  }
});

test("several props are one wall, whose segments fall one by one", async (t) => {
  const ids = ["west", "middle", "east"];
  const props = ids.map((id, column) => prop(id, null, { at: [column, 0] })).reverse();
  const { room, seat } = await table(t, [...props, fogWall("fog", [0, 1])]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const bars = (client, some = ids) => some.map((id) => client.bar(id)[0]);
  await make(gm, ids, { As: "structure" }, { "Hit points of each": "30", "Falls after losing": "2" });
  const menu = await player.openMenu("Break", "middle");
  await enter(menu, "Damage", "30 force");
  await menu.getByText("It is breached.").waitFor();
  await eventually(() => bars(gm), ["1: 30/30 intact", "2: destroyed", "3: 30/30 intact"]);
  await eventually(() => bars(player), ["1: standing", "2: destroyed", "3: standing"]);
  await eventually(() => open(room), [false, true]);

  await enter(await player.openMenu("Break", "west", "east"), "Damage", "10 force");
  await eventually(() => bars(gm), ["1: 20/30 damaged", "2: destroyed", "3: 20/30 damaged"]);
  // It falls with one more segment, so the line for the whole shows the 20 of 60 that it takes.
  const [track, , , whole] = gm.local.filter(({ attachedTo }) => attachedTo === "east");
  assert.equal(Math.round((60 * whole.width) / track.width), 20);
  await enter(await player.openMenu("Break", "east"), "Damage", "20 force");
  await eventually(() => bars(gm), ["1: destroyed", "2: destroyed", "3: destroyed"]);
  await eventually(() => open(room), [true, true]);
  await press(await turnTo(await gm.openMenu("Break", "middle", "east"), "Repair"), "Restore in full");
  await eventually(() => bars(gm), ["1: 20/30 damaged", "2: 30/30 intact", "3: 30/30 intact"]);
  await eventually(() => open(room), [false, false]);

  // Copies are a wall of their own, and the first wall outlives its first prop.
  const copies = room.paste(room.copy("middle", "east"), [0, 2]);
  room.items = room.items.filter(({ id }) => id !== "west");
  room.itemsChanged();
  await enter(await gm.openMenu("Break", copies[1]), "Damage", "5 force");
  await eventually(
    () => bars(gm, ["middle", "east", ...copies]),
    ["1: 30/30 intact", "2: 30/30 intact", "1: 30/30 intact", "2: 25/30 damaged"],
  );
});

test("a Riven structure takes demolition checks in place of damage", async (t) => {
  const { seat } = await table(t, [prop("wall")]);
  const gm = await seat("Gil", "GM");
  await make(gm, ["wall"], { Ruleset: "riven", As: "structure" }, { "Base Durability": "15" });
  const menu = await gm.openMenu("Break", "wall");
  await enter(menu, "d20", "15");
  await menu.getByText("15 against Durability 15: 1 Ruin.").waitFor();
  await eventually(() => /^1\/\d+ Ruin/.test(gm.bar("wall")[0]));
  assert.equal(await field(menu, "Damage").count(), 0);
});
