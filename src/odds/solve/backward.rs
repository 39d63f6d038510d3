//! Solving the rounds backward: what each state is worth follows from the states that it leads to. No round is played,
//! so a siege of a million rounds costs no more than one of ten.

use std::ops::Range;

use super::complex::Number;
use super::elimination::{Elimination, Row};
use crate::dice::{Budget, LANES, dot};
use crate::error::{Result, limits};
use crate::odds::chain::rounds::{Link, Move, Rounds, State};
use crate::odds::party::turns::Tally;

/// What keeping one value costs. It stands for memory too.
const VALUE_STEPS: u64 = 50;

/// What is being added up, over all the ways in which an encounter can go.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reward<T> {
    pub over: T,
    /// That of a state from which it can never be over.
    pub stuck: T,
    /// The end of a round adds this to what follows it.
    pub each_round: T,
    /// It also multiplies what follows by 1 plus this.
    pub growth: T,
    /// Only the rounds at this place in the cycle of turns count, if one is given. The first round's is 0.
    pub phase: Option<usize>,
    /// Each time that this is spent adds 1.
    pub tally: Option<Tally>,
}

/// The rounds, ready to be solved.
pub(crate) struct Solver {
    pub rounds: Rounds,
    groups: Vec<Vec<usize>>,
    /// Each state's group, and its place in that.
    places: Vec<(usize, usize)>,
}

/// A move, with what its links are worth.
struct Term<'a, T> {
    row: usize,
    way: &'a Move,
    gain: T,
    toll: T,
    /// The chance of leaving the group with no damage done.
    leaves: f64,
    if_it_falls: T,
    /// The chances of its damage, filled out with zeros to whole [`LANES`].
    each: Vec<f64>,
}

/// Each state's worth for each amount of damage done, part by part. Zeros follow each part, so that [`dot`] can run past it.
struct Values {
    all: Vec<f64>,
    /// Where each state's begin, and the length of one of its parts.
    spans: Vec<(usize, usize)>,
}

impl Values {
    fn new<T: Number>(states: &[State]) -> Result<Self> {
        limits::WORK.allow(states.iter().map(|state| ((state.life + LANES) * T::PARTS) as u64 * VALUE_STEPS).sum())?;
        let (mut spans, mut end) = (Vec::new(), 0);
        for state in states {
            spans.push((end, state.life + LANES));
            end += (state.life + LANES) * T::PARTS;
        }
        Ok(Self { all: vec![0.0; end], spans })
    }

    #[inline(always)]
    fn get<T: Number>(&self, at: Option<usize>, done: usize, over: T) -> T {
        let Some(at) = at else { return over };
        let (all, (start, length)) = (self.all.as_slice(), self.spans.as_slice()[at]);
        T::from_parts([all[start + done], all[start + (T::PARTS - 1) * length + done]])
    }
}

impl Solver {
    pub fn new(rounds: Rounds) -> Self {
        let (groups, mut places) = (rounds.groups(), vec![(0, 0); rounds.states.len()]);
        for (group, members) in groups.iter().enumerate() {
            members.iter().enumerate().for_each(|(place, &at)| places[at] = (group, place));
        }
        Self { rounds, groups, places }
    }

    /// About what one solution in chances costs.
    pub fn cost(&self) -> f64 {
        self.rounds.states.iter().map(State::cost).sum()
    }

    /// What the start is worth, and the first state at which the party can be stuck, if there is one.
    pub fn solve<T: Number>(&self, reward: Reward<T>, budget: &mut Budget) -> Result<(T, Option<usize>)> {
        budget.spend_about(self.cost() * T::PARTS as f64)?;
        let (mut values, mut stuck) = (Values::new::<T>(&self.rounds.states)?, None);
        for group in &self.groups {
            let mut end = self.rounds.states[group[0]].life;
            while end > 0 {
                // The moves are the same down to here.
                let starts = group.iter().flat_map(|&at| &self.rounds.states[at].moves).map(|way| way.when.start);
                let start = starts.filter(|start| *start < end).max().unwrap_or(0);
                stuck = self.solve_group(group, start..end, reward, &mut values, budget)?.or(stuck);
                end = start;
            }
        }
        let mut worth = T::default();
        for (at, start) in self.rounds.start.iter().enumerate() {
            for (done, chance) in start.possible() {
                worth = worth + values.get(Some(at), done as usize, reward.over).scaled(chance);
            }
        }
        Ok((worth, stuck))
    }

