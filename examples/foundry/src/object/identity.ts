// What a thing is called, and what players may know of it.
import { ID } from "../settings.js";
import { complain, text, word } from "../text.js";
import { flags, type Placeable, sceneFlags } from "./flags.js";
import { breakables, specOf, thingOf } from "./thing.js";

/** The GM's own name for it, or else the preset or material that names it in each user's language. */
export type Identity = { name?: string; kind?: string; secret?: boolean; number?: number };

/** Its rubble keeps the secret. */
function isSecretDoor(placeable: Placeable): boolean {
  if (placeable.documentName !== "Wall") return false;
  const { standing } = flags(placeable);
  return (standing ? JSON.parse(standing) : placeable).door === CONST.WALL_DOOR_TYPES.SECRET;
}

function unnumbered(placeable: Placeable): Identity {
  try {
    const { name, preset, material } = specOf(thingOf(placeable)) ?? {};
    const kind =
      (thingOf(placeable).structure ? "wall" : undefined) ?? (typeof material === "string" ? material : undefined);
    return { ...(name ? { name } : { kind: preset ?? kind }), secret: isSecretDoor(placeable) };
  } catch {
    // It stays in the list, where choosing it shows what is wrong.
    return {};
  }
}

/** The ids that share each name, with those that have been deleted still in their places. */
function namesakes(scene: Scene.Implementation, all: Map<Placeable, Identity>): Map<string, string[]> {
  const groups = new Map<string, string[]>(JSON.parse(sceneFlags(scene).numbered || "[]"));
  for (const [placeable, identity] of all) {
    const key = JSON.stringify(identity);
    const ids = groups.get(key) ?? [];
    if (!thingOf(placeable).structure && !ids.includes(placeable.id ?? ""))
      groups.set(key, [...ids, placeable.id ?? ""]);
  }
  return groups;
}

const allUnnumbered = (scene: Scene.Implementation) => new Map(breakables(scene).map((one) => [one, unnumbered(one)]));

/** Every breakable thing on a scene. Namesakes are numbered, and a structure's walls by their segments. */
export function identities(scene: Scene.Implementation): Map<Placeable, Identity> {
  const all = allUnnumbered(scene);
  const groups = namesakes(scene, all);
  for (const [placeable, identity] of all) {
    const thing = thingOf(placeable);
    const ids = thing.structure ? thing.placeables.map((wall) => wall?.id) : groups.get(JSON.stringify(identity));
    if (ids && ids.length > 1) identity.number = ids.indexOf(placeable.id ?? "") + 1;
  }
  return all;
}

/** Each of many walls that are deleted at once has a hook, and the first one's write serves them all. */
const noting = new Set<Scene.Implementation>();

/** Just before a thing is deleted, notes the numbers, so that "Door 3" does not become "Door 2". */
export function keepNumbers(placeable: Placeable): void {
  const { scene, spec } = thingOf(placeable);
  if (!spec || noting.has(scene)) return;
  const groups = [...namesakes(scene, allUnnumbered(scene))].filter(([, ids]) => ids.length > 1);
  if (groups.length === 0) return;
  noting.add(scene);
  const update = scene.update({ flags: { [ID]: { numbered: JSON.stringify(groups) } } });
  update.catch(complain).finally(() => noting.delete(scene));
}

/** To players, a secret door is only a wall. */
export function forPlayers(identity: Identity): Identity {
  return identity.secret ? { secret: true, kind: "wall" } : identity;
}

export function nameOf(identity: Identity = {}, forGM: boolean = game.user.isGM): string {
  const { name, kind, number } = forGM ? identity : forPlayers(identity);
  const called = name ?? (kind ? word(kind).capitalize() : text("object"));
  return number ? `${called} ${number}` : called;
}
