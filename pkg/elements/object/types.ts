// What a page can rely on. The build publishes this file as the types of `sunderkit/object`.
import type { Frozen, ObjectSpec, Ruleset, Target } from "sunderkit";

export type { SunderEventMap, SunderOutcomeDetail } from "../types.js";

/** `<sunder-object>`. Setting `ruleset`, `preset` or `spec` starts a new object. */
export interface SunderObject extends HTMLElement {
  /** The rules, unless `spec` names them. */
  ruleset: Ruleset | null;
  /** The name of one of the ruleset's object presets, unless `spec` names one. */
  preset: string | null;
  /** What `createObject` takes, or its JSON. */
  spec: Frozen<Partial<ObjectSpec>> | string | null;
  /** The name under which the browser keeps its damage and its last hit. Without it, nothing is stored. */
  remember: string | null;
  /** A copy of the object as it stands, or null while an attribute is wrong. */
  readonly target: Extract<Target, { kind: "object" }> | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "sunder-object": SunderObject;
  }
}
