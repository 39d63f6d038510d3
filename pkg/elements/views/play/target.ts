// The target as it stands: its life, its figures and a structure's segments.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { lifeOf } from "sunderkit/ui";
import { conditionOf, fireText } from "../../describe/condition.js";
import { breakablesOf, defencesOf, makeOfWhole, nameOf, segmentName } from "../../describe/stats.js";
import type { Store } from "../../state/store.js";
import { capital } from "../../words/index.js";
import { verdict } from "../odds/odds.js";
import { bar, gauge, listView, stagesView, toneOf } from "./parts.js";

function segmentsView(store: Store) {
  const { report, words: w } = store;
  const { target, aim } = store.scene;
  const tiles = report.segments.map((segment, index) => {
    const { now, max } = lifeOf(report, segment);
    const place = target.kind === "structure" ? target.segments[index] : undefined;
    const fallen = report.destroyed && !segment.destroyed;
    const shielded = !segment.reachable && !segment.destroyed && !report.destroyed;
    const notes = [
      fallen ? w.fallen : w.condition(segment),
      segment.fire && w.burning,
      place?.vital && w.vital,
      shielded && w.shielded,
    ];
    return html`<label class="segment ${fallen ? "gone" : toneOf(segment)} ${segment.fire ? "alight" : ""}">
      <input type="radio" name="aim" .checked=${live(index === aim)} @change=${() => store.change({ aim: index })} />
      <b>${segmentName(w, segment.name, index)}</b> <span>${now}/${max}</span>
      ${fallen ? bar(0) : gauge(report, segment)}
      <small>${notes.filter(Boolean).join(" · ").toLowerCase()}</small>
    </label>`;
  });
  return html`${bar(report.stability)}
    <fieldset class="segments"><legend>${w.aimAt}</legend><div>${tiles}</div></fieldset>`;
}

export function targetView(store: Store) {
  const { target, aim } = store.scene;
  const { report, words: w } = store;
  const breakable = breakablesOf(target)[aim];
  if (!breakable) return nothing;
  const aimed = report.segments[aim] ?? report;
  const { fire } = aimed;
  const { now, max } = lifeOf(report);
  const object = target.kind === "object";
  return html`<section class="plate ${toneOf({ ...report, integrity: report.stability })}">
    <div class="title">
      <div>
        <h2>${nameOf(w, target)}</h2>
        <p class="make">${capital(makeOfWhole(w, target))}</p>
      </div>
      <p class="status">${capital(w.condition(report))}</p>
    </div>
    <div class="numbers">
      <p class="life"><b>${now}</b> ${w.outOf(max, w.word(report.unit))}</p>
      ${listView("figures", w.stats(aimed))}
    </div>
    ${object ? [gauge(report), stagesView(w, report)] : segmentsView(store)}
    ${fire ? html`<p class="burning"><b>${w.burning}</b> ${fireText(w, target, breakable, fire)}</p>` : nothing}
    ${listView("traits", [...defencesOf(w, breakable, aimed), ...conditionOf(w, target, report)])}
    <p class="glance">${verdict(store)}</p>
  </section>`;
}
