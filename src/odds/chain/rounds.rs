//! An encounter as a chain of chances. Its state is a situation, and the damage done to the segment in front.

use std::ops::Range;
use std::rc::Rc;

use crate::dice::Chances;
use crate::odds::chances::damage::DamageChances;
use crate::odds::party::turns::Tally;

/// Every state that an encounter can still come to, from the start of some round.
pub(crate) struct Rounds {
    pub states: Vec<State>,
    /// For each of the first states, the chances of the damage done as that round starts.
    pub start: Vec<Chances>,
    /// The length of the cycle of turns.
    pub cycle: usize,
}

/// A situation, just before one attack, check, draw or fire.
#[derive(Clone)]
pub(crate) struct State {
    /// Its round's place in the cycle of turns.
    pub phase: usize,
    /// The segment in front, and the damage that it takes to get through.
    pub segment: usize,
    pub life: usize,
    pub moves: Vec<Move>,
}

/// One way on from a state.
#[derive(Clone)]
pub(crate) struct Move {
    /// The chance of going this way with no damage to the segment in front.
    pub none: f64,
    /// The chances of going this way with some.
    pub damage: Option<Rc<DamageChances>>,
    /// It is a move only while the damage done is in this range.
    pub when: Range<usize>,
    pub stands: Link,
    pub falls: Link,
    pub spends: Option<Rc<[Tally]>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Link {
    /// The next state, or nothing when it is over.
    pub to: Option<usize>,
    /// After a fall, the damage that the next segment has had already.
    pub done: usize,
    pub ends_round: bool,
}

impl Link {
    pub const OVER: Self = Self { to: None, done: 0, ends_round: false };
}

impl State {
    /// About what solving it in chances costs.
    pub fn cost(&self) -> f64 {
        let moves: usize = self.moves.iter().map(|way| way.when.len() * (way.width() / 8 + 12)).sum();
        (moves + 10 * self.life + 300) as f64
    }
}

impl Move {
    /// One that does nothing to the segment in front.
    pub fn aside(chance: f64, when: Range<usize>, stands: Link) -> Self {
        Self { none: chance, damage: None, when, stands, falls: Link::OVER, spends: None }
    }

    pub fn tallies(&self) -> &[Tally] {
        self.spends.as_deref().unwrap_or_default()
    }

    pub fn some(&self) -> f64 {
        self.damage.as_ref().map_or(0.0, |damage| damage.some)
    }

    pub fn width(&self) -> usize {
        self.damage.as_ref().map_or(0, |damage| damage.each.len())
    }
}

impl Rounds {
    /// Its states in groups that can each reach all of their own. No group leads to a later one.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        // Tarjan's method, with a stack of its own, since a long wall is deeper than the wasm's.
        const UNSEEN: usize = usize::MAX;
        const GROUPED: usize = usize::MAX - 1;
        let mut lowest = vec![UNSEEN; self.states.len()];
        let (mut groups, mut open, mut path, mut starts) = (Vec::new(), Vec::new(), Vec::new(), 0..self.start.len());
        loop {
            let Some((at, place, tried)) = path.pop() else {
                let Some(start) = starts.find(|&at| lowest[at] == UNSEEN) else { return groups };
                (lowest[start], open, path) = (0, vec![start], vec![(start, 0, 0)]);
                continue;
            };
            let Some(way) = self.states[at].moves.get(tried / 2) else {
                if lowest[at] == place {
                    let group = open.split_off(place);
                    group.iter().for_each(|&member| lowest[member] = GROUPED);
                    groups.push(group);
                }
                continue;
            };
            match [way.stands, way.falls][tried % 2].to {
                Some(next) if lowest[next] == UNSEEN => {
                    lowest[next] = open.len();
                    path.extend([(at, place, tried), (next, open.len(), 0)]);
                    open.push(next);
                }
                next => {
                    lowest[at] = next.map_or(lowest[at], |next| lowest[at].min(lowest[next]));
                    path.push((at, place, tried + 1));
                }
            }
        }
    }
}
