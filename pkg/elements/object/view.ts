// One object's card: how it stands, a field to hit it with, and the steps of the last hit.
import { html, nothing } from "lit";
import { inspect } from "sunderkit";
import { lifeOf, type Stat } from "sunderkit/ui";
import { defencesOf, nameOf, type TargetObject } from "../describe/stats.js";
import type { Problem } from "../forms/fields.js";
import type { LogEntry } from "../state/scene.js";
import { message, onEnter } from "../views/controls.js";
import { entryView, gauge, listView, stagesView, toneOf } from "../views/play/parts.js";
import { capital, type Words } from "../words/index.js";
import { cardWords } from "./words.js";

/** All that a card shows of its object, and that `remember` keeps. */
export interface CardScene {
  target: TargetObject;
  last: LogEntry | null;
}

interface Controls {
  /** What is wrong with the damage that was typed. */
  problem: Problem | null;
  notices: unknown;
  typing(): void;
  hit(): void;
  reset(): void;
}

function plateView(w: Words, target: TargetObject, reset: () => void) {
  const report = inspect(target);
  const { now, max } = lifeOf(report);
  const scores = report.defenses.filter(({ name }) => !report.figures.some((figure) => figure.name === name));
  const defences = [
    ...w.stats(report),
    ...scores.map(({ name, score }): Stat => [w.stat(name), String(score)]),
    ...defencesOf(w, target, report),
  ];
  return html`<div class="plate ${toneOf(report)}" role="group" aria-labelledby="name" tabindex="0">
    <div class="title">
      <h2 id="name">${nameOf(w, target)}</h2>
      <p class="status">${capital(w.condition(report))}</p>
    </div>
    <div class="numbers">
      <p class="life"><b>${now}</b> ${w.outOf(max, w.word(report.unit))}</p>
      <button aria-describedby="name" @click=${reset}>${w.reset}</button>
    </div>
    ${gauge(report)} ${stagesView(w, report)} ${listView("defences", defences)}
  </div>`;
}

/** The plate and the steps scroll where the card can't hold them, so a keyboard must be able to reach them. */
export function cardView(w: Words, { target, last }: CardScene, { problem, notices, typing, hit, reset }: Controls) {
  return html`<div class="object">
    ${plateView(w, target, reset)}
    <div class="strike">
      <label for="damage">${w.damage}</label>
      <input id="damage" type="text" placeholder=${w.damageExample} autocomplete="off" autocapitalize="off" spellcheck="false"
        enterkeyhint="go" aria-invalid=${problem ? "true" : nothing} aria-describedby=${problem ? "problem" : "name"}
        @input=${typing} @keydown=${onEnter(hit)} />
      <button class="primary" aria-describedby="name" @click=${hit}>${w.hit}</button>
    </div>
    <div class="latest" role="group" aria-label=${cardWords(w).steps} aria-live="polite" tabindex=${last || problem ? 0 : nothing}>
      ${message(w, problem, "problem")} ${notices} ${last ? entryView(last) : nothing}
    </div>
  </div>`;
}
