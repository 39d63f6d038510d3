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

/**
 * Makes a door, a shield or any other single thing.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * [door.ac, door.hp]; // => [15, 18]
 * @see [Using the package](../../docs/api.md)
 */
export function createObject<R extends T.Ruleset>(spec: Frozen<T.ObjectSpec> & { ruleset: R }): ObjectOf<R> {
  return call("createObject", copy(spec));
}

/**
 * Makes a wall, a bridge or anything else that is damaged segment by segment.
 * @example
 * const wall = createStructure({ ruleset: "srd-5.2", preset: "wall", material: "stone" });
 * wall.segments.length; // => 3
 * @see [Structures](../../docs/rules.md#structures)
 */
export function createStructure<R extends T.Ruleset>(spec: Frozen<T.StructureSpec> & { ruleset: R }): StructureOf<R> {
  return call("createStructure", copy(spec));
}

/**
 * Checks stored state, given as a value or as JSON text, of this or any earlier format.
 *
 * Names may be in any case. It drops a destroyed thing's fire and effects, and any threat range in a fire's formula.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * load(JSON.stringify(door)).name; // => "door"
 * @see [Stored state](../../docs/api.md#stored-state)
 */
export function load(stored: unknown): T.Target {
  return call("load", copyStored(stored));
}

/**
 * Edits a target, and keeps its damage, fire, holder and effects. Give the fields to change or a whole new
 * `spec` in any ruleset.
 *
 * - A stat, such as `ac`, becomes exactly what you give, unless the same edit has a modifier such as `quality`.
 * - `material`, `preset` or `thickness` looks its stats up again, as does another `ruleset` with the same mechanic. For
 *   homebrew, pass `like` or `campaign` too.
 * - A stat that you set survives a change of material, until you set it back to the table's value. In state older than
 *   format 3, so does any stat that differs from the tables.
 * - `segments` keeps, drops and reorders segments, matched by `id` or else by position. A new one copies the last.
 * - `spec` goes alone. Between hit points and Riven, it keeps the same share of damage.
 * @summary Applies a GM's edit, and keeps the damage taken.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * update(door, { material: "iron" }).target.ac; // => 19
 * update(door, { spec: { ruleset: "pf2e", preset: "iron door" } }).target.hardness; // => 18
 * @see [Edit it](../../docs/api.md#edit-it)
 */
export function update<S extends T.Target, R extends T.Ruleset>(
  target: S,
  changes: {
    readonly spec: Frozen<T.ObjectSpec | T.StructureSpec> & { ruleset: R };
    readonly seed?: number | undefined;
  },
): T.Outcome<Extract<ObjectOf<R> | StructureOf<R>, Pick<S, "kind">>>;
/** Changes any fields of its spec. Only `hp`, `riven` or `ruin` can destroy or revive it. */
export function update<
  S extends T.Target,
  R extends T.Ruleset = T.Ruleset,
  Kind extends T.Target["kind"] = T.Target["kind"],
>(target: S & { ruleset: R; kind: Kind }, changes: Frozen<ChangesOf<R, Kind>>): T.Outcome<S>;
export function update(target: T.Target, changes: unknown): T.Outcome {
  return call("update", copyTarget(target), copy(changes));
}

/**
 * Works out a target's status. With `numbers: false`, it gives only what players may see.
 * @summary Works out a target's status and all else that is not stored, or only what players may see.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * inspect(door).life; // => { left: 18, max: 18 }
 * inspect(door, { numbers: false }).status; // => "intact"
 * @see [Using the package](../../docs/api.md)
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
 * Keeps only what players may be told of an outcome, or of each outcome of an area or a scene.
 * @summary Keeps only what players may be told of an outcome, an area or a scene.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * explain(redact(applyDamage(door, { damage: 7 }))).at(-1); // => "It is damaged."
 * @see [Hiding stats from players](../../docs/players.md)
 */
export function redact(result: { outcomes: readonly T.Outcome[] }): T.RedactedOutcomes;
/** What players may be told of an outcome: what happened, and their own dice. `explain` reads it. */
export function redact(outcome: T.Outcome): T.Redacted;
export function redact(result: T.Outcome | { outcomes: readonly T.Outcome[] }): T.Redacted | T.RedactedOutcomes {
  return call("redact", copy(result));
}

/**
 * A ruleset's materials, presets, weapons and spells. With options, it adds a campaign's, and labels each row.
 * @summary A ruleset's materials, sizes, types and presets, for a host's menus.
 * @example
 * tables("srd-5.2").presets[0].name; // => "door"
 * @see [Tables](../../docs/tables.md)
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

/**
 * Applies damage that has already been rolled. It rolls nothing.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * applyDamage(door, { damage: 7, type: "slashing" }).target.hp; // => 11
 * @see [Hits and repairs](../../docs/rules.md#hits-and-repairs)
 */
export function applyDamage<
  S extends T.Target,
  R extends T.Ruleset = T.Ruleset,
  Given extends keyof InRuleset<T.Hit, R> = never,
