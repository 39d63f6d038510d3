use ts_rs::TS;

use crate::error::{Error, ErrorReason, Result, limits, names};
use crate::input::{Read, Value, either};
use crate::model::SegmentRef;
use crate::odds::encounter::Question;
use crate::odds::party::state::PlayState;
use crate::odds::progress::Until;
use crate::rules::{Attack, Damage, Force};

const DEFAULT_ROUNDS: u32 = 20;

/// What a party throws at a target: `attacks` or `party`.
#[derive(Clone, Debug, Default, Read, TS)]
#[read(first = attacks_or_party)]
#[ts(optional_fields)]
pub struct Plan {
    /// All the attacks of one round, in order. Against a Riven structure, one with no `damage` is a demolition check.
    #[serde(default)]
    #[ts(type = "readonly Attack[]", optional)]
    pub attacks: Vec<Attack>,
    /// Its members, in the order in which they act.
    pub party: Option<Vec<Member>>,
    /// The length of `cdf`: 20 by default. The mean and the median don't depend on it.
    pub rounds: Option<u32>,
    /// False leaves out every fire and ongoing effect, and those that the attacks would start.
    pub lingering: Option<bool>,
    /// What the odds are of: `destroyed` by default.
    pub until: Option<Until>,
    pub pace: Option<Pace>,
    /// For the weapons and spells of its attacks.
    #[ts(type = "Campaign", optional)]
    pub campaign: Option<Value>,
}

names! {
    /// How a party goes at a target.
    pub enum Pace {
        /// A round is six seconds.
        Combat = "combat",
        /// A round is a minute. Every attack hits and none is critical, and a suitable tool passes thresholds and reduction.
        Work = "work",
    }
}

pub(crate) fn attacks_or_party(fields: &Value) -> Result<()> {
    fields.must_be_record()?;
    // A misspelt key gets its own error, which suggests the right one.
    let is_spelt_right = || {
        fields
            .entries()
            .iter()
            .all(|(key, _)| ["rounds", "lingering", "until", "party", "pace", "campaign"].contains(&&**key))
    };
    match (fields.has("attacks"), fields.has("party")) {
        (true, true) => Err(Error::of("party", ErrorReason::AttacksAndParty)),
        (false, false) if is_spelt_right() => Err(Error::of("attacks", ErrorReason::NeedsAttacks)),
        _ => Ok(()),
    }
}

/// A character, a crew or a siege engine. It needs `actions`, or `attacks`.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Member {
    pub name: Option<String>,
    /// How many such members there are.
    pub count: Option<u32>,
    /// Each round it takes the first of these that is ready, or does nothing.
    pub actions: Option<Vec<MemberAction>>,
    /// Short for one action that is always ready.
    #[ts(type = "readonly Attack[]", optional)]
    pub attacks: Option<Vec<Attack>>,
    /// Damage that joins its first hit of each round, such as Sneak Attack or a smite. It never joins an attack with a `save`.
    pub first_hit: Option<Vec<FirstHit>>,
    /// What it has left, as `playRound` wrote it. Without this it starts fresh.
    pub state: Option<PlayState>,
}

/// What a member can do with its turn: `attacks` or `force`.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[ts(optional_fields)]
pub struct MemberAction {
    pub name: Option<String>,
    #[ts(type = "readonly Attack[]", optional)]
    pub attacks: Option<Vec<Attack>>,
    pub force: Option<Force>,
    /// It is ready until it has been taken this many times, whatever it rolled.
    pub uses: Option<u32>,
    /// It is ready in round 1, and again this many rounds after it was last taken.
    pub every: Option<u32>,
    /// Once taken, it is ready again when a d6 at the start of its member's turn shows this or more: 5 for "Recharge 5–6".
    pub recharge: Option<u32>,
    /// It is ready only while this is true.
    pub when: Option<ActionWhen>,
}

/// What must be true of the object, or of the segment that the party faces. Every field that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct ActionCondition {
    /// It is one of these, by index or id.
    #[ts(type = "readonly (number | string)[]", optional)]
    pub segments: Option<Vec<SegmentRef>>,
    /// Bounds on its hit points left, or on the Riven or Ruin that it can still take.
    pub hp_at_most: Option<u32>,
    pub hp_at_least: Option<u32>,
    /// Whether the member has `uses` left of any `firstHit`, such as a smite.
    pub first_hit_left: Option<bool>,
}

either! {
    /// A condition, or several of which any must hold.
    pub enum ActionWhen "condition" {
        Record => One(ActionCondition),
        List => Any(#[ts(type = "readonly ActionCondition[]")] Vec<ActionCondition>),
    }
}

either! {
    /// `true`, or only while a condition holds, or any of several.
    pub enum CriticalOnly "critical-only" {
        Flag => Always(bool),
        Record => While(ActionCondition),
        List => WhileAny(#[ts(type = "readonly ActionCondition[]")] Vec<ActionCondition>),
    }
}

either! {
    /// The index of one of a member's actions, from 0, or its name.
    pub enum ActionRef "action" {
        Number => Index(u32),
        Text => Name(String),
    }
}

/// Damage that is part of a hit: its dice are doubled on a critical, and it counts toward the threshold.
#[derive(Clone, Debug, Default, PartialEq, Read, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct FirstHit {
    pub name: Option<String>,
    /// Where it names no type, it takes the attack's.
    #[ts(as = "Damage", optional = false)]
    pub damage: Option<Damage>,
    /// Spent only on a hit, even one that does no harm.
    pub uses: Option<u32>,
    /// It joins a hit only while this is true.
    pub when: Option<ActionWhen>,
    /// It waits for the first critical hit of a round.
    pub critical_only: Option<CriticalOnly>,
    /// It joins only these actions.
    #[ts(type = "readonly (number | string)[]", optional)]
    pub actions: Option<Vec<ActionRef>>,
}

impl Plan {
    pub(crate) fn question(&self) -> Question {
        Question {
            lingering: self.lingering != Some(false),
            until: self.until.unwrap_or(Until::Destroyed),
            at_work: self.pace == Some(Pace::Work),
        }
    }

    /// Its party, for a call that `attacks` won't do for.
    pub(crate) fn members(&self) -> Result<&[Member]> {
        self.party.as_deref().ok_or_else(|| Error::of("party", ErrorReason::NeedsParty))
    }

    pub(crate) fn shown(&self) -> Result<u32> {
        let rounds = self.rounds.unwrap_or(DEFAULT_ROUNDS);
        limits::ROUNDS.check("rounds", rounds).map(|()| rounds)
    }
}
