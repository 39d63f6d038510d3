import { errors } from "./en/errors.js";
import { labels } from "./en/labels.js";
import { play } from "./en/play.js";

/**
 * The English sentences of `explain`. Translate the values, and pass the result as its `messages`.
 *
 * Keys start with:
 * - `step.`, `event.`, `warning.` and `error.`: a sentence for each code. `{hint}` suggests a name.
 * - `quiet.`: the same sentence without numbers, for players.
 * - `named.`: the same sentence, for a `{front}` segment that has a name.
 * - `frame.`: text around a sentence, such as "Segment 2:".
 * - `roll.`, `odds.` and `advice.`: summaries.
 * - `expected.`, `got.` and `owner.`: phrases in errors.
 * - `field.`, `figure.` and `name.`: labels for fields, stats and names.
 * - `format.`: the `locale` and the `decimal` mark.
 * @see [Add a language](../../../docs/languages.md#add-a-language)
 */
export const messages: { readonly [key: string]: string } = /* @__PURE__ */ Object.freeze({
  ...play,
  ...errors,
  ...labels,
});
