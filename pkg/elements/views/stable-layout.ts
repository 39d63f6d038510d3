// Keeps controls from moving under a finger.
import type { LitElement, ReactiveController } from "lit";

/** A second tap this soon and this near, in milliseconds and pixels, is part of the first. */
const [SOON, NEAR] = [600, 16];

/** What grows and shrinks above the buttons that are pressed again and again. */
const ELASTIC = ".plate, .panel > .fields, .panel";

type Heights = Map<HTMLElement, number>;

/** Through the object model, which a strict policy allows. */
function pin(heights: Heights): void {
  for (const [part, height] of heights) part.style.minHeight = `${height}px`;
}

function unpin(heights: Heights): void {
  for (const part of heights.keys()) part.style.minHeight = "";
}

export class StableLayout implements ReactiveController {
  /** The last tap, if it was on a button of class `once`: one that goes away, and lets another take its place. */
  #spent: MouseEvent | null = null;
  /** The action's button that was tapped last, while it may be tapped again. */
  #pressed: Element | null = null;
  #before = { top: 0, heights: new Map<HTMLElement, number>() };

  constructor(private readonly host: LitElement) {}

  hostConnected(): void {
    const root = this.host.renderRoot;
    root.addEventListener("click", this.#tapped, true);
    for (const type of ["input", "change", "toggle", "keydown"]) root.addEventListener(type, this.#relax, true);
  }

  readonly #tapped = (event: Event): void => {
    // A key's click has no count.
    if (!(event instanceof MouseEvent) || event.detail === 0) return;
    const last = this.#spent;
    const distance = last ? Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) : Infinity;
    if (last && event.timeStamp - last.timeStamp < SOON && distance < NEAR) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const button = (event.target as Element).closest("button");
    this.#spent = button?.matches(".once") ? event : null;
    // A page that grew shorter would slide down.
    if (button?.matches(".party .remove")) pin(this.#heights(".party"));
    this.#pressed = button?.matches(".actions *") ? button : null;
  };

  /** Once the GM has turned to something else, things may shrink again. A field that is typed in stays put. */
  readonly #relax = (event: Event): void => {
    if (event.type !== "toggle") this.#spent = null;
    if (event.type === "keydown" || (event.target as Element).matches("[type=text], textarea")) return;
    this.#pressed = null;
    unpin(this.#heights(`${ELASTIC}, .party`));
  };

  #heights(selector: string): Heights {
    const parts = this.host.renderRoot.querySelectorAll<HTMLElement>(selector);
    return new Map([...parts].map((part) => [part, part.getBoundingClientRect().height]));
  }

  hostUpdate(): void {
    if (this.#pressed)
      this.#before = { top: this.#pressed.getBoundingClientRect().top, heights: this.#heights(ELASTIC) };
  }

  /** The page scrolls by as much as the button has moved. Only where it can't do things keep the room that they had. */
  hostUpdated(): void {
    const button = this.#pressed;
    if (!button?.isConnected) return;
    unpin(this.#before.heights);
    if (this.#follow(button)) return;
    pin(this.#before.heights);
    this.#follow(button);
  }

  /** Whether the button is back where it was. */
  #follow(button: Element): boolean {
    const moved = () => button.getBoundingClientRect().top - this.#before.top;
    for (let box: Element | null = this.host; box && Math.abs(moved()) >= 1; box = box.parentElement)
      box.scrollBy({ top: moved(), behavior: "instant" });
    return Math.abs(moved()) < 1;
  }
}
