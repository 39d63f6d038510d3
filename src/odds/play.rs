//! One round of a plan, played with dice. It goes by the same schedule, route and rules as the odds.

use serde::Serialize;
use ts_rs::TS;

use super::encounter::Encounter;
use super::progress::{Progress, Until};
use crate::api::{AttackOutcome, Outcome, end_round, force, make_attack, make_demolition};
use crate::dice::{Budget, Roller};
use crate::error::{At, ErrorCode, Result, limits};
use crate::model::{SegmentRef, Time};
use crate::odds::party::check::check_party;
use crate::odds::party::checked::{Attempt, CheckedMember, Method, Party, Trial};
use crate::odds::party::plan::Plan;
use crate::odds::party::schedule::{Blow, Turn};
use crate::odds::party::state::{MemberState, PlayState};
use crate::odds::party::tactics::Facing;
use crate::rules::Force;
use crate::rulesets::Target;

/// About what one segment comes to, in each outcome's copy of the target.
const SEGMENT_BYTES: u64 = 2_000;

/// What one round of a plan did.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PlayedRoundFigures")]
pub struct PlayedRound<T = Target> {
    /// As the round leaves it.
    pub target: T,
    /// One for each attack or check, in order, and then one for any fires and effects.
    pub outcomes: Vec<PlayedOutcome<T>>,
    /// Each member's new `state`.
    pub states: Vec<PlayState>,
    /// Whether the party has got through, which is what the odds are of.
    pub through: bool,
    pub seed: u32,
}

/// One attack, check or end of a round. For a check to force, `hit` is its success.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayedOutcome<T = Target> {
    #[serde(flatten)]
    pub outcome: AttackOutcome<T>,
    /// The indexes of its member and its action. Null for the end of the round.
    pub member: Option<usize>,
    pub action: Option<usize>,
    /// The indexes of the member's `firstHit` entries that joined it.
    pub first_hit: Vec<usize>,
}

struct Play<'p, 'a> {
    attempts: &'p [Attempt<'a>],
    until: Until,
    route: &'p [usize],
    roller: Roller<'p>,
    target: Target,
    outcomes: Vec<PlayedOutcome>,
}

/// Plays one round. Each member goes on from its `state`, and the result has the next.
pub fn play_round(target: &Target, plan: &Plan, seed: u32) -> Result<PlayedRound> {
    let given = plan.members()?;
    let mut party = check_party(target, plan)?;
    let last = given.iter().find_map(|member| member.state.as_ref()).filter(|state| state.life == life_of(target));
    let chosen = last.map_or(&[][..], |state| &state.route);
    let route = route_of(target, &mut party, plan, chosen)?;
    let (until, roller) = (plan.question().until, Roller::new(Some(seed), None));
    let mut play =
        Play { attempts: &party.attempts, until, route: &route, roller, target: target.clone(), outcomes: Vec::new() };
    let mut left = Vec::new();
    for member in &party.members {
        let mut copies = member.start.clone();
        copies.iter_mut().try_for_each(|state| play.turn(member, state))?;
        left.push(copies);
    }
    let lingers = play.target.view().breakables().any(|breakable| breakable.lingering() > 0);
    if lingers && plan.question().lingering && play.facing()?.is_some() {
        let ended = end_round(&play.target, &Time { seed: Some(play.roller.seed_another()), ..Time::default() })?;
        play.record(unrolled(ended.outcome, ended.seed), None, 0)?;
    }
    let (route, life) = (Vec::from_iter(route.iter().map(|&segment| segment as u32)), life_of(&play.target));
    let states = left.into_iter().map(|copies| PlayState { route: route.clone(), life, copies }).collect();
    Ok(PlayedRound { through: play.facing()?.is_none(), target: play.target, outcomes: play.outcomes, states, seed })
}

fn life_of(target: &Target) -> f64 {
    target.view().breakables().map(|breakable| breakable.life().left as f64).sum()
}

/// The route that was chosen in an earlier round, while it still gets through; or else that of the odds.
fn route_of(target: &Target, party: &mut Party, plan: &Plan, chosen: &[u32]) -> Result<Vec<usize>> {
    let budget = &mut Budget::default();
    let mut encounter = Encounter::new(target.view(), party, plan.question(), budget)?;
    let mut after = encounter.layout().clone();
    let chosen: Vec<_> = chosen.iter().filter_map(|&segment| after.index(segment).ok()).collect();
    chosen.iter().for_each(|&segment| after.places[segment].fallen = true);
    if encounter.progress.is_over_at(&after) {
        return Ok(chosen);
    }
    let mut routes = encounter.routes(budget)?;
    match (routes.len() > 1).then(|| encounter.siege(budget)) {
        Some(Ok(Some(siege))) => Ok(siege.route().to_vec()),
        Some(Err(error)) if error.code() != ErrorCode::Limit => Err(error),
        // A siege that is too large for the odds can still be played, by the likeliest route.
        _ => Ok(routes.drain(..).next().unwrap_or_default()),
    }
}

