// What one person at the table does, and sees.
import { ID } from "./host/server.mjs";

export const APPLY = "Apply to a door or object…";

export class Person {
  constructor(page, table) {
    this.page = page;
    this.table = table;
    this.panel = page.locator(".breakables-panel");
    this.area = page.locator(".breakables-area");
    this.structure = page.locator(".breakables-structure");
    this.campaign = page.locator(".breakables-campaign");
    this.sheet = page.locator(".sheet");
    this.cards = page.locator(".breakables-card");
  }

  async fill(within, fields) {
    for (const [label, value] of Object.entries(fields)) {
      const field = within.getByLabel(label, { exact: true });
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((control) => control.tagName === "SELECT")) await field.selectOption(value);
      else await field.fill(value);
    }
  }

  async click(within, name) {
    await within.getByRole("button", { name, exact: true }).click();
    await this.table.settled();
  }

  tool(name) {
    return this.click(this.page.locator("nav"), name);
  }

  async openPanel() {
    await this.page.locator("nav button").first().click();
    await this.table.settled();
  }

  /** Runs a function in this user's page, and waits for all that follows from it. */
  async run(...call) {
    const result = await this.page.evaluate(...call);
    await this.table.settled();
    return result;
  }

  /** Calls the module's API, as a macro would. A document is given as `{ uuid }`. */
  api(method, ...args) {
    const call = ([id, method, args]) => {
      const live = (arg) => (Array.isArray(arg) ? arg.map(live) : (host.documents.get(arg?.uuid) ?? arg));
      return game.modules.get(id).api[method](...args.map(live));
    };
    return this.run(call, [ID, method, args]);
  }

  set(key, value) {
    return this.run(([id, key, value]) => game.settings.set(id, key, value), [ID, key, value]);
  }

  select(layer, ...uuids) {
    const select = ([layer, uuids]) => {
      canvas[layer].controlled = uuids.map((uuid) => ({ document: host.documents.get(uuid) }));
    };
    return this.run(select, [layer, uuids]);
  }

  /** Selects tokens, the first of which is where this user sees from. */
  control(...tokens) {
    return this.run((tokens) => canvas.tokens.control(tokens), tokens);
  }

  listed() {
    return this.panel.getByLabel("Target").locator("option").allTextContents();
  }

  headings() {
    return this.cards.locator("strong").allTextContents();
  }

  /** The names of what this user sees drawn on a wall or a tile. */
  marks(uuid) {
    return this.page.evaluate((uuid) => {
      const marks = canvas.interface.getChildByName(uuid, true);
      const names = (one) => (one.name ? [one.name] : one.children.flatMap(names));
      return marks?.visible ? marks.children.flatMap(names) : [];
    }, uuid);
  }

  /** Applies the last roll in chat, or one of those on its card. */
  async apply(fields, index = -1) {
    await this.page.getByRole("button", { name: APPLY }).nth(index).click();
    await this.table.settled();
    await this.act("Hit", fields);
  }

  /** Fills in some of the panel's fields, and clicks one of its buttons. */
  async act(name, fields = {}) {
    if ((await this.panel.count()) === 0) await this.openPanel();
    await this.fill(this.panel, fields);
    await this.click(this.panel, name);
  }

  hit(damage, fields) {
    return this.act("Hit", { ...fields, Damage: damage });
  }

  undo(index) {
    return this.click(this.cards.nth(index), "Undo");
  }

  openSheet(...uuids) {
    return this.page.evaluate((uuids) => host.open(uuids), uuids);
  }

  async save(fields = {}) {
    await this.fill(this.sheet, fields);
    await this.click(this.sheet, "Save");
  }

  update(...call) {
    return this.run(([uuid, ...update]) => void host.documents.get(uuid).update(...update), call);
  }

  /** Copies a wall or a tile, pastes it, and gives the copy's UUID. */
  async paste(uuid, id = "copy") {
    await this.run((call) => host.paste(...call), [uuid, id]);
    return uuid.replace(/\w+$/, id);
  }

  duplicate(uuid, copy) {
    return this.run((request) => host.send(request), { type: "duplicate", uuid, copy });
  }

  remove(...uuids) {
    return this.run((uuids) => host.remove(uuids), uuids);
  }

  ctrlZ() {
    return this.run(() => host.undoLast());
  }

  /** The answer to "How long", and what it counted. */
  async howLong(...tokens) {
    await this.control(...tokens);
    await this.act("How long for the selected tokens?");
    return this.panel.locator(".breakables-estimate > *").allTextContents();
  }

  create(uuid, data) {
    return this.run((request) => host.send(request), { type: "create", uuid, data });
  }

  say(message) {
    return this.run((message) => ChatMessage.create(message), message);
  }

  status(within = this.panel) {
    return within.locator(".breakables-status").textContent();
  }

  problem(within = this.panel) {
    return within.locator(".breakables-problem").textContent();
  }

  /** A card's heading, notes and working. */
  async card(index = -1) {
    return (await this.cards.nth(index).locator("strong, small, li, em").allTextContents()).filter(Boolean);
  }

  notifications() {
    return this.page.locator("#notifications p").allTextContents();
  }
}
