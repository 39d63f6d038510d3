// The stand-in's windows: ApplicationV2's life cycle, and the wall and tile sheets.
import { expand, merge } from "./data.mjs";

export class ApplicationV2 {
  element = null;
  rendered = false;
  #busy = Promise.resolve();

  render() {
    this.#busy = this.#busy.then(async () => {
      const result = await this._renderHTML();
      this.element ??= this.#frame();
      this._replaceHTML(result, this.element.querySelector(".window-content"));
      this.rendered = true;
      // The hook of each class that it extends fires too.
      for (let Class = this.constructor; Class.name; Class = Object.getPrototypeOf(Class)) {
        Hooks.callAll(`render${Class.name}`, this, this.element);
      }
    });
    return this.#busy;
  }

  #frame() {
    // Options are inherited, and the classes add up.
    const chain = (Class) => (Class.DEFAULT_OPTIONS ? [...chain(Object.getPrototypeOf(Class)), Class] : []);
    const all = chain(this.constructor).map((Class) => Class.DEFAULT_OPTIONS);
    const { tag = "div", window: frame } = all.reduce(merge, {});
    const classes = all.flatMap((options) => options.classes ?? []);
    const element = Object.assign(document.createElement(tag), { className: ["application", ...classes].join(" ") });
    element.innerHTML = `<h1>${game.i18n.localize(frame.title)}</h1><section class="window-content"></section>`;
    return document.querySelector("main").appendChild(element);
  }

  setPosition() {}

  close() {
    this.#busy = this.#busy.then(() => {
      this.element?.remove();
      this.element = null;
      this.rendered = false;
    });
    return this.#busy;
  }
}

class DocumentSheet extends ApplicationV2 {
  /** The first is the one shown. Saving writes the same data to all of them. */
  constructor(targets) {
    super();
    this.editTargets = new Set(targets);
    [this.document] = targets;
    this.document.apps.add(this);
  }

  async _renderHTML() {
    const field = (name) =>
      `<div class="form-group"><label for="${name}">Core ${name}</label><div class="form-fields">
      <input id="${name}" name="${name}" type="number" value="${this.document._source[name]}"></div></div>`;
    return this.fields.map(field).join("");
  }

  /** Only Foundry's own parts are replaced. What a module has put between them stays. */
  _replaceHTML(html, content) {
    if (!content.firstChild) {
      content.innerHTML = `<div class="body"></div><footer class="form-footer"><button>Save</button></footer>`;
      this.element.addEventListener("change", () => this.changed?.());
      this.element.addEventListener("submit", (event) => this.#submit(event));
    }
    content.querySelector(".body").innerHTML = html;
  }

  data() {
    const named = [...this.element.elements].filter((field) => field.name && !field.disabled);
    const value = (field) => (field.type === "number" ? Number(field.value) : field.value);
    return expand(Object.fromEntries(named.map((field) => [field.name, value(field)])));
  }

  async #submit(event) {
    event.preventDefault();
    const data = this.data();
    const updates = [...this.editTargets].map(({ id }) => ({ _id: id, ...data }));
    await this.document.parent.updateEmbeddedDocuments(this.document.documentName, updates);
    await this.close();
  }

  close() {
    this.document.apps.delete(this);
    return super.close();
  }
}

export class WallConfig extends DocumentSheet {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], window: { title: "Wall" } };
  fields = ["move", "sight", "door"];

  /** Foundry's sheet wipes the settings that the wall's present type has no use for. */
  data() {
    const data = super.data();
    if (data.sight < 30) data.threshold = { sight: null };
    if (data.door === 0) data.animation = null;
    return data;
  }
}

export class TileConfig extends DocumentSheet {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], window: { title: "Tile" } };
  fields = ["x", "y"];

  /** Foundry's sheet previews unsaved fields on the document itself. */
  changed() {
    merge(this.document, this.data());
  }
}

/** A v14 palette extends the sheet, footer and all. */
export class WallPalette extends WallConfig {
  static DEFAULT_OPTIONS = { classes: ["placeable-palette"] };
}

export class TileHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["hud"], window: { title: "Tile HUD" } };

  constructor([tile]) {
    super();
    this.document = tile;
  }

  _renderHTML() {}

  _replaceHTML(_, content) {
    content.innerHTML = `<div class="col left"></div><div class="col right"></div>`;
  }
}

/** Its user always picks the same file. */
export class FilePicker {
  static implementation = FilePicker;

  constructor({ callback }) {
    this.render = () => callback("art/picked.svg");
  }
}

export const DialogV2 = { confirm: async ({ content }) => confirm(content) };
