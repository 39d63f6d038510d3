//! Every position that a party's rounds can come to, whatever it faces. Each is found when it is first asked for.

use std::ops::Range;
use std::rc::Rc;

use super::checked::CheckedMember;
use super::schedule::{Blow, Turn};
use super::state::MemberState;
use crate::dice::Budget;
use crate::error::{Result, limits};
use crate::odds::Numbered;

/// What finding one position costs. It stands for memory too.
const POSITION_STEPS: usize = 1_500;

/// More than the stages of one turn: its recharges, its choice and its attacks.
const STAGES: usize = 256;

/// What is about to happen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// One of several alike members, any as likely as another, is next.
    Order,
    /// The d6 for this action.
    Recharge(usize),
    Choice,
    Swing(Turn),
    RoundEnd,
}

/// What leads on from a choice, a swing or the end of a round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Event {
    Takes(Option<usize>),
    Strikes(Blow),
    RoundEnds,
}

/// Something whose expected count the odds give. Actions and riders are by their member's place, and their own.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tally {
    Action(usize, usize),
    FirstHit(usize, usize),
    FirstBrokenWeapon,
}

/// The next position, and what is spent on the way to it.
pub(crate) type Next = (usize, Rc<[Tally]>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    /// The round's place in the cycle of reloading.
    phase: usize,
    /// Each copy of each member has a seat, and these are their states' numbers.
    states: Vec<usize>,
    seat: usize,
    stage: Stage,
}

struct Seat {
    member: usize,
    /// The seats among which it does not matter who has what left, but only how many have each amount. Their states
    /// are kept sorted, among those who have had their turns and among those who have not.
    alike: Range<usize>,
}

/// Its first position is number 0.
pub(crate) struct Turns {
    members: Vec<CheckedMember>,
    seats: Vec<Seat>,
    /// The rounds in which reloading repeats.
    pub cycle: usize,
    states: Numbered<MemberState>,
    positions: Numbered<Position>,
    /// By position, what has been followed from it.
    followed: Vec<Vec<(Event, Next)>>,
}

impl Turns {
    /// `has_one_target` says that every blow lands on the same thing, so that their order in a round can't matter.
    pub fn new(members: Vec<CheckedMember>, has_one_target: bool, budget: &mut Budget) -> Result<Self> {
        let (mut seats, mut states, mut held) = (Vec::<Seat>::new(), Numbered::default(), Vec::new());
        for (member, own) in members.iter().enumerate() {
            for (copy, state) in own.start.iter().enumerate() {
                let state = states.insert_full(state.clone()).0;
                let is_repeat = copy > 0 || own.repeats_the_last && members[member - 1].tactics == own.tactics;
                let is_alike = has_one_target && is_repeat && own.is_order_blind() && held.last() == Some(&state);
                let first = seats.last().filter(|_| is_alike).map_or(seats.len(), |last| last.alike.start);
                seats.push(Seat { member, alike: first..0 });
                let end = seats.len();
                seats[first..].iter_mut().for_each(|seat| seat.alike.end = end);
                held.push(state);
            }
        }
        let cycle = cycle_of(&members, budget)?;
        let mut turns = Self { members, seats, cycle, states, positions: Numbered::default(), followed: Vec::new() };
        turns.number(Position { phase: 0, states: held, seat: 0, stage: Stage::Order }, budget)?;
        Ok(turns)
    }

    pub fn stage(&self, at: usize) -> Stage {
        self.positions[at].stage
    }

    pub fn phase(&self, at: usize) -> usize {
        self.positions[at].phase
    }

    /// A number that rises with each stage of a round.
    pub fn step(&self, at: usize) -> usize {
        let Position { seat, stage, .. } = self.positions[at];
        let choice = 1 + limits::ACTIONS.most as usize;
        STAGES * seat
            + match stage {
                Stage::Order | Stage::RoundEnd => 0,
                Stage::Recharge(action) => 1 + action,
                Stage::Choice => choice,
                Stage::Swing(turn) => choice + 1 + turn.swing,
            }
    }

    /// Whose turn it is, and what it has left. The round is not ending.
    pub fn member(&self, at: usize) -> (&CheckedMember, &MemberState) {
        let position = &self.positions[at];
        (&self.members[self.seats[position.seat].member], &self.states[position.states[position.seat]])
    }

    /// The positions that an `Order` or a `Recharge` leads to, with their chances.
    pub fn draws(&mut self, at: usize, budget: &mut Budget) -> Result<Vec<(usize, f64)>> {
        let (now, mut ways) = (self.positions[at].clone(), Vec::new());
        if let Stage::Recharge(action) = now.stage {
            let (member, state) = self.member(at);
            let (fails, mut ready) = (f64::from(member.actions[action].recharge.unwrap_or(1) - 1), state.clone());
            ready.actions[action].recharging = false;
            let mut next = Position { stage: Stage::Recharge(action + 1), ..now };
            ways.push((next.clone(), fails / 6.0));
            next.states[next.seat] = self.states.insert_full(ready).0;
            ways.push((next, (6.0 - fails) / 6.0));
        } else {
            let (waiting, mut picked) = (&now.states[now.seat..self.seats[now.seat].alike.end], now.seat);
            for same in waiting.chunk_by(|one, other| one == other) {
                let mut next = Position { stage: Stage::Recharge(0), ..now.clone() };
                (now.seat..picked).rev().for_each(|seat| next.states.swap(seat, seat + 1));
                ways.push((next, same.len() as f64 / waiting.len() as f64));
                picked += same.len();
            }
        }
        let possible = ways.into_iter().filter(|(_, chance)| *chance > 0.0);
        possible.map(|(next, chance)| Ok((self.number(next, budget)?, chance))).collect()
    }

