// The stand-in's canvas: real PIXI containers, and a line of sight. A square is 100 pixels and 5 feet.
import { actorOf } from "./systems.mjs";

/** Where a player sees from, with no token selected, and how far. */
const EYE = { x: 200, y: 300 };
const RANGE = 700;

export class DoorControl {
  constructor(wall) {
    const [x0, y0, x1, y1] = wall.document.c;
    Object.assign(this, { wall, center: { x: (x0 + x1) / 2, y: (y0 + y1) / 2 } });
  }

  _onMouseOver() {}

  _onMouseOut() {}
}

export const loadTexture = (source) => PIXI.Texture.fromURL(source);

function blocks(wall, from, to) {
  const [a, b] = [0, 2].map((at) => ({ x: wall.c[at], y: wall.c[at + 1] }));
  const side = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const shut = wall.sight > 0 && wall.ds !== 1 && (wall.includedInLevel?.(canvas.level.id) ?? true);
  return shut && side(from, to, a) !== side(from, to, b) && side(a, b, from) !== side(a, b, to);
}

/** A point that is on a wall is not seen, nor one that is off the floor on screen. */
function testVisibility(point) {
  if (canvas.level && !(point.elevation >= canvas.level.elevation.base)) return false;
  const eye = canvas.tokens.controlled[0]?.center ?? EYE;
  const inRange = Math.hypot(point.x - eye.x, point.y - eye.y) <= RANGE;
  return inRange && !canvas.scene.walls.find((wall) => blocks(wall, eye, point));
}

function doorIcon(wall) {
  const control = new CONFIG.Canvas.doorControlClass({ document: wall });
  const icon = Object.assign(document.createElement("div"), {
    className: "door",
    title: wall.uuid,
    onpointerenter: (event) => control._onMouseOver(event),
    onpointerleave: (event) => control._onMouseOut(event),
  });
  Object.assign(icon.style, { left: `${control.center.x}px`, top: `${control.center.y}px` });
  return icon;
}

export function drawCanvas(scene, level = "ground") {
  window.canvas?.interface.destroy({ children: true });
  const map = document.getElementById("map");
  const pings = [];
  window.canvas = {
    ready: true,
    scene,
    level:
      game.release.generation < 14
        ? undefined
        : { id: level, elevation: { bottom: null, base: level === "ground" ? 0 : 20 } },
    interface: new PIXI.Container(),
    grid: { size: 100, units: "ft", measurePath: ([a, b]) => ({ distance: Math.hypot(b.x - a.x, b.y - a.y) / 20 }) },
    visibility: { tokenVision: true, testVisibility },
    controls: { pings, drawPing: (point) => pings.push(point) },
    walls: { controlled: [] },
    tiles: { controlled: [] },
    tokens: {
      controlled: [],
      control(tokens) {
        this.controlled = tokens.map(({ actor, ...token }) => ({
          center: EYE,
          ...token,
          actor: actor && actorOf(actor),
        }));
        Hooks.callAll("controlToken");
        Hooks.callAll("sightRefresh");
      },
    },
    clientCoordinatesFromCanvas({ x, y }) {
      const { left, top } = map.getBoundingClientRect();
      return { x: left + x, y: top + y };
    },
  };
  map.replaceChildren(...scene.walls.filter((wall) => wall.door === 1).map(doorIcon));
  Hooks.callAll("canvasReady");
}

/** For a screenshot: a plain floor plan, under whatever the module has drawn. */
export function paint() {
  const plan = new PIXI.Graphics().lineStyle(1, 0x000000, 0.15);
  for (let at = 0; at < 800; at += 100) plan.moveTo(at, 0).lineTo(at, 500).moveTo(0, at).lineTo(800, at);
  for (const { c, move, door } of canvas.scene.walls) {
    if (move)
      plan
        .lineStyle(14, door === 1 ? 0x8a5a2b : 0x3d3d44)
        .moveTo(c[0], c[1])
        .lineTo(c[2], c[3]);
  }
  for (const { x, y, width, height, hidden } of canvas.scene.tiles) {
    if (!hidden) plan.lineStyle(3, 0x3a2410).beginFill(0xa06a34).drawRect(x, y, width, height).endFill();
  }
  const renderer = new PIXI.Renderer({
    width: 800,
    height: 500,
    backgroundColor: 0x7c8468,
    antialias: true,
    preserveDrawingBuffer: true,
  });
  renderer.render(plan);
  renderer.render(canvas.interface, { clear: false });
  document.getElementById("map").style.background = `url(${renderer.view.toDataURL()})`;
}
