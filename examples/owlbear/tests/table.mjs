// Builds the extension for a sub-path, serves it, and seats people in a stand-in room.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import sirv from "sirv";
import { createObject } from "../../../pkg/dist/index.js";
import { launch, serve } from "../../../tests/support/browser.mjs";
import { chromiumTab } from "./host/chromium.mjs";
import { Client } from "./host/client.mjs";
import { Room } from "./host/room.mjs";

export const KEY = "sunderkit.breakables/state";
const BASE = "/tools/breakables/";
export const PATIENCE = Number(process.env.PATIENCE ?? 90_000);

const folder = mkdtempSync(join(tmpdir(), "sunderkit-owlbear-"));
let browser, site, host;

before(async () => {
  const build = join(import.meta.dirname, "../build.mjs");
  [site, host] = await Promise.all([
    serve(sirv(folder, { dev: true })),
    serve(sirv(join(import.meta.dirname, "host"))),
  ]);
  execFileSync(process.execPath, [build, "--site", site.origin + BASE, "--out", join(folder, BASE)]);
});

after(async () => {
  await browser?.close();
  site?.close();
  host?.close();
  rmSync(folder, { recursive: true });
});

/** Waits until `read` gives the value, and fails with the difference if it never does. */
export async function eventually(read, expected = true) {
  const deadline = Date.now() + PATIENCE;
  while (!isDeepStrictEqual(await read(), expected)) {
    if (Date.now() > deadline) return assert.deepEqual(await read(), expected);
    await sleep(25);
  }
}

/** A scene item, one cell wide, at `at`. With a spec, it is breakable already. */
export function prop(id, spec, { numbers = true, at = [0, 0], ...fields } = {}) {
  const metadata = { "another.extension/note": "keep me" };
  if (spec)
    metadata[KEY] = { target: createObject({ ruleset: "5e-expanded", ...spec }), numbers, log: [], applied: [] };
  const place = { position: { x: 90 + 150 * at[0], y: 90 + 150 * at[1] }, rotation: 0, scale: { x: 1, y: 1 } };
  const picture = { image: { width: 300, height: 300 }, grid: { dpi: 300, offset: { x: 150, y: 150 } } };
  return { id, name: id, type: "IMAGE", layer: "PROP", visible: true, ...place, ...picture, metadata, ...fields };
}

export const DOORS = "rodeo.owlbear.dynamic-fog/doors";

/** Whether each of a drawing's fog doors is open. */
export const open = (room, id = "fog") => room.item(id).metadata[DOORS].map((door) => door.open);

/** A line of Dynamic Fog's through the first row of cells, with a shut door in each of those columns. */
export function fogWall(id, columns, fields) {
  const marker = (cells) => ({ index: 0, distance: 150 * cells });
  const doors = columns.map((column) => ({ open: false, start: marker(column), end: marker(column + 1) }));
  const line = { position: { x: 15, y: 90 }, startPosition: { x: 0, y: 0 }, endPosition: { x: 450, y: 0 } };
  return prop(id, null, { type: "LINE", layer: "FOG", ...line, metadata: { [DOORS]: doors }, ...fields });
}

/** Runs in each frame, and shortens every wait but the SDK's own time-out. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (run, delay) => setTimeout(run, delay === 5000 ? delay : delay / 10);
}

/** A room for one test, which fails if the extension throws, asks for a missing file or makes an unknown call. */
export async function table(t, items, { hurried = false } = {}) {
  const room = new Room();
  room.items = items;
  const contexts = new Map();
  t.after(async () => {
    for (const context of contexts.values()) await context.close();
    assert.deepEqual(room.problems, []);
  });
  const manifest = await (await fetch(`${site.origin}${BASE}manifest.json`)).json();

  /** One browser profile for all who share a language, as when a GM opens a second tab. */
  async function tabIn(locale) {
    if (!contexts.has(locale)) {
      browser ??= await launch();
      const context = await browser.newContext({ locale, viewport: { width: 830, height: 460 } });
      context.setDefaultTimeout(PATIENCE);
      if (hurried) await context.addInitScript(hurry);
      contexts.set(locale, context);
    }
    return chromiumTab(contexts.get(locale), host.origin);
  }

  /** A name is a connection id too, so the alphabet decides who keeps. */
  async function seat(name, role, { locale = "en-GB", tab } = {}) {
    const player = { id: `user-${name}`, connectionId: name, name, role };
    const client = new Client(room, tab ?? (await tabIn(locale)), player, manifest, site.origin);
    await client.enter();
    await eventually(() => client.menus.length, 2);
    return client;
  }
  const state = (id) => room.item(id).metadata[KEY];
  return { room, seat, manifest, state, address: site.origin + BASE, hp: (id) => state(id).target.hp };
}

export function press(menu, name) {
  return menu.getByRole("button", { name, exact: true }).click();
}

export function field(menu, label) {
  return menu.getByLabel(label, { exact: true });
}

export async function turnTo(menu, name) {
  await menu.getByRole("tab", { name }).click();
  return menu;
}

export function unfold(menu) {
  return menu.locator("summary").click();
}

/** Types into a field, and sends its form. */
export async function enter(menu, label, text) {
  await field(menu, label).fill(text);
  await field(menu, label).press("Enter");
}

/** Waits until all that the menu has asked for is answered. */
export function answered(menu) {
  return menu.getByText("Sending…").waitFor({ state: "hidden" });
}

export function refused(menu, words) {
  return menu.getByRole("alert").getByText(words).waitFor();
}

/** The lines of working on show, newest first. */
export function working(menu) {
  return menu.getByRole("listitem").allInnerTexts();
}

/** Makes props breakable through the menu. `figures` are typed into its folded fields. */
export async function make(gm, ids, choices = {}, figures = {}) {
  const menu = await gm.openMenu("Make breakable", ...ids);
  for (const [label, choice] of Object.entries(choices)) await field(menu, label).selectOption(choice);
  await unfold(menu);
  for (const [label, figure] of Object.entries(figures)) await field(menu, label).fill(figure);
  await press(menu, "Make");
  await eventually(() => ids.every((id) => KEY in gm.room.item(id).metadata));
}
