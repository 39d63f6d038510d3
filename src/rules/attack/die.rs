//! The die of an attack roll: a d20, or a formula in its place.

use super::checked::CheckedAttack;
use super::spec::Attack;
use crate::dice::{Budget, Formula, RollMode, Roller, Vocabulary};
use crate::error::{At, Error, ErrorReason, Result};
use crate::model::{Breakable, Fit};

#[derive(Clone)]
pub(crate) struct AttackDie {
    formula: Formula,
    /// The chance of each result from 1 to 20.
    chances: [f64; 20],
}

impl AttackDie {
    /// `mode` is what the attack's other fields say.
    pub(super) fn of(attack: &Attack, mode: RollMode) -> Result<Option<Self>> {
        let Some(written) = &attack.attack_die else { return Ok(None) };
        if mode != RollMode::Normal {
            return Err(Error::new(ErrorReason::AttackDieAndAdvantage));
        }
        let formula = Formula::read(&attack.data.clone().unwrap_or_default().fill(written)?, &Vocabulary::default())?;
        let mut chances = [0.0; 20];
        for (result, chance) in formula.totals(&mut Budget::of(MOST_WORK))?.possible() {
            let place = usize::try_from(result - 1).ok().and_then(|place| chances.get_mut(place));
            *place.ok_or_else(|| Error::new(ErrorReason::BadAttackDie))? = chance;
        }
        Ok(Some(Self { formula, chances }))
    }
}

/// Enough for any pool of d20s that a table throws.
const MOST_WORK: u32 = 1_000_000;

impl CheckedAttack {
    fn mode_against(&self, breakable: &dyn Breakable) -> RollMode {
        let is_suited = self.attack.tool.is_none() && self.fit(breakable) == Fit::Suits;
        if is_suited { self.bonus.roll_mode(true, self.attack.disadvantage == Some(true)) } else { self.roll_mode }
    }

    /// Every die that is thrown or given, and the one that counts.
    pub fn throw(
        &self,
        breakable: &dyn Breakable,
        supplied: Option<&[u32]>,
        roller: &mut Roller,
    ) -> Result<(Vec<u32>, u32)> {
        if let Some(die) = self.die.as_ref().filter(|_| supplied.is_none()) {
            let result = roller.aside(|roller| die.formula.roll(false, roller)).at("attackDie")?.total as u32;
            return Ok((vec![result], result));
        }
        let mode = self.mode_against(breakable);
        let thrown = mode.throw(supplied, roller);
        let picked = mode.pick(&thrown);
        Ok((thrown, picked))
    }

    /// In how many of 400 throws each result from 1 to 20 counts.
    pub fn ways(&self, breakable: &dyn Breakable) -> [f64; 20] {
        let of_d20s = || self.mode_against(breakable).pairs().map(f64::from);
        self.die.as_ref().map_or_else(of_d20s, |die| die.chances.map(|chance| 400.0 * chance))
    }
}
