// A dnd5e monster's Multiattack, which is only prose with links to its items. The engine reads it.
import { isSunderkitError, read } from "sunderkit";

/** One of the monster's items. It has a `reach` if it is an attack that can be made every round. */
export type Linked = { id: string; name: string; reach?: "Melee" | "Ranged" };

/** So many attacks with each item, by its id. */
export type Turn = [id: string, count: number][];

/** By id or by name: `[[/item .id]]{bite}`, `[[/item Rend]]`. */
const LINK = /\[\[\/item\s+\.?([^\]]+?)\s*\]\](?:\{[^}]*\})?/g;

/** The prose has "Bite" for "Bite (Wolf Form Only)". */
const titleOf = (name: string) => name.replace(/\(.*?\)|[.:]/g, "").trim();

/** As a stat block has it, and the names in it that are no attack. */
function proseOf(html: string, items: Linked[]): [prose: string, others: string[]] {
  const others = new Set<string>();
  const prose = html
    .replace(/<[^>]*>|&nbsp;/g, " ")
    .replace(/\[\[lookup[^\]]*\]\](?:\{[^}]*\})?/g, "monster")
    .replace(LINK, (_, link: string) => {
      const item = items.find(({ id, name }) => id === link || name === link);
      const title = titleOf(item?.name ?? "Trait");
      if (!item?.reach) others.add(title);
      return `${title} `;
    });
  return [prose.replace(/\s+/g, " "), [...others]];
}

/** The turns worth weighing. Which is best depends on the object, which may be immune to the most damaging. */
export function multiattack(html: string, items: Linked[]): Turn[] {
  const [prose, others] = proseOf(html, items);
  const attacks = items.filter(({ reach }) => reach);

  /** The engine gives the most damaging turn, so each attack takes its turn at dealing the most. */
  function favouring(favoured: Linked): Turn {
    const line = (one: Linked) =>
      `${titleOf(one.name)}. ${one.reach} Attack Roll: +0. Hit: ${one === favoured ? 99 : 1} damage.`;
    const block = [
      "Actions",
      `Multiattack. ${prose}`,
      ...attacks.map(line),
      ...others.map((one) => `${one}. It acts.`),
    ];
    const reading = read(block.join("\n"), { kind: "creature" });
    const turn = reading.kind === "creature" && reading.member.actions.find(({ name }) => name === "Multiattack");
    return (turn ? turn.attacks : []).flatMap(({ name, count }): Turn => {
      const item = attacks.find((one) => titleOf(one.name) === name);
      return item ? [[item.id, count]] : [];
    });
  }

  try {
    const turns = attacks.map(favouring).filter((turn) => turn.length > 0);
    return [...new Map(turns.map((turn) => [String(turn), turn])).values()];
  } catch (error) {
    if (isSunderkitError(error)) return [];
    throw error;
  }
}
