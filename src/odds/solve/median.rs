//! The median of an encounter that outlasts the rounds asked for, by whichever way is quickest.

use super::inversion;
use super::siege::Siege;
use crate::dice::Budget;
use crate::error::Result;
use crate::odds::encounter::Encounter;

/// A chance this near to one half counts as one half, so that rounding never moves a median.
pub(crate) const HALF: f64 = 0.5 - 1e-10;

/// About how many solutions in chances an inversion costs.
const SOLUTIONS: f64 = 60.0;

/// Up to this much work, and this many rounds, they are played even if an inversion would be quicker: it is at its
/// worst on the sharp steps of short sieges.
const LITTLE_WORK: f64 = 4e7;
const SHORT_SIEGE: f64 = 2_000.0;

impl Siege {
    /// The first round by which it is over half the time, if there is one.
    pub fn median(&mut self, encounter: &mut Encounter, budget: &mut Budget) -> Result<Option<f64>> {
        if let Some(round) = self.so_far.history.iter().position(|(over, _)| *over >= HALF) {
            return Ok(Some(round as f64));
        }
        let will_get_there = self.outlook.ever >= HALF && !self.outlook.is_too_long();
        let Some(rest) = self.rest.as_ref().filter(|_| will_get_there) else { return Ok(None) };
        let (inverting, over) = (SOLUTIONS * rest.solver.cost(), self.so_far.history[rest.after].0);
        loop {
            let each_round = self.so_far.advance(&mut self.chain, encounter, budget)?;
            let played = self.so_far.played() as f64;
            if self.so_far.chances().0 >= HALF {
                return Ok(Some(played));
            }
            let rounds = self.outlook.mean.unwrap_or(0.0).max(1.25 * played);
            let playing = each_round * (rounds - played);
            if playing > inverting && (playing >= LITTLE_WORK || rounds >= SHORT_SIEGE) {
                budget.foresee(inverting.min(playing / 2.0) / 2.0)?;
                let before = rest.after as f64;
                return Ok(Some(before + inversion::median(&rest.solver, over, rounds - before, budget)?));
            }
        }
    }
}

/// The first whole number above `short` at which `chance` reaches one half, or else `enough`.
pub(crate) fn search(mut short: f64, mut enough: f64, chance: &mut dyn FnMut(f64) -> Result<f64>) -> Result<f64> {
    loop {
        let middle = short.midpoint(enough).floor();
        if middle <= short || middle >= enough {
            return Ok(enough);
        }
        *(if chance(middle)? >= HALF { &mut enough } else { &mut short }) = middle;
    }
}
