// <sunder-calculator>: attributes and events outside, a store and its views inside.
import { html, LitElement, unsafeCSS } from "lit";
import type { Ruleset, Target } from "sunderkit";
import { Problem } from "./forms/fields.js";
import { askedFor, FIRST_FORM } from "./state/attributes.js";
import { exampleParties, startScene } from "./state/scene.js";
import { Store } from "./state/store.js";
import { fromLink, toLink, toPlayersLink } from "./storage/link.js";
import { Memory } from "./storage/remember.js";
import { keepScene, restoreScene } from "./storage/remembered-scene.js";
import { SavedData } from "./storage/saved-data.js";
import controls from "./styles/controls.css";
import extras from "./styles/extras.css";
import layout from "./styles/layout.css";
import odds from "./styles/odds.css";
import party from "./styles/party.css";
import target from "./styles/target.css";
import theme from "./styles/theme.css";
import type { SunderCalculator, SunderEventMap } from "./types.js";
import { cardsView } from "./views/cards.js";
import { KeepFocus } from "./views/keep-focus.js";
import { StableLayout } from "./views/stable-layout.js";
import { ENGLISH, wordsFor } from "./words/index.js";

class Calculator extends LitElement implements SunderCalculator {
  static override styles = [theme, layout, controls, target, odds, party, extras].map(unsafeCSS);
  static override properties = {
    ruleset: {},
    preset: {},
    kind: {},
    scene: {},
    shareUrl: { attribute: "share-url" },
    remember: {},
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter must see this class, not its own
    return [...super.observedAttributes, "id", "lang", "theme"];
  }

  declare ruleset: Ruleset | null;
  declare preset: string | null;
  declare kind: "object" | "structure" | null;
  declare scene: string | null;
  declare shareUrl: string | null;
  declare remember: string | null;

  /** The party that nobody has chosen. While a scene has it, it follows the language and what is saved. */
  #unchosen = exampleParties(ENGLISH);

  readonly #store = new Store(startScene(FIRST_FORM, this.#unchosen), {
    redraw: () => this.requestUpdate(),
    changed: () => {
      keepScene(this.#memory, this.#store);
      this.#emit("sunder-change", { target: structuredClone(this.#store.scene.target) });
    },
    played: (detail) => this.#emit("sunder-outcome", detail),
  });

  readonly #memory = new Memory(this);

  /** Links open in the order in which they were given, so the last sound one stays. */
  #opening: Promise<unknown> = Promise.resolve();
  #asked = "";
  #scene: string | null = null;

  constructor() {
    super();
    this.ruleset = this.preset = this.kind = this.scene = this.shareUrl = this.remember = null;
    this.addController(new StableLayout(this));
    this.addController(new KeepFocus(this));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  get target(): Target {
    this.#settle();
    return structuredClone(this.#store.scene.target);
  }

  async link(): Promise<string> {
    this.#settle();
    await this.#opening;
    const { scene, screen } = this.#store;
    return screen.players ? toPlayersLink(screen.players) : toLink(scene);
  }

  async open(link: string | null | undefined): Promise<boolean> {
    this.#settle();
    return this.#open(link);
  }

  async #open(link: string | null | undefined): Promise<boolean> {
    if (link === null || link === undefined || link === "") return false;
    const opening = this.#opening.then(async () => {
      const linked = await fromLink(String(link));
      if (linked instanceof Problem) this.#store.show({ notice: linked.say });
      else if ("players" in linked) this.#store.show({ ...linked, notice: null });
      else this.#store.open(linked.scene);
      return !(linked instanceof Problem);
    });
    this.#opening = opening;
    return opening;
  }

  /** Acts on what the attributes ask for, once. A script that has just set one need not wait for Lit. */
  #settle(): void {
    const store = this.#store;
    const [words, saved] = [wordsFor(this), this.remember === "" ? "sunderkit" : (this.remember ?? null)];
    if (words !== store.words || saved !== store.saved.name) {
      store.words = words;
      if (saved !== store.saved.name) store.saved = new SavedData(saved);
      if (store.scene.parties === this.#unchosen) {
        this.#unchosen = store.saved.parties ?? exampleParties(words);
        store.scene = { ...store.scene, parties: this.#unchosen };
      }
    }

    const asked = JSON.stringify([this.ruleset, this.preset, this.kind]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      const play = askedFor(this);
      if (play instanceof Problem)
        store.show({ notice: (w) => w.mistake.badAttribute(play.field || "ruleset", play.say(w)) });
      else store.open({ ...store.scene, ...play });
    }

    if (this.scene !== this.#scene) {
      this.#scene = this.scene;
      void this.#open(this.scene);
    }

    const kept = this.#memory.recall(JSON.stringify([this.ruleset, this.preset, this.kind, this.scene]));
    if (kept) this.#opening = this.#opening.then(() => restoreScene(this.#memory, store, kept));
  }

  #emit<Name extends keyof SunderEventMap>(name: Name, detail: SunderEventMap[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override willUpdate(): void {
    this.#settle();
    this.#store.calculations.follow(this.#store.scene, this.#store.report);
  }

  protected override render() {
    const { words: w, screen } = this.#store;
    const isThemed = /^(light|dark|)$/i.test(this.getAttribute("theme") ?? "");
    const notices = [
      screen.notice?.(w),
      this.#memory.trouble?.(w),
      !isThemed && w.mistake.badAttribute("theme", w.mistake.chooseFrom("light, dark")),
    ];
    return html`<div class="root" lang=${w.language}>
      <div class="sheet">
        ${notices.filter(Boolean).map((notice) => html`<p class="notice" role="alert">${notice}</p>`)}
        ${cardsView(this.#store, this.shareUrl)}
      </div>
    </div>`;
  }
}

if (!customElements.get("sunder-calculator")) customElements.define("sunder-calculator", Calculator);
