// Fire: lighting it, burning, spreading and putting it out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, enter, eventually, field, press, prop, table, turnTo, unfold } from "./table.mjs";

const DOOR = { preset: "door" };

test("a fire burns as rounds end, and is put out by a good enough check or by the GM's word", async (t) => {
  const { seat, state } = await table(t, [prop("door", DOOR), prop("chest", { preset: "chest" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const menu = await turnTo(await player.openMenu("Break", "door"), "Fire");
  await enter(menu, "Damage a round", "2");
  const panel = await gm.openAction();
  await panel.getByRole("button", { name: "End round" }).dblclick({ delay: 150 });
  await panel.getByText("12/16 burning").waitFor();
  await press(panel, "End round");
  await eventually(() => player.bar("door"), ["8/16 burning", 0.5]);
  assert.deepEqual(state("chest").log, []);

  await enter(menu, "Dexterity check", "9");
  await menu.getByText("9 falls short of DC 10").waitFor();
  assert.equal(await menu.getByText("Just put it out").count(), 0);
  assert.match(await menu.locator("select").innerText(), /magical water\s+remove curse/);
  await enter(menu, "Dexterity check", "10");
  await panel.getByText("Nothing is burning.").waitFor();

  const gmMenu = await turnTo(await gm.openMenu("Break", "door"), "Fire");
  for (const [where, button] of [
    [gmMenu, "Just put it out"],
    [panel, "Put all out"],
  ]) {
    await enter(menu, "Damage a round", "20");
    await eventually(() => gm.bar("door")[0], "8/16 burning");
    await press(where, button);
    await eventually(() => gm.bar("door")[0], "8/16 damaged");
  }
});

test("a heading claims no more than the attempt", async (t) => {
  const { seat } = await table(t, [prop("slab", { material: "stone", size: "medium" })]);
  const menu = await turnTo(await (await seat("Gil", "GM")).openMenu("Break", "slab"), "Fire");
  await enter(menu, "Damage a round", "2");
  await menu.getByText("Gil tries to set it alight. It does not burn.").waitFor();
});

test("an area sets alight what it reaches, if that burns and is left standing", async (t) => {
  const items = [
    prop("door", DOOR),
    prop("slab", { material: "stone", size: "large" }),
    prop("lute", { preset: "lute", hp: 1 }),
  ];
  const { seat } = await table(t, items);
  await seat("Gil", "GM");
  const player = await seat("Ann", "PLAYER");
  const menu = await player.openMenu("Break", "door", "slab", "lute");
  await unfold(menu);
  await field(menu, "Sets alight what it reaches").check();
  await field(menu, "Its fire, a round").fill("1d4");
  await enter(menu, "Damage", "2 fire");
  await eventually(
    () => items.map(({ id }) => String(player.bar(id)[0]).split(" ").at(-1)),
    ["burning", "damaged", "destroyed"],
  );
});

test("fire spreads to the props that touch it, one step a round, and only if the GM lets it", async (t) => {
  const wood = { ...DOOR, hp: 99 };
  const row = [0, 1, 2, 3.5].map((column, index) => prop(`crate ${index}`, wood, { at: [column, 0] }));
  const { seat, state } = await table(t, row);
  const gm = await seat("Gil", "GM");
  await enter(await turnTo(await gm.openMenu("Break", "crate 0"), "Fire"), "Damage a round", "2");
  const panel = await gm.openAction();
  async function round() {
    await press(panel, "End round");
    await answered(panel);
    return row.filter(({ id }) => state(id).target.fire).length;
  }
  await field(panel, "The place is dry and enclosed").check();
  assert.equal(await round(), 1);
  await field(panel, "Fire spreads to props that touch").check();
  assert.deepEqual([await round(), await round(), await round()], [2, 3, 3]);
  assert.deepEqual(
    row.map(({ id }) => state(id).target.hp),
    [83, 91, 95, 99],
  );
});

test("a scene remembers that it is dry and enclosed, for every GM, and another scene is not", async (t) => {
  const { room, seat } = await table(t, []);
  const [gil, hal] = [await seat("Gil", "GM"), await seat("Hal", "GM")];
  const box = async (gm) => field(await gm.openAction(), "The place is dry and enclosed");
  const watching = await box(hal);
  await (await box(gil)).check();
  await eventually(() => watching.isChecked());
  assert.ok(await (await box(gil)).isChecked());
  room.setScene([]);
  await eventually(() => watching.isChecked(), false);
});

test("persistent damage shows, lands as the round ends, and is ended by a check or by the GM's word", async (t) => {
  const slab = { ruleset: "pf2e", material: "stone", hardness: 0, hp: 90 };
  const { seat, state, hp } = await table(t, [prop("slab", slab)]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const [menu, panel] = [await player.openMenu("Break", "slab"), await gm.openAction()];
  const hit = async (damage) => enter(await turnTo(menu, "Hit"), "Damage", damage).then(() => answered(menu));
  await hit("4[persistent,acid]");
  await panel.getByText("· 4 persistent acid damage").waitFor();
  await field(await turnTo(menu, "Fire"), "Flat check").fill("15");
  await press(menu, "Try to end it");
  await panel.getByText("Nothing is burning.").waitFor();

  await hit("4[persistent,acid] + 3[persistent,cold]");
  await press(panel, "Put all out");
  await panel.getByText("Nothing is burning.").waitFor();
  assert.equal(state("slab").log[0].working.events.length, 2);

  await hit("4[persistent,acid]");
  await press(panel, "End round");
  await eventually(() => hp("slab"), 86);
});
