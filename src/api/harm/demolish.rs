use super::attack::AttackOutcome;
use crate::api::resolution::Resolution;
use crate::dice::{D20, DamageType, Roller};
use crate::error::{At, Error, ErrorReason, Result};
use crate::model::{Action, CheckRoll};
use crate::rules::{Bonus, Check};
use crate::rulesets::Target;

/// Makes a demolition check against a Riven structure.
pub fn demolish(target: &Target, check: &Check) -> Result<AttackOutcome> {
    if !target.view().profile().actions.contains(&Action::Demolish) {
        return Err(Error::new(ErrorReason::TakesNoDemolition));
    }
    let bonus = Bonus::new(check.bonus.as_ref(), None)?;
    let damage_type = check.damage_type.as_ref();
    damage_type.map(DamageType::must_harm).transpose().at("type")?;
    let roll_mode = bonus.roll_mode(check.advantage == Some(true), check.disadvantage == Some(true));
    let mut roller = Roller::new(check.seed, None);
    let d20 = roll_mode.throw(check.d20.as_ref().map(D20::faces).transpose()?, &mut roller);
    let (counts, segment) = (roll_mode.pick(&d20), target.view().segment(check.segment.as_ref())?);
    make_demolition(target, segment, &bonus, damage_type, (d20, counts), roller)
}

/// A check whose d20s are thrown, given with the one that counts.
pub(crate) fn make_demolition(
    target: &Target,
    segment: Option<u32>,
    bonus: &Bonus,
    damage_type: Option<&DamageType>,
    (d20, counts): (Vec<u32>, u32),
    mut roller: Roller,
) -> Result<AttackOutcome> {
    let mut resolution = Resolution::on(target);
    resolution.ledger.warnings = bonus.warnings();
    if let Some(index) = resolution.aim(segment)? {
        let (breakable, ledger) = resolution.breakable(index);
        let bonus = bonus.roll(&mut roller, ledger)?;
        breakable.demolish(&CheckRoll { d20: counts, bonus, damage_type }, ledger);
    }
    let outcome = resolution.finish();
    Ok(AttackOutcome {
        hit: outcome.dealt > 0,
        outcome,
        name: None,
        critical: false,
        d20,
        roll: None,
        wear: 0,
        seed: roller.seed,
    })
}
