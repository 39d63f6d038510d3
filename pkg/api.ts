import { advisedParty } from "./advised.js";
import { copySharingData, copyWithData } from "./data.js";
import { call } from "./engine.js";
import { addLabels } from "./explain/labels.js";
import { checkedOptions } from "./explain/options.js";
import type * as T from "./generated/types.js";
import { copy, copyEntries, copyFields, copyStored, isRecord } from "./guard.js";
import type { AreaEffect, ChangesOf, Frozen, InRuleset, Needing, TablesOptions } from "./inputs.js";
import type { Advice, Labelled, ObjectOf, PlayedRound, RivenStructure, StructureOf, TablesOf } from "./results.js";

export { isSunderkitError, type SunderkitError } from "./error.js";
export { type ExplainOptions, explain, type Working } from "./explain/explain.js";
export type * from "./generated/types.js";
export type {
  AreaEffect,
  CampaignDefaults,
  CampaignMaterial,
  CampaignPreset,
  CampaignSpell,
  CampaignWeapon,
  ChangesOf,
  Frozen,
  InRuleset,
  MaterialSpec,
  Needing,
  OwnConsequenceSpec,
  PluralForms,
  TablesOptions,
  Translation,
} from "./inputs.js";
export { messages } from "./locales/en.js";
export * from "./narrow.js";
export type * from "./results.js";

const copyTarget = (target: unknown) => copy(target, "target");

/** `Array.map` passes an index where the options go. */
const unlessIndex = (options: unknown) => (typeof options === "number" ? undefined : options);

/** Makes a door, a shield or any other single thing. */
export function createObject<R extends T.Ruleset>(spec: Frozen<T.ObjectSpec> & { ruleset: R }): ObjectOf<R> {
  return call("createObject", copy(spec));
}

/** Makes a wall, a bridge or anything else that is damaged segment by segment. */
export function createStructure<R extends T.Ruleset>(spec: Frozen<T.StructureSpec> & { ruleset: R }): StructureOf<R> {
  return call("createStructure", copy(spec));
}

/** Checks stored state, given as a value or as JSON text, of this or any earlier format. */
export function load(stored: unknown): T.Target {
  return call("load", copyStored(stored));
}

/**
 * Makes a target anew from a whole spec, in any ruleset. It keeps its damage, fire, holder and effects.
 * @summary Applies a GM's edit, and keeps the damage taken.
 */
export function update<S extends T.Target, R extends T.Ruleset>(
  target: S,
  changes: {
    readonly spec: Frozen<T.ObjectSpec | T.StructureSpec> & { ruleset: R };
    readonly seed?: number | undefined;
  },
): T.Outcome<Extract<ObjectOf<R> | StructureOf<R>, Pick<S, "kind">>>;
/** Changes any fields of its spec. An edit that does not name the life left never destroys or revives. */
export function update<
  S extends T.Target,
  R extends T.Ruleset = T.Ruleset,
  Kind extends T.Target["kind"] = T.Target["kind"],
>(target: S & { ruleset: R; kind: Kind }, changes: Frozen<ChangesOf<R, Kind>>): T.Outcome<S>;
export function update(target: T.Target, changes: unknown): T.Outcome {
  return call("update", copyTarget(target), copy(changes));
}

/**
 * What players may see of a target: its name, its status, whether it burns and which segments stand.
 * @summary Works out a target's status and all else that is not stored, or only what players may see.
 */
export function inspect(target: T.Target, options: { numbers: false }): T.PlayerReport;
export function inspect(target: T.Target, options: { numbers?: true | undefined }): T.Report;
export function inspect(target: T.Target, options: T.InspectOptions | undefined): T.Report | T.PlayerReport;
/** Works out a target's status, integrity, defences, penalties and all else that is not stored. */
export function inspect(target: T.Target): T.Report;
export function inspect(target: T.Target, options?: T.InspectOptions): T.Report | T.PlayerReport {
  return call("inspect", copyTarget(target), copy(unlessIndex(options)));
}

/**
 * What players may be told of an area or a scene.
 * @summary Keeps only what players may be told of an outcome, an area or a scene.
 */
export function redact(result: { outcomes: readonly T.Outcome[] }): T.RedactedOutcomes;
/** What players may be told of an outcome: what happened, and their own dice. `explain` reads it. */
export function redact(outcome: T.Outcome): T.Redacted;
export function redact(result: T.Outcome | { outcomes: readonly T.Outcome[] }): T.Redacted | T.RedactedOutcomes {
  return call("redact", copy(result));
}

