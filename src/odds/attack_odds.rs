//! How good each attack and check is by itself.

use serde::Serialize;
use ts_rs::TS;

use super::encounter::Encounter;
use crate::dice::Budget;
use crate::error::{Result, names};
use crate::model::{Fit, Step, StepCode};
use crate::odds::chain::route;
use crate::odds::chances::segment::Branches;
use crate::odds::party::checked::{Attempt, Method, Trial};

/// How good one attack is against a target. Its numbers are for its first of a turn, on the first segment that it meets.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AttackOdds {
    /// Critical hits included.
    pub hit_chance: f64,
    pub critical_chance: f64,
    /// The chance that it deals anything.
    pub harm_chance: f64,
    /// The mean of `dealt`, misses and overkill included.
    pub mean_damage: f64,
    /// The same over all the times that it is made in a turn, with their penalties, and without any `firstHit`.
    pub mean_per_turn: f64,
    /// When it can never do harm, to any segment on the route, the rule that stops it.
    pub stopped_by: Option<StepCode>,
    /// When it can never do harm, the working of its best roll. `explain` reads it.
    pub steps: Vec<Step>,
    /// What is special about it here, if anything is.
    pub verdict: Option<Verdict>,
    /// Its own, or else its action's.
    pub name: Option<String>,
    /// The indexes of its member and its action, in a plan with a `party`.
    pub member: Option<usize>,
    pub action: Option<usize>,
    /// For a structure, its figures for each segment on the route.
    pub segments: Vec<SegmentAttackOdds>,
}

names! {
    /// What a weapon or a spell does to one thing.
    pub enum Verdict {
        /// It is the right tool.
        Suits = "suits",
        /// Each hit wears the weapon.
        Wears = "wears",
        /// Its damage is for creatures, unless the GM gives leave with `allow`, but it sets the thing alight.
        OnlyLights = "only-lights",
        /// A hit destroys the thing outright.
        Destroys = "destroys",
    }
}

/// How good one attack is against one segment. The fields are those of an attack's odds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SegmentAttackOdds {
    pub segment: usize,
    pub hit_chance: f64,
    pub critical_chance: f64,
    pub harm_chance: f64,
    pub mean_damage: f64,
    pub stopped_by: Option<StepCode>,
    pub steps: Vec<Step>,
}

/// How good one check to force is, against the first segment that it meets, as that stands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ForceOdds {
    pub name: Option<String>,
    pub member: usize,
    pub action: usize,
    pub chance: f64,
}

impl Branches {
    fn can_harm(&self) -> bool {
        self.all.iter().any(|branch| branch.damage.some > 0.0)
    }

    /// The rule that leaves nothing of its best, if it can never do harm.
    pub(crate) fn stopped_by(&self) -> Option<StepCode> {
        let steps = &self.best.steps;
        let lowered = steps.iter().rfind(|step| step.after < step.before);
        let ruling = steps
            .last()
            .filter(|last| !matches!(last.code, StepCode::Damage | StepCode::DirectRiven | StepCode::Total));
        (!self.can_harm()).then(|| lowered.or(ruling).map_or(StepCode::NoDamage, |step| step.code))
    }

    pub(crate) fn mean(&self) -> f64 {
        self.all.iter().fold(0.0, |mean, branch| mean + branch.dealt.mean())
    }

    pub(crate) fn cut(&self) -> f64 {
        self.all.iter().fold(0.0, |cut, branch| cut + branch.dealt.cut)
    }
}

impl Encounter<'_, '_> {
    /// Whether an attempt starts a fire or an effect that does harm in the end.
    fn harms_later(&mut self, segment: usize, attempt: usize, budget: &mut Budget) -> Result<bool> {
        let untouched = self.odds[self.kinds[segment]].untouched();
        let mut seen = vec![untouched];
        let mut branches = vec![self.branches(segment, untouched, Trial::of(attempt), budget)?];
        while let Some(tried) = branches.pop() {
            if tried.can_harm() {
                return Ok(true);
            }
            for condition in tried.all.iter().map(|branch| branch.condition) {
                if !seen.contains(&condition) {
                    seen.push(condition);
                    branches.push(self.branches(segment, condition, None, budget)?);
                }
            }
        }
        Ok(false)
    }

