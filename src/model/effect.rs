//! Conditions, and the saves that end them.

use ts_rs::TS;

use crate::error::{Error, ErrorReason, Result, limits, names};
use crate::input::{Name, Read};
use crate::model::ledger::codes::StepCode;
use crate::model::ledger::lines::Ledger;

/// An effect to put on a Riven object. It needs a `name`, `riven` or both.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct EffectSpec {
    /// The condition, such as "corroding". A second effect of one name renews the first, and keeps the higher Riven.
    #[ts(type = "string", optional)]
    pub name: Option<Name>,
    /// Ongoing Riven. It lands at once on a failed first save, and then at the end of each round.
    pub riven: Option<u32>,
    /// True by default. When false, it lasts until `update` ends it.
    pub save_ends: Option<bool>,
    /// The result of the holder's first save. Ongoing Riven on a held object needs it.
    pub saved: Option<bool>,
    /// Whether it means nothing to matter. By default, true for an ordinary condition of mind or body with no `riven`.
    pub meaningless: Option<bool>,
}

impl EffectSpec {
    pub(crate) fn checked_name(&self) -> Result<Name> {
        let name = self.name.clone().or(self.riven.map(|_| Name::of("ongoing riven")));
        let name = name.ok_or_else(|| Error::of("name", ErrorReason::NeedsEffectName))?;
        limits::POINTS.check("riven", self.riven.unwrap_or(0)).map(|()| name)
    }
}

/// A saving throw that a target is called on to make.
#[derive(Clone, Debug, Default, Read, TS)]
#[ts(optional_fields)]
pub struct SavingThrow {
    /// The ability called for. It matters, and is needed, in `srd-5.1`.
    #[ts(type = "SaveName", optional)]
    pub ability: Option<Ability>,
    /// The holder's result, which a held Riven object needs.
    pub saved: Option<bool>,
    /// The effect that a success ends. Needed only when it is under several.
    #[ts(type = "string", optional)]
    pub effect: Option<Name>,
}

/// How a saving throw came out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Save {
    Failed,
    Saved,
    Immune,
}

names! {
    /// The ability that a saving throw calls for.
    pub enum Ability {
        Strength = "strength" | "str",
        Dexterity = "dexterity" | "dex" | "reflex",
        Constitution = "constitution" | "con" | "fortitude",
        Intelligence = "intelligence" | "int",
        Wisdom = "wisdom" | "wis" | "will",
        Charisma = "charisma" | "cha",
    }
}

impl Save {
    /// It fails, unless the host says that its holder has saved or, being magical, it has itself.
    pub(crate) fn as_told(saved: Option<bool>, is_held: bool, is_magical: bool, ledger: &mut Ledger) -> Self {
        let (code, save) = match saved {
            Some(true) if is_held => (StepCode::HolderSaved, Self::Saved),
            Some(false) if is_held => (StepCode::HolderFailed, Self::Failed),
            Some(true) if is_magical => (StepCode::ItemSaved, Self::Saved),
            _ => (StepCode::SaveFailed, Self::Failed),
        };
        ledger.note(code, &[]);
        save
    }
}
