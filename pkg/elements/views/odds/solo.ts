// What one row of the party does to the target, and how long its member would need alone.
import { html, nothing } from "lit";
import type { AttackOdds } from "sunderkit";
import { segmentName } from "../../describe/stats.js";
import type { SoloOdds } from "../../odds/forecast.js";
import type { Store } from "../../state/store.js";
import { percent, type Words } from "../../words/index.js";
import { bar } from "../play/parts.js";

/** The odds of each attack, by its row. */
export function attacksOf({ planned, actions, odds }: SoloOdds): Map<number, AttackOdds> {
  const rows = actions.flatMap((rows, action) => (planned.actions?.[action]?.attacks ? rows : []));
  return new Map(odds.attacks.map((each, index) => [rows[index] ?? -1, each]));
}

function timeView(w: Words, { odds: { mean, ever, secondsPerRound } }: SoloOdds) {
  return html`<span><b>${mean === null ? (ever > 0 ? w.mayFail : w.notAlone) : w.time(mean, secondsPerRound)}</b> ${w.alone}</span>`;
}

function attackView({ words: w, report }: Store, alone: SoloOdds, row: number, best: number) {
  const each = attacksOf(alone).get(row);
  if (!each) return nothing;
  const harm = each.meanPerTurn;
  if (each.stoppedBy) {
    // Nothing else that this member does can be what gets it through.
    const isAiling = alone.odds.ever > 0 && alone.actions.flat().length + alone.riders.length === 1;
    if (isAiling) return html`<p class="hint">${w.harmlessItself} ${w.chain(each)}</p>`;
    return html`<p class="never"><b>${alone.riders.length > 0 ? w.needsRider : w.neverThrough}</b> ${w.chain(each)}</p>`;
  }
  const stopped = each.segments.filter(({ stoppedBy }) => stoppedBy);
  const names = stopped.map(({ segment }) => segmentName(w, report.segments[segment]?.name, segment));
  return html`<div class="alone">
      ${bar(best > 0 ? harm / best : 0)}
      <span><b>${w.decimal(harm)} ${w.unit(alone.odds.unit)}</b> ${w.eachRound}</span>
      <span><b>${percent(each.harmChance)}</b> ${w.toHarm}</span>
      ${row === 0 ? timeView(w, alone) : nothing}
    </div>
    ${names.length > 0 ? html`<p class="hint">${w.stoppedAt(names.join(", "))}</p>` : nothing}`;
}

const WHOLE_LINE = /to hit|attack roll|para atingir/i;

/** `best` is the most harm that any attack does, which fills the bar. */
export function soloView(store: Store, alone: SoloOdds, row: number, best: number) {
  const { words: w } = store;
  const action = alone.actions.findIndex((rows) => rows.includes(row));
  const force = alone.odds.forces.find((force) => force.action === action);
  const attack = alone.planned.actions?.[action]?.attacks?.[alone.actions[action]?.indexOf(row) ?? 0];
  const notes = [
    ...(row === 0 ? w.explain({ warnings: alone.odds.warnings }) : []),
    ...(attack?.bonus !== undefined && WHOLE_LINE.test(String(attack.damage)) ? [w.ownBonus] : []),
  ];
  const figures = force
    ? html`<div class="alone">
        ${bar(force.chance)} <span><b>${percent(force.chance)}</b> ${w.toForce}</span> ${row === 0 ? timeView(w, alone) : nothing}
      </div>`
    : attackView(store, alone, row, best);
  return html`<div class="result-of">${figures} ${notes.map((note) => html`<p class="hint">${note}</p>`)}</div>`;
}
