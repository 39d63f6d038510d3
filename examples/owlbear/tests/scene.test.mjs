// The extension as a guest: in a changing scene, a room's theme and a site's sub-path.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { assertKept } from "../../../tests/support/fixtures.mjs";
import { DARK, LIGHT } from "./host/room.mjs";
import {
  answered,
  enter,
  eventually,
  fogWall,
  KEY,
  open,
  press,
  prop,
  table,
  turnTo,
  unfold,
  working,
} from "./table.mjs";

const DOOR = { preset: "door" };

test("the manifest keeps to Owlbear's limits, and its icons and the menus' are under the sub-path", async (t) => {
  const { seat, manifest } = await table(t, []);
  const gm = await seat("Gil", "GM");
  assert.ok(manifest.name.length <= 45 && manifest.description.length <= 128);
  const icons = [
    gm.site + manifest.icon,
    gm.site + manifest.action.icon,
    ...gm.menus.map(({ icons }) => icons[0].icon),
  ];
  for (const icon of icons) assert.equal((await fetch(icon)).headers.get("content-type"), "image/svg+xml", icon);
});

test("the store page has the store's front matter, and all that it points to is in the build", async (t) => {
  const { address } = await table(t, []);
  const page = await (await fetch(`${address}store.md`)).text();
  const keys = page.split("---")[1].match(/^[\w-]+(?=:)/gm);
  assert.deepEqual(keys, ["title", "description", "author", "image", "icon", "tags", "manifest", "learn-more"]);
  const links = [...page.match(/http[^\s)]+/g), `${address}LICENSE`, `${address}NOTICE`];
  assert.ok(links.length > 6 && !page.includes("{"));
  for (const link of links) assert.equal(link.startsWith(address) && (await fetch(link)).status, 200, link);
});

test("what version 0.1 stored opens whole, and play goes on", async (t) => {
  const fixture = JSON.parse(readFileSync(new URL("fixtures/stored-0.1.json", import.meta.url), "utf8"));
  const items = Object.entries(fixture).map(([id, stored]) => prop(id, null, { metadata: { [KEY]: stored } }));
  const { seat, state, hp } = await table(t, structuredClone(items));
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const bars = (client) => Object.keys(fixture).map((id) => client.bar(id)[0]);
  await eventually(() => bars(gm), ["9/16 burning", "30/40 damaged", "destroyed", "2/7 Riven worn"]);
  await eventually(() => player.bar("gate")[0], "damaged");

  const menu = await gm.openMenu("Break", "door");
  await eventually(
    () => working(menu),
    [
      "The round ends. It burns. 2 fire damage. It is vulnerable to fire: 2 is doubled to 4. It loses 4, and is at 9 of 16 hit points.",
      "Ann tries to set it alight. It catches fire.",
      "Ann attacks with 1d1+2, rolled as 3. 3 slashing damage. It loses 3, and is at 13 of 16 hit points.",
    ],
  );
  await press(await gm.openAction(), "End round");
  await eventually(() => hp("door"), fixture.door.target.hp - 4);
  const all = await gm.openMenu("Break", ...Object.keys(fixture));
  await enter(all, "Damage", "0");
  await answered(all);
  for (const id of ["gate", "window", "shield"]) {
    const { target, numbers, log, applied } = state(id);
    const kept = { target, numbers, log: log.slice(1).map(({ working }) => working), applied: applied.slice(1) };
    assertKept(kept, { ...fixture[id], log: fixture[id].log.slice(0, 2).map(({ working }) => working) });
  }
});

test("a prop that version 0.1 destroyed leaves its fog door shut, until it is destroyed anew", async (t) => {
  const { window } = JSON.parse(readFileSync(new URL("fixtures/stored-0.1.json", import.meta.url), "utf8"));
  const old = prop("old", null, { at: [0, 0], metadata: { [KEY]: window } });
  const { room, seat } = await table(t, [old, prop("new", DOOR, { at: [2, 0] }), fogWall("fog", [0, 2])]);
  const gm = await seat("Gil", "GM");
  await enter(await gm.openMenu("Break", "new"), "Damage", "99");
  await eventually(() => open(room), [false, true]);
  assert.deepEqual(room.item("old").metadata[KEY], window);

  const menu = await gm.openMenu("Break", "old");
  await press(await turnTo(menu, "Repair"), "Restore in full");
  await eventually(() => gm.bar("old")[0], "5/5 intact");
  await enter(await turnTo(menu, "Hit"), "Damage", "99");
  await eventually(() => open(room), [true, true]);
});

