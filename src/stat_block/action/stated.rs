//! What an action's text states.

use serde::Serialize;
use ts_rs::TS;

use super::criticals::Criticals;
use super::limits::UseLimits;
use super::persistent::SideDamage;
use crate::dice::{Formula, Roller, Vocabulary};
use crate::error::{Result, Warning, limits};

/// How many Strikes a PF2e turn has room for.
const STRIKES: u32 = 3;

#[derive(Default)]
pub(crate) struct Action {
    pub name: Option<String>,
    pub attacks: Vec<StatedAttack>,
    pub alternatives: Vec<Alternative>,
    pub save: Option<StatedSave>,
    pub limits: UseLimits,
    /// It is a PF2e Strike.
    pub is_strike: bool,
    /// It is a Strike that takes two or three actions, with its reloading, so a turn has room for only one.
    pub is_slow: bool,
    /// Its damage comes only as later turns start or end, or is added to some other attack's.
    pub is_indirect: bool,
}

/// The name under which the tables may know an attack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arm {
    Weapon(String),
    /// A creature's weapon, which it needs no crew to reload.
    Wielded(String),
    /// A PF2e character's weapon, whose traits only its row gives.
    Character(String),
    /// `by_level` says that the text gives its damage only for each level of its caster.
    Spell {
        name: String,
        by_level: bool,
    },
}

/// An attack that was read. `attack` and `odds` take it as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct StatedAttack {
    /// Only in a creature's action of several attacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A plain typed formula.
    pub damage: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
    pub count: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical_on: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical_multiplier: Option<u32>,
    /// In alphabetical order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub properties: Option<Vec<String>>,
    /// It calls for a save in place of an attack roll, and objects fail saves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auto_hit: Option<bool>,
    /// That save's ability. An attack that rolls has none, though its rider may call for a save.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Ability | \"fortitude\" | \"reflex\" | \"will\"", optional)]
    pub save: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub splash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub persistent: Option<String>,
    /// The row of `tables` whose rules it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<String>,
    /// For the row's deadly dice. `damage` has the rune's dice already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub striking: Option<u32>,
    #[serde(skip)]
    pub(crate) arm: Option<Arm>,
}

/// What an action deals in some other case.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Alternative {
    /// The condition in the text's own words, the type chosen, or the head of another attack.
    pub when: String,
    /// The whole blow in that case.
    pub damage: String,
}

/// The save that an action calls for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StatedSave {
    #[ts(type = "Ability | \"fortitude\" | \"reflex\" | \"will\"")]
    pub ability: &'static str,
    pub dc: u32,
    /// Whether a success takes half.
    pub half: bool,
}

impl StatedAttack {
    pub(super) fn new(damage: String, criticals: Criticals, side: SideDamage) -> Self {
        let (Criticals { on, multiplier }, SideDamage { splash, persistent }) = (criticals, side);
        Self {
            damage,
            count: 1,
            critical_on: on,
            critical_multiplier: multiplier,
            splash,
            persistent,
            ..Self::default()
        }
    }

    pub(crate) fn add_properties(&mut self, more: &[impl AsRef<str>]) {
        for property in more.iter().map(AsRef::as_ref) {
            let properties = self.properties.get_or_insert_default();
            if let Err(place) = properties.binary_search_by(|other| other.as_str().cmp(property)) {
                properties.insert(place, property.into());
            }
        }
    }

    pub(crate) fn has_property(&self, property: &str) -> bool {
        self.properties.iter().flatten().any(|own| own.starts_with(property))
    }

    /// It is made so many times as part of a larger action, under its own name.
    pub(crate) fn repeated(&self, times: u32, name: Option<String>) -> Self {
        Self { name, count: self.count.saturating_mul(times), ..self.clone() }
    }
}

impl Action {
    /// Its damage if every attack hits, to rank it by.
    pub fn mean(&self, vocabulary: &Vocabulary) -> f64 {
        self.attacks.iter().map(|attack| mean(&attack.damage, vocabulary) * f64::from(attack.count)).sum()
    }

    /// As a whole turn, which in PF2e is three Strikes.
    pub fn in_a_turn(mut self) -> Self {
        if let ([attack], true) = (&mut self.attacks[..], self.is_strike && !self.is_slow) {
            attack.count = STRIKES;
        }
        self
    }

    /// What can't be rolled is refused now, and not in the middle of a fight.
    pub fn check(&self, vocabulary: &Vocabulary, warnings: &mut Vec<Warning>) -> Result<()> {
        let mut damages = Vec::new();
        for attack in &self.attacks {
            limits::FIGURE.allow(attack.bonus.unwrap_or(0).unsigned_abs().into())?;
            limits::ATTACKS.allow(attack.count.into())?;
            damages.extend([&attack.damage].into_iter().chain(&attack.splash).chain(&attack.persistent));
        }
        damages.dedup();
        for damage in damages.into_iter().chain(self.alternatives.iter().map(|other| &other.damage)) {
            limits::TEXT.text("", Some(damage))?;
            let formula = Formula::read(damage, vocabulary)?;
            formula.must_harm()?;
            for warning in formula.roll(false, &mut Roller::new(None, None))?.warnings {
                if warnings.len() <= Warning::MOST && !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
        }
        Ok(())
    }
}

/// A formula's mean. One that has no plain mean, as exploding dice have not, is rolled once.
pub(super) fn mean(damage: &str, vocabulary: &Vocabulary) -> f64 {
    let Ok(formula) = Formula::read(damage, vocabulary) else { return 0.0 };
    let rolled = || formula.roll(false, &mut Roller::new(None, None)).map_or(0.0, |roll| roll.total as f64);
    formula.mean().unwrap_or_else(rolled)
}
