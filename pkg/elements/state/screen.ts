// What is on screen but not in the scene.
import type { Panel } from "../actions/moves.js";
import type { Problem, Values } from "../forms/fields.js";
import type { PlayerView } from "../storage/player-view.js";
import type { Phrase } from "../words/index.js";

export interface Screen {
  /** The form, while it has a mistake in it. The scene keeps the last one that had none. */
  draft: { form: Values; problem: Problem } | null;
  panel: Panel["name"];
  /** What is typed in each panel, and in the homebrew's forms. */
  typed: Readonly<Record<string, Values>>;
  /** The Hit tab's options that came with a pasted attack. They go when its damage is typed over. */
  brought: readonly string[];
  error: Problem | null;
  /** The paste box, and the index of the alternative that is ticked. */
  pasted: { text: string; choice: number | null };
  /** Why some homebrew was not taken, and which form it came from. */
  homebrewError: { from: string; problem: Problem } | null;
  copied: { what: string; text: string; done: boolean } | Problem | null;
  /** Why a link or an attribute could not be used. */
  notice: Phrase | null;
  /** What has just happened out of sight, or at some cost. */
  news: { say: Phrase; undoable: boolean } | null;
  /** What a players' link holds. It is shown in place of the calculator. */
  players: PlayerView | null;
  /** The last thing to tell a screen reader. */
  spoken: string;
}

/** What any change to the scene clears. */
export const CLEAN = { error: null, homebrewError: null, copied: null, notice: null, news: null };

export const FIRST_SCREEN: Screen = {
  ...CLEAN,
  draft: null,
  panel: "hit",
  typed: {},
  brought: [],
  pasted: { text: "", choice: null },
  players: null,
  spoken: "",
};