/**
 * A ruleset's tables, with a campaign's rows among them and a label on each row.
 * @summary A ruleset's materials, sizes, types and presets, for a host's menus.
 */
export function tables<R extends T.Ruleset>(ruleset: R, options: Frozen<TablesOptions>): Labelled<TablesOf<R>>;
/** A ruleset's materials, sizes, types, presets, weapons, spells and suggestions, for a host's menus. */
export function tables<R extends T.Ruleset>(ruleset: R): TablesOf<R>;
export function tables(ruleset: T.Ruleset, given?: unknown): T.Tables | Labelled<T.Tables> {
  if ((unlessIndex(given) ?? null) === null) return call("tables", copy(ruleset, "ruleset"));
  const { catalogue, options } = checkedOptions(given, ["campaign", "messages"]);
  const rows = call<T.Tables>("tables", copy(ruleset, "ruleset"), options);
  addLabels(rows, catalogue);
  return rows;
}

/** Applies damage that has already been rolled. It rolls nothing. */
export function applyDamage<
  S extends T.Target,
  R extends T.Ruleset = T.Ruleset,
  Given extends keyof InRuleset<T.Hit, R> = never,
>(target: S & { ruleset: R }, hit: Needing<InRuleset<T.Hit, R>, "damage" | "riven", Given>): T.Outcome<S> {
  return call("applyDamage", copyTarget(target), copy(hit));
}

/** Rolls an attack and its damage, or takes the host's dice for them. */
export function attack<
  S extends T.Target,
  R extends T.Ruleset = T.Ruleset,
  Given extends keyof InRuleset<T.Attack, R> = never,
>(
  target: S & { ruleset: R },
  attack: Needing<
    InRuleset<T.Attack, R>,
    "damage" | "weapon" | "spell" | "riven" | "effect" | "ignites" | "splash" | "persistent" | "destroys",
    Given
  >,
): T.AttackOutcome<S> {
  return call("attack", copyTarget(target), copyWithData(attack));
}

/**
 * Rolls damage once, and makes an attack roll or a save for each object and segment. Held objects
 * are left out. With `autoHit`, the damage simply lands.
 */
export function applyArea<E extends T.AreaEntry>(
  entries: readonly E[],
  effect: Frozen<AreaEffect>,
): T.AreaOutcome<E["target"]> {
  const known = { target: true, segments: true, multiplier: true, d20: true } as const;
  return call("applyArea", copyEntries<T.AreaEntry>(entries, known), copyWithData(effect));
}

/** Makes a demolition check, which alone harms a Riven structure. */
export function demolish(structure: RivenStructure, check: Frozen<T.Check>): T.AttackOutcome<RivenStructure> {
  return call("demolish", copyTarget(structure), copyWithData(check));
}

/** Makes a check to force an object or a segment, against its `breakDC`. */
export function force<S extends T.Target>(target: S, check?: Frozen<T.Force>): T.ForceOutcome<S> {
  return call("force", copyTarget(target), copyWithData(check));
}

/** Gives an object to a holder or, with null, lets it drop. */
export function setHolder<S extends T.HitPointObject | T.RivenObject | T.HardnessObject>(
  object: S,
  holder: Frozen<T.HolderSpec> | null,
): T.Outcome<S> {
  return call("setHolder", copyTarget(object), copy(holder));
}

/** Puts a condition, or ongoing Riven, on a Riven object. */
export function applyEffect(object: T.RivenObject, effect: T.EffectSpec): T.Outcome<T.RivenObject> {
  return call("applyEffect", copyTarget(object), copy(effect));
}

/** Settles a saving throw as the target's ruleset has it. A holder's success ends an effect. */
export function savingThrow<S extends T.Target>(target: S, save?: T.SavingThrow): T.SaveOutcome<S> {
  return call("savingThrow", copyTarget(target), copy(save));
}

/** Sets an object with hit points, or a segment of any structure, alight. */
export function ignite<S extends T.Target>(target: S, fire?: T.FireSpec): T.Outcome<S> {
  return call("ignite", copyTarget(target), copy(fire));
}

/** Tries to put a fire out. `inspect(target).fire` says what that takes. */
export function extinguish<S extends T.Target>(target: S, attempt?: T.Attempt): T.Outcome<S> {
  return call("extinguish", copyTarget(target), copy(attempt));
}

