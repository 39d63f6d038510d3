//! The chance by round, the mean and the median of a chain.

pub(super) mod backward;
pub(super) mod complex;
pub(super) mod elimination;
pub(super) mod forward;
pub(super) mod inversion;
pub(super) mod median;
pub(super) mod siege;
