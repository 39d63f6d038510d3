//! How often an action can be taken: "(1/Day)", "(Recharge 5–6)", "once every 1d4 rounds".

use serde::Serialize;
use ts_rs::TS;

use super::stated::mean;
use crate::error::limits;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::Line;

/// How often an action can be taken, in the fields that a member's action has for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct UseLimits {
    /// How many times it can be taken before a rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<u32>,
    /// The least d6 that makes it ready again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recharge: Option<u32>,
    /// The rounds from one use to the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<u32>,
}

impl UseLimits {
    pub(crate) fn is_free(self) -> bool {
        self == Self::default()
    }
}

impl Line<'_> {
    /// Reads the first limit that is stated before `end`. A wait that is rolled is taken at its mean, and quoted.
    pub fn use_limits(&mut self, end: usize) -> UseLimits {
        let Some((start, (stated, after))) = (0..end).find_map(|at| Some(at).zip(self.limit(at))) else {
            return UseLimits::default();
        };
        let is_sound = [stated.uses, stated.every].iter().flatten().all(|n| (1..=limits::ROUNDS.most).contains(n));
        if !self.as_formula && (stated.is_free() || !is_sound || self.has(start..after, &[Dice])) {
            self.quote(start..after);
        }
        self.mark_read(start..after);
        if is_sound { stated } else { UseLimits::default() }
    }

    /// The limit that starts here, and its end. One that is not understood has no field.
    fn limit(&self, at: usize) -> Option<(UseLimits, usize)> {
        let free = UseLimits::default();
        if self.name(at) == "recharge" && self.follows(at, &[Open, Comma, Semicolon]) {
            let words = self.until(at..at + 12, &[Close, Stop, Semicolon]);
            let roll = self.find(words.clone(), &[Number]).filter(|&at| !self.is_idle(at));
            let recharge = roll.and_then(|at| self.number(at)).filter(|least| (2..=6).contains(least));
            let uses = (roll.is_none() && self.has_name(words.clone(), "day")).then_some(1);
            return Some((UseLimits { uses, recharge, ..free }, words.end));
        }
        let (times, period) = match self.name(at) {
            "once" => (1, at + 1),
            "twice" => (2, at + 1),
            "again" => (1, at + 1),
            "every" => (1, at),
            _ if self.name(at + 1) == "times" => (self.how_many(at)?, at + 2),
            _ if self.sense(at + 1) == Slash => (self.number(at)?, at + 1),
            _ => return None,
        };
        let length = period + 1;
        let unit =
            if self.sense(length) == Unit { length } else { self.arithmetic(length, true).unwrap_or(length + 1) };
        let rounds = match self.name(unit) {
            "round" => 1,
            "minute" => 10,
            "day" => 0,
            _ => return None,
        };
        // In a sentence, "once per day" may be said of the target.
        let before = self.sentence(at).start..at;
        let [is_used, is_of_target] = ["frequency", "target"].map(|name| self.has_name(before.clone(), name));
        let is_of_use = match self.name(at) {
            "every" => is_used || self.before(at) == Comma && self.has(before, &[Open]),
            "again" if rounds != 1 => is_used && !is_of_target,
            _ => is_used || !is_of_target,
        };
        if !is_of_use || self.is(period, &[Number, Dice]) {
            return None;
        }
        if rounds == 0 {
            return Some((UseLimits { uses: Some(times), ..free }, unit + 1));
        }
        let waited = self.how_many(length).map_or_else(|| mean(self.words(length..unit), self.vocabulary), f64::from);
        let wait = (waited.max(1.0) * f64::from(rounds)).floor() as u32;
        // "Not again for 2 rounds" is every third round.
        let every = wait.saturating_add(u32::from(self.name(at) == "again" || waited.fract() != 0.0));
        let stated = if times == 1 { UseLimits { every: Some(every), ..free } } else { free };
        (every > 1).then_some((stated, unit + 1))
    }
}
