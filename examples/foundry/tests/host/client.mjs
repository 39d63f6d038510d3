// The stand-in's client: as much of Foundry's globals as the module touches, and no more.
import { ApplicationV2, DialogV2, FilePicker, TileConfig, TileHUD, WallConfig, WallPalette } from "./applications.mjs";
import { DoorControl, drawCanvas, loadTexture, paint } from "./canvas.mjs";
import { expand, flatten, lookUp, merge } from "./data.mjs";
import { add, all, ChatMessage, collection, documents, paste, remove, send, undoLast } from "./documents.mjs";
import { install } from "./systems.mjs";

const ID = "sunderkit-breakables";

/** No time passes here, but a burst of calls is still one. */
function debounce(callback) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      callback();
    });
  };
}

const hooks = [];
const call = (name, ...args) => hooks.filter((hook) => hook.name === name).map(({ listener }) => listener(...args));
const listen = (name, listener) => hooks.push({ name, listener });

String.prototype.capitalize = function () {
  return this.charAt(0).toUpperCase() + this.slice(1);
};

Object.assign(window, {
  Hooks: { on: listen, once: listen, callAll: call, call: (...args) => !call(...args).includes(false) },
  CONFIG: { queries: {}, Canvas: { doorControlClass: DoorControl }, Dice: { rolls: [] } },
  CONST: { WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 }, WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 } },
  ChatMessage,
  foundry: {
    applications: { api: { ApplicationV2, DialogV2 }, apps: { FilePicker } },
    canvas: { loadTexture },
    utils: {
      randomID: () => crypto.randomUUID().slice(0, 8),
      debounce,
      throttle: (callback) => callback,
      flattenObject: flatten,
      isEmpty: (object) => Object.keys(object).length === 0,
      escapeHTML: (text) => new Option(text).innerHTML,
    },
  },
  ui: {
    // The tools are asked for again only on a reset.
    controls: { render: ({ reset }) => reset && drawTools() },
    chat: { updateMessage: (message) => message.render() },
    // A notification is HTML.
    notifications: {
      error: (html) => document.getElementById("notifications").insertAdjacentHTML("beforeend", `<p>${html}</p>`),
    },
  },
});

async function language({ lang, translation }) {
  const words = merge(expand(await (await fetch(`modules/${ID}/lang/${lang}.json`)).json()), expand(translation));
  const has = (key) => typeof lookUp(words, key) === "string";
  // Foundry would show the key, or "undefined". Here that fails the test.
  const need = (found, what) => found ?? reportError(new Error(`No text for ${what}`));
  const localize = (key) => (key.startsWith("BREAKABLES.") ? need(has(key) ? lookUp(words, key) : null, key) : key);
  const format = (key, data) => localize(key).replace(/{([^}]+)}/g, (_, name) => need(data[name], `${key} ${name}`));
  return { lang, translations: words, has, localize, format };
}

function usersOf({ users, online }, me) {
  const everyone = users.map((user) => ({
    ...user,
    active: online.includes(user.id),
    get isActiveGM() {
      return game.users.activeGM === this;
    },
    hasPermission: (permission) => !user.denied?.includes(permission),
    async query(name, data) {
      if (!(name in CONFIG.queries) || !game.user.hasPermission("QUERY_USER")) throw new Error("Query refused");
      return send({ type: "query", to: user.id, name, data });
    },
  }));
  const activeGM = { get: () => everyone.find((user) => user.isGM && user.active) ?? null };
  return {
    users: Object.defineProperty(
      collection(() => everyone),
      "activeGM",
      activeGM,
    ),
    user: everyone.find((user) => user.id === me),
  };
}

const menus = [];

function settingsOf(values) {
  const registered = {};
  return {
    register(_scope, key, setting) {
      [setting.name, setting.hint, ...Object.values(setting.choices ?? {})].forEach(game.i18n.localize);
      registered[key] = setting;
    },
    registerMenu(_scope, _key, { label, type: Menu }) {
      if (game.user.isGM) menus.push({ title: label, visible: true, onChange: () => new Menu().render() });
    },
    get: (_scope, key) => values[key] ?? registered[key].default,
    set: (_scope, key, value) => send({ type: "setting", key, value }),
    changed({ key, value }) {
      values[key] = value;
      registered[key].onChange?.(value);
    },
  };
}

/** Each tool once, whichever layers have it, and then the settings' menus. */
function drawTools() {
  const layers = ["tokens", ...(game.user.isGM ? ["walls", "tiles"] : [])];
  const controls = Object.fromEntries(layers.map((layer) => [layer, { tools: {} }]));
  call("getSceneControlButtons", controls);
  const tools = Object.values(Object.assign({}, ...layers.map((layer) => controls[layer].tools)));
  const buttons = [...tools, ...menus]
    .filter((tool) => tool.visible)
    .map(({ title, onChange: onclick }) =>
      Object.assign(document.createElement("button"), { textContent: game.i18n.localize(title), onclick }),
    );
  document.querySelector("nav").replaceChildren(...buttons);
}

const received = {
  update({ updates, ...update }) {
    for (const { uuid, changes } of updates) documents.get(uuid).apply(changes);
    for (const { uuid, changes } of updates) documents.get(uuid).updated({ changes, ...update });
    call("sightRefresh");
  },
  create({ uuid, source }) {
    const made = add(uuid, source);
    made.render?.();
    call(`create${made.documentName}`, made, {});
  },
  /** Only the scene has a hook. */
  duplicate({ copy, copies }) {
    for (const [uuid, source] of Object.entries(copies)) add(uuid, source);
    call("createScene", documents.get(copy), {});
  },
  delete({ uuid }) {
    const gone = documents.get(uuid);
    documents.delete(uuid);
    call(`delete${gone.documentName}`, gone);
  },
  presence({ id, active }) {
    game.users.get(id).active = active;
    if (id !== game.user.id) call("userConnected", game.users.get(id), active);
  },
  setting: (change) => game.settings.changed(change),
  query: ({ name, data, from }) => CONFIG.queries[name](data, from ? { user: game.users.get(from) } : {}),
};

async function start(me) {
  const world = await send({ type: "join" });
  window.game = {
    ...usersOf({ ...world, online: [...world.online, me] }, me),
    release: { generation: world.generation },
    system: { id: world.system },
    modules: new Map([[ID, {}]]),
    i18n: await language(world),
    settings: settingsOf({ rulesVersion: "modern", ...world.settings }),
    scenes: all("Scene"),
    combats: all("Combat"),
    messages: all("ChatMessage"),
  };
  install(world.system);
  call("init");
  for (const [uuid, source] of Object.entries(world.documents)) add(uuid, source);
  call("setup");
  drawCanvas(game.scenes.find((scene) => scene.active));
  drawTools();
  for (const message of game.messages) message.render();
}

/** What the tests drive. */
window.host = {
  start,
  documents,
  send,
  paint,
  paste,
  remove,
  undoLast,
  receive: (message) => received[message.type](message),
  view: (id, level) => drawCanvas(game.scenes.get(id), level),
  open(uuids, name) {
    const targets = uuids.map((uuid) => documents.get(uuid));
    this.sheet = new { TileConfig, TileHUD, WallConfig, WallPalette }[name ?? `${targets[0].documentName}Config`](
      targets,
    );
    return this.sheet.render();
  },
};
