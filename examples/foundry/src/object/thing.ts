// One of the engine's targets on the map: a wall or a tile by itself, or several walls as a structure.
import { inspect, load, type ObjectSpec, type Report, type StructureSpec, type Target } from "sunderkit";
import { type Piece, pieceOf } from "sunderkit/ui";
import { create, customTypesOf } from "../../../shared/targets.js";
import { campaign, type Rules, rulesOf } from "../settings.js";
import { Declined } from "../text.js";
import { flags, type Placeable, parse, type Saved, sceneFlags } from "./flags.js";
import { begin, type History, refitted } from "./history.js";

export type Spec = ObjectSpec | StructureSpec;

export type Thing = Saved & {
  key: string;
  scene: Scene.Implementation;
  /** Its id among the scene's structures, if it is one. */
  structure?: string;
  /** By segment. A wall that was deleted leaves a gap. */
  placeables: (Placeable | undefined)[];
};

/** As it is saved at this moment. It has no `spec` if it is not breakable. */
export function thingOf(placeable: Placeable): Thing {
  const scene = placeable.parent as Scene.Implementation;
  for (const [structure, { spec, state, walls = [] }] of Object.entries(sceneFlags(scene).structures ?? {})) {
    if (!spec || placeable.documentName !== "Wall" || !walls.includes(placeable.id ?? "")) continue;
    const placeables = walls.map((id) => scene.walls.get(id));
    return { key: `${scene.uuid}.${structure}`, scene, structure, placeables, spec, state };
  }
  // A state outlives its spec only for Ctrl+Z, which may bring that back.
  const { spec, state } = flags(placeable);
  return { key: placeable.uuid, scene, placeables: [placeable], spec, state: spec ? state : undefined };
}

/** Each once, though several walls share it. */
export function thingsOf(placeables: Placeable[]): Thing[] {
  return [...new Map(placeables.map(thingOf).map((thing) => [thing.key, thing])).values()];
}

export function present({ placeables }: Thing): Placeable[] {
  return placeables.filter((placeable) => placeable !== undefined);
}

export function segmentOf(thing: Thing, placeable: Placeable): number | undefined {
  return thing.structure ? thing.placeables.indexOf(placeable) : undefined;
}

export function specOf({ spec }: Saved): Spec | null {
  return spec ? parse(spec) : null;
}

/** A spec that can't be read must not keep the GM from the form on which it is mended. */
export function readableSpec(thing: Saved | undefined): Spec | null {
  try {
    return thing ? specOf(thing) : null;
  } catch {
    return null;
  }
}

/** The history that this state has under a spec, given as JSON. It throws if the engine turns that edit down. */
export function historyUnder(json: string, kind: Target["kind"], state: string | undefined): History {
  const spec = () => ({ ...parse<Spec>(json), campaign: campaign() });
  if (!state) return begin(create(kind, spec()));
  const stored = parse<{ spec: string; history: History }>(state);
  // Refuses state that is damaged, or that a later release wrote, before anything can overwrite it.
  load(stored.history?.target);
  // What an earlier release stored is kept as it is, so that opening a world writes nothing.
  return stored.spec === json ? stored.history : refitted(stored.history, spec());
}

/** The flags that give a wall or a tile this spec. What was not breakable starts afresh. */
export function flagsFor(placeable: Placeable, json: string): Saved {
  const { spec, state } = flags(placeable);
  if (json) historyUnder(json, "object", spec && state);
  return json && !spec && state ? { spec: json, state: "" } : { spec: json };
}

/** Its history, with any change of its spec taken in. */
export function historyOf({ spec, structure, state }: Thing): History {
  if (!spec) throw new Declined("gone");
  return historyUnder(spec, structure ? "structure" : "object", state);
}

/** Its ruleset's tables, with the damage types that it alone knows. */
export function rulesFor(target: Target): Rules {
  const rules = rulesOf(target.ruleset);
  return { ...rules, types: [...new Set([...rules.types, ...customTypesOf(target)])] };
}

export function reportOn(placeable: Placeable): { whole: Report; piece: Piece } {
  const thing = thingOf(placeable);
  const whole = inspect(historyOf(thing).target);
  return { whole, piece: pieceOf(whole, segmentOf(thing, placeable)) };
}

/** Whether it takes damage as each round ends, from a fire or from persistent damage. */
export function lingers({ fire, persistent }: Piece): boolean {
  return fire !== null || persistent.length > 0;
}

/** Whether this is the UUID of one of its walls, even a deleted one. A copy has the same history, but not these. */
export function includes({ key, scene, structure }: Thing, uuid: string): boolean {
  const walls = structure && sceneFlags(scene).structures?.[structure]?.walls;
  return walls ? walls.some((id) => uuid === `${scene.uuid}.Wall.${id}`) : uuid === key;
}

/** False for what can't be read, too. */
export function stands(placeable: Placeable): boolean {
  try {
    return !reportOn(placeable).piece.destroyed;
  } catch {
    return false;
  }
}

export function breakables(scene: Scene.Implementation): Placeable[] {
  return [...scene.walls, ...scene.tiles].filter((placeable) => thingOf(placeable).spec);
}

/** The wall or tile with this UUID, if it is breakable. */
export function lookUp(uuid: unknown): Placeable | undefined {
  const [, sceneId = "", kind, id = ""] = String(uuid).split(".");
  const scene = game.scenes.get(sceneId);
  const found = kind === "Wall" ? scene?.walls.get(id) : kind === "Tile" ? scene?.tiles.get(id) : undefined;
  return found && thingOf(found).spec ? found : undefined;
}

export function find(uuid: unknown): Placeable {
  const found = lookUp(uuid);
  if (!found) throw new Declined("gone");
  return found;
}
