//! One member's turn: the action that it takes, and what each attack uses up. The odds and `playRound` both go by this.

use super::checked::{Attempt, CheckedMember, Swing, Trial};
use super::state::MemberState;
use super::tactics::Facing;
use crate::model::WEAR;

/// A turn, just before one of its attacks or checks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub action: usize,
    pub swing: usize,
    pub is_first: bool,
    /// A bit for each `firstHit` that has joined a hit in this turn.
    joined: u32,
    /// The last attack missed, and this one minds that.
    has_missed: bool,
}

/// How an attack went, as far as its member's turn is concerned. The default is a miss.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Blow {
    pub lands: bool,
    /// A bit for each `firstHit` that joined it.
    pub joined: u32,
    pub wears: bool,
}

impl CheckedMember {
    /// Its actions that a d6 may make ready as its turn starts, each with the least roll that does.
    pub fn recharging(&self, state: &MemberState) -> Vec<(usize, u32)> {
        let waiting = (0..self.actions.len()).filter(|&at| state.actions[at].recharging);
        waiting.map(|at| (at, self.actions[at].recharge.unwrap_or(1))).collect()
    }

    /// The first action that is ready.
    pub fn choose(&self, state: &MemberState, facing: Facing) -> Option<usize> {
        self.tactics.order.iter().copied().find(|&at| {
            state.actions[at].is_ready()
                && self.tactics.when[at].holds(facing, state)
                && !self.actions[at].lacks_dc.contains(&facing.segment)
        })
    }

    /// Starts an action. This and [`Self::follow`] give nothing once the turn is over.
    pub fn take(&self, state: &mut MemberState, action: Option<usize>) -> Option<Turn> {
        let Some(action) = action else {
            state.end_turn();
            return None;
        };
        let (own, taken) = (&self.actions[action], &mut state.actions[action]);
        taken.uses = taken.uses.map(|uses| uses.saturating_sub(1));
        (taken.wait, taken.recharging) = (own.every, own.recharge.is_some());
        next_swing(state, Turn { action, is_first: true, ..Turn::default() })
    }

    pub fn swing(&self, turn: Turn) -> Swing {
        self.actions[turn.action].swings[turn.swing]
    }

    /// How the attack or check is made. `attempt` is that of its swing.
    pub fn trial(&self, state: &MemberState, turn: Turn, attempt: &Attempt, facing: Facing) -> Trial {
        let (swing, mut joined) = (self.swing(turn), [0; 2]);
        for (bit, rider) in self.tactics.riders.iter().enumerate().take(attempt.first_hits.len()) {
            if state.first_hit[bit] != Some(0) && turn.joined >> bit & 1 == 0 {
                let [plain, critical] = rider.joins(turn.action, facing, state).map(u32::from);
                joined = [joined[0] | plain << bit, joined[1] | critical << bit];
            }
        }
        Trial { attempt: swing.attempt, joined, strike: attempt.strikes[swing.earlier][usize::from(turn.has_missed)] }
    }

    pub fn follow(&self, state: &mut MemberState, turn: Turn, blow: Blow) -> Option<Turn> {
        let swing = self.swing(turn);
        state.actions[turn.action].attacks[turn.swing].wait = swing.every;
        for (_, uses) in state.first_hit.iter_mut().enumerate().filter(|(bit, _)| blow.joined >> bit & 1 == 1) {
            *uses = uses.map(|uses| uses.saturating_sub(1));
        }
        if blow.lands && blow.wears {
            let all = self.actions.iter().flat_map(|action| &action.swings);
            let held = all.zip(state.actions.iter_mut().flat_map(|action| &mut action.attacks));
            for (_, held) in held.filter(|(other, _)| other.weapon == swing.weapon) {
                held.weapon_hp = held.weapon_hp.map(|hp| hp.saturating_sub(WEAR));
            }
        }
        let (joined, has_missed) = (turn.joined | blow.joined, swing.minds_miss && !blow.lands);
        next_swing(state, Turn { swing: turn.swing + 1, is_first: false, joined, has_missed, ..turn })
    }
}

/// The turn at its next attack that is loaded, and whose weapon is whole.
fn next_swing(state: &mut MemberState, turn: Turn) -> Option<Turn> {
    let swings = &state.actions[turn.action].attacks;
    let swing = (turn.swing..swings.len()).find(|&at| swings[at].is_ready());
    if swing.is_none() {
        state.end_turn();
    }
    swing.map(|swing| Turn { swing, ..turn })
}
