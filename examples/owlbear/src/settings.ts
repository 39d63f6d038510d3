// The GM's settings, which hold for the whole room, and the one that each scene has.
import OBR from "@owlbear-rodeo/sdk";
import { type Campaign, isSunderkitError, type Ruleset, tables } from "sunderkit";
import { patiently } from "./host/calls.js";
import { ID } from "./id.js";

export interface Settings {
  /** What a newly breakable prop starts with. */
  ruleset?: Ruleset;
  /** Whether fire spreads to the props beside it. */
  spread?: boolean;
  campaign?: Campaign;
}

const NAMES = ["ruleset", "spread", "campaign"] as const;

export async function readSettings(): Promise<Settings> {
  const metadata = await patiently(() => OBR.room.getMetadata());
  return Object.fromEntries(NAMES.map((name) => [name, metadata[`${ID}/${name}`] ?? undefined]));
}

/** Each has a key of its own, so that saving one never undoes another. */
export function save<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void> {
  return patiently(() => OBR.room.setMetadata({ [`${ID}/${name}`]: value ?? null }));
}

/** Whether the scene's place is dry and enclosed. */
const TINDERBOX = `${ID}/tinderbox`;

export async function readTinderbox(): Promise<boolean> {
  return (await patiently(() => OBR.scene.getMetadata()))[TINDERBOX] === true;
}

export function saveTinderbox(on: boolean): Promise<void> {
  return patiently(() => OBR.scene.setMetadata({ [TINDERBOX]: on }));
}

/** None where it names a material or a figure that this ruleset lacks. */
export function campaignFor(ruleset: Ruleset, { campaign }: Settings): Campaign | undefined {
  try {
    return campaign && tables(ruleset, { campaign }) && campaign;
  } catch (error) {
    if (isSunderkitError(error)) return undefined;
    throw error;
  }
}
