// The stand-in's documents: each client's copies of what the server keeps.
import { diff, expand, flatten, lookUp, merge } from "./data.mjs";
import { dress } from "./systems.mjs";

/** Everything crosses the wire as JSON. */
export const send = (request) => window.toServer(JSON.stringify(request));

export const documents = new Map();

export function collection(items) {
  return {
    [Symbol.iterator]: () => items().values(),
    find: (wanted) => items().find(wanted),
    filter: (wanted) => items().filter(wanted),
    get: (id) => items().find((item) => item.id === id),
    map: (change) => items().map(change),
    get size() {
      return items().length;
    },
    get contents() {
      return items();
    },
  };
}

export function all(documentName, within = "") {
  const wanted = (document) => document.documentName === documentName && document.uuid.startsWith(within);
  return collection(() => [...documents.values()].filter(wanted));
}

/** For Ctrl+Z: what this user's updates of walls and tiles replaced. */
const history = [];

export async function undoLast() {
  const last = history.pop();
  if (last) await updateAll(last, { isUndo: true });
}

/** Gives back the documents that changed. */
async function updateAll(pairs, options = {}) {
  const changed = pairs
    .map(([document, data]) => [document, diff(document._source, expand(data))])
    .filter(([document, changes]) => Hooks.call(`preUpdate${document.documentName}`, document, changes))
    .filter(([, changes]) => Object.keys(changes).length > 0);
  if (changed.length === 0) return [];
  if (changed[0][0] instanceof Placeable && !options.isUndo) {
    const before = (source, changes) =>
      Object.keys(flatten(changes)).map((path) => [path, lookUp(source, path) ?? null]);
    history.push(
      changed.map(([document, changes]) => [document, Object.fromEntries(before(document._source, changes))]),
    );
  }
  await send({ type: "update", updates: changed.map(([{ uuid }, changes]) => ({ uuid, changes })), options });
  return changed.map(([document]) => document);
}

/** Ctrl+C and Ctrl+V: the same data under a new id, a square to the right. */
export function paste(uuid, id) {
  const { _source: source, documentName, parent } = documents.get(uuid);
  const moved = source.c ? { c: source.c.map((at, index) => (index % 2 ? at : at + 100)) } : { x: source.x + 100 };
  return send({ type: "create", uuid: `${parent.uuid}.${documentName}.${id}`, data: { ...source, ...moved } });
}

export async function remove(uuids) {
  for (const one of uuids.map((uuid) => documents.get(uuid))) Hooks.call(`preDelete${one.documentName}`, one);
  await Promise.all(uuids.map((uuid) => send({ type: "delete", uuid })));
}

class Document {
  /** The sheets that are open on it. */
  apps = new Set();

  constructor(uuid, source) {
    [this.documentName, this.id] = uuid.split(".").slice(-2);
    this.uuid = uuid;
    this.parent = documents.get(uuid.split(".").slice(0, -2).join(".")) ?? null;
    this._source = { flags: {}, ...source };
    this.prepare();
  }

  prepare() {
    Object.assign(this, structuredClone(this._source));
  }

  getFlag(scope, key) {
    return lookUp(this.flags[scope], key);
  }

  async update(data, options) {
    return (await updateAll([[this, data]], options))[0];
  }

  apply(changes) {
    merge(this._source, changes);
    this.prepare();
  }

  updated({ changes, options, userId }) {
    for (const app of this.apps) app.render();
    Hooks.callAll(`update${this.documentName}`, this, changes, options, userId);
  }
}

/** In v14 it has floors, and a tile's `x, y` is its picture's anchor. */
class Placeable extends Document {
  prepare() {
    super.prepare();
    if (game.release.generation < 14) return;
    this.levels = new Set(this._source.levels);
    this.includedInLevel = (id) => this.levels.size === 0 || this.levels.has(id);
    if (this.documentName !== "Tile") return;
    const { anchorX = 0.5, anchorY = 0.5 } = this.texture;
    this.shape = { center: { x: this.x + (0.5 - anchorX) * this.width, y: this.y + (0.5 - anchorY) * this.height } };
  }
}

/** A circle. Its shape is on its object, about its own origin. */
class MeasuredTemplate extends Document {
  prepare() {
    super.prepare();
    this.author = game.users.get(this._source.author);
    this.object = { shape: new PIXI.Circle(0, 0, this.distance * 20) };
  }
}

/** A circle. Where a wall cuts it, at `y = cutAt`, the wall lies on its very edge, which is not inside it. */
class Region extends Placeable {
  prepare() {
    super.prepare();
    const [{ x, y, radius }] = this.shapes;
    const testPoint = (point, distance = 0) =>
      Math.hypot(point.x - x, point.y - y) < radius + distance && point.y + distance > (this.cutAt ?? -Infinity);
    this.polygonTree = { testPoint };
  }
}

class Scene extends Document {
  grid = { size: 100 };
  walls = all("Wall", `${this.uuid}.`);
  tiles = all("Tile", `${this.uuid}.`);
  regions = all("Region", `${this.uuid}.`);
  templates = game.release.generation < 14 ? all("MeasuredTemplate", `${this.uuid}.`) : undefined;

  updateEmbeddedDocuments(name, updates, options) {
    const pairs = updates.map(({ _id, ...data }) => [documents.get(`${this.uuid}.${name}.${_id}`), data]);
    return updateAll(pairs, options);
  }
}

class Combat extends Document {
  prepare() {
    super.prepare();
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }
}

export class ChatMessage extends Document {
  static create(data) {
    return send({ type: "create", data: expand(data) });
  }

  static updateDocuments(updates) {
    return updateAll(updates.map(({ _id, ...data }) => [game.messages.get(_id), data]));
  }

  prepare() {
    super.prepare();
    this.author = game.users.get(this._source.author);
    this.system ??= {};
    this.isAuthor = this.author === game.user;
    const addressed = this.whisper.length === 0 || this.whisper.includes(game.user.id);
    this.isContentVisible = addressed || (this.isAuthor && !this.blind);
    dress(this);
  }

  updated(update) {
    super.updated(update);
    this.render();
  }

  /** Its content is HTML. A private roll is still in the log, with its content withheld. */
  render() {
    if (!this.isContentVisible && this.rolls.length === 0) return;
    const html = Object.assign(document.createElement("article"), { id: this.id, className: "chat-message" });
    html.dataset.messageId = this.id;
    html.innerHTML = `<div class="message-content">${this.isContentVisible ? this.content : "???"}</div>`;
    Hooks.callAll("renderChatMessageHTML", this, html, {});
    const shown = document.getElementById(this.id);
    if (shown) shown.replaceWith(html);
    else document.getElementById("chat").append(html);
  }
}

export function add(uuid, source) {
  const classes = { Scene, Combat, ChatMessage, Region, MeasuredTemplate, Wall: Placeable, Tile: Placeable };
  documents.set(uuid, new classes[uuid.split(".").at(-2)](uuid, source));
  return documents.get(uuid);
}
