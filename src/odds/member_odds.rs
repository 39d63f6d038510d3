//! What each member and each of its actions is worth, and what they spend.

use serde::Serialize;
use ts_rs::TS;

use super::encounter::Encounter;
use crate::dice::Budget;
use crate::error::Result;
use crate::odds::chances::segment::SegmentOdds;
use crate::odds::party::checked::CheckedMember;
use crate::odds::party::plan::{Member, Plan};
use crate::odds::party::schedule::Blow;
use crate::odds::party::tactics::{Condition, Facing};
use crate::odds::party::turns::{Event, Stage, Tally, Turns};
use crate::odds::solve::siege::Siege;

/// A member's harm is averaged over the rounds that the siege takes, but over no more than these.
const MOST_ROUNDS: f64 = 60.0;

/// What one member does. Its numbers count all of its `count`, and harm is to the first segment.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MemberOdds {
    pub name: Option<String>,
    /// Its mean harm a round as it follows the plan, over the rounds that the siege takes on average.
    pub mean_per_round: f64,
    pub actions: Vec<ActionOdds>,
    pub first_hit: Vec<FirstHitOdds>,
}

/// What one of a member's actions does.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ActionOdds {
    pub name: Option<String>,
    /// Its mean harm a round, riders included, if it is taken whenever it is ready and while its uses last. 0 for a force.
    pub mean_per_round: f64,
    /// The chance that taking it once does any harm.
    pub harm_chance: f64,
    /// The mean count of its `uses` that are spent in the siege. Null if it has no limit.
    pub uses_spent: Option<f64>,
}

/// What one `firstHit` spends.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FirstHitOdds {
    pub name: Option<String>,
    /// The mean count of its `uses` that are spent in the siege. Null if it has no limit.
    pub uses_spent: Option<f64>,
}

/// What some turns come to.
#[derive(Default)]
struct Harm {
    mean: f64,
    /// The mean, with each swing's share spread over the rounds until it can be made again.
    spread: f64,
    /// The chance of any.
    chance: f64,
}

impl Encounter<'_, '_> {
    /// The members' odds, and the chance that a weapon breaks.
    pub(crate) fn member_odds(
        &mut self,
        siege: &mut Siege,
        plan: &Plan,
        budget: &mut Budget,
    ) -> Result<(Vec<MemberOdds>, f64)> {
        let (members, mut tallies) = (self.party.members.clone(), Vec::new());
        for (index, member) in members.iter().enumerate() {
            let state = &member.start[0];
            let actions = (0..state.actions.len()).filter(|&at| state.actions[at].uses.is_some());
            let riders = (0..state.first_hit.len()).filter(|&at| state.first_hit[at].is_some());
            tallies
                .extend(actions.map(|at| Tally::Action(index, at)).chain(riders.map(|at| Tally::FirstHit(index, at))));
        }
        let mut swings = members.iter().flat_map(|member| &member.actions).flat_map(|action| &action.swings);
        tallies.extend(swings.any(|swing| swing.weapon.is_some()).then_some(Tally::FirstBrokenWeapon));
        let counts = siege.spent(&tallies, self, budget)?;
        let spent = |tally| tallies.iter().position(|held| *held == tally).map(|at| counts[at]);
        let (front, rounds) = (siege.route()[0], siege.outlook.mean.unwrap_or(MOST_ROUNDS).min(MOST_ROUNDS));
        let (mut all, unnamed) = (Vec::new(), Member::default());
        for (index, member) in members.into_iter().enumerate() {
            let given = plan.party.as_ref().map_or(&unnamed, |party| &party[index]);
            let (copies, mut actions) = (member.start.len() as f64, Vec::new());
            for at in 0..member.actions.len() {
                let harm = self.harm_of_action(&member, at, front, budget)?;
                actions.push(ActionOdds {
                    name: given.actions.as_ref().and_then(|actions| actions[at].name.clone()),
                    mean_per_round: copies * harm.spread,
                    harm_chance: harm.chance.min(1.0),
                    uses_spent: spent(Tally::Action(index, at)),
                });
            }
            let first_hit = given.first_hit.iter().flatten().enumerate().map(|(at, rider)| FirstHitOdds {
                name: rider.name.clone(),
                uses_spent: spent(Tally::FirstHit(index, at)),
            });
            let mean_per_round = match member.steady_action() {
                Some(only) => actions[only].mean_per_round,
                None => self.harm_of_member(&member, front, rounds.round() as usize, budget)?,
            };
            all.push(MemberOdds { name: given.name.clone(), mean_per_round, actions, first_hit: first_hit.collect() });
        }
        Ok((all, spent(Tally::FirstBrokenWeapon).unwrap_or(0.0).min(1.0)))
    }

