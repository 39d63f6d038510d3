//! What people paste: an action, a spell, a creature or an object, in any edition's style and in any of our languages.
//!
//! The text is cleaned, cut into tokens and read as clauses. Each token that a clause accounts for is marked, and the
//! rest are quoted in warnings where they could change a number.

mod action;
mod classify;
mod creature;
mod languages;
mod object;
mod passages;
mod read;
mod text;

pub(crate) use action::{Action, Arm};
pub use action::{Alternative, StatedAttack, StatedSave, UseLimits};
pub use classify::ReadKind;
pub(crate) use classify::Stated;
pub use creature::{StatedAction, StatedMember};
pub use object::StatedSpec;
pub(crate) use object::{ObjectRules, StatedObject};
pub(crate) use read::{Pasted, read_text};
