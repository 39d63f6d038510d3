//! A save: an ability and a DC.

use super::stated::StatedSave;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

impl Line<'_> {
    /// The first save in a span, and its words.
    pub fn save(&self, span: Span) -> Option<(StatedSave, Span)> {
        span.clone().filter(|&at| self.sense(at) == Dc).find_map(|dc| {
            let number = self.past(dc + 1, &[Colon]);
            let after = self.past(number + 1, &[Basic, Comma, Open, Of, Save]);
            let before = self.back(dc, &[Save, Colon, Comma, Open, Basic, Of, Filler, If, Success]);
            let ability = [after, before.saturating_sub(1)].into_iter().find(|&at| self.sense(at) == Ability)?;
            // Another ability may be offered, or a skill named, before the word that says what kind of roll it is.
            let near = self.until(ability.max(number) + 1..ability.max(number) + 7, &[Stop, Comma, Semicolon, Dc]);
            let kind = self.find(near, &[Save, Check, Half, Success]);
            let opening = self.back(ability.min(dc), &[Of]);
            let is_skill = kind.is_none() && self.sense(ability + 1) == Open && ability > dc;
            if is_skill || self.before(opening) == Check || kind.is_some_and(|kind| self.sense(kind) == Check) {
                return None;
            }
            let start = if self.follows(opening, &[Save, Basic]) { opening - 1 } else { ability.min(dc) };
            let end = self.past(ability.max(number) + 1, &[Save, Basic, Ability]);
            let is_another = |&at: &usize| self.sense(at) == Dc && self.has(at.saturating_sub(3)..at + 3, &[Ability]);
            let (sentence, last) = (self.sentence(start), span.end.min(end + 3 * REACH));
            let mut told = sentence.start.max(span.start)..(end..last).find(is_another).unwrap_or(last);
            let half =
                self.has(told.start..told.end.min(sentence.end), &[Basic]) || told.any(|at| self.halves(at, end));
            Some((StatedSave { ability: self.name(ability), dc: self.number(number)?, half }, start..end))
        })
    }

    /// The ability of a save that states no DC.
    pub(super) fn ability_of_save(&self, mut span: Span) -> Option<&'static str> {
        let is_of_save =
            |at| self.is(at + 1, &[Save, Basic]) || self.follows(self.back(at, &[Of, Colon]), &[Save, Basic]);
        span.find(|&at| self.sense(at) == Ability && is_of_save(at)).map(|at| self.name(at))
    }

    /// Whether the word here says that a success halves the damage. The save's own words end at `save`.
    fn halves(&self, at: usize, save: usize) -> bool {
        if self.sense(at) != Half {
            return false;
        }
        let (last, next) = (self.before(self.back(at, &[Filler])), self.past(at + 1, &[Filler, Of, Extra]));
        // "DC 13 Dex half" and "or half as much" need not speak of success.
        let is_of_save = !self.has(at.min(save)..at.max(save), &[Stop, Dice, And, Or, Takes, Failure]);
        let is_on_success = is_of_save || last == Or || self.has(self.sentence(at), &[Success]);
        // "Regains half the damage", "half its speed" and "its speed is halved" are other halves.
        let names_damage = self.sense(next) == Damage || self.damage_type(next).is_some();
        let names_nothing = !self.is(next, &[Other, Stat, Unit]) && last != Other;
        is_on_success && self.before(at) != Other && (names_damage || names_nothing)
    }

    /// A save that the reading reports is quoted only along with what it does.
    pub fn report_save(&mut self, words: Span) {
        for token in self.tokens[words].iter_mut().filter(|_| !self.as_formula) {
            token.sense = Filler;
        }
    }
}
