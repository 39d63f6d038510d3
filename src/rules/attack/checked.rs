//! What an attack deals. Single attacks, areas and the odds all go through here.

use std::borrow::Cow;

use super::die::AttackDie;
use super::persistent;
use super::spec::{Attack, ToolSpec};
use crate::dice::{D20, DamageType, Formula, Part, RollMode, Vocabulary};
use crate::error::{At, Error, ErrorReason, Result, Warning, WarningCode, in_range, limits, params};
use crate::model::{
    Action, AttackRules, Breakable, Critical, CriticalDice, Degree, EffectSpec, Fire, FireSpec, HitOptions, Ledger,
    Persistent, Profile, TargetView,
};
use crate::rules::bonus::Bonus;
use crate::rules::hit::Damage;

/// A checked attack.
#[derive(Clone)]
pub(crate) struct CheckedAttack {
    /// With what its pasted line states, if it has one.
    pub attack: Attack,
    pub formula: Formula,
    pub options: HitOptions,
    pub bonus: Bonus,
    pub roll_mode: RollMode,
    pub(super) die: Option<AttackDie>,
    pub persistent: Vec<Persistent>,
    /// What a member's turn adds to a plain hit, and to a critical one.
    pub joined: [Vec<Formula>; 2],
    critical_damage: Option<Formula>,
    miss_damage: Option<Formula>,
    splash: Option<Formula>,
}

impl CheckedAttack {
    /// `takes_persistent` says whether what it meets has persistent damage, which a bracket may then name.
    pub fn new(given: &Attack, vocabulary: &Vocabulary, takes_persistent: bool) -> Result<Self> {
        let (mut attack, mut bracketed) = (given.clone(), Vec::new());
        if let Some(Damage::Formula(text)) = given.damage.as_ref().filter(|_| takes_persistent)
            && let Some((rest, terms)) = persistent::split(text)
        {
            (attack.damage, bracketed) = ((!rest.trim().is_empty()).then_some(Damage::Formula(rest)), terms);
        }
        given.damage_type.as_ref().map(DamageType::must_harm).transpose().at("type")?;
        let formula = match &attack.damage.clone() {
            #[cfg(feature = "stat-block")]
            Some(Damage::Formula(text)) => attack.read_line(text, vocabulary, takes_persistent),
            Some(damage) => damage.formula(given.data.as_ref(), vocabulary),
            None => Ok(Formula::fixed(Vec::new())),
        };
        let mut formula = formula.at("damage")?.beside(given.damage_type.as_ref());
        attack.effect.as_ref().map(EffectSpec::checked_name).transpose().at("effect")?;
        attack.d20.as_ref().map(D20::faces).transpose()?;
        limits::POINTS.check("riven", attack.riven.unwrap_or(0))?;
        let (tool_advantage, tool_bonus) = match &attack.tool {
            Some(ToolSpec::Suitable(suitable)) => (*suitable, 0),
            Some(ToolSpec::Gives(tool)) => (tool.advantage == Some(true), tool.bonus.unwrap_or(0)),
            None => (false, 0),
        };
        let bonus = Bonus::new(attack.bonus.as_ref(), attack.data.as_ref())?;
        limits::FIGURE.check("tool.bonus", tool_bonus)?;
        limits::NAME.text("name", attack.name.as_deref())?;
        in_range("criticalOn", attack.critical_on, 2..=20)?;
        in_range("count", attack.count, 1..=limits::ATTACKS.most)?;
        in_range("weaponDice", attack.weapon_dice, 1..=limits::DICE.most)?;
        in_range("every", attack.every, 1..=limits::ROUNDS.most)?;
        in_range("holderD20", attack.holder_d20, 1..=20)?;
        limits::FIGURE.check("modifier", attack.modifier.unwrap_or(0))?;
        limits::FIGURE.check("weaponHp", attack.weapon_hp.unwrap_or(0))?;
        limits::ENTRIES.count("materials", attack.materials.as_ref().map_or(0, Vec::len))?;
        if let Some(fire) = &attack.ignites {
            // A mistake in it is one even where nothing catches.
            fire.segment
                .as_ref()
                .map_or(Ok(()), |_| Err(Error::of("segment", ErrorReason::BelongsOnEntry)))
                .at("ignites")?;
            fire.check().and_then(|()| Fire::new(fire, Some("1"))).at("ignites")?;
        }
        if attack.splash.is_some() {
            attack.properties.get_or_insert_default().add(&["splash"]);
        }
        let weapon_dice = attack.weapon_dice.or_else(|| formula.weapon_dice()?.how_many()).unwrap_or(1);
        let options = HitOptions::new(attack.multiplier, attack.ignore.as_deref(), attack.properties.as_ref())?;
        let roll_mode =
            bonus.roll_mode(attack.advantage == Some(true) || tool_advantage, attack.disadvantage == Some(true));
        let mut checked = Self {
            die: AttackDie::of(&attack, roll_mode).at("attackDie")?,
            attack,
            formula,
            options: HitOptions {
                weapon_dice,
                ignores_hardness_up_to: given.ignores_hardness_up_to.unwrap_or(0),
                ..options
            },
            bonus: bonus.plus(tool_bonus),
            roll_mode,
            critical_damage: None,
            miss_damage: None,
            splash: None,
            persistent: Vec::new(),
            joined: Default::default(),
        };
        let extra =
            |damage: &Option<Damage>| damage.as_ref().map(|damage| checked.extra(damage, vocabulary)).transpose();
        (checked.critical_damage, checked.miss_damage, checked.splash) = (
            extra(&given.critical_damage).at("criticalDamage")?.map(Formula::undoubled),
            extra(&given.miss_damage).at("missDamage")?,
            extra(&checked.attack.splash).at("splash")?.map(Formula::undoubled),
        );
        if let Some(modifier) = given.modifier.filter(|modifier| *modifier != 0 && checked.attack.damage.is_some()) {
            let first_type = checked.formula.types().first().copied().flatten().cloned();
            checked.formula.add(&Formula::whole(modifier).typed(first_type.as_ref()));
        }
        let persistent = checked.attack.persistent.clone();
        for (field, damage) in
            bracketed.iter().map(|term| ("damage", term)).chain(persistent.iter().map(|own| ("persistent", own)))
        {
            let read = checked.read_persistent(damage, vocabulary).at(field)?;
            checked.persistent.extend(read);
            limits::ENTRIES.count(field, checked.persistent.len())?;
        }
        Ok(checked)
    }

