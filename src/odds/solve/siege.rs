//! How long one route takes. Rounds are played forward while there are too many states to solve, or fires ahead are
//! still changing. Whatever is left is solved backward, and in most encounters that is the whole.

use super::backward::{Reward, Solver};
use super::forward::DamageSoFar;
use crate::dice::Budget;
use crate::error::Result;
use crate::odds::chain::situation::Chain;
use crate::odds::encounter::Encounter;
use crate::odds::party::turns::Tally;

/// Above this, a mean is too near to what a float can hold to be trusted.
const LONGEST_MEAN: f64 = 1e290;

/// States that cost up to this to solve are solved at once.
const LITTLE_WORK: f64 = 5e7;

/// While the mean is played for, the chances that are dropped: of one amount in one state, and of all that is left.
const NEGLIGIBLE: f64 = 1e-16;
const NEGLIGIBLE_REST: f64 = 1e-13;

/// How an encounter ends, all in all.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// Nothing unless it is sure to end.
    pub mean: Option<f64>,
    pub ever: f64,
    /// The segment at which the party may be stuck for good.
    pub stuck_at: Option<usize>,
}

impl Outlook {
    pub const OVER: Self = Self { mean: Some(0.0), ever: 1.0, stuck_at: None };

    /// Quicker or, where neither is certain, likelier; and by more than this share, which may be below 0.
    pub fn beats(&self, other: &Self, margin: f64) -> bool {
        const ROUNDING: f64 = 1e-11;
        match (self.mean, other.mean) {
            (Some(own), Some(other)) => own * (1.0 + margin + ROUNDING) < other,
            (None, None) => self.ever > other.ever * (1.0 + margin + ROUNDING),
            (own, _) => own.is_some(),
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.mean.is_none() && self.stuck_at.is_none()
    }
}

pub(crate) struct Siege {
    pub outlook: Outlook,
    pub(super) chain: Chain,
    pub(super) so_far: DamageSoFar,
    /// Nothing if it was played to its end.
    pub(super) rest: Option<Rest>,
}

/// What follows some rounds.
pub(super) struct Rest {
    pub after: usize,
    pub solver: Solver,
}

impl Siege {
    /// The route is not empty.
    pub fn new(encounter: &mut Encounter, route: Vec<usize>, budget: &mut Budget) -> Result<Self> {
        let chain = Chain::new(encounter, route, budget)?;
        let mut siege = Self { outlook: Outlook::OVER, chain, so_far: DamageSoFar::new(), rest: None };
        siege.rest = siege.play_until_solvable(encounter, budget)?;
        siege.outlook = siege.solve(budget)?;
        Ok(siege)
    }

    pub fn route(&self) -> &[usize] {
        &self.chain.route
    }

    /// The chance that has been dropped as negligible.
    pub fn dropped(&self) -> f64 {
        self.so_far.dropped + self.chain.fires.dropped
    }

    fn play_until_solvable(&mut self, encounter: &mut Encounter, budget: &mut Budget) -> Result<Option<Rest>> {
        let (mut playing, mut next_try) = (0.0_f64, 0);
        while self.so_far.chances().1 >= NEGLIGIBLE_REST {
            let after = self.so_far.played();
            if self.chain.fires.have_settled() && after >= next_try {
                let most = LITTLE_WORK.max(playing / 2.0);
                if let Some(rounds) = self.chain.from(self.so_far.standing().collect(), most, encounter, budget)? {
                    return Ok(Some(Rest { after, solver: Solver::new(rounds) }));
                }
                next_try = 2 * after + 16;
            }
            self.so_far.negligible = NEGLIGIBLE;
            playing += self.so_far.advance(&mut self.chain, encounter, budget)?;
        }
        self.so_far.drop_the_rest();
        Ok(None)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Outlook> {
        // It lasts one round more for each that it may still stand after.
        let played: f64 = self.so_far.history.iter().map(|(_, standing)| standing).sum();
        let Some(Rest { solver, .. }) = &self.rest else { return Ok(Outlook { mean: Some(played), ..Outlook::OVER }) };
        let (ended, stuck) = solver.solve(Reward { each_round: 1.0, ..Reward::default() }, budget)?;
        if let Some(at) = stuck
            && solver.solve(Reward { stuck: 1.0, ..Reward::default() }, budget)?.0 > 0.0
        {
            let ever = self.so_far.chances().0 + solver.solve(Reward { over: 1.0, ..Reward::default() }, budget)?.0;
            return Ok(Outlook { mean: None, ever: ever.min(1.0), stuck_at: Some(solver.rounds.states[at].segment) });
        }
        Ok(Outlook { mean: (ended < LONGEST_MEAN).then_some(played + ended), ..Outlook::OVER })
    }

    /// After each number of rounds from 0 to `rounds`, the chances that it is over and that it is not.
    pub fn by_round(&mut self, rounds: usize, encounter: &mut Encounter, budget: &mut Budget) -> Result<&[(f64, f64)]> {
        // Until about half its mean, no round costs less than the last.
        let widening = self.outlook.mean.map_or(0.0, |mean| (mean / 2.0).min(rounds as f64));
        while self.so_far.played() < rounds {
            let cost = self.so_far.advance(&mut self.chain, encounter, budget)?;
            budget.foresee(cost * (widening - self.so_far.played() as f64) / 2.0)?;
        }
        Ok(&self.so_far.history[..=rounds])
    }

    /// The mean count of each of these, over the whole siege.
    pub fn spent(&mut self, tallies: &[Tally], encounter: &mut Encounter, budget: &mut Budget) -> Result<Vec<f64>> {
        // Most uses are gone in the rounds that have been played, and then nothing is left to solve.
        let rest = if tallies.is_empty() { None } else { self.play_until_solvable(encounter, budget)? };
        let count = |tally: &Tally| {
            let so_far = self.so_far.spent.iter().find(|(held, _)| held == tally).map_or(0.0, |(_, count)| *count);
            let spends = |rest: &&Rest| {
                rest.solver.rounds.states.iter().flat_map(|state| &state.moves).any(|way| way.tallies().contains(tally))
            };
            let Some(rest) = rest.as_ref().filter(spends) else { return Ok(so_far) };
            Ok(so_far + rest.solver.solve::<f64>(Reward { tally: Some(*tally), ..Reward::default() }, budget)?.0)
        };
        tallies.iter().map(count).collect()
    }
}