test("a bar follows its prop, and is gone while the prop is hidden from that client", async (t) => {
  const { room, seat } = await table(t, [prop("door", DOOR)]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  // Two cells long, and turned upright.
  room.change("door", { position: { x: 300, y: 0 }, scale: { x: 2, y: 1 }, rotation: 90 });
  const places = () => player.local.map(({ position: { x, y } }) => [Math.round(x), Math.round(y)]);
  await eventually(places, Array(3).fill([227, 124]));
  room.change("door", { type: "SHAPE" });
  await eventually(places, Array(3).fill([302, 124]));
  room.change("door", { visible: false });
  await eventually(() => player.local, []);
  await eventually(() => gm.local.map(({ visible }) => visible), [false, false, false]);
});

test("it starts with no scene, and draws each scene's bars as it opens", async (t) => {
  const { room, seat } = await table(t, []);
  room.setScene(null);
  const gm = await seat("Gil", "GM");
  const fires = await gm.openAction();
  await fires.getByText("Open a scene first.").waitFor();
  for (const id of ["cellar", "attic"]) {
    room.setScene([prop(id, DOOR)]);
    await eventually(() => gm.bar(id), ["16/16 intact", 1]);
    await fires.getByText("Nothing is burning.").waitFor();
    room.setScene(null);
    await fires.getByText("Open a scene first.").waitFor();
  }
});

test("state from a later release is named and left as it is, and other props still work", async (t) => {
  const { seat, state } = await table(t, [prop("relic", DOOR), prop("door", DOOR)]);
  state("relic").target.format = 99;
  const stored = structuredClone(state("relic"));
  const gm = await seat("Gil", "GM");
  await eventually(() => [gm.bar("relic"), gm.bar("door")], [0, ["16/16 intact", 1]]);
  const menu = await gm.openMenu("Break", "relic", "door");
  await enter(menu, "Damage", "3");
  await answered(menu);
  await menu.getByText("relic can't be read. It was saved by a later release.").waitFor();
  assert.deepEqual([state("relic"), state("door").target.hp], [stored, 13]);
});

test("every page follows the room's theme, fits its frame's width and passes axe-core", async (t) => {
  const { room, seat } = await table(t, [prop("door", DOOR), prop("crate")]);
  room.item("door").metadata[KEY].target.fire = { damage: "4", spellLevel: null, rounds: 0 };
  const gm = await seat("Gil", "GM");
  const axe = createRequire(import.meta.url).resolve("axe-core");
  const pages = [
    () => gm.openMenu("Make breakable", "crate"),
    ...["Hit", "Force", "Fire", "Repair", "GM"].map(
      (tab) => async () => turnTo(await gm.openMenu("Break", "door"), tab),
    ),
    () => gm.openAction(),
  ];
  for (const open of pages) {
    const page = await open();
    await page.getByRole("button").first().waitFor();
    if (await page.locator("summary").count()) await unfold(page);
    const frame = await (await page.owner().elementHandle()).contentFrame();
    await frame.addScriptTag({ path: axe });
    for (const [theme, ink] of [
      [LIGHT, "rgba(0, 0, 0, 0.87)"],
      [DARK, "rgb(255, 255, 255)"],
    ]) {
      room.emit("OBR_THEME_EVENT_CHANGE", () => ({ theme }));
      await eventually(() => frame.evaluate(() => getComputedStyle(document.body).color), ink);
      const faults = await frame.evaluate(async (paper) => {
        // axe can't see the host's panel behind the frame.
        document.body.style.background = paper;
        const { violations } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] });
        return violations.map(({ id }) => id);
      }, theme.background.paper);
      assert.deepEqual(faults, []);
    }
    assert.ok(await frame.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  }
});
