// An object is one breakable; a structure has one for each segment.
import type { Report, SegmentReport, Target } from "sunderkit";
import type { Stat } from "sunderkit/ui";
import { capital, type Words } from "../words/index.js";

export type TargetObject = Extract<Target, { kind: "object" }>;

export type Breakable = TargetObject | Extract<Target, { kind: "structure" }>["segments"][number]["object"];

export function breakablesOf(target: Target): Breakable[] {
  return target.kind === "object" ? [target] : target.segments.map((segment) => segment.object);
}

type Make = { size?: string | null; material?: string | null };

/** What a breakable is, such as "medium wood object". */
export function makeOf(w: Words, kind: string, { size, material }: Make) {
  return w.make(kind, w.word(size ?? ""), w.word(material ?? ""));
}

/** A structure has a size or a material only where its segments agree. */
export function makeOfWhole(w: Words, target: Target): string {
  const all: Make[] = breakablesOf(target);
  const shared = (key: keyof Make) => (new Set(all.map((one) => one[key])).size === 1 && all[0]?.[key]) || null;
  return makeOf(w, w[target.kind], { size: shared("size"), material: shared("material") });
}

export function nameOf(w: Words, target: Target): string {
  const material = breakablesOf(target)[0]?.material ?? null;
  return capital(target.name === null ? makeOf(w, w[target.kind], { material }) : w.word(target.name));
}

export const segmentName = (w: Words, name: string | null | undefined, index: number) => name ?? w.segment(index + 1);

/** How a breakable takes each type of damage. */
export function defencesOf(w: Words, { indestructible }: Breakable, { treatments }: Report | SegmentReport): Stat[] {
  const rows = treatments
    .filter(({ name }) => !(indestructible && name === "immune"))
    .map(({ name, types, amount, except = [] }): Stat => {
      const but = except.length > 0 && `(${w.word("except")} ${except.map(w.word).join(", ")})`;
      return [w.stat(name), [types.map(w.word).join(", "), amount, but].filter(Boolean).join(" ")];
    });
  return indestructible ? [...rows, [w.stat("immune"), w.everything]] : rows;
}
