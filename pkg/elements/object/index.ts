// <sunder-object>: one card for one thing. The build gives it `sunderkit/core` wherever `sunderkit` is imported.
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { load, type Ruleset } from "sunderkit";
import type { TargetObject } from "../describe/stats.js";
import { Problem } from "../forms/fields.js";
import { logEntryOf } from "../state/log.js";
import { check, entry, record } from "../storage/checks.js";
import { Memory, type Recalled, UNREADABLE } from "../storage/remember.js";
import controls from "../styles/controls.css";
import layout from "../styles/layout.css";
import plate from "../styles/target.css";
import theme from "../styles/theme.css";
import { wordsFor } from "../words/index.js";
import { askedFor } from "./attributes.js";
import card from "./card.css";
import { hit } from "./hit.js";
import type { SunderEventMap, SunderObject } from "./types.js";
import { type CardScene, cardView } from "./view.js";
import { cardWords } from "./words.js";

class Card extends LitElement implements SunderObject {
  static override styles = [theme, layout, controls, plate, card].map(unsafeCSS);
  static override properties = { ruleset: {}, preset: {}, spec: {}, remember: {} };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter must see this class, not its own
    return [...super.observedAttributes, "id", "lang", "theme"];
  }

  declare ruleset: Ruleset | null;
  declare preset: string | null;
  declare spec: SunderObject["spec"];
  declare remember: string | null;

  readonly #memory = new Memory(this);
  #setup = "";
  /** The object as new, or why the attributes don't make one. */
  #built!: TargetObject | Problem;
  /** What has been done to it, if anything. */
  #played: CardScene | null = null;
  /** What was remembered from before the attributes changed. It is offered until the reader does something. */
  #outdated: CardScene | null = null;
  #problem: Problem | null = null;

  constructor() {
    super();
    this.ruleset = this.preset = this.spec = this.remember = null;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  get target(): TargetObject | null {
    this.#settle();
    return this.#built instanceof Problem ? null : structuredClone(this.#played?.target ?? this.#built);
  }

  /** Acts on what the attributes ask for, once. A script that has just set one need not wait for Lit. */
  #settle(): void {
    const setup = JSON.stringify([this.ruleset, this.preset, this.spec]);
    if (setup !== this.#setup) {
      [this.#setup, this.#built] = [setup, askedFor(this)];
      this.#played = this.#outdated = this.#problem = null;
    }
    const kept = this.#memory.recall(setup);
    if (kept) this.#restore(kept);
  }

  #restore({ scene, outdated }: Recalled): void {
    try {
      const { target: stored, last } = record(scene);
      const target = load(stored);
      check(target.kind === "object");
      if (outdated) this.#outdated = { target, last: entry(last) };
      else this.#played = { target, last: entry(last) };
    } catch {
      this.#memory.trouble = UNREADABLE;
    }
  }

  #change(played: CardScene | null): void {
    this.#played = played;
    this.#outdated = this.#problem = null;
    if (played) this.#memory.keep(() => played);
    else this.#memory.forget();
    this.requestUpdate();
    this.#emit("sunder-change", { target: this.target as TargetObject });
  }

  #hit(target: TargetObject): void {
    const field = this.renderRoot.querySelector("input") as HTMLInputElement;
    const done = hit(target, field.value);
    this.renderRoot.querySelector(".latest")?.scrollTo(0, 0);
    if (done instanceof Problem) {
      this.#tell(done);
      return;
    }
    // Enter again repeats it, and typing replaces it.
    if (field.matches(":focus")) field.select();
    const { outcome } = done;
    const last = logEntryOf(wordsFor(this), done);
    this.#change({ target: outcome.target as TargetObject, last });
    this.#emit("sunder-outcome", structuredClone({ action: "damage", outcome, lines: [...last.lines] }));
  }

  #tell(problem: Problem | null): void {
    this.#problem = problem;
    this.requestUpdate();
  }

  #takeBack(): void {
    this.#change(this.#outdated);
    // Its button is about to go.
    this.renderRoot.querySelector<HTMLElement>(".plate")?.focus();
  }

  #emit<Name extends keyof SunderEventMap>(name: Name, detail: SunderEventMap[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override render() {
    this.#settle();
    const w = wordsFor(this);
    const { badAttribute } = cardWords(w);
    const notice = (text: unknown) => (text ? html`<p class="notice" role="alert">${text}</p>` : nothing);
    const inRoot = (content: unknown) => html`<div class="root" lang=${w.language}>${content}</div>`;
    if (this.#built instanceof Problem) return inRoot(notice(badAttribute(this.#built.field, this.#built.say(w))));

    const scene = this.#played ?? { target: this.#built, last: null };
    const isThemed = /^(light|dark|)$/i.test(this.getAttribute("theme") ?? "");
    const notices = [
      !isThemed && badAttribute("theme", w.mistake.chooseFrom("light, dark")),
      this.#memory.trouble?.(w),
      this.#outdated && html`${w.mistake.pageChanged} <button @click=${this.#takeBack}>${w.takeBack}</button>`,
    ];
    return inRoot(
      cardView(w, scene, {
        problem: this.#problem,
        notices: notices.map(notice),
        typing: () => this.#tell(null),
        hit: () => this.#hit(scene.target),
        reset: () => this.#change(null),
      }),
    );
  }
}

if (!customElements.get("sunder-object")) customElements.define("sunder-object", Card);
