// Does one action to all that was chosen.
import { applyArea, inspect, type Outcome, type Roll, type Target } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import { attackOf, perform, type Result } from "../../../shared/actions.js";
import type { Blow, Play } from "../requests.js";
import { Trouble } from "../text.js";
import type { Deed } from "../things/stored.js";
import { lingering } from "../things/thing.js";

type Aim = { target: Target; segments?: number[] | undefined };
type Played = { did: Deed; outcomes: Result[] };

const KINDS: Play["kind"][] = ["hit", "force", "demolish", "ignite", "extinguish", "repair", "edit"];

function aimed(action: Exclude<Play, Blow>, segment: number | undefined): Exclude<Play, Blow> {
  if (action.kind === "ignite") return { ...action, fire: { ...action.fire, segment } };
  if (action.kind === "edit") return { ...action, changes: { ...action.changes, segment } };
  return { ...action, segment };
}

/** Several props are an area: one roll, which each meets with its own defences. */
function strike({ ignites, doubts = [], ...hit }: Blow, aims: Aim[], seed: number): Played {
  const [first] = aims;
  let struck: { outcomes: Outcome[]; roll?: Roll | null };
  if (first && aims.length === 1 && (first.segments?.length ?? 1) === 1 && !ignites) {
    const outcome = perform(first.target, { ...hit, segment: first.segments?.[0] }, seed);
    struck = { outcomes: [outcome], roll: outcome.roll };
  } else {
    struck = applyArea(aims, { ...attackOf(hit), ignites, seed });
  }
  const { outcomes, roll } = struck;
  const rolled = roll?.dice.length ? roll.total : undefined;
  return {
    did: { kind: "hit", named: hit.weapon ?? hit.spell, damage: hit.damage, rolled },
    outcomes: outcomes.map((outcome) => ({ ...outcome, warnings: [...doubts, ...outcome.warnings] }) as Outcome),
  };
}

/** The segment for each call. One call ends one fire or persistent damage, and the GM's word is to end them all. */
function turnsOf(action: Play, { target, segments }: Aim): (number | undefined)[] {
  const once = segments ?? [undefined];
  if (action.kind !== "extinguish" || action.attempt) return once;
  const report = inspect(target);
  return once.flatMap((segment) => Array(lingering(pieceOf(report, segment)) || 1).fill(segment));
}

export function play(action: Play, aims: Aim[], seed: number): Played {
  if (!KINDS.includes(action.kind)) throw new Trouble("error.version");
  if (action.kind === "hit") return strike(action, aims, seed);
  const outcomes = aims.map((aim) => {
    const [first, ...rest] = turnsOf(action, aim);
    return rest.reduce<Result>(
      ({ target, steps, events, warnings }, segment) => {
        const next = perform(target, aimed(action, segment), seed);
        return { ...next, steps: [...steps, ...next.steps], events: [...events, ...next.events], warnings };
      },
      perform(aim.target, aimed(action, first), seed),
    );
  });
  return { did: { kind: action.kind }, outcomes };
}
