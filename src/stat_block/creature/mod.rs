//! A creature or a character, as a member of a party.

mod actions;
mod block;
mod member;
mod multiattack;
mod named;
mod offer;
mod others;
mod pathbuilder;
mod traits;

pub use member::{StatedAction, StatedMember};
pub(super) use pathbuilder::exported;
