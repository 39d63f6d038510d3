// A table of people, each in a browser of their own, with the built zip installed on the stand-in host.
import assert from "node:assert/strict";
import { after } from "node:test";
import { setImmediate } from "node:timers/promises";
import { launch, serve } from "../../../tests/support/browser.mjs";
import { files, ID, PREFIX, Server } from "./host/server.mjs";
import { Person } from "./person.mjs";

export { ID };
export const DOOR = "Scene.keep.Wall.door";
export const WALL = "Scene.keep.Wall.wall";
export const TILE = "Scene.keep.Tile.barrel";
export const SCENE = "Scene.keep";
export const COMBAT = "Combat.fight";

/** Vulnerable to fire, and resistant to bludgeoning. */
export const OAK = { ruleset: "5e-expanded", name: "Oak door", preset: "door", hp: 20 };

const PATIENCE_MS = Number(process.env.PATIENCE ?? 120_000);

const [browser, site] = await Promise.all([launch(), serve(files)]);
after(() => Promise.all([browser.close(), site.close()]));

const flagged = (spec) => ({ other: { kept: true }, ...(spec && { [ID]: { spec: JSON.stringify(spec) } }) });

export function wall(spec, fields) {
  const barriers = { move: 20, sight: 20, light: 20, sound: 20, door: 0, ds: 0 };
  return {
    c: [100, 100, 300, 100],
    ...barriers,
    threshold: { sight: null },
    animation: null,
    flags: flagged(spec),
    ...fields,
  };
}

/** The documents for a locked door of this kind. */
export const doorOf = (spec) => ({ [DOOR]: wall(spec, { door: 1, ds: 2 }) });

export function tile(spec, fields) {
  return {
    x: 400,
    y: 200,
    width: 100,
    height: 100,
    rotation: 0,
    elevation: 0,
    texture: { src: "art/barrel.svg" },
    hidden: false,
    flags: flagged(spec),
    ...fields,
  };
}

export async function until(condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Still waiting for ${condition}`);
    await setImmediate();
  }
}

/** A new browser context costs far more than a reload, so each is used again. */
const idle = [];

async function newTab() {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  const tab = { page };
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => tab.table.errors.push(error.message));
  page.on("response", (response) => response.ok() || tab.table.errors.push(`${response.status()} ${response.url()}`));
  await page.exposeFunction("toServer", (json) => tab.table.server.handle(tab.id, JSON.parse(json)));
  return tab;
}

class Table {
  #tabs = new Map();
  errors = [];
  people = new Map();

  constructor(world) {
    this.server = new Server(world);
  }

  async join(id) {
    const tab = idle.pop() ?? (await newTab());
    const { page } = Object.assign(tab, { table: this, id });
    this.#tabs.set(id, tab);
    await page.goto(`${site.origin}${PREFIX}/game`);
    await page.evaluate((id) => host.start(id), id);
    this.server.clients.set(id, (message) => page.evaluate((message) => host.receive(message), message));
    await this.server.broadcast({ type: "presence", id, active: true });
    this.people.set(id, new Person(page, this));
    await this.people.get(id).run(() => Hooks.callAll("ready"));
    return this.people.get(id);
  }

  async leave(id) {
    this.#unseat(id);
    await this.server.broadcast({ type: "presence", id, active: false });
    await this.settled();
  }

  #unseat(id) {
    this.server.clients.delete(id);
    this.people.delete(id);
    idle.push(this.#tabs.get(id));
  }

  async close() {
    await this.settled();
    for (const id of this.people.keys()) this.#unseat(id);
  }

  /** Waits until a whole round trip to every client finds nothing under way and starts nothing. */
  settled() {
    const { server } = this;
    return until(async () => {
      const [quiet, asked] = [server.pending === 0, server.requests.length];
      await Promise.all([...this.people.values()].map(({ page }) => page.evaluate(() => new Promise(setTimeout))));
      return quiet && server.requests.length === asked;
    });
  }

  /** A document as the server has it. */
  saved(uuid) {
    return this.server.world.documents[uuid];
  }

  /** The scene's first structure. */
  structure() {
    return JSON.parse(Object.values(this.saved(SCENE).flags[ID].structures)[0].state).history.target;
  }

  target(uuid = DOOR) {
    return JSON.parse(this.saved(uuid).flags[ID].state).history.target;
  }
}

/** Seats these users, by default before a locked oak door. An error in any of their pages fails the test. */
export async function seat(t, ids, { documents, ...options } = {}) {
  const table = new Table({
    users: [
      { id: "gm", name: "GM", isGM: true },
      { id: "assistant", name: "Assistant", isGM: true },
      { id: "fighter", name: "Fighter", isGM: false },
      { id: "wizard", name: "Wizard", isGM: false },
      { id: "guest", name: "Guest", isGM: false, denied: ["QUERY_USER"] },
    ],
    documents: {
      [SCENE]: { active: true },
      "Scene.cave": { active: false },
      [DOOR]: wall(OAK, { door: 1, ds: 2 }),
      [COMBAT]: { scene: "keep", round: 1, turn: 0, combatants: [] },
      ...documents,
    },
    generation: 13,
    system: "worldbuilding",
    lang: "en",
    translation: {},
    settings: {},
    ...options,
  });
  t.after(async () => {
    await table.close();
    assert.deepEqual(table.errors, []);
  });
  const seated = { table };
  for (const id of ids) seated[id] = await table.join(id);
  return seated;
}
