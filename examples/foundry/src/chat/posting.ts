// The referee's writing to chat. It has its own queue, so that no hit waits while players are asked what they see.
import type { Result } from "../object/actions.js";
import type { Placeable } from "../object/flags.js";
import { type Entry, type History, results } from "../object/history.js";
import { forPlayers, type Identity, identities } from "../object/identity.js";
import { includes, type Thing, thingOf } from "../object/thing.js";
import { ID } from "../settings.js";
import { queue } from "../table/queue.js";
import { witnesses } from "../table/witnesses.js";
import { complain, text } from "../text.js";
import { type Card, cardsIn, draw, playersView } from "./card.js";

/** An action that was carried out. A `secret` one is for GMs alone. */
export type Deed = {
  placeables: [Placeable, ...Placeable[]];
  entry: Entry;
  result: Result;
  by?: string;
  secret?: boolean;
};

const inTurn = queue();

function cardOf({ placeables: [placeable], entry, result, by }: Deed, identity: Identity = {}): Card {
  const { action } = entry;
  const damage = action.kind === "area" ? action.hit.damage : action.kind === "hit" ? action.damage : undefined;
  const { roll } = result;
  return {
    uuid: placeable.uuid,
    entry: entry.id,
    kind: action.kind,
    // A structure's working numbers its segments.
    identity: forPlayers(thingOf(placeable).structure ? { ...identity, number: undefined } : identity),
    by,
    rolled: typeof damage === "string" && roll?.dice.length ? { formula: damage, total: roll.total } : undefined,
    view: playersView(result),
  };
}

/** The content is what is left in an exported log, or once the module is turned off. */
function dataOf(cards: Card[]) {
  const content = cards.map((card) => draw(card, { isGM: false, numbers: false }).outerHTML).join("");
  // A new revision has every client draw the cards again.
  return { content, flags: { [ID]: { card: cards, revision: foundry.utils.randomID() } } };
}

/** One message for each audience: the GMs, whoever did it, and the players who can see it. */
export function post(deeds: Deed[]): void {
  if (!deeds[0]) return;
  const named = identities(thingOf(deeds[0].placeables[0]).scene);
  const told = deeds.map((deed) => ({ ...deed, card: cardOf(deed, named.get(deed.placeables[0])) }));
  const uuidsOf = ({ placeables, secret }: Deed) => (secret ? [] : placeables.map(({ uuid }) => uuid));
  inTurn(async () => {
    const seen = await witnesses(deeds.flatMap(uuidsOf));
    const audienceOf = (deed: Deed) =>
      game.users
        .filter(({ id, isGM }) => isGM || id === deed.by || uuidsOf(deed).some((uuid) => seen.get(id)?.includes(uuid)))
        .map(({ id }) => id);
    for (const [audience, some] of Map.groupBy(told, (deed) => audienceOf(deed).join())) {
      const whisper = audience.split(",");
      await ChatMessage.create({
        ...dataOf(some.map(({ card }) => card)),
        speaker: { alias: text("title") },
        whisper: whisper.length < game.users.size ? whisper : [],
      });
    }
  }).catch(complain);
}

/** Once a history is rewritten, strikes out the cards of what was undone, and has the thing's others say what their actions now do. */
export function revise(thing: Thing, history: History, undone: Entry[]): void {
  const now = new Map(results(history));
  const revised = (card: Card): Card => {
    if (!includes(thing, card.uuid)) return card;
    const result = now.get(card.entry);
    if (result) return { ...card, working: undefined, view: playersView(result) };
    return undone.some(({ id }) => id === card.entry) ? { ...card, undone: true } : card;
  };
  inTurn(async () => {
    const updates = game.messages.contents.flatMap((message) => {
      const cards = cardsIn(message);
      const after = cards.map(revised);
      return after.some((card, index) => card !== cards[index]) ? { _id: message.id, ...dataOf(after) } : [];
    });
    if (updates.length > 0) await ChatMessage.updateDocuments(updates);
  }).catch(complain);
}

export function isUndone(entry: string): Promise<boolean> {
  return inTurn(async () =>
    game.messages.contents.flatMap(cardsIn).some((card) => card.entry === entry && card.undone),
  );
}
