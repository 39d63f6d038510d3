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

    /// With the fields that it lacks taken from `other`.
    fn or(self, other: Self) -> Self {
        Self {
            uses: self.uses.or(other.uses),
            recharge: self.recharge.or(other.recharge),
            every: self.every.or(other.every),
        }
    }
}

impl Line<'_> {
    /// Reads the limits that are stated before `end`, in the first sentence that has any. A later one that differs is
    /// quoted. So is a wait that is rolled, which is taken at its mean.
    pub fn use_limits(&mut self, end: usize) -> UseLimits {
        let (mut all, mut first_sentence, mut at) = (UseLimits::default(), None, 0);
        while let Some((start, (stated, after))) = (at..end).find_map(|at| Some(at).zip(self.limit(at))) {
            let is_sound = [stated.uses, stated.every].iter().flatten().all(|n| (1..=limits::ROUNDS.most).contains(n));
            if is_sound
                && !stated.is_free()
                && first_sentence.get_or_insert_with(|| self.sentence(start)).contains(&start)
            {
                all = all.or(stated);
            }
            let is_kept = !stated.is_free() && stated.or(all) == all;
            if !self.as_formula && (!is_kept || self.has(start..after, &[Dice])) {
                let is_bare = stated.is_free() && self.name(start) == "again";
                self.quote(if is_bare { self.sentence(start) } else { start..after });
            }
            self.mark_read(start..after);
            at = after.max(start + 1);
        }
        all
    }

    /// The limit of "It can't Roar again for 1 minute" or "until it finishes a long rest".
    fn wait(&self, again: usize) -> Option<(UseLimits, usize)> {
        let (sentence, free) = (self.sentence(again), UseLimits::default());
        let clause = self.within(sentence.clone(), again, &[Comma, Semicolon, And, Close]).start..again;
        let has = |name| self.has_name(clause.clone(), name);
        let is_used = has("use") || has("used");
        let rest = self.find_name(sentence.clone(), "long period").filter(|_| is_used || has("cannot"));
        let stated = self
            .period(again, 1, again + 1)
            .or(rest.map(|rest| (UseLimits { uses: Some(1), ..free }, again.max(rest) + 1)));
        // "A creature can't be stunned again" is no limit on the action.
        let is_passive = !has("used") && clause.clone().any(|at| matches!(self.word(at), "be" | "ser"));
        if has("target") && !is_used || is_passive {
            return None;
        }
        let is_own = !has("target") && (is_used || self.is_capital(again.saturating_sub(1)))
            || !self.has_name(sentence.start..again, "target");
        // "If the net breaks, it can't use it again until it rests" may never come to pass.
        let is_conditional = rest.is_some() && self.name(sentence.start) == "if";
        match stated.filter(|_| !is_conditional) {
            Some(stated) if is_own && (is_used || has("cannot") || self.name(stated.1 - 1) == "round") => Some(stated),
            _ => (has("cannot") || is_used && stated.is_some()).then_some((free, again + 1)),
        }
    }

    /// The limit that starts here, and its end. One that is not understood has no field.
    fn limit(&self, at: usize) -> Option<(UseLimits, usize)> {
        let free = UseLimits::default();
        if self.name(at) == "recharge" && self.follows(at, &[Open, Comma, Semicolon]) {
            let words = self.until(at..at + 12, &[Close, Stop, Semicolon, Comma]);
            let roll = self.find(words.clone(), &[Number]).filter(|&at| !self.is_idle(at));
            let recharge = roll.and_then(|at| self.number(at)).filter(|least| (2..=6).contains(least));
            let uses = (roll.is_none() && self.has_name(words.clone(), "long period")).then_some(1);
            return Some((UseLimits { uses, recharge, ..free }, words.end));
        }
        let (times, period) = match self.name(at) {
            "once" => (1, at + 1),
            "twice" => (2, at + 1),
            "again" => return self.wait(at),
            "every" => (1, at),
            _ if self.name(at + 1) == "times" => (self.how_many(at)?, at + 2),
            _ if self.sense(at + 1) == Slash => (self.number(at)?, at + 1),
            _ => return None,
        };
        // In a sentence, "once per day" may be said of the target.
        let before = self.sentence(at).start..at;
        let [is_used, is_of_target] = ["use", "target"].map(|name| self.has_name(before.clone(), name));
        let is_of_use = match self.name(at) {
            "every" => is_used || self.before(at) == Comma && self.has(before, &[Open]),
            _ => is_used || !is_of_target,
        };
        // "(1/Encounter)" is a limit that no field holds.
        let is_unknown = self.before(at) == Open
            && self.sense(period) == Slash
            && self.is_plain_word(period + 1)
            && self.sense(period + 2) == Close;
        self.period(at, times, period).filter(|_| is_of_use).or(is_unknown.then_some((free, period + 2)))
    }

    /// The limit that opens `at`, of so many `times` in the period that follows a `link` such as "per", and its end.
    fn period(&self, at: usize, times: u32, link: usize) -> Option<(UseLimits, usize)> {
        let (free, length) = (UseLimits::default(), link + 1);
        let unit =
            if self.sense(length) == Unit { length } else { self.arithmetic(length, true).unwrap_or(length + 1) };
        let rounds = match self.name(unit) {
            _ if self.is(link, &[Number, Dice]) => return None,
            "round" => 1,
            "minute" => 10,
            "long period" => return Some((UseLimits { uses: Some(times), ..free }, unit + 1)),
            _ => return None,
        };
        let waited = self.how_many(length).map_or_else(|| mean(self.words(length..unit), self.vocabulary), f64::from);
        let wait = (waited.max(1.0) * f64::from(rounds)).floor() as u32;
        // "Not again for 2 rounds" is every third round.
        let every = wait.saturating_add(u32::from(self.name(at) == "again" || waited.fract() != 0.0));
        let stated = if times == 1 { UseLimits { every: Some(every), ..free } } else { free };
        (every > 1).then_some((stated, unit + 1))
    }
}