/** Ends a round: fires burn and effects run. Ending the same round twice does nothing. */
export function endRound<S extends T.Target>(target: S, time?: T.Time): T.RoundOutcome<S> {
  return call("endRound", copyTarget(target), copy(time));
}

/** Ends a round for everything on a map. With `spread`, fires light their neighbours. */
export function endSceneRound<E extends T.SceneEntry>(
  entries: readonly E[],
  time?: T.Time,
): T.SceneOutcome<E["target"]> {
  return call("endSceneRound", copyEntries<T.SceneEntry>(entries, { target: true, neighbours: true }), copy(time));
}

/** Mends a target, up to its maximum. Repairing an outcome's `lost` gives back what that hit took. */
export function repair<S extends T.Target>(target: S, repair: Frozen<T.Repair>): T.Outcome<S> {
  return call("repair", copyTarget(target), copyWithData(repair));
}

/** Reads one pasted action, for `attack` and `odds`, or one object, for `createObject`. */
export function read(text: string, options?: Frozen<T.ReadOptions>): T.Reading {
  return call("read", copy(text, "text"), copyWithData(options, text));
}

/** Rolls a formula, in the common part of Foundry's notation, or a stat block's line. */
export function roll(formula: string, options?: Frozen<T.RollOptions>): T.Roll {
  return call("roll", copy(formula, "formula"), copyWithData(options, formula));
}

/** The exact chance of each total of a formula. */
export function distribution(formula: string, options?: Frozen<T.DistributionOptions>): T.Distribution {
  return call("distribution", copy(formula, "formula"), copyWithData(options, formula));
}

/** The exact chance that a party destroys a target by each round. */
export function odds(target: T.Target, plan: Frozen<T.Plan>): T.Odds {
  return call("odds", copyTarget(target), copyWithData(plan));
}

/**
 * For a target as it stands, with its holder, its fires and the damage that it has taken.
 * @summary The hit points, the Hardness or the Durability at which a party needs nearest to a number of rounds.
 */
export function tune<S extends T.Target>(target: S, goal: Frozen<T.Goal>): T.Tuned<S>;
/** For a spec. A structure's is known by its `segments`, or by a preset that no object has. */
export function tune<R extends T.Ruleset>(
  spec: Frozen<T.ObjectSpec> & { ruleset: R },
  goal: Frozen<T.Goal>,
): T.Tuned<ObjectOf<R>>;
export function tune<R extends T.Ruleset>(
  spec: Frozen<T.ObjectSpec | T.StructureSpec> & { ruleset: R },
  goal: Frozen<T.Goal>,
): T.Tuned<ObjectOf<R> | StructureOf<R>>;
export function tune(subject: unknown, goal: Frozen<T.Goal>): T.Tuned {
  const marks = copyFields(subject, ["format"]);
  const isTarget = isRecord(marks) && "format" in marks;
  return call("tune", isTarget ? copyTarget(subject) : copy(subject), copyWithData(goal));
}

/** Finds the order of each member's actions that gets through soonest: smash it, burn it or force it. */
export function advise(target: T.Target, plan: Frozen<T.Plan> & { party: readonly Frozen<T.Member>[] }): Advice {
  const own = copySharingData(plan);
  const advice = call<T.AdviceFigures>("advise", copyTarget(target), copyWithData(own));
  return { party: advisedParty(own.party as T.Member[], advice), ...advice };
}

/**
 * Plays one round of a plan with dice. Pass the `target` and the `party` that it gives to the next round, or to `odds`.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * const party = [{ actions: [{ uses: 2, attacks: [{ autoHit: true, damage: "4 thunder" }] }] }];
 * const first = playRound(door, { party });
 * playRound(first.target, { party: first.party }).target.hp; // => 10
 * @see [Odds](../../docs/odds.md#play-a-plan)
 */
export function playRound<S extends T.Target>(
  target: S,
  plan: Frozen<T.Plan> & { party: readonly Frozen<T.Member>[]; seed?: number | undefined },
): PlayedRound<S> {
  const own = copySharingData(plan);
  const { states, ...played } = call<T.PlayedRoundFigures<S>>("playRound", copyTarget(target), copyWithData(own));
  return { ...played, party: (own.party as T.Member[]).map((member, index) => ({ ...member, state: states[index] })) };
}
