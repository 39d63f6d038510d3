// Lines from a stat block, typed or pasted where a formula or a spec would go.
import { createObject, inspect, type ReadOptions, read, type Warning } from "sunderkit";
import { firstAttack, readBlow } from "../../../shared/blow.js";
import type { Blow } from "../requests.js";
import { Trouble, why, words } from "../text.js";
import { measured } from "../things/view.js";

/** Of a pasted line, the first attack. Whatever else it offers is quoted in the working, for the GM to judge. */
export function typedBlow(typed: string, options: ReadOptions, customTypes: string[]): Blow {
  const reading = readBlow(typed, options, customTypes);
  if (typeof reading === "string") return { kind: "hit", damage: reading };
  if (reading.kind === "creature") throw new Trouble("error.creature");
  if (reading.kind === "object") throw new Trouble("error.notAttack");
  const others = [
    ...reading.alternatives.map(({ when, damage }) => `${when}: ${damage}`),
    ...reading.attacks.slice(1).map(({ damage }) => damage),
  ];
  const unread = others.map((given): Warning => ({ code: "unread-text", params: { given } }));
  return { kind: "hit", ...firstAttack(reading), doubts: [...reading.warnings, ...unread] };
}

export function pastedObject(line: string, options: ReadOptions) {
  const reading = read(line, options);
  if (reading.kind !== "object") throw new Trouble("error.notObject");
  return reading;
}

/** What a stat line would make and what was left unread, or else what is wrong with it. */
export function preview(line: string, options: ReadOptions): string {
  try {
    const reading = pastedObject(line, options);
    const report = inspect(createObject({ ...reading.spec, campaign: options.campaign }));
    const { text, figures } = measured(report, report);
    return [text, ...figures, ...words.explain(reading)].join(" · ");
  } catch (error) {
    return why(error);
  }
}
