use serde::Serialize;
use ts_rs::TS;

use super::effects::Effect;
use super::spec::RivenBuild;
use super::stage;
use super::tables::{DEFENSES, RivenRuleset};
use crate::dice::DamageTypes;
use crate::error::{Error, ErrorReason, Result};
use crate::input::{Name, Read};
use crate::model::{
    Ability, Action, AttackRules, Breakable, Carry, CheckedHit, Common, Defense, Details, Figure, Header, Holder,
    Ledger, Life, Made, Penalties, Profile, Properties, Save, Size, Status, StepCode, TargetNumber, Treatment,
    TunedField, Unit,
};

pub(super) const UNATTENDED_DEFENSE: i32 = 8;
const UNATTENDED_OPPOSED: i32 = -2;

/// An object that suffers Riven.
#[derive(Clone, Debug, PartialEq, Read, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RivenObject {
    #[serde(flatten)]
    pub(crate) header: Header<RivenRuleset>,
    #[serde(flatten)]
    pub(super) common: Common,
    pub(super) size: Option<Size>,
    /// With its modifiers. It may be negative.
    pub(super) hardness: i32,
    /// Suffered so far, from 0 to 7.
    pub(super) riven: u32,
    /// The X of Fragile(X), or 0.
    pub(super) fragile: u32,
    pub(super) immune: DamageTypes,
    #[serde(default)]
    pub(super) bypasses: Properties,
    pub(super) effects: Vec<Effect>,
    pub(super) made: Option<Made<RivenBuild>>,
}

impl RivenObject {
    fn defenses(&self) -> Vec<Defense> {
        let unattended = |name| Defense { name: Name::of(name), score: UNATTENDED_DEFENSE };
        self.header
            .holder
            .as_ref()
            .map_or_else(|| DEFENSES.iter().copied().map(unattended).collect(), |holder| holder.defenses.clone())
    }
}

const PROFILE: Profile = Profile {
    unit: Unit::Riven,
    actions: &[Action::Attack, Action::Force, Action::Repair, Action::Hold, Action::Effect],
    call_fields: &["riven", "effect", "against"],
    steps: &[StepCode::Immunity, StepCode::Multiplier],
    can_be_broken: true,
    tuned: TunedField::Hardness,
    cover_takes_the_blow: true,
    attacks: AttackRules { always_attacked: true, ..AttackRules::PLAIN },
    ..Profile::PLAIN
};

impl Breakable for RivenObject {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn common(&self) -> &Common {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn life(&self) -> Life {
        stage::life(self.riven)
    }

    fn set_life(&mut self, left: u64) {
        self.riven = stage::suffered(left);
    }

    fn status(&self) -> Status {
        stage::riven_stage(self.riven)
    }

    fn holder(&self) -> Option<&Holder> {
        self.header.holder.as_ref()
    }

    fn details(&self) -> Details {
        Details {
            figures: Figure::list(&[("hardness", self.hardness.into()), ("fragile", self.fragile.into())]),
            treatments: Treatment::list_with_all(&[("immune", &self.immune)], &self.common.custom_types),
            stages: stage::stages(stage::riven_stage),
            bypasses: self.bypasses.clone(),
            defenses: self.defenses(),
            opposed: self.header.holder.as_ref().map_or(Some(UNATTENDED_OPPOSED), |holder| holder.opposed),
            penalties: Penalties::at(self.status()),
            ..Details::default()
        }
    }

    fn defense(&self, against: Option<&Name>, ledger: &mut Ledger) -> Result<TargetNumber> {
        self.target_number(against, ledger)
    }

    fn save(&self, _: Option<Ability>, saved: Option<bool>, ledger: &mut Ledger) -> Result<Save> {
        let (code, save) = match (&self.header.holder, saved) {
            (None, _) => (StepCode::SaveFailed, Save::Failed),
            (Some(_), Some(true)) => (StepCode::HolderSaved, Save::Saved),
            (Some(_), Some(false)) => (StepCode::HolderFailed, Save::Failed),
            (Some(_), None) => {
                return Err(Error::of("saved", ErrorReason::NeedsHolderSave));
            }
        };
        ledger.note(code, &[]);
        Ok(save)
    }

    fn size(&self) -> Option<Size> {
        self.size
    }

    fn per_type(&self, hit: &CheckedHit, index: usize, amount: u64, _: &mut Carry, ledger: &mut Ledger) -> u64 {
        self.past_immunity(&hit.options, hit.follow(index, amount, ledger))
    }

    fn on_total(&self, hit: &CheckedHit, sum: u64, _: &Carry, ledger: &mut Ledger) -> u64 {
        self.riven_suffered(&hit.options, sum, ledger)
    }
}
