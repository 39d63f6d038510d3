//! An action, written in sentences (`prose`), as terse `entries` or as a bare `formula`.

mod amount;
mod arithmetic;
mod clauses;
mod count;
mod criticals;
mod damage;
mod entries;
mod formula;
mod head;
mod limits;
mod persistent;
mod properties;
mod prose;
mod save;
mod spell;
mod stated;
mod traits;

pub use limits::UseLimits;
pub(crate) use stated::{Action, Arm};
pub use stated::{Alternative, StatedAttack, StatedSave};
