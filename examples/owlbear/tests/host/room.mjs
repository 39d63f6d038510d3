// A stand-in for an Owlbear Rodeo room: its state, and its answer to each message that the SDK sends.
import { setTimeout as sleep } from "node:timers/promises";

const theme = (mode, paper, ink, faint, main, contrastText) => ({
  mode,
  primary: { main, contrastText },
  background: { paper },
  text: { primary: ink, secondary: faint },
});
export const DARK = theme("DARK", "#222639", "#ffffff", "#ffffffb3", "#bb99ff", "#000000de");
export const LIGHT = theme("LIGHT", "#f1f3f9", "#000000de", "#00000099", "#7744dd", "#ffffff");

/** Time for a write to cross the network, in which another client can read the old state. */
const LATENCY = 40;
const CELL = 150;

/** Owlbear publishes none of these. The sizes are those that another extension keeps to, and the rate is a guess. */
const MOST = { updates: 64, additions: 25, callsASecond: 30, roomBytes: 16_000 };
const LIMITED = /_(UPDATE_ITEMS|ADD_ITEMS|DELETE_ITEMS|SEND_MESSAGE|SET_METADATA|GET_ITEM_BOUNDS)$/;

/** A call that is never answered, so that the SDK times out. */
export const never = new Promise(() => {});

/** An error in the shape that Owlbear gives. */
export const refusal = (name, message = name) => ({ error: { name, message } });

export class Room {
  clients = [];
  items = [];
  permissions = ["PROP_UPDATE"];
  metadata = {};
  sceneMetadata = {};
  theme = DARK;
  ready = true;
  /** Every call that arrived, as `{ client, id, data }`. */
  calls = [];
  /** Whatever the extension did that it should not have. */
  problems = [];
  /** Stands between each call and its answer. A test replaces it to refuse, lose, repeat or hold calls. */
  network = (_call, answer) => answer();

  emit(id, dataFor, clients = this.clients) {
    for (const client of clients) client.emit(id, dataFor(client));
  }

  itemsChanged() {
    this.emit("OBR_SCENE_ITEMS_EVENT_CHANGE", () => ({ items: this.items }));
  }

  partyChanged() {
    this.emit("OBR_PARTY_EVENT_CHANGE", (client) => ({ players: this.others(client) }));
  }

  others(client) {
    return this.clients.filter((other) => other !== client).map(({ player }) => player);
  }

  item(id) {
    return this.items.find((item) => item.id === id);
  }

  change(id, changes) {
    Object.assign(this.item(id), changes, { lastModified: crypto.randomUUID() });
    this.itemsChanged();
  }

  /** Local items last only as long as their scene. */
  setScene(items, metadata = {}) {
    this.sceneMetadata = metadata;
    this.ready = items !== null;
    this.items = items ?? [];
    for (const client of this.clients) client.local = [];
    this.emit("OBR_SCENE_EVENT_READY_CHANGE", () => ({ ready: this.ready }));
  }

  /** Gives the clipboard, which outlasts the items and their scene. */
  copy(...ids) {
    return structuredClone(ids.map((id) => this.item(id)));
  }

  /** Adds the clipboard's items that many cells away, with their metadata as it was. Gives their new ids. */
  paste(clipboard, [across, down]) {
    const pasted = structuredClone(clipboard).map(({ position: { x, y }, ...item }) => ({
      ...item,
      id: crypto.randomUUID(),
      position: { x: x + CELL * across, y: y + CELL * down },
    }));
    // Owlbear promises no order of items.
    this.items = [...this.items, ...pasted].sort((a, b) => a.id.localeCompare(b.id));
    this.itemsChanged();
    return pasted.map(({ id }) => id);
  }

  /** Opens a duplicate of the scene. Whether Owlbear gives its items new ids is not known, so `rename` says. */
  duplicateScene(rename) {
    const [items, metadata] = structuredClone([this.items, this.sceneMetadata]);
    this.setScene(null);
    this.setScene(
      items.map((item) => ({ ...item, id: rename(item.id) })),
      metadata,
    );
  }

  may({ player }, item) {
    return player.role === "GM" || this.permissions.includes(`${item.layer}_UPDATE`);
  }

  answer({ client, id, data }) {
    if (/^OBR_SCENE_(ITEMS|LOCAL|GRID|.ET_METADATA)/.test(id) && !this.ready)
      throw refusal("MissingDataError", "No scene found");
    if (LIMITED.test(id)) this.#limit(client);
    if (id in this.#answers) return this.#answers[id](client, data);
    this.problems.push(`The stand-in has no answer to ${id}`);
  }

  #limit(client) {
    client.recent = client.recent.filter((at) => at > Date.now() - 1000);
    if (client.recent.length >= MOST.callsASecond) throw refusal("RateLimitHit");
    client.recent.push(Date.now());
  }

