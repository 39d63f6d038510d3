// Lets steps that are written in English drive the page in Portuguese, and finds any English that is left on it.
import { build } from "esbuild";
import * as kit from "sunderkit";
import { RULESETS, translator } from "sunderkit/ui";
import { root } from "../../scripts/shell.mjs";
import { TRANSLATED } from "./states.mjs";

async function load(file) {
  const { outputFiles } = await build({
    entryPoints: [`${root}/pkg/elements/words/${file}.ts`],
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const [{ english }, { portuguese }, mistakes] = await Promise.all(["english", "portuguese", "mistakes"].map(load));
const [en, pt] = [translator(kit, "en"), translator(kit, "pt-BR")];

/** Each sentence and its translation. "§" stands for whatever goes into one. */
function pairs(one, other) {
  if (typeof one === "object") return Object.keys(one).flatMap((key) => pairs(one[key], other[key]));
  return [[one, other].map((words) => (typeof words === "function" ? words(...Array(4).fill(["§"])) : words))];
}

const PAIRS = [
  ...pairs(english, portuguese),
  ...pairs(mistakes.english, mistakes.portuguese),
  ...pairs(en.messages, pt.messages),
];
const TYPES = new RegExp(`\\b(${kit.tables("5e-expanded").types.join("|")})\\b`, "g");

/** A label, the start of a fold's summary, or something to type. */
export function say(text) {
  const lower = text.toLowerCase();
  const [, known] =
    PAIRS.find(([one]) => one === text) ??
    PAIRS.find(([one]) => /^\D{8}/.test(text) && one.toLowerCase().startsWith(lower)) ??
    [];
  const [, verb, noun] = /^(Attack|Copy) (.+)/.exec(text) ?? [];
  const [, name, modifier = ""] = /^(.+?)( \+\d+)?$/s.exec(lower) ?? [];
  if (TRANSLATED[text] ?? known) return TRANSLATED[text] ?? known;
  if (verb) return portuguese[verb.toLowerCase()](noun);
  return name && pt.word(name) !== name ? pt.word(name) + modifier : text.replace(TYPES, pt.word);
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Spelt alike in both languages, or a proper name. */
const SHARED = wordsIn(`as do no for
  Riven SRD PF JS JSON Markdown link
  normal material total natural metal tribunal nada
  bronze colossal Fortitude
  glaive guisarme katana kukri main-gauche ranseur kama nunchaku sai siangham shuriken`);

const names = RULESETS.map((ruleset) => kit.tables(ruleset)).flatMap(({ weapons, spells, presets }) => [
  ...weapons,
  ...spells,
  ...presets,
]);
const ENGLISH = new Set(
  wordsIn([...PAIRS.map(([one]) => one.replace(/\{\w+\}/g, "")), ...names.map(({ name }) => name)].join(" ")),
);

/** Each text on the page, folded away or not, that has an English word or a program's key in it. */
export async function englishOn(page) {
  const texts = await page.locator(".sheet").evaluate((sheet) => {
    const all = [...sheet.querySelectorAll("*")];
    return [
      ...all.flatMap(({ childNodes }) =>
        [...childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
      ),
      ...all.flatMap((element) => ["placeholder", "aria-label"].map((name) => element.getAttribute(name) ?? "")),
      ...[...sheet.querySelectorAll("[type=text], textarea, datalist option")].map(({ value }) => value),
    ];
  });
  const isEnglish = (word) => ENGLISH.has(word) && !SHARED.includes(word);
  return [...new Set(texts)]
    .filter((text) => !text.startsWith("http"))
    .flatMap((text) => {
      const found = [...wordsIn(text).filter(isEnglish), ...(text.match(/\b[a-z]+[A-Z]\w+/g) ?? [])];
      return found.length > 0 ? [`${found}: ${text.trim()}`] : [];
    });
}
