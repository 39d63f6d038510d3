// Writing things back to their scene.
import { inspect, type Report } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import { ID } from "../settings.js";
import { type Flags, flags, type Placeable } from "./flags.js";
import type { History } from "./history.js";
import { pictureFor, swap } from "./pictures.js";
import { rubble } from "./rubble.js";
import type { Thing } from "./thing.js";

/** `history` is null for what is no longer breakable. `doors` gives a new state to a door, by its id. */
export type Change = { thing: Thing; history: History | null; doors?: Record<string, CONST.WALL_DOOR_STATES> };

/** `isUndo` keeps a write out of the GM's Ctrl+Z history, which would take back the players' hits. */
const options = (): object => ({ isUndo: true, [ID]: "saved" });

export function isOwnWrite(options: object): boolean {
  return (options as Record<string, unknown>)[ID] === "saved";
}

function stateOf({ thing, history }: Change): string {
  return history ? JSON.stringify({ spec: thing.spec, history }) : "";
}

/** One update, so that no client sees a destroyed wall that still blocks. */
function updateOf(change: Change, report: Report | null, placeable: Placeable, segment: number) {
  const piece = report && pieceOf(report, segment);
  const picture = piece ? pictureFor(placeable, piece) : undefined;
  const { changes, standing } = rubble(placeable, piece?.destroyed ?? false, picture !== undefined);
  const tile = placeable.documentName === "Tile" ? swap(placeable, picture) : undefined;
  const ds = change.doors?.[placeable.id ?? ""];
  const fields = { ...changes, ...tile?.changes, ...(ds === undefined ? {} : { ds }) };
  const wanted: Flags = {
    standing,
    swapped: tile?.swapped,
    state: change.thing.structure || !change.history ? undefined : stateOf(change),
  };
  const differ = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && value !== (flags(placeable)[key as keyof Flags] ?? ""),
  );
  if (differ.length === 0 && foundry.utils.isEmpty(fields)) return [];
  return { change, placeable, data: { _id: placeable.id, ...fields, flags: { [ID]: Object.fromEntries(differ) } } };
}

/** Three writes at most, however many things there are. It gives back those that no other module vetoed. */
export async function save<C extends Change>(scene: Scene.Implementation, changes: C[]): Promise<C[]> {
  const vetoed = new Set<Change>();
  const whole = changes.filter((change) => change.thing.structure && stateOf(change) !== change.thing.state);
  const structures = Object.fromEntries(whole.map((change) => [change.thing.structure, { state: stateOf(change) }]));
  if (whole.length > 0 && !(await scene.update({ flags: { [ID]: { structures } } }, options()))) {
    for (const change of whole) vetoed.add(change);
  }
  const updates = changes.flatMap((change) => {
    if (vetoed.has(change)) return [];
    const report = change.history && inspect(change.history.target);
    return change.thing.placeables.flatMap((placeable, at) =>
      placeable ? updateOf(change, report, placeable, at) : [],
    );
  });
  for (const [name, some] of Map.groupBy(updates, ({ placeable }) => placeable.documentName)) {
    const data = some.map((update) => update.data);
    const written: unknown[] = (await scene.updateEmbeddedDocuments(name, data, options())) ?? [];
    for (const { change, placeable } of some)
      if (!change.thing.structure && !written.includes(placeable)) vetoed.add(change);
  }
  return changes.filter((change) => !vetoed.has(change));
}
