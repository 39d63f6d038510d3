//! The whole answer: the chance by round, the mean and the median, and why when there is none.

use serde::Serialize;
use ts_rs::TS;

use super::attack_odds::{AttackOdds, ForceOdds};
use super::encounter::Encounter;
use super::member_odds::MemberOdds;
use crate::dice::Budget;
use crate::error::{Result, Warning, WarningCode, params};
use crate::model::{Ledger, Step, StepCode, Unit};
use crate::odds::party::check::check_party;
use crate::odds::party::checked::{Method, Swing, Trial};
use crate::odds::party::plan::Plan;
use crate::odds::solve::siege::Siege;
use crate::rulesets::Target;

/// How long a target will last.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    /// The mean rounds to destroy it: null if it may never be, and 0 if it already is.
    pub mean: Option<f64>,
    /// The first round by which it is destroyed at least half the time, or null.
    pub median: Option<f64>,
    /// `cdf[i]` is the chance that it is destroyed within i + 1 rounds.
    pub cdf: Vec<f64>,
    /// The chance that it still stands after the last round of `cdf`.
    pub remaining: f64,
    /// The chance that it is destroyed at all.
    pub ever: f64,
    /// Each attack by itself, in the order of the plan. Empty for a target already destroyed.
    pub attacks: Vec<AttackOdds>,
    /// The same for each action that forces it.
    pub forces: Vec<ForceOdds>,
    /// Each member of the party, or one for a plan's `attacks`. Empty for a target already destroyed.
    pub members: Vec<MemberOdds>,
    /// The chance that at least one weapon breaks on the way.
    pub weapon_breaks: f64,
    pub unit: Unit,
    /// 6, or 60 at the pace of work.
    pub seconds_per_round: u32,
    /// For a structure, the indexes of the segments that must fall, in order.
    pub segments: Vec<usize>,
    /// When it may never be destroyed, the rule that stops the damage.
    pub stopped_by: Option<StepCode>,
    /// With `stoppedBy`, the working of the best that the first attack which is left can do. `explain` reads it.
    pub steps: Vec<Step>,
    /// The chance that is left out: in the cut tails of a round's exploding dice, and dropped as negligible in a large siege.
    pub cut_off: f64,
    pub warnings: Vec<Warning>,
}

/// Works out the exact chance that a party destroys a target by each round.
pub fn odds(target: &Target, plan: &Plan) -> Result<Odds> {
    odds_within(target, plan, &mut Budget::default())
}

pub(crate) fn odds_within(target: &Target, plan: &Plan, budget: &mut Budget) -> Result<Odds> {
    let (shown, mut party) = (plan.shown()?, check_party(target, plan)?);
    let mut encounter = Encounter::new(target.view(), &mut party, plan.question(), budget)?;
    let mut odds = Odds {
        mean: Some(0.0),
        median: Some(0.0),
        cdf: vec![1.0; shown as usize],
        remaining: 0.0,
        ever: 1.0,
        attacks: Vec::new(),
        forces: Vec::new(),
        members: Vec::new(),
        weapon_breaks: 0.0,
        seconds_per_round: if encounter.at_work { 60 } else { 6 },
        unit: target.unit(),
        segments: Vec::new(),
        stopped_by: None,
        steps: Vec::new(),
        cut_off: 0.0,
        warnings: Vec::new(),
    };
    let siege = encounter.siege(budget)?;
    encounter.warn(siege.as_ref().map_or(&[], Siege::route));
    if let Some(siege) = siege {
        encounter.report(siege, plan, &mut odds, budget)?;
    }
    Ok(Odds { warnings: encounter.ledger.warnings, ..odds })
}

impl Encounter<'_, '_> {
    /// Fills in odds that start as those of a target already destroyed.
    fn report(&mut self, mut siege: Siege, plan: &Plan, odds: &mut Odds, budget: &mut Budget) -> Result<()> {
        let (route, outlook) = (siege.route().to_vec(), siege.outlook);
        let by_round = siege.by_round(odds.cdf.len(), self, budget)?;
        odds.remaining = by_round[odds.cdf.len()].1;
        odds.cdf = by_round[1..].iter().map(|(over, _)| *over).collect();
        (odds.mean, odds.ever, odds.median) = (outlook.mean, outlook.ever, siege.median(self, budget)?);
        if outlook.is_too_long() {
            self.ledger.warn(Warning::new(WarningCode::TooUnlikely, &[]));
        }
        (odds.attacks, odds.forces) = self.figures(&route, budget)?;
        odds.cut_off = self.cut_off(&route, budget)? + siege.dropped();
        (odds.members, odds.weapon_breaks) = self.member_odds(&mut siege, plan, budget)?;
        if let Some(segment) = outlook.stuck_at {
            let (rule, steps) = self.obstacle(segment, budget)?;
            (odds.stopped_by, odds.steps) = (Some(rule), steps);
        }
        odds.segments = if self.target.is_structure() { route } else { Vec::new() };
        Ok(())
    }

