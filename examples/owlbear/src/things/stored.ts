// What is stored on a prop.
import type { Item } from "@owlbear-rodeo/sdk";
import { isSunderkitError, load, type Outcome, type Redacted, type Target } from "sunderkit";
import type { DoorRef } from "../host/fog.js";
import { ID } from "../id.js";

export const KEY = `${ID}/state`;

/** What someone set out to do. Only the working says what came of it. */
export interface Deed {
  kind: "hit" | "force" | "demolish" | "ignite" | "extinguish" | "repair" | "edit" | "end-round";
  /** The weapon or the spell. */
  named?: string;
  damage?: string;
  rolled?: number;
  d20?: number;
}

/** The working is kept as codes, so that each client words it in its own language, with or without numbers. */
export interface Entry {
  by: string;
  did: Deed;
  working: Pick<Outcome, "steps" | "events" | "warnings">;
  /** What players were told. It depends on how the thing stood then. Version 0.1 stored none. */
  told?: Pick<Redacted, "steps" | "events">;
}

export interface Stored {
  /** For a part of a structure, a structure of that one segment. */
  target: Target;
  part?: { of: string; index: number; fallsAfter: number };
  /** Whether players are shown its numbers. */
  numbers: boolean;
  /** Newest first. */
  log: Entry[];
  /** The ids of the latest requests. They are written with their damage, so that no client can apply one again. */
  applied: string[];
  /** Whether it had been broken or forced. It is read only beside a target from before format 3. */
  open?: boolean;
  /** The GM's word that it has nothing to do with the fog doors under it. */
  sparesDoors?: boolean;
  /** The fog doors that it has opened. `by` is its own id, which a copy of it lacks. `again` asks to reopen them. */
  opened?: { by: string; doors: DoorRef[]; again?: boolean };
}

export function isBreakable(item: Item): boolean {
  return item.metadata[KEY] !== undefined;
}

const ENGLISH: Record<string, Deed["kind"]> = {
  "sets fire to it": "ignite",
  "fights the fire": "extinguish",
  "ends the round": "end-round",
  "repairs it": "repair",
  "restores it": "repair",
};

/** Version 0.1 stored a deed as an English phrase. */
function deedOf(did: Deed | string): Deed {
  if (typeof did !== "string") return did;
  const [, damage, rolled] = /^deals (.*?)(?:, rolled as (-?\d+))?$/s.exec(did) ?? [];
  return { kind: ENGLISH[did] ?? "hit", ...(damage && { damage }), ...(rolled && { rolled: Number(rolled) }) };
}

/** Whether version 0.1 was the last to write a prop that can be read. */
export function isFromFirstVersion(item: Item): boolean {
  return typeof (item.metadata[KEY] as Partial<Stored>).log?.[0]?.did === "string";
}

/** A prop's state, or why it can't be read: a later release may have written it. */
export function storedOn(item: Item): Stored | Error {
  const { target, numbers = false, log = [], applied = [], ...rest }: Partial<Stored> = item.metadata[KEY] ?? {};
  try {
    const entries = log.map((entry) => ({ ...entry, did: deedOf(entry.did) }));
    return { ...rest, target: load(target), numbers, log: entries, applied };
  } catch (error) {
    if (isSunderkitError(error) || error instanceof TypeError) return error;
    throw error;
  }
}
