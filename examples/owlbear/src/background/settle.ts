// Turns a request into the props' new states. All the rules are Sunderkit's.
import type { Item } from "@owlbear-rodeo/sdk";
import { inspect, type Outcome, redact, type StructureSpec, type Target } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import type { Result } from "../../../shared/actions.js";
import { create } from "../../../shared/targets.js";
import type { Scene } from "../host/scene.js";
import { type Action, BATCH, type Play, type Request } from "../requests.js";
import { campaignFor, readSettings } from "../settings.js";
import { Trouble } from "../text.js";
import { type Deed, isBreakable } from "../things/stored.js";
import { fromTheLeft, type Part, type Thing, thingsIn, type Write, writesOf } from "../things/thing.js";
import { play } from "./play.js";
import { endRound } from "./round.js";

const LOG_LENGTH = 3;
const IDS_KEPT = 32;

/** One list for each thing that changes. A list is written in one call, so no client sees half a structure. */
export async function settle(request: Request, by: string, scene: Scene): Promise<Write[][]> {
  const { id, action, seed } = request;
  const ids = new Set(request.props);
  const chosen = ({ item }: Part) => ids.has(item.id);
  const items = scene.items.filter((item) => ids.has(item.id));
  if (action.kind === "remove") return items.map((item) => [[item.id, null]]);
  if (action.kind === "make") {
    const campaign = campaignFor(action.spec.ruleset, await readSettings());
    return make({ ...action, spec: { ...action.spec, campaign } }, items);
  }

  const all = thingsIn(scene.items);
  const isDue = (thing: Thing) => !thing.applied.includes(id);
  const isForced = (part: Part) => action.kind === "force" && chosen(part);
  const record = (thing: Thing, outcome: Outcome, did: Deed) =>
    writesOf(after(reopened(thing, outcome.target, isForced), outcome, { id, by, did }));
  if (action.kind === "end-round") {
    const burned = await endRound(all, { ...action.time, seed }, scene.dpi);
    return burned.flatMap(([thing, outcome]) => (isDue(thing) ? [record(thing, outcome, { kind: action.kind })] : []));
  }

  const things = all.filter(({ parts }) => parts.some(chosen));
  const readable = things.flatMap(({ parts }) => parts.filter(chosen));
  if (readable.length < items.filter(isBreakable).length) throw new Trouble("error.unreadable");
  if (things.length === 0) throw new Trouble("error.gone");
  if (action.kind === "numbers") return things.map((thing) => writesOf({ ...thing, numbers: action.numbers }));
  if (action.kind === "doors") {
    for (const { stored } of readable) stored.sparesDoors = action.spare;
    return things.map(writesOf);
  }

  // Those that an earlier keeper wrote are played too, so that the rest meet the same dice.
  const aims = things.map(({ target, parts }) => ({
    target,
    segments: target.kind === "structure" ? parts.flatMap((part, index) => (chosen(part) ? index : [])) : undefined,
  }));
  const { did, outcomes } = play(await withCampaign(action, things), aims, seed);
  return things.flatMap((thing, index) => (isDue(thing) ? [record(thing, outcomes[index] as Outcome, did)] : []));
}

/** A material, a weapon or a spell may be the campaign's. */
async function withCampaign(action: Play, [first]: Thing[]): Promise<Play> {
  const campaign = async () => first && campaignFor(first.target.ruleset, await readSettings());
  if (action.kind === "hit" && (action.weapon ?? action.spell)) return { ...action, campaign: await campaign() };
  if (action.kind !== "edit" || !action.changes.material) return action;
  return { ...action, changes: { ...action.changes, campaign: await campaign() } };
}

/** A structure's segments run as the props do. */
function make({ as, spec, numbers }: Extract<Action, { kind: "make" }>, items: Item[]): Write[][] {
  const plain = items.filter((item) => !isBreakable(item));
  const fresh = { numbers, log: [], applied: [] };
  if (as === "object") return plain.map((item) => [[item.id, { ...fresh, target: create(as, spec) }]]);
  if (plain.length > BATCH) throw new Trouble("error.tooManyParts", { most: BATCH });
  if (plain.length === 0) return [];
  plain.sort(fromTheLeft);
  const target = create(as, { ...spec, segments: plain.map(({ id }) => ({ id })) } as StructureSpec);
  const parts = plain.map((item) => ({ item, stored: { ...fresh, target } })) as unknown as Thing["parts"];
  return [writesOf({ ...fresh, target, parts })];
}

/** The GM may have shut a forced door's fog door by hand. Forcing it again, or destroying it, opens that anew. */
function reopened(thing: Thing, next: Target, isForced: (part: Part) => boolean): Thing {
  const [was, is] = [inspect(thing.target), inspect(next)];
  const parts = thing.parts.map((part, index) => {
    const { open, destroyed } = pieceOf(is, index);
    const anew = (open && isForced(part)) || (destroyed && !pieceOf(was, index).destroyed);
    const { opened } = part.stored;
    return anew && opened ? { ...part, stored: { ...part.stored, opened: { ...opened, again: true } } } : part;
  });
  return { ...thing, parts: parts as Thing["parts"] };
}

function after(thing: Thing, outcome: Result, { id, by, did }: { id: string; by: string; did: Deed }): Thing {
  const { target, steps, events, warnings, d20 = [] } = outcome;
  const open = redact(outcome);
  const told = { steps: open.steps, events: open.events };
  // An area throws one for each segment, and no one of them is the deed's.
  const deed = { ...did, d20: d20.length === 1 ? d20[0] : undefined };
  const log = [{ by, did: deed, working: { steps, events, warnings }, told }, ...thing.log].slice(0, LOG_LENGTH);
  return { ...thing, target, log, applied: [id, ...thing.applied].slice(0, IDS_KEPT) };
}
