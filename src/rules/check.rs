use ts_rs::TS;

use super::bonus::{Bonus, BonusSpec};
use crate::dice::{D20, DamageType, Data, RollMode};
use crate::error::{Result, limits};
use crate::input::Read;
use crate::model::SegmentRef;

/// A demolition check against a Riven structure.
#[derive(Clone, Debug, Default, Read, TS)]
#[ts(optional_fields)]
pub struct Check {
    /// The Demolition modifier, as a number or a formula: 0 by default.
    pub bonus: Option<BonusSpec>,
    /// Fire also sets a flammable section alight.
    #[serde(rename = "type")]
    pub damage_type: Option<DamageType>,
    pub advantage: Option<bool>,
    pub disadvantage: Option<bool>,
    pub d20: Option<D20>,
    pub seed: Option<u32>,
    /// The index or id of the section. One that protects it is hit first.
    pub segment: Option<SegmentRef>,
}

/// A check to force something open.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[ts(optional_fields)]
pub struct Force {
    /// Added to the d20: a number, or a formula such as "3 + 1d4". 0 by default.
    pub bonus: Option<BonusSpec>,
    pub advantage: Option<bool>,
    pub disadvantage: Option<bool>,
    /// Replaces the target's `breakDC`.
    pub dc: Option<i32>,
    pub d20: Option<D20>,
    pub seed: Option<u32>,
    pub data: Option<Data>,
    /// The index or id of the segment forced. By default, the first that stands and can be reached.
    pub segment: Option<SegmentRef>,
}

impl Force {
    pub(crate) fn checked(&self) -> Result<(Bonus, RollMode)> {
        limits::FIGURE.check("dc", self.dc.unwrap_or(0))?;
        let bonus = Bonus::new(self.bonus.as_ref(), self.data.as_ref())?;
        let roll_mode = bonus.roll_mode(self.advantage == Some(true), self.disadvantage == Some(true));
        Ok((bonus, roll_mode))
    }
}
