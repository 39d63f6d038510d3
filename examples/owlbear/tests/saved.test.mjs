import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertKept } from "../../../tests/support/fixtures.mjs";
import { answered, DOORS, enter, eventually, field, KEY, make, press, prop, table, turnTo, working } from "./table.mjs";

/** A room as version 0.2 left it, after a game on the stand-in. Never edit it. */
const saved = () => JSON.parse(readFileSync(new URL("fixtures/stored-0.2.json", import.meta.url), "utf8"));

/** Each prop's bar, for the GM and for a player. */
const BARS = {
  stuck: ["10/20 broken", "broken"],
  west: ["1: destroyed", "1: destroyed"],
  east: ["2: 22/30 damaged", "2: standing"],
  gate: ["54/60 burning", "damaged, burning"],
  crate: ["11/15 damaged", "11/15 damaged"],
  keep: ["1/7 Ruin battered", "battered"],
};

async function reopen(t) {
  const { items, metadata } = saved();
  const { room, seat, ...rest } = await table(t, [...items, prop("new", null, { at: [6, 6] })]);
  room.metadata = metadata;
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await eventually(() => Object.keys(BARS).map((id) => [gm.bar(id)[0], player.bar(id)[0]]), Object.values(BARS));
  return { room, gm, player, ...rest, doors: () => room.item("fog").metadata[DOORS].map(({ open }) => open) };
}

test("what version 0.2 stored opens whole, and is kept by the next write", async (t) => {
  const { room, gm, player, state, doors } = await reopen(t);
  for (const [client, struck] of [
    [gm, "4 hellfire damage. It loses 4, and is at 56 of 60 hit points."],
    [player, "It is struck by hellfire damage. It is damaged."],
  ]) {
    const menu = await client.openMenu("Break", "gate");
    await eventually(
      async () => (await working(menu)).slice(1),
      ["Ann tries to set it alight. It catches fire.", `Ann attacks with 4 hellfire. ${struck}`],
    );
  }

  const ids = ["stuck", "west", "east", "gate", "crate"];
  const all = await gm.openMenu("Break", ...ids);
  await enter(all, "Damage", "0");
  await answered(all);
  for (const { id, metadata } of saved().items.filter(({ id }) => ids.includes(id))) {
    const { target, numbers, log, sparesDoors } = metadata[KEY];
    assertKept(state(id).target, target);
    assert.deepEqual([state(id).numbers, state(id).sparesDoors], [numbers, sparesDoors], id);
    if (log.length > 0)
      assert.deepEqual(
        state(id).log.find(({ did }) => did.damage !== "0"),
        log[0],
        id,
      );
  }
  assert.deepEqual([doors(), room.metadata], [[true, true, false], saved().metadata]);
});

test("a door that version 0.2 stored as forced stays so when its fog door is turned off and on", async (t) => {
  const { gm, doors } = await reopen(t);
  const box = field(await turnTo(await gm.openMenu("Break", "stuck"), "GM"), "Opens the fog door under it");
  await box.uncheck();
  await eventually(doors, [false, true, false]);
  await box.check();
  await eventually(doors, [true, true, false]);
});

test("play goes on in a room of version 0.2: its fire, fog doors, structures and campaign", async (t) => {
  const { gm, state, hp, doors } = await reopen(t);
  await press(await gm.openAction(), "End round");
  await eventually(() => hp("gate"), 52);

  await enter(await turnTo(await gm.openMenu("Break", "stuck"), "Repair"), "Repair by", "5");
  await eventually(() => [gm.bar("stuck")[0], doors()], ["15/20 damaged", [false, true, false]]);
  // The GM had told the east prop to leave its fog door alone.
  await enter(await gm.openMenu("Break", "east"), "Damage", "22 force");
  await eventually(() => [gm.bar("east")[0], doors()], ["2: destroyed", [false, true, false]]);
  await press(await turnTo(await gm.openMenu("Break", "west"), "Repair"), "Restore in full");
  await eventually(() => [gm.bar("west")[0], doors()], ["1: 30/30 intact", [false, false, false]]);
  await enter(await gm.openMenu("Break", "keep"), "d20", "15");
  await eventually(() => /^2\/7 Ruin/.test(gm.bar("keep")[0]));

  await make(gm, ["new"], { Preset: "dwarven gate" });
  assertKept(state("new").target, { ruleset: "srd-5.2", ac: 18, hp: 60, breakDC: 25 });
});
