//! The median of any long encounter, from the generating function of its length.
//!
//! Solving backward with each round multiplied by z gives the mean of z to the power of the rounds. The chance of being
//! over by a round is a sum of that over points on a circle (Abate and Whitt), of which a few dozen are enough.

use std::f64::consts::PI;

use super::backward::{Reward, Solver};
use super::complex::{Complex, Number};
use super::median::search;
use crate::dice::Budget;
use crate::error::Result;

/// Over half a turn of the circle, the log of the damping. What wraps round from a whole turn away is then 10⁻¹⁰.
const DAMPING: f64 = 11.5;

/// A chance has settled when more points move it by less than this.
const SETTLED: f64 = 1e-9;

const FEWEST_POINTS: usize = 24;

/// In rounds from the solver's start, by which it is over already with the chance `over`.
pub(crate) fn median(solver: &Solver, over: f64, guess: f64, budget: &mut Budget) -> Result<f64> {
    // Rounds are counted in whole cycles of turns, since the chance climbs smoothly only from cycle to cycle.
    let cycle = solver.rounds.cycle as f64;
    let cycles = Inversion { solver, over, phase: 0 }.median((guess / cycle).floor(), budget)?;
    let latest = cycles * cycle + 1.0;
    search((latest - cycle).max(0.0), latest, &mut |round| {
        let whole = ((round - 1.0) / cycle).floor();
        let phase = ((round - 1.0 - whole * cycle) as usize).min(cycle as usize - 1);
        Ok(f64::from(Inversion { solver, over, phase }.median(whole, budget)? <= whole))
    })
}

/// The count of the rounds at one place in the cycle that end before it is over.
struct Inversion<'a> {
    solver: &'a Solver,
    over: f64,
    phase: usize,
}

/// The points found so far on the upper half of a circle, for the chances of counts near its centre.
struct Circle {
    /// The points that there are in all, less one. It covers the counts within a third of this from its centre.
    reach: f64,
    terms: Vec<Complex>,
}

impl Inversion<'_> {
    fn transform<T: Number>(&self, z_less_one: T, budget: &mut Budget) -> Result<T> {
        let reward = Reward { over: T::real(1.0), growth: z_less_one, phase: Some(self.phase), ..Reward::default() };
        Ok(T::real(self.over) + self.solver.solve(reward, budget)?.0)
    }

    /// A smaller circle needs fewer points, and is safe so long as it is next to never over far below the centre.
    fn reach(&self, centre: f64, budget: &mut Budget) -> Result<f64> {
        let mut reach = centre.max(FEWEST_POINTS as f64);
        loop {
            let shorter = (0.7 * reach).floor();
            if shorter < (centre / 25.0).max(FEWEST_POINTS as f64) {
                return Ok(reach);
            }
            // Chernoff's bound on what would wrap round from below.
            let rate = Complex::real(2.0 * DAMPING / shorter);
            let early = self.transform(rate.scaled(-1.0).exp_less_one().0, budget)?;
            if early * rate.scaled(centre).exp_less_one().0 > 30.0 {
                return Ok(reach);
            }
            reach = shorter;
        }
    }

    fn median(&self, mut centre: f64, budget: &mut Budget) -> Result<f64> {
        loop {
            let mut circle = Circle { reach: self.reach(centre, budget)?, terms: Vec::new() };
            let most = (circle.reach / 3.0).floor();
            let least = -most.min(centre + 1.0);
            let offset = self.settle(&mut circle, centre, (least, most), budget)?;
            if offset == most {
                centre += most;
            } else if offset <= least + 1.0 && centre + least >= 0.0 {
                centre += least;
            } else {
                return Ok(centre + offset);
            }
        }
    }

    /// Adds points until the median's distance from the centre is sure.
    fn settle(&self, circle: &mut Circle, centre: f64, (least, most): (f64, f64), budget: &mut Budget) -> Result<f64> {
        let mut checked = 0;
        loop {
            let log_z = circle.log_z(circle.terms.len());
            let z_less_one = log_z.exp_less_one();
            let to_centre = log_z.scaled(-centre).exp_less_one() + Complex::ONE;
            let term = self.transform(z_less_one, budget)? * to_centre * z_less_one.scaled(-circle.reach).inverse();
            let count = circle.terms.len();
            let is_last = count as f64 == circle.reach;
            circle.terms.push(if count == 0 || is_last { term.scaled(0.5) } else { term });
            let has_faded = circle.terms.iter().rev().take(2).all(|term| term.norm().sqrt() < SETTLED / 10.0);
            if is_last || has_faded {
                return search(least, most, &mut |offset| circle.chance(offset, count, 0, budget));
            }
            if count >= FEWEST_POINTS && count > checked + checked / 4 {
                let offset = search(least, most, &mut |offset| circle.chance(offset, count, count / 2, budget))?;
                let mut moved = 0.0;
                for offset in [offset - 1.0, offset] {
                    let earlier = circle.chance(offset, checked, checked / 2, budget)?;
                    moved += (circle.chance(offset, count, count / 2, budget)? - earlier).abs();
                }
                if moved < SETTLED {
                    return Ok(offset);
                }
                checked = count;
            }
        }
    }
}

impl Circle {
    fn log_z(&self, point: usize) -> Complex {
        Complex(-DAMPING, PI * point as f64).scaled(1.0 / self.reach)
    }

    /// The chance that the count is at most the centre plus `offset`, from the points up to `last`.
    ///
    /// The sums swing about their limit, so the last `smoothed` of them are averaged, by Euler's method.
    fn chance(&self, offset: f64, last: usize, smoothed: usize, budget: &mut Budget) -> Result<f64> {
        budget.spend(last + 1, 200 + smoothed)?;
        let mut sums = Vec::new();
        for (point, term) in self.terms[..=last].iter().enumerate() {
            let turned = *term * (self.log_z(point).scaled(-offset).exp_less_one() + Complex::ONE);
            sums.push(sums.last().unwrap_or(&0.0) + turned.0);
        }
        for pass in 0..smoothed {
            (last - smoothed + pass + 1..=last).rev().for_each(|at| sums[at] = f64::midpoint(sums[at - 1], sums[at]));
        }
        Ok(sums[last])
    }
}