>(target: S & { ruleset: R }, hit: Needing<InRuleset<T.Hit, R>, "damage" | "riven", Given>): T.Outcome<S> {
  return call("applyDamage", copyTarget(target), copy(hit));
}

/**
 * Rolls an attack and its damage, or takes the host's dice for them.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * attack(door, { weapon: "maul", bonus: 7, modifier: 4, d20: 12, dice: [3, 4] }).dealt; // => 11
 * @see [Attacks](../../docs/rules.md#attacks)
 */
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
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * applyArea([{ target: door }], { damage: 10, type: "fire", save: "dexterity" }).outcomes[0].dealt; // => 10
 * @see [Hit an area](../../docs/api.md#hit-an-area)
 */
export function applyArea<E extends T.AreaEntry>(
  entries: readonly E[],
  effect: Frozen<AreaEffect>,
): T.AreaOutcome<E["target"]> {
  const known = { target: true, segments: true, multiplier: true, d20: true } as const;
  return call("applyArea", copyEntries<T.AreaEntry>(entries, known), copyWithData(effect));
}

/**
 * Makes a demolition check, which is how a party harms a Riven structure.
 * @example
 * const wall = createStructure({ ruleset: "riven", material: "brick", segments: 3 });
 * demolish(wall, { bonus: 25, d20: 16 }).dealt; // => 3
 * @see [Ruin](../../docs/riven.md#ruin)
 */
export function demolish(structure: RivenStructure, check: Frozen<T.Check>): T.AttackOutcome<RivenStructure> {
  return call("demolish", copyTarget(structure), copyWithData(check));
}

/**
 * Makes a check to force an object or a segment, against its `breakDC`.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * force(door, { bonus: 3, dc: 15, d20: 12 }).success; // => true
 * @see [Forcing](../../docs/rules.md#forcing)
 */
export function force<S extends T.Target>(target: S, check?: Frozen<T.Force>): T.ForceOutcome<S> {
  return call("force", copyTarget(target), copyWithData(check));
}

/**
 * Gives an object to a holder or, with null, lets it drop.
 * @example
 * const shield = createObject({ ruleset: "riven", preset: "shield" });
 * inspect(setHolder(shield, { defenses: { ac: 17 } }).target).attended; // => true
 * @see [Sunder](../../docs/arms.md#sunder)
 */
export function setHolder<S extends T.HitPointObject | T.RivenObject | T.HardnessObject>(
  object: S,
  holder: Frozen<T.HolderSpec> | null,
): T.Outcome<S> {
  return call("setHolder", copyTarget(object), copy(holder));
}

/**
 * Puts a condition, or ongoing Riven, on a Riven object.
 * @example
 * const shield = createObject({ ruleset: "riven", preset: "shield" });
 * applyEffect(shield, { name: "corroding", riven: 5 }).dealt; // => 2
 * @see [Effects and ongoing Riven](../../docs/riven.md#effects-and-ongoing-riven)
 */
export function applyEffect(object: T.RivenObject, effect: T.EffectSpec): T.Outcome<T.RivenObject> {
  return call("applyEffect", copyTarget(object), copy(effect));
}

/**
 * Resolves a saving throw by the target's rules. A holder's success ends an effect.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * savingThrow(door, { ability: "dexterity" }).saved; // => false
 * @see [Attacks](../../docs/rules.md#attacks)
 */
export function savingThrow<S extends T.Target>(target: S, save?: T.SavingThrow): T.SaveOutcome<S> {
  return call("savingThrow", copyTarget(target), copy(save));
}

/**
 * Sets an object with hit points, or a segment of any structure, alight.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * inspect(ignite(door, { damage: "1d8" }).target).fire.intensity; // => "intense"
 * @see [Fire](../../docs/fire.md)
 */
export function ignite<S extends T.Target>(target: S, fire?: T.FireSpec): T.Outcome<S> {
  return call("ignite", copyTarget(target), copy(fire));
}

/**
 * Tries to put a fire out. `inspect(target).fire` says what that takes.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * extinguish(ignite(door).target, { check: 12 }).target.fire; // => null
 * @see [Fire](../../docs/fire.md)
 */
export function extinguish<S extends T.Target>(target: S, attempt?: T.Attempt): T.Outcome<S> {
  return call("extinguish", copyTarget(target), copy(attempt));
}

/**
 * Ends a round: fires burn and effects run. Ending the same round twice does nothing.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * endRound(ignite(door, { damage: 4 }).target, { combat: "ambush", round: 1 }).dealt; // => 4
 * @see [End a round](../../docs/api.md#end-a-round)
 */
export function endRound<S extends T.Target>(target: S, time?: T.Time): T.RoundOutcome<S> {
  return call("endRound", copyTarget(target), copy(time));
}

/**
 * Ends a round for everything on a map. With `spread`, fires light their neighbours.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * const room = [{ target: ignite(door, { damage: 2 }).target, neighbours: [1] }, { target: door }];
 * endSceneRound(room, { spread: true, rounds: 4 }).outcomes.map(({ dealt }) => dealt); // => [8, 2]
 * @see [A burning room](../../docs/fire.md#a-burning-room)
 */
export function endSceneRound<E extends T.SceneEntry>(
  entries: readonly E[],
  time?: T.Time,
): T.SceneOutcome<E["target"]> {
  return call("endSceneRound", copyEntries<T.SceneEntry>(entries, { target: true, neighbours: true }), copy(time));
}

/**
 * Mends a target, up to its maximum. Repairing an outcome's `lost` gives back what that hit took.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * repair(applyDamage(door, { damage: 7 }).target, { amount: 5 }).target.hp; // => 16
 * @see [Hits and repairs](../../docs/rules.md#hits-and-repairs)
 */
export function repair<S extends T.Target>(target: S, repair: Frozen<T.Repair>): T.Outcome<S> {
  return call("repair", copyTarget(target), copyWithData(repair));
}

/**
 * Reads one pasted action, for `attack` and `odds`, or one object, for `createObject`.
 * @example
 * read("Maul. Melee Weapon Attack: +7 to hit. Hit: 11 (2d6 + 4) bludgeoning damage.").attacks[0].bonus; // => 7
 * @see [Reading pasted text](../../docs/reading.md)
 */
export function read(text: string, options?: Frozen<T.ReadOptions>): T.Reading {
  return call("read", copy(text, "text"), copyWithData(options, text));
}

/**
 * Rolls a formula, in the common part of Foundry's notation, or a stat block's line.
 * @example
 * roll("2d6 + @mod", { data: { mod: 3 }, dice: [4, 5] }).total; // => 12
 * @see [Dice](../../docs/dice.md)
 */
export function roll(formula: string, options?: Frozen<T.RollOptions>): T.Roll {
  return call("roll", copy(formula, "formula"), copyWithData(options, formula));
}

/**
 * The exact chance of each total of a formula.
 *
 * For a few terms it must follow every combination of the dice, down to a chance of 10⁻²⁰. Those fit the work limit up to
 * about eight dice, or six with a cap such as `r2=1`:
 * - keeping twice, with a reroll or an explosion between
 * - keeping after an explosion, other than a lone `x` on the top faces
 * - keeping after a reroll that follows `min`, `max` or `cs`
 * - a cap that follows another modifier or goes with keeping
 * @example
 * distribution("4d6kh3").mean; // => 12.24…
 * @see [Distributions](../../docs/dice.md#distributions)
 */
export function distribution(formula: string, options?: Frozen<T.DistributionOptions>): T.Distribution {
  return call("distribution", copy(formula, "formula"), copyWithData(options, formula));
}

/**
 * The exact chance that a party destroys a target by each round.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * odds(door, { attacks: [{ spell: "shatter", level: 3 }] }).mean; // => 1.45…
 * @see [Odds](../../docs/odds.md)
 */
export function odds(target: T.Target, plan: Frozen<T.Plan>): T.Odds {
  return call("odds", copyTarget(target), copyWithData(plan));
}

/**
 * Finds how tough a thing must be to last a number of `rounds`. A target is tuned as it stands, with its holder, its
 * fires and the damage that it has taken.
 * @summary Finds the hit points, Hardness or Durability that hold a party off for a number of rounds.
 * @example
 * const door = createObject({ ruleset: "srd-5.2", preset: "door" });
 * tune(door, { attacks: [{ autoHit: true, damage: "1d8+3" }], rounds: 4 }).hp; // => 26
 * @see [Tune](../../docs/odds.md#tune)
 */
export function tune<S extends T.Target>(target: S, goal: Frozen<T.Goal>): T.Tuned<S>;
/** Tunes a spec. It makes a structure if it has `segments`, or a preset that only structures have. */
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

/**
 * Finds the order of each member's actions that gets through soonest: smash it, burn it or force it.
 * @example
 * const gate = createObject({ ruleset: "srd-5.2", preset: "gate", breakDC: 15 });
 * const actions = [{ attacks: [{ weapon: "club", modifier: 2 }] }, { name: "Shoulder", force: { bonus: 5 } }];
 * advise(gate, { party: [{ actions }] }).members[0].best.name; // => "Shoulder"
 * @see [Advise](../../docs/odds.md#advise)
 */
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
 * @see [Play a plan](../../docs/odds.md#play-a-plan)
 */
export function playRound<S extends T.Target>(
  target: S,
  plan: Frozen<T.Plan> & { party: readonly Frozen<T.Member>[]; seed?: number | undefined },
): PlayedRound<S> {
  const own = copySharingData(plan);
  const { states, ...played } = call<T.PlayedRoundFigures<S>>("playRound", copyTarget(target), copyWithData(own));
  return { ...played, party: (own.party as T.Member[]).map((member, index) => ({ ...member, state: states[index] })) };
}
