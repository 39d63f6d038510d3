// One code and its params become one sentence.
import type { Catalogue } from "./catalogue.js";

/** @internal A step, an event, a warning, an error or part of a summary. Its entry is `kind.code`. */
export interface Line {
  kind: "step" | "event" | "warning" | "error" | "roll" | "odds" | "advice";
  /** Any text, so that a line from a later release can still be shown. */
  code: string;
  params: ReadonlyMap<string, unknown>;
}

/** @internal A param that is null is left out. */
export function line(kind: Line["kind"], code: string, params: object = {}): Line {
  return {
    kind,
    code,
    params: new Map(Object.entries(params).filter(([, value]) => value !== null && value !== undefined)),
  };
}

/** @internal Part of a sentence: users' text, a line, or a list of either. */
export class Phrase {
  constructor(readonly parts: readonly (string | Line)[]) {}
}

/** @internal */
export interface Style {
  /** False is for players. */
  numbers?: boolean;
  /** Is told of each template and each placeholder's text, since a translation can ask for any amount of work. */
  count?: (text: string) => void;
}

const PLACEHOLDER = /\{([^{}]*)\}/g;

/** Params that hold a user's text or a field's key, which no catalogue translates. */
const VERBATIM = "choices damage dice field given id instead list name read suggestion unread why".split(" ");
/** Params that hold the end of a key: `{got}` is the entry `got.` and its value. */
const PHRASES = ["expected", "got", "owner"];
/** Params that hold an index. People count from 1. */
const INDEXES = ["action", "attack", "front", "member", "position", "segment"];

/** The form of an entry that fits a line. */
function templateOf(key: string, { params }: Line, catalogue: Catalogue): string | undefined {
  const usual = catalogue.message(key);
  if (usual === undefined) return undefined;
  if (params.has("frontName")) return catalogue.languageOf(key)(`named.${key}`) ?? usual;
  // `count` or `rounds` decides the plural form, or else the first number in the sentence.
  const keys = Array.from(usual.matchAll(PLACEHOLDER), ([, name = ""]) => name);
  const number = [...keys.filter((name) => name === "count" || name === "rounds"), ...keys]
    .map((name) => params.get(name))
    .find((value) => typeof value === "number");
  return (number === undefined ? undefined : catalogue.plural(key, number)) ?? usual;
}

/** What goes in a placeholder's place, if anything does. */
function wordsFor(key: string, line: Line, catalogue: Catalogue): string | undefined {
  const [value, frontName] = [line.params.get(key), line.params.get("frontName")];
  if (key === "front" && typeof frontName === "string") return frontName;
  if (typeof value === "number") return catalogue.number(INDEXES.includes(key) ? value + 1 : value);
  if (typeof value !== "string") {
    return key === "type" ? catalogue.name("untyped") : key === "harm" ? catalogue.name("riven") : undefined;
  }
  if (VERBATIM.includes(key)) return value;
  if (!PHRASES.includes(key)) return catalogue.name(value);
  return catalogue.message(`${key}.${value}`)?.replace("{choices}", () => wordsFor("choices", line, catalogue) ?? "");
}

/** The frame that says what an unknown name may have been meant for. */
function hintFrame({ params }: Line): string | undefined {
  if (params.has("suggestion")) return "suggestion";
  if (params.has("choices")) return params.get("choices") ? "choices" : "no-choices";
}

/** The frame that points at a mistake in a formula, or at the field to use instead. */
function errorFrame({ params }: Line): string | undefined {
  if (!params.has("read") || !params.has("unread")) return params.has("instead") ? "instead" : undefined;
  return params.get("unread") ? "at-character" : params.get("read") ? "at-end" : "empty-formula";
}

/** The frame that says whom a line is about: by name or, for one with none, by place. */
function subjectFrame({ params }: Line): string | undefined {
  const subject = ["segment", "attack", "member"].find((key) => params.has(key));
  return subject && params.has("name") ? "named-segment" : subject;
}

/** @internal It is empty for a line that has nothing to say without its numbers. */
export function sentence(line: Line, catalogue: Catalogue, style: Style = {}): string {
  const { numbers = true, count } = style;
  const joined = ({ parts }: Phrase) =>
    parts.map((part) => (typeof part === "string" ? part : sentence(part, catalogue, style))).join(", ");
  /** Fills each placeholder once, so that braces in a user's text stay as they are. */
  const fill = (template: string, inner = "") => {
    count?.(template);
    return template.replace(PLACEHOLDER, (placeholder, key: string) => {
      const value = line.params.get(key);
      const words =
        key === "line"
          ? inner
          : value instanceof Phrase
            ? joined(value)
            : (wordsFor(key, line, catalogue) ?? placeholder);
      count?.(words);
      return words;
    });
  };
  const framed = (frame: string | undefined, inner: string) => {
    const template = frame && catalogue.message(`frame.${frame}`);
    return template === undefined ? inner : fill(template, inner);
  };

  if (!numbers && (line.kind === "odds" || line.kind === "advice")) return "";
  const usual = `${line.kind}.${line.code}`;
  const key = !numbers && catalogue.message(`quiet.${usual}`) !== undefined ? `quiet.${usual}` : usual;
  count?.(catalogue.message(key) ?? "");
  const template = templateOf(key, line, catalogue) ?? line.code;
  if (line.kind === "error") {
    const hint = framed(hintFrame(line), "").trim();
    return framed(errorFrame(line), fill(template.replaceAll("{hint}", "{line}"), hint).trimEnd());
  }
  const words = framed(line.params.has("suggestion") ? "suggestion" : undefined, fill(template));
  return words && framed(subjectFrame(line), words);
}
