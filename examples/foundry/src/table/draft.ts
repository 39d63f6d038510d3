// What the referee does to a scene's things in one go: worked out in full, saved together, and then told.
import { inspect, type Target } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import { type Deed, post, revise } from "../chat/posting.js";
import { isHidden } from "../map/sight.js";
import { type Action, mayHarm, perform, type Result } from "../object/actions.js";
import { doorAfter } from "../object/doors.js";
import type { Placeable } from "../object/flags.js";
import { after, type Entry, type History, idle, type Round, record, redone, without } from "../object/history.js";
import { type Change, save } from "../object/save.js";
import { historyOf, present, type Thing, thingOf } from "../object/thing.js";
import { ID } from "../settings.js";
import { Declined } from "../text.js";
import { clockOf } from "./clock.js";

type Pending = Change & { history: History; undone: Entry[]; rewritten?: boolean };

export class Draft {
  #saved = new Map<Thing["key"], History>();
  #pending = new Map<Thing["key"], Pending>();
  #deeds: (Deed & { before: Target; thing: Thing; hidden: boolean })[] = [];

  /** @param by The id of the user whose doing it is. */
  constructor(
    readonly scene: Scene.Implementation,
    readonly by?: string,
  ) {}

  history(thing: Thing): History {
    const saved = this.#saved.get(thing.key) ?? historyOf(thing);
    this.#saved.set(thing.key, saved);
    return this.#pending.get(thing.key)?.history ?? saved;
  }

  #change(thing: Thing): Pending {
    const pending = this.#pending.get(thing.key) ?? { thing, history: this.history(thing), undone: [] };
    this.#pending.set(thing.key, pending);
    return pending;
  }

  /** Other modules and macros may change the action, or stop it. */
  allows(placeable: Placeable, action: Action): boolean {
    return !mayHarm(action) || Hooks.call(`${ID}.preDamage`, placeable, action, this.by);
  }

  /** Its history up to the end of a round, and the entries that follow. With no round, that is all of it. */
  split(thing: Thing, ended?: Round): [History, Entry[]] {
    const history = this.history(thing);
    const later = ended ? after(history, ended) : [];
    return [later.length > 0 ? without(history, later) : history, later];
  }

  /** @param placeables Those of one thing that the action reaches. */
  act(placeables: [Placeable, ...Placeable[]], details: Omit<Entry, "id">): Result {
    const [placeable] = placeables;
    const thing = thingOf(placeable);
    const [past, later] = this.split(thing, details.ended);
    const result = perform(past.target, details.action, details.seed);
    const change = this.#change(thing);
    const rounds = Object.entries(clockOf(this.scene)).map(([combat, { round }]) => [combat, round]);
    const during = details.ended || rounds.length === 0 ? undefined : Object.fromEntries(rounds);
    const entry: Entry = { ...details, id: foundry.utils.randomID(), during };
    const ds = doorAfter(thing, placeable, past, details.action, result);
    if (ds !== undefined && placeable.documentName === "Wall") {
      entry.opened = { id: placeable.id ?? "", ds: placeable.ds ?? CONST.WALL_DOOR_STATES.CLOSED };
      change.doors = { [entry.opened.id]: ds };
    }
    change.history = redone(record(past, entry, result), later);
    change.rewritten ||= later.length > 0;
    const hidden = isHidden(placeable);
    this.#deeds.push({ thing, placeables, entry, result, before: past.target, by: this.by, hidden });
    return result;
  }

  /** Rounds of fire go with what lit it. */
  undo(thing: Thing, entries: Entry[]): void {
    const change = this.#change(thing);
    const undone = [...entries, ...idle(without(change.history, entries))];
    change.history = without(change.history, undone);
    change.undone.push(...undone);
    change.rewritten = true;
    for (const { opened } of entries) if (opened) change.doors = { ...change.doors, [opened.id]: opened.ds };
  }

  async commit(): Promise<void> {
    const saved = await save(this.scene, [...this.#pending.values()]);
    const deeds = this.#deeds.filter(({ thing }) => saved.some((change) => change.thing.key === thing.key));
    for (const { thing, history, undone, rewritten } of saved) if (rewritten) revise(thing, history, undone);
    // Players are told of a tile that vanishes as it is destroyed, and of one that a repair brings back.
    post(deeds.map((deed) => ({ ...deed, secret: deed.hidden && isHidden(deed.placeables[0]) })));
    for (const { thing, before, result } of deeds) this.#announce(thing, before, result);
    if (saved.length < this.#pending.size) throw new Declined("vetoed");
  }

  #announce(thing: Thing, before: Target, result: Result): void {
    const reports = [inspect(before), inspect(result.target)] as const;
    for (const placeable of present(thing)) {
      const segment = thing.placeables.indexOf(placeable);
      const [was, is] = [pieceOf(reports[0], segment), pieceOf(reports[1], segment)];
      if (is.life.left < was.life.left) Hooks.callAll(`${ID}.damaged`, placeable, result, this.by);
      if (is.destroyed && !was.destroyed) Hooks.callAll(`${ID}.destroyed`, placeable, result, this.by);
    }
  }
}
