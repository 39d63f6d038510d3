//! Where a formula ends and prose begins.

use super::amount::type_words;
use super::stated::{Action, StatedAttack};
use crate::error::{Error, Param, Result};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::Line;

impl Line<'_> {
    /// Whether it starts as a formula does, and not with a name.
    pub fn opens_as_formula(&self) -> bool {
        let first = self.past(0, &[Open, Add, Minus, Mark]);
        self.is(first, &[Number, Dice, End, Slash, Times, Label])
            || self.sense(first) == Function && self.sense(first + 1) == Open
    }

    /// Whether a formula's error is only where its prose begins. If not, the formula is mistyped.
    pub fn is_prose_from(&self, error: &Error) -> bool {
        let Some(&Param::Number(position)) = error.params().get("position") else { return false };
        let byte = self.text.char_indices().nth(position as usize).map_or(self.text.len(), |(byte, _)| byte);
        let fault = self.tokens.partition_point(|token| token.end <= byte);
        let (last, next) = (self.back(fault, &[Plus, And, Comma, Stop]), self.past(fault, &[Comma, Stop, Semicolon]));
        let is_word = |at| self.word(at).starts_with(char::is_alphabetic);
        let says_damage =
            self.before(last) == Damage && (is_word(next) || self.sense(next) == Open && is_word(next + 1));
        let goes_on_as_amount = self.is(fault, &[Of, Property, Nonmagical, Persistent, Type])
            && matches!(self.before(fault), Number | Dice | Close)
            || self.sense(next) == Or && self.damage_type(next + 1).is_some()
            || self.damage_type(next).is_some()
                && self.has(next..self.until(next..self.len(), &[Number, Dice]).end, &[Or]);
        let has_criticals = self.sense(fault) == Slash || self.before(fault) == Slash && self.sense(fault) == Times;
        let has_rider = self.before(fault) == Plus && self.sense(fault) == Other && self.is_capital(fault);
        says_damage
            || goes_on_as_amount
            || !self.as_formula && (has_criticals && self.is(fault + 1, &[Number, Times]) || has_rider)
    }

    /// A text that is all one formula, without its wrapping and its averages, and with every type by its own name.
    pub fn whole_formula(&mut self) -> Result<Action> {
        let start = if self.sense(0) == Slash { 2 } else { 0 };
        let end = (start..self.len()).find(|&at| self.word(at) == "#").unwrap_or(self.len());
        let (mut damage, mut at) = (String::new(), start);
        while at < end {
            let is_spaced = at > start && !self.is_attached(at);
            if let Some((damage_type, after)) = self.damage_type(at) {
                damage += &type_words(&damage_type);
                at = self.past(after, &[Damage]);
                continue;
            }
            let is_average = self.sense(at) == Number && self.sense(at + 1) == Open;
            if !is_average && self.sense(at) != Stop || self.sense(at + 1) == Number {
                damage.extend([if is_spaced { " " } else { "" }, &self.notation(at)?]);
            }
            at += 1;
        }
        self.mark_read(0..self.len());
        let attack = StatedAttack::new(damage.trim().into(), Default::default(), Default::default());
        Ok(Action { attacks: vec![attack], ..Action::default() })
    }
}
