//! The moves that lead on from one situation.

use std::ops::Range;

use super::rounds::{Link, Move};
use super::situation::{Chain, Ending, Other, Situation};
use crate::dice::Budget;
use crate::error::Result;
use crate::model::Layout;
use crate::odds::chances::segment::Branch;
use crate::odds::encounter::Encounter;
use crate::odds::party::checked::Trial;
use crate::odds::party::schedule::{Blow, Turn};
use crate::odds::party::tactics::Facing;
use crate::odds::party::turns::{Event, Stage};

/// What finding one link costs. It stands for memory too.
const LINK_STEPS: usize = 600;

pub(super) struct MoveFinder<'s, 'e, 'a> {
    pub chain: &'s mut Chain,
    pub encounter: &'s mut Encounter<'e, 'a>,
    pub budget: &'s mut Budget,
}

impl MoveFinder<'_, '_, '_> {
    /// Every amount of damage that the segment in front can stand with.
    fn always(&self, now: &Situation) -> Range<usize> {
        0..self.encounter.segment(self.chain.route[now.place]).life
    }

    /// The ranges of damage done within which the conditions of the member whose turn it is don't change.
    fn facings(&self, now: &Situation) -> Vec<(Range<usize>, Facing)> {
        let segment = self.chain.route[now.place];
        let (odds, tactics) = (self.encounter.segment(segment), &self.chain.turns.member(now.position).0.tactics);
        let (mut ranges, mut done) = (Vec::new(), 0);
        while done < odds.life {
            let left = odds.left - done as u64;
            let points = tactics.conditions().flat_map(|condition| condition.turning_points());
            let end = points.filter(|point| *point < left).max().map_or(odds.left, |point| odds.left - point);
            let end = odds.life.min(end as usize);
            ranges.push((done..end, Facing { segment, left }));
            done = end;
        }
        ranges
    }

    fn choices(&self, now: &Situation) -> Vec<(Range<usize>, Option<usize>)> {
        let (member, state) = self.chain.turns.member(now.position);
        self.facings(now).into_iter().map(|(range, facing)| (range, member.choose(state, facing))).collect()
    }

    fn has_fallen(&self, other: Other) -> bool {
        other.done == self.encounter.segment(other.segment).life
    }

    fn layout(&mut self, now: &Situation) -> Result<Layout> {
        let mut layout = self.encounter.layout().clone();
        self.budget.spend(layout.places.len(), 10)?;
        let fallen = now.others.iter().filter(|other| self.has_fallen(**other)).map(|other| &other.segment);
        fallen.chain(&self.chain.route[..now.place]).for_each(|&segment| layout.places[segment].fallen = true);
        Ok(layout)
    }

    fn is_over(&mut self, now: &Situation) -> Result<bool> {
        let has_ended = now.place == self.chain.route.len();
        if has_ended || now.others.is_empty() {
            return Ok(has_ended);
        }
        let layout = self.layout(now)?;
        Ok(self.encounter.progress.is_over_at(&layout))
    }

    /// The first part of the round's end, from where it has got to, in which something burns.
    fn next_ending(&self, now: &Situation) -> Ending {
        let from = match now.ending {
            Ending::FiresAhead if self.chain.fires.are_beyond(now.place) => return Ending::FiresAhead,
            Ending::FiresAhead => 0,
            Ending::Other(segment) => segment,
            Ending::Front => usize::MAX,
            Ending::Nothing => return Ending::Nothing,
        };
        let lingers = |segment, condition| self.encounter.segment(segment).breakable(condition).lingering() > 0;
        let unreached = self.chain.burning.iter().filter(|segment| !self.chain.route[..=now.place].contains(segment));
        let others = unreached.map(|&segment| now.other(segment)).chain(now.others.iter().copied());
        let burns = |one: &Other| one.segment >= from && !self.has_fallen(*one) && lingers(one.segment, one.condition);
        match others.filter(burns).map(|one| one.segment).min() {
            Some(segment) => Ending::Other(segment),
            None if lingers(self.chain.route[now.place], now.condition) => Ending::Front,
            None => Ending::Nothing,
        }
    }

    /// The link to the first state at or after a situation. A round in which nothing happens has one idle state.
    pub fn link(&mut self, mut now: Situation, is_start: bool) -> Result<Link> {
        let spread = self.chain.burning.len() * (now.place + now.others.len());
        self.budget.spend(1, LINK_STEPS + 50 * now.others.len() + spread)?;
        let mut ends_round = false;
        while !now.is_arriving {
            let event = match self.chain.turns.stage(now.position) {
                Stage::Choice => match &self.choices(&now)[..] {
                    [(_, action), rest @ ..] if rest.iter().all(|(_, other)| other == action) => Event::Takes(*action),
                    _ => break,
                },
                Stage::RoundEnd => {
                    now.ending = self.next_ending(&now);
                    if now.ending != Ending::Nothing || ends_round || is_start {
                        break;
                    }
                    (now.ending, ends_round) = (Ending::default(), true);
                    Event::RoundEnds
                }
                Stage::Order | Stage::Recharge(_) | Stage::Swing(_) => break,
            };
            self.budget.spend(1, LINK_STEPS / 2)?;
            now.position = self.chain.turns.after(now.position, event, self.budget)?.0;
        }
        Ok(Link { to: Some(self.chain.situations.insert_full(now).0), done: 0, ends_round })
    }

    /// The link for when the segment in front falls.
    fn fall(&mut self, mut now: Situation) -> Result<Link> {
        now.is_arriving = self.chain.fires.are_beyond(now.place);
        loop {
            now.place += 1;
            if self.is_over(&now)? {
                return Ok(Link::OVER);
            }
            let next = now.other(self.chain.route[now.place]);
            now.change(Other { done: 0, condition: 0, ..next });
            if !self.has_fallen(next) {
                now.condition = next.condition;
                return Ok(Link { done: next.done, ..self.link(now, false)? });
            }
        }
    }

    /// Whether its moves change from round to round, until those fires settle.
    pub fn turns_on_fires_ahead(&self, now: &Situation) -> bool {
        now.is_arriving || self.chain.turns.stage(now.position) == Stage::RoundEnd && now.ending == Ending::FiresAhead
    }

    pub fn moves(&mut self, now: &Situation) -> Result<Vec<Move>> {
        let (always, mut moves) = (self.always(now), Vec::new());
        let at = |position| Situation { position, ..now.clone() };
        match self.chain.turns.stage(now.position) {
            _ if now.is_arriving => self.arrive(now, &mut moves)?,
            Stage::Order | Stage::Recharge(_) => {
                for (position, chance) in self.chain.turns.draws(now.position, self.budget)? {
                    moves.push(Move::aside(chance, always.clone(), self.link(at(position), false)?));
                }
            }
            Stage::Choice => {
                for (when, action) in self.choices(now) {
                    let (position, _) = self.chain.turns.after(now.position, Event::Takes(action), self.budget)?;
                    moves.push(Move::aside(1.0, when, self.link(at(position), false)?));
                }
            }
            Stage::Swing(turn) => self.swing(now, turn, &mut moves)?,
            Stage::RoundEnd => self.end_round(now, &mut moves)?,
        }
        moves.retain(|way| way.none + way.some() > 0.0);
        Ok(moves)
    }

    fn arrive(&mut self, now: &Situation, moves: &mut Vec<Move>) -> Result<()> {
        let (always, segment, has_burned) =
            (self.always(now), self.chain.route[now.place], now.ending != Ending::FiresAhead);
        let (over, found) = self.chain.fires.arrival(now.place, segment, has_burned, self.encounter);
        moves.push(Move::aside(over, always.clone(), Link::OVER));
        for (condition, damage) in found {
            self.budget.spend(damage.each.len() + 20, 30)?;
            let next = Situation { is_arriving: false, condition, ..now.clone() };
            let falls = if damage.at_least(always.end) > 0.0 { self.fall(next.clone())? } else { Link::OVER };
            let stands = Move::aside(damage.none, always.clone(), self.link(next, false)?);
            moves.push(Move { damage: Some(damage).filter(|damage| damage.some > 0.0), falls, ..stands });
        }
        Ok(())
    }

    fn swing(&mut self, now: &Situation, turn: Turn, moves: &mut Vec<Move>) -> Result<()> {
        let attempt = self.chain.turns.member(now.position).0.swing(turn).attempt;
        let struck = match self.encounter.party.attempts[attempt].aim {
            Some(aim) => self.layout(now)?.struck_for(aim),
            None => Some(self.chain.route[now.place]),
        };
        let Some(segment) = struck else {
            let (position, spends) =
                self.chain.turns.after(now.position, Event::Strikes(Blow::default()), self.budget)?;
            let stands = self.link(Situation { position, ..now.clone() }, false)?;
            moves.push(Move { spends: Some(spends), ..Move::aside(1.0, self.always(now), stands) });
            return Ok(());
        };
        for (when, facing) in self.facings(now) {
            let (member, state) = self.chain.turns.member(now.position);
            let trial = member.trial(state, turn, &self.encounter.party.attempts[attempt], facing);
            self.strike(now, segment, Some(trial), when, moves)?;
        }
        Ok(())
    }

    fn end_round(&mut self, now: &Situation, moves: &mut Vec<Move>) -> Result<()> {
        let (always, then) = (self.always(now), |ending| Situation { ending, ..now.clone() });
        match now.ending {
            Ending::FiresAhead => {
                let ((over, goes_on), next) =
                    (self.chain.fires.round_ends(now.place), self.link(then(Ending::Front), false)?);
                moves.extend([Move::aside(over, always.clone(), Link::OVER), Move::aside(goes_on, always, next)]);
            }
            Ending::Other(segment) => self.strike(&then(Ending::Other(segment + 1)), segment, None, always, moves)?,
            Ending::Front => self.strike(&then(Ending::Nothing), self.chain.route[now.place], None, always, moves)?,
            Ending::Nothing => moves.push(Move::aside(1.0, always, self.link(now.clone(), false)?)),
        }
        Ok(())
    }

    /// Adds the moves of a trial on a segment or, with none, of its burning; for a range of the damage done in front.
    fn strike(
        &mut self,
        now: &Situation,
        segment: usize,
        trial: Option<Trial>,
        range: Range<usize>,
        moves: &mut Vec<Move>,
    ) -> Result<()> {
        let is_front = segment == self.chain.route[now.place];
        let before = if is_front { Other { segment, done: 0, condition: now.condition } } else { now.other(segment) };
        for branch in &self.encounter.branches(segment, before.condition, trial, self.budget)?.all {
            let Branch { damage, condition, when, blow, .. } = branch;
            let (mut next, mut spends) = (now.clone(), None);
            if trial.is_some() {
                let after = self.chain.turns.after(now.position, Event::Strikes(*blow), self.budget)?;
                (next.position, spends) = (after.0, Some(after.1));
            }
            if is_front {
                let when = when.start.max(range.start)..when.end.min(range.end);
                if !when.is_empty() {
                    next.condition = *condition;
                    let harms = damage.some > 0.0;
                    let falls = if harms { self.fall(next.clone())? } else { Link::OVER };
                    let stands = Move::aside(damage.none, when, self.link(next, false)?);
                    moves.push(Move { damage: harms.then(|| damage.clone()), falls, spends, ..stands });
                }
            } else if when.contains(&before.done) {
                let left = self.encounter.segment(segment).life - before.done;
                let short = damage.amounts().take_while(|(amount, _)| *amount < left);
                let amounts = [(0, damage.none), (left, damage.at_least(left))].into_iter().chain(short);
                for (amount, chance) in amounts.filter(|(_, chance)| *chance > 0.0) {
                    let (mut next, condition) = (next.clone(), if amount == left { 0 } else { *condition });
                    next.change(Other { segment, done: before.done + amount, condition });
                    let link =
                        if amount == left && self.is_over(&next)? { Link::OVER } else { self.link(next, false)? };
                    moves.push(Move { spends: spends.clone(), ..Move::aside(chance, range.clone(), link) });
                }
            }
        }
        Ok(())
    }
}
