//! The public calls, over any target.

mod create;
mod harm;
mod named;
#[cfg(feature = "stat-block")]
mod read;
mod repair;
mod resolution;
mod roll;
#[cfg(all(feature = "stat-block", feature = "arms"))]
mod rows;
mod time;
mod update;
mod views;

#[cfg(target_arch = "wasm32")]
pub(crate) use create::DRAWN_SEED;
#[cfg(feature = "campaign")]
pub use create::tables_with;
pub use create::{Listed, create_object, create_structure, tables};
pub(crate) use create::{create, resolved};
pub use harm::area::{AreaOutcome, apply_area};
pub use harm::area_entry::AreaEntry;
pub use harm::attack::{AttackOutcome, attack};
pub use harm::damage::apply_damage;
pub use harm::demolish::demolish;
pub use harm::force::{ForceOutcome, force};
#[cfg(feature = "stat-block")]
pub use read::{ReadOptions, Reading, read};
pub use repair::{Repair, repair, set_holder};
pub use resolution::Outcome;
pub use roll::{distribution, roll};
pub use time::effects::{SaveOutcome, apply_effect, saving_throw};
pub use time::fire::{extinguish, ignite};
pub use time::scene::{RoundOutcome, SceneEntry, SceneOutcome, end_round, end_scene_round};
pub use update::update;
pub use views::inspect::{Report, SegmentReport, inspect};
pub use views::players::{InspectOptions, PlayerReport, PlayerSegment, inspect_for_players};
pub use views::redact::{Redacted, RedactedLine, RedactedOutcomes, redact, redact_all};

pub(crate) use harm::attack::make_attack;
pub(crate) use harm::demolish::make_demolition;
pub(crate) use named::by_name;
