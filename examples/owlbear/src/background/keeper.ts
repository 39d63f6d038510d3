// One client, the keeper, makes the writes, in turn. `updateItems` writes all of a prop's metadata back, so two
// clients that wrote at once would lose a hit.
import OBR from "@owlbear-rodeo/sdk";
import { languageOf } from "sunderkit/ui";
import { complain, patiently, pause } from "../host/calls.js";
import { REPLIES, REQUESTS, type Reply, type Request } from "../requests.js";
import { why } from "../text.js";
import type { Seat, Seats } from "./seats.js";
import { hasNewProps, upkeep } from "./upkeep.js";
import { carryOut } from "./write.js";

/** How long a new keeper waits for the old one's last write to arrive. */
const HANDOVER = 1000;
const REPLIES_KEPT = 500;

/** Gives no reply if it is not this client's to do. */
export type Keeper = (request: Request, sender: Seat) => Promise<Reply | undefined>;

export function keep(seats: Seats): Keeper {
  let work: Promise<unknown> = Promise.resolve();
  let kept = false;
  const replies = new Map<string, Promise<Reply | undefined>>();

  function inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = work.then(async () => {
      const isNew = seats.keeping && !kept;
      kept = seats.keeping;
      if (isNew && seats.known.size > 1) await pause(HANDOVER);
      return job();
    });
    work = done.catch(() => {});
    return done;
  }

  /** Only a GM may change the fog, so a door that broke with none here opens when one comes. */
  function tend(): void {
    inTurn(async () => seats.keeping && seats.own.role === "GM" && upkeep()).catch(complain);
  }

  async function answer(request: Request, sender: Seat): Promise<Reply | undefined> {
    const mine = () => seats.keeping;
    try {
      return mine() && (await carryOut(request, sender, mine)) ? { id: request.id } : undefined;
    } catch (error) {
      return { id: request.id, refusal: why(error, languageOf(request.language)) };
    }
  }

  /** A request that comes again gets the reply that it had, so one that was given up on is not tried anew. */
  const keeper: Keeper = async (request, sender) => {
    const earlier = replies.get(request.id);
    if (earlier) return earlier;
    const answering = inTurn(() => answer(request, sender));
    replies.set(request.id, answering);
    for (const id of [...replies.keys()].slice(0, -REPLIES_KEPT)) replies.delete(id);
    const reply = await answering;
    if (reply) tend();
    else replies.delete(request.id);
    return reply;
  };

  const heard = new Set<string>();
  OBR.broadcast.onMessage(REQUESTS, async ({ data, connectionId }) => {
    const request = data as Request | null;
    // The role comes from Owlbear, and never from the message.
    const sender = seats.known.get(connectionId);
    if (!sender || !request?.id || !request.action || !Array.isArray(request.props) || heard.has(request.id)) return;
    heard.add(request.id);
    const reply = await keeper(request, sender);
    if (reply) await patiently(() => OBR.broadcast.sendMessage(REPLIES, reply)).catch(console.error);
    heard.delete(request.id);
  });

  seats.onChange = tend;
  OBR.scene.onReadyChange(tend);
  OBR.scene.items.onChange((items) => hasNewProps(items) && tend());
  tend();
  return keeper;
}
