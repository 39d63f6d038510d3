//! The rules for breaking things in tabletop RPGs: doors, shields, bridges and castle walls.
//!
//! Every function is pure: a target and what happens to it go in, and an [`Outcome`] comes out,
//! with the new target and the working that led to it.
//!
//! ```
//! use serde_json::json;
//! use sunderkit::*;
//!
//! // Input is read strictly, from JSON or from anything else that serde reads.
//! fn given<T: Read>(input: serde_json::Value) -> Result<T> {
//!     T::read(serde_json::from_value(input).unwrap_or_default())
//! }
//!
//! // A spec becomes a checked target.
//! let door = create_object(&given(json!({ "ruleset": "5e-expanded", "preset": "Reinforced Door" }))?)?;
//!
//! // Wood is vulnerable to fire, so 6 becomes 12 and reaches the threshold of 10.
//! let outcome = apply_damage(&door, &given(json!({ "damage": "6 fire" }))?)?;
//! let steps: Vec<_> = outcome.steps.iter().map(|step| (step.code, step.after)).collect();
//! assert_eq!(steps, [(StepCode::Damage, 6), (StepCode::Vulnerability, 12), (StepCode::ThresholdMet, 12)]);
//! assert_eq!(inspect(&outcome.target).life, Life { left: 4, max: 16 });
//!
//! // The odds put every possible roll through those same rules.
//! let plan = given(json!({ "attacks": [{ "bonus": 5, "damage": "2d6+3 slashing" }] }))?;
//! assert_eq!(odds(&door, &plan)?.mean.map(|rounds| format!("{rounds:.3}")).as_deref(), Some("5.578"));
//! # Ok::<(), Error>(())
//! ```

// A build that leaves out a feature has no use for what only that feature calls.
#![cfg_attr(not(all(feature = "odds", feature = "stat-block", feature = "arms")), allow(dead_code, unused_imports))]

// Each folder imports only those above it. The families in `rulesets` never import each other.
mod error;

mod input;

mod dice;

#[cfg(feature = "stat-block")]
mod stat_block;

mod model;

mod rules;

mod rulesets;

#[cfg(feature = "campaign")]
mod campaign;

#[cfg(feature = "arms")]
mod arms;

mod api;

#[cfg(feature = "odds")]
mod odds;

#[cfg(target_arch = "wasm32")]
mod wasm;

// Each folder lists what it makes public.
pub use api::*;
#[cfg(feature = "campaign")]
pub use campaign::Campaign;
pub use dice::*;
pub use error::{Error, ErrorCode, ErrorReason, Param, Params, Result, Warning, WarningCode, limits};
pub use input::{Name, Read, Value};
pub use model::*;
#[cfg(feature = "odds")]
pub use odds::*;
pub use rules::*;
pub use rulesets::*;
#[cfg(feature = "stat-block")]
pub use stat_block::{
    Alternative, ReadKind, StatedAction, StatedAttack, StatedMember, StatedSave, StatedSpec, UseLimits,
};
