// A GM's own materials and presets, in the shape of the package's campaign.
import type { Values } from "../forms/fields.js";
import { list, record, text } from "../storage/checks.js";

/** Part of a spec, as a file has it. */
type Stated = Readonly<Record<string, unknown>>;

export type HomebrewEntry = { readonly name: string } & Stated;

export interface Homebrew {
  materials: readonly HomebrewEntry[];
  presets: readonly HomebrewEntry[];
  customTypes?: readonly string[];
  /** A file may have these. The page makes none. */
  defaults?: Stated;
}

export const NO_HOMEBREW: Homebrew = { materials: [], presets: [] };

/** The package has the real limits, and checks the rest. */
const MOST_ENTRIES = 10_000;

export function readHomebrew(value: unknown): Homebrew {
  const { materials = [], presets = [], customTypes = [], ...rest } = record(value);
  const entries = (all: unknown) =>
    list(all, MOST_ENTRIES, (one) => ({ ...record(one), name: text(record(one).name) }));
  return {
    ...rest,
    materials: entries(materials),
    presets: entries(presets),
    customTypes: list(customTypes, MOST_ENTRIES, text),
  };
}

export const homebrewIn = ({ campaign }: Values) => (campaign ? readHomebrew(JSON.parse(campaign)) : NO_HOMEBREW);

export const isNamed = (entry: HomebrewEntry, name: unknown) =>
  typeof name === "string" && entry.name.toLowerCase() === name.toLowerCase();

/** A name may have several entries, one for each ruleset. */
function byName(entries: readonly HomebrewEntry[]): Map<string, HomebrewEntry[]> {
  const groups = new Map<string, HomebrewEntry[]>();
  for (const entry of entries) {
    const name = entry.name.toLowerCase();
    groups.set(name, [...(groups.get(name) ?? []), entry]);
  }
  return groups;
}

/** Where both have a name, the second's entries count. */
export function merged(first: Homebrew, second: Homebrew): Homebrew {
  const join = (key: "materials" | "presets") =>
    [...new Map([...byName(first[key]), ...byName(second[key])]).values()].flat();
  const customTypes = [...new Set([...(first.customTypes ?? []), ...(second.customTypes ?? [])])];
  return { ...first, ...second, materials: join("materials"), presets: join("presets"), customTypes };
}

/** The entries of these names, and those that they name in turn. */
function reachedFrom(
  entries: readonly HomebrewEntry[],
  wanted: readonly unknown[],
  namedBy: (entry: HomebrewEntry) => unknown[],
): HomebrewEntry[] {
  const names = new Set(wanted);
  const reached = new Set<HomebrewEntry>();
  for (const name of names) {
    for (const entry of entries.filter((entry) => isNamed(entry, name))) {
      reached.add(entry);
      for (const next of namedBy(entry)) names.add(next);
    }
  }
  return entries.filter((entry) => reached.has(entry));
}

const withSegments = (spec: Stated): Stated[] => [spec, ...(Array.isArray(spec.segments) ? spec.segments : [])];

/** Only the entries that a form needs; null if there are none. */
export function usedBy(form: Values, all: Homebrew): Homebrew | null {
  const presets = reachedFrom(all.presets, [form.preset], (preset) => withSegments(preset).map((part) => part?.preset));
  const materialsFor = (names: unknown[]) => reachedFrom(all.materials, names, ({ like }) => [like]);
  const chosen = Object.entries(form).flatMap(([field, value]) => (field.endsWith("material") ? [value] : []));
  if (presets.length + materialsFor(chosen).length === 0) return null;
  const stated = [...presets.flatMap(withSegments), all.defaults].flatMap((part) => [part?.material, part?.like]);
  return { ...all, materials: materialsFor([...chosen, ...stated]), presets };
}

/** The segments that a form's preset lists one by one, itself or through those that it builds on. */
export function listedSegments(form: Values): readonly object[] {
  const presets = homebrewIn(form).presets.filter(({ ruleset = form.ruleset }) => ruleset === form.ruleset);
  const names = new Set<unknown>([form.preset]);
  for (const name of names) {
    const { segments, preset }: Stated = presets.find((entry) => isNamed(entry, name)) ?? {};
    if (segments !== undefined) return Array.isArray(segments) ? segments : [];
    names.add(preset);
  }
  return [];
}