    /// Damage that goes with the attack's own.
    pub fn extra(&self, damage: &Damage, vocabulary: &Vocabulary) -> Result<Formula> {
        Ok(damage.formula(self.attack.data.as_ref(), vocabulary)?.typed(self.weapon_type()))
    }

    /// The type of extra damage that names none.
    pub fn weapon_type(&self) -> Option<&DamageType> {
        self.attack.damage_type.as_ref().or(self.formula.types().first().copied().flatten())
    }

    /// Checks an attack that is meant for this target alone.
    pub fn on(target: &dyn TargetView, attack: &Attack) -> Result<Self> {
        for (field, given) in [("splash", attack.splash.is_some()), ("persistent", attack.persistent.is_some())] {
            target.profile().must_take(field, given, ErrorReason::OnlyInPf2e)?;
        }
        let other_defense = !matches!(attack.against.as_deref(), None | Some("ac" | "will" | "cmd"));
        for (field, given) in
            [("riven", attack.riven.is_some()), ("effect", attack.effect.is_some()), ("against", other_defense)]
        {
            target.profile().must_take(field, given, ErrorReason::RivenOnly)?;
        }
        let checked = Self::new(attack, &vocabulary_of(target.breakables())?, target.profile().takes("persistent"))?;
        (target.profile().attacks.critical_dice)(&checked.options.properties).map(|_| checked)
    }

    /// Against what takes demolition checks, an attack with no damage stands for one.
    pub fn is_demolition(&self, profile: &Profile) -> Result<bool> {
        let Attack { damage, riven, auto_hit, multiplier, ignore, save, creatures_only, .. } = &self.attack;
        if !profile.actions.contains(&Action::Demolish)
            || damage.is_some()
            || riven.is_some()
            || self.attack.spell.is_some()
        {
            return Ok(false);
        }
        let foreign = [
            ("autoHit", *auto_hit == Some(true)),
            ("creaturesOnly", *creatures_only == Some(true)),
            ("multiplier", multiplier.is_some()),
            ("ignore", ignore.is_some()),
            ("save", save.is_some()),
            ("missDamage", self.miss_damage.is_some()),
        ];
        match foreign.iter().find(|(_, given)| *given) {
            Some((field, _)) => Err(Error::of(field, ErrorReason::NotInDemolition)),
            None => Ok(true),
        }
    }

    pub fn must_do_something(&self) -> Result<()> {
        let Attack { damage, riven, destroys, splash, .. } = &self.attack;
        if damage.is_none() && riven.is_none() && destroys.is_none() && splash.is_none() && !self.lingers() {
            return Err(Error::of("damage", ErrorReason::NeedsAttackDamage));
        }
        Ok(())
    }

    /// Whether it leaves something that acts as rounds end.
    pub fn lingers(&self) -> bool {
        self.attack.effect.is_some() || self.attack.ignites.is_some() || !self.persistent.is_empty()
    }

