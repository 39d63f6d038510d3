//! The row that a pasted attack is named for.

use super::table::{Arm, named};
use super::{spell, weapon};
use crate::error::Result;
use crate::rules::Attack;
use crate::rulesets::Ruleset;

/// A weapon's row as an attack, under its own name. A plural will do, and so will "Gate Ballista".
pub(crate) fn weapon_called(name: &str, ruleset: Ruleset) -> Option<Attack> {
    let wielded = |name: &str| {
        // A goat has a Ram too.
        let row = named(Arm::Weapon, name, ruleset).filter(|_| !name.eq_ignore_ascii_case("ram"))?;
        weapon::wielded(row, &Attack::default()).ok()
    };
    let engine = || wielded(name.rsplit(' ').next()?).filter(|row| row.every.is_some());
    wielded(name).or_else(|| wielded(name.strip_suffix('s')?)).or_else(engine)
}

/// A spell's row as an attack, at its lowest level.
pub(crate) fn spell_called(name: &str, ruleset: Ruleset) -> Option<Attack> {
    named(Arm::Spell, name, ruleset).map(|row| spell::cast(row, &Attack::default())).and_then(Result::ok)
}
