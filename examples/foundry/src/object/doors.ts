// Keeping a door on the map in step with what the rules say of it.
import { inspect } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import type { Action, Result } from "./actions.js";
import type { Placeable } from "./flags.js";
import { type History, redone } from "./history.js";
import { present, segmentOf, type Thing } from "./thing.js";

/** Whether it was forced while locked, and has not been repaired since. */
function lostItsLock(thing: Thing, door: Placeable, { entries }: History): boolean {
  // A pasted door has the history of one with another id.
  const own = entries.filter(({ opened }) => opened && (!thing.structure || opened.id === door.id));
  const since = own.slice(own.findLastIndex(({ action }) => action.kind === "repair") + 1);
  return since.some(({ opened }) => opened?.ds === CONST.WALL_DOOR_STATES.LOCKED);
}

/** Where the rules leave a forced door standing, it swings open. A repair then brings back its lock. */
export function doorAfter(thing: Thing, door: Placeable, history: History, { kind }: Action, result: Result) {
  if (inspect(result.target).destroyed) return undefined;
  if (kind === "repair") return lostItsLock(thing, door, history) ? CONST.WALL_DOOR_STATES.LOCKED : undefined;
  const forced = result.events.some(({ code }) => code === "forced");
  return forced && door.documentName === "Wall" && door.door ? CONST.WALL_DOOR_STATES.OPEN : undefined;
}

/** A door that was forced open is shut for the rules too, once someone shuts it on the map. */
export function withDoorsShut(thing: Thing, history: History): History {
  const report = inspect(history.target);
  const edits = present(thing).flatMap((wall) => {
    const segment = segmentOf(thing, wall);
    const isShut = wall.documentName === "Wall" && wall.door && wall.ds !== CONST.WALL_DOOR_STATES.OPEN;
    const action: Action = { kind: "edit", changes: { open: false, segment } };
    return isShut && pieceOf(report, segment).open ? { id: "", action } : [];
  });
  return redone(history, edits);
}
