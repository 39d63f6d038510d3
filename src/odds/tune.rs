//! "How tough must it be, to hold for three rounds?"

use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

use super::encounter::Encounter;
use super::progress::Until;
use super::report::{Odds, odds};
use crate::api::{create, resolved};
use crate::dice::Budget;
use crate::error::{At, Error, ErrorReason, Result, Warning, WarningCode, limits, params};
use crate::input::{Read, Value};
use crate::model::{Breakable, Kind, Ledger, Life, TargetView, TunedField};
use crate::odds::party::check::check_party;
use crate::odds::party::plan::{Member, Pace, Plan, attacks_or_party};
use crate::rules::Attack;
use crate::rulesets::{Ruleset, Target};

/// A mean further than this share from its goal is warned of.
const NEAR_ENOUGH: f64 = 0.25;

/// How long a target should hold, and against whom: `attacks` or `party`.
#[derive(Clone, Debug, Default, Read, TS)]
#[read(first = attacks_or_party)]
#[ts(optional_fields)]
pub struct Goal {
    /// All the attacks of one round, in order.
    #[serde(default)]
    #[ts(type = "readonly Attack[]", optional)]
    pub attacks: Vec<Attack>,
    pub party: Option<Vec<Member>>,
    /// The mean number of rounds that it should take. It may be a fraction.
    pub rounds: f64,
    /// False leaves out every fire and ongoing effect.
    pub lingering: Option<bool>,
    pub until: Option<Until>,
    pub pace: Option<Pace>,
    /// For the weapons and spells of its attacks. By default, the spec's.
    #[ts(type = "Campaign", optional)]
    pub campaign: Option<Value>,
}

/// The target that comes nearest to a goal.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tuned<T = Target> {
    pub target: T,
    /// Its hit points, or each segment's, in a ruleset that has them.
    pub hp: Option<u32>,
    /// The spec's `hardness`, for a Riven object. The target's own has the spec's modifiers on top.
    pub hardness: Option<i32>,
    /// The spec's `durability`, for a Riven structure.
    pub durability: Option<i32>,
    /// Which of those three was tuned.
    pub field: TunedField,
    /// If the party can't harm it at all, `mean` is null and `stoppedBy` says why.
    pub odds: Odds,
    /// The odds' own, and why the goal was missed if it was by more than a quarter.
    pub warnings: Vec<Warning>,
}

/// Finds the hit points, the Hardness or the Durability at which a party needs nearest to a number of rounds.
///
/// It takes an object's spec; a structure's, whose segments keep any number of their own; or a target as it stands.
pub fn tune(subject: &Value, goal: &Goal) -> Result<Tuned> {
    if subject.has("format") {
        return tune_target(&Target::read(subject.clone()).at("target")?, goal);
    }
    let campaign = goal.campaign.as_ref().or(Some(subject.get("campaign")).filter(|own| own.is_given())).cloned();
    let goal = &Goal { campaign, ..goal.clone() };
    let as_kind = |kind| {
        let spec = resolved(subject, kind)?;
        nearest(goal, &|figure| create(kind, spec.clone(), Some(figure)))
    };
    as_kind(Kind::Object)
        .or_else(|error| if Ruleset::wants_a_structure(&error) { as_kind(Kind::Structure) } else { Err(error) })
}

fn tune_target(target: &Target, goal: &Goal) -> Result<Tuned> {
    nearest(goal, &|figure| {
        let edit = |breakable: &dyn Breakable| {
            let (field, value) = breakable.profile().tuned.change(figure, breakable.life());
            Value::Record(
                (!breakable.is_destroyed()).then(|| (field.into(), Value::Number(value))).into_iter().collect(),
            )
        };
        let mut each: Vec<_> = target.view().breakables().map(edit).collect();
        let changes = if target.is_structure() {
            Value::Record(vec![("segments".into(), Value::List(each))])
        } else {
            each.swap_remove(0)
        };
        let mut tuned = target.clone();
        tuned.edit(changes, None, &mut Ledger::muted()).map(|()| tuned)
    })
}

/// A figure, and the mean rounds at it. Where the party may never get through, that is infinite.
#[derive(Clone, Copy)]
struct Point {
    figure: i32,
    mean: f64,
}

