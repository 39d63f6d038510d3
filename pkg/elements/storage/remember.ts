// The `remember` attribute: an element's scene, kept in the browser under its page and its id.
import type { Phrase } from "../words/index.js";

type Host = HTMLElement & { remember: string | null };

/** What an earlier visit left. It is `outdated` if the element's attributes asked for something else then. */
export interface Recalled {
  scene: unknown;
  outdated: boolean;
}

const NOT_KEPT: Phrase = (w) => w.mistake.notRemembered;
export const UNREADABLE: Phrase = (w) => w.mistake.unreadableMemory;

/** What mail and social sites add to a link. It is still the same post. */
const TRACKING = /^(utm_.*|mc_.id|fbclid|gclid)$/;

/** Some blogs tell their posts apart only by the query (`?p=12`), or by a route in the fragment (`#/crypt`). */
function pageOf({ URL: address, baseURI }: Document): string {
  // A frame with no address of its own goes by its parent's.
  const { pathname, searchParams, hash } = new URL(address.startsWith("about:") ? baseURI : address);
  const query = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  const route = /^#[!/][^?]*/.exec(hash)?.[0] ?? "";
  return `${pathname.replace(/\/index\.html?$/, "/")}?${query}${route}`;
}

/** Elements that have no id, or the same one, go by their order. One that is not yet on the page comes last. */
function keyOf(host: Host): string {
  const root = host.isConnected ? (host.getRootNode() as ParentNode) : document;
  const twins = [...root.querySelectorAll(host.localName), host].filter(({ id }) => id === host.id);
  const place = [pageOf(document), host.localName, host.id, twins.indexOf(host)];
  return `${host.remember || "sunderkit"}:scene:${JSON.stringify(place)}`;
}

export class Memory {
  /** What the reader should be told, until a scene is next kept. */
  trouble: Phrase | null = null;
  #key: string | null = null;
  #setup = "";
  #seen = "";

  constructor(private readonly host: Host) {}

  /** Gives what is kept, once for each `setup`: the attributes that say what the element starts with. */
  recall(setup: string): Recalled | null {
    const { remember = null, id } = this.host;
    const seen = JSON.stringify([remember, id, setup]);
    if (seen === this.#seen) return null;
    [this.#seen, this.#setup] = [seen, setup];
    this.#key = remember === null ? null : keyOf(this.host);
    const json = this.#use((key) => localStorage.getItem(key));
    // Denied storage is worth a word only once there is something to keep.
    this.trouble = null;
    if (!json) return null;
    try {
      const { setup: then, scene } = JSON.parse(json);
      return { scene, outdated: then !== setup };
    } catch {
      this.trouble = UNREADABLE;
      return null;
    }
  }

  /** `scene` is called only under `remember`, and may throw if it is too large to keep. */
  keep(scene: () => unknown): void {
    this.trouble = null;
    this.#use((key) => localStorage.setItem(key, JSON.stringify({ setup: this.#setup, scene: scene() })));
  }

  forget(): void {
    this.trouble = null;
    this.#use((key) => localStorage.removeItem(key));
  }

  /** Storage may be denied, or full. */
  #use<T>(work: (key: string) => T): T | null {
    try {
      return this.#key === null ? null : work(this.#key);
    } catch {
      this.trouble = NOT_KEPT;
      return null;
    }
  }
}
