//! An object's stats: a label with a number before or after it.

use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

/// A number, and the tokens that it takes along with its label.
#[derive(Clone)]
pub(super) struct LabelledNumber {
    /// The label's place.
    pub at: usize,
    /// Its field in a spec.
    pub field: &'static str,
    /// None if it is too large, or if its sign is in doubt.
    pub value: Option<i32>,
    pub words: Span,
}

impl Line<'_> {
    /// Whether a span states any stat.
    pub fn has_stats(&self, span: Span) -> bool {
        self.stats(span).iter().any(|stat| self.sense(stat.at) == Stat && !self.is_mention(stat))
    }

    /// Every stat, in written order. No number serves two labels.
    pub(super) fn stats(&self, span: Span) -> Vec<LabelledNumber> {
        let mut stats: Vec<LabelledNumber> = Vec::new();
        for at in span.filter(|&at| self.is(at, &[Stat, Dc])) {
            let free = stats.last().map_or(0, |last| last.words.end);
            if at < free {
                continue;
            } else if self.sense(at) == Dc {
                stats.extend(self.break_dc(at));
                continue;
            } else if let Some(row) = self.joint_labels(at) {
                stats.extend(row);
                continue;
            }
            let before = self.number_before(at).filter(|before| before.words.start >= free);
            let stat = match self.number_after(at) {
                Some(after) if before.is_none() || !self.numbers_lead(at) => Some(after),
                _ => before,
            };
            stats.extend(stat.into_iter().flat_map(|stat| self.with_what_follows(stat)));
        }
        stats
    }

    /// "Regains 10 hit points", "1 hit point per round" and "at 0 hit points" describe no object.
    pub(super) fn is_mention(&self, stat: &LabelledNumber) -> bool {
        let verb = self.back(stat.words.start, &[Filler, Of, Extra]);
        let is_governed = stat.words.start < stat.at
            && (verb > 0 && matches!(self.name(verb - 1), "hp change" | "denial" | "every")
                || self.is(stat.words.end, &[Or, Later]));
        stat.field == "hp" && (stat.value == Some(0) && stat.words.start < stat.at || is_governed)
    }

    /// The "12/30" of hit points is two stats, and the "1 200" is one.
    fn with_what_follows(&self, stat: LabelledNumber) -> Vec<LabelledNumber> {
        let Span { start, end } = stat.words;
        let stands_alone =
            |at| self.sense(at) == Number && !self.opens_line(at) && self.sense(at + 1) != Stat && !self.is_idle(at);
        let second = |at| self.integer(at).filter(|_| stat.field == "hp" && stands_alone(at));
        if start < stat.at {
            // In "12/30 hp" and "1 200 hp", the number before the label is the second.
            let first = start
                .checked_sub(2)
                .filter(|_| stat.field == "hp" && self.before(start) == Slash && self.is_attached(start));
            let first = first.filter(|&at| self.sense(at) == Number && self.before(at) != Stat);
            let current = first.map(|at| LabelledNumber { value: self.integer(at), words: at..end, ..stat });
            let field = if current.is_some() { "maxHp" } else { stat.field };
            return current.into_iter().chain([LabelledNumber { field, ..stat }]).collect();
        }
        if let Some(most) = second(end + 1).filter(|&most| self.sense(end) == Slash && Some(most) >= stat.value) {
            let most = LabelledNumber { field: "maxHp", value: Some(most), words: start..end + 2, ..stat };
            return vec![stat, most];
        }
        match second(end).filter(|_| self.word(end).len() == 3) {
            Some(rest) => {
                let value = stat.value.and_then(|thousands| thousands.checked_mul(1000)?.checked_add(rest));
                vec![LabelledNumber { value, words: start..end + 1, ..stat }]
            }
            None => vec![stat],
        }
    }

    /// Labels that come before all their numbers, as in "HP (BT) 24 (12)". If they don't pair up, none has a value.
    fn joint_labels(&self, at: usize) -> Option<Vec<LabelledNumber>> {
        let last = self.past(at, &[Stat, Open, Close, Comma]);
        let end = self.past(self.past(last, &[Colon]), &[Number, Open, Close, Comma]);
        let is_own = |&at: &usize| self.sense(at) == Number && self.sense(at + 1) != Stat && !self.is_idle(at);
        let labels: Vec<_> = (at..last).filter(|&at| self.sense(at) == Stat).collect();
        let numbers: Vec<_> = (last..end).filter(is_own).collect();
        if labels.len() < 2 || numbers.len() < 2 || self.before(at) == Number {
            return None;
        }
        let words = at..numbers.last()? + 1;
        let stat = |(index, &label): (usize, &usize)| {
            let value = (labels.len() == numbers.len()).then(|| self.integer(numbers[index])).flatten();
            LabelledNumber { at: label, field: self.name(label), value, words: words.clone() }
        };
        Some(labels.iter().enumerate().map(stat).collect())
    }

    /// "Broken with a DC 22 Strength check", "Athletics DC 26 to Force Open".
    fn break_dc(&self, dc: usize) -> Option<LabelledNumber> {
        let number = self.past(dc + 1, &[Colon]);
        let near = |reach: usize| self.within(dc.saturating_sub(reach)..dc + reach, dc, &[Stop, Semicolon]);
        let own = self.within(near(6), dc, &[Comma, Or]);
        let breaks = |span: Span| span.into_iter().any(|at| matches!(self.name(at), "break" | "burst"));
        let is_of_strength = self.has_name(own.clone(), "strength") || self.has_name(own.clone(), "athletics");
        let is_other_skill =
            self.sense(number + 1) == Other && self.is_capital(number + 1) || self.has(own.clone(), &[Ability]);
        let is_break = if is_of_strength {
            breaks(near(16))
        } else {
            breaks(self.within(near(4), dc, &[Comma, Or])) && !is_other_skill
        };
        let value = self.integer(number).filter(|_| is_break && !self.has(own, &[Save]));
        value.map(|_| LabelledNumber { at: dc, field: "breakDC", value, words: dc..number + 1 })
    }

    fn number_before(&self, at: usize) -> Option<LabelledNumber> {
        let number = at.checked_sub(1).filter(|&number| self.sense(number) == Number)?;
        let has_dash = self.before(number) == Minus && self.is_attached(number);
        let value = self.integer(number).filter(|_| !has_dash || self.is_dash_after_word(number - 1));
        (!self.follows(number, &[Add, Dc])).then_some(LabelledNumber {
            at,
            field: self.name(at),
            value,
            words: number..at + 1,
        })
    }

    fn number_after(&self, at: usize) -> Option<LabelledNumber> {
        let number = self.past(at + 1, &[Colon, Of, Slash, Mark, Minus, Add]);
        let number = number + usize::from(self.name(number) == "is");
        let has_sign = self.before(number) == Add || self.before(number) == Minus && self.is_attached(number);
        let value = match self.name(at) {
            _ if !has_sign => self.integer(number),
            // "AC +1" is a shield's bonus.
            "ac" if self.before(number) == Minus && !self.is_dash_after_word(number - 1) => self.signed(number - 1),
            _ => None,
        };
        (self.sense(number) == Number && !self.is_idle(number)).then_some(LabelledNumber {
            at,
            field: self.name(at),
            value,
            words: at..number + 1,
        })
    }

    /// In "AC-15" the dash may be no minus.
    fn is_dash_after_word(&self, at: usize) -> bool {
        self.sense(at) == Minus && self.is_attached(at) && self.word(at - 1).starts_with(char::is_alphabetic)
    }

    /// Whether a label between two numbers goes with the first. It does in "15 AC 30 HP", which ends on a label, and in
    /// "15 AC / 30 HP", where the second is set apart.
    fn numbers_lead(&self, mut at: usize) -> bool {
        let end = at + REACH;
        while let Some(after) = self.number_after(at).filter(|_| at < end) {
            let is_apart = self.is(at + 1, &[Slash, Mark, Minus]) || self.opens_line(at + 1);
            if is_apart && !self.opens_line(at) {
                return true;
            }
            at = after.words.end;
            if self.sense(at) != Stat {
                return false;
            }
        }
        true
    }
}
