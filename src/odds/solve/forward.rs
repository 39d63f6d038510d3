//! Playing the rounds forward: the chance of each state, moved on blow by blow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::dice::{Budget, Chances, add_products, add_scaled, sum};
use crate::error::Result;
use crate::odds::chain::rounds::{Link, Move};
use crate::odds::chain::situation::Chain;
use crate::odds::encounter::Encounter;
use crate::odds::party::turns::Tally;

/// What coming to a state costs, beside the arithmetic of its moves.
const VISIT_STEPS: usize = 300;

/// For each state that a round may come to, the chances of the damage done by then.
#[derive(Default)]
struct Round {
    done: Vec<Chances>,
    /// Those states, each after its place in the round.
    waiting: BinaryHeap<Reverse<(u64, usize)>>,
}

/// Where an encounter may stand after some rounds.
pub(crate) struct DamageSoFar {
    now: Round,
    next: Round,
    over: f64,
    /// After each number of rounds from 0, the chances that it is over and that it is not.
    pub history: Vec<(f64, f64)>,
    /// The mean count so far of each thing that has been spent.
    pub spent: Vec<(Tally, f64)>,
    /// Less than this, at either end of a state's chances, is dropped; and this is how much has been.
    pub negligible: f64,
    pub dropped: f64,
}

impl DamageSoFar {
    pub fn new() -> Self {
        let now = Round { done: vec![Chances::certain(0)], waiting: BinaryHeap::from([Reverse((0, 0))]) };
        let (history, negligible) = (vec![(0.0, 1.0)], Chances::NEGLIGIBLE);
        Self { now, next: Round::default(), over: 0.0, history, spent: Vec::new(), negligible, dropped: 0.0 }
    }

    pub fn played(&self) -> usize {
        self.history.len() - 1
    }

    /// The chances that it is over and that it is not.
    pub fn chances(&self) -> (f64, f64) {
        self.history[self.played()]
    }

    /// The states that it may be in, with the chances of the damage done in each.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Chances)> {
        self.now.waiting.iter().map(|&Reverse((_, at))| (at, &self.now.done[at]))
    }

    /// Takes it to be over.
    pub fn drop_the_rest(&mut self) {
        self.dropped += self.standing().map(|(_, done)| sum(&done.each)).sum::<f64>();
        self.now = Round::default();
    }

    /// Plays one more round, and gives what that cost.
    pub fn advance(&mut self, chain: &mut Chain, encounter: &mut Encounter, budget: &mut Budget) -> Result<f64> {
        let before = budget.left();
        budget.spend(1, 20)?;
        chain.begin_round(self.played(), encounter, budget)?;
        while let Some(Reverse((_, at))) = self.now.waiting.pop() {
            let Chances { first, each, .. } = std::mem::take(&mut self.now.done[at]);
            // Trimming the negligible ends keeps the work in step with the spread, not with the hit points.
            let matters = |chance: &f64| *chance >= self.negligible;
            let low = each.iter().position(matters).unwrap_or(each.len());
            let end = each.iter().rposition(matters).map_or(low, |high| high + 1);
            if self.negligible > Chances::NEGLIGIBLE {
                self.dropped += sum(&each[..low]) + sum(&each[end..]);
            }
            if low == end {
                continue;
            }
            let (state, first) = (chain.state(at, encounter, budget)?, first as usize);
            for way in &state.moves {
                let (from, to) = (way.when.start.max(first + low), way.when.end.min(first + end));
                if from < to {
                    self.count(way, &each[from - first..to - first]);
                    self.go(way, (from, &each[from - first..to - first]), state.life, chain, budget)?;
                }
            }
        }
        std::mem::swap(&mut self.now, &mut self.next);
        // The smaller chance is summed, which keeps it exact. Rounding must not make a later round look safer.
        let (over, standing) = if self.over <= 0.5 {
            (self.over, 1.0 - self.over)
        } else {
            let standing = self.standing().fold(0.0, |all, (_, done)| all + sum(&done.each));
            (1.0 - standing, standing)
        };
        self.history.push((over.max(self.chances().0), standing));
        Ok(before - budget.left())
    }

    fn count(&mut self, way: &Move, here: &[f64]) {
        for &tally in way.tallies() {
            let chance = (way.none + way.some()) * sum(here);
            match self.spent.iter_mut().find(|(held, _)| *held == tally) {
                Some((_, count)) => *count += chance,
                None => self.spent.push((tally, chance)),
            }
        }
    }

    /// Where the chances of some amounts of damage go along a link.
    fn ahead(
        &mut self,
        link: Link,
        (first, last): (usize, usize),
        chain: &Chain,
        budget: &mut Budget,
    ) -> Result<Option<&mut [f64]>> {
        let Some(to) = link.to else { return Ok(None) };
        let round = if link.ends_round { &mut self.next } else { &mut self.now };
        if round.done.len() <= to {
            round.done.resize_with(to + 1, Chances::default);
        }
        if round.done[to].each.is_empty() {
            budget.spend(1, VISIT_STEPS)?;
            round.waiting.push(Reverse((chain.step(to), to)));
        }
        round.done[to].span(first as i64, last as i64, budget).map(Some)
    }

    /// `here` has the chances of the damage done, from `from` up.
    fn go(
        &mut self,
        way: &Move,
        (from, here): (usize, &[f64]),
        life: usize,
        chain: &Chain,
        budget: &mut Budget,
    ) -> Result<()> {
        let to = from + here.len();
        let harm = way.damage.as_deref().filter(|damage| from + damage.first < life);
        let width = harm.map_or(0, |damage| damage.each.len().min(life - from - damage.first));
        budget.spend(here.len() / 3 + 20, width + 15)?;
        let least = if way.none > 0.0 { Some(0) } else { harm.map(|damage| damage.first) };
        if let Some(least) = least {
            let most = harm.map_or(0, |damage| damage.first + width - 1);
            match self.ahead(way.stands, (from + least, (to + most).min(life) - 1), chain, budget)? {
                Some(ahead) => {
                    add_scaled(ahead, here, way.none);
                    if let Some(damage) = harm {
                        add_products(&mut ahead[damage.first - least..], here, &damage.each[..width]);
                    }
                }
                None => self.over += way.none * sum(here),
            }
        }
        let Some(damage) = &way.damage else { return Ok(()) };
        let near = from.max(life.saturating_sub(damage.first + damage.each.len())).min(to);
        let mut felled = 0.0;
        for done in near..to {
            felled += here[done - from] * damage.at_least(life - done);
        }
        if felled > 0.0 {
            match self.ahead(way.falls, (way.falls.done, way.falls.done), chain, budget)? {
                Some(ahead) => ahead[0] += felled,
                None => self.over += felled,
            }
        }
        Ok(())
    }
}
