//! Advice as it is given: each member's plan, and what the next best would cost.

use serde::Serialize;
use ts_rs::TS;

use super::search::Tried;
use crate::error::Warning;
use crate::model::SegmentRef;
use crate::odds::Odds;
use crate::odds::party::checked::CheckedMember;
use crate::odds::party::plan::{ActionCondition, ActionRef, ActionWhen, CriticalOnly, Member};
use crate::odds::party::tactics::{Clause, Condition};
use crate::odds::solve::siege::Outlook;

/// The quickest way for a party to get through.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AdviceFigures")]
pub struct Advice {
    /// The party, with each member's best plan.
    #[serde(skip)]
    #[ts(skip)]
    pub party: Vec<Member>,
    /// Those of the party as it is advised.
    pub odds: Odds,
    pub members: Vec<MemberAdvice>,
    /// For a structure, each segment's name, for `explain`.
    pub segment_names: Vec<Option<String>>,
    /// The odds' own, and `orders-not-all-tried` if the search was cut short.
    pub warnings: Vec<Warning>,
}

/// What one member should do.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MemberAdvice {
    pub name: Option<String>,
    pub best: Choice,
    /// The best order that starts with another action, while the others do as advised. Null if it has only one.
    pub next_best: Option<Choice>,
}

/// One plan for a member.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The indexes of its actions as they were given, in the order in which to prefer them.
    pub order: Vec<usize>,
    /// The name of the first, or of its first attack.
    pub name: Option<String>,
    /// Whether the first is a check to force.
    pub forces: bool,
    /// Those of its actions that it can come to take, in that order.
    pub actions: Vec<AdvisedAction>,
    /// How to spend each of its `firstHit` entries.
    pub first_hit: Vec<AdvisedFirstHit>,
    /// The party's, with this choice.
    pub mean: Option<f64>,
    pub ever: f64,
    /// How many more rounds it takes than the best, where both are sure to get through.
    pub cost: Option<f64>,
}

/// One action of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AdvisedAction {
    /// Its index as it was given.
    pub index: usize,
    pub name: Option<String>,
    pub forces: bool,
    /// It is taken only while one of these holds. Null if it has no condition.
    pub when: Option<Vec<AdvisedWhen>>,
}

/// One `firstHit` of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AdvisedFirstHit {
    pub name: Option<String>,
    /// It is spent only while one of these holds. Null if it has no condition.
    pub when: Option<Vec<AdvisedWhen>>,
    /// It waits for a critical hit while one of these holds, as one with no fields always does. Null if it never waits.
    pub critical_only: Option<Vec<AdvisedWhen>>,
    /// The indexes of the only actions that it joins, as they were given.
    pub actions: Option<Vec<usize>>,
}

/// A condition, with its segments by index.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct AdvisedWhen {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub segments: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_at_most: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_at_least: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_hit_left: Option<bool>,
}

impl AdvisedWhen {
    fn of(condition: &Condition) -> Vec<Self> {
        let of_clause = |Clause { segments, bounds }: &Clause| Self {
            segments: segments.clone(),
            hp_at_most: bounds.most,
            hp_at_least: bounds.least,
            first_hit_left: bounds.first_hit_left,
        };
        condition.0.iter().map(of_clause).collect()
    }

    fn unless_always(condition: &Condition) -> Option<Vec<Self>> {
        (!condition.is_always()).then(|| Self::of(condition))
    }

    fn written(&self) -> ActionCondition {
        let segments = self.segments.as_ref().map(|all| all.iter().map(|&at| SegmentRef::Index(at as u32)).collect());
        let &Self { hp_at_most, hp_at_least, first_hit_left, .. } = self;
        ActionCondition { segments, hp_at_most, hp_at_least, first_hit_left }
    }
}

impl Choice {
    /// That of the member at `index`, in a plan that has been tried.
    pub(super) fn of(index: usize, member: &Member, checked: &CheckedMember, tried: &Tried, best: &Outlook) -> Self {
        let (tactics, Outlook { mean, ever, .. }) = (&tried.tactics[index], tried.outlook);
        let advised = |index: usize| {
            let action = member.actions.as_ref().map(|actions| &actions[index]);
            let attacks = action.map_or(&member.attacks, |action| &action.attacks);
            let of_attack = || {
                let first = attacks.as_ref()?.first()?;
                first.name.clone().or_else(|| first.weapon.clone()).or_else(|| first.spell.clone())
            };
            let name = action.and_then(|action| action.name.clone()).or_else(of_attack);
            let when = AdvisedWhen::unless_always(&tactics.when[index]);
            AdvisedAction { index, name, forces: attacks.is_none(), when }
        };
        let first_hit = member.first_hit.iter().flatten().zip(&tactics.riders).map(|(given, rider)| AdvisedFirstHit {
            name: given.name.clone(),
            when: AdvisedWhen::unless_always(&rider.when),
            critical_only: rider.critical_only.as_ref().map(AdvisedWhen::of),
            actions: rider.actions.clone(),
        });
        let AdvisedAction { name, forces, .. } = advised(tactics.order[0]);
        let actions = checked.reachable(tactics).into_iter().map(advised).collect();
        let cost = mean.zip(best.mean).map(|(mean, least)| (mean - least).max(0.0));
        Self { order: tactics.order.clone(), name, forces, actions, first_hit: first_hit.collect(), mean, ever, cost }
    }

    /// The member with this plan.
    pub(super) fn applied_to(&self, member: &Member) -> Member {
        fn reorder<T: Clone>(list: &mut Vec<T>, order: &[usize]) {
            *list = order.iter().map(|&at| list[at].clone()).collect();
        }
        let written = |any: &Option<Vec<AdvisedWhen>>| Some(any.as_ref()?.iter().map(AdvisedWhen::written).collect());
        let mut member = member.clone();
        if let Some(actions) = &mut member.actions {
            for AdvisedAction { index, when, .. } in &self.actions {
                actions[*index].when = written(when).map(ActionWhen::Any);
            }
            reorder(actions, &self.order);
        }
        member
            .state
            .iter_mut()
            .flat_map(|state| &mut state.copies)
            .for_each(|copy| reorder(&mut copy.actions, &self.order));
        for (rider, advised) in member.first_hit.iter_mut().flatten().zip(&self.first_hit) {
            let place = |at: &usize| ActionRef::Index(self.order.iter().take_while(|held| *held != at).count() as u32);
            rider.actions = advised.actions.as_ref().map(|actions| actions.iter().map(place).collect());
            rider.when = written(&advised.when).map(ActionWhen::Any);
            rider.critical_only = written(&advised.critical_only).map(CriticalOnly::WhileAny);
        }
        member
    }
}