  #answers = {
    OBR_PLAYER_GET_ROLE: ({ player }) => ({ role: player.role }),
    OBR_PLAYER_GET_NAME: ({ player }) => ({ name: player.name }),
    OBR_PLAYER_GET_CONNECTION_ID: ({ player }) => ({ connectionId: player.connectionId }),
    OBR_PLAYER_GET_SELECTION: ({ player }) => ({ selection: player.selection }),
    OBR_PARTY_GET_PLAYERS: (client) => ({ players: this.others(client) }),
    OBR_ROOM_GET_PERMISSIONS: () => ({ permissions: this.permissions }),
    OBR_ROOM_GET_METADATA: () => ({ metadata: this.metadata }),
    OBR_ROOM_SET_METADATA: (_, { update }) => {
      const metadata = JSON.stringify({ ...this.metadata, ...update });
      if (Buffer.byteLength(metadata) > MOST.roomBytes) throw refusal("SizeError", "The room's metadata is full");
      this.metadata = JSON.parse(metadata);
      this.emit("OBR_ROOM_METADATA_EVENT_CHANGE", () => ({ metadata: this.metadata }));
    },
    OBR_SCENE_GET_METADATA: () => ({ metadata: this.sceneMetadata }),
    OBR_SCENE_SET_METADATA: (_, { update }) => {
      Object.assign(this.sceneMetadata, update);
      this.emit("OBR_SCENE_METADATA_EVENT_CHANGE", () => ({ metadata: this.sceneMetadata }));
    },
    OBR_SCENE_GRID_GET_DPI: () => ({ dpi: CELL }),
    OBR_THEME_GET_THEME: () => ({ theme: this.theme }),
    OBR_SCENE_IS_READY: () => ({ ready: this.ready }),
    OBR_SCENE_ITEMS_GET_ALL_ITEMS: () => ({ items: this.items }),
    OBR_SCENE_ITEMS_GET_ITEMS: (_, { ids }) => ({ items: this.items.filter(({ id }) => ids.includes(id)) }),
    OBR_SCENE_ITEMS_GET_ITEM_BOUNDS: (_, { ids: [id] }) => {
      if (!this.item(id)) throw refusal("MissingDataError");
      const min = this.item(id).position;
      const corner = (offset) => ({ x: min.x + offset, y: min.y + offset });
      return { bounds: { min, center: corner(75), max: corner(150), width: 150, height: 150 } };
    },
    OBR_SCENE_ITEMS_UPDATE_ITEMS: async (client, { updates }) => {
      if (!updates.every(({ id }) => this.may(client, this.item(id)))) throw refusal("PermissionError");
      if (updates.length > MOST.updates) return never;
      await sleep(LATENCY);
      // Each top-level key is replaced, so the last writer's `metadata` wins.
      for (const update of JSON.parse(JSON.stringify(updates))) {
        Object.assign(this.item(update.id), update, { lastModified: crypto.randomUUID() });
      }
      this.itemsChanged();
    },
    OBR_SCENE_LOCAL_GET_ALL_ITEMS: (client) => ({ items: client.local }),
    OBR_SCENE_LOCAL_GET_ITEMS: (client, { ids }) => ({ items: client.local.filter(({ id }) => ids.includes(id)) }),
    OBR_SCENE_LOCAL_ADD_ITEMS: (client, { items }) => {
      if (items.length > MOST.additions) return never;
      client.local.push(...items);
    },
    OBR_SCENE_LOCAL_DELETE_ITEMS: (client, { ids }) => {
      client.local = client.local.filter(({ id }) => !ids.includes(id));
    },
    OBR_CONTEXT_MENU_CREATE: (client, menu) => {
      client.menus.push(menu);
    },
    OBR_NOTIFICATION_SHOW: (client, { message }) => ({ id: String(client.notifications.push(message)) }),
    OBR_BROADCAST_SEND_MESSAGE: (client, { channel, data, options: { destination = "REMOTE" } = {} }) => {
      const json = JSON.stringify(data);
      if (Buffer.byteLength(json) > 16_000) this.problems.push("A broadcast was over 16 KB");
      const reached = this.clients.filter((other) => destination !== (other === client ? "REMOTE" : "LOCAL"));
      const event = { data: JSON.parse(json), connectionId: client.player.connectionId };
      this.emit(`OBR_BROADCAST_MESSAGE_${channel}`, () => event, reached);
    },
  };
}
