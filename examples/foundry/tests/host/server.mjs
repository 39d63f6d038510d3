// The stand-in's server: it serves the zip under a route prefix, keeps the world, and checks permissions.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { unzipSync } from "fflate";
import { merge } from "./data.mjs";

export const ID = "sunderkit-breakables";
export const PREFIX = "/my/vtt";
export const zip = unzipSync(readFileSync(new URL(`../../dist/${ID}.zip`, import.meta.url)));
export const manifest = JSON.parse(Buffer.from(zip["module.json"]));

const TYPES = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  "": "text/html",
};

/** The release that Foundry draws with. */
const PIXI = readFileSync(new URL("../../node_modules/pixi.js/dist/pixi.min.js", import.meta.url));
const PLANKS = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="20"><path d="M0 0h100v20H0z" fill="peru"/></svg>`;

// As in Foundry, modules are script tags, and `init` does not wait for one that is still loading.
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Stand-in host</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="host/look.css">
${manifest.styles.map((path) => `<link rel="stylesheet" href="modules/${ID}/${path}">`).join("")}
<script src="pixi.js"></script><script type="module" src="host/client.mjs"></script>
${manifest.esmodules.map((path) => `<script type="module" src="modules/${ID}/${path}"></script>`).join("")}
<nav></nav><div id="map"></div><main></main><aside id="chat"></aside><div id="notifications"></div>`;

function fileAt(path) {
  if (path === `${PREFIX}/game`) return PAGE;
  if (path === `${PREFIX}/pixi.js`) return PIXI;
  if (path.startsWith(`${PREFIX}/art/`)) return PLANKS;
  const [, host] = new RegExp(`^${PREFIX}/host/([a-z0-9]+\\.(?:mjs|css))$`).exec(path) ?? [];
  if (host) return readFileSync(new URL(host, import.meta.url));
  return zip[path.replace(`${PREFIX}/modules/${ID}/`, "")];
}

export function files({ url }, response) {
  const body = fileAt(url);
  const headers = { "content-type": TYPES[extname(url)] ?? "text/plain", "cache-control": "max-age=3600" };
  response.writeHead(body ? 200 : 404, headers).end(body);
}

export class Server {
  /** Each connected user's way of receiving a message. */
  clients = new Map();
  /** Every request so far, and how many are not yet answered. */
  requests = [];
  pending = 0;
  #gate;

  constructor(world) {
    this.world = world;
  }

  /** Holds back every update, as a slow network would, until the function that it returns is called. */
  hold() {
    let release;
    this.#gate = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  broadcast(message) {
    return Promise.all([...this.clients.values()].map((deliver) => deliver(message)));
  }

  async handle(userId, request) {
    this.requests.push({ userId, ...request });
    this.pending += 1;
    try {
      return await this[request.type](
        this.world.users.find(({ id }) => id === userId),
        request,
      );
    } finally {
      this.pending -= 1;
    }
  }

  join() {
    return { ...this.world, online: [...this.clients.keys()] };
  }

  /** A player may open a door that is not locked, and end their turn in a combat. */
  async update(user, { updates, options }) {
    await this.#gate;
    for (const { uuid, changes } of updates) {
      const source = this.world.documents[uuid];
      const opensDoor = Object.keys(changes).join() === "ds" && source.ds !== 2 && changes.ds !== 2;
      if (!user.isGM && source.author !== user.id && !opensDoor && !uuid.startsWith("Combat."))
        throw new Error(`${user.name} lacks permission to update ${uuid}`);
      merge(source, changes);
    }
    await this.broadcast({ type: "update", updates, options, userId: user.id });
  }

  /** As in Foundry, every client is sent every message, whispered or not. */
  async create(user, { data, uuid = `ChatMessage.${data.id ?? `new${this.requests.length}`}` }) {
    const message = { whisper: [], rolls: [], flags: {}, content: "", timestamp: this.requests.length };
    this.world.documents[uuid] = { ...(uuid.startsWith("ChatMessage") && message), ...data, author: user.id };
    await this.broadcast({ type: "create", uuid, source: this.world.documents[uuid] });
  }

  /** Duplicate Scene. What is on it keeps its ids, and the copy is not active. */
  async duplicate(_user, { uuid, copy }) {
    const own = Object.entries(this.world.documents).filter(([key]) => `${key}.`.startsWith(`${uuid}.`));
    const copies = Object.fromEntries(own.map(([key, source]) => [key.replace(uuid, copy), structuredClone(source)]));
    copies[copy].active = false;
    Object.assign(this.world.documents, copies);
    await this.broadcast({ type: "duplicate", copy, copies });
  }

  async setting(_user, { key, value }) {
    this.world.settings[key] = value;
    await this.broadcast({ type: "setting", key, value });
  }

  async delete(_user, { uuid }) {
    delete this.world.documents[uuid];
    await this.broadcast({ type: "delete", uuid });
  }

  /** Only v14 tells the handler who asked. */
  query(user, { to, name, data }) {
    return this.clients.get(to)({ type: "query", name, data, from: this.world.generation >= 14 ? user.id : undefined });
  }
}
