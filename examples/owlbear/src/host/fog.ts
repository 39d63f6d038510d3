// Dynamic Fog's doors, which it keeps on the drawings of the fog layer.
import type { Item } from "@owlbear-rodeo/sdk";
import { type Box, near, onMap } from "./bounds.js";
import { pointAlong } from "./outline.js";

const DOORS = "rodeo.owlbear.dynamic-fog/doors";

type Marker = { index: number; distance: number };
type Door = { open: boolean; start: Marker; end: Marker };

/** A door has no id, and its place in the list shifts when another is deleted. Its ends tell it apart. */
export type DoorRef = { drawing: string; start: Marker; end: Marker };

function doorsOn({ layer, metadata }: Item): Door[] {
  const doors = metadata[DOORS];
  return layer === "FOG" && Array.isArray(doors) ? doors.filter((door) => door?.start && door.end) : [];
}

/** Those whose middle is inside the box. One on its very edge is not: a barrel may stand against a door. */
export function doorsIn(box: Box, items: Item[]): DoorRef[] {
  return items.flatMap((item) =>
    doorsOn(item).flatMap(({ start, end }) => {
      const along = pointAlong(item, start.index, (start.distance + end.distance) / 2);
      const middle = along && onMap(item, along);
      return middle && near(box, { min: middle, max: middle }, -2) ? { drawing: item.id, start, end } : [];
    }),
  );
}

export function isSameDoor(one: DoorRef, other: DoorRef): boolean {
  const same = (a: Marker, b: Marker) => a.index === b.index && a.distance === b.distance;
  return one.drawing === other.drawing && same(one.start, other.start) && same(one.end, other.end);
}

/** Changes a draft, if the door is on it. */
export function swing(draft: Item, wanted: DoorRef, open: boolean): void {
  for (const door of doorsOn(draft)) if (isSameDoor({ ...door, drawing: draft.id }, wanted)) door.open = open;
}
