use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::throw::Die;
use crate::dice::damage_type::DamageType;
use crate::error::{Error, ErrorReason, Result, limits, params};

/// What throwing a die, or looking it over, costs.
const DIE_STEPS: u64 = 300;

/// The source of every die in one call: the host's own results first, then a seeded sequence.
pub(crate) struct Roller<'a> {
    pub seed: u32,
    random: Pcg32,
    supplied: &'a [u32],
    used: usize,
    handled: usize,
    /// Dice that count again, last first.
    on_the_table: Vec<Die>,
}

impl<'a> Roller<'a> {
    /// The core has no source of chance, so a missing seed is 0. The bindings draw one before they call.
    pub fn new(seed: Option<u32>, supplied: Option<&'a [u32]>) -> Self {
        let seed = seed.unwrap_or(0);
        let supplied = supplied.unwrap_or_default();
        Self {
            seed,
            random: Pcg32::seed_from_u64(seed.into()),
            supplied,
            used: 0,
            handled: 0,
            on_the_table: Vec::new(),
        }
    }

    /// A die from the seed.
    pub fn draw(&mut self, faces: u32) -> u32 {
        // Numbers past the last whole multiple of `faces` would favour the low faces.
        let fair = u32::MAX - u32::MAX % faces;
        loop {
            let number = self.random.next_u32();
            if number < fair {
                return number % faces + 1;
            }
        }
    }

    /// A seed for another call, so that one seed settles many.
    pub fn seed_another(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// Rolls something from the seed alone, and leaves the host's dice for the damage.
    pub fn aside<T>(&mut self, roll: impl FnOnce(&mut Self) -> T) -> T {
        let kept = (std::mem::take(&mut self.supplied), std::mem::take(&mut self.used));
        let rolled = roll(self);
        (self.supplied, self.used) = kept;
        rolled
    }

    /// Rolls something with the dice of an earlier roll, and throws only those that it needs beyond them.
    pub fn reusing<T>(&mut self, earlier: &[Die], roll: impl FnOnce(&mut Self) -> T) -> T {
        self.on_the_table = earlier.to_vec();
        self.on_the_table.reverse();
        let rolled = roll(self);
        self.on_the_table.clear();
        rolled
    }

    /// Counts dice that are thrown or looked over. A call may roll one formula many times, for a fire.
    pub(crate) fn handle(&mut self, dice: usize) -> Result<()> {
        self.handled += dice;
        limits::WORK.afford(self.handled, DIE_STEPS)
    }

    /// A die of a formula.
    pub(crate) fn throw(&mut self, faces: u32, damage_type: Option<&DamageType>) -> Result<u32> {
        self.handle(1)?;
        let fits = |die: &Die| die.faces == faces && die.damage_type.as_ref() == damage_type;
        if let Some(place) = self.on_the_table.iter().rposition(fits) {
            return Ok(self.on_the_table.remove(place).rolled);
        }
        let Some(&face) = self.supplied.get(self.used) else { return Ok(self.draw(faces)) };
        self.used += 1;
        if !(1..=faces).contains(&face) {
            let error = Error::new(ErrorReason::ImpossibleFace).with(params![faces = faces, face = face]);
            return Err(error.at_entry("dice", self.used - 1));
        }
        Ok(face)
    }

    /// Refuses supplied dice that the formula had no use for.
    pub(crate) fn finish(&self) -> Result<()> {
        if self.used < self.supplied.len() {
            return Err(Error::of("dice", ErrorReason::SpareDice).with(params![count = self.used]));
        }
        Ok(())
    }
}
