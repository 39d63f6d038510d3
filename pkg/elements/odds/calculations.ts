// All that is being worked out about one scene: its odds and, when the GM asks, advice and a figure that holds.
import type { Advice, Report, Tuned } from "sunderkit";
import { attempt, Problem, same } from "../forms/fields.js";
import type { Scene } from "../state/scene.js";
import { ask } from "./ask.js";
import { type Forecast, forecast } from "./forecast.js";
import { goalOf, untilOf } from "./goal.js";
import { Pending } from "./pending.js";
import { type WayThrough, wayThrough } from "./way-through.js";

const NO_PARTY = new Problem("rounds", (w) => w.mistake.needsParty);
const IS_OVER = new Problem("", (w) => w.oddsAgain);

export class Calculations {
  readonly odds: Pending<Forecast>;
  /** Worked out after the odds, so as not to hold them up. */
  readonly wayThrough: Pending<WayThrough | null>;
  readonly advice: Pending<Advice | Problem>;
  readonly tuned: Pending<Tuned | Problem>;
  #asked: unknown;

  constructor(private readonly redraw: () => void) {
    this.odds = new Pending(redraw);
    this.wayThrough = new Pending(redraw);
    this.advice = new Pending(redraw);
    this.tuned = new Pending(redraw);
  }

  get busy(): boolean {
    return this.odds.busy || this.wayThrough.busy;
  }

  /** Starts on the odds, if anything that they depend on has changed. */
  follow(scene: Scene, report: Report): void {
    const { target, parties, oddsFor, aim } = scene;
    const asked = [target, parties[report.unit], oddsFor === "segment" && aim, untilOf(scene, report)];
    if (same(asked, this.#asked)) return;
    this.#asked = asked;
    this.advice.clear();
    this.tuned.clear();
    const odds = this.odds.start((signal) => forecast(scene, report, signal));
    void this.wayThrough.start(async (signal) => {
      await odds;
      return this.odds.answer && wayThrough(target, this.odds.answer, signal);
    });
  }

  advise(scene: Scene, report: Report): void {
    this.#consult(this.advice, scene, report, (signal, plan) => ask(signal, "advise", scene.target, plan));
  }

  tune(scene: Scene, report: Report): void {
    this.#consult(this.tuned, scene, report, async (signal, plan) => {
      const rounds = attempt(() => goalOf(scene));
      return rounds instanceof Problem ? rounds : ask(signal, "tune", scene.target, { ...plan, rounds });
    });
  }

  #consult<T>(
    pending: Pending<T | Problem>,
    scene: Scene,
    report: Report,
    work: (signal: AbortSignal, plan: Forecast["plan"]) => Promise<T | Problem>,
  ): void {
    pending.clear();
    void pending.start(async (signal) => {
      const { plan, together } = await forecast(scene, report, signal);
      if (together && !(together instanceof Problem) && together.mean === 0) return IS_OVER;
      if (plan.party?.length) return work(signal, plan);
      return together instanceof Problem ? together : NO_PARTY;
    });
    this.redraw();
  }
}
