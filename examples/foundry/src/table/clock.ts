// How far each combat on a scene has got, as the scene remembers it.
import { parse, sceneFlags } from "../object/flags.js";
import { ID } from "../settings.js";

/** `shared` is the rounds that have burned already, as another combat on the scene ended its own. */
type Clock = Record<string, { round: number; shared?: [first: number, last: number] }>;

/** Without the combats that are over. */
export function clockOf(scene: Scene.Implementation): Clock {
  const stored = Object.entries(parse<Clock>(sceneFlags(scene).clock || "{}"));
  return Object.fromEntries(stored.filter(([id]) => game.combats.get(id)));
}

export async function setClock(scene: Scene.Implementation, clock: Clock): Promise<void> {
  await scene.update({ flags: { [ID]: { clock: JSON.stringify(clock) } } });
}