    fn terms<T: Number>(
        &self,
        group: &[usize],
        done: usize,
        reward: Reward<T>,
        values: &Values,
    ) -> (Vec<Term<'_, T>>, Vec<Row<T>>) {
        let (mut terms, mut rows) = (Vec::new(), vec![Row::<T>::default(); group.len()]);
        for (row, &at) in group.iter().enumerate() {
            let state = &self.rounds.states[at];
            let first = self.rounds.states[0].phase;
            let counts = reward.phase.is_none_or(|phase| state.phase == (first + phase) % self.rounds.cycle);
            let across = |link: Link| {
                if link.ends_round && counts { (reward.growth, reward.each_round) } else { Default::default() }
            };
            for way in state.moves.iter().filter(|way| way.when.contains(&done)) {
                let spent = T::real(f64::from(reward.tally.is_some_and(|tally| way.tallies().contains(&tally))));
                let (growth, toll) = across(way.stands);
                let gain = T::real(1.0) + growth;
                let within = way.stands.to.map(|to| self.places[to]).filter(|(of, _)| *of == self.places[at].0);
                let leaves = if within.is_some() { 0.0 } else { way.none };
                if let Some((_, place)) = within.filter(|_| way.none > 0.0) {
                    rows[row].add(place, gain.scaled(way.none));
                }
                rows[row].leaves = rows[row].leaves + T::real(way.some() + leaves) - growth.scaled(way.none - leaves);
                let (growth, falling_toll) = across(way.falls);
                let if_it_falls = (T::real(1.0) + growth) * values.get(way.falls.to, way.falls.done, reward.over)
                    + falling_toll
                    + spent;
                let mut each = way.damage.as_ref().map_or(Vec::new(), |damage| damage.each.clone());
                each.resize(each.len().next_multiple_of(LANES), 0.0);
                terms.push(Term { row, way, gain, toll: toll + spent, leaves, if_it_falls, each });
            }
        }
        (terms, rows)
    }

    fn solve_group<T: Number>(
        &self,
        group: &[usize],
        range: Range<usize>,
        reward: Reward<T>,
        values: &mut Values,
        budget: &mut Budget,
    ) -> Result<Option<usize>> {
        let life = self.rounds.states[group[0]].life;
        let (terms, rows) = self.terms(group, range.start, reward, values);
        let elimination = Elimination::new(rows, budget)?;
        budget.spend(range.len(), 4 * T::PARTS * elimination.size())?;
        let mut figures = vec![T::default(); group.len()];
        let (figures, terms, length) = (figures.as_mut_slice(), terms.as_slice(), life + LANES);
        for done in range.rev() {
            for &Term { row, way, gain, toll, leaves, if_it_falls, ref each } in terms {
                let (mut standing, mut falls, mut ahead) = (way.none, 0.0, T::default());
                if let (Some(damage), Some(to)) = (&way.damage, way.stands.to) {
                    falls = damage.at_least(life - done);
                    standing += damage.some - falls;
                    if done + damage.first < life {
                        let (all, start) = (values.all.as_slice(), values.spans.as_slice()[to].0);
                        let (from, end) = (start + done + damage.first, start + length);
                        let mut parts = [dot(each, &all[from..end]), 0.0];
                        if T::PARTS == 2 {
                            parts[1] = dot(each, &all[from + length..end + length]);
                        }
                        ahead = T::from_parts(parts);
                    }
                }
                if leaves > 0.0 {
                    ahead = ahead + values.get(way.stands.to, done, reward.over).scaled(leaves);
                }
                figures[row] = figures[row] + gain * ahead + toll.scaled(standing) + if_it_falls.scaled(falls);
            }
            elimination.solve(figures, reward.stuck);
            for (row, &at) in group.iter().enumerate() {
                let (figure, start) = (std::mem::take(&mut figures[row]), values.spans.as_slice()[at].0);
                for part in 0..T::PARTS {
                    values.all.as_mut_slice()[start + part * length + done] = figure.part(part);
                }
            }
        }
        Ok(elimination.stuck.first().map(|&row| group[row]))
    }
}
