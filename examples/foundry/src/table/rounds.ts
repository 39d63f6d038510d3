// Keeping a scene's fires in step with its combats.
//
// The scene remembers the round that each combat had reached. So rounds that passed with no GM online burn when one
// returns, and going back a round takes back its burning, which then happens again as it is played again.
import { sceneFlags } from "../object/flags.js";
import { complain } from "../text.js";
import { clockOf, setClock } from "./clock.js";
import { Draft } from "./draft.js";
import { burn, unburn } from "./fire.js";
import { inTurn } from "./referee.js";

/** The most rounds that burn at once. A leap beyond that is a slip of the finger. */
const LONGEST = 100;

/** A combat need not be linked to a scene. Then it is where its combatants are, or else where the party is. */
function scenesOf(combat: Combat.Implementation): Scene.Implementation[] {
  if (combat.scene) return [combat.scene];
  const fought = game.scenes.filter((scene) => combat.combatants.some(({ sceneId }) => sceneId === scene.id));
  return fought.length > 0 ? fought : game.scenes.filter((scene) => scene.active);
}

async function follow(scene: Scene.Implementation, combat: string, round: number): Promise<void> {
  const clock = clockOf(scene);
  if (clock[combat]?.round === round) return;
  const { round: prior = round, shared } = clock[combat] ?? {};
  // Round 0 is the time before the combat starts.
  const first = Math.max(prior, 1, round - LONGEST);
  const passed = Array.from({ length: Math.max(0, round - first) }, (_, index) => first + index);
  const ended = passed.filter((one) => !shared || one < shared[0] || one > shared[1]);
  for (const other of Object.values(clock)) {
    if (ended.length > 0 && other.round > 0) other.shared = [other.round, other.round + ended.length - 1];
  }
  clock[combat] = { round, shared };
  await setClock(scene, clock);

  const draft = new Draft(scene);
  if (round < prior) unburn(draft, combat, round);
  for (const one of ended) if (!burn(draft, { combat, round: one })) break;
  await draft.commit();
}

/** A copy of a scene has its original's clock, but was not there for the rounds that pass before it is played. */
export function resetClock(scene: Scene.Implementation): void {
  if (game.user.isActiveGM && !scene.pack && sceneFlags(scene).clock) inTurn(() => setClock(scene, {})).catch(complain);
}

/** Every client hears of a new round, a newly active scene, or a GM who comes or goes. Only the referee acts. */
export function keepTime(): void {
  if (!game.user.isActiveGM) return;
  for (const combat of game.combats) {
    for (const scene of scenesOf(combat)) inTurn(() => follow(scene, combat.id, combat.round)).catch(complain);
  }
}
