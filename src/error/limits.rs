//! Every limit, in one place. Each sits well above what a table brings.

use super::params::params;
use super::{Error, ErrorReason, Result};

/// The most there may be of something.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub most: u32,
    pub(crate) reason: ErrorReason,
}

macro_rules! limits {
    ($($(#[$docs:meta])* $name:ident = $most:literal => $reason:ident;)+) => {
        $($(#[$docs])* pub const $name: Limit = Limit { most: $most, reason: ErrorReason::$reason };)+
        pub const ALL: &[Limit] = &[$($name),+];
    };
}

limits! {
    /// Points.
    POINTS = 1_000_000_000 => TooManyPoints;
    /// Either way from zero, in a bonus or a score.
    FIGURE = 10_000 => FigureTooLarge;
    /// Times the damage, in a multiplier.
    MULTIPLIER = 1_000 => MultiplierTooLarge;
    /// Parts in a hit, or amounts in a pasted text.
    PARTS = 1_000 => TooManyParts;
    /// Custom types, defences, effects, consequences or things to ignore.
    ENTRIES = 64 => TooManyEntries;
    /// Segments.
    SEGMENTS = 1_000 => TooManySegments;
    /// Materials, and as many presets, in a campaign.
    HOMEBREW = 1_000 => TooMuchHomebrew;
    /// Entries in a list.
    LIST = 50_000 => ListTooLong;
    /// Characters in a name or an id.
    NAME = 200 => NameTooLong;
    /// Characters in a formula or any other text.
    TEXT = 2_000 => TextTooLong;
    /// Characters in a text for `read`.
    PASTED = 50_000 => PastedTooLong;
    /// Characters in a fire's formula.
    FIRE_TEXT = 100 => FireTooLong;
    /// Keys in an object.
    KEYS = 1_000 => TooManyKeys;
    /// Dice in a formula.
    DICE = 1_000 => TooManyDice;
    /// Faces on a die.
    FACES = 1_000 => TooManyFaces;
    /// Levels of nesting.
    NESTING = 32 => NestedTooDeep;
    /// Rounds.
    ROUNDS = 10_000 => TooManyRounds;
    /// Attacks in a round.
    ATTACKS = 200 => TooManyAttacks;
    /// Actions, or entries of firstHit, for one member.
    ACTIONS = 12 => TooManyActions;
    /// Rounds before a party's uses run out and its reloading repeats.
    SCHEDULE = 2_000 => ScheduleTooLong;
    /// Hit points to get through, for exact odds.
    ODDS_LIFE = 100_000 => TooManyHitPoints;
    /// Bytes in one argument or result.
    SIZE = 64_000_000 => TooLarge;
    /// Steps of work in one call.
    WORK = 600_000_000 => TooMuchWork;
}

impl Limit {
    pub(crate) fn exceeded(self) -> Error {
        Error::new(self.reason).with(params![limit = self.most])
    }

    pub(crate) fn allow(self, count: u64) -> Result<()> {
        if count > self.most.into() { Err(self.exceeded()) } else { Ok(()) }
    }

    /// Checks a number of things that each use up `cost` of a budget.
    pub(crate) fn afford(self, count: usize, cost: u64) -> Result<()> {
        self.allow((count as u64).saturating_mul(cost))
    }

    /// Checks the number in a field.
    pub(crate) fn check(self, field: &str, value: impl Into<i64>) -> Result<()> {
        self.allow(value.into().unsigned_abs()).map_err(|error| error.at(field))
    }

    /// Checks the length of the list in a field.
    pub(crate) fn count(self, field: &str, length: usize) -> Result<()> {
        self.allow(length as u64).map_err(|error| error.at(field))
    }

    /// Checks the length of the text in a field.
    pub(crate) fn text(self, field: &str, text: Option<&str>) -> Result<()> {
        self.count(field, text.map_or(0, |text| text.chars().count()))
    }
}
