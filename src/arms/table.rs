//! Finding a row, among a campaign's and then a ruleset's own.

use std::sync::LazyLock;

use super::row::Row;
use super::{spell, weapon};
use crate::campaign::Campaign;
use crate::dice::Vocabulary;
use crate::error::{At, Error, ErrorReason, Result, limits, same_name};
use crate::input::{Read, Value};
use crate::rules::{Attack, CheckedAttack};
use crate::rulesets::{Ruleset, every_vocabulary};

#[derive(Clone, Copy)]
pub(super) enum Arm {
    Weapon,
    Spell,
}

impl Arm {
    fn table(self) -> &'static str {
        ["weapons", "spells"][self as usize]
    }
}

/// The tests read every row, so a file never fails to parse.
static FILES: LazyLock<[Value; 3]> = LazyLock::new(|| {
    [include_str!("cc-by.json"), include_str!("ogl.json"), include_str!("orc.json")]
        .map(|file| serde_json::from_str(file).unwrap_or_default())
});

fn built_in(arm: Arm, ruleset: Ruleset) -> impl Iterator<Item = &'static Value> + Clone {
    let source = if ruleset == Ruleset::Expanded { Ruleset::Srd52 } else { ruleset };
    FILES.iter().flat_map(move |file| file.get(source.name()).get(arm.table()).items())
}

/// Those of a campaign's rows that are for this ruleset, with any that name it first. A mistake in any row is an error.
fn homebrew(arm: Arm, campaign: &Campaign, ruleset: Ruleset) -> Result<Vec<&Value>> {
    let listed = [&campaign.weapons, &campaign.spells][arm as usize].as_deref().unwrap_or_default();
    limits::HOMEBREW.count(arm.table(), listed.len()).at("campaign")?;
    let vocabulary = every_vocabulary(campaign.custom_types.as_ref());
    let (mut own, mut shared) = (Vec::new(), Vec::new());
    for (index, written) in listed.iter().enumerate() {
        match try_out(arm, written, &vocabulary).at_entry(arm.table(), index).at("campaign")? {
            None => shared.push(written),
            Some(only) => own.extend((only == ruleset).then_some(written)),
        }
    }
    Ok([own, shared].concat())
}

/// Gives the ruleset that a row is for, if it names one.
fn try_out(arm: Arm, written: &Value, vocabulary: &Vocabulary) -> Result<Option<Ruleset>> {
    let (row, plain) = (Row::of(written)?, Attack::default());
    let ruleset = row.ruleset;
    let attack = match arm {
        Arm::Weapon => weapon::wielded(row, &plain)?,
        Arm::Spell => spell::at_level(row, &plain)?.0.attack()?,
    };
    CheckedAttack::new(&attack, vocabulary, true).map(|_| ruleset)
}

fn names(row: &Value) -> impl Iterator<Item = &str> {
    [row.get("name")].into_iter().chain(row.get("aliases").items()).filter_map(Value::text)
}

/// The row of an attack's `weapon` or `spell`.
pub(super) fn find(arm: Arm, given: &Attack, ruleset: Ruleset) -> Result<Row> {
    let (field, typed, unknown) = match arm {
        Arm::Weapon => ("weapon", &given.weapon, ErrorReason::UnknownWeapon),
        Arm::Spell => ("spell", &given.spell, ErrorReason::UnknownSpell),
    };
    // Phones and word processors curl an apostrophe.
    let typed = typed.as_deref().unwrap_or_default().replace('’', "'");
    limits::NAME.text(field, Some(&typed))?;
    let campaign = given.campaign.clone().map(Campaign::read).transpose().at("campaign")?.unwrap_or_default();
    let own = homebrew(arm, &campaign, ruleset)?;
    let rows = || own.iter().copied().chain(built_in(arm, ruleset).map(|row| row as &Value));
    match rows().find(|row| names(row).any(|name| same_name(name, &typed))) {
        Some(row) => Row::of(row),
        None => Err(Error::unknown(unknown, &typed, &Vec::from_iter(rows().flat_map(names))).at(field)),
    }
}

/// A ruleset's own row of this name.
#[cfg(feature = "stat-block")]
pub(super) fn named(arm: Arm, typed: &str, ruleset: Ruleset) -> Option<Row> {
    Row::of(built_in(arm, ruleset).find(|row| names(row).any(|name| same_name(typed, name)))?).ok()
}

/// A ruleset's weapons and its spells. A campaign's row hides one of the same name.
pub(crate) fn listed(ruleset: Ruleset, campaign: &Campaign) -> Result<[Vec<Value>; 2]> {
    let table = |arm| -> Result<Vec<Value>> {
        let mut rows: Vec<_> = built_in(arm, ruleset).cloned().collect();
        let mut own_rows = homebrew(arm, campaign, ruleset)?;
        own_rows.sort_by_key(|own| own.has("ruleset"));
        for own in own_rows {
            rows.retain(|row| !names(row).take(1).zip(names(own)).any(|(one, other)| same_name(one, other)));
            rows.push(own.clone());
        }
        Ok(rows)
    };
    Ok([table(Arm::Weapon)?, table(Arm::Spell)?])
}
