// A thing's recent actions, kept so that any one of them can be undone.
import type { ObjectSpec, StructureSpec, Target } from "sunderkit";
import { update } from "sunderkit";
import { type Action, perform, type Result } from "./actions.js";

/** How many actions can be undone. */
const KEPT = 30;

const LIT = ["ignited", "persistent-began"];

export type Round = { combat: string; round: number };

export type Entry = {
  id: string;
  action: Action;
  seed?: number;
  /** The roll in chat behind it, once for each wall or tile that took it. */
  sources?: string[];
  /** The round whose end it was part of. */
  ended?: Round;
  /** The round that each combat on the scene was in. */
  during?: Record<string, number>;
  /** The door that it forced open or locked again, and the state that this was in. */
  opened?: { id: string; ds: CONST.WALL_DOOR_STATES };
};

/** `entries` lead from `base` to `target`. */
export type History = { base: Target; entries: Entry[]; target: Target };

/** What each entry does, by its id and in order. */
export function results({ base, entries }: Omit<History, "target">): [string, Result][] {
  let target = base;
  return entries.map(({ id, action, seed }) => {
    const result = perform(target, action, seed);
    target = result.target;
    return [id, result];
  });
}

function replay(base: Target, entries: Entry[]): Target {
  return results({ base, entries }).at(-1)?.[1].target ?? base;
}

export function begin(target: Target): History {
  return { base: target, entries: [], target };
}

export function record(history: History, entry: Entry, result: Result): History {
  const entries = [...history.entries, { ...entry, seed: result.seed }];
  return { base: replay(history.base, entries.slice(0, -KEPT)), entries: entries.slice(-KEPT), target: result.target };
}

/**
 * As though those actions had never happened.
 * Repairing what one cost would forget a later hit's overkill, and would count a repair made since twice.
 */
export function without(history: History, undone: Entry[]): History {
  const entries = history.entries.filter((entry) => !undone.includes(entry));
  return { base: history.base, entries, target: replay(history.base, entries) };
}

/** The rounds of fire that do nothing, as when what lit it has been undone. */
export function idle(history: History): Entry[] {
  const done = new Map(results(history));
  return history.entries.filter(({ id, action }) => {
    const result = action.kind === "burn" && done.get(id);
    return result && result.steps.length + result.events.length === 0;
  });
}

/**
 * What was done in later rounds than this, before the combat was turned back. The round's end goes before those
 * entries, but never before a fire was lit, burned or fought in a round up to this one.
 */
export function after(history: History, { combat, round }: Round): Entry[] {
  const { entries } = history;
  const isLater = ({ during }: Entry) => (during?.[combat] ?? 0) > round;
  if (!entries.some(isLater)) return [];
  const lit = results(history).map(([, { events }]) => events.some(({ code }) => LIT.includes(code)));
  const last = entries.findLastIndex(
    (entry, at) => !isLater(entry) && (lit[at] || ["burn", "extinguish"].includes(entry.action.kind)),
  );
  const first = entries.findIndex((entry, at) => at > last && isLater(entry));
  return first < 0 ? [] : entries.slice(first);
}

/** Does these entries again, at the end of a history. */
export function redone(history: History, entries: Entry[]): History {
  return entries.reduce((last, entry) => record(last, entry, perform(last.target, entry.action, entry.seed)), history);
}

/**
 * It throws if the engine turns the edit down for the thing as it stands.
 * An edit straight after another replaces it, so that correcting a slip takes back all that the slip did.
 */
export function refitted(history: History, spec: ObjectSpec | StructureSpec): History {
  update(history.target, { spec });
  const last = history.entries.at(-1);
  const before = last?.action.kind === "refit" ? without(history, [last]) : history;
  const action: Action = { kind: "refit", spec };
  return record(before, { id: "", action }, perform(before.target, action));
}
