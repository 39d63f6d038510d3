//! Every state that an encounter can come to, and the moves between them.

pub(super) mod fires_ahead;
mod moves;
pub(super) mod rounds;
pub(super) mod route;
pub(super) mod situation;
