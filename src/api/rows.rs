//! A pasted weapon or spell takes the rules of its row in the tables.

use crate::arms::{spell_called, weapon_called};
use crate::dice::{Formula, Roller, Vocabulary};
use crate::rules::{Attack, BonusSpec, Damage};
use crate::rulesets::{Ruleset, every_vocabulary};
use crate::stat_block::{Arm, Pasted, StatedAttack};

/// Names an attack's row, if `ruleset` has one.
pub(super) fn name_row(attack: &mut StatedAttack, ruleset: Option<Ruleset>) {
    let in_any = |find: fn(&str, Ruleset) -> Option<Attack>, name: &str| match ruleset {
        Some(ruleset) => find(name, ruleset),
        None => Ruleset::ALL.iter().find_map(|&ruleset| find(name, ruleset)),
    };
    match &attack.arm.take() {
        Some(Arm::Spell { name, by_level }) => {
            // With no ruleset, only a whole spell's text names a row: it is `magical`, and has no bonus.
            let is_spell = ruleset.is_some() || attack.has_property("magical") && attack.bonus.is_none();
            let Some(row) = in_any(spell_called, name).filter(|_| is_spell) else { return };
            attack.count = attack.count.max(row.count.unwrap_or(1));
            if let Some(Damage::Formula(damage)) = row.damage.filter(|_| *by_level && ruleset.is_some()) {
                attack.damage = with_plain_count(&damage).unwrap_or(damage);
            }
            attack.spell = row.name;
        }
        Some(Arm::Character(name)) => {
            let row = weapon_called(name, Ruleset::Pf2e).filter(|_| ruleset.is_none_or(|given| given == Ruleset::Pf2e));
            attack.weapon = row.and_then(|row| row.name);
        }
        Some(arm @ (Arm::Weapon(name) | Arm::Wielded(name))) => match in_any(weapon_called, name) {
            // With no ruleset, the attack must suit any target, and not every ruleset has the row.
            Some(row) if row.every.is_some() && (matches!(arm, Arm::Wielded(_)) || ruleset.is_none()) => {
                let is_siege = row.properties.iter().flat_map(|words| words.iter()).any(|word| &**word == "siege");
                attack.add_properties(is_siege.then_some("siege").as_slice());
            }
            // A Strike's own deadly dice may differ from the row's.
            Some(row) if ruleset.is_some() && !attack.has_property("deadly") && !attack.has_property("fatal") => {
                attack.weapon = row.name;
            }
            _ => {}
        },
        None => {}
    }
    attack.striking.take_if(|_| attack.weapon.is_none());
}

/// `5d6 fire` for a row's `(min(5,10))d6 fire`.
fn with_plain_count(damage: &str) -> Option<String> {
    let (count, rest) = damage.split_once(")d")?;
    let count = Formula::read(count.strip_prefix('(')?, &Vocabulary::default()).ok()?;
    Some(format!("{}d{rest}", count.roll(false, &mut Roller::new(None, None)).ok()?.total))
}

/// An attack whose damage is a pasted line that names a row, with that `weapon` or `spell`.
pub(super) fn with_pasted_row(attack: &Attack, ruleset: Ruleset) -> Option<Attack> {
    let Some(Damage::Formula(text)) = &attack.damage else { return None };
    // A plain formula is read only once.
    text.contains([':', '.', '(', ',']).then_some(())?;
    let data = attack.data.clone().unwrap_or_default();
    let mut stated = Pasted::read(text, &data, &every_vocabulary(None), true).ok()?.attack?;
    name_row(&mut stated, Some(ruleset));
    let StatedAttack { weapon, spell, bonus, critical_on, count, .. } = stated;
    // The line's numbers outrank the row's.
    (weapon.is_some() || spell.is_some()).then(|| Attack {
        weapon,
        spell,
        bonus: attack.bonus.clone().or(bonus.map(BonusSpec::Fixed)),
        critical_on: attack.critical_on.or(critical_on),
        count: attack.count.or(Some(count)),
        ..attack.clone()
    })
}