    fn warn(&mut self, route: &[usize]) {
        for attempt in &self.party.attempts {
            attempt.first_hits.iter().for_each(|formula| self.ledger.warn_of_all(&formula.warnings));
            match &attempt.method {
                Method::Attack(checked) | Method::Demolition(checked) => {
                    checked.warn(&self.target.profile().attacks, &mut self.ledger);
                }
                Method::Force { given, bonus, .. } => {
                    self.ledger.warn_of_all(&bonus.warnings());
                    let lacks_dc =
                        |&&segment: &&usize| given.dc.or(self.target.breakable(segment).break_dc()).is_none();
                    if let Some(&segment) = route.iter().find(lacks_dc).filter(|_| attempt.aim.is_none()) {
                        let label = self.target.label(segment);
                        let params = label.map_or_else(|| params![segment = segment].to_vec(), |label| label.params());
                        self.ledger.warn(Warning::new(WarningCode::NoBreakDc, &params));
                    }
                }
            }
        }
    }

    /// Why the party can be stuck at a segment: the rule that stops the first thing that it still does, and the working.
    fn obstacle(&mut self, segment: usize, budget: &mut Budget) -> Result<(StepCode, Vec<Step>)> {
        // Each swing that never runs out, and whether it waits on a condition.
        let mut lasting = Vec::new();
        for member in &self.party.members {
            for at in member.reachable(&member.tactics).into_iter().filter(|&at| member.actions[at].uses.is_none()) {
                lasting.extend(
                    member.actions[at].swings.iter().map(|swing| (*swing, !member.tactics.when[at].is_always())),
                );
            }
        }
        let is_elsewhere = |swing: &Swing| self.party.attempts[swing.attempt].aim.is_some_and(|aim| aim != segment);
        let mut ledger = Ledger::default();
        let rule = match lasting.iter().min_by_key(|(swing, waits)| (is_elsewhere(swing), *waits)) {
            Some((swing, waits)) => {
                let branches = self.branches(segment, 0, Trial::of(swing.attempt), budget)?;
                let otherwise =
                    if *waits { Some(StepCode::NothingReady) } else { swing.weapon.map(|_| StepCode::WeaponBroken) };
                let stopped = branches.stopped_by().inspect(|_| ledger.steps.clone_from(&branches.best.steps));
                stopped.or_else(|| otherwise.inspect(|&rule| ledger.note(rule, &[])))
            }
            None => {
                (!self.party.attempts.is_empty()).then_some(StepCode::OutOfUses).inspect(|&rule| ledger.note(rule, &[]))
            }
        };
        if let Some(label) = self.target.label(segment) {
            ledger.steps.iter_mut().for_each(|step| step.params.0.extend(label.params()));
        }
        Ok((rule.unwrap_or(StepCode::NoDamage), ledger.steps))
    }

    /// The most that is cut from exploding dice in any one round.
    fn cut_off(&mut self, route: &[usize], budget: &mut Budget) -> Result<f64> {
        let mut most: f64 = 0.0;
        for &segment in route {
            let mut cuts = Vec::new();
            for attempt in 0..self.party.attempts.len() {
                cuts.push(self.branches(segment, 0, self.party.with_first_hits(attempt), budget)?.cut());
            }
            let mut in_all = self.branches(segment, 0, None, budget)?.cut();
            for member in &self.party.members {
                let of_action =
                    |at: usize| member.actions[at].swings.iter().fold(0.0, |cut, swing| cut + cuts[swing.attempt]);
                let actions = member.reachable(&member.tactics).into_iter();
                in_all += member.start.len() as f64 * actions.map(of_action).fold(0.0, f64::max);
            }
            most = most.max(in_all);
        }
        Ok(most)
    }
}
