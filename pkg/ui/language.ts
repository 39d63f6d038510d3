/** The languages that the package has words for. */
export type Language = "en" | "pt-BR";

/** Sentences and names, by key. */
export type Messages = { readonly [key: string]: string };

/**
 * The first of a user's language tags that the package has words for, or else English.
 * @example
 * languageOf("es-AR", "pt-PT", "en"); // => "pt-BR"
 * @see [Words](../../../docs/ui.md#words)
 */
export function languageOf(...tags: readonly (string | null | undefined)[]): Language {
  const known = tags.find((tag) => /^\s*(en|pt)(\b|_)/i.test(tag ?? ""));
  return /^\s*pt/i.test(known ?? "") ? "pt-BR" : "en";
}

/**
 * Puts values in a sentence's `{placeholders}`.
 * @example
 * fill("The {name} falls.", { name: "gate" }); // => "The gate falls."
 * @see [Words](../../../docs/ui.md#words)
 */
export function fill(sentence: string, params: Readonly<Record<string, unknown>> = {}): string {
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(params[name] ?? whole));
}
