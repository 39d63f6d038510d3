//! The search for the best plan: every order of actions where there are few, and then one change at a time for as long
//! as any helps. Each plan is judged by its exact odds.

use super::changes::{FEW_ACTIONS, Terms, changes, orders};
use crate::dice::Budget;
use crate::error::{ErrorCode, Result};
use crate::odds::encounter::Encounter;
use crate::odds::party::checked::{CheckedMember, Swing, Trial};
use crate::odds::party::tactics::{Clause, Condition, Tactics};
use crate::odds::solve::siege::Outlook;

/// The work that may go into trying every order, into the search as a whole, and into that with the next best choices.
const EVERY_ORDER_STEPS: f64 = 2.5e8;
const SEARCH_STEPS: f64 = 1e9;
const ALL_STEPS: f64 = 2.2e9;

/// Past this many kinds of segment, no condition tells them apart.
const MOST_GROUPS: usize = 20;

/// What one more condition must gain, as a share of the rounds, to be worth a player's trouble.
const WORTH_A_CONDITION: f64 = 0.002;

/// Each member's tactics, and how they turn out.
#[derive(Clone)]
pub(super) struct Tried {
    pub tactics: Vec<Tactics>,
    pub outlook: Outlook,
}

pub(super) struct Search<'e, 'a> {
    encounter: Encounter<'e, 'a>,
    pub given: Vec<CheckedMember>,
    /// The first is the plan as it was given.
    tried: Vec<Tried>,
    spent: f64,
    pub is_cut_short: bool,
}

impl Tried {
    /// How much it asks the players to keep in mind. They can see which segment they face, but must ask for its hit points.
    fn conditions(&self) -> f64 {
        let mut count = 0.0;
        for tactics in &self.tactics {
            for when in tactics.conditions() {
                count += 1.5 * when.turning_points().count() as f64;
                for clause in &when.0 {
                    count += f64::from(clause.segments.is_some()) + f64::from(clause.bounds.first_hit_left.is_some());
                }
            }
            for rider in &tactics.riders {
                count += f64::from(rider.critical_only.is_some()) + f64::from(rider.actions.is_some());
            }
        }
        count
    }

    fn beats(&self, other: &Self) -> bool {
        let margin = WORTH_A_CONDITION * (self.conditions() - other.conditions());
        self.outlook.beats(&other.outlook, margin)
    }

    fn with(&self, member: usize, tactics: Tactics) -> Vec<Tactics> {
        let mut all = self.tactics.clone();
        all[member] = tactics;
        all
    }
}

/// The plan that is held, unless the other beats it.
fn better_of(held: Option<Tried>, other: Option<Tried>) -> Option<Tried> {
    other.filter(|other| held.as_ref().is_none_or(|held| other.beats(held))).or(held)
}

impl<'e, 'a> Search<'e, 'a> {
    pub fn new(mut encounter: Encounter<'e, 'a>) -> Result<Self> {
        let (given, mut budget) = (encounter.party.members.clone(), Budget::default());
        let tactics = given.iter().map(|member| member.tactics.clone()).collect();
        let tried = vec![Tried { tactics, outlook: encounter.outlook(&mut budget)? }];
        Ok(Self { encounter, given, tried, spent: budget.spent(), is_cut_short: false })
    }

    /// How a plan turns out. Nothing if it is too large, or if it is new and the search has spent more than `most`.
    fn outcome(&mut self, tactics: Vec<Tactics>, most: f64) -> Result<Option<Tried>> {
        // Plans that differ only in actions that are never come to are one plan.
        let is_same = |(member, (one, other)): (&CheckedMember, (&Tactics, &Tactics))| {
            one.when == other.when
                && one.riders == other.riders
                && (one.order == other.order || member.reachable(one) == member.reachable(other))
        };
        self.spent += 30.0 * self.tried.len() as f64 + 200.0 * self.encounter.kinds.len() as f64;
        let known =
            self.tried.iter().find(|tried| self.given.iter().zip(tried.tactics.iter().zip(&tactics)).all(is_same));
        if let Some(&Tried { outlook, .. }) = known {
            return Ok(Some(Tried { tactics, outlook }));
        }
        if self.spent > most {
            return Ok(self.cut_short());
        }
        self.encounter.party.members.iter_mut().zip(&tactics).for_each(|(member, own)| member.tactics.clone_from(own));
        let mut budget = Budget::default();
        let outlook = self.encounter.outlook(&mut budget);
        self.spent += budget.spent();
        match outlook {
            Ok(outlook) => self.tried.push(Tried { tactics, outlook }),
            Err(error) if error.code() == ErrorCode::Limit => return Ok(self.cut_short()),
            Err(error) => return Err(error),
        }
        Ok(self.tried.last().cloned())
    }

