use serde::Serialize;
use ts_rs::TS;

use crate::dice::Vocabulary;
use crate::error::{Error, ErrorReason, Result, Warning, limits};
use crate::stat_block::action::{Action, StatedAttack, UseLimits};
use crate::stat_block::text::quoted;

/// A creature that was read. A `party` takes it as it is.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct StatedMember {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The most damaging first. There is at least one.
    pub actions: Vec<StatedAction>,
    /// It Strikes three times a turn, which only PF2e's penalties make fair.
    #[serde(skip)]
    pub(crate) has_strikes: bool,
}

/// One way for a creature to spend its turn.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct StatedAction {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub attacks: Vec<StatedAttack>,
    #[serde(flatten)]
    pub limits: UseLimits,
}

impl StatedMember {
    /// Puts the actions in order. Those past what a member may have are quoted.
    pub(crate) fn new(
        name: Option<String>,
        actions: Vec<Action>,
        vocabulary: &Vocabulary,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let has_strikes = actions.iter().any(|action| action.is_strike);
        let mut ranked: Vec<(f64, StatedAction)> = Vec::new();
        for action in actions {
            let mean = action.mean(vocabulary);
            let action = StatedAction { name: short(action.name), attacks: action.attacks, limits: action.limits };
            if !ranked.iter().any(|(_, other)| *other == action) {
                ranked.insert(ranked.partition_point(|(other, _)| *other >= mean), (mean, action));
            }
            if ranked.len() > limits::ACTIONS.most as usize {
                warnings.extend(ranked.pop().and_then(|(_, weakest)| weakest.name).map(|name| quoted(&name)));
            }
        }
        if ranked.is_empty() {
            return Err(Error::new(ErrorReason::NoDamage));
        }
        Ok(Self { name: short(name), actions: ranked.into_iter().map(|(_, action)| action).collect(), has_strikes })
    }

    pub(crate) fn strongest(mut self) -> Action {
        let StatedAction { name, attacks, limits } = self.actions.swap_remove(0);
        Action { name, attacks, limits, ..Action::default() }
    }
}

/// A name that a party accepts.
fn short(name: Option<String>) -> Option<String> {
    name.filter(|name| !name.is_empty()).map(|name| name.chars().take(limits::NAME.most as usize).collect())
}
