// Reading back what was stored, in a link or in the browser. Anything that is not as it was written throws.
import type { Values } from "../forms/fields.js";
import { type Member, MOST_MEMBERS, MOST_ROWS } from "../forms/party.js";
import type { LogEntry, Parties } from "../state/scene.js";

export function check(sound: boolean): asserts sound {
  if (!sound) throw new TypeError("This is not what the calculator stores.");
}

export function record(value: unknown): Record<string, unknown> {
  check(typeof value === "object" && value !== null && !Array.isArray(value));
  return value as Record<string, unknown>;
}

export function text(value: unknown): string {
  check(typeof value === "string");
  return value;
}

export function whole(value: unknown, least: number, most: number): number {
  check(typeof value === "number" && Number.isInteger(value) && value >= least && value <= most);
  return value;
}

export function list<T>(value: unknown, most: number, item: (value: unknown) => T): T[] {
  check(Array.isArray(value) && value.length <= most);
  return value.map(item);
}

export const values = (value: unknown): Values =>
  Object.fromEntries(Object.entries(record(value)).map(([name, typed]) => [name, text(typed)]));

export function entry(value: unknown): LogEntry {
  const { title, result, lines } = record(value);
  return { title: text(title), result: text(result), lines: list(lines, 100, text) };
}

function member(value: unknown): Member {
  const stored = record(value);
  const rows = list(stored.rows, MOST_ROWS, values);
  check(rows.length > 0);
  return { about: values(stored.about), rows };
}

export function parties(value: unknown, each = member): Parties {
  const party = (unit: string) => list(record(value)[unit], MOST_MEMBERS, each);
  return { hp: party("hp"), riven: party("riven"), ruin: party("ruin") };
}
