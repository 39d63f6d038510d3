// A dnd5e monster's Multiattack, which is only a sentence with links to its items.

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A count, an "or", or a link by id or by name: `[[/item .id]]`, `[[/item Rend]]`. */
const TOKENS = new RegExp(String.raw`\[\[/item\s+\.?([^\]]+?)\s*\]\]|\b(${COUNTS.join("|")}|or)\b`, "g");

/**
 * The turns that it allows, each as so many attacks with each item. It reads the first sentence, in English.
 * @param find The attack that a link names, if it is one.
 * @param weapons What "makes two attacks", or "two melee attacks", may be made with.
 */
export function multiattack<Item>(
  html: string,
  find: (link: string) => Item | undefined,
  weapons: (melee: boolean) => Item[],
) {
  const [sentence = ""] = /\bmakes?\b(?:\[\[.*?\]\]|[^.])*/.exec(html.replace(/\s+/g, " ")) ?? [];
  const turns: [Item, number][][] = [];
  let [count, counted, or] = [0, false, false];
  for (const [, link, word = ""] of sentence.matchAll(TOKENS)) {
    if (word === "or") or = true;
    else if (!link) [count, counted] = [COUNTS.indexOf(word) + 1, true];
    const item = link && count > 0 && find(link);
    if (!item) continue;
    // "Two claws and one bite" is one turn, and "two claws or bites" is a choice of two.
    const joins = counted && !or && turns.at(-1);
    if (joins) joins.push([item, count]);
    else turns.push([[item, count]]);
    counted = or = false;
  }
  const [, word = "", melee] = /^makes? (\w+) (melee )?attacks($| or )/.exec(sentence) ?? [];
  if (turns.length > 0 || !COUNTS.includes(word)) return turns;
  return weapons(Boolean(melee)).map((item): [Item, number][] => [[item, COUNTS.indexOf(word) + 1]]);
}
