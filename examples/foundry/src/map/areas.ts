// The areas on the scene: measured templates in v13, and regions in v14.
import type { Placeable } from "../object/flags.js";
import { text } from "../text.js";
import { isV14, type Levelled, type Topped } from "../v14.js";
import { frameOf, type Point, pointsOn, shareLevel } from "./geometry.js";

export type Area = { uuid: string; name: string; covers(placeable: Placeable): boolean };

/** Walls cut an area, and so lie on its very edge. */
const MARGIN = 2;

function anyPoint(placeable: Placeable, inside: (point: Point) => boolean): boolean {
  return pointsOn(frameOf(placeable), (canvas.grid?.size ?? 100) / 4).some(inside);
}

function fromTemplate(template: MeasuredTemplateDocument.Implementation): Area {
  const { uuid, x, y, t, distance, author } = template;
  const inside = (point: Point) =>
    [-MARGIN, MARGIN].some((shift) => template.object?.shape?.contains(point.x - x + shift, point.y - y + shift));
  const name = text(`area.${t}`, { distance, units: canvas.grid?.units ?? "" });
  return { uuid, name: author ? `${name} (${author.name})` : name, covers: (placeable) => anyPoint(placeable, inside) };
}

function fromRegion(region: RegionDocument.Implementation & Levelled): Area {
  const { bottom, top, topInclusive = true }: typeof region.elevation & Topped = region.elevation;
  const under = (height: number) => height < (top ?? Infinity) || (topInclusive && height === top);
  const atHeight = (placeable: Placeable) =>
    placeable.documentName === "Wall" || ((bottom ?? -Infinity) <= placeable.elevation && under(placeable.elevation));
  const tree: { testPoint(point: Point, distance?: number): boolean } = region.polygonTree;
  const covers = (placeable: Placeable) =>
    shareLevel(region, placeable) &&
    atHeight(placeable) &&
    anyPoint(placeable, (point) => tree.testPoint(point, MARGIN));
  return { uuid: region.uuid, name: region.name, covers };
}

/** Newest first, since that is the spell just cast. */
export function areas(): Area[] {
  const { scene } = canvas;
  if (!scene) return [];
  const all = isV14() ? scene.regions.map(fromRegion) : scene.templates.map(fromTemplate);
  return all.reverse();
}
