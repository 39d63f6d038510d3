// What one row of the party does to the target, and how long its member would need alone.
import { html, nothing } from "lit";
import type { AttackOdds } from "sunderkit";
import { segmentName } from "../../describe/stats.js";
import type { SoloOdds } from "../../odds/forecast.js";
import type { Store } from "../../state/store.js";
import { percent, type Words } from "../../words/index.js";
import { bar } from "../play/parts.js";

/** The odds of one row's attack. */
function attackAt({ planned, actions, odds }: SoloOdds, row: number): AttackOdds | undefined {
  const rows = actions.flatMap((rows, action) => (planned.actions?.[action]?.attacks ? rows : []));
  return odds.attacks[rows.indexOf(row)];
}

export const actionOddsOf = ({ odds }: SoloOdds) => odds.members[0]?.actions ?? [];

/** What a named weapon or spell does to this target. */
const verdictView = (w: Words, verdict: AttackOdds["verdict"] | undefined) =>
  verdict ? html`<p class="fit ${verdict}">${w.verdicts[verdict]}</p>` : nothing;

function timeView(w: Words, { odds: { mean, ever, secondsPerRound } }: SoloOdds) {
  const time = mean === null ? (ever > 0 ? w.mayFail : w.notAlone) : w.time(mean, secondsPerRound);
  return html`<span class="time"><b>${time}</b> ${w.alone}</span>`;
}

/** Whether an action's harm a round counts something that has only so many uses. */
function runsOut({ planned: { actions = [], firstHit = [] } }: SoloOdds, action: number): boolean {
  const riders = firstHit.filter((rider) => rider.actions?.includes(action) ?? true);
  return [actions[action], ...riders].some((one) => one?.uses !== undefined);
}

/** The numbers of a whole action, with its riders, its waits and every copy of its member. */
function actionView(w: Words, alone: SoloOdds, action: number, best: number) {
  const time = action === 0 ? timeView(w, alone) : nothing;
  const force = alone.odds.forces.find((force) => force.action === action);
  if (force)
    return html`<div class="alone">${bar(force.chance)} <span><b>${percent(force.chance)}</b> ${w.toForce}</span> ${time}</div>`;
  const { meanPerRound = 0, harmChance = 0 } = actionOddsOf(alone)[action] ?? {};
  if (harmChance === 0) return action === 0 && alone.odds.ever > 0 ? html`<div class="alone">${time}</div>` : nothing;
  return html`<div class="alone">
    ${bar(best > 0 ? meanPerRound / best : 0)}
    <span><b>${w.decimal(meanPerRound)} ${w.unit(alone.odds.unit)}</b> ${runsOut(alone, action) ? w.whileUsesLast : w.eachRound}</span>
    <span><b>${percent(harmChance)}</b> ${w.toHarm}</span> ${time}
  </div>`;
}

/** What stops one attack, everywhere or at some segments. */
function stopsView({ words: w, report }: Store, alone: SoloOdds, each: AttackOdds) {
  if (each.stoppedBy) {
    // Nothing else that this member does can be what gets it through.
    const isAiling = alone.odds.ever > 0 && alone.actions.flat().length + alone.riders.length === 1;
    if (isAiling) return html`<p class="hint">${w.harmlessItself} ${w.chain(each)}</p>`;
    return html`<p class="never"><b>${w.neverThrough}</b> ${w.chain(each)}</p>`;
  }
  const stopped = each.segments.filter(({ stoppedBy }) => stoppedBy);
  const names = stopped.map(({ segment }) => segmentName(w, report.segments[segment]?.name, segment));
  return names.length > 0 ? html`<p class="hint">${w.stoppedAt(names.join(", "))}</p>` : nothing;
}

const WHOLE_LINE = /to hit|attack roll|para atingir/i;

/** `best` is the most harm that any action does, which fills the bar. */
export function soloView(store: Store, alone: SoloOdds, row: number, best: number) {
  if (alone.odds.mean === 0) return nothing;
  const { words: w } = store;
  const action = alone.actions.findIndex((rows) => rows.includes(row));
  const attack = alone.planned.actions?.[action]?.attacks?.[alone.actions[action]?.indexOf(row) ?? 0];
  const notes = [
    ...(row === 0 ? w.explain({ warnings: alone.odds.warnings }) : []),
    ...(attack?.bonus !== undefined && WHOLE_LINE.test(String(attack.damage)) ? [w.ownBonus] : []),
  ];
  const each = attackAt(alone, row);
  return html`<div class="result-of">
    ${verdictView(w, each?.verdict)} ${alone.actions[action]?.[0] === row ? actionView(w, alone, action, best) : nothing}
    ${each ? stopsView(store, alone, each) : nothing} ${notes.map((note) => html`<p class="hint">${note}</p>`)}
  </div>`;
}
