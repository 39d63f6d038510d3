// The end of a round, for all that burns or takes persistent damage on a scene.
import { endSceneRound, type FireSpec, inspect, type Target, type Time } from "sunderkit";
import { type Piece, pieceOf } from "sunderkit/ui";
import { storedPieces } from "../../../shared/targets.js";
import { frameOf, near, shareLevel } from "../map/geometry.js";
import { type Action, aimed } from "../object/actions.js";
import { type Placeable, sceneFlags } from "../object/flags.js";
import type { Round } from "../object/history.js";
import { breakables, lingers, present, segmentOf, type Thing, thingOf, thingsOf } from "../object/thing.js";
import { ID } from "../settings.js";
import type { Draft } from "./draft.js";

/** Things this near, in squares, are neighbours. */
const REACH = 0.3;

/** `harmed` is what burns or takes persistent damage. `waiting` says that it has actions in later rounds. */
type State = { thing: Thing; target: Target; alight: Placeable[]; harmed: Placeable[]; waiting: boolean };

/** One thing whose data can't be read must not stop the others' fires. */
function statesOf(draft: Draft, ended?: Round): State[] {
  return thingsOf(breakables(draft.scene)).flatMap((thing) => {
    try {
      const [{ target }, later] = draft.split(thing, ended);
      const report = inspect(target);
      const where = (holds: (piece: Piece) => unknown) =>
        present(thing).filter((one) => holds(pieceOf(report, segmentOf(thing, one))));
      return { thing, target, alight: where(({ fire }) => fire), harmed: where(lingers), waiting: later.length > 0 };
    } catch {
      return [];
    }
  });
}

/** A round that is played again rolls the same dice. */
function seedOf({ key }: Thing, { combat, round }: Round): number {
  return [...`${round} ${combat} ${key}`].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
}

/** The fire that it has just caught. A report tells of one, but only the stored one has its dice. */
function fireOn(target: Target): FireSpec {
  const [fire] = storedPieces(target).flatMap((piece) => ("fire" in piece && piece.fire ? [piece.fire] : []));
  return fire
    ? { damage: fire.damage, spellLevel: fire.spellLevel ?? undefined, rounds: fire.roundsLeft ?? undefined }
    : {};
}

/** The engine is asked about one fire at a time, so that each thing's history can be replayed by itself. */
function caughtFrom(source: State, time: Time, unlit: State[]): [Placeable, FireSpec][] {
  const reach = source.thing.scene.grid.size * REACH;
  const touches = (one: Placeable) =>
    source.alight.some((fire) => shareLevel(fire, one) && near(frameOf(fire), frameOf(one), reach));
  const beside = unlit.flatMap(({ thing, target }) => {
    const touched = present(thing).find(touches);
    return touched ? { target, touched } : [];
  });
  const entries = [
    { target: source.target, neighbours: [] },
    ...beside.map(({ target }) => ({ target, neighbours: [0] })),
  ];
  const [, ...outcomes] = endSceneRound(entries, time).outcomes;
  return beside.flatMap(({ touched }, index) => {
    const outcome = outcomes[index];
    return outcome?.events.some(({ code }) => code === "ignited") ? [[touched, fireOn(outcome.target)]] : [];
  });
}

/** False if nothing burned, and nothing will in the rounds that follow. */
export function burn(draft: Draft, ended?: Round): boolean {
  const { dry } = sceneFlags(draft.scene);
  const time = { spread: game.settings.get(ID, "fireSpreads"), dry, enclosed: dry };
  const states = statesOf(draft, ended);
  const unlit = states.filter(({ alight }) => alight.length === 0);
  const caught = states.flatMap((state) => {
    const [first, ...rest] = state.harmed;
    const action: Action = { kind: "burn", time: { ...time } };
    if (!first || !draft.allows(first, action)) return [];
    const { seed } = draft.act([first, ...rest], { action, ended, seed: ended && seedOf(state.thing, ended) });
    return time.spread ? caughtFrom(state, { ...time, seed }, unlit) : [];
  });
  for (const [placeable, fire] of new Map(caught)) {
    draft.act([placeable], {
      action: aimed({ kind: "ignite", fire }, segmentOf(thingOf(placeable), placeable)),
      ended,
    });
  }
  return states.some(({ harmed, waiting }) => harmed.length > 0 || waiting);
}

/** Takes back what fire did as a combat's rounds ended, from this one on. */
export function unburn(draft: Draft, combat: string, from: number): void {
  for (const { thing } of statesOf(draft)) {
    const entries = draft.history(thing).entries.filter(({ ended }) => ended?.combat === combat && ended.round >= from);
    if (entries.length > 0) draft.undo(thing, entries);
  }
}