    fn cut_short<T>(&mut self) -> Option<T> {
        self.is_cut_short = true;
        None
    }

    fn can_go_on(&mut self) -> bool {
        self.is_cut_short |= self.spent > SEARCH_STEPS;
        self.spent <= SEARCH_STEPS
    }

    /// Takes a plan in place of the best so far, if it is better.
    fn improve(&mut self, best: &mut Tried, tactics: Vec<Tactics>) -> Result<bool> {
        let better = self.outcome(tactics, SEARCH_STEPS)?.filter(|tried| tried.beats(best));
        Ok(better.map(|better| *best = better).is_some())
    }

    pub fn best(&mut self) -> Result<Tried> {
        let mut best = self.tried[0].clone();
        let Some(route) = self.encounter.routes(&mut Budget::default())?.into_iter().next() else { return Ok(best) };
        let (strongest, smashing) = (self.strongest_first(&route, true)?, self.strongest_first(&route, false)?);
        self.improve(&mut best, strongest)?;
        self.try_every_order(&mut best)?;
        // One member's change may gain nothing until the rest follow, so the search also starts from a party that only
        // smashes, and from the best that forces some segments and smashes the others.
        let (mut terms, mut mixed) = (self.terms()?, None::<Tried>);
        for (_, group) in terms.groups.iter().filter(|_| terms.groups.len() > 1) {
            let tried = self.outcome(self.forcing_on(group, smashing.clone()), SEARCH_STEPS / 2.0)?;
            mixed = better_of(mixed, tried);
        }
        let others = mixed.into_iter().chain(self.outcome(smashing, SEARCH_STEPS)?);
        // The coarse changes are few and gain the most, so they come before the work can run out.
        for is_fine in [false, true] {
            terms.is_fine = is_fine;
            for mut start in [best.clone()].into_iter().chain(others.clone()) {
                self.descend(&mut start, &terms)?;
                self.improve(&mut best, start.tactics)?;
            }
        }
        Ok(best)
    }

    fn forces(&self, swing: &Swing) -> bool {
        self.encounter.party.attempts[swing.attempt].forces()
    }

    /// The same plans, but that everyone who can force these segments does.
    fn forcing_on(&self, segments: &[usize], mut all: Vec<Tactics>) -> Vec<Tactics> {
        for (member, Tactics { order, when, .. }) in self.given.iter().zip(&mut all) {
            let forces =
                |&at: &usize| when[at].is_always() && member.actions[at].swings.iter().any(|swing| self.forces(swing));
            if let Some(place) = order.iter().position(forces).filter(|_| order.len() > 1) {
                order[..=place].rotate_right(1);
                when[order[0]] = Condition(vec![Clause { segments: Some(segments.to_vec()), ..Clause::default() }]);
            }
        }
        all
    }

    /// Each member's actions by the headway that they make, with or without the checks to force.
    fn strongest_first(&mut self, route: &[usize], forcing: bool) -> Result<Vec<Tactics>> {
        let (mut all, budget) = (Vec::new(), &mut Budget::default());
        for member in &self.given {
            let mut left = Vec::new();
            for (at, action) in member.actions.iter().enumerate() {
                let mut headway = 0.0;
                for swing in action.swings.iter().filter(|_| !action.is_never_ready()) {
                    let counts = forcing || !self.forces(swing);
                    for &segment in route.iter().filter(|_| counts) {
                        headway += self.encounter.headway(segment, Trial::of(swing.attempt), budget)?;
                    }
                }
                left.insert(left.partition_point(|(_, more)| *more >= headway), (at, headway));
            }
            all.push(Tactics { order: left.into_iter().map(|(at, _)| at).collect(), ..member.tactics.clone() });
        }
        self.spent += budget.spent();
        Ok(all)
    }