/// An outcome that no attack roll led to.
fn unrolled(outcome: Outcome, seed: u32) -> AttackOutcome {
    AttackOutcome { outcome, name: None, hit: false, critical: false, d20: Vec::new(), roll: None, wear: 0, seed }
}

impl Play<'_, '_> {
    /// What the party faces, and how far it has come. Nothing, once it is through.
    fn facing(&self) -> Result<Option<(Facing, Progress)>> {
        let progress = Progress::of(self.target.view(), self.attempts, self.until)?;
        let front = self.route.iter().find_map(|&goal| progress.layout.struck_for(goal));
        let facing = |segment| Facing { segment, left: self.target.view().breakable(segment).life().left };
        Ok(front.filter(|_| !progress.is_over_at(&progress.layout)).map(|front| (facing(front), progress)))
    }

    fn turn(&mut self, member: &CheckedMember, state: &mut MemberState) -> Result<()> {
        let Some((facing, _)) = self.facing()? else { return Ok(()) };
        for (action, least) in member.recharging(state) {
            state.actions[action].recharging = self.roller.draw(6) < least;
        }
        let mut next = member.take(state, member.choose(state, facing));
        while let Some(turn) = next {
            let Some(facing) = self.facing()? else {
                state.end_turn();
                break;
            };
            let blow = self.swing(member, state, turn, facing)?;
            next = member.follow(state, turn, blow);
        }
        Ok(())
    }

    fn swing(
        &mut self,
        member: &CheckedMember,
        state: &MemberState,
        turn: Turn,
        (facing, progress): (Facing, Progress),
    ) -> Result<Blow> {
        let attempt = &self.attempts[member.swing(turn).attempt];
        let Some(segment) = attempt.aim.map_or(Some(facing.segment), |aim| progress.layout.struck_for(aim)) else {
            return Ok(Blow::default());
        };
        let (trial, weapon_hp) =
            (member.trial(state, turn, attempt, facing), state.actions[turn.action].attacks[turn.swing].weapon_hp);
        let made = self.make(attempt, trial, segment, weapon_hp).at(&attempt.path)?;
        let joined = if made.hit { trial.joined[usize::from(made.critical)] } else { 0 };
        let blow = Blow { lands: made.hit, joined, wears: made.wear > 0 };
        self.record(AttackOutcome { name: attempt.name.map(String::from), ..made }, attempt.owner, joined)
            .map(|()| blow)
    }

    fn make(&mut self, attempt: &Attempt, trial: Trial, index: usize, weapon_hp: Option<u32>) -> Result<AttackOutcome> {
        let (seed, segment) = (self.roller.seed_another(), Some(SegmentRef::Index(index as u32)));
        match &attempt.method {
            Method::Attack(checked) => {
                let mut swung = checked.clone();
                swung.bonus = checked.bonus.entry(trial.strike.entry).plus(trial.strike.bonus);
                swung.joined =
                    [false, true].map(|is_critical| trial.additions(checked, &attempt.first_hits, is_critical));
                (swung.attack.seed, swung.attack.segment) = (Some(seed), segment);
                swung.attack.weapon_hp = weapon_hp.or(checked.attack.weapon_hp);
                make_attack(&self.target, &swung)
            }
            Method::Demolition(checked) => {
                let mut roller = Roller::new(Some(seed), None);
                let thrown = checked.throw(self.target.view().breakable(index), None, &mut roller)?;
                let (bonus, of) = (checked.bonus.entry(trial.strike.entry), checked.attack.damage_type.as_ref());
                make_demolition(&self.target, Some(index as u32), &bonus, of, thrown, roller)
            }
            Method::Force { given, .. } => {
                let forced = force(&self.target, &Force { seed: Some(seed), segment, ..Force::clone(given) })?;
                Ok(AttackOutcome { hit: forced.success, d20: forced.d20, ..unrolled(forced.outcome, seed) })
            }
        }
    }

    fn record(&mut self, outcome: AttackOutcome, owner: Option<(usize, usize)>, joined: u32) -> Result<()> {
        limits::SIZE.afford((self.outcomes.len() + 1) * self.target.view().count(), SEGMENT_BYTES).at("party")?;
        let ((member, action), bits) = (owner.unzip(), 0..limits::ACTIONS.most as usize);
        self.target = outcome.outcome.target.clone();
        self.outcomes.push(PlayedOutcome {
            outcome,
            member,
            action,
            first_hit: bits.filter(|bit| joined >> bit & 1 == 1).collect(),
        });
        Ok(())
    }
}
