// Keeps the focus in the calculator when the control that had it goes away.
import type { LitElement, ReactiveController } from "lit";

const CONTROLS = "button, summary, select, textarea, input:not([hidden])";

export class KeepFocus implements ReactiveController {
  /** The focused control and all that it is in, from the inside out, as they were before the last redraw. */
  #focused: Element[] = [];

  constructor(private readonly host: LitElement) {}

  hostUpdate(): void {
    this.#focused = [];
    for (let at = this.host.shadowRoot?.activeElement ?? null; at; at = at.parentElement) this.#focused.push(at);
  }

  hostUpdated(): void {
    if (this.#focused[0]?.isConnected !== false) return;
    const near = this.#focused
      .filter(({ isConnected }) => isConnected)
      .flatMap((box) => [...box.querySelectorAll<HTMLElement>(CONTROLS)]);
    near.find((control) => control.checkVisibility())?.focus({ preventScroll: true });
  }
}
