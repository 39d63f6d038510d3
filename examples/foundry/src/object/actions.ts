// The actions that both add-ons have, an area's share of one thing, and an edit of its sheet.
import {
  applyArea,
  type FireSpec,
  inspect,
  isSunderkitError,
  type ObjectSpec,
  type StructureSpec,
  type Target,
  update,
} from "sunderkit";
import { lifeOf, type Piece, piecesOf } from "sunderkit/ui";
import * as shared from "../../../shared/actions.js";
import type { Arms } from "../systems/system.js";

/** The referee turns its `arms` into the engine's fields, for the thing that it meets. */
export type Hit = shared.Hit & { arms?: Arms };
export type Result = shared.Result;
export type Action =
  | Exclude<shared.Action, shared.Hit>
  | Hit
  | { kind: "area"; hit: Hit; ignites?: FireSpec; segments?: number[] }
  | { kind: "refit"; spec: ObjectSpec | StructureSpec };

/** Sets how much each piece has lost. */
function withHarm(target: Target, harmOf: (piece: Piece, index: number) => number): Result {
  const report = inspect(target);
  return piecesOf(report).reduce(
    (last, piece, index) => {
      const { max, countsUp } = lifeOf(report, piece);
      const harm = Math.min(harmOf(piece, index), max);
      const segment = target.kind === "structure" ? index : undefined;
      return update(last.target, { segment, [report.unit]: countsUp ? harm : max - harm });
    },
    update(target, {}),
  );
}

/**
 * An edit in a history stands, even if it destroys, fells or raises the thing: 0.2 allowed that, and an undo can bring
 * it about. The engine allows it only when the life left is named, so the harm is taken off and put back.
 */
function replayEdit(target: Target, spec: ObjectSpec | StructureSpec): Result {
  try {
    return update(target, { spec });
  } catch (error) {
    if (!isSunderkitError(error) || !error.reason.startsWith("would-")) throw error;
  }
  const before = inspect(target);
  const remade = update(withHarm(target, () => 0).target, { spec }).target;
  const sameUnit = inspect(remade).unit === before.unit;
  return withHarm(remade, ({ life: { max } }, index) => {
    const { life, integrity, destroyed } = piecesOf(before)[index] ?? before;
    return sameUnit && !destroyed ? life.max - life.left : Math.floor((1 - integrity) * max);
  });
}

/** With the seed of an earlier result, it rolls the same dice again. */
export function perform(target: Target, action: Action, seed?: number): Result {
  if (action.kind === "refit") return replayEdit(target, action.spec);
  if (action.kind !== "area") return shared.perform(target, action, seed);
  const { hit, ignites, segments } = action;
  const area = applyArea([{ target, segments }], { ...shared.attackOf(hit), ignites, seed });
  return { ...(area.outcomes[0] as Result), roll: area.roll, seed: area.seed };
}

/** The same action, against one segment of a structure. */
export function aimed(action: Action, segment: number | undefined): Action {
  if (segment === undefined) return action;
  return action.kind === "ignite"
    ? { ...action, fire: { ...action.fire, segment } }
    : ({ ...action, segment } as Action);
}

export function mayHarm({ kind }: Action): boolean {
  return ["hit", "area", "force", "demolish", "burn"].includes(kind);
}
