//! Weapons and spells by name. A name stands for ordinary fields of an attack, so no family knows of it.
//!
//! The tables are a JSON file for each licence, in the form that a campaign's own rows have. See NOTICE.

#[cfg(feature = "stat-block")]
mod pasted;
mod row;
mod spell;
mod table;
mod weapon;

#[cfg(feature = "stat-block")]
pub(crate) use pasted::{spell_called, weapon_called};
pub(crate) use table::listed;

use self::table::{Arm, find};
use crate::dice::DamageType;
use crate::error::{Error, ErrorReason, Result};
use crate::input::Read;
use crate::model::Critical;
use crate::rules::{Attack, Damage};
use crate::rulesets::Target;

/// An attack that names a weapon or a spell, with its row's fields wherever it has none of its own.
pub(crate) fn filled(given: &Attack, target: &Target) -> Result<Attack> {
    let mut row = match given.spell {
        Some(_) => spell::cast(find(Arm::Spell, given, target.ruleset())?, given)?,
        None => weapon::wielded(find(Arm::Weapon, given, target.ruleset())?, given)?,
    };
    // The caller has not asked for a threat range, so should not be warned that it does nothing.
    row.critical_on.take_if(|_| target.view().profile().attacks.critical == Critical::None);
    share_type(&mut row, given);
    Ok(given.clone().or(row))
}

/// A call's own `type` replaces the row's first, as a versatile weapon's may. A call's own `damage` takes the row's.
fn share_type(row: &mut Attack, given: &Attack) {
    let Some(Damage::Formula(written)) = &mut row.damage else { return };
    let Some((amount, rest)) = written.split_once(' ') else { return };
    let (word, rest) = rest.split_once(" + ").map_or((rest, None), |(word, rest)| (word, Some(rest)));
    if !word.chars().all(char::is_alphabetic) {
        return;
    }
    match (&given.damage, &given.damage_type) {
        (Some(_), _) => row.damage_type = DamageType::read(word.into()).ok(),
        (None, Some(stated)) => {
            *written =
                format!("({amount})[{}]{}", stated.name(), rest.map(|rest| format!(" + {rest}")).unwrap_or_default());
        }
        (None, None) => {}
    }
}

/// The formula of what a spell repairs.
pub(crate) fn mending(given: &Attack, target: &Target) -> Result<String> {
    let row = spell::at_level(find(Arm::Spell, given, target.ruleset())?, given)?.0;
    row.mends.ok_or_else(|| Error::of("spell", ErrorReason::SpellDoesNotMend))
}
