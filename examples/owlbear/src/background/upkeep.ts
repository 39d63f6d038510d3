// What the keeper writes unasked: pasted structures, and fog doors.
import type { Item } from "@owlbear-rodeo/sdk";
import { batches, patiently } from "../host/calls.js";
import { readScene } from "../host/scene.js";
import { BATCH } from "../requests.js";
import { isBreakable } from "../things/stored.js";
import { isCopy, thingsIn, writesOf } from "../things/thing.js";
import { mindDoors } from "./doors.js";
import { store } from "./write.js";

/** A prop is new only once, so that a write which the GM undoes is not made again at once. */
const met = new Set<string>();

export function hasNewProps(items: Item[]): boolean {
  return items.some((item) => isBreakable(item) && !met.has(item.id));
}

export async function upkeep(): Promise<void> {
  const scene = await readScene();
  if (!scene) return;
  const things = thingsIn(scene.items);
  const pasted = things.filter(({ parts }) => parts.some((part) => isCopy(part) && !met.has(part.item.id)));
  for (const { id } of scene.items.filter(isBreakable)) met.add(id);
  // Once it is written, a copy is a structure of its own, however its props are moved.
  for (const batch of batches(pasted.map(writesOf), BATCH)) await patiently(() => store(batch));
  await mindDoors(things, scene);
}
