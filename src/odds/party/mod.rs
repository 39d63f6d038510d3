//! A plan, and who does what in each round.

pub(super) mod check;
pub(super) mod checked;
pub(super) mod plan;
pub(super) mod schedule;
pub(super) mod state;
pub(super) mod tactics;
pub(super) mod turns;