fn nearest(goal: &Goal, make: &dyn Fn(i32) -> Result<Target>) -> Result<Tuned> {
    if !goal.rounds.is_finite() || goal.rounds <= 0.0 {
        return Err(Error::of("rounds", ErrorReason::NoGoal));
    }
    limits::ROUNDS.check("rounds", goal.rounds.ceil() as i64)?;
    let Goal { attacks, party, rounds, lingering, until, pace, campaign } = goal.clone();
    let shown = ((2.0 * rounds).ceil() as u32).clamp(20, limits::ROUNDS.most);
    let plan = Plan { attacks, party, rounds: Some(shown), lingering, until, pace, campaign };
    let sample = make(1)?;
    let field = sample.view().profile().tuned;
    let (figures, limit) = field.range(sample.view());
    let (mut party, budget) = (check_party(&sample, &plan)?, &mut Budget::default());
    let conditions = party.members.iter().flat_map(|member| member.tactics.conditions());
    let turning_point = conditions.flat_map(|when| when.turning_points()).max().filter(|_| field == TunedField::Hp);
    let mut at = |figure| -> Result<Point> {
        let outlook = Encounter::new(make(figure)?.view(), &mut party, plan.question(), budget)?.outlook(budget)?;
        Ok(Point { figure, mean: outlook.mean.unwrap_or(f64::INFINITY) })
    };
    // A plan that turns on hit points can be quicker against more of them, so the search starts where it is quickest.
    let mut lowest = at(*figures.start())?;
    if let Some(point) = turning_point.filter(|_| lowest.mean > rounds) {
        for step in 1..=32 {
            let other = at((point * step / 16).clamp(1, *figures.end() as u64) as i32)?;
            lowest = if other.mean < lowest.mean { other } else { lowest };
        }
    }
    let (below, above) = bracket(rounds, lowest.figure, *figures.end(), &mut at)?.ok_or_else(|| limit.exceeded())?;
    let best = if rounds - below.mean <= above.mean - rounds { below } else { above };
    let target = make(best.figure)?;
    let odds = odds(&target, &plan)?;
    let mut warnings = odds.warnings.clone();
    if (best.mean - rounds).abs() > NEAR_ENOUGH * rounds {
        let why = match () {
            () if best.mean.is_infinite() => WarningCode::GoalUnharmed,
            () if below.mean > rounds => WarningCode::GoalTooShort,
            () if above.mean < rounds => WarningCode::GoalTooLong,
            () => WarningCode::GoalBetween,
        };
        let mut warning = Warning::new(why, params![goal = rounds]);
        warning.params.0.extend(odds.mean.map(|mean| ("mean", mean.into())));
        warnings.push(warning);
    }
    let of = |own| (field == own).then_some(best.figure);
    let (hp, hardness, durability) =
        (of(TunedField::Hp).map(|hp| hp as u32), of(TunedField::Hardness), of(TunedField::Durability));
    Ok(Tuned { target, hp, hardness, durability, field, odds, warnings })
}

/// The two figures on either side of a goal, or one twice where none is on the other. The mean never falls as the
/// figure rises. Nothing, if it is still rising short of the goal at the highest.
fn bracket(
    goal: f64,
    lowest: i32,
    highest: i32,
    at: &mut dyn FnMut(i32) -> Result<Point>,
) -> Result<Option<(Point, Point)>> {
    /// Where a straight line through two points meets the goal.
    fn crossing(one: Point, other: Point, goal: f64) -> f64 {
        f64::from(one.figure) + f64::from(other.figure - one.figure) * (goal - one.mean) / (other.mean - one.mean)
    }

    let mut below = at(lowest)?;
    let mut above = below;
    while above.mean < goal {
        // A fire or a check to force can set a limit that no figure raises. Any blow does less than this.
        let has_levelled = above.figure >= highest.min(4_096) && above.mean - below.mean < 1e-6 * above.mean;
        if has_levelled && (above.mean > 1.0 || above.figure == highest) {
            let least = bracket(0.99 * above.mean, lowest, above.figure, at)?;
            return Ok(least.map(|(_, enough)| (enough, enough)));
        }
        if above.figure == highest {
            return Ok(None);
        }
        let furthest = highest.min(above.figure + 3 * (above.figure - lowest) + 2);
        let further = (crossing(below, above, 1.02 * goal).min(furthest.into()) as i32 + 1)
            .max(above.figure + (above.figure - below.figure) / 2 + 1);
        (below, above) = (above, at(further.min(furthest))?);
    }
    let mut halve = false;
    while above.figure - below.figure > 1 {
        let gap = above.figure - below.figure;
        let by_line = crossing(below, above, goal).round() as i32;
        let figure = if halve || above.mean.is_infinite() { below.figure.midpoint(above.figure) } else { by_line };
        let middle = at(figure.clamp(below.figure + 1, above.figure - 1))?;
        *(if middle.mean < goal { &mut below } else { &mut above }) = middle;
        // A line that keeps falling on one side gives way to halving.
        halve = !halve && above.figure - below.figure > gap / 2 && (middle.mean - goal).abs() > 0.002 * goal;
    }
    Ok(Some((below, above)))
}

impl TunedField {
    /// The figures worth trying, and what a goal beyond the highest runs into. `sample` was made with a figure of 1.
    fn range(self, sample: &dyn TargetView) -> (RangeInclusive<i32>, limits::Limit) {
        let first = sample.breakable(0);
        let own = first.details().figures.into_iter().find(|figure| figure.name == self.name());
        let modifiers = own.filter(|_| !sample.is_structure()).map_or(0, |figure| figure.value as i32 - 1);
        let most = limits::FIGURE.most as i32;
        match self {
            Self::Hp => (1..=(limits::ODDS_LIFE.most / sample.layout().falls_after as u32) as i32, limits::ODDS_LIFE),
            // At the lowest, any damage at all destroys it.
            Self::Hardness => (-(first.life().max as i32) - modifiers..=most - modifiers, limits::FIGURE),
            // With room for construction and reinforcement.
            Self::Durability => (0..=most - 100, limits::FIGURE),
        }
    }

    /// The field of an edit that sets it, and its value. New hit points are those left, on top of the damage taken.
    fn change(self, figure: i32, life: Life) -> (&'static str, f64) {
        match self {
            Self::Hp => ("maxHp", f64::from(figure) + (life.max - life.left) as f64),
            Self::Hardness | Self::Durability => (self.name(), figure.into()),
        }
    }
}
