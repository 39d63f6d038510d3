// The active GM's client is the referee: it alone changes a breakable thing, one order at a time.
import type { FireSpec } from "sunderkit";
import { isUndone } from "../chat/posting.js";
import { type Action, aimed, type Hit } from "../object/actions.js";
import { suited } from "../object/arms.js";
import { withDoorsShut } from "../object/doors.js";
import type { Placeable } from "../object/flags.js";
import { save } from "../object/save.js";
import { find, historyOf, present, rulesFor, segmentOf, type Thing, thingOf, thingsOf } from "../object/thing.js";
import { complain, Declined } from "../text.js";
import { Draft } from "./draft.js";
import { burn } from "./fire.js";
import { queue } from "./queue.js";

/** `source` names a roll in chat, so that it lands only once. */
export type Order =
  | { kind: "act"; uuid: string; action: Action; source?: string }
  | { kind: "area"; uuid: string; others: string[]; hit: Hit; ignites?: FireSpec; source?: string }
  | { kind: "round"; uuid: string }
  | { kind: "undo"; uuid: string; entry: string };

type Of<Kind> = Extract<Order, { kind: Kind }>;

/** Each job reads only after the one before has written. Otherwise, of two hits at once, one is lost. */
export const inTurn = queue();

function sourcesOf(source: string | undefined, placeables: Placeable[]): string[] | undefined {
  return source ? placeables.map(({ id }) => `${source} ${id}`) : undefined;
}

export function hasTaken(placeable: Placeable, source: string | undefined): boolean {
  const [taken] = sourcesOf(source, [placeable]) ?? [];
  return !!taken && historyOf(thingOf(placeable)).entries.some(({ sources }) => sources?.includes(taken));
}

function suitedTo(thing: Thing, hit: Hit): Hit {
  return hit.arms ? suited(hit, rulesFor(historyOf(thing).target)) : hit;
}

/** An order's action, as it is done to this wall or tile. */
export function actionOn(placeable: Placeable, given: Action): Action {
  const thing = thingOf(placeable);
  return aimed(structuredClone(given.kind === "hit" ? suitedTo(thing, given) : given), segmentOf(thing, placeable));
}

function act(draft: Draft, placeable: Placeable, { action: given, source }: Of<"act">): void {
  if (hasTaken(placeable, source)) throw new Declined("applied");
  const action = actionOn(placeable, given);
  if (!draft.allows(placeable, action)) throw new Declined("vetoed");
  draft.act([placeable], { action, sources: sourcesOf(source, [placeable]) });
}

function area(draft: Draft, { uuid, others, hit, ignites, source }: Of<"area">): void {
  const covered = [uuid, ...others].map(find).filter((one) => one.parent === draft.scene && !hasTaken(one, source));
  if (covered.length === 0) throw new Declined("applied");
  // One seed for them all is one roll.
  let seed: number | undefined;
  for (const thing of thingsOf(covered)) {
    const action: Action = structuredClone({ kind: "area", hit: suitedTo(thing, hit), ignites });
    const [first, ...rest] = present(thing).filter((one) => covered.includes(one) && draft.allows(one, action));
    if (!first) continue;
    if (thing.structure) action.segments = [first, ...rest].map((wall) => thing.placeables.indexOf(wall));
    ({ seed } = draft.act([first, ...rest], { action, seed, sources: sourcesOf(source, [first, ...rest]) }));
  }
}

async function undo(draft: Draft, placeable: Placeable, { entry }: Of<"undo">): Promise<void> {
  const thing = thingOf(placeable);
  const entries = draft.history(thing).entries.filter(({ id }) => id === entry);
  if (entries.length > 0) draft.undo(thing, entries);
  else if (!(await isUndone(entry))) throw new Declined("tooOld");
}

/** @param by The id of the user whose order it is. */
export function carryOut(order: Order, by?: string): Promise<void> {
  return inTurn(async () => {
    const placeable = find(order.uuid);
    const draft = new Draft(thingOf(placeable).scene, by);
    if (order.kind === "act") act(draft, placeable, order);
    if (order.kind === "area") area(draft, order);
    if (order.kind === "round") burn(draft);
    if (order.kind === "undo") await undo(draft, placeable, order);
    await draft.commit();
  });
}

/** After any edit, brings each thing's state in line with its spec, and its barriers in line with its state. */
export function settle(scene: Scene.Implementation, placeables: Placeable[]): void {
  inTurn(async () => {
    const changes = thingsOf(placeables).flatMap((thing) => {
      try {
        return { thing, history: thing.spec ? withDoorsShut(thing, historyOf(thing)) : null };
      } catch (error) {
        complain(error);
        return [];
      }
    });
    await save(scene, changes);
  }).catch(complain);
}
