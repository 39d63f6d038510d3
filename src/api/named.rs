//! An attack that names a weapon or a spell, as the ordinary fields that the name stands for.

use std::borrow::Cow;

use super::harm::area_entry::AreaEntry;
#[cfg(feature = "arms")]
use crate::arms::filled;
use crate::error::{Error, ErrorReason, Result};
use crate::rules::{Attack, Damage};
use crate::rulesets::Target;

pub(crate) fn by_name<'a>(attack: &'a Attack, target: &Target) -> Result<Cow<'a, Attack>> {
    let Attack { weapon, spell, two_handed, striking, crew, level, caster_level, .. } = attack;
    let of_weapons =
        [("twoHanded", *two_handed == Some(true)), ("striking", *striking > Some(0)), ("crew", crew.is_some())];
    let of_spells = [("level", level.is_some()), ("casterLevel", caster_level.is_some())];
    target.view().profile().must_take("striking", *striking > Some(0), ErrorReason::OnlyInPf2e)?;
    if weapon.is_some() && spell.is_some() {
        return Err(Error::of("spell", ErrorReason::WeaponAndSpell));
    }
    for (name, fields, reason) in
        [(weapon, &of_weapons[..], ErrorReason::NeedsWeapon), (spell, &of_spells, ErrorReason::NeedsSpell)]
    {
        if let Some((field, _)) = fields.iter().find(|(_, given)| *given && name.is_none()) {
            return Err(Error::of(field, reason));
        }
    }
    if weapon.is_some() || spell.is_some() {
        return filled(attack, target).map(Cow::Owned);
    }
    #[cfg(all(feature = "stat-block", feature = "arms"))]
    if let Some(named) = super::rows::with_pasted_row(attack, target.ruleset()) {
        return filled(&named, target).map(Cow::Owned);
    }
    Ok(Cow::Borrowed(attack))
}

/// One roll serves the whole area, so the name must stand for the same damage in each of its rulesets.
pub(super) fn by_name_in_area<'a>(effect: &'a Attack, entries: &[AreaEntry]) -> Result<Cow<'a, Attack>> {
    let Some(first) = entries.first() else {
        // With no target there is no ruleset to look a name up in, and nothing for it to harm.
        let is_named = effect.weapon.is_some() || effect.spell.is_some();
        let damage = effect.damage.clone().or(is_named.then_some(Damage::Amount(0)));
        return Ok(Cow::Owned(Attack { damage, ..effect.clone() }));
    };
    let (named, mut seen) = (by_name(effect, &first.target)?, vec![first.target.ruleset()]);
    for AreaEntry { target, .. } in entries.iter().filter(|_| matches!(named, Cow::Owned(_))) {
        if !seen.contains(&target.ruleset()) {
            seen.push(target.ruleset());
            if !by_name(effect, target)?.does_the_same_as(&named) {
                return Err(Error::of(
                    if effect.spell.is_some() { "spell" } else { "weapon" },
                    ErrorReason::MixedRulesets,
                ));
            }
        }
    }
    Ok(named)
}

impl Attack {
    fn does_the_same_as(&self, other: &Self) -> bool {
        let fire = |attack: &Self| attack.ignites.as_ref().map(|fire| (fire.damage.clone(), fire.rounds));
        let reach = |attack: &Self| {
            (attack.save, attack.creatures_only, attack.objects, attack.destroys, attack.materials.clone())
        };
        (&self.damage, &self.persistent, fire(self), reach(self))
            == (&other.damage, &other.persistent, fire(other), reach(other))
    }
}

#[cfg(not(feature = "arms"))]
fn filled(attack: &Attack, _: &Target) -> Result<Attack> {
    Err(Error::of(if attack.spell.is_some() { "spell" } else { "weapon" }, ErrorReason::NotInCore))
}
