//! What each attack, check and end of a round can do to an object or a segment.
//!
//! Besides life, a breakable has a condition: it may burn, be jammed or be under effects. The conditions that it can
//! come to are found by playing the rules on copies.

use std::ops::Range;
use std::rc::Rc;

use super::attack::{AttackChances, Rolled, THROWS, holder_saves, throws};
use super::damage::DamageChances;
use crate::dice::{Budget, Chances, Roller};
use crate::error::{At, Error, ErrorReason, Result};
use crate::model::{Breakable, CheckRoll, Degree, EffectSpec, Ledger, Ongoing, SavingThrow, StepCode, Time};
use crate::odds::party::checked::{Attempt, Method, Trial};
use crate::odds::party::schedule::Blow;
use crate::rules::CheckedAttack;

/// What trying something on a copy costs.
const COPY_STEPS: usize = 2_000;

/// One way in which something can turn out.
pub(crate) struct Branch {
    /// With overkill. These add up to the chance of the branch.
    pub dealt: Chances,
    pub damage: Rc<DamageChances>,
    /// The condition that it leaves.
    pub condition: usize,
    /// The default, unless a hit matters to what follows: to a `firstHit`, a weapon or the next attack.
    pub blow: Blow,
    /// It is a branch only while the damage done so far is in this range.
    pub when: Range<usize>,
}

/// All the ways in which something can turn out.
#[derive(Default)]
pub(crate) struct Branches {
    pub all: Vec<Branch>,
    pub hit: f64,
    pub critical: f64,
    /// The working of the best that it can do.
    pub best: Ledger,
}

struct Condition {
    key: Vec<u32>,
    /// At full life, so that playing on it does not destroy it early.
    copy: Box<dyn Breakable>,
    tried: Vec<(Option<Trial>, Rc<Branches>)>,
}

/// An object, or any of some segments that are alike.
pub(crate) struct SegmentOdds {
    /// The damage that it takes to get through.
    pub life: usize,
    pub left: u64,
    /// False leaves out fires and effects.
    pub lingering: bool,
    /// The first is the one that it is in.
    conditions: Vec<Condition>,
}

impl SegmentOdds {
    /// It is through once its life is down to `floor`.
    pub fn new(breakable: &dyn Breakable, floor: u64, lingering: bool) -> Self {
        let left = breakable.life().left;
        let mut odds = Self { life: left.saturating_sub(floor) as usize, left, lingering, conditions: Vec::new() };
        odds.condition_of(breakable.duplicate());
        odds
    }

    pub fn breakable(&self, condition: usize) -> &dyn Breakable {
        &*self.conditions[condition].copy
    }

    fn condition_of(&mut self, mut copy: Box<dyn Breakable>) -> usize {
        copy.set_life(copy.life().max);
        if !self.lingering {
            copy.end_lingering();
        }
        let mut key = copy.ongoing().condition;
        key.push(copy.lingering() as u32);
        let place = self.conditions.iter().take_while(|held| held.key != key).count();
        if place == self.conditions.len() {
            self.conditions.push(Condition { key, copy, tried: Vec::new() });
        }
        place
    }

    /// The condition that it is in, but with no fire or effect.
    pub fn untouched(&mut self) -> usize {
        let mut copy = self.breakable(0).duplicate();
        copy.end_lingering();
        self.condition_of(copy)
    }

    /// With no trial, those of the end of a round.
    pub fn branches(
        &mut self,
        condition: usize,
        trial: Option<Trial>,
        attempts: &mut [Attempt],
        budget: &mut Budget,
    ) -> Result<Rc<Branches>> {
        let tried = &self.conditions[condition].tried;
        budget.spend(tried.len(), 4)?;
        if let Some((_, known)) = tried.iter().find(|(held, _)| *held == trial) {
            return Ok(known.clone());
        }
        let mut found = Found::default();
        match trial {
            Some(trial) => {
                let attempt = &mut attempts[trial.attempt];
                let placed =
                    |error: Error, path: &str| if error.path().starts_with("target") { error } else { error.at(path) };
                self.attempt(condition, attempt, trial, &mut found, budget)
                    .map_err(|error| placed(error, &attempt.path))?;
            }
            None => self.end_of_round(condition, &mut found, budget)?,
        }
        let all = found.ways.into_iter().map(|((condition, blow, when), dealt)| Branch {
            damage: Rc::new(DamageChances::new(&dealt, self.life)),
            dealt,
            condition,
            blow,
            when,
        });
        let branches = Rc::new(Branches { all: all.collect(), ..found.branches });
        self.conditions[condition].tried.push((trial, branches.clone()));
        Ok(branches)
    }

    /// Plays something on a copy, and gives what it dealt and the condition that it left.
    fn play(
        &mut self,
        condition: usize,
        budget: &mut Budget,
        play: &mut dyn FnMut(&mut dyn Breakable, &mut Ledger) -> Result<()>,
    ) -> Result<(i64, usize)> {
        budget.spend(1, COPY_STEPS + 20 * self.conditions.len())?;
        let (mut copy, mut ledger) = (self.breakable(condition).duplicate(), Ledger::muted());
        play(&mut *copy, &mut ledger)?;
        Ok((ledger.dealt as i64, self.condition_of(copy)))
    }

