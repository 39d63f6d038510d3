// From what is typed in a card's one field to a hit.
import { attack, tables } from "sunderkit";
import { type InputField, parseField } from "sunderkit/ui";
import type { Done } from "../actions/moves.js";
import type { TargetObject } from "../describe/stats.js";
import { attempt, Problem } from "../forms/fields.js";
import { cardWords } from "./words.js";

const DAMAGE = { name: "damage", kind: "formula" } satisfies InputField;

/** The core reads only the English names of damage types, so "2d6 de dano cortante" becomes "2d6 slashing". */
function inEnglish(formula: string, { ruleset, customTypes = [] }: TargetObject): string {
  const type = {
    name: "type",
    kind: "types",
    choices: [...tables(ruleset).types, ...customTypes],
  } satisfies InputField;
  // A few are written with their preposition, as "de sangramento" is.
  const named = (word: string) =>
    [word, `de ${word}`].flatMap((name) => parseField(type, name) ?? []).find((name) => type.choices.includes(name));
  return formula
    .replace(/ (de|dano)(?= |$)/gi, "")
    .replace(/ (mais|e) /gi, " + ")
    .replace(/\p{L}{3,}/gu, (word) => named(word) ?? word);
}

/** The damage always lands, as with the calculator's "Deal damage". */
export function hit(target: TargetObject, typed: string): Done | Problem {
  const done = attempt((): Done => {
    const formula = parseField(DAMAGE, typed);
    const outcome = attack(target, { damage: inEnglish(formula ?? "", target), autoHit: true });
    return { title: (w) => `${w.hit}: ${formula}`, outcome };
  });
  // The package would tell of its other entry, which reads weapons and stat blocks. That is no help to a reader.
  const isProse = done instanceof Problem && (done.error?.reason === "not-in-core" || typed.trim() === "");
  return isProse ? new Problem("damage", (w) => cardWords(w).notFormula) : done;
}