    fn harm_of_action(&mut self, member: &CheckedMember, at: usize, front: usize, budget: &mut Budget) -> Result<Harm> {
        let mut alone = member.clone();
        alone.start.truncate(1);
        (alone.tactics.order, alone.tactics.when[at]) = (vec![at], Condition::default());
        let ready = &mut alone.start[0].actions[at];
        (ready.uses, ready.wait, ready.recharging, alone.actions[at].uses) = (None, 0, false, None);
        ready.attacks.iter_mut().for_each(|swing| swing.wait = 0);
        self.harm(alone, front, 1, budget)
    }

    /// Its mean a round.
    fn harm_of_member(
        &mut self,
        member: &CheckedMember,
        front: usize,
        rounds: usize,
        budget: &mut Budget,
    ) -> Result<f64> {
        let mut mean = 0.0;
        for same in member.start.chunk_by(|one, other| one == other) {
            let alone = CheckedMember { start: same[..1].to_vec(), ..member.clone() };
            mean += same.len() as f64 * self.harm(alone, front, rounds, budget)?.mean;
        }
        Ok(mean / rounds as f64)
    }

    /// Follows one member through some rounds, against a segment whose life runs out evenly over them.
    fn harm(&mut self, member: CheckedMember, front: usize, in_all: usize, budget: &mut Budget) -> Result<Harm> {
        let (mut facing, mut rounds) = (Facing { segment: front, left: self.segment(front).left }, in_all);
        let mut turns = Turns::new(vec![CheckedMember { repeats_the_last: false, ..member }], false, budget)?;
        // Each position that it may be at, its chance, and the part of that in which it has done no harm.
        let (mut now, mut harm) = (vec![(0, 1.0, 1.0)], Harm::default());
        while let Some(earliest) = (0..now.len()).min_by_key(|&place| turns.step(now[place].0)) {
            budget.spend(now.len() + 10, 60)?;
            if turns.stage(now[earliest].0) == Stage::RoundEnd {
                rounds -= 1;
                if rounds == 0 {
                    break;
                }
                let SegmentOdds { left, life, .. } = *self.segment(front);
                facing.left = left - (life * (in_all - rounds) / in_all) as u64;
                for (at, ..) in &mut now {
                    *at = turns.after(*at, Event::RoundEnds, budget)?.0;
                }
                continue;
            }
            let ((at, chance, unharmed), mut ways) = (now.swap_remove(earliest), Vec::new());
            let (member, state) = turns.member(at);
            match turns.stage(at) {
                Stage::Choice => {
                    ways.push((turns.after(at, Event::Takes(member.choose(state, facing)), budget)?.0, 1.0, 1.0))
                }
                Stage::Swing(turn) => {
                    let (swing, action) = (member.swing(turn), &member.actions[turn.action]);
                    let (attempt, between) = (&self.party.attempts[swing.attempt], action.rounds_between(&swing));
                    let struck = attempt.aim.map_or(Some(front), |aim| self.layout().struck_for(aim));
                    let trial = member.trial(state, turn, attempt, facing);
                    match struck.filter(|_| !attempt.forces()) {
                        None => ways.push((turns.after(at, Event::Strikes(Blow::default()), budget)?.0, 1.0, 1.0)),
                        Some(segment) => {
                            let branches = self.branches(segment, 0, Some(trial), budget)?;
                            harm.mean += chance * branches.mean();
                            harm.spread += chance * branches.mean() / between;
                            for branch in &branches.all {
                                harm.chance += unharmed * branch.damage.some;
                                let (next, _) = turns.after(at, Event::Strikes(branch.blow), budget)?;
                                ways.push((next, branch.damage.none + branch.damage.some, branch.damage.none));
                            }
                        }
                    }
                }
                _ => ways.extend(turns.draws(at, budget)?.into_iter().map(|(next, share)| (next, share, share))),
            }
            for (next, share, harmless) in ways {
                let place = now.iter().take_while(|(held, ..)| *held != next).count();
                now.resize(now.len().max(place + 1), (next, 0.0, 0.0));
                now[place] = (next, now[place].1 + chance * share, now[place].2 + unharmed * harmless);
            }
        }
        Ok(harm)
    }
}

impl CheckedMember {
    /// The action that it takes whenever that is ready, if it has no other and nothing of it ever runs out.
    fn steady_action(&self) -> Option<usize> {
        let [only] = self.reachable(&self.tactics)[..] else { return None };
        let (action, riders) = (&self.actions[only], &self.start[0].first_hit);
        let lasts = action.uses.is_none() && action.swings.iter().all(|swing| swing.weapon.is_none());
        (lasts && riders.iter().all(Option::is_none) && self.tactics.when[only].is_always()).then_some(only)
    }
}