    /// Where they are too many, each member's are left for [`Self::descend`] to try by themselves.
    fn try_every_order(&mut self, best: &mut Tried) -> Result<()> {
        let all: Vec<_> = self.given.iter().map(orders).collect();
        let limited = |member: &CheckedMember| member.actions.iter().filter(|action| !action.never_fails()).count();
        self.is_cut_short |= self.given.iter().any(|member| member.actions.len() > FEW_ACTIONS && limited(member) > 1);
        let count = all.iter().fold(1.0, |count, orders| count * orders.len() as f64);
        let (mut picks, mut tried, at_first) = (vec![0; all.len()], 0.0, self.spent);
        while let Some(turning) = (0..picks.len()).find(|&member| picks[member] + 1 < all[member].len()) {
            // The first try also worked out every attack's chances, so it is a measure only of the largest sieges.
            let each = if tried < 4.0 { at_first / 100.0 } else { (self.spent - at_first) / tried };
            if each * count > EVERY_ORDER_STEPS {
                self.is_cut_short = true;
                break;
            }
            picks[..turning].fill(0);
            picks[turning] += 1;
            let picked = |(at, member): (usize, &CheckedMember)| Tactics {
                order: all[at][picks[at]].clone(),
                ..member.tactics.clone()
            };
            self.improve(best, self.given.iter().enumerate().map(picked).collect())?;
            tried += 1.0;
        }
        Ok(())
    }

    /// Takes one member's best change at a time, until none helps or the work runs out.
    fn descend(&mut self, best: &mut Tried, terms: &Terms) -> Result<()> {
        let (mut member, mut unchanged) = (0, 0);
        while unchanged < self.given.len() && self.can_go_on() {
            let before = best.clone();
            unchanged += 1;
            for tactics in changes(&self.given[member], &before.tactics[member], terms) {
                if !self.can_go_on() {
                    break;
                }
                unchanged = if self.improve(best, before.with(member, tactics))? { 0 } else { unchanged };
            }
            member = (member + 1) % self.given.len();
        }
        Ok(())
    }

    fn terms(&mut self) -> Result<Terms> {
        let (encounter, budget) = (&mut self.encounter, &mut Budget::default());
        let mut groups = vec![Vec::new(); encounter.odds.len()];
        encounter.kinds.iter().enumerate().for_each(|(segment, &kind)| groups[kind].push(segment));
        groups.retain(|group| encounter.segment(group[0]).life > 0);
        if groups.len() > MOST_GROUPS {
            (groups, self.is_cut_short) = (vec![groups.concat()], true);
        }
        let mut amounts = Vec::new();
        // A DC that falls with damage is worth waiting for.
        for segment in groups.iter().map(|group| group[0]) {
            for attempt in 0..encounter.party.attempts.len() {
                if encounter.party.attempts[attempt].forces() {
                    let branches = encounter.branches(segment, 0, Trial::of(attempt), budget)?;
                    let left = encounter.segment(segment).left;
                    amounts.extend(
                        branches
                            .all
                            .iter()
                            .filter(|way| way.when.start > 0)
                            .map(|way| (left - way.when.start as u64) as u32),
                    );
                }
            }
        }
        amounts.dedup();
        self.spent += budget.spent();
        let groups = groups.into_iter().map(|group| (encounter.segment(group[0]).left as u32, group)).collect();
        Ok(Terms { groups, amounts, is_fine: false })
    }

    /// The best order for a member that starts with another action, and has only the conditions that it was given.
    pub fn next_best(&mut self, best: &Tried, member: usize) -> Result<Option<Tried>> {
        let (advised, mut next) = (&best.tactics[member], None::<Tried>);
        let mut others = orders(&self.given[member]);
        others.retain(|order| order[0] != advised.order[0]);
        // Where there is work for only one, it is the likeliest.
        if let Some(second) = others.iter().position(|order| order[0] == advised.order[1]) {
            others.swap(0, second);
        }
        for order in others {
            let tactics =
                Tactics { order, when: self.given[member].tactics.when.clone(), riders: advised.riders.clone() };
            let most = if next.is_none() { ALL_STEPS } else { SEARCH_STEPS + EVERY_ORDER_STEPS };
            let tried = self.outcome(best.with(member, tactics), most)?;
            next = better_of(next, tried);
        }
        Ok(next)
    }
}
