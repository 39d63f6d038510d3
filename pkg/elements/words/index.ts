// A language: the page's words, the package's, and its way with numbers.
import { explain, isSunderkitError, messages, type Working } from "sunderkit";
import { type Language, languageOf, translator } from "sunderkit/ui";
import { english, type PageWords } from "./english.js";
import * as mistakes from "./mistakes.js";
import { portuguese } from "./portuguese.js";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Hit points count down along a bar. Any other unit counts up, in boxes. */
export const countsDown = (unit: string) => unit === "hp";

/** The chances of every roll add up to a hair under 1. */
const CERTAIN = 1 - 1e-12;

/** Never rounds a chance to 0% or 100%: "never" and "almost never" are different answers. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < CERTAIN) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

const MANY_ROUNDS = 30;

function language(lang: Language, page: PageWords, mistake: typeof mistakes.english) {
  const own = {
    "error.needs-break-dc": mistake.needsDC,
    "error.needs-save-chance": mistake.needsSaveChance,
    "warning.ruleset-guessed": mistake.otherRules,
  };
  const theirs = translator({ explain, isSunderkitError, messages }, lang, own);
  const decimal = (number: number): string =>
    number > 0 && number < 0.05
      ? `<${decimal(0.1)}`
      : number.toLocaleString(lang, { maximumFractionDigits: number < 100 ? 1 : 0 });
  return {
    ...theirs,
    ...page,
    mistake,
    decimal,
    /** As it is written after a number. */
    unit: (unit: string) => (countsDown(unit) ? page.hp : theirs.word(unit)),
    list: (items: readonly string[]) => new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(items),
    lasting: (rounds: number) => page.rounds(decimal(rounds)),
    /** In rounds while they are few enough to picture, and then by the clock. */
    time(rounds: number, secondsPerRound: number): string {
      if (rounds < MANY_ROUNDS && secondsPerRound < 60) return page.rounds(decimal(rounds));
      const minutes = Math.max(1, Math.round((rounds * secondsPerRound) / 60));
      const [unit, amount] = minutes < 120 ? ["minute", minutes] : ["hour", Math.round(minutes / 60)];
      return amount.toLocaleString(lang, { style: "unit", unit, unitDisplay: "long" });
    },
    /** Steps of working on one line. Full stops between figures would read as decimal points. */
    chain: ({ steps }: Extract<Working, { steps: unknown }>) =>
      theirs
        .explain({ steps })
        .map((line) => line.replace(/\.$/, ""))
        .join(" → "),
  };
}

export type Words = ReturnType<typeof language>;

/** Something to say, in whichever language is wanted when it is shown. */
export type Phrase = (w: Words) => string;

export const ENGLISH = language("en", english, mistakes.english);
export const PORTUGUESE = language("pt-BR", portuguese, mistakes.portuguese);

/** An element's own `lang` decides. Otherwise it speaks Portuguese to a page or a browser that does. */
export function wordsFor({ lang, parentElement }: HTMLElement): Words {
  const tags = lang ? [lang] : [parentElement?.closest("[lang]")?.getAttribute("lang"), navigator.language];
  return tags.some((tag) => languageOf(tag) === "pt-BR") ? PORTUGUESE : ENGLISH;
}
