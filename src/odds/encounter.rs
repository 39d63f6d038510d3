//! A party against a target: the way through, and how long that takes.

use std::rc::Rc;

use super::progress::{Progress, Until};
use crate::dice::Budget;
use crate::error::{Result, Warning, WarningCode, limits};
use crate::model::{Layout, Ledger, TargetView};
use crate::odds::chain::route;
use crate::odds::chances::segment::{Branches, SegmentOdds};
use crate::odds::party::checked::{Party, Trial};
use crate::odds::solve::siege::{Outlook, Siege};

/// The work that may go into trying other routes than the likeliest.
const SEARCH_STEPS: f64 = 1e8;

/// What the odds are of.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    /// False leaves out fires and effects.
    pub lingering: bool,
    pub until: Until,
    pub at_work: bool,
}

pub(crate) struct Encounter<'e, 'a> {
    pub(crate) target: &'e dyn TargetView,
    pub(crate) party: &'e mut Party<'a>,
    pub(crate) progress: Progress,
    /// One for each kind of segment, and the place of each segment's.
    pub(crate) odds: Vec<SegmentOdds>,
    pub(crate) kinds: Vec<usize>,
    pub(crate) at_work: bool,
    pub(crate) ledger: Ledger,
}

impl<'e, 'a> Encounter<'e, 'a> {
    pub fn new(
        target: &'e dyn TargetView,
        party: &'e mut Party<'a>,
        question: Question,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (progress, mut ledger) = (Progress::of(target, &party.attempts, question.until)?, Ledger::default());
        if question.until == Until::Broken && progress.floors[0] == 0 {
            ledger.warn(Warning::new(WarningCode::BrokenIsDestroyed, &[]));
        }
        let (mut odds, mut firsts, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &floor) in progress.floors.iter().enumerate() {
            budget.spend(firsts.len(), 30)?;
            let kind =
                firsts.iter().take_while(|&&(first, own)| own != floor || !target.are_alike(first, index)).count();
            if kind == firsts.len() {
                firsts.push((index, floor));
                odds.push(SegmentOdds::new(target.breakable(index), floor, question.lingering));
            }
            kinds.push(kind);
        }
        Ok(Self { target, party, progress, odds, kinds, at_work: question.at_work, ledger })
    }

    pub fn layout(&self) -> &Layout {
        &self.progress.layout
    }

    pub(crate) fn segment(&self, index: usize) -> &SegmentOdds {
        &self.odds[self.kinds[index]]
    }

    pub(crate) fn branches(
        &mut self,
        segment: usize,
        condition: usize,
        trial: Option<Trial>,
        budget: &mut Budget,
    ) -> Result<Rc<Branches>> {
        self.odds[self.kinds[segment]].branches(condition, trial, &mut self.party.attempts, budget)
    }

    /// Those that stand and burn, or are under effects.
    pub(crate) fn burning(&self) -> Vec<usize> {
        let lingers = |&at: &usize| self.segment(at).life > 0 && self.segment(at).breakable(0).lingering() > 0;
        (0..self.target.count()).filter(lingers).collect()
    }

    pub fn outlook(&mut self, budget: &mut Budget) -> Result<Outlook> {
        Ok(self.siege(budget)?.map_or(Outlook::OVER, |siege| siege.outlook))
    }

    /// The mean damage that a trial does to a segment as it stands, without overkill.
    pub(crate) fn headway(&mut self, segment: usize, trial: Option<Trial>, budget: &mut Budget) -> Result<f64> {
        let mut mean = 0.0;
        for branch in self.branches(segment, 0, trial, budget)?.all.iter().filter(|branch| branch.when.start == 0) {
            budget.spend(branch.damage.each.len(), 4)?;
            mean += branch.damage.amounts().fold(0.0, |sum, (amount, chance)| sum + amount as f64 * chance);
        }
        Ok(mean)
    }

    /// About how long a segment lasts by itself, in thousandths of a round: enough to rank routes by.
    fn effort(&mut self, segment: usize, budget: &mut Budget) -> Result<u64> {
        const FOR_EVER: f64 = 1e15;
        if self.segment(segment).life == 0 {
            return Ok(0);
        }
        let mut made = Vec::new();
        for member in &self.party.members {
            let mut actions = member.reachable(&member.tactics);
            actions.retain(|&at| member.tactics.when[at].on(segment).next().is_some());
            for action in actions.iter().map(|&at| &member.actions[at]) {
                let turns = member.start.len() as f64 / actions.len() as f64;
                made.extend(action.swings.iter().map(|swing| (swing.attempt, turns / action.rounds_between(swing))));
            }
        }
        let mut each_round = self.headway(segment, None, budget)?;
        for (attempt, times) in made {
            each_round += times * self.headway(segment, Trial::of(attempt), budget)?;
        }
        Ok((1000.0 * self.segment(segment).life as f64 / each_round).min(FOR_EVER) as u64)
    }

    /// The routes that may be quickest, likeliest first. There are none if it is over already.
    pub(crate) fn routes(&mut self, budget: &mut Budget) -> Result<Vec<Vec<usize>>> {
        let (layout, count) = (self.layout(), self.target.count());
        let only = match &self.progress.aims {
            Some(aims) => Some(route::through(layout, &mut aims.iter().copied())),
            None => (count == 1 || layout.has_fallen()).then(|| route::through(layout, &mut (0..1))),
        };
        if let Some(route) = only {
            return Ok(Vec::from_iter((!route.is_empty()).then_some(route)));
        }
        // What is aimed at, or what a condition names, is not like the rest.
        let is_twin = |encounter: &Self, one: usize, other: usize| {
            let Party { members, attempts } = &*encounter.party;
            let mut conditions = members.iter().flat_map(|member| member.tactics.conditions());
            encounter.kinds[one] == encounter.kinds[other]
                && attempts.iter().all(|attempt| attempt.aim != Some(one) && attempt.aim != Some(other))
                && conditions.all(|condition| condition.on(one).eq(condition.on(other)))
        };
        let (mut twins, mut efforts) = (Vec::new(), Vec::new());
        for segment in 0..count {
            let twin = (0..segment).find(|&earlier| is_twin(self, earlier, segment)).unwrap_or(segment);
            budget.spend(twin + 1, 10 + self.party.attempts.len() * (1 + count / 50))?;
            efforts.push(if twin < segment { efforts[twin] } else { self.effort(segment, budget)? });
            twins.push(twin);
        }
        route::to_ruin(self.layout(), &efforts, &twins, &self.burning(), budget)
    }

    /// That of the quickest route. Nothing, if it is over already.
    pub(crate) fn siege(&mut self, budget: &mut Budget) -> Result<Option<Siege>> {
        let mut best: Option<Siege> = None;
        let (at_first, mut last_cost) = (budget.left(), 0.0);
        for route in self.routes(budget)? {
            let before = budget.left();
            let fits = limits::ODDS_LIFE.allow(route.iter().map(|&index| self.segment(index).life as u64).sum());
            if best.is_some() && (fits.is_err() || at_first - before + last_cost > SEARCH_STEPS) {
                break;
            }
            let siege = fits.and_then(|()| Siege::new(self, route, budget))?;
            last_cost = before - budget.left();
            if best.as_ref().is_none_or(|best| siege.outlook.beats(&best.outlook, 0.0)) {
                best = Some(siege);
            }
        }
        Ok(best)
    }
}
