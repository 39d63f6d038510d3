// A scene as the fragment of a link: "v3." and then its JSON, deflated, in base64url.
//
// Links are kept for ever. They hold the target's resolved state, so no later change to a table alters them.
// To change what is in one, raise VERSION, go on reading the old versions, and add a tests/fixtures/links-*.json.
import { zlibSync } from "fflate";
import { isSunderkitError } from "sunderkit";
import { Problem } from "../forms/fields.js";
import type { Scene } from "../state/scene.js";
import { check } from "./checks.js";
import { type Linked, linkedOf } from "./linked-scene.js";
import type { PlayerView } from "./player-view.js";

const VERSION = 3;
const MOST_CHARACTERS = 8000;
const MOST_BYTES = 200_000;

const NEWER = new Problem("", (w) => w.mistake.newerLink);
const DAMAGED = new Problem("", (w) => w.mistake.damagedLink);
const TOO_LARGE = new Problem("", (w) => w.mistake.largeLink(MOST_CHARACTERS, MOST_BYTES / 1000));
const WONT_FIT = new Problem("", (w) => w.mistake.largeScene(MOST_CHARACTERS));

/** Not the browser's own compression, which takes turns of the event loop that a page being left doesn't have. */
function pack(stored: unknown): string | null {
  const json = new TextEncoder().encode(JSON.stringify(stored));
  if (json.length > MOST_BYTES) return null;
  const base64 = btoa(Array.from(zlibSync(json), (byte) => String.fromCharCode(byte)).join(""));
  const link = `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return link.length <= MOST_CHARACTERS ? link : null;
}

/** The oldest entries of the log are left out, if that is what it takes to fit. */
export function toLink(scene: Scene): string {
  const link = pack(scene);
  if (link) return link;
  if (scene.log.length === 0) throw WONT_FIT;
  return toLink({ ...scene, log: scene.log.slice(0, scene.log.length >> 1) });
}

export function toPlayersLink(players: PlayerView): string {
  const link = pack({ players });
  if (!link) throw WONT_FIT;
  return link;
}

/** Stops as soon as there is too much, since a short link can unpack to megabytes. */
async function unpack(packed: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      out.enqueue(chunk);
      if (size > MOST_BYTES) out.terminate();
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  const json = await new Response(stream).text();
  if (size > MOST_BYTES) throw TOO_LARGE;
  return JSON.parse(json);
}

/** Reads a whole link or its fragment. */
export async function fromLink(link: string): Promise<Linked | Problem> {
  const fragment = link.slice(link.indexOf("#") + 1);
  if (Number(/^\s*v(\d+)\./.exec(fragment)?.[1]) > VERSION) return NEWER;
  try {
    // Mail wraps long lines, and chat takes a sentence's last stop for part of the link.
    const bare = decodeURIComponent(fragment).replace(/[\s\p{Cf}]/gu, "");
    const [all, version, packed] = /^v([1-3])\.([\w-]+)/.exec(bare) ?? [];
    check(all !== undefined && packed !== undefined);
    return all.length > MOST_CHARACTERS ? TOO_LARGE : linkedOf(Number(version), await unpack(packed));
  } catch (cause) {
    if (cause === TOO_LARGE) return TOO_LARGE;
    return isSunderkitError(cause) && cause.code === "newer-format" ? NEWER : DAMAGED;
  }
}
