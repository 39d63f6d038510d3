//! Fires, effects and the ends of rounds.

pub(super) mod effects;
pub(super) mod fire;
mod repeats;
pub(super) mod scene;
pub(super) mod scene_target;
