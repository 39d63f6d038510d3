// What the party is after, and "a door that holds for three rounds".
import { inspect, type Report, type Target, type Tuned, type Until } from "sunderkit";
import { piecesOf, readForm } from "sunderkit/ui";
import { build } from "../forms/build.js";
import { attempt, type Field, Problem } from "../forms/fields.js";
import type { Play, Scene } from "../state/scene.js";
import type { Words } from "../words/index.js";

/** Whether it has a state short of destroyed that is worth asking about. */
export const canBreak = ({ figures }: Report) =>
  figures.some(({ name, value }) => name === "brokenThreshold" && value > 0);

export function untilOf({ until, oddsFor }: Scene, report: Report): Until {
  if (report.segments.length > 1 && oddsFor === "breach") return "breached";
  return canBreak(report) ? until : "destroyed";
}

export const GOAL: Field = { name: "rounds", label: (w) => w.goal, kind: "number" };

export function goalOf({ goal }: Scene): number {
  const { rounds } = readForm<{ rounds?: number }>([GOAL], { rounds: goal });
  if (rounds === undefined) throw new Problem("rounds", (w) => w.mistake.needsRounds);
  return rounds;
}

/** The tuned figure, as the first part that stands has it when whole. */
function figureOf(target: Target, field: string): number {
  const parts = piecesOf(inspect(target)).filter(({ destroyed }) => !destroyed);
  const figures = parts.map((part) => part.figures.find(({ name }) => name === field)?.value ?? part.life.max);
  return Math.min(...figures);
}

/** Such as "24 hit points". */
export const tunedText = (w: Words, { hp, field, target }: Tuned) =>
  hp === null ? `${w.stat(field)} ${figureOf(target, field)}` : w.hitPoints(hp);

/** Any figure will do that no modifier takes below 0. */
const PROBE = 100;

/** Takes the very target that was tuned, and a form that makes its like for Reset. */
export function withTuned(last: Play, { target, field }: Tuned): Partial<Play> {
  const fresh = attempt(() => {
    // The form takes a base figure, and the target has modifiers on top.
    const modifiers = figureOf(build({ ...last.form, [field]: String(PROBE) }), field) - PROBE;
    const form = { ...last.form, [field]: String(figureOf(target, field) - modifiers) };
    return { form, built: build(form) };
  });
  return fresh instanceof Problem ? { target } : { target, ...fresh };
}
