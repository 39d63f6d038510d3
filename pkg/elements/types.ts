// What a page can rely on. The build publishes this file as the types of `sunderkit/element`.
import type { Outcome, Ruleset, Target } from "sunderkit";

/** What the GM did. Later releases may add more. */
export type SunderAction =
  | "damage"
  | "attack"
  | "demolish"
  | "force"
  | "shut"
  | "block"
  | "ignite"
  | "extinguish"
  | "end-round"
  | "repair"
  | "hold"
  | "drop"
  | "effect"
  | "save"
  | (string & {});

/** The `detail` of a `sunder-outcome` event. */
export interface SunderOutcomeDetail {
  action: SunderAction;
  outcome: Outcome;
  /** The working, as plain text. It is not HTML. */
  lines: string[];
}

/** The calculator's events. They bubble, and cross shadow roots. */
export interface SunderEventMap {
  /** Something was done to the target. */
  "sunder-outcome": CustomEvent<SunderOutcomeDetail>;
  /** The GM changed something that a link holds. */
  "sunder-change": CustomEvent<{ target: Target }>;
}

/** `<sunder-calculator>`. */
export interface SunderCalculator extends HTMLElement {
  /** The rules to start with. Setting this, `preset` or `kind` starts a new target. */
  ruleset: Ruleset | null;
  /** The name of one of the ruleset's object or structure presets. */
  preset: string | null;
  /** Settles a preset that is both an object and a structure. */
  kind: "object" | "structure" | null;
  /** A calculator link to open. */
  scene: string | null;
  /** The page that copied links lead to. Without it, there is no button to copy one. */
  shareUrl: string | null;
  /** The name under which the browser keeps its scene, the party and the homebrew. Without it, nothing is stored. */
  remember: string | null;
  /** A copy of the target as it stands. */
  readonly target: Target;
  /** The scene as a link's fragment, without the `#`. It rejects if the scene is too large. */
  link(): Promise<string>;
  /** Opens a link, or its fragment. If it can't, it shows why, keeps its scene and gives false. No link gives false. */
  open(link: string | null | undefined): Promise<boolean>;
}

declare global {
  interface HTMLElementTagNameMap {
    "sunder-calculator": SunderCalculator;
  }
  interface GlobalEventHandlersEventMap extends SunderEventMap {}
}
