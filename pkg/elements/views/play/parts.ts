// What the calculator and <sunder-object> both draw. It needs no store, and must import none.
import { html, nothing, svg } from "lit";
import type { Report } from "sunderkit";
import { lifeOf, type Piece, type Stat } from "sunderkit/ui";
import type { LogEntry } from "../../state/scene.js";
import type { Words } from "../../words/index.js";

export const toneOf = ({ integrity, destroyed }: Piece) =>
  destroyed ? "gone" : integrity === 1 ? "whole" : integrity > 0.4 ? "hurt" : "failing";

/** SVG, since a width in a style attribute would break a strict Content Security Policy. */
export function bar(share: number) {
  return html`<svg class="bar" aria-hidden="true">${svg`<rect height="100%" width="${share * 100}%" />`}</svg>`;
}

export function gauge(report: Report, piece: Piece = report) {
  const { now, max, countsUp } = lifeOf(report, piece);
  if (!countsUp) return bar(piece.integrity);
  const boxes = Array.from({ length: max }, (_, index) => html`<i class=${index < now ? "marked" : ""}></i>`);
  return html`<span class="track" aria-hidden="true">${boxes}</span>`;
}

/** The names of the stages, under the boxes at which they begin. */
export function stagesView(w: Words, { life, stages }: Report) {
  if (stages.length === 0) return nothing;
  const names = Array.from({ length: life.max }, (_, box) => stages.find(({ from }) => from === box + 1)?.status);
  return html`<span class="stages" aria-hidden="true">${names.map((name) => html`<span>${name && w.word(name)}</span>`)}</span>`;
}

export function listView(kind: string, rows: readonly Stat[]) {
  if (rows.length === 0) return nothing;
  return html`<dl class=${kind}>${rows.map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;
}

export function entryView({ title, result, lines }: LogEntry) {
  return html`<div class="entry">
    <p><b>${title}</b> ${result ? html`<span class="result">${result}</span>` : nothing}</p>
    <ol>${lines.map((line) => html`<li>${line}</li>`)}</ol>
  </div>`;
}
