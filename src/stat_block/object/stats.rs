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
            } else if let Some(row) = self.labels_then_numbers(at) {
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
            && (verb > 0 && matches!(self.name(verb - 1), "regains" | "no" | "every")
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

    /// "HP (BT) 24 (12)", or a line of labels over a line that ends in their numbers.
    fn labels_then_numbers(&self, at: usize) -> Option<Vec<LabelledNumber>> {
        let last = self.past(at, &[Stat, Open, Close]);
        let labels: Vec<_> = (at..last).filter(|&at| self.sense(at) == Stat).collect();
        let end = match self.opens_line(last) {
            true => (last + 1..last + REACH).find(|&at| self.opens_line(at) || self.sense(at) == End)?,
            false => self.past(self.past(last, &[Colon]), &[Number, Open, Close]),
        };
        let numbers: Vec<_> =
            (self.back(end, &[Number, Open, Close]).max(last)..end).filter(|&at| self.sense(at) == Number).collect();
        let is_row = labels.len() > 1 && numbers.len() >= labels.len() && self.before(at) != Number;
        let stat = |(&label, &number)| LabelledNumber {
            at: label,
            field: self.name(label),
            value: self.integer(number),
            words: at..end,
        };
        is_row.then(|| labels.iter().zip(&numbers[numbers.len() - labels.len()..]).map(stat).collect())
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

    /// Reads the "per inch" after hit points, where the text states a thickness, and gives what to multiply them by.
    pub(super) fn times_thickness(&mut self, per: usize) -> Option<f64> {
        let inches =
            |at| [("inch", 1.0), ("foot", 12.0)].iter().find(|(unit, _)| *unit == self.name(at)).map(|unit| unit.1);
        let step = inches(per + 1).filter(|_| self.is_per(per))?;
        let stated = (0..self.len()).find_map(|at| {
            let unit = self.past(at + 1, &[Minus]);
            let is_thickness = self.name(self.past(unit + 1, &[Minus, Of, Filler, Stop])) == "thick"
                || at > 0 && self.name(self.back(at, &[Of, Colon, Filler]).saturating_sub(1)) == "thick";
            let length = self.word(at).parse().ok().or(self.how_many(at).map(f64::from));
            let is_whole = !self.follows(at, &[Slash]) && (at == 0 || !self.is_per(at - 1));
            Some(length.filter(|_| is_thickness && is_whole && self.is(at, &[Number, Count, Filler]))? * inches(unit)?)
        })?;
        self.mark_read(per..per + 2);
        Some(stated / step)
    }

    /// "Per" or "/", before a length that is a thickness.
    pub(super) fn is_per(&self, at: usize) -> bool {
        let is_thickness = self.name(at + 1) == "inch" || self.has_name(at + 2..at + 6, "thick");
        is_thickness && (self.name(at) == "per" || self.is(at, &[Slash, Of]) && self.follows(at, &[Stat, Number]))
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
