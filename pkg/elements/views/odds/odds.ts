// The answer to "can we break it?".
import { html, nothing } from "lit";
import { pieceOf } from "sunderkit/ui";
import { breakablesOf, segmentName } from "../../describe/stats.js";
import { Problem } from "../../forms/fields.js";
import { memberName } from "../../forms/party.js";
import { type Forecast, hasOdds } from "../../odds/forecast.js";
import { canBreak, untilOf } from "../../odds/goal.js";
import { RowProblem } from "../../odds/plan.js";
import { hasChoices } from "../../odds/way-through.js";
import type { Scene } from "../../state/scene.js";
import type { Store } from "../../state/store.js";
import { percent } from "../../words/index.js";
import { message, switchView } from "../controls.js";
import { chartView, type Series } from "./chart.js";

const aimedName = ({ words, scene: { target, aim } }: Store) =>
  segmentName(words, breakablesOf(target)[aim]?.name, aim);

/** Null while the one that there is would be out of date. */
const current = ({ calculations: { odds } }: Store): Forecast | null => (odds.state === "slow" ? null : odds.answer);

const wayOf = ({ calculations: { wayThrough } }: Store) => (wayThrough.busy ? null : wayThrough.answer);

export function verdict(store: Store): string {
  const { scene, report, words: w } = store;
  const segment = scene.target.kind === "structure" && scene.oddsFor === "segment" ? aimedName(store) : null;
  if (report.destroyed) return w.isOver(null, w.word("destroyed"));
  const forecast = current(store);
  if (!forecast) return w.working;
  const { together, plan } = forecast;
  if (together === null) return w.needsAttack;
  if (together instanceof Problem) return w.noOdds;
  if (together.mean === 0) {
    const { open, destroyed } = pieceOf(report, scene.aim);
    return w.isOver(segment, w.word(open && !destroyed ? "open" : (plan.until ?? "destroyed")));
  }
  if (together.mean === null) {
    if (wayOf(store)?.by === "plan") return w.needsPlan;
    if (store.calculations.wayThrough.busy && hasChoices(plan)) return w.working;
    return together.ever > 0 ? w.perhaps(segment, percent(together.ever)) : w.never(segment);
  }
  const time = w.time(Math.round(together.mean), together.secondsPerRound);
  if (plan.until === "breached") return w.breaches(time);
  // Where "broken" is a state of its own, the plain word would mislead.
  return (canBreak(report) && plan.until === "destroyed" ? w.destroys : w.breaks)(segment, time);
}

/** What else might get the party through. */
function outlook(store: Store): string {
  const { words: w } = store;
  const way = wayOf(store);
  if (way?.by === "work") {
    const time = w.time(way.odds.mean ?? 0, way.odds.secondsPerRound);
    return way.tool === null ? w.byWork(time) : w.byTool(w.word(way.tool), time);
  }
  return way ? { plan: w.askForPlan, nothing: w.noTool }[way.by] : "";
}

const blank = (content: unknown) => html`<div class="empty">${content}</div>`;

function detailView(store: Store) {
  const { report, party, scene, words: w } = store;
  if (report.destroyed) return blank(w.oddsAgain);
  const forecast = current(store);
  if (!forecast) return blank(nothing);
  const { together, members } = forecast;
  if (together instanceof Problem) return blank(message(w, together));
  if (together === null) return blank(w.emptyChart);
  const { mean, median, cdf, ever } = together;
  if (mean === 0) return blank(w.oddsAgain);
  const notes = outlook(store) ? html`<p class="outlook">${outlook(store)}</p>` : nothing;
  if (ever === 0) return blank(html`${notes} <p>${w.bestRoll(w.chain(together))}</p>`);
  const series = members.flatMap((member, colour): Series[] =>
    hasOdds(member) && member.odds.ever > 0
      ? [{ name: memberName(w, scene.target, party[colour], colour), colour, cdf: member.odds.cdf }]
      : [],
  );
  return html`${notes} <dl class="stats">
      <div><dt>${w.mean}</dt> <dd>${mean === null ? w.none : w.decimal(mean)}</dd></div>
      <div><dt class="key median">${w.median}</dt> <dd>${median === null ? w.none : w.decimal(median)}</dd></div>
      <div><dt>${w.inOneRound}</dt> <dd>${percent(cdf[0] ?? 0)}</dd></div>
    </dl>
    ${chartView(w, together, series.length > 1 ? series : [], untilOf(scene, report))}`;
}

function scopeView(store: Store) {
  const { scene, report, words: w } = store;
  if (canBreak(report)) {
    const choices = [
      ["destroyed", w.untilDestroyed],
      ["broken", w.untilBroken],
    ] as const;
    return switchView(w.until, choices, scene.until, (until) => store.change({ until: until as Scene["until"] }));
  }
  if (report.segments.length < 2) return nothing;
  const choices = [
    ["whole", w.whole],
    ["breach", w.untilBreached],
    ["segment", w.only(aimedName(store))],
  ] as const;
  return switchView(w.oddsFor, choices, scene.oddsFor, (value) => store.change({ oddsFor: value as Scene["oddsFor"] }));
}

function fireNote({ report: { fire, destroyed }, words: w }: Store) {
  return fire && !destroyed ? html`<p class="hint">${w.fireCounted}</p>` : nothing;
}

export function oddsView(store: Store) {
  const { words: w } = store;
  const unread = current(store)?.members.filter((member) => member instanceof RowProblem).length;
  return html`<div class="odds">
    <div class="eyebrow">
      <h2>${w.question}</h2>
      ${unread ? html`<p class="left-out">${w.leftOut(unread)}</p>` : nothing}
    </div>
    <p class="verdict" role="status">${verdict(store)}</p>
    ${scopeView(store)} ${fireNote(store)}
    <div class="detail">${detailView(store)}</div>
  </div>`;
}
