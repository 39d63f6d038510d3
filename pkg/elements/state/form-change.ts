// What a changed form does to the play so far, and what that costs.
import { inspect, type Target, update } from "sunderkit";
import { piecesOf } from "sunderkit/ui";
import { build, specOf } from "../forms/build.js";
import { attempt, Problem, same, type Values } from "../forms/fields.js";
import { startForm } from "../forms/spec-fields.js";
import type { Phrase } from "../words/index.js";
import { type Play, startPlay } from "./scene.js";

export interface Edit {
  play: Play;
  /** What it has cost, if anything, for the GM to be told. */
  loss?: Phrase | undefined;
}

export const isAnother = (form: Values, last: Values) =>
  ["ruleset", "kind", "preset"].some((name) => form[name] !== last[name]);

/** Whether the GM had set something in the last form that the new one lacks. */
function dropsStats({ ruleset = "", kind = "", preset = "", campaign, ...last }: Values, form: Values): boolean {
  const unasked = startForm(ruleset, kind, preset);
  return Object.entries(last).some(([name, value]) => value && value !== unasked[name] && value !== form[name]);
}

export function afresh(last: Play, form: Values): Edit {
  const had = { damage: !same(last.target, last.built), log: last.log.length > 0, stats: dropsStats(last.form, form) };
  const lost = (["damage", "log", "stats"] as const).filter((what) => had[what]);
  const loss: Phrase = (w) => w.startedAfresh(w.list(lost.map((what) => w.lost[what])));
  return { play: startPlay(form), loss: lost.length > 0 ? loss : undefined };
}

/** A link keeps the stats that the tables had when it was made. */
function isOutdated({ form, built }: Play): boolean {
  const today = attempt(() => inspect(build(form)));
  return !same(today, inspect(built));
}

function lossOf(last: Play, target: Target): Phrase | undefined {
  const [was, now] = [piecesOf(inspect(last.target)), piecesOf(inspect(target))];
  if (was.slice(now.length).some(({ integrity, fire }) => integrity < 1 || fire)) return (w) => w.harmDropped;
  if (now.some(({ fire }, index) => !fire && was[index]?.fire)) return (w) => w.fireDropped;
  return isOutdated(last) ? (w) => w.tablesChanged : undefined;
}

/** New stats, materials and layouts keep the fight. Another preset, or other rules, start afresh. */
export function edit(last: Play, form: Values): Edit {
  if (isAnother(form, last.form)) return afresh(last, form);
  const changed = Object.keys(form).filter((name) => form[name] !== last.form[name]);
  if (same(changed, ["name"]) && form.name?.trim() && isOutdated(last)) {
    const renamed = (target: Target) => update(target, { name: form.name?.trim() }).target;
    return { play: { ...last, form, built: renamed(last.built), target: renamed(last.target) } };
  }
  const built = build(form);
  const outcome = attempt(() => update(last.target, { spec: specOf(form) }));
  // The form makes a sound target, so the trouble is what this change does to the damaged one.
  if (outcome instanceof Problem) throw outcome.at(changed[0] ?? "");
  const { target } = outcome;
  const aim = Math.min(last.aim, piecesOf(inspect(target)).length - 1);
  return { play: { ...last, form, built, target, aim }, loss: lossOf(last, target) };
}
