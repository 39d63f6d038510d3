//! A creature or a character, as a member of a party.

mod block;
mod member;
mod multiattack;
mod named;
mod offer;
mod others;
mod pathbuilder;

pub use member::{StatedAction, StatedMember};
pub(super) use pathbuilder::exported;
