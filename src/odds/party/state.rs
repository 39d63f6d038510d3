//! What a member has left, from one turn to the next.

use serde::Serialize;
use ts_rs::TS;

use crate::input::Read;

/// Where a member stands in a siege that `playRound` is playing.
#[derive(Clone, Debug, PartialEq, Read, Serialize, TS)]
pub struct PlayState {
    /// The segments that the party has set out to fell, in order.
    pub route: Vec<u32>,
    /// The life that the target had left. If that has changed, a route is chosen afresh.
    pub life: f64,
    /// One for each of the member's `count`.
    pub copies: Vec<MemberState>,
}

/// What one member has left.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Read, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MemberState {
    pub actions: Vec<ActionState>,
    /// The uses left of each `firstHit`, or null for no limit.
    pub first_hit: Vec<Option<u32>>,
}

/// What stands between a member and one of its actions.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Read, Serialize, TS)]
pub struct ActionState {
    /// Those left, or null for no limit.
    pub uses: Option<u32>,
    /// The rounds until it is ready.
    pub wait: u32,
    pub recharging: bool,
    /// One for each attack or check that it makes.
    pub attacks: Vec<SwingState>,
}

/// What stands between an action and one of its attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Read, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SwingState {
    /// The rounds until it has been reloaded.
    pub wait: u32,
    /// Null for a weapon that nothing here wears.
    pub weapon_hp: Option<u32>,
}

impl MemberState {
    /// What is left to a member that would otherwise start as `fresh`, perhaps against another target. Nothing, if this
    /// is the state of other actions.
    pub(crate) fn resumed(&self, fresh: &Self) -> Option<Self> {
        let mut resumed = fresh.clone();
        let limited = |state: &Self| {
            let uses = state.actions.iter().map(|action| action.uses).chain(state.first_hit.iter().copied());
            (state.actions.len(), Vec::from_iter(uses.map(|uses| uses.is_some())))
        };
        for (action, kept) in resumed.actions.iter_mut().zip(&self.actions) {
            (action.uses, action.wait, action.recharging) = (action.uses.min(kept.uses), kept.wait, kept.recharging);
            for (swing, kept) in action.attacks.iter_mut().zip(&kept.attacks) {
                *swing = SwingState { wait: kept.wait, weapon_hp: kept.weapon_hp.or(swing.weapon_hp) };
            }
        }
        resumed.first_hit.iter_mut().zip(&self.first_hit).for_each(|(uses, kept)| *uses = (*uses).min(*kept));
        (limited(self) == limited(fresh)).then_some(resumed)
    }

    /// Whether any `firstHit` that is limited has uses left.
    pub(crate) fn has_first_hit_left(&self) -> bool {
        self.first_hit.iter().any(|uses| *uses > Some(0))
    }

    pub(crate) fn has_broken_weapon(&self) -> bool {
        self.actions.iter().flat_map(|action| &action.attacks).any(|swing| swing.weapon_hp == Some(0))
    }

    /// Counts a round off each wait. What is used up waits for nothing, so that such states are all alike.
    pub(crate) fn end_turn(&mut self) {
        for ActionState { uses, wait, recharging, attacks } in &mut self.actions {
            let is_left = *uses != Some(0);
            *recharging &= is_left;
            for rounds in attacks.iter_mut().map(|swing| &mut swing.wait).chain([wait]) {
                *rounds = if is_left { rounds.saturating_sub(1) } else { 0 };
            }
        }
    }
}

impl ActionState {
    pub(crate) fn is_ready(&self) -> bool {
        self.uses != Some(0) && self.wait == 0 && !self.recharging && self.attacks.iter().any(SwingState::is_ready)
    }
}

impl SwingState {
    pub(crate) fn is_ready(&self) -> bool {
        self.wait == 0 && self.weapon_hp != Some(0)
    }
}
