// Reading what a link holds, in any version.
import { load } from "sunderkit";
import { breakablesOf } from "../describe/stats.js";
import { MOST_SEGMENTS } from "../forms/build.js";
import { solo } from "../forms/party.js";
import { tablesOf } from "../forms/tables.js";
import { MOST_ENTRIES, ODDS_FOR, type Scene } from "../state/scene.js";
import { check, entry, list, parties, record, text, values, whole } from "./checks.js";
import { type PlayerView, readPlayerView } from "./player-view.js";

export type Linked = { scene: Scene } | { players: PlayerView };

function sceneOf(version: number, stored: Record<string, unknown>): Scene {
  const [form, built, target] = [values(stored.form), load(stored.built), load(stored.target)];
  const count = whole(breakablesOf(target).length, 1, MOST_SEGMENTS);
  check(breakablesOf(built).length === count);
  check([built, target].every(({ ruleset, kind }) => ruleset === form.ruleset && kind === form.kind));
  // This throws if the form's homebrew is unsound.
  tablesOf(form);
  const { until = "destroyed" } = stored;
  const oddsFor = ODDS_FOR.find((scope) => scope === stored.oddsFor);
  check(oddsFor !== undefined && (until === "destroyed" || until === "broken"));
  return {
    form,
    built,
    target,
    aim: whole(stored.aim, 0, count - 1),
    round: whole(stored.round, 1, Number.MAX_SAFE_INTEGER),
    log: list(stored.log, MOST_ENTRIES, entry),
    oddsFor,
    until,
    goal: text(stored.goal),
    // Version 1 has a list of attacks, each of which is now a member.
    parties: version === 1 ? parties(stored.parties, (row) => solo(values(row))) : parties(stored.parties),
  };
}

export function linkedOf(version: number, value: unknown): Linked {
  const stored = record(value);
  return version > 1 && stored.players
    ? { players: readPlayerView(stored.players) }
    : { scene: sceneOf(version, stored) };
}
