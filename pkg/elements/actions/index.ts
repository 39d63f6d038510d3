import type { Action, Report } from "sunderkit";
import type { Values } from "../forms/fields.js";
import { presetOf } from "../forms/spec-fields.js";
import { callFields } from "../forms/tables.js";
import type { Play } from "../state/scene.js";
import { firePanel } from "./fire.js";
import { demolishPanel, forcePanel, hitPanel } from "./hit.js";
import type { Panel } from "./moves.js";
import { effectPanel, holderPanel, repairPanel } from "./repair.js";

/** A holder matters here only for the scores that it lends, and nobody holds a door where the tables tell gear apart. */
function lendsScores({ target, form }: Play, { attended }: Report): boolean {
  return callFields(target, "holder").length > 0 && (attended || presetOf(form)?.gear !== null);
}

/** The panels that suit a target. An action that has no panel here is left out. */
export function panelsFor(play: Play, report: Report, blow: Values): Panel[] {
  const { target } = play;
  const at = target.kind === "structure" ? { segment: play.aim } : {};
  const can = (action: Action) => report.actions.includes(action);
  const object = target.kind === "object";
  return [
    can("attack") ? hitPanel(target, report, at, blow) : can("demolish") && demolishPanel(target, at),
    can("force") && forcePanel(target, report, at),
    can("ignite") && firePanel(play, report, at),
    can("hold") && object && lendsScores(play, report) && holderPanel(target),
    can("effect") && object && effectPanel(target),
    can("repair") && repairPanel(target, at),
  ].filter((panel) => panel !== false);
}
