// One calculator's state: its scene, what can be undone, and what is half typed.
import { inspect, type Report, type Tuned } from "sunderkit";
import { type Move, PANELS, type Panel } from "../actions/moves.js";
import { retyped } from "../forms/arms.js";
import { attempt, omit, Problem, same, type Values } from "../forms/fields.js";
import { MOST_MEMBERS, type Party } from "../forms/party.js";
import { homebrewProblem } from "../homebrew/editing.js";
import { type Homebrew, homebrewIn, merged, NO_HOMEBREW } from "../homebrew/entries.js";
import { Calculations } from "../odds/calculations.js";
import { tunedText, withTuned } from "../odds/goal.js";
import { SavedData } from "../storage/saved-data.js";
import type { SunderOutcomeDetail } from "../types.js";
import { ENGLISH, type Phrase } from "../words/index.js";
import { afresh, edit, isAnother } from "./form-change.js";
import { logEntryOf } from "./log.js";
import { MOST_ENTRIES, nextAim, type Play, playOf, type Scene, startPlay } from "./scene.js";
import { CLEAN, FIRST_SCREEN, type Screen } from "./screen.js";

const MOST_UNDOS = 200;

export interface Listener {
  redraw(): void;
  changed(): void;
  played(detail: SunderOutcomeDetail): void;
}

export class Store {
  words = ENGLISH;
  screen = FIRST_SCREEN;
  saved = new SavedData(null);
  readonly calculations = new Calculations(() => this.listener.redraw());
  /** Each takes one step back. */
  #past: (() => void)[] = [];
  /** The field being typed in, and how things stood before. Its keystrokes are one edit, so "1" on the way to "12" harms nothing. */
  #editing: { field: string; base: Play } | null = null;
  #report: Report | null = null;

  constructor(
    public scene: Scene,
    private readonly listener: Listener,
  ) {}

  get party(): Party {
    return this.scene.parties[this.report.unit] ?? [];
  }

  get report(): Report {
    this.#report ??= inspect(this.scene.target);
    return this.#report;
  }

