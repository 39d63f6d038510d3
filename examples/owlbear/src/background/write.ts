// Carries a request out: reads the scene, settles the request once, and writes the result in batches.
import OBR from "@owlbear-rodeo/sdk";
import { batches, patiently } from "../host/calls.js";
import { permitted, readScene } from "../host/scene.js";
import { BATCH, playersMay, type Request } from "../requests.js";
import { Trouble } from "../text.js";
import { KEY } from "../things/stored.js";
import type { Write } from "../things/thing.js";
import type { Seat } from "./seats.js";
import { settle } from "./settle.js";

/** Given ids, the SDK reads the items afresh, so what other extensions have written meanwhile is kept. */
export function store(writes: Write[]): Promise<void> {
  const states = new Map(writes);
  return OBR.scene.items.updateItems([...states.keys()], (drafts) => {
    for (const { id, metadata } of drafts) {
      const state = states.get(id);
      if (state) metadata[KEY] = state;
      else delete metadata[KEY];
    }
  });
}

/** False if it stopped being `mine` on the way, and is left for the next keeper to finish. */
export async function carryOut(request: Request, sender: Seat, mine: () => boolean): Promise<boolean> {
  const scene = await readScene();
  if (!scene) throw new Trouble("error.gone");
  if (sender.role !== "GM") {
    if (!playersMay(request.action)) throw new Trouble("error.gmOnly");
    const permissions = await patiently(() => OBR.room.getPermissions());
    const barred = scene.items.filter((item) => !permitted(sender.role, permissions, item));
    if (barred.some(({ id }) => request.props.includes(id))) throw new Trouble("error.permissions");
  }
  const writes = await settle(request, sender.name, scene);
  let done = 0;
  for (const batch of batches(writes, BATCH)) {
    try {
      await patiently(async () => mine() && store(batch));
    } catch (error) {
      throw done > 0 ? new Trouble("error.partly", { done, all: writes.flat().length }) : error;
    }
    if (!mine()) return false;
    done += batch.length;
  }
  return true;
}
