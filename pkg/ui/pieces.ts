// Treating an object and a structure alike: an object is its own only piece, and a structure's are its segments.
import type { Report, SegmentReport } from "../api.js";

/** The report of an object, or of one segment. */
export type Piece = Report | SegmentReport;

/**
 * The report of each segment or, for an object, its own.
 * @example
 * const wall = createStructure({ ruleset: "srd-5.2", preset: "wall", material: "stone" });
 * piecesOf(inspect(wall)).length; // => 3
 * @see [Bars](../../../docs/ui.md#bars)
 */
export function piecesOf(report: Report): Piece[] {
  return report.segments.length > 0 ? report.segments : [report];
}

/**
 * How one piece looks on a map. When a structure falls, so do the segments that were left.
 * @example
 * const wall = createStructure({ ruleset: "srd-5.2", preset: "wall", material: "stone" });
 * pieceOf(inspect(applyDamage(wall, { damage: 40, segment: 1 }).target), 1).destroyed; // => true
 * @see [Bars](../../../docs/ui.md#bars)
 */
export function pieceOf(report: Report, segment = 0): Piece {
  const piece = report.segments[segment] ?? report;
  return report.destroyed ? { ...piece, status: report.status, destroyed: true, integrity: 0 } : piece;
}

/**
 * The number to show for the whole or a piece. Hit points count down, and Riven and Ruin count up.
 * @param report from `inspect`
 * @param piece one of its pieces, or by default the whole
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * lifeOf(inspect(applyDamage(door, { damage: 7 }).target)); // => { now: 11, max: 18, countsUp: false }
 * @see [Bars](../../../docs/ui.md#bars)
 */
export function lifeOf(report: Report, { life }: Piece = report): { now: number; max: number; countsUp: boolean } {
  const countsUp = report.stages.length > 0;
  return { now: countsUp ? life.max - life.left : life.left, max: life.max, countsUp };
}
