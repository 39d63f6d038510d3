use serde::Serialize;
use ts_rs::TS;

use super::names::names;
use super::params::{Param, ParamList, Params};

names! {
    /// Something doubtful in a call that play can go on from.
    pub enum WarningCode {
        UnknownType = "unknown-type",
        UnknownLabel = "unknown-label",
        NeverExplodes = "never-explodes",
        WrongAverage = "wrong-average",
        MoreAttacks = "more-attacks",
        RulesetGuessed = "ruleset-guessed",
        OtherRuleset = "other-ruleset",
        UnreadText = "unread-text",
        UnknownProperty = "unknown-property",
        NoCriticals = "no-criticals",
        AlreadyRolled = "already-rolled",
        NotInBlock = "not-in-block",
        MultiplierIgnored = "multiplier-ignored",
        UnknownDefense = "unknown-defense",
        NoBreakDc = "no-break-dc",
        BrokenIsDestroyed = "broken-is-destroyed",
        TooUnlikely = "too-unlikely",
        OrdersNotAllTried = "orders-not-all-tried",
        GoalUnharmed = "goal-unharmed",
        GoalTooShort = "goal-too-short",
        GoalTooLong = "goal-too-long",
        GoalBetween = "goal-between",
        HarmlessFire = "harmless-fire",
        MoreWarnings = "more-warnings",
    }
}

/// Something doubtful in the call, which went ahead all the same.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Warning {
    pub code: WarningCode,
    pub params: Params,
}

impl Warning {
    /// The most in one list, before the one which says that there were more. Nobody reads further.
    pub(crate) const MOST: usize = 20;

    pub(crate) fn new(code: WarningCode, params: ParamList) -> Self {
        Self { code, params: Params(params.to_vec()) }
    }

    /// A name that nobody declared, with the known one that it may be a slip for.
    pub(crate) fn unknown(code: WarningCode, typed: &str, known: &[&str]) -> Self {
        Self { code, params: Params::of_slip(typed, known) }
    }

    /// Whether it is the warning that [`Warning::unknown`] gives for this name.
    pub(crate) fn is_about(&self, code: WarningCode, typed: &str) -> bool {
        self.code == code && matches!(self.params.get("given"), Some(Param::Text(given)) if given == typed)
    }

    /// Cuts a list down to [`Warning::MOST`], and then ends it with a warning that says so.
    pub(crate) fn bounded(mut warnings: Vec<Self>) -> Vec<Self> {
        if warnings.len() > Self::MOST {
            warnings.truncate(Self::MOST);
            warnings.push(Self::new(WarningCode::MoreWarnings, &[]));
        }
        warnings
    }
}