  /** As it is on screen, mistakes and all. */
  get form(): Values {
    return this.screen.draft?.form ?? this.scene.form;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  show(screen: Partial<Screen>): void {
    this.screen = { ...this.screen, ...screen };
    this.listener.redraw();
  }

  /** Replaces the scene for the host page, which needs no event to tell it so. */
  open(scene: Scene): void {
    this.scene = scene;
    this.#past = [];
    this.#editing = this.#report = null;
    this.#clearTabs();
    this.show({ ...CLEAN, draft: null, players: null });
  }

  change(scene: Partial<Scene>, screen: Partial<Screen> = {}): void {
    if (scene.parties) this.saved.followParties(this.scene.parties, scene.parties);
    if (scene.form && isAnother(scene.form, this.scene.form)) this.#clearTabs();
    this.#report = this.#editing = null;
    this.scene = { ...this.scene, ...scene };
    this.show({ ...CLEAN, ...screen });
    this.listener.changed();
  }

  /** Notes how to take back what is about to be done. */
  remember(undo: () => void): void {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), undo];
    this.#editing = null;
  }

  #step(play: Partial<Play>, screen: Partial<Screen>): void {
    const before = playOf(this.scene);
    this.remember(() => this.change(before, { draft: null }));
    this.change(play, screen);
  }

  /** What is typed in a tab is about one target, and would go unseen into the next one's rolls. */
  #clearTabs(tabs: readonly Panel["name"][] = PANELS): void {
    const cleared = Object.fromEntries(tabs.map((name) => [name, {}]));
    this.screen = { ...this.screen, typed: { ...this.screen.typed, ...cleared } };
  }

  /** `how` is `afresh` for a form that describes another thing altogether. */
  describe(typed: Values, typingIn: string | null = null, how = edit): void {
    const form = this.saved.withHomebrew(typed);
    const fault = homebrewProblem(form);
    if (fault) {
      // It can't be kept as a draft, since a form's very fields come from its homebrew's tables.
      this.show({ news: { say: fault.say, undoable: false } });
      return;
    }
    const editing = this.#editing?.field === typingIn ? this.#editing : null;
    const base = editing?.base ?? playOf(this.scene);
    const done = attempt(() => how(base, form));
    if (done instanceof Problem) {
      this.show({ draft: { form, problem: done } });
      return;
    }
    const screen = { draft: null, news: done.loss ? { say: done.loss, undoable: true } : null };
    if (editing) this.change(done.play, screen);
    else this.#step(done.play, screen);
    this.#editing = typingIn === null ? null : { field: typingIn, base };
  }

  start(form: Values): void {
    this.#clearTabs();
    this.describe(form, null, afresh);
  }

  /** Types in one of a tab's fields. */
  type(tab: Panel["name"], field: string, value: string): void {
    const { typed, brought } = this.screen;
    const gone = tab !== "hit" ? [] : field === "damage" ? brought : [field];
    const values = retyped(this.scene.target, omit(typed[tab] ?? {}, gone), field, value);
    this.show({
      error: null,
      typed: { ...typed, [tab]: values },
      brought: brought.filter((name) => !gone.includes(name)),
    });
  }

  play(move: Move, values: Values = {}): void {
    const done = attempt(() => move.make(values));
    if (done instanceof Problem) {
      this.show({ error: done });
      return;
    }
    const { target } = done.outcome;
    const { aim, round, log } = this.scene;
    const entry = logEntryOf(this.words, done);
    const fell = !this.report.segments[aim]?.destroyed && inspect(target).segments[aim]?.destroyed;
    const next = {
      target,
      aim: fell ? (nextAim(target) ?? aim) : aim,
      round: round + (done.rounds ?? 0),
      log: [entry, ...log].slice(0, MOST_ENTRIES),
    };
    this.#step(next, { spoken: entry.lines.join(" ") });
    this.listener.played(structuredClone({ action: move.action, outcome: done.outcome, lines: [...entry.lines] }));
  }

  undo(): void {
    const undo = this.#past.pop();
    if (!undo) return;
    // The Holder tab goes back to showing whoever holds the target.
    this.#clearTabs(["holder"]);
    this.show({ news: null, spoken: this.words.undone });
    undo();
  }

  reset(): void {
    const { form, built, aim } = this.scene;
    const fresh = startPlay(form, built);
    const next = same(built, this.scene.target) ? { ...fresh, aim } : fresh;
    if (!same(next, playOf(this.scene))) this.#step(next, {});
    this.show({ spoken: this.words.asNew });
  }

  /** Replaces the saved homebrew. A target that is made of one of the `revised` entries follows it. */
  saveHomebrew(homebrew: Homebrew, say: Phrase, revised = NO_HOMEBREW): void {
    const { form, saved, scene } = this;
    const [kept, before] = [saved.homebrew(form), playOf(scene)];
    const following = saved.withHomebrew({ ...form, campaign: JSON.stringify(merged(homebrewIn(form), revised)) });
    const follows = following.campaign !== saved.withHomebrew(form).campaign;
    const past = this.#past;
    this.show({ homebrewError: null, news: null });
    if (follows) this.describe(following);
    const cost = this.screen.news?.say;
    // The two are one step.
    this.#past = past;
    this.remember(() => {
      saved.keepHomebrew(form, kept);
      if (follows) this.change(before, { draft: null });
    });
    saved.keepHomebrew(form, homebrew);
    this.show({ news: { say: (w) => [say(w), cost?.(w)].filter(Boolean).join(" "), undoable: true } });
  }

  /** What is half typed in the other fields stays. */
  hold(tuned: Tuned): void {
    const play = withTuned(this.scene, tuned);
    const { draft } = this.screen;
    const figure = { [tuned.field]: play.form?.[tuned.field] ?? "" };
    this.#step(play, {
      draft: draft && draft.problem.field !== tuned.field ? { ...draft, form: { ...draft.form, ...figure } } : null,
      news: { say: (w) => w.nowHas(tunedText(w, tuned)), undoable: true },
    });
  }

  setParty(party: Party, screen: Partial<Screen> = {}): void {
    this.change({ parties: { ...this.scene.parties, [this.report.unit]: party } }, screen);
  }

  /** A change to the party that Undo takes back. `back` gets the party as it is by then, so later typing is kept. */
  stepParty(party: Party, back: (party: Party) => Party, say: Phrase): void {
    this.remember(() => {
      const before = back(this.party);
      if (before.length <= MOST_MEMBERS) return this.setParty(before);
      // Its place has been filled since. Earlier steps count on the party as it was, so they go too.
      this.#past = [];
      this.show({ news: { say: (w) => w.mistake.noRoomToUndo, undoable: false }, spoken: "" });
    });
    this.setParty(party, { news: { say, undoable: true } });
  }
}
