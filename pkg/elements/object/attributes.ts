// The object that a card's attributes ask for.
import { createObject, type ObjectSpec } from "sunderkit";
import { tidy } from "sunderkit/ui";
import type { TargetObject } from "../describe/stats.js";
import { attempt, Problem } from "../forms/fields.js";
import { record } from "../storage/checks.js";
import type { SunderObject } from "./types.js";
import { cardWords } from "./words.js";

type Attributes = Pick<SunderObject, "ruleset" | "preset" | "spec">;

function fieldsOf(spec: Attributes["spec"]): Record<string, unknown> {
  try {
    return record(typeof spec === "string" ? JSON.parse(spec.trim() || "{}") : (spec ?? {}));
  } catch {
    throw new Problem("spec", (w) => cardWords(w).notJson);
  }
}

const clean = (name: string | null) => tidy(name ?? "").toLowerCase() || undefined;

/** From the spec, with the other attributes where it is silent. */
function build({ ruleset, preset, spec }: Attributes): TargetObject {
  const own = fieldsOf(spec);
  if (!clean(preset) && Object.keys(own).length === 0) throw new Problem("preset", (w) => cardWords(w).needsObject);
  if ("campaign" in own) throw new Problem("spec", (w) => cardWords(w).noCampaign);
  return createObject({ ruleset: clean(ruleset) ?? "5e-expanded", preset: clean(preset), ...own } as ObjectSpec);
}

/** A problem's `field` is the attribute that is at fault. */
export function askedFor(attributes: Attributes): TargetObject | Problem {
  const built = attempt(() => build(attributes));
  if (!(built instanceof Problem) || !built.error) return built;
  const { field, error, say } = built;
  const attribute = ["ruleset", "preset"].includes(field) && !(field in fieldsOf(attributes.spec)) ? field : "spec";
  if (error.reason === "structure-preset" || field === "segments")
    return new Problem(attribute, (w) => cardWords(w).notObject);
  return new Problem(attribute, (w) => (attribute === "spec" && error.path ? `${error.path}: ${say(w)}` : say(w)));
}