    fn attempt(
        &mut self,
        condition: usize,
        attempt: &mut Attempt,
        trial: Trial,
        found: &mut Found,
        budget: &mut Budget,
    ) -> Result<()> {
        let (always, wears, missed) = (0..self.life, attempt.wears_on(self.breakable(condition)), Blow::default());
        let minds_hits = wears || attempt.minds_misses();
        let blow = |degree| {
            let joined = trial.joined[usize::from(degree == Degree::Critical)];
            Blow { lands: minds_hits, joined, wears }
        };
        match &attempt.method {
            Method::Attack(checked) => {
                budget.spend(10, COPY_STEPS)?;
                let AttackChances { on_miss, on_hit, on_critical, on_touch, hit, critical, best } = AttackChances::of(
                    self.breakable(condition),
                    checked,
                    (&attempt.first_hits, trial),
                    &mut attempt.rolls,
                    budget,
                )?;
                found.branches = Branches { all: Vec::new(), hit, critical, best };
                found.add((condition, missed, always.clone()), &on_miss, 1.0, 0, budget)?;
                for (dealt, degree) in
                    [(on_touch, None), (on_hit, Some(Degree::Hit)), (on_critical, Some(Degree::Critical))]
                {
                    let is_possible = dealt.possible().next().is_some();
                    let ways = match self.lingering && checked.lingers() && is_possible {
                        true => self.left_behind(condition, checked, degree, budget)?,
                        false => vec![((0, condition), 1.0)],
                    };
                    for ((inflicted, after), chance) in ways {
                        found.add(
                            (after, degree.map_or(missed, blow), always.clone()),
                            &dealt,
                            chance,
                            inflicted,
                            budget,
                        )?;
                    }
                }
                Ok(())
            }
            Method::Demolition(checked) => {
                for ((d20, bonus), ways) in
                    throws(checked.ways(self.breakable(condition)), &checked.bonus, trial.strike, budget)?
                {
                    let check = CheckRoll { d20, bonus, damage_type: checked.attack.damage_type.as_ref() };
                    let (dealt, after) = self.play(condition, budget, &mut |copy, ledger| {
                        copy.demolish(&check, ledger);
                        Ok(())
                    })?;
                    found.branches.hit += if dealt > 0 { ways / THROWS } else { 0.0 };
                    found.add((after, missed, always.clone()), &Chances::certain(dealt), ways / THROWS, 0, budget)?;
                    if d20 == 20 {
                        found.branches.best = Ledger::default();
                        self.breakable(condition).duplicate().demolish(&check, &mut found.branches.best);
                    }
                }
                Ok(())
            }
            Method::Force { given, bonus, roll_mode } => {
                let throws = throws(roll_mode.pairs().map(f64::from), bonus, trial.strike, budget)?;
                for (when, dc) in self.break_dcs(condition, given.dc, budget)? {
                    self.force(condition, when, dc, &throws, found, budget)?;
                }
                Ok(())
            }
        }
    }

    /// What an attack's effect inflicts at once, and the condition that it leaves, with the chance of each.
    /// With no degree, only its flames have reached.
    fn left_behind(
        &mut self,
        condition: usize,
        checked: &CheckedAttack,
        degree: Option<Degree>,
        budget: &mut Budget,
    ) -> Result<Vec<((i64, usize), f64)>> {
        let effect = checked.attack.effect.as_ref().filter(|_| degree.is_some());
        let apply = |copy: &mut dyn Breakable, saved, ledger: &mut Ledger| {
            degree.map_or(Ok(()), |degree| checked.persist(copy, degree, ledger))?;
            checked.fire_on(copy).map_or(Ok(()), |fire| copy.ignite(fire, ledger)).at("ignites")?;
            effect.map_or(Ok(()), |effect| copy.apply_effect(&EffectSpec { saved, ..effect.clone() }, ledger))
        };
        let (held, stated) = (self.breakable(condition), effect.and_then(|effect| effect.saved));
        let saves =
            holder_saves(held, stated, &mut |saved| apply(&mut *held.duplicate(), saved, &mut Ledger::muted()))?;
        let play = |(saved, chance)| {
            Ok((self.play(condition, budget, &mut |copy, ledger| apply(copy, saved, ledger))?, chance))
        };
        saves.into_iter().map(play).collect()
    }

    /// The DC to force it, for each range of damage done.
    fn break_dcs(
        &self,
        condition: usize,
        given: Option<i32>,
        budget: &mut Budget,
    ) -> Result<Vec<(Range<usize>, Option<i32>)>> {
        budget.spend(self.life, 20)?;
        let mut copy = self.breakable(condition).duplicate();
        let mut ranges: Vec<(Range<usize>, _)> = Vec::new();
        for done in 0..self.life {
            copy.set_life(self.left - done as u64);
            let dc = given.or(copy.break_dc());
            match ranges.last_mut().filter(|(_, held)| *held == dc) {
                Some((range, _)) => range.end += 1,
                None => ranges.push((done..done + 1, dc)),
            }
        }
        Ok(ranges)
    }

