// How long the selected tokens would need to break a thing, each at its best.
import { type Attack, advise, type Member, type MemberAction, odds } from "sunderkit";
import { propertiesOf, suited } from "../object/arms.js";
import type { Placeable } from "../object/flags.js";
import { historyOf, rulesFor, segmentOf, thingOf } from "../object/thing.js";
import { system } from "../systems/index.js";
import type { Blow } from "../systems/system.js";
import { Declined, text, words } from "../text.js";
import { element } from "./dom.js";

function countedLine(name: string, { name: action = "", attacks = [], recharge }: MemberAction): string {
  const count = attacks.reduce((sum, attack) => sum + (attack.count ?? 1), 0);
  const damage = [...new Set(attacks.map((attack) => String(attack.damage ?? 0).trim()))].join("; ");
  const line = text("odds.counted", { name, action, count, damage });
  return recharge ? text("odds.recharged", { line }) : line;
}

/** The answer, and then what it counted for each token, since a sheet does not tell all that a character can do. */
export async function howLong(placeable: Placeable): Promise<HTMLElement[]> {
  const tokens = canvas.tokens?.controlled ?? [];
  if (tokens.length === 0) throw new Declined("selectTokens");
  const thing = thingOf(placeable);
  const { target } = historyOf(thing);
  const segment = segmentOf(thing, placeable);
  const rules = rulesFor(target);
  const made = (blow: Blow): Attack => suited({ ...blow, properties: propertiesOf(blow, rules), segment }, rules);
  const usable = (attacks: Attack[]) => {
    try {
      return Boolean(odds(target, { attacks, rounds: 1, lingering: false }));
    } catch {
      return false;
    }
  };

  const party: Member[] = [];
  const notes: string[] = [];
  for (const { name, actor } of tokens) {
    const routines = actor ? await system().routines(actor) : [];
    const aimed = routines.map((one) => ({ ...one, attacks: one.attacks.map(made) }));
    const actions = aimed.filter(({ attacks }) => usable(attacks));
    for (const one of aimed) if (!actions.includes(one)) notes.push(text("odds.unread", { name, action: one.name }));
    if (actions.length > 0) party.push({ name, actions });
    else notes.push(text("odds.unarmed", { name }));
  }
  if (party.length === 0) throw new Declined("noAttacks");

  const advice = advise(target, { party });
  const { mean, median } = advice.odds;
  const rounds = mean?.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
  const why = () => words().explain({ steps: advice.odds.steps });
  const answer = rounds
    ? text("odds.rounds", { rounds, median: median ?? "" })
    : [text("odds.never"), ...why()].join(" ");
  const counted = party.flatMap(({ name = "", actions = [] }, at) =>
    (advice.members[at]?.best.actions ?? []).map(({ index }) => countedLine(name, actions[index] ?? {})),
  );
  return [element("strong", {}, answer), ...[...counted, ...notes].map((line) => element("span", {}, line))];
}
