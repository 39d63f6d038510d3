import { Catalogue } from "./explain/catalogue.js";
import { line, sentence } from "./explain/sentence.js";
import type { ErrorCode, ErrorReason, Params } from "./generated/types.js";

/** What every function throws for a mistake in its arguments. */
export interface SunderkitError extends Error {
  code: ErrorCode;
  /** What exactly was wrong. `explain` words it, from `error.` and this in `messages`. */
  reason: ErrorReason;
  /** The field at fault, such as `damage[1].amount`. Empty when it is a whole argument. */
  path: string;
  /** The message without its path, to show beside a form's field. */
  advice: string;
  /** The values behind the message, such as `suggestion`, `limit` or a formula's `position`. */
  params: Params;
}

/**
 * Tells Sunderkit's errors from others.
 * @example
 * try {
 *   roll("2d6 +");
 * } catch (error) {
 *   isSunderkitError(error) && error.code; // => "bad-formula"
 * }
 * @see [Catch a mistake](../../docs/api.md#catch-a-mistake)
 */
export function isSunderkitError(error: unknown): error is SunderkitError {
  return error instanceof Error && "code" in error && "path" in error && "params" in error;
}

/** @internal An error without its words, as the core throws it. */
export type Mistake = Pick<SunderkitError, "code" | "reason"> & Partial<Pick<SunderkitError, "path" | "params">>;

const ENGLISH = new Catalogue();

/** @internal */
export function errorOf({ code, reason, path = "", params = {} }: Mistake, options?: ErrorOptions): SunderkitError {
  const advice = sentence(line("error", reason, params), ENGLISH);
  return Object.assign(new Error(path ? `${path}: ${advice}` : advice, options), {
    code,
    reason,
    path,
    advice,
    params,
  });
}
