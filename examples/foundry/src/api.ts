// What macros and other modules find at `game.modules.get("sunderkit-breakables").api`.
import { type Attack, type FireSpec, type Force, inspect, type ObjectSpec, type StructureSpec } from "sunderkit";
import type { Action, Hit } from "./object/actions.js";
import type { Placeable } from "./object/flags.js";
import { join } from "./object/structures.js";
import { find, flagsFor, historyOf, thingOf } from "./object/thing.js";
import { ID, seesNumbers, usualRuleset } from "./settings.js";
import { request } from "./table/requests.js";
import { Declined } from "./text.js";
import { openPanel } from "./ui/panel.js";

/** A wall or a tile: its document, its object on the canvas, or its UUID. */
type Ref = Placeable | { document: Placeable } | string;
type Blow = string | number | Omit<Attack, "seed">;

const documentOf = (ref: Exclude<Ref, string>) => ("document" in ref ? ref.document : ref);
const uuidOf = (ref: Ref) => (typeof ref === "string" ? ref : documentOf(ref).uuid);
const hitOf = (blow: Blow): Hit =>
  typeof blow === "object" ? { ...blow, kind: "hit" } : { kind: "hit", damage: blow };

async function act(ref: Ref, action: Action): Promise<void> {
  await request({ kind: "act", uuid: uuidOf(ref), action });
}

export const api = {
  hit: (ref: Ref, blow: Blow) => act(ref, hitOf(blow)),
  force: (ref: Ref, check: Omit<Force, "seed"> = {}) => act(ref, { ...check, kind: "force" }),
  repair: (ref: Ref, amount?: number) => act(ref, { kind: "repair", amount }),
  ignite: (ref: Ref, fire: FireSpec = {}) => act(ref, { kind: "ignite", fire }),
  extinguish: (ref: Ref) => act(ref, { kind: "extinguish" }),

  async area(refs: Ref[], blow: Blow, ignites?: FireSpec): Promise<void> {
    const [uuid, ...others] = refs.map(uuidOf);
    if (uuid) await request({ kind: "area", uuid, others, hit: hitOf(blow), ignites });
  },

  /** The engine's report, or the players' view of it. */
  inspect(ref: Ref) {
    const { target } = historyOf(thingOf(find(uuidOf(ref))));
    return seesNumbers() ? inspect(target) : inspect({ ...target, name: null }, { numbers: false });
  },

  async makeBreakable(ref: Exclude<Ref, string>, given: Partial<ObjectSpec>): Promise<void> {
    if (!game.user.isGM) throw new Declined("gmOnly");
    const spec = JSON.stringify({ ruleset: usualRuleset(), ...given });
    await documentOf(ref).update({ flags: { [ID]: flagsFor(documentOf(ref), spec) } });
  },

  async makeStructure(walls: Exclude<Ref, string>[], given: Partial<StructureSpec>): Promise<void> {
    if (!game.user.isGM) throw new Declined("gmOnly");
    await join(walls.map(documentOf), { ruleset: usualRuleset(), ...given } as StructureSpec);
  },

  open: (ref?: Ref) => openPanel({ chosen: ref ? find(uuidOf(ref)) : undefined }),
};
