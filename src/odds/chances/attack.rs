//! The chances of what one attack deals to one breakable.

use super::dealt::dealt;
use crate::dice::{Budget, Case, Chances, Formula, Part};
use crate::error::{At, Error, ErrorReason, Result, limits};
use crate::model::{AttackRules, Breakable, Critical, Degree, HitOptions, Ledger};
use crate::odds::party::checked::{Strike, Trial};
use crate::rules::{Bonus, CheckedAttack, ToHit};

/// What judging one d20 and bonus costs.
const ROLL_STEPS: usize = 300;

#[derive(Default)]
pub(crate) struct AttackChances {
    /// With the chance of a miss, or of being stopped short of one.
    pub on_miss: Chances,
    /// With the chance of a hit. A critical one is kept apart only where it leaves more behind, or spends more.
    pub on_hit: Chances,
    pub on_critical: Chances,
    /// With the chance that only its flames reach.
    pub on_touch: Chances,
    pub hit: f64,
    pub critical: f64,
    /// The working of the best that it can do, to show why when that is nothing.
    pub best: Ledger,
}

/// An attack's chances by type, for each way in which it has been rolled. They serve every breakable.
#[derive(Default)]
pub(crate) struct Rolls(Vec<((Degree, u32, u32), Rolled)>);

/// A formula's chances by type, and the parts of its highest roll.
pub(crate) struct Rolled {
    cases: Vec<Case>,
    highest: Vec<Part>,
}

impl Rolled {
    pub fn of(formula: &Formula, double_dice: bool, budget: &mut Budget) -> Result<Self> {
        let cases = formula.chances_by_type(double_dice, budget).at("damage")?;
        let highest = formula.types().into_iter().zip(cases.last().map_or(&[][..], |case| &case.by_type));
        let highest =
            highest.map(|(of, rolls)| Part { amount: rolls.last() as u32, damage_type: of.cloned() }).collect();
        Ok(Self { cases, highest })
    }

    /// What it deals as a plain hit, such as a fire's.
    pub fn dealt_to(&self, breakable: &dyn Breakable, budget: &mut Budget) -> Result<Chances> {
        dealt(breakable, &self.highest, &HitOptions::PLAIN, &self.cases, budget)
    }
}

/// Each d20 that can count with each bonus, and in how many of 400 throws they come up. The best is last.
pub(crate) fn throws(
    ways: [f64; 20],
    bonus: &Bonus,
    strike: Strike,
    budget: &mut Budget,
) -> Result<Vec<((u32, i32), f64)>> {
    let bonuses = bonus.chances(strike.entry, budget)?;
    budget.spend(20 * bonuses.each.len(), ROLL_STEPS)?;
    let mut throws = Vec::new();
    for (bonus, chance) in bonuses.possible() {
        throws.extend(
            (1..)
                .zip(ways)
                .filter(|(_, ways)| *ways > 0.0)
                .map(|(d20, ways)| ((d20, bonus as i32 + strike.bonus), ways * chance)),
        );
    }
    Ok(throws)
}

pub(crate) const THROWS: f64 = 400.0;

/// Each result that a holder's save may have, with its chance: a failure last. `attempt` finds out whether it comes to one.
pub(crate) fn holder_saves(
    breakable: &dyn Breakable,
    stated: Option<bool>,
    attempt: &mut dyn FnMut(Option<bool>) -> Result<()>,
) -> Result<Vec<(Option<bool>, f64)>> {
    if breakable.holder().is_none()
        || !attempt(stated).is_err_and(|error| error.reason() == ErrorReason::NeedsHolderSave)
    {
        return Ok(vec![(stated, 1.0)]);
    }
    let chance = breakable.holder().and_then(|holder| holder.save_chance);
    let chance = chance.ok_or_else(|| Error::of("target.holder.saveChance", ErrorReason::NeedsSaveChance))?;
    Ok([(Some(true), chance), (Some(false), 1.0 - chance)].into_iter().filter(|(_, chance)| *chance > 0.0).collect())
}

