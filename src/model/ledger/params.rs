//! The params that each code always has. The package's TypeScript is made from these, and debug builds check them.

use super::codes::{EventCode, StepCode};
use crate::error::{Param, ParamList, WarningCode};

/// The params that hold text. The rest hold numbers.
#[doc(hidden)]
pub const TEXT_PARAMS: &[&str] = &[
    "ability",
    "by",
    "damage",
    "defense",
    "effect",
    "frontName",
    "given",
    "id",
    "intensity",
    "name",
    "ruleset",
    "stage",
    "suggestion",
    "to",
    "unit",
];

type Keys = &'static [&'static str];

/// A key that ends in `?` may be absent.
pub(crate) fn has_params(keys: Keys, params: ParamList) -> bool {
    keys.iter().all(|key| match params.iter().find(|(held, _)| *held == key.trim_end_matches('?')) {
        Some((key, param)) => matches!(param, Param::Text(_)) == TEXT_PARAMS.contains(key),
        None => key.ends_with('?'),
    })
}

impl StepCode {
    #[doc(hidden)]
    pub fn params(self) -> Keys {
        use StepCode::*;
        match self {
            Multiplier => &["multiplier"],
            Reduction => &["reduction"],
            Threshold | ThresholdMet => &["threshold"],
            Hardness => &["hardness"],
            Fragile => &["fragile"],
            Hit | Miss | Critical | CriticalRange | CriticalMargin | CriticalLost | NaturalTwenty => {
                &["d20", "total", "defense", "score"]
            }
            NaturalOne => &["d20?", "total?", "defense?", "score?"],
            DegreeBetter | DegreeWorse => &["d20", "total", "defense?", "score?", "dc?"],
            Energy => &["divisor"],
            Weakness => &["to", "amount"],
            Resisted | CriticalDamage | Precision => &["amount"],
            Razing => &["amount", "count"],
            PrecisionJoins => &["to"],
            Adamantine => &["hardness", "lowered"],
            Jam => &["penalty"],
            FlatCheck => &["d20", "dc"],
            PersistentCheck => &["d20", "dc", "to"],
            AlreadyPersistent => &["to"],
            Wear => &["amount", "left"],
            Bonus => &["bonus"],
            Force | ForceFailed => &["d20", "total", "dc"],
            SaveImmune => &["ability"],
            Shielded | Redirected => &["front", "frontName?"],
            Meaningless | OngoingRiven => &["effect"],
            DemolitionResisted | DemolitionVulnerable => &["shift"],
            Demolition | DemolitionFailed => &["d20", "total", "durability"],
            Burning | AlreadyEnded => &["round"],
            Repeated => &["count"],
            Smouldering => &["rounds"],
            CheckFailed | CheckPassed => &["check", "dc"],
            _ => &[],
        }
    }
}

impl EventCode {
    #[doc(hidden)]
    pub fn params(self) -> Keys {
        use EventCode::*;
        match self {
            Damaged | Riven | Ruin | Repaired => &["amount", "before", "after", "max", "unit"],
            Blocked => &["passed", "total"],
            Stage => &["stage"],
            SegmentFell | Destroyed => &["by"],
            Ignited => &["damage?", "intensity?", "flammable?"],
            PersistentBegan | PersistentEnded => &["to"],
            MaySpread => &["rounds"],
            EffectBegan | EffectEnded => &["effect"],
            Consequence => &["name"],
            _ => &[],
        }
    }
}

impl WarningCode {
    #[doc(hidden)]
    pub fn params(self) -> Keys {
        use WarningCode::*;
        match self {
            UnknownType | UnknownLabel | UnknownProperty | UnknownDefense => &["given", "suggestion?"],
            UnreadText | NoCriticals | NotInBlock => &["given"],
            MultiplierIgnored => &["multiplier"],
            NeverExplodes => &["faces"],
            WrongAverage => &["stated", "average"],
            MoreAttacks => &["count"],
            RulesetGuessed => &["ruleset"],
            NoBreakDc => &["segment", "id?", "name?"],
            GoalUnharmed | GoalTooShort | GoalTooLong | GoalBetween => &["goal", "mean?"],
            HarmlessFire => &["most"],
            _ => &[],
        }
    }
}
