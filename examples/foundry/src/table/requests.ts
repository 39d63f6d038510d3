// How an order reaches the referee.
//
// In v14 a query's handler is told who sent it. In v13 it is not, so there a query carries only what any player may
// do, and another GM's order rides in the options of an update, whose hook is told the sender. That GM then
// asks by a query how it went.
import { isHidden } from "../map/sight.js";
import { type Action, perform } from "../object/actions.js";
import { type Flags, flags, type Placeable, type SceneFlags } from "../object/flags.js";
import { isOwnWrite } from "../object/save.js";
import { find, historyOf, historyUnder, thingOf } from "../object/thing.js";
import { ID } from "../settings.js";
import { complain, Declined, reason } from "../text.js";
import { isV14, type QueryContext } from "../v14.js";
import { actionOn, carryOut, type Order, settle } from "./referee.js";

export const QUERY = `${ID}.order`;

const TIMEOUT_MS = 30_000;

const CHECK = ["bonus", "d20", "advantage", "disadvantage"];
const ARMS = ["arms", "weapon", "spell", "level", "modifier", "striking", "weaponDice", "splash", "persistent"];
const CRITICAL = ["critical", "criticalOn", "criticalDamage"];

/** What a player may do, and may say about it. */
const PLAYERS: Record<string, string[]> = {
  hit: [...CHECK, ...CRITICAL, "damage", "type", "multiplier", "properties", "save", "autoHit", ...ARMS],
  force: CHECK,
  demolish: [...CHECK, "type"],
};

/** With a `nudge`, it asks how the order went that came with that. */
type Request = { order?: Order; nudge?: string; user: string };
type Answer = { declined?: string; refused?: string };

/** The answers to other GMs' orders, by their nudges, until each is asked for. */
const answers = new Map<string, Promise<Answer>>();

/** Anyone's way in. It rejects with the reason if the order is refused. */
export async function request(order: Order): Promise<void> {
  const placeable = find(order.uuid);
  const thing = thingOf(placeable);
  // The engine is pure, so a trial here finds a mistake where it was made.
  if (order.kind === "act") perform(historyOf(thing).target, actionOn(placeable, order.action));
  if (game.user.isActiveGM) return carryOut(order, game.user.id);
  const referee = game.users.activeGM;
  if (!referee) throw new Declined("noGM");
  if (!game.user.hasPermission("QUERY_USER")) throw new Declined("noPermission");
  const sent = game.user.isGM && !isV14() ? { nudge: await nudge(thing.scene, order) } : { order };
  const asking = referee.query(QUERY, { ...sent, user: game.user.id }, { timeout: TIMEOUT_MS });
  const { declined, refused } = await asking.catch(() => ({ declined: "unanswered" }) as Answer);
  if (declined) throw new Declined(declined);
  if (refused) throw new Error(refused);
}

async function nudge(scene: Scene.Implementation, order: Order): Promise<string> {
  const id = foundry.utils.randomID();
  const options: object = { [ID]: order };
  if (!(await scene.update({ flags: { [ID]: { nudge: id } } }, options))) throw new Declined("vetoed");
  return id;
}

function failure(error: unknown): Answer {
  return error instanceof Declined ? { declined: error.key } : { refused: reason(error) };
}

function fromPlayer(order: Order | undefined): Order {
  const allowed = order?.kind === "act" && Object.hasOwn(PLAYERS, order.action?.kind) && PLAYERS[order.action.kind];
  if (!allowed || !game.settings.get(ID, "playersHit")) throw new Declined("gmOnly");
  if (isHidden(find(order.uuid))) throw new Declined("gone");
  const fields = Object.entries(order.action).filter(([key]) => key === "kind" || allowed.includes(key));
  const source = order.source && String(order.source).slice(0, 40);
  return { kind: "act", uuid: order.uuid, action: Object.fromEntries(fields) as Action, source };
}

/** The referee's side of a query. */
export async function answer(request: Request, { user: vouched }: QueryContext = {}): Promise<Answer> {
  try {
    if (!game.user.isActiveGM) throw new Declined("noGM");
    if (request?.nudge) {
      const kept = answers.get(request.nudge);
      answers.delete(request.nudge);
      return (await kept) ?? { declined: "unanswered" };
    }
    const sender = vouched ?? game.users.find((user) => user.id === request?.user && !user.isGM);
    await carryOut((sender?.isGM && request.order) || fromPlayer(request?.order), sender?.id ?? undefined);
    return {};
  } catch (error) {
    return failure(error);
  }
}

function isInvolved(placeable: Placeable): boolean {
  const { standing, swapped } = flags(placeable);
  return Boolean(thingOf(placeable).spec || standing || swapped);
}

/** The editor's side: turns down a spec that does not suit the thing as it is now, such as one that Ctrl+Z puts back. */
export function allowsEdit(placeable: Placeable, changes: object): boolean {
  const saved = flags(placeable);
  const { spec, state } = { ...saved, ...(changes as { flags?: Record<string, Flags> }).flags?.[ID] };
  try {
    if (spec && state && spec !== saved.spec) historyUnder(spec, "object", state);
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** The referee's side of a wall or a tile that is made or edited. */
export function heed(placeable: Placeable, options: object): void {
  if (!game.user.isActiveGM || placeable.pack || isOwnWrite(options) || !isInvolved(placeable)) return;
  settle(thingOf(placeable).scene, [placeable]);
}

/** The referee's side of an update of a scene: another GM's order, or a structure's new spec. */
export function heedScene(scene: Scene.Implementation, changes: object, options: object, userId: string) {
  const changed = (changes as { flags?: Record<string, SceneFlags> }).flags?.[ID];
  if (!game.user.isActiveGM || scene.pack || !changed || isOwnWrite(options)) return;
  const order = game.users.get(userId)?.isGM && (options as Record<string, Order>)[ID];
  const done = order && carryOut(order, userId).then(() => ({}), failure);
  if (done) answers.set(changed.nudge ?? "", done);
  if (changed.structures) settle(scene, scene.walls.filter(isInvolved));
}
