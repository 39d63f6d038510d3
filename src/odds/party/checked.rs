//! A party, checked against the kind of target that it faces.

use super::state::MemberState;
use super::tactics::Tactics;
use crate::dice::{Formula, Part, RollMode};
use crate::model::{Breakable, Fit};
use crate::odds::chances::attack::Rolls;
use crate::rules::{Bonus, CheckedAttack, Force};

pub(crate) struct Party<'a> {
    pub members: Vec<CheckedMember>,
    /// Every attack and check that was listed, once each.
    pub attempts: Vec<Attempt<'a>>,
}

#[derive(Clone)]
pub(crate) struct CheckedMember {
    pub actions: Vec<CheckedAction>,
    pub tactics: Tactics,
    /// What each of its copies has left at the start.
    pub start: Vec<MemberState>,
    /// Its actions and riders are those of the member before it.
    pub repeats_the_last: bool,
}

#[derive(Clone)]
pub(crate) struct CheckedAction {
    pub uses: Option<u32>,
    pub every: u32,
    pub recharge: Option<u32>,
    pub swings: Vec<Swing>,
    /// For a check to force, the segments that have no DC for it.
    pub lacks_dc: Vec<usize>,
}

/// One of the times that an attempt is made in an action.
#[derive(Clone, Copy)]
pub(crate) struct Swing {
    pub attempt: usize,
    /// How many times it has been made before in this turn.
    pub earlier: usize,
    /// The rounds that it takes to reload.
    pub every: u32,
    /// If its weapon can wear, a number for that among its member's, and its hit points at the start.
    pub weapon: Option<(usize, u32)>,
    /// A miss changes the next swing.
    pub minds_miss: bool,
    /// It is an attack that does nothing but damage, and is aimed at no segment.
    pub only_harms: bool,
}

impl CheckedMember {
    /// Whether what it does is the same whatever has been done earlier in the round, and changes nothing for others.
    pub fn is_order_blind(&self) -> bool {
        self.tactics.conditions().all(|condition| condition.turning_points().next().is_none())
            && self.actions.iter().flat_map(|action| &action.swings).all(|swing| swing.only_harms)
    }

    /// Whether nothing ever keeps it from this action.
    pub fn can_always_take(&self, action: usize, tactics: &Tactics) -> bool {
        self.actions[action].never_fails() && tactics.when[action].is_always()
    }

    /// The actions that it can come to take: none after one that it always can.
    pub fn reachable(&self, tactics: &Tactics) -> Vec<usize> {
        let is_last = |&at: &usize| self.can_always_take(at, tactics);
        let end = tactics.order.iter().position(is_last).map_or(tactics.order.len(), |last| last + 1);
        tactics.order[..end].iter().copied().filter(|&at| !self.actions[at].is_never_ready()).collect()
    }
}

impl CheckedAction {
    pub fn always(swings: Vec<Swing>) -> Self {
        Self { uses: None, every: 1, recharge: None, swings, lacks_dc: Vec::new() }
    }

    /// Whether nothing in it runs out or has to wait, but for a weapon that wears.
    pub fn is_always_ready(&self) -> bool {
        self.uses.is_none()
            && self.every == 1
            && self.recharge.is_none()
            && self.swings.iter().all(|swing| swing.every == 1)
    }

    /// The mean rounds from one of its swings to the same again, if it is taken whenever it is ready.
    pub fn rounds_between(&self, swing: &Swing) -> f64 {
        let (least, fails) = (self.every.max(swing.every), f64::from(self.recharge.unwrap_or(1) - 1) / 6.0);
        // A quicker attack keeps the action to its own pace, and a slower one waits for that.
        let pace = self.every.max(self.swings.iter().map(|other| other.every).min().unwrap_or(1));
        f64::from(least.next_multiple_of(pace)) + fails.powi(least as i32) / (1.0 - fails)
    }

    pub fn is_never_ready(&self) -> bool {
        self.uses == Some(0) || self.swings.is_empty()
    }

    pub fn never_fails(&self) -> bool {
        let is_limited = self.uses.is_some() || self.every > 1 || self.recharge.is_some() || !self.lacks_dc.is_empty();
        !is_limited && self.swings.iter().any(|swing| swing.every == 1 && swing.weapon.is_none())
    }
}

/// One attack or check.
pub(crate) struct Attempt<'a> {
    pub method: Method,
    pub name: Option<&'a str>,
    /// The places of its member and its action, in a plan that has them.
    pub owner: Option<(usize, usize)>,
    /// Where it is in the plan, for errors.
    pub path: String,
    pub aim: Option<usize>,
    /// The member's `firstHit` damage, as it joins this attack.
    pub first_hits: Vec<Formula>,
    pub rolls: Rolls,
    /// For each time that it is made in a turn, how it differs from the first: after a hit, and after a miss.
    pub strikes: Vec<[Strike; 2]>,
}

/// One of the times that an attack is made in a turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Strike {
    /// Its place among the bonuses of a full attack.
    pub entry: usize,
    /// What is added to its attack roll, and to its damage.
    pub bonus: i32,
    pub damage: u32,
}

/// An attempt as it is made.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Trial {
    pub attempt: usize,
    /// A bit for each `firstHit` that joins it: on a plain hit, and on a critical one.
    pub joined: [u32; 2],
    pub strike: Strike,
}

impl Trial {
    /// The first of its turn, with nothing joined.
    pub fn of(attempt: usize) -> Option<Self> {
        Some(Self { attempt, ..Self::default() })
    }

    /// What is added to the damage of a hit, given the attempt's `first_hits`.
    pub fn additions(&self, checked: &CheckedAttack, first_hits: &[Formula], is_critical: bool) -> Vec<Formula> {
        let part = |amount| Part { amount, damage_type: checked.weapon_type().cloned() };
        let own = (self.strike.damage > 0).then(|| Formula::fixed(vec![part(self.strike.damage)]));
        let joins = |bit: &usize| self.joined[usize::from(is_critical)] >> bit & 1 == 1;
        own.into_iter().chain((0..first_hits.len()).filter(joins).map(|bit| first_hits[bit].clone())).collect()
    }
}

pub(crate) enum Method {
    Attack(CheckedAttack),
    Demolition(CheckedAttack),
    Force { given: Box<Force>, bonus: Bonus, roll_mode: RollMode },
}

impl Attempt<'_> {
    pub(crate) fn forces(&self) -> bool {
        matches!(self.method, Method::Force { .. })
    }

    /// Whether a miss changes the next time that it is made.
    pub(crate) fn minds_misses(&self) -> bool {
        self.strikes.iter().any(|[after_hit, after_miss]| after_hit != after_miss)
    }

    pub(crate) fn wears_on(&self, breakable: &dyn Breakable) -> bool {
        matches!(&self.method, Method::Attack(checked) if checked.fit(breakable) == Fit::Wears)
    }
}

impl Party<'_> {
    /// The first of its turn, with every `firstHit` that can join it.
    pub(crate) fn with_first_hits(&self, attempt: usize) -> Option<Trial> {
        let Attempt { first_hits, owner, .. } = &self.attempts[attempt];
        let (member, action) = owner.unwrap_or_default();
        let mut joined = [0; 2];
        for (bit, rider) in self.members[member].tactics.riders.iter().enumerate().take(first_hits.len()) {
            if rider.actions.as_ref().is_none_or(|actions| actions.contains(&action)) {
                let waits = rider.critical_only.as_ref().is_some_and(|condition| condition.is_always());
                joined = [joined[0] | u32::from(!waits) << bit, joined[1] | 1 << bit];
            }
        }
        Some(Trial { attempt, joined, ..Trial::default() })
    }
}
