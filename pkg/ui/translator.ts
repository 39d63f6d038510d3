// The package's results, names and errors, in a GM's words and language.
import type * as api from "../api.js";
import { messages as brazilian } from "../locales/pt-BR.js";
import { InputError, type InputField } from "./input.js";
import { fill, type Language, type Messages } from "./language.js";
import { lifeOf, type Piece, pieceOf } from "./pieces.js";
import { TITLES } from "./rulesets.js";
import * as en from "./words/en.js";
import { FOR_PROGRAMS } from "./words/for-programs.js";
import * as pt from "./words/pt-BR.js";

/** What a translator needs of the entry that the host uses. */
export type Engine = Pick<typeof api, "explain" | "isSunderkitError" | "messages">;

/** A heading and its value, as in a stat block. */
export type Stat = readonly [label: string, value: string];

/** All that it gives is plain text, which may quote what someone typed. It is not HTML. */
export interface Translator {
  language: Language;
  /** Every sentence and name that it uses, by key. */
  messages: Messages;
  /** A name from the tables, such as a material, a damage type or a status. A GM's own is left as it is. */
  word(name: string): string;
  /** A field's label. */
  label(field: Pick<InputField, "name" | "message">): string;
  /** The label of a stat or a defence in a report, such as `brokenThreshold`. */
  stat(name: string): string;
  /** A ruleset's title. */
  title(ruleset: api.Ruleset): string;
  /** The lines of `explain`. */
  explain(result: api.Working | api.Redacted, options?: Omit<api.ExplainOptions, "messages">): string[];
  /** What went wrong. Where it is not shown beside its field, `named` sees that it names the field. */
  error(error: unknown, options?: { named?: boolean }): string;
  /** Its status, and whether it has been forced open: "broken, open". */
  condition(piece: { status: string; destroyed: boolean; open?: boolean }): string;
  /** The numbers that stand between a blow and an object or a segment. */
  stats(piece: Piece): Stat[];
  /** One line, such as "Damaged · 6 of 18 hit points · AC 15". For players, set `numbers` to false. */
  status(report: api.Report, options?: { segment?: number | undefined; numbers?: boolean }): string;
}

/** The stats that are worth a place on one short line. */
const HEADLINE = ["ac", "hardness", "durability"];

/** The errors and warnings whose params hold names from the tables, fields or rulesets. */
const QUOTED = new Map<string, string[]>([
  ["normal-and-treated", ["list"]],
  ["not-a-type", ["suggestion"]],
  ["not-in-block", ["given"]],
  ["other-ruleset", ["ruleset"]],
  ["ruleset-guessed", ["ruleset"]],
  ["too-large-to-destroy", ["given"]],
  ["unknown-defense", ["given", "suggestion", "choices"]],
  ["unknown-property", ["given", "suggestion"]],
  ["unknown-type", ["suggestion", "choices"]],
]);

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const wordsIn = (text: string) => ` ${text.toLowerCase().replace(/\P{L}+/gu, " ")} `;
const mentions = (line: string, label: string) => wordsIn(line).includes(wordsIn(label));

function catalogueOf(own: typeof en | typeof pt): Messages {
  const unusable = FOR_PROGRAMS.map((reason) => [`error.${reason}`, own.general["error.unusable"]]);
  return { ...Object.fromEntries(unusable), ...own.general, ...own.input, ...own.errors };
}

/**
 * Words for one language. The host's `own` messages replace any of the package's, or bring another language.
 * @example
 * translator({ explain, isSunderkitError, messages }, "pt-BR").word("door"); // => "porta"
 * @see [Words](../../../docs/ui.md#words)
 */
export function translator(engine: Engine, language: Language = "en", own: Messages = {}): Translator {
  const inLanguage = language === "pt-BR" ? { ...brazilian, ...catalogueOf(pt) } : catalogueOf(en);
  const messages: Messages = { ...engine.messages, ...TITLES, ...inLanguage, ...own };
  const say = (key: string, params?: Record<string, unknown>) => fill(messages[key] ?? key, params);
  const word = (name: string) =>
    messages[`name.${name}`] ?? name.replace(/^.+(?= d\d+$)/, (trait) => messages[`name.${trait}`] ?? trait);
  const stat = (name: string) => messages[`figure.${name}`] ?? capital(word(name));
  const labelOf = ({ name, message = `field.${name}` }: Pick<InputField, "name" | "message">) => messages[message];

  /** The package quotes a name as a program would write it. A GM reads it, and may type it, in their own language. */
  function quoting<Line extends { params?: object }>(code: string, line: Line): Line {
    const params: Record<string, unknown> = { ...line.params };
    const shown = (name: string) =>
      messages[`name.${name}`] ?? messages[`field.${name}`] ?? messages[`ruleset.${name}`] ?? name;
    for (const key of QUOTED.get(code) ?? []) {
      const names = params[key];
      if (typeof names === "string") params[key] = names.split(", ").map(shown).join(", ");
    }
    return { ...line, params };
  }

  const explain: Translator["explain"] = (result, options) => {
    const warnings = "warnings" in result && result.warnings?.map((warning) => quoting(warning.code, warning));
    return engine.explain(warnings ? { ...result, warnings } : result, { ...options, messages });
  };

  const condition: Translator["condition"] = ({ status, destroyed, open }) =>
    open && !destroyed ? `${word(status)}, ${word("open")}` : word(status);

  function error(cause: unknown, { named = false } = {}): string {
    const told = (line: string, label: string | undefined) =>
      named && label && !mentions(line, label) ? `${label}: ${line}` : line;
    if (cause instanceof InputError) return told(say(`input.${cause.reason}`, cause.params), labelOf(cause.field));
    if (!engine.isSunderkitError(cause)) return cause instanceof Error ? cause.message : String(cause);
    const name = cause.path.match(/[a-z]\w*/gi)?.at(-1) ?? "";
    return told(engine.explain(quoting(cause.reason, cause), { messages }).join(" "), labelOf({ name }));
  }

  function status(report: api.Report, { segment = undefined as number | undefined, numbers = true } = {}): string {
    const piece = segment === undefined ? report : pieceOf(report, segment);
    const { fire, breakDC } = piece;
    const { now, max } = lifeOf(report, piece);
    const stats = [
      say("status.life", { amount: now, max, unit: word(report.unit) }),
      ...piece.figures.filter(({ name }) => HEADLINE.includes(name)).map(({ name, value }) => `${stat(name)} ${value}`),
      breakDC !== null && `${stat("breakDC")} ${breakDC}`,
    ];
    const all = report.segments.length;
    const standing = report.destroyed ? 0 : report.segments.filter(({ destroyed }) => !destroyed).length;
    const parts = [
      capital(condition(piece)),
      ...(numbers ? stats : []),
      fire && (numbers && fire.dc ? say("status.burningDC", { dc: fire.dc }) : say("status.burning")),
      all > 0 && say("status.standing", { standing, all }),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  return {
    language,
    messages,
    word,
    stat,
    error,
    condition,
    status,
    label: (field) => labelOf(field) ?? field.name,
    title: (ruleset) => say(`ruleset.${ruleset}`),
    explain,
    stats: ({ figures }) => figures.map(({ name, value }) => [stat(name), String(value)]),
  };
}
