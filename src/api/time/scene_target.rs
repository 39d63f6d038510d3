use super::fire::FireBudget;
use super::repeats::{ROUNDS_LISTED, Repeats};
use crate::api::resolution::{Outcome, Resolution};
use crate::dice::Roller;
use crate::error::{Result, params};
use crate::model::{Action, Cause, Layout, SpreadingFire, StepCode, Time};
use crate::rulesets::Target;

/// One target, as the rounds pass.
pub(crate) struct SceneTarget<'a> {
    pub resolution: Resolution<'a>,
    layout: Layout,
    /// False once it has fallen, or if this round has already ended for it.
    in_play: bool,
    /// Its breakables that burn or are under effects, in order.
    lingering: Vec<usize>,
    /// The fiercest fire that has reached it in this round.
    spread: Option<SpreadingFire>,
    repeats: Repeats,
}

impl<'a> SceneTarget<'a> {
    pub fn new(target: &'a Target, time: &Time) -> Self {
        let (mut resolution, layout) = (Resolution::on(target), target.view().layout());
        let is_new = resolution.target.clock_and_holder().0.advance(time);
        if !is_new {
            resolution.ledger.note(StepCode::AlreadyEnded, params![round = time.round.unwrap_or(0)]);
        }
        // What keeps effects has no fire of its own.
        resolution.cause =
            if target.view().profile().actions.contains(&Action::Ignite) { Cause::Fire } else { Cause::Effect };
        let lingering = (0..layout.places.len()).collect();
        let mut each = Self {
            resolution,
            in_play: is_new && !layout.has_fallen(),
            layout,
            lingering,
            spread: None,
            repeats: Repeats::default(),
        };
        each.drop_ended();
        each
    }

    pub fn finish(mut self) -> Outcome {
        self.repeats.sum_up(&mut self.resolution.ledger.steps);
        self.resolution.finish()
    }

    fn drop_ended(&mut self) {
        let whole = self.resolution.target.view();
        self.lingering.retain(|&index| !self.layout.places[index].fallen && whole.breakable(index).lingering() > 0);
    }

    pub fn is_active(&self) -> bool {
        self.in_play && !self.lingering.is_empty()
    }

    pub fn lingering(&self) -> usize {
        self.lingering.iter().map(|&index| self.resolution.target.view().breakable(index).lingering()).sum()
    }

    /// Plays one round, and gives the fiercest fire that spreads from it.
    pub fn play(
        &mut self,
        time: &Time,
        last: bool,
        roller: &mut Roller,
        fire_budget: &mut FireBudget,
    ) -> Result<Option<SpreadingFire>> {
        let mut spreads = Vec::new();
        for &index in &self.lingering {
            let (breakable, ledger) = self.resolution.breakable(index);
            let fire = (time.spread == Some(true)).then(|| breakable.fire()).flatten();
            let written = (ledger.steps.len(), ledger.bytes);
            breakable.end_round(time, last, roller, ledger)?;
            if time.passing() > ROUNDS_LISTED {
                self.repeats.fold(index, ledger, written);
            }
            spreads.extend(fire.and_then(|fire| fire.spread(breakable, time)).map(|spread| (index, spread)));
            self.layout.places[index].fallen = breakable.is_destroyed();
            self.in_play &= !(breakable.is_destroyed() && self.layout.has_fallen());
        }
        self.drop_ended();
        let mut fiercest = None;
        for (from, spread) in spreads {
            keep_fiercest(&mut fiercest, &spread);
            for index in self.layout.beside(from) {
                if self.takes(index, &spread) {
                    self.light(index, &spread, fire_budget)?;
                }
            }
        }
        Ok(fiercest)
    }

    /// Notes a neighbour's fire, and says whether it is the first in this round.
    pub fn meet(&mut self, spread: &SpreadingFire) -> bool {
        let is_first = self.spread.is_none();
        keep_fiercest(&mut self.spread, spread);
        is_first
    }

    /// A structure catches from a neighbour at the first segment that can, unless it is burning already.
    pub fn catch(&mut self, fire_budget: &mut FireBudget) -> Result<()> {
        let Some(spread) = self.spread.take() else { return Ok(()) };
        let count = self.layout.places.len();
        if count > 1 && self.is_active() {
            return Ok(());
        }
        fire_budget.look_over(count)?;
        (0..count)
            .find(|&index| self.takes(index, &spread))
            .map_or(Ok(()), |index| self.light(index, &spread, fire_budget))
    }

    fn takes(&self, index: usize, spread: &SpreadingFire) -> bool {
        self.in_play && spread.takes_on(self.resolution.target.view().breakable(index)) && self.layout.is_exposed(index)
    }

    fn light(&mut self, index: usize, spread: &SpreadingFire, fire_budget: &mut FireBudget) -> Result<()> {
        fire_budget.spread(&mut self.resolution, index, spread)?;
        if let Err(place) = self.lingering.binary_search(&index) {
            self.lingering.insert(place, index);
        }
        Ok(())
    }
}

fn keep_fiercest(held: &mut Option<SpreadingFire>, spread: &SpreadingFire) {
    if held.as_ref().is_none_or(|held| spread.outranks(held)) {
        *held = Some(spread.clone());
    }
}