    pub fn after(&mut self, at: usize, event: Event, budget: &mut Budget) -> Result<Next> {
        if let Some((_, next)) = self.followed[at].iter().find(|(held, _)| *held == event) {
            return Ok(next.clone());
        }
        let (mut next, mut spent) = (self.positions[at].clone(), Vec::new());
        if event == Event::RoundEnds {
            (next.phase, next.seat, next.stage) = ((next.phase + 1) % self.cycle, 0, Stage::Order);
        } else {
            let (member, before) = self.member(at);
            let mut state = before.clone();
            budget.spend(state.actions.iter().map(|action| 4 + action.attacks.len()).sum(), 40)?;
            let turn = match (event, next.stage) {
                (Event::Strikes(blow), Stage::Swing(turn)) => {
                    let goes_on = member.follow(&mut state, turn, blow);
                    spent = self.spent(&next, turn, blow, &state);
                    goes_on
                }
                (Event::Takes(action), _) => member.take(&mut state, action),
                _ => member.take(&mut state, None),
            };
            next.states[next.seat] = self.states.insert_full(state).0;
            next.stage = turn.map_or(Stage::Order, Stage::Swing);
            if turn.is_none() {
                for seat in (self.seats[next.seat].alike.start..next.seat).rev() {
                    if next.states[seat] > next.states[seat + 1] {
                        next.states.swap(seat, seat + 1);
                    }
                }
                next.seat += 1;
            }
        }
        let next = (self.number(next, budget)?, Rc::from(spent));
        self.followed[at].push((event, next.clone()));
        Ok(next)
    }

    /// What a blow has spent, given the state that it leaves. An action is counted with its first blow.
    fn spent(&self, before: &Position, turn: Turn, blow: Blow, state: &MemberState) -> Vec<Tally> {
        let member = self.seats[before.seat].member;
        let is_counted = |bit: &usize| blow.joined >> bit & 1 == 1 && state.first_hit[*bit].is_some();
        let mut spent =
            Vec::from_iter((0..state.first_hit.len()).filter(is_counted).map(|bit| Tally::FirstHit(member, bit)));
        if turn.is_first && state.actions[turn.action].uses.is_some() {
            spent.push(Tally::Action(member, turn.action));
        }
        if state.has_broken_weapon() && !before.states.iter().any(|&held| self.states[held].has_broken_weapon()) {
            spent.push(Tally::FirstBrokenWeapon);
        }
        spent
    }

    /// The number of the first position, at or after this one, at which something happens.
    fn number(&mut self, mut now: Position, budget: &mut Budget) -> Result<usize> {
        budget.spend(1, POSITION_STEPS + 20 * now.states.len())?;
        match self.seats.get(now.seat) {
            None => now.stage = Stage::RoundEnd,
            Some(seat) => {
                if now.stage == Stage::Order && now.states[now.seat] == now.states[seat.alike.end - 1] {
                    now.stage = Stage::Recharge(0);
                }
                if let Stage::Recharge(from) = now.stage {
                    let waiting = self.members[seat.member].recharging(&self.states[now.states[now.seat]]);
                    let next = waiting.into_iter().find(|(action, _)| *action >= from);
                    now.stage = next.map_or(Stage::Choice, |(action, _)| Stage::Recharge(action));
                }
            }
        }
        let number = self.positions.insert_full(now).0;
        self.followed.resize_with(self.positions.len(), Vec::new);
        Ok(number)
    }
}

/// The rounds in which the turns repeat once limited actions have run out, leaving aside conditions and dice.
fn cycle_of(members: &[CheckedMember], budget: &mut Budget) -> Result<usize> {
    let changing: Vec<_> =
        members.iter().filter(|member| !member.actions.iter().all(|one| one.is_always_ready())).collect();
    let mut now: Vec<_> = changing.iter().map(|member| member.start[0].clone()).collect();
    let (mut states, mut seen) = (Numbered::default(), Numbered::default());
    loop {
        budget.spend(now.iter().flat_map(|state| &state.actions).map(|action| 4 + action.attacks.len()).sum(), 100)?;
        let states = now.iter().map(|state| states.insert_full(state.clone()).0).collect();
        if let (earlier, false) = seen.insert_full(Position { phase: 0, states, seat: 0, stage: Stage::Order }) {
            return Ok(seen.len() - earlier);
        }
        limits::SCHEDULE.count("party", seen.len())?;
        for (member, state) in changing.iter().zip(&mut now) {
            state.actions.iter_mut().for_each(|action| action.recharging = false);
            let ready = member.tactics.order.iter().copied().find(|&at| state.actions[at].is_ready());
            let mut turn = member.take(state, ready);
            while let Some(now) = turn {
                turn = member.follow(state, now, Blow::default());
            }
        }
    }
}
