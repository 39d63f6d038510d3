// A breakable thing: an object on one prop, or a structure with a segment on each of several.
// Each prop keeps its own segment, so any of them can be deleted or copied.
import type { Item } from "@owlbear-rodeo/sdk";
import { inspect, type Report, type SegmentReport, type Target, update } from "sunderkit";
import { pieceOf } from "sunderkit/ui";
import { isBreakable, KEY, type Stored, storedOn } from "./stored.js";

export type Part = { item: Item; stored: Stored };

/** The log and the applied ids are its first part's. */
export interface Thing extends Pick<Stored, "target" | "numbers" | "log" | "applied"> {
  /** In the order of its segments. */
  parts: [Part, ...Part[]];
}

/** A prop's new state, or null for one that stops being breakable. */
export type Write = [id: string, stored: Stored | null];

type Structure = Extract<Target, { kind: "structure" }>;

function segmentsOf({ stored: { target } }: Part): Structure["segments"][number][] {
  return target.kind === "structure" ? target.segments : [];
}

/** A segment's id is that of the prop that it was written to. */
function writtenTo(part: Part): string {
  return segmentsOf(part)[0]?.id ?? part.item.id;
}

export function isCopy(part: Part): boolean {
  return writtenTo(part) !== part.item.id;
}

function assemble(parts: Thing["parts"]): Thing {
  parts.sort((a, b) => (a.stored.part?.index ?? 0) - (b.stored.part?.index ?? 0));
  const { target, part, numbers, log, applied } = parts[0].stored;
  if (!part) return { parts, target, numbers, log, applied };
  const segments = parts.flatMap((each) => segmentsOf(each).map((segment) => ({ ...segment, id: each.item.id })));
  const whole = { ...target, segments, fallsAfter: Math.min(part.fallsAfter, segments.length) } as Structure;
  return { parts, target: whole, numbers, log, applied };
}

/** Version 0.2 noted a forced door beside its target, since formats before 3 had no place for that. */
function withForcedDoors(thing: Thing): Thing {
  const target = thing.parts.reduce((target, { item, stored }, index) => {
    if (!stored.open || (item.metadata[KEY] as Stored).target.format >= 3) return target;
    const { destroyed, open } = pieceOf(inspect(target), index);
    return destroyed || open ? target : update(target, { open: true, segment: stored.part && index }).target;
  }, thing.target);
  return { ...thing, target };
}

/** All that can be read. Each pasted copy of a structure is a structure of its own. */
export function thingsIn(items: Item[]): Thing[] {
  const parts = items.filter(isBreakable).flatMap((item) => {
    const stored = storedOn(item);
    return stored instanceof Error ? [] : { item, stored };
  });
  const copies = parts.filter(isCopy).sort((a, b) => fromTheLeft(a.item, b.item));
  /** A paste moves all its props alike, so the leftmost copies of each prop came together, and so on. */
  const pasteOf = (part: Part) => copies.filter((copy) => writtenTo(copy) === writtenTo(part)).indexOf(part);
  const groups = new Map<string, Thing["parts"]>();
  for (const part of parts) {
    const key = part.stored.part ? `${part.stored.part.of} ${pasteOf(part)}` : part.item.id;
    groups.set(key, [...(groups.get(key) ?? []), part] as Thing["parts"]);
  }
  return [...groups.values()].map(assemble).map(withForcedDoors);
}

/** Left to right, then downwards. */
export function fromTheLeft({ position: a }: Item, { position: b }: Item): number {
  return a.x - b.x || a.y - b.y;
}

/** What each of its props is to store. */
export function writesOf({ parts, target, numbers, log, applied }: Thing): Write[] {
  const [first] = parts;
  const of = (!isCopy(first) && first.stored.part?.of) || crypto.randomUUID();
  return parts.map(({ item, stored: { open: _, ...stored } }, index) => {
    const state = { ...stored, target, numbers, ...(index === 0 ? { log, applied } : { log: [], applied: [] }) };
    if (target.kind === "object") return [item.id, state];
    const own = { ...target, segments: target.segments.slice(index, index + 1), fallsAfter: 1 } as Structure;
    return [item.id, { ...state, target: own, part: { of, index, fallsAfter: target.fallsAfter } }];
  });
}

/** Each prop with the report of its own object or segment, and that of the whole. */
export function piecesOf(thing: Thing): (Part & { index: number; own: Report | SegmentReport; whole: Report })[] {
  const whole = inspect(thing.target);
  return thing.parts.map((part, index) => ({ ...part, index, own: whole.segments[index] ?? whole, whole }));
}

/** How many things harm it as a round ends: its fire, and each persistent damage. */
export function lingering({ fire, persistent }: Report | SegmentReport): number {
  return (fire ? 1 : 0) + persistent.length;
}
