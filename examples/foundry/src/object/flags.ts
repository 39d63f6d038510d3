// What is kept on a wall, a tile and a scene.
//
// Data is JSON text, and "" for none: an update merges objects, so a stale key would outlive its state.
// A sheet and the referee never write the same key, so saving a sheet can't lose a hit.
import { ID } from "../settings.js";
import { Declined } from "../text.js";
import type { Levelled, Shaped } from "../v14.js";

export type Placeable = (WallDocument.Implementation | TileDocument.Implementation) & Levelled & Shaped;

export type Saved = {
  /** What it is made of. The GM writes this. */
  spec?: string;
  /** Its history, and the spec that this last took in. */
  state?: string;
};

export type Flags = Saved & {
  /** The GM's picture for each state. */
  pictures?: string;
  /** While it is destroyed, how it stood before. */
  standing?: string;
  /** While a tile shows such a picture, that one and its own. */
  swapped?: string;
};

export type SceneFlags = {
  /** Kept here, so that a structure outlives any of its walls. Each wall is the segment at its index. */
  structures?: Record<string, Saved & { walls?: string[] }>;
  /** How far each combat's rounds have burned. */
  clock?: string;
  /** The ids of each group of namesakes, deleted ones too, in the order of their numbers. */
  numbered?: string;
  /** The GM says that it is dry and enclosed, so that fire spreads at once. */
  dry?: boolean;
  /** A random id, changed so that there is an update to carry another GM's order. */
  nudge?: string;
};

/** What is saved. A tile's sheet previews its unsaved fields on the document itself, so `getFlag` won't do. */
export function flags(placeable: Placeable): Flags {
  return placeable._source.flags[ID] ?? {};
}

export function sceneFlags(scene: Scene.Implementation): SceneFlags {
  return scene._source.flags[ID] ?? {};
}

export function parse<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw new Declined("unreadable");
  }
}
