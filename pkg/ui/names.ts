// Reading the names of damage types, properties and the like, in English or Portuguese.
import { messages as portuguese } from "../locales/pt-BR.js";

/** @internal */
export type Word = (name: string) => string;

const bare = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** What other translations of the books say, where the catalogue has one word. Formulas take these too. */
const SYNONYMS = {
  bleed: ["sangramento"],
  bludgeoning: ["concussao", "concussivo", "contusao", "impacto"],
  cold: ["frio"],
  deadly: ["mortal"],
  fire: ["fogo"],
  lightning: ["eletricidade", "relampago"],
  necrotic: ["vazio", "negativo", "energia negativa"],
  piercing: ["perfuracao"],
  poison: ["veneno"],
  precision: ["precisao"],
  slashing: ["corte"],
  thunder: ["trovao", "sonico"],
  vitality: ["vitalidade", "positivo", "energia positiva"],
};

const NAMES = Object.keys(portuguese).flatMap((key) => (key.startsWith("name.") ? [key.slice("name.".length)] : []));

const inPortuguese = (name: string) => portuguese[`name.${name}`] ?? name;

const SPELLINGS = new Map([
  ...NAMES.filter((name) => name.includes("-")).map((name) => [name.replaceAll("-", " "), name] as const),
  ...NAMES.map((name) => [bare(inPortuguese(name)), name] as const),
  ...Object.entries(SYNONYMS).flatMap(([name, others]) => others.map((other) => [other, name] as const)),
]);

/** The package's name for what was typed. A `known` name comes first, since a GM's own may be a word in Portuguese. @internal */
export function nameOf(typed: string, known: readonly string[], word: Word): string {
  const sought = bare(typed);
  const [found] = [String, word, inPortuguese].flatMap((spelt) => known.filter((name) => bare(spelt(name)) === sought));
  // A weapon's trait may have a die, as "deadly d10" does.
  const [, trait = "", die] = /^(.+) (d\d+)$/.exec(typed) ?? [];
  return found ?? SPELLINGS.get(sought) ?? (die ? `${nameOf(trait, known, word)} ${die}` : typed);
}

/** The same for an exception, which may be two names: "contundente mágico" is "magical bludgeoning". @internal */
export function exceptionOf(typed: string, known: readonly string[], word: Word): string {
  const names = typed.split(" ").map((one) => nameOf(one, known, word));
  const whole = nameOf(typed, known, word);
  if (whole !== typed || names.length !== 2 || !names.some((name) => known.includes(name))) return whole;
  // The property comes first. A field's choices have properties after the types, if at all.
  const place = (name: string) => (known.includes(name) ? known.indexOf(name) : known.length);
  return names.sort((a, b) => place(b) - place(a)).join(" ");
}
