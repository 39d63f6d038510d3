// What a page can ask for. It goes to its own background page, and from there to the keeper.
import type { FireSpec, ObjectSpec, StructureSpec, Target, Time, Warning } from "sunderkit";
import type { Language } from "sunderkit/ui";
import type { Action as Common, Hit } from "../../shared/actions.js";
import { ID } from "./id.js";

/** `doubts` are the warnings from reading a pasted line, which join its working. */
export type Blow = Hit & { damage?: string; ignites?: FireSpec; doubts?: Warning[] };

/** What is done to the chosen props through the engine. */
export type Play = Blow | Extract<Common, { kind: "force" | "demolish" | "ignite" | "extinguish" | "repair" | "edit" }>;

export type Action =
  | Play
  | { kind: "make"; as: Target["kind"]; spec: ObjectSpec | StructureSpec; numbers: boolean }
  | { kind: "numbers"; numbers: boolean }
  | { kind: "doors"; spare: boolean }
  | { kind: "end-round"; time: Time }
  | { kind: "remove" };

export interface Request {
  id: string;
  /** Item ids. */
  props: string[];
  action: Action;
  /** So that a keeper who takes over half way rolls what the last one rolled. */
  seed: number;
  /** That of any refusal. */
  language: Language;
}

export interface Reply {
  id: string;
  /** Why it was not done. */
  refusal?: string;
}

export const REQUESTS = `${ID}/requests`;
export const REPLIES = `${ID}/replies`;

/** Their ids must fit in a broadcast, which holds 16 KB. */
export const MOST_PROPS = 300;
/** The most props in one write, and so in one structure. */
export const BATCH = 50;

export function playersMay(action: Action): boolean {
  switch (action.kind) {
    case "hit":
      return !action.allow;
    case "demolish":
    case "ignite":
      return true;
    case "force":
      return action.dc === undefined;
    case "extinguish":
      return action.attempt !== undefined && !action.attempt.outright && !action.attempt.waiveMagic;
    case "repair":
      return action.restore === false;
    default:
      return false;
  }
}
