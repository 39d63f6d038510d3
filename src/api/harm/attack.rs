use serde::Serialize;
use ts_rs::TS;

use super::area::at_every_segment;
use super::block::block_attack;
use crate::api::named::by_name;
use crate::api::resolution::{Outcome, Resolution};
use crate::api::time::fire::FireBudget;
use crate::dice::{D20, Roll, Roller};
use crate::error::{At, Error, ErrorReason, Result, params};
use crate::model::{
    Action, AttackRules, Breakable, Critical, Degree, EventCode, Fit, HitOptions, Ledger, StepCode, WEAR,
};
use crate::rules::{Attack, CheckedAttack, ToHit};
use crate::rulesets::Target;

/// An outcome with the dice behind it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AttackOutcome<T = Target> {
    #[serde(flatten)]
    pub outcome: Outcome<T>,
    /// The attack's own.
    pub name: Option<String>,
    /// Whether it got to the target, even if it then did no harm. For a demolition check, whether it dealt Ruin.
    pub hit: bool,
    pub critical: bool,
    /// Every d20 thrown or given.
    pub d20: Vec<u32>,
    /// The damage roll, if there was one. In an area, only one that is not the area's own: a critical hit's, or a miss's.
    pub roll: Option<Roll>,
    /// The hit points that this hit has cost the weapon.
    pub wear: u32,
    pub seed: u32,
}

/// How one try at one breakable went.
#[derive(Default)]
pub(crate) struct Try {
    /// Nothing if it was stopped short of a hit or a miss.
    pub degree: Option<Degree>,
    pub d20: Vec<u32>,
    /// Whether its flames get there.
    pub reaches: bool,
}

impl Resolution<'_> {
    pub(crate) fn try_to_hit(
        &mut self,
        index: usize,
        checked: &CheckedAttack,
        d20: Option<&D20>,
        in_area: bool,
        roller: &mut Roller,
    ) -> Result<Try> {
        let (breakable, ledger) = self.breakable(index);
        let supplied = d20.map(D20::faces).transpose()?;
        let to_hit = checked.to_hit(breakable, !in_area || supplied.is_some(), checked.attack.saved, ledger)?;
        Try::of(checked, to_hit, breakable, (supplied, in_area), roller, ledger)
    }

    pub(crate) fn land(
        &mut self,
        index: usize,
        checked: &CheckedAttack,
        degree: Degree,
        roll: &Roll,
        options: &HitOptions,
    ) -> Result<()> {
        let (breakable, ledger) = self.breakable(index);
        let (parts, options) = checked.hit(breakable, degree, &roll.parts, options);
        if checked.attack.destroys.is_some() && degree.is_hit() {
            let left = breakable.life().left;
            ledger.step(StepCode::Annihilated, 0, left, &[]);
            breakable.take_damage(left, ledger);
        } else if !parts.is_empty() || !checked.lingers() {
            breakable.take_hit(&parts, &options, ledger);
        }
        if checked.attack.spare == Some(true) && breakable.is_destroyed() {
            ledger.note(StepCode::Spared, &[]);
            breakable.set_life(1);
        }
        if degree.is_hit() && !breakable.is_destroyed() {
            checked.persist(breakable, degree, ledger)?;
        }
        // In an area, an effect passes by what keeps none.
        let takes_hold = degree.is_hit() && breakable.profile().actions.contains(&Action::Effect);
        match checked.attack.effect.as_ref().filter(|_| takes_hold) {
            Some(effect) => breakable.apply_effect(effect, ledger).at("effect"),
            None => Ok(()),
        }
    }

    /// Lights what an attack has reached and left standing.
    pub(crate) fn ignite(&mut self, checked: &CheckedAttack, reached: &[usize], fires: &mut FireBudget) -> Result<()> {
        if checked.attack.ignites.is_none() || self.target.view().layout().has_fallen() {
            return Ok(());
        }
        for &index in reached {
            if let Some(fire) = checked.fire_on(self.target.view().breakable(index)) {
                fires.light(self, index, fire).at("ignites")?;
            }
        }
        Ok(())
    }

    /// What a hit costs the weapon.
    fn wear(&mut self, index: usize, checked: &CheckedAttack) -> u32 {
        if checked.fit(self.target.view().breakable(index)) != Fit::Wears {
            return 0;
        }
        let left = checked.weapon_hp().saturating_sub(WEAR);
        self.ledger.segment = None;
        self.ledger.note(StepCode::Wear, params![amount = WEAR, left = left]);
        if left == 0 {
            self.ledger.event(EventCode::WeaponBroke, &[]);
        }
        WEAR
    }
}

