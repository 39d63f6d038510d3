//! Warnings for the words that a reading left out, where they could change a number.

use super::line::{Line, Span};
use crate::error::{Warning, WarningCode, params};
use crate::stat_block::languages::Sense::*;

/// The characters that a quote shows. What was left out may be pages long.
const LONGEST: usize = 400;

pub(crate) fn quoted(words: &str) -> Warning {
    let mut given = words.replace('\n', " ");
    if let Some((end, _)) = given.char_indices().nth(LONGEST) {
        given.replace_range(given[..end].rfind(' ').unwrap_or(end).., "…");
    }
    Warning::new(WarningCode::UnreadText, params![given = given])
}

impl Line<'_> {
    pub fn quote(&mut self, span: Span) {
        let start = self.past(span.start, &[Comma, Semicolon, Colon, Stop, Mark, Close, Minus, Slash]);
        let mut end = span.end;
        // What leads on to the next words that were read is no part of the phrase.
        while end > start + 1
            && (self.follows(end, &[Comma, Semicolon, Colon, Open, Minus, Mark, And, Or, Plus])
                || self.before(end) == Damage && self.before(end - 1) == Comma)
        {
            end -= 1;
        }
        let is_unclosed = self.sense(start) == Open && self.close(start) >= end;
        self.warnings.push(quoted(self.words(start + usize::from(is_unclosed)..end)));
    }

    /// Quotes each unread phrase that has a word which `matters`, and so accounts for the whole text.
    pub fn quote_unread(&mut self, matters: &dyn Fn(&Self, usize) -> bool) {
        let mut at = 0;
        while at < self.len() {
            let phrase = at..self.end_of_unread(at);
            at = phrase.end.max(at + 1);
            if phrase.clone().any(|at| matters(self, at)) {
                self.quote(phrase);
            }
        }
        self.mark_read(0..self.len());
    }

    /// An unread phrase ends with its sentence or its line, and at a bracket that it did not open.
    fn end_of_unread(&self, start: usize) -> usize {
        let mut depth = 0;
        let ends = |&at: &usize| {
            depth += i32::from(self.sense(at) == Open) - i32::from(self.sense(at) == Close);
            self.is_read(at) || depth < 0 || at > start && (self.before(at) == Stop || self.starts_afresh(at))
        };
        (start..self.len()).find(ends).unwrap_or(self.len())
    }

    /// Whether a word states damage, or changes that of the words before it.
    pub fn bears_on_damage(&self, at: usize) -> bool {
        let follows_damage = || {
            let last = self.back(at, &[Comma, Open, Filler]).saturating_sub(1);
            self.is_read(last) && (self.is(last, &[Damage, Dice, Number]) || self.damage_type(last).is_some())
        };
        match self.sense(at) {
            Dice => !self.is(self.past(at + 1, &[Add, Number, Close]), &[Unit, Stat]),
            Number => self.states_damage(at),
            TraitDie | Siege => true,
            // "To every creature in the area" is no condition.
            If | Later if matches!(self.name(at), "to a" | "every") && self.has_name(at..at + 7, "area") => false,
            If | Later => follows_damage() && !matches!(self.name(at), "with" | "to all") && !self.is_read(at + 1),
            _ => self.name(at) == "modifier" && self.has(self.sentence(at), &[Damage]),
        }
    }

    /// Whether a number or dice are said to be damage.
    pub fn states_damage(&self, at: usize) -> bool {
        let next = self.past(self.past(at + 1, &[Add, Number, Close]), &[Of, Extra, Persistent]);
        self.is(at, &[Number, Dice]) && (self.sense(next) == Damage || self.damage_type(next).is_some())
    }

    /// In a single action, any other number may matter too, and so may a word that names a rule.
    fn bears_on_action(&self, at: usize) -> bool {
        let is_save_bonus = self.follows(at, &[Add, Minus]) && self.before(at - 1) == Ability;
        match self.sense(at) {
            Number => !self.is_idle(at) && !is_save_bonus && self.sense(at + 1) != Stat,
            Count | Property | Nonmagical | Form | Persistent => true,
            Plus => !self.is_read(at + 1) && self.sense(at + 1) == Other && self.name(at + 1) != "harmless rider",
            Label => self.name(at).is_empty(),
            _ => {
                self.bears_on_damage(at)
                    || self.damage_type(at).is_some()
                    || matches!(self.name(at), "advantage" | "changes damage" | "object" | "magic")
                    || self.is_trait(at)
            }
        }
    }

    /// Its warnings, with one for each phrase of an action that matters and was not read.
    pub fn finish(mut self) -> Vec<Warning> {
        self.quote_unread(&Self::bears_on_action);
        self.warnings
    }
}
