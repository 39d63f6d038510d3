// What `remember` keeps of a calculator: its link, and whether the party in that is the GM's own.
import { Problem, same } from "../forms/fields.js";
import { exampleParties } from "../state/scene.js";
import type { Store } from "../state/store.js";
import { fromLink, toLink } from "./link.js";
import { type Memory, type Recalled, UNREADABLE } from "./remember.js";

const ownParties = ({ saved, words }: Store) => saved.parties ?? exampleParties(words);

export function keepScene(memory: Memory, store: Store): void {
  memory.keep(() => ({ link: toLink(store.scene), ownParty: same(store.scene.parties, ownParties(store)) }));
}

/** An outdated scene is offered, and not opened: the page's author has asked for another. */
export async function restoreScene(memory: Memory, store: Store, { scene: kept, outdated }: Recalled): Promise<void> {
  const { link, ownParty } = Object(kept);
  const linked = await fromLink(String(link));
  if (linked instanceof Problem || !("scene" in linked)) {
    memory.trouble = UNREADABLE;
    return store.show({});
  }
  // The GM's own party may since have been changed on another page.
  const scene = ownParty ? { ...linked.scene, parties: ownParties(store) } : linked.scene;
  if (!outdated) return store.open(scene);
  store.remember(() => store.change(scene, { draft: null, players: null }));
  store.show({ news: { say: (w) => w.mistake.pageChanged, undoable: true } });
}
