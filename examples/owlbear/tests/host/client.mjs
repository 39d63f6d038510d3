// One person in the stand-in room: a browser tab, with the extension's pages in frames of another origin.
import { refusal } from "./room.mjs";

/** A frame hears only the events that it has subscribed to. */
const EVENTS = {
  OBR_SCENE_ITEMS_SUBSCRIBE: () => "OBR_SCENE_ITEMS_EVENT_CHANGE",
  OBR_SCENE_READY_SUBSCRIBE: () => "OBR_SCENE_EVENT_READY_CHANGE",
  OBR_SCENE_METADATA_SUBSCRIBE: () => "OBR_SCENE_METADATA_EVENT_CHANGE",
  OBR_PLAYER_SUBSCRIBE: () => "OBR_PLAYER_EVENT_CHANGE",
  OBR_PARTY_SUBSCRIBE: () => "OBR_PARTY_EVENT_CHANGE",
  OBR_ROOM_METADATA_SUBSCRIBE: () => "OBR_ROOM_METADATA_EVENT_CHANGE",
  OBR_THEME_SUBSCRIBE: () => "OBR_THEME_EVENT_CHANGE",
  OBR_BROADCAST_SUBSCRIBE: ({ channel }) => `OBR_BROADCAST_MESSAGE_${channel}`,
};

/** A guess at a context menu's width, on the narrow side. */
const MENU_WIDTH = 240;

function matches(item, { key, value, operator = "==" }) {
  const found = [key].flat().reduce((within, name) => within?.[name], item);
  return (found === value) === (operator === "==");
}

export class Client {
  local = [];
  menus = [];
  notifications = [];
  /** When it made each call that counts towards the rate limit. */
  recent = [];
  #listening = new Map();

  /** `tab` is a browser's: see chromium.mjs and firefox.mjs. */
  constructor(room, tab, player, manifest, site) {
    Object.assign(this, { room, tab, player, manifest, site });
  }

  async enter() {
    await this.tab.load((message) => void this.#receive(message), this.room.problems);
    this.room.clients.push(this);
    this.room.partyChanged();
    await this.#open("background", this.site + this.manifest.background_url, 0, 0);
  }

  async leave() {
    this.room.clients = this.room.clients.filter((client) => client !== this);
    await this.tab.close();
    this.room.partyChanged();
  }

  async #receive({ id, data, ref, nonce }) {
    if (id in EVENTS) return this.#listening.get(ref)?.add(EVENTS[id](data));
    const call = { client: this, id, data };
    this.room.calls.push(call);
    try {
      const answer = await this.room.network(call, () => this.room.answer(call));
      this.#post(ref, `${id}_RESPONSE${nonce}`, answer ?? {});
    } catch (thrown) {
      if (thrown instanceof Error) this.room.problems.push(thrown.stack);
      this.#post(ref, `${id}_ERROR${nonce}`, thrown instanceof Error ? refusal(thrown.name) : thrown);
    }
  }

  #post(ref, id, data) {
    // A tab may close with messages on their way to it.
    this.tab.call("post", ref, { id, data }).catch(() => {});
  }

  emit(id, data) {
    for (const [ref, events] of this.#listening) if (events.has(id)) this.#post(ref, id, data);
  }

  async #open(ref, url, width, height) {
    await this.close(ref);
    this.#listening.set(ref, new Set());
    const frame = { ref, url, width, height, userId: this.player.id, paper: this.room.theme.background.paper };
    await this.tab.call("open", frame);
    return this.tab.frame(ref);
  }

  async close(ref) {
    this.#listening.delete(ref);
    await this.tab.call("close", ref);
  }

  /** Changes the role or the selection. */
  become(changes) {
    Object.assign(this.player, changes);
    this.emit("OBR_PLAYER_EVENT_CHANGE", { player: this.player });
    this.room.partyChanged();
  }

  /** The context menus whose filters let them show for these items, by label. */
  offered(...ids) {
    const items = ids.map((id) => this.room.item(id));
    const shows = ({ roles, permissions, every = [], some }) =>
      (!roles || roles.includes(this.player.role)) &&
      (!permissions || items.every((item) => this.room.may(this, item))) &&
      items.every((item) => every.every((filter) => matches(item, filter))) &&
      (!some || items.some((item) => some.every((filter) => matches(item, filter))));
    return new Map(this.menus.filter(({ icons }) => shows(icons[0].filter)).map((menu) => [menu.icons[0].label, menu]));
  }

  openMenu(label, ...ids) {
    this.become({ selection: ids });
    const { url, height } = this.offered(...ids).get(label).embed;
    return this.#open("menu", url, MENU_WIDTH, height);
  }

  openAction() {
    const { popover, width, height } = this.manifest.action;
    return this.#open("action", this.site + popover, width, height);
  }

  /** The text of a prop's bar and the share of it that is filled, or how many parts there are if not one bar's. */
  bar(id) {
    const parts = this.local.filter(({ attachedTo }) => attachedTo === id);
    if (parts.length < 3 || parts.length > 4) return parts.length;
    const [track, fill, words] = parts;
    return [words.text.plainText, fill.width / track.width];
  }

  async screenshot(path) {
    await this.tab.call("draw", [...this.room.items, ...this.local]);
    await this.tab.screenshot(path);
  }
}