    fn against(&mut self, segment: usize, attempt: usize, budget: &mut Budget) -> Result<SegmentAttackOdds> {
        let alone = self.branches(segment, 0, Trial::of(attempt), budget)?;
        self.ledger.warn_of_all(&alone.best.warnings);
        let mut stopped = alone.stopped_by().map(|rule| (rule, alone.best.steps.clone()));
        if stopped.is_some() {
            let joined = self.party.with_first_hits(attempt);
            if self.branches(segment, 0, joined, budget)?.can_harm() || self.harms_later(segment, attempt, budget)? {
                stopped = None;
            }
        }
        let (stopped_by, steps) = stopped.unzip();
        budget.spend(alone.all.iter().map(|branch| branch.dealt.each.len()).sum::<usize>() + 100, 20)?;
        let harms = alone.all.iter().flat_map(|branch| branch.dealt.possible()).filter(|(dealt, _)| *dealt > 0);
        Ok(SegmentAttackOdds {
            segment,
            hit_chance: alone.hit.min(1.0),
            critical_chance: alone.critical,
            harm_chance: harms.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0),
            mean_damage: alone.mean(),
            stopped_by,
            steps: steps.unwrap_or_default(),
        })
    }

    fn verdict(&mut self, segment: usize, attempt: usize, budget: &mut Budget) -> Result<Option<Verdict>> {
        let (alone, struck) = (self.branches(segment, 0, Trial::of(attempt), budget)?, self.target.breakable(segment));
        let Method::Attack(checked) = &self.party.attempts[attempt].method else { return Ok(None) };
        let spares_objects = alone.best.steps.iter().any(|step| step.code == StepCode::HarmsOnlyCreatures);
        Ok(match checked.fit(struck) {
            _ if spares_objects => checked.fire_on(struck).map(|_| Verdict::OnlyLights),
            _ if checked.attack.destroys.is_some() && alone.can_harm() => Some(Verdict::Destroys),
            Fit::Suits => Some(Verdict::Suits),
            Fit::Wears => Some(Verdict::Wears),
            Fit::Plain | Fit::Halved | Fit::Useless => None,
        })
    }

    fn mean_per_turn(&mut self, segment: usize, attempt: usize, budget: &mut Budget) -> Result<f64> {
        let (mut mean, mut missed) = (0.0, 0.0);
        for [after_hit, after_miss] in self.party.attempts[attempt].strikes.clone() {
            let ways = [(after_hit, 1.0 - missed), (after_miss, missed)];
            missed = 0.0;
            for (strike, chance) in ways.into_iter().filter(|(_, chance)| *chance > 0.0) {
                let made = self.branches(segment, 0, Some(Trial { attempt, joined: [0; 2], strike }), budget)?;
                mean += chance * made.mean();
                missed += chance * (1.0 - made.hit.min(1.0));
            }
        }
        Ok(mean)
    }

    /// The route is not empty.
    pub(crate) fn figures(
        &mut self,
        route: &[usize],
        budget: &mut Budget,
    ) -> Result<(Vec<AttackOdds>, Vec<ForceOdds>)> {
        let (mut attacks, mut forces) = (Vec::new(), Vec::new());
        for attempt in 0..self.party.attempts.len() {
            let Attempt { name, owner, aim, .. } = self.party.attempts[attempt];
            let (name, (member, action)) = (name.map(String::from), owner.unzip());
            let own_route =
                aim.map(|aim| route::through(self.layout(), &mut [aim].into_iter())).filter(|own| !own.is_empty());
            let own_route = own_route.as_deref().unwrap_or(route);
            let first = self.against(own_route[0], attempt, budget)?;
            if let (Method::Force { .. }, Some((member, action))) = (&self.party.attempts[attempt].method, owner) {
                forces.push(ForceOdds { name, member, action, chance: first.hit_chance });
                continue;
            }
            let mut segments = Vec::new();
            let off_route = own_route.iter().filter(|segment| !route.contains(segment));
            for &segment in route.iter().chain(off_route).filter(|_| self.target.is_structure()).collect::<Vec<_>>() {
                segments.push(self.against(segment, attempt, budget)?);
            }
            let gets_through = segments
                .iter()
                .any(|one| one.stopped_by.is_none() && (aim.is_none() || own_route.contains(&one.segment)));
            let SegmentAttackOdds { hit_chance, critical_chance, harm_chance, mean_damage, stopped_by, steps, .. } =
                first;
            let (stopped_by, steps) = if gets_through { (None, Vec::new()) } else { (stopped_by, steps) };
            attacks.push(AttackOdds {
                hit_chance,
                critical_chance,
                harm_chance,
                mean_damage,
                mean_per_turn: self.mean_per_turn(own_route[0], attempt, budget)?,
                stopped_by,
                steps,
                verdict: self.verdict(own_route[0], attempt, budget)?,
                name,
                member,
                action,
                segments,
            });
        }
        Ok((attacks, forces))
    }
}
