// A drawing's outline as runs of points, to find what lies at a distance along it.
import {
  Command,
  type Item,
  isCurve,
  isLine,
  isPath,
  isShape,
  Math2,
  type Path,
  type Vector2,
} from "@owlbear-rodeo/sdk";

const STEPS = Array.from({ length: 32 }, (_, step) => (step + 1) / 32);

function between(a: Vector2, b: Vector2, share: number): Vector2 {
  return Math2.add(a, Math2.multiply(Math2.subtract(b, a), share));
}

function bezier([first, ...rest]: [Vector2, ...Vector2[]], share: number): Vector2 {
  const [next, ...more] = rest.map((point, index) => between(rest[index - 1] ?? first, point, share));
  return next ? bezier([next, ...more], share) : first;
}

/** A quadratic curve whose middle point pulls with a weight. Arcs of circles are drawn so. */
function conic(from: Vector2, [middle = from, to = from]: Vector2[], weight: number, share: number): Vector2 {
  const pulled = bezier([from, Math2.multiply(middle, weight), to], share);
  return Math2.divide(pulled, 1 + 2 * share * (1 - share) * (weight - 1));
}

function pathRuns({ commands }: Path): Vector2[][] {
  const runs: Vector2[][] = [];
  for (const [verb, ...figures] of commands) {
    // A conic's odd last figure is its weight.
    const points = figures.flatMap((x, at) =>
      at % 2 === 0 && at + 1 in figures ? { x, y: figures[at + 1] ?? 0 } : [],
    );
    const run = runs.at(-1) ?? [];
    const from = run.at(-1);
    if (verb === Command.MOVE || !from) runs.push(points);
    else if (verb === Command.CLOSE) run.push(...run.slice(0, 1));
    else if (verb === Command.LINE) run.push(...points);
    else if (verb === Command.CONIC) run.push(...STEPS.map((share) => conic(from, points, figures[4] ?? 1, share)));
    else run.push(...STEPS.map((share) => bezier([from, ...points], share)));
  }
  return runs;
}

/** In the drawing's own space. Triangles and hexagons have none here. */
function runsOf(item: Item): Vector2[][] {
  if (isPath(item)) return pathRuns(item);
  if (isLine(item)) return [[item.startPosition, item.endPosition]];
  if (isCurve(item)) return [[...item.points, ...item.points.slice(0, 1)]];
  if (!isShape(item)) return [];
  const { width, height, shapeType } = item;
  const onRim = (turn: number) =>
    Math2.multiply({ x: Math.cos(turn), y: Math.sin(turn) }, { x: width / 2, y: height / 2 });
  if (shapeType === "CIRCLE") return [[0, ...STEPS].map((share) => onRim(share * 2 * Math.PI))];
  const start = { x: 0, y: 0 };
  return shapeType === "RECTANGLE"
    ? [[start, { x: width, y: 0 }, { x: width, y: height }, { x: 0, y: height }, start]]
    : [];
}

export function pointAlong(item: Item, run: number, distance: number): Vector2 | undefined {
  let [from, ...rest] = runsOf(item)[run] ?? [];
  let left = distance;
  for (const to of rest) {
    const length = Math2.distance(from ?? to, to);
    if (from && length > 0 && left <= length) return between(from, to, left / length);
    left -= length;
    from = to;
  }
  return undefined;
}