impl Try {
    pub(super) fn of(
        checked: &CheckedAttack,
        to_hit: ToHit,
        breakable: &dyn Breakable,
        (supplied, in_area): (Option<&[u32]>, bool),
        roller: &mut Roller,
        ledger: &mut Ledger,
    ) -> Result<Self> {
        let (degree, d20) = match to_hit {
            ToHit::Stopped => return Ok(Self::default()),
            ToHit::Touches => return Ok(Self { reaches: true, ..Self::default() }),
            ToHit::Certain => (checked.degree_of_hit(breakable, ledger), Vec::new()),
            ToHit::Rolled(mut defense) => {
                let (thrown, d20) = checked.throw(breakable, supplied, roller)?;
                let rolled = (d20, checked.bonus.roll(roller, ledger)?);
                if defense.is_opposed {
                    defense = defense.with_die(checked.attack.holder_d20.unwrap_or_else(|| roller.draw(20)));
                }
                (checked.degree(breakable, &defense, rolled, in_area, ledger), thrown)
            }
        };
        Ok(Self { degree: Some(degree), d20, reaches: degree.is_hit() })
    }
}

/// Rolls an attack and its damage, or takes the host's dice for them.
pub fn attack(target: &Target, attack: &Attack) -> Result<AttackOutcome> {
    let attack = &*by_name(attack, target)?;
    let checked = CheckedAttack::on(target.view(), attack)?;
    if checked.is_demolition(target.view().profile())? {
        return Err(Error::new(ErrorReason::UseDemolish));
    }
    checked.must_do_something()?;
    if attack.block == Some(true) {
        return block_attack(target, &checked);
    }
    if attack.every_segment == Some(true) && target.is_structure() {
        return at_every_segment(target, attack);
    }
    make_attack(target, &checked)
}

/// One attack at one object or segment.
pub(crate) fn make_attack(target: &Target, checked: &CheckedAttack) -> Result<AttackOutcome> {
    let attack = &checked.attack;
    let mut roller = Roller::new(attack.seed, attack.dice.as_deref());
    let mut resolution = Resolution::on(target);
    let rules = &target.view().profile().attacks;
    checked.warn(rules, &mut resolution.ledger);
    let aimed = resolution.aim(target.view().segment(attack.segment.as_ref())?)?;
    let Try { degree, d20, reaches } = match aimed {
        Some(index) => resolution.try_to_hit(index, checked, attack.d20.as_ref(), false, &mut roller)?,
        None => Try::default(),
    };
    let hit = degree.is_some_and(Degree::is_hit);
    if !hit {
        // So that a formula that can't be rolled never waits for a hit to say so.
        checked.roll(Degree::Hit, rules, &mut Roller::new(attack.seed, None))?;
    }
    let mut roll = None;
    if let Some((index, degree)) = aimed.zip(degree) {
        roll = checked.roll(degree, rules, &mut roller)?;
        if let Some(roll) = &roll {
            resolution.land(index, checked, degree, roll, &checked.options)?;
        }
    }
    resolution.ignite(checked, aimed.filter(|_| reaches).as_slice(), &mut FireBudget::default())?;
    let wear = aimed.filter(|_| hit).map_or(0, |index| resolution.wear(index, checked));
    let (name, critical) = (attack.name.clone(), degree == Some(Degree::Critical));
    Ok(AttackOutcome { outcome: resolution.finish(), name, hit, critical, d20, roll, wear, seed: roller.seed })
}

impl CheckedAttack {
    pub(crate) fn roll(&self, degree: Degree, rules: &AttackRules, roller: &mut Roller) -> Result<Option<Roll>> {
        let Some(mut formula) = self.damage(degree, rules)? else { return Ok(None) };
        for more in self.joined[usize::from(degree == Degree::Critical)].iter().filter(|_| degree.is_hit()) {
            formula.to_mut().add(more);
        }
        match degree {
            // The host's dice were for a hit.
            Degree::CriticalMiss | Degree::Miss if !formula.has_dice() => {
                roller.aside(|roller| formula.roll(false, roller)).or_at("missDamage")
            }
            Degree::CriticalMiss | Degree::Miss => formula.roll(false, roller).or_at("missDamage"),
            Degree::Hit | Degree::Critical => {
                formula.roll(degree.doubling(rules) == Critical::DoubleDice, roller).or_at("damage")
            }
        }
        .map(Some)
    }
}
