//! What a host says about a fire, in any ruleset.

use serde::Serialize;
use ts_rs::TS;

use crate::error::{Result, in_range, limits, names};
use crate::input::{Read, either};
use crate::model::structure::segment_ref::SegmentRef;

/// A fire to set. A Riven structure burns at its own pace, whatever the source.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct FireSpec {
    /// What it deals each round. In `srd-5.2` the default is 1d4.
    pub damage: Option<FireDamage>,
    /// The level of the spell that set it. Above 4, only magic puts it out.
    pub spell_level: Option<u32>,
    /// It goes out by itself after this many rounds.
    pub rounds: Option<u32>,
    /// By default, the first segment that stands and can be reached.
    pub segment: Option<SegmentRef>,
}

impl FireSpec {
    pub(crate) fn check(&self) -> Result<()> {
        check_rounds_left("rounds", self.rounds)
    }
}

pub(crate) fn check_rounds_left(field: &str, rounds: Option<u32>) -> Result<()> {
    limits::ROUNDS.check(field, rounds.unwrap_or(0))?;
    in_range(field, rounds, 1..=limits::ROUNDS.most)
}

either! {
    /// A whole number, or dice.
    pub enum FireDamage "fire-damage" {
        Number => Fixed(u32),
        Text => Dice(String),
    }
}

/// One creature's action to put a fire out.
#[derive(Clone, Debug, Default, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields, rename = "Attempt")]
pub struct Extinguishing {
    /// The total of its check: Dexterity in 5e, and whatever `inspect(target).fire.dc` is for elsewhere.
    pub check: Option<i32>,
    pub means: Option<Means>,
    /// The GM's leave to put out a magical fire as though it were an ordinary one.
    pub waive_magic: Option<bool>,
    /// The GM says that it is out, with no check or means: rain, or a river.
    pub outright: Option<bool>,
    /// By default, the first segment that burns.
    pub segment: Option<SegmentRef>,
}

names! {
    /// What a creature uses on a fire.
    pub enum Means {
        /// A litre of water, a cloak.
        Physical = "physical" | "water" | "cloak",
        MagicalWater = "magical-water",
        RemoveCurse = "remove-curse",
    }
}

names! {
    /// The class of a fire.
    pub enum Intensity {
        Moderate = "moderate",
        Intense = "intense",
        Magical = "magical",
    }
}

/// A fire that is burning, and how to put it out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FireReport {
    /// Null on a Riven structure, whose fires have no class.
    pub intensity: Option<Intensity>,
    /// The DC of the check, or null where the rules ask for none.
    pub dc: Option<i32>,
    /// One of these is needed. Empty when bare hands will do.
    pub means: Vec<Means>,
    /// On a Riven structure, the rounds until the phase ends and Ruin is gained.
    pub rounds_to_ruin: Option<u32>,
}
