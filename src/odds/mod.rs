//! Exact odds, and the advice and tuning that rest on them. Every number comes from putting each possible roll through
//! the rules that resolve a hit.
//!
//! An encounter works out what each attack does to each segment, and from that a chain: the states that the party can
//! be in, and the moves between them. The chance by round is played forward over it, and the mean is solved backward.

mod advice;
mod attack_odds;
mod chain;
mod chances;
mod encounter;
mod member_odds;
mod party;
mod play;
mod progress;
mod report;
mod solve;
mod tune;

pub use advice::advise;
pub use advice::report::{Advice, AdvisedAction, AdvisedFirstHit, AdvisedWhen, Choice, MemberAdvice};
pub use attack_odds::{AttackOdds, ForceOdds, SegmentAttackOdds, Verdict};
pub use member_odds::{ActionOdds, FirstHitOdds, MemberOdds};
pub use party::plan::{
    ActionCondition, ActionRef, ActionWhen, CriticalOnly, FirstHit, Member, MemberAction, Pace, Plan,
};
pub use party::state::{ActionState, MemberState, PlayState, SwingState};
pub use play::{PlayedOutcome, PlayedRound, play_round};
pub use progress::Until;
pub use report::{Odds, odds};
pub use tune::{Goal, Tuned, tune};

/// Things that are each given a number when they are first seen.
type Numbered<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
