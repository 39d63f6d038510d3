//! The rounds in which fires burn and spread, and effects run.

use serde::Serialize;
use ts_rs::TS;

use super::fire::{FireBudget, SPREAD_STEPS};
use super::scene_target::SceneTarget;
use crate::api::resolution::Outcome;
use crate::dice::Roller;
use crate::error::{At, Error, ErrorReason, Result, limits, params};
use crate::input::{Read, Value};
use crate::model::Time;
use crate::rulesets::Target;

/// What one round of one fire or effect costs.
const ROUND_STEPS: u64 = 2_500;

/// An outcome with the seed that rolled any fire.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundOutcome<T = Target> {
    #[serde(flatten)]
    pub outcome: Outcome<T>,
    pub seed: u32,
}

/// One thing on a map. Other keys are the host's own, and are passed over.
#[derive(Clone, Debug, Read, TS)]
#[read(first = Value::drop_unknown_keys::<Self>)]
pub struct SceneEntry {
    pub target: Target,
    /// The indexes of the entries beside it. Being neighbours goes both ways, so one of a pair need list the other.
    #[ts(type = "ReadonlyArray<number>", optional)]
    pub neighbours: Option<Vec<u32>>,
}

/// What the end of a round did to a map.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SceneOutcome<T = Target> {
    /// One for each entry, in order.
    pub outcomes: Vec<RoundOutcome<T>>,
    pub seed: u32,
}

/// Ends a round: fires burn and effects run.
pub fn end_round(target: &Target, time: &Time) -> Result<RoundOutcome> {
    let mut targets = [SceneTarget::new(target, time)];
    let seed = pass(&mut targets, &[Vec::new()], time)?;
    let [each] = targets;
    Ok(RoundOutcome { outcome: each.finish(), seed })
}

/// Ends a round for everything on a map. With `spread`, fires light their neighbours.
pub fn end_scene_round(entries: &[SceneEntry], time: &Time) -> Result<SceneOutcome> {
    let mut beside = vec![Vec::new(); entries.len()];
    for (index, entry) in entries.iter().enumerate() {
        for (place, &other) in entry.neighbours.iter().flatten().enumerate() {
            let Some(theirs) = beside.get_mut(other as usize) else {
                let error =
                    Error::new(ErrorReason::NoSuchNeighbour).with(params![index = other, most = entries.len() - 1]);
                return Err(error.at_entry("neighbours", place).at_entry("entries", index));
            };
            if other as usize != index {
                theirs.push(index);
                beside[index].push(other as usize);
            }
        }
    }
    let mut targets: Vec<_> = entries.iter().map(|entry| SceneTarget::new(&entry.target, time)).collect();
    let seed = pass(&mut targets, &beside, time)?;
    let outcomes = targets.into_iter().map(|each| RoundOutcome { outcome: each.finish(), seed });
    Ok(SceneOutcome { outcomes: outcomes.collect(), seed })
}

/// Plays the rounds, and gives their seed. All burns before anything spreads, so the order of the targets does not matter.
fn pass(targets: &mut [SceneTarget], beside: &[Vec<usize>], time: &Time) -> Result<u32> {
    time.check()?;
    let (mut roller, mut fire_budget) = (Roller::new(time.seed, None), FireBudget::default());
    let mut active: Vec<_> = (0..targets.len()).filter(|&index| targets[index].is_active()).collect();
    let (mut ticks, mut spreads, mut bytes) = (0, 0, 0);
    for round in 1..=time.passing() {
        // Only the rounds that are played count: most fires run out of fuel long before an hour is up.
        ticks += active.iter().map(|&index| targets[index].lingering()).sum::<usize>();
        limits::WORK.afford(ticks, ROUND_STEPS).at("rounds")?;
        let mut reached = Vec::new();
        for &index in &active {
            let written = targets[index].resolution.ledger.bytes;
            let spread = targets[index].play(time, round == time.passing(), &mut roller, &mut fire_budget)?;
            bytes += targets[index].resolution.ledger.bytes - written;
            limits::SIZE.allow(bytes).at("rounds")?;
            let Some(spread) = spread else { continue };
            spreads += beside[index].len();
            limits::WORK.afford(spreads, SPREAD_STEPS).at("rounds")?;
            for &other in &beside[index] {
                reached.extend(targets[other].meet(&spread).then_some(other));
            }
        }
        active.retain(|&index| targets[index].is_active());
        for index in reached {
            let was_active = targets[index].is_active();
            targets[index].catch(&mut fire_budget)?;
            active.extend((!was_active && targets[index].is_active()).then_some(index));
        }
    }
    Ok(roller.seed)
}
