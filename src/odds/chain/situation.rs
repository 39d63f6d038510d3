//! The situations that an encounter can come to. Each is worked out when it is first asked for.

use std::rc::Rc;

use super::fires_ahead::FiresAhead;
use super::moves::MoveFinder;
use super::rounds::{Rounds, State};
use crate::dice::{Budget, Chances};
use crate::error::Result;
use crate::odds::Numbered;
use crate::odds::encounter::Encounter;
use crate::odds::party::turns::Turns;

/// All that matters to what comes next, but for the damage done to the segment in front.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    /// Among the party's turns.
    pub position: usize,
    /// How far the round's end has got, once the turns are over.
    pub ending: Ending,
    /// The place on the route of the segment in front. Those before it have fallen.
    pub place: usize,
    pub condition: usize,
    /// The party has just come to this place, and what the fires ahead have done there is yet to be drawn.
    pub is_arriving: bool,
    /// Where attacks are aimed, the other segments that they or a fire have changed, in order.
    pub others: Vec<Other>,
}

/// What burns next. The segment in front is last, so that if it falls, the next has burned already.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Ending {
    #[default]
    FiresAhead,
    Other(usize),
    Front,
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Other {
    pub segment: usize,
    pub done: usize,
    pub condition: usize,
}

impl Situation {
    pub fn other(&self, segment: usize) -> Other {
        let changed = self.others.iter().find(|other| other.segment == segment);
        changed.copied().unwrap_or(Other { segment, done: 0, condition: 0 })
    }

    pub fn change(&mut self, other: Other) {
        self.others.retain(|held| held.segment != other.segment);
        if (other.done, other.condition) != (0, 0) {
            self.others.insert(self.others.partition_point(|held| held.segment < other.segment), other);
        }
    }
}

/// An encounter along one route. Its first state is number 0.
pub(crate) struct Chain {
    pub route: Vec<usize>,
    pub fires: FiresAhead,
    pub(super) turns: Turns,
    /// Where attacks are aimed, the segments that burn or are under effects at the start.
    pub(super) burning: Vec<usize>,
    pub(super) situations: Numbered<Situation>,
    states: Vec<Option<Rc<State>>>,
}

impl Chain {
    /// The route is not empty.
    pub fn new(encounter: &mut Encounter, route: Vec<usize>, budget: &mut Budget) -> Result<Self> {
        let mut burning = encounter.burning();
        burning.retain(|segment| *segment != route[0]);
        let is_aimed = encounter.party.attempts.iter().any(|attempt| attempt.aim.is_some());
        let ahead = if is_aimed { Vec::new() } else { std::mem::take(&mut burning) };
        let fires = FiresAhead::new(&ahead, &route, encounter, budget)?;
        let turns = Turns::new(encounter.party.members.clone(), route.len() == 1, budget)?;
        let mut chain = Self { route, fires, turns, burning, situations: Numbered::default(), states: Vec::new() };
        MoveFinder { chain: &mut chain, encounter, budget }.link(Situation::default(), true)?;
        Ok(chain)
    }

    pub fn begin_round(&mut self, played: usize, encounter: &mut Encounter, budget: &mut Budget) -> Result<()> {
        self.fires.begin_round(played, encounter, budget)
    }

    /// A number that rises with each move within a round.
    pub fn step(&self, at: usize) -> u64 {
        let Situation { position, ending, place, is_arriving, .. } = self.situations[at];
        let ending = match ending {
            Ending::FiresAhead => 0,
            Ending::Other(segment) => 1 + segment,
            Ending::Front => 1 << 16,
            Ending::Nothing => 1 << 17,
        };
        ((self.turns.step(position) + ending) as u64) << 32 | (2 * place + usize::from(!is_arriving)) as u64
    }

    pub fn state(&mut self, at: usize, encounter: &mut Encounter, budget: &mut Budget) -> Result<Rc<State>> {
        if let Some(Some(known)) = self.states.get(at) {
            return Ok(known.clone());
        }
        let now = self.situations[at].clone();
        let (segment, phase) = (self.route[now.place], self.turns.phase(now.position));
        let mut finder = MoveFinder { chain: self, encounter, budget };
        let (moves, is_by_time) = (finder.moves(&now)?, finder.turns_on_fires_ahead(&now));
        let state = Rc::new(State { phase, segment, life: encounter.segment(segment).life, moves });
        if !is_by_time || self.fires.have_settled() {
            self.states.resize(self.situations.len(), None);
            self.states[at] = Some(state.clone());
        }
        Ok(state)
    }

    /// Every state that can follow from these, unless solving them would cost more than `most`. Fires have settled.
    pub fn from(
        &mut self,
        start: Vec<(usize, &Chances)>,
        mut most: f64,
        encounter: &mut Encounter,
        budget: &mut Budget,
    ) -> Result<Option<Rounds>> {
        let (mut found, start): (Numbered<usize>, Vec<_>) =
            start.into_iter().map(|(at, done)| (at, done.clone())).unzip();
        let mut states = Vec::new();
        while let Some(&at) = found.get_index(states.len()) {
            let mut state = State::clone(&*self.state(at, encounter, budget)?);
            budget.spend(state.moves.len(), 300)?;
            most -= state.cost();
            if most < 0.0 {
                return Ok(None);
            }
            for link in state.moves.iter_mut().flat_map(|way| [&mut way.stands, &mut way.falls]) {
                link.to = link.to.map(|to| found.insert_full(to).0);
            }
            states.push(state);
        }
        Ok(Some(Rounds { states, start, cycle: self.turns.cycle }))
    }
}
