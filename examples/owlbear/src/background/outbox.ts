// Sends each of this client's requests until it is answered. A menu's page can't: it closes at the next click.
import OBR from "@owlbear-rodeo/sdk";
import { notify, patiently, pause } from "../host/calls.js";
import { ownPages } from "../host/channel.js";
import { REPLIES, REQUESTS, type Reply, type Request } from "../requests.js";
import { text } from "../text.js";
import type { Keeper } from "./keeper.js";
import type { Seats } from "./seats.js";

const RESEND_AFTER = 3000;
const WARN_AT_TRY = 4;
const MOST_TRIES = 20;

export async function openOutbox(seats: Seats, keeper: Keeper): Promise<void> {
  const waiting = new Map<string, (reply: Reply) => void>();
  OBR.broadcast.onMessage(REPLIES, ({ data }) => waiting.get((data as Reply | null)?.id ?? "")?.(data as Reply));

  /** Requests leave in order, but none waits for another's reply: its player may not stay that long. */
  let leaving = Promise.resolve();
  const unsent = new Set<Request>();
  function send(request: Request): void {
    if (unsent.has(request)) return;
    unsent.add(request);
    // One that has been answered or given up on meanwhile stays here.
    const broadcast = async () => waiting.has(request.id) && OBR.broadcast.sendMessage(REQUESTS, request);
    leaving = leaving
      .then(() => patiently(broadcast))
      .catch(console.warn)
      .then(() => void unsent.delete(request));
  }

  async function deliver(request: Request): Promise<Reply> {
    const answered = new Promise<Reply>((resolve) => waiting.set(request.id, resolve));
    const warning = setTimeout(() => notify(text("slow"), "WARNING"), WARN_AT_TRY * RESEND_AFTER);
    try {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const own = seats.keeping && (await keeper(request, seats.own));
        if (own) return own;
        send(request);
        const reply = await Promise.race([answered, pause(RESEND_AFTER)]);
        if (reply) return reply;
      }
      return { id: request.id, refusal: text("error.unanswered") };
    } finally {
      clearTimeout(warning);
      waiting.delete(request.id);
    }
  }

  const taken = new Set<string>();
  const tell = await ownPages<Request | Reply>(async (message) => {
    if (!("action" in message) || taken.has(message.id)) return;
    taken.add(message.id);
    const reply = await deliver(message);
    // The menu that asked may have closed by now.
    if (reply.refusal) notify(reply.refusal);
    await tell(reply).catch(console.error);
  });
}
