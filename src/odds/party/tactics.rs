//! The part of a plan that `advise` may change: which action a member prefers, when, and what it saves its riders for.

use super::plan::{ActionCondition, ActionRef, CriticalOnly, FirstHit, MemberAction};
use crate::error::{At, Error, ErrorReason, Result, limits, params, same_name};
use crate::model::{SegmentRef, TargetView};

/// The object or segment in front of the party, and the life that it has left.
#[derive(Clone, Copy)]
pub(crate) struct Facing {
    pub segment: usize,
    pub left: u64,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tactics {
    /// The places of its actions, in the order in which it prefers them.
    pub order: Vec<usize>,
    /// By the place of the action.
    pub when: Vec<Condition>,
    pub riders: Vec<Rider>,
}

/// The default always holds.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Condition {
    pub segments: Option<Vec<usize>>,
    pub most: Option<u32>,
    pub least: Option<u32>,
}

/// How a `firstHit` is spent. The default joins any hit.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rider {
    pub critical_only: Option<Condition>,
    pub actions: Option<Vec<usize>>,
}

impl Tactics {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.when.iter().chain(self.riders.iter().filter_map(|rider| rider.critical_only.as_ref()))
    }
}

impl Condition {
    pub fn check(given: &ActionCondition, target: &dyn TargetView) -> Result<Self> {
        let (most, least) = (given.hp_at_most, given.hp_at_least);
        if most.zip(least).is_some_and(|(most, least)| least > most) {
            return Err(
                Error::of("hpAtLeast", ErrorReason::OutOfRange).with(params![least = 0, most = most.unwrap_or(0)])
            );
        }
        let segments = given.segments.as_ref().map(|listed| {
            limits::SEGMENTS.count("segments", listed.len())?;
            let (ids, layout) = (target.ids(), target.layout());
            let index = |(at, segment): (_, &SegmentRef)| {
                segment.among(&ids).and_then(|index| layout.index(index)).at_entry("segments", at)
            };
            listed.iter().enumerate().map(index).collect()
        });
        Ok(Self { segments: segments.transpose()?, most, least })
    }

    pub fn is_always(&self) -> bool {
        *self == Self::default()
    }

    pub fn admits(&self, segment: usize) -> bool {
        self.segments.as_ref().is_none_or(|segments| segments.contains(&segment))
    }

    pub fn holds(&self, Facing { segment, left }: Facing) -> bool {
        self.admits(segment)
            && self.most.is_none_or(|most| left <= most.into())
            && self.least.is_none_or(|least| left >= least.into())
    }

    /// As life falls, the amounts left at which it starts or stops holding.
    pub fn turning_points(&self) -> impl Iterator<Item = u64> {
        self.most.into_iter().chain(self.least.and_then(|least| least.checked_sub(1))).map(u64::from)
    }
}

impl Rider {
    /// `actions` are its member's: none, for one that has `attacks`.
    pub fn check(given: &FirstHit, actions: &[MemberAction], target: &dyn TargetView) -> Result<Self> {
        let critical_only = match &given.critical_only {
            None | Some(CriticalOnly::Always(false)) => None,
            Some(CriticalOnly::Always(true)) => Some(Condition::default()),
            Some(CriticalOnly::While(condition)) => Some(Condition::check(condition, target).at("criticalOnly")?),
        };
        let Some(listed) = &given.actions else { return Ok(Self { critical_only, actions: None }) };
        limits::ACTIONS.count("actions", listed.len())?;
        let mut places = Vec::new();
        for (at, action) in listed.iter().enumerate() {
            places.extend(places_of(action, actions).at_entry("actions", at)?);
        }
        Ok(Self { critical_only, actions: Some(places) })
    }

    /// Whether it joins a plain hit of this action, and a critical one.
    pub fn joins(&self, action: usize, facing: Facing) -> [bool; 2] {
        let is_tied = self.actions.as_ref().is_none_or(|actions| actions.contains(&action));
        [is_tied && !self.critical_only.as_ref().is_some_and(|condition| condition.holds(facing)), is_tied]
    }
}

/// A name stands for every action that has it.
fn places_of(sought: &ActionRef, actions: &[MemberAction]) -> Result<Vec<usize>> {
    let most = actions.len().saturating_sub(1);
    match sought {
        ActionRef::Index(index) if *index as usize <= most => Ok(vec![*index as usize]),
        ActionRef::Index(_) => Err(Error::new(ErrorReason::OutOfRange).with(params![least = 0, most = most])),
        ActionRef::Name(name) => {
            let is_named = |at: &usize| actions[*at].name.as_deref().is_some_and(|own| same_name(name, own));
            let places: Vec<_> = (0..actions.len()).filter(is_named).collect();
            let known: Vec<_> = actions.iter().filter_map(|action| action.name.as_deref()).collect();
            if places.is_empty() { Err(Error::unknown(ErrorReason::UnknownAction, name, &known)) } else { Ok(places) }
        }
    }
}