    /// The fire that it lights on a thing which it has reached.
    pub fn fire_on(&self, breakable: &dyn Breakable) -> Option<&FireSpec> {
        self.attack.ignites.as_ref().filter(|_| breakable.can_catch_fire())
    }

    /// Starts its persistent damage, after a hit.
    pub fn persist(&self, breakable: &mut dyn Breakable, degree: Degree, ledger: &mut Ledger) -> Result<()> {
        let mut each = self.persistent.iter();
        each.try_for_each(|damage| breakable.persist(damage, degree == Degree::Critical, ledger)).at("persistent")
    }

    /// Writes down what is doubtful in the attack itself, whatever it meets.
    pub fn warn(&self, rules: &AttackRules, ledger: &mut Ledger) {
        let formulas =
            [Some(&self.formula), self.critical_damage.as_ref(), self.miss_damage.as_ref(), self.splash.as_ref()];
        let written = formulas.into_iter().flatten().flat_map(|formula| formula.warnings.clone());
        written
            .chain(self.bonus.warnings())
            .chain(self.options.properties.typos(rules))
            .for_each(|warning| ledger.warn(warning));
        if let Some(multiplier) = self.attack.critical_multiplier {
            ledger.warn(Warning::new(WarningCode::MultiplierIgnored, params![multiplier = multiplier]));
        }
    }

    /// What is rolled for damage, if anything is.
    pub fn damage(&self, degree: Degree, rules: &AttackRules) -> Result<Option<Cow<'_, Formula>>> {
        let mut formula = match degree {
            Degree::CriticalMiss => return Ok(self.miss_damage.as_ref().map(Cow::Borrowed)),
            Degree::Miss => return Ok(self.with_splash(self.miss_damage.as_ref())),
            Degree::Hit => return Ok(self.with_splash(Some(&self.formula))),
            Degree::Critical => self.formula.clone(),
        };
        let (extra, faces) = self.critical_extra(rules)?;
        if let Some((dice, faces)) = formula.weapon_dice().zip(faces) {
            dice.resize(faces);
        }
        if rules.critical == Critical::DoubleTotal {
            formula.add_apart(&extra)
        } else {
            formula.add(&extra)
        }
        Ok(Some(Cow::Owned(formula)))
    }

    fn with_splash<'a>(&'a self, formula: Option<&'a Formula>) -> Option<Cow<'a, Formula>> {
        let Some((formula, splash)) = formula.zip(self.splash.as_ref()) else {
            return formula.or(self.splash.as_ref()).map(Cow::Borrowed);
        };
        let mut both = formula.clone();
        both.add(splash);
        Some(Cow::Owned(both))
    }

    /// What a critical hit adds and does not double, and the size that it gives the weapon's dice.
    fn critical_extra(&self, rules: &AttackRules) -> Result<(Formula, Option<u32>)> {
        let CriticalDice { faces, extra: dice } = (rules.critical_dice)(&self.options.properties)?;
        let mut extra = self.critical_damage.clone().unwrap_or_else(|| Formula::fixed(Vec::new()));
        for (count, faces) in dice {
            extra.add(&Formula::dice(count, faces).typed(self.weapon_type()).undoubled());
        }
        self.splash.iter().for_each(|splash| extra.add(splash));
        Ok((extra, faces))
    }

    /// What lands on a breakable: on a hit the attack's Riven, if it takes that, and otherwise the damage rolled.
    pub fn hit(
        &self,
        breakable: &dyn Breakable,
        degree: Degree,
        rolled: &[Part],
        options: &HitOptions,
    ) -> (Vec<Part>, HitOptions) {
        let (rules, options) = (&breakable.profile().attacks, self.with_fit(breakable, options.clone()));
        match self.attack.riven.filter(|_| degree.is_hit() && breakable.profile().takes("riven")) {
            Some(riven) => options.direct(riven, self.attack.damage_type.as_ref()),
            None => {
                let critical = degree.doubling(rules) == Critical::DoubleTotal;
                let extra = critical.then(|| self.critical_extra(rules).ok()).flatten();
                let options = HitOptions {
                    critical,
                    extra_parts: extra.map_or(0, |(extra, _)| extra.types().len()),
                    rolled: degree.is_hit() && matches!(self.attack.damage, Some(Damage::Formula(_))),
                    ..options
                };
                (rolled.to_vec(), options)
            }
        }
    }
}

/// The types that a formula may name, for all these breakables.
pub(crate) fn vocabulary_of<'b>(breakables: impl Iterator<Item = &'b dyn Breakable>) -> Result<Vocabulary> {
    let mut vocabulary = Vocabulary::default();
    for breakable in breakables {
        vocabulary.add(breakable.profile().types, &breakable.common().custom_types);
        limits::ENTRIES.count("customTypes", vocabulary.declared().len())?;
    }
    Ok(vocabulary)
}
