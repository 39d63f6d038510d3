//! The part of a plan that `advise` may change: which action a member prefers, when, and what it saves its riders for.

use super::plan::{ActionCondition, ActionRef, ActionWhen, CriticalOnly, FirstHit, MemberAction};
use super::state::MemberState;
use crate::error::{At, Error, ErrorReason, Result, in_range, limits, params, same_name};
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

/// It holds while any of its clauses does. The default always holds.
#[derive(Clone, PartialEq)]
pub(crate) struct Condition(pub Vec<Clause>);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Clause {
    pub segments: Option<Vec<usize>>,
    pub bounds: Bounds,
}

/// On the life that is left, and on the member's limited riders.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Bounds {
    pub most: Option<u32>,
    pub least: Option<u32>,
    pub first_hit_left: Option<bool>,
}

/// How a `firstHit` is spent. The default joins any hit.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rider {
    pub when: Condition,
    pub critical_only: Option<Condition>,
    pub actions: Option<Vec<usize>>,
}

impl Tactics {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.when.iter().chain(self.riders.iter().flat_map(|rider| rider.critical_only.iter().chain([&rider.when])))
    }
}

impl Default for Condition {
    fn default() -> Self {
        Self(vec![Clause::default()])
    }
}

impl Condition {
    pub fn check(given: &ActionWhen, target: &dyn TargetView) -> Result<Self> {
        let clauses = match given {
            ActionWhen::One(one) => vec![Clause::check(one, target)?],
            ActionWhen::Any(listed) => {
                limits::ENTRIES.count("", listed.len())?;
                let each = listed.iter().enumerate().map(|(at, one)| Clause::check(one, target).at_entry("", at));
                each.collect::<Result<_>>()?
            }
        };
        Ok(Self(clauses))
    }

    pub fn is_always(&self) -> bool {
        self.0.contains(&Clause::default())
    }

    /// The bounds within which it holds on a segment.
    pub fn on(&self, segment: usize) -> impl Iterator<Item = Bounds> {
        let names = move |clause: &&Clause| clause.segments.as_ref().is_none_or(|named| named.contains(&segment));
        self.0.iter().filter(names).map(|clause| clause.bounds)
    }

    pub fn holds(&self, Facing { segment, left }: Facing, state: &MemberState) -> bool {
        self.on(segment).any(|Bounds { most, least, first_hit_left }| {
            most.is_none_or(|most| left <= most.into())
                && least.is_none_or(|least| left >= least.into())
                && first_hit_left.is_none_or(|wanted| wanted == state.has_first_hit_left())
        })
    }

    /// As life falls, the amounts left at which it may start or stop holding.
    pub fn turning_points(&self) -> impl Iterator<Item = u64> {
        let points = |Bounds { most, least, .. }| [most, least.and_then(|least| least.checked_sub(1))];
        self.0.iter().flat_map(move |clause| points(clause.bounds)).flatten().map(u64::from)
    }
}

impl Clause {
    fn check(given: &ActionCondition, target: &dyn TargetView) -> Result<Self> {
        in_range("hpAtLeast", given.hp_at_least, 0..=given.hp_at_most.unwrap_or(u32::MAX))?;
        let segments = given.segments.as_ref().map(|listed| {
            limits::SEGMENTS.count("segments", listed.len())?;
            let (ids, layout) = (target.ids(), target.layout());
            let index = |(at, segment): (_, &SegmentRef)| {
                segment.among(&ids).and_then(|index| layout.index(index)).at_entry("segments", at)
            };
            listed.iter().enumerate().map(index).collect()
        });
        Ok(Self {
            segments: segments.transpose()?,
            bounds: Bounds { most: given.hp_at_most, least: given.hp_at_least, first_hit_left: given.first_hit_left },
        })
    }
}

impl Rider {
    /// `actions` are its member's: none, for one that has `attacks`.
    pub fn check(given: &FirstHit, actions: &[MemberAction], target: &dyn TargetView) -> Result<Self> {
        let when = given.when.as_ref().map(|when| Condition::check(when, target)).transpose().at("when")?;
        let when = when.unwrap_or_default();
        let waits = match given.critical_only.clone() {
            None | Some(CriticalOnly::Always(false)) => None,
            Some(CriticalOnly::Always(true)) => Some(ActionWhen::One(ActionCondition::default())),
            Some(CriticalOnly::While(one)) => Some(ActionWhen::One(one)),
            Some(CriticalOnly::WhileAny(listed)) => Some(ActionWhen::Any(listed)),
        };
        let critical_only = waits.map(|when| Condition::check(&when, target)).transpose().at("criticalOnly")?;
        let Some(listed) = &given.actions else { return Ok(Self { when, critical_only, actions: None }) };
        limits::ACTIONS.count("actions", listed.len())?;
        let mut places = Vec::new();
        for (at, action) in listed.iter().enumerate() {
            places.extend(places_of(action, actions).at_entry("actions", at)?);
        }
        Ok(Self { when, critical_only, actions: Some(places) })
    }

    /// Whether it joins a plain hit of this action, and a critical one.
    pub fn joins(&self, action: usize, facing: Facing, state: &MemberState) -> [bool; 2] {
        let is_tied = self.actions.as_ref().is_none_or(|actions| actions.contains(&action));
        let is_ready = is_tied && self.when.holds(facing, state);
        [is_ready && !self.critical_only.as_ref().is_some_and(|condition| condition.holds(facing, state)), is_ready]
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