    fn force(
        &mut self,
        condition: usize,
        when: Range<usize>,
        dc: Option<i32>,
        throws: &[((u32, i32), f64)],
        found: &mut Found,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut best = Ledger::default();
        let through = Chances::certain(self.life as i64);
        match dc.filter(|_| self.breakable(condition).can_be_harmed(&mut best)) {
            Some(dc) => {
                for &((d20, bonus), ways) in throws {
                    let (check, mut success) = (CheckRoll { d20, bonus, damage_type: None }, false);
                    let (_, after) = self.play(condition, budget, &mut |copy, ledger| {
                        success = copy.force(&check, dc, ledger);
                        Ok(())
                    })?;
                    // What is forced is through, whatever life it keeps. `lands` keeps that a branch of its own.
                    let (after, dealt) = if success { (condition, &through) } else { (after, &Chances::certain(0)) };
                    found.add(
                        (after, Blow { lands: success, ..Blow::default() }, when.clone()),
                        dealt,
                        ways / THROWS,
                        0,
                        budget,
                    )?;
                    found.branches.hit += if success && when.start == 0 { ways / THROWS } else { 0.0 };
                }
                if let Some(&((d20, bonus), _)) = throws.last() {
                    self.breakable(condition).duplicate().force(
                        &CheckRoll { d20, bonus, damage_type: None },
                        dc,
                        &mut best,
                    );
                }
            }
            None => {
                if dc.is_none() {
                    best.note(StepCode::NoBreakDc, &[]);
                }
                found.add((condition, Blow::default(), when.clone()), &Chances::certain(0), 1.0, 0, budget)?;
            }
        }
        if when.start == 0 {
            found.branches.best = best;
        }
        Ok(())
    }

    fn end_of_round(&mut self, condition: usize, found: &mut Found, budget: &mut Budget) -> Result<()> {
        let Ongoing { rolled, checks, .. } = self.breakable(condition).ongoing();
        let rolled = match rolled {
            Some(formula) => Rolled::of(&formula, false, budget)?.dealt_to(self.breakable(condition), budget)?,
            None => Chances::certain(0),
        };
        budget.spend(1, 1_usize.checked_shl(checks.len() as u32).unwrap_or(usize::MAX))?;
        for passes in 0..1_u32 << checks.len() {
            let each =
                checks.iter().enumerate().map(|(bit, pass)| if passes >> bit & 1 == 1 { *pass } else { 1.0 - pass });
            let share: f64 = each.product();
            // The copy is told that its hit came to 0, so all that it deals is what is certain.
            let time = Time { damage: Some(0), trial: Some(passes), ..Time::default() };
            let mut roller = Roller::new(None, None);
            let (certain, after) =
                self.play(condition, budget, &mut |copy, ledger| copy.end_round(&time, false, &mut roller, ledger))?;
            for (after, chance) in self.after_saves(after, budget)? {
                found.add((after, Blow::default(), 0..self.life), &rolled, chance * share, certain, budget)?;
            }
        }
        Ok(())
    }

    /// The conditions that it may be left in, once its holder has saved against each effect.
    fn after_saves(&mut self, condition: usize, budget: &mut Budget) -> Result<Vec<(usize, f64)>> {
        let mut conditions = vec![(condition, 1.0)];
        for effect in self.breakable(condition).ongoing().saves {
            let saves =
                holder_saves(self.breakable(condition), None, &mut |_| Err(Error::new(ErrorReason::NeedsHolderSave)))?;
            for (before, chance) in std::mem::take(&mut conditions) {
                for &(saved, share) in &saves {
                    let throw = SavingThrow { saved, effect: Some(effect.clone()), ability: None };
                    let save = &mut |copy: &mut dyn Breakable, ledger: &mut Ledger| {
                        copy.save_against(&throw, ledger).transpose().map(drop)
                    };
                    conditions.push((self.play(before, budget, save)?.1, chance * share));
                }
            }
        }
        Ok(conditions)
    }
}

/// What tells one branch from another: its `condition`, `blow` and `when`.
type BranchKey = (usize, Blow, Range<usize>);

/// Branches as they are found. Those that lead the same way are merged.
#[derive(Default)]
struct Found {
    ways: Vec<(BranchKey, Chances)>,
    branches: Branches,
}

impl Found {
    fn add(&mut self, way: BranchKey, dealt: &Chances, chance: f64, more: i64, budget: &mut Budget) -> Result<()> {
        if dealt.each.is_empty() {
            return Ok(());
        }
        let place = self.ways.iter().take_while(|(held, _)| *held != way).count();
        if place == self.ways.len() {
            self.ways.push((way, Chances::default()));
        }
        self.ways[place].1.mix(dealt, chance, more, budget)
    }
}
