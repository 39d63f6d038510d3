// What this user can see.
import type { Placeable } from "../object/flags.js";
import { viewedLevel } from "../v14.js";
import { frameOf, pointIn, pointsOn } from "./geometry.js";

/** A wall is on the very edge of sight, so Foundry tests a door this many pixels to each side. */
const ASIDE = 3;

/** A tile that is kept from players. */
export function isHidden(placeable: Placeable): boolean {
  return placeable.documentName === "Tile" && placeable.hidden;
}

/** On the scene, and in v14 the floor, that this user is looking at. */
export function onScreen(placeable: Placeable): boolean {
  if (placeable.parent !== canvas.scene) return false;
  const level = viewedLevel();
  return !level || (placeable.includedInLevel?.(level.id) ?? true);
}

/** Whether this user's tokens see any of the place where it is. */
export function inView(placeable: Placeable): boolean {
  const { visibility, grid } = canvas;
  if (!onScreen(placeable) || !visibility || !grid) return false;
  if (!visibility.tokenVision) return true;
  const frame = frameOf(placeable);
  const sides = frame.height ? [frame] : [ASIDE, -ASIDE].map((aside) => ({ ...frame, ...pointIn(frame, 0, aside) }));
  const elevation = placeable.documentName === "Tile" ? placeable.elevation : viewedLevel()?.elevation?.base;
  return sides
    .flatMap((side) => pointsOn(side, grid.size / 2))
    .some((point) => visibility.testVisibility({ ...point, elevation }, { tolerance: 0 }));
}

export function inSight(placeable: Placeable): boolean {
  return game.user.isGM ? onScreen(placeable) : !isHidden(placeable) && inView(placeable);
}
