// A fog door is open while any prop over it is open or destroyed. It is swung only when one of them changes, so a GM
// who swings it by hand is not overruled.
import OBR from "@owlbear-rodeo/sdk";
import { pieceOf } from "sunderkit/ui";
import { boundsOf } from "../host/bounds.js";
import { batches, patiently } from "../host/calls.js";
import { type DoorRef, doorsIn, isSameDoor, swing } from "../host/fog.js";
import type { Scene } from "../host/scene.js";
import { BATCH } from "../requests.js";
import { isFromFirstVersion, KEY, type Stored } from "../things/stored.js";
import { piecesOf, type Thing } from "../things/thing.js";

type Change = { prop: string; doors: DoorRef[]; open: boolean };

/** The props and their doors are written together. */
function write(changes: Change[]): Promise<void> {
  const ids = changes.flatMap(({ prop, doors }) => [prop, ...doors.map(({ drawing }) => drawing)]);
  return OBR.scene.items.updateItems([...new Set(ids)], (drafts) => {
    for (const draft of drafts) {
      for (const { prop, doors, open } of changes) {
        for (const door of doors) swing(draft, door, open);
        const stored = draft.id === prop && (draft.metadata[KEY] as Stored | undefined);
        if (stored && open) stored.opened = { by: prop, doors };
        else if (stored) delete stored.opened;
      }
    }
  });
}

export async function mindDoors(things: Thing[], scene: Scene): Promise<void> {
  const changes: Change[] = [];
  const held: DoorRef[] = [];
  for (const { item, stored, whole, index } of things.flatMap(piecesOf)) {
    // Version 0.1 opened no doors. Until its prop next changes, the door stays as the GM left it.
    if (isFromFirstVersion(item)) continue;
    const piece = pieceOf(whole, index);
    const open = (piece.destroyed || piece.open) && !stored.sparesDoors;
    const opened = stored.opened?.by === item.id ? stored.opened : undefined;
    if (open) {
      const doors = opened?.doors ?? doorsIn(await boundsOf(item, scene.dpi), scene.items);
      held.push(...doors);
      if (opened ? opened.again : doors.length > 0) changes.push({ prop: item.id, doors, open });
    } else if (opened) {
      changes.push({ prop: item.id, doors: opened.doors, open });
    }
  }
  const isFree = (door: DoorRef) => !held.some((other) => isSameDoor(door, other));
  const due = changes.map((change) => [change.open ? change : { ...change, doors: change.doors.filter(isFree) }]);
  // A change is to a prop and a drawing.
  for (const batch of batches(due, BATCH / 2)) await patiently(() => write(batch));
}
