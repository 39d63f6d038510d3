// Asking for a target that holds for so many rounds.
import { html, nothing } from "lit";
import type { Tuned } from "sunderkit";
import { Problem } from "../../forms/fields.js";
import { GOAL, tunedText } from "../../odds/goal.js";
import type { Store } from "../../state/store.js";
import { type FormState, fieldView, focusNext, onEnter, strayMessage } from "../controls.js";

function tunedView(store: Store, tuned: Tuned) {
  const { words: w, report } = store;
  const { odds, hp, warnings } = tuned;
  if (odds.mean === null) return html`<p>${w.noFigure} ${w.chain(odds)}</p>`;
  const figure = tunedText(w, tuned);
  const scope = [hp !== null && report.integrity < 1 && w.beyondDamage, report.segments.length > 1 && w.forEachSegment];
  const use = (event: Event) => {
    focusNext(event, ".goal button");
    store.hold(tuned);
  };
  return html`<p>${w.nearest} <b>${figure}</b>${scope.filter(Boolean).join(",")}: ${w.holdsFor(w.lasting(odds.mean))}</p>
    ${w.explain({ warnings }).map((line) => html`<p class="hint">${line}</p>`)}
    <button class="once" @click=${use}>${w.use(figure)}</button>`;
}

export function goalView(store: Store) {
  const { words: w, calculations } = store;
  const { answer, busy } = calculations.tuned;
  const state: FormState = {
    id: "goal",
    words: w,
    values: { rounds: store.scene.goal },
    problem: answer instanceof Problem ? answer : null,
    set(_, goal) {
      calculations.tuned.clear();
      store.change({ goal });
    },
  };
  const find = () => calculations.tune(store.scene, store.report);
  const shown = answer && !(answer instanceof Problem) ? tunedView(store, answer) : nothing;
  return html`<section class="card goal">
    <h2>${w.makeItHold}</h2>
    <p class="hint">${w.goalHint}</p>
    <div class="fields" @keydown=${onEnter(find)}>${fieldView(state, GOAL)} <button @click=${find}>${w.findNumbers}</button></div>
    ${strayMessage(state, [GOAL])}
    <div class="advice" role="status" aria-busy=${busy}>${calculations.tuned.state === "slow" ? html`<p>${w.working}</p>` : shown}</div>
  </section>`;
}
