// Types for what the functions give, where Rust has no one type to make them from.
import type * as T from "./generated/types.js";
import type { CampaignSpell, CampaignWeapon } from "./inputs.js";

/** The members of a union that serve a ruleset. */
type Serving<Union, R> = Union extends { ruleset: infer Own } ? (R extends Own ? Union : never) : never;

/** The objects of a ruleset. */
export type ObjectOf<R extends T.Ruleset> = Serving<Extract<T.Target, { kind: "object" }>, R>;
/** The structures of a ruleset. */
export type StructureOf<R extends T.Ruleset> = Serving<Extract<T.Target, { kind: "structure" }>, R>;
/** The tables of a ruleset. */
export type TablesOf<R extends T.Ruleset> = Serving<T.Tables, R> & {
  /** Both are empty in `sunderkit/core`. */
  weapons: CampaignWeapon[];
  spells: CampaignSpell[];
};

/** A structure whose segments have hit points. */
export type HitPointStructure = T.Structure<T.HitPointRuleset, T.HitPointObject>;
/** A structure whose segments have hit points behind Hardness. */
export type HardnessStructure = T.Structure<T.HardnessRuleset, T.HardnessObject>;
/** A structure whose sections gain Ruin. */
export type RivenStructure = T.Structure<T.RivenRuleset, T.Section>;

/** A ruleset's tables with a `label` on each row and each field, and a campaign's types among the `types`. */
export type Labelled<Tables> = {
  [Key in keyof Tables]: Key extends "types"
    ? T.DamageTypes
    : Key extends "fields"
      ? Labelled<Tables[Key]>
      : Tables[Key] extends Array<infer Row extends object>
        ? Array<Row & { label: string }>
        : Tables[Key];
};

/** The quickest way for a party to get through. */
export type Advice = T.AdviceFigures & {
  /** A copy of the party, with each member's actions in the best order, and any conditions that help. */
  party: T.Member[];
};

/** What one round of a plan did. */
export type PlayedRound<S = T.Target> = Omit<T.PlayedRoundFigures<S>, "states"> & {
  /** A copy of the party, in which each member has its new `state`. */
  party: T.Member[];
};