impl AttackChances {
    pub fn of(
        breakable: &dyn Breakable,
        checked: &CheckedAttack,
        (first_hits, trial): (&[Formula], Trial),
        rolls: &mut Rolls,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut chances = Self::default();
        let mut by_degree = [0.0; Degree::ALL.len()];
        let (rules, mut stopped) = (&breakable.profile().attacks, 0.0);
        let to_hit = |saved| checked.to_hit(breakable, true, saved, &mut Ledger::muted());
        for (saved, share) in holder_saves(breakable, checked.attack.saved, &mut |saved| to_hit(saved).map(drop))? {
            chances.best = Ledger::default();
            match checked.to_hit(breakable, true, saved, &mut chances.best)? {
                ToHit::Stopped => stopped += share,
                ToHit::Touches => chances.on_touch.add(0, share, budget)?,
                ToHit::Certain => {
                    by_degree[checked.degree_of_hit(breakable, &mut chances.best) as usize] += share * THROWS
                }
                ToHit::Rolled(defense) => {
                    let throws = throws(checked.ways(breakable), &checked.bonus, trial.strike, budget)?;
                    let defenses = if defense.is_opposed {
                        (1..=20).map(|d20| defense.with_die(d20)).collect()
                    } else {
                        vec![defense]
                    };
                    budget.spend(throws.len() * (defenses.len() - 1), ROLL_STEPS)?;
                    for (&(throw, ways), defense) in
                        throws.iter().flat_map(|throw| defenses.iter().map(move |defense| (throw, defense)))
                    {
                        let degree = checked.degree(breakable, defense, throw, false, &mut Ledger::muted());
                        by_degree[degree as usize] += ways / defenses.len() as f64;
                    }
                    if let Some(&(best, _)) = throws.last() {
                        checked.degree(breakable, &defenses[0], best, false, &mut chances.best);
                    }
                }
            }
        }
        if stopped > 0.0 {
            chances.on_miss.add(0, stopped, budget)?;
        }
        let [.., hit, critical] = by_degree;
        (chances.hit, chances.critical) = (((hit + critical) / THROWS).min(1.0), critical / THROWS);
        let mut best = None;
        for degree in Degree::ALL {
            let chance = by_degree[degree as usize] / THROWS;
            // A hit is rolled whatever its chance, so that a formula that can't be rolled says so.
            if chance == 0.0 && degree != Degree::Hit {
                continue;
            }
            let into = match degree {
                Degree::CriticalMiss | Degree::Miss => &mut chances.on_miss,
                Degree::Critical if !checked.persistent.is_empty() || trial.joined[0] != trial.joined[1] => {
                    &mut chances.on_critical
                }
                Degree::Hit | Degree::Critical => &mut chances.on_hit,
            };
            if checked.attack.destroys.is_some() && degree.is_hit() {
                limits::ODDS_LIFE.allow(breakable.life().max)?;
                into.add(breakable.life().max as i64, chance, budget)?;
                continue;
            }
            let Some(rolled) = rolls.get(checked, degree, rules, (first_hits, trial), budget)? else {
                into.add(0, chance, budget)?;
                continue;
            };
            if chance > 0.0 {
                let (parts, options) = checked.hit(breakable, degree, &rolled.highest, &checked.options);
                let by_type = parts.iter().map(|part| Chances::certain(part.amount.into())).collect();
                let direct = [Case { chance: 1.0, by_type }];
                let cases = if options.direct { &direct } else { &rolled.cases[..] };
                into.mix(&dealt(breakable, &parts, &options, cases, budget)?, chance, 0, budget)?;
                best = Some((parts, options));
            }
        }
        if let Some((parts, options)) = best {
            breakable.damage_dealt(&parts, &options, &mut chances.best);
        }
        Ok(chances)
    }
}

impl Rolls {
    fn get(
        &mut self,
        checked: &CheckedAttack,
        degree: Degree,
        rules: &AttackRules,
        (first_hits, trial): (&[Formula], Trial),
        budget: &mut Budget,
    ) -> Result<Option<&Rolled>> {
        let is_critical = degree == Degree::Critical;
        let joined = trial.joined[usize::from(is_critical)];
        let key = if degree.is_hit() { (degree, joined, trial.strike.damage) } else { (degree, 0, 0) };
        let place = self.0.iter().take_while(|(held, _)| *held != key).count();
        if place == self.0.len() {
            let Some(mut formula) = checked.damage(degree, rules)? else { return Ok(None) };
            if degree.is_hit() {
                trial.additions(checked, first_hits, is_critical).iter().for_each(|more| formula.to_mut().add(more));
            }
            self.0.push((key, Rolled::of(&formula, degree.doubling(rules) == Critical::DoubleDice, budget)?));
        }
        Ok(Some(&self.0[place].1))
    }
}
