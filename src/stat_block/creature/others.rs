//! The other creatures that were copied along with the first. They are quoted, and lend it no attacks.

use crate::stat_block::languages::Sense::*;
use crate::stat_block::passages::Passage;
use crate::stat_block::text::{Line, REACH, Span};

impl Line<'_> {
    /// Ends the text where a second creature's stats start.
    pub fn drop_later_blocks(&mut self) {
        let is_label = |at, name| self.name(at) == name && self.is_capital(at) && self.starts_afresh(at);
        let is_of_creature = |at| is_label(at, "block label") || self.sense(at) == Creature && self.starts_afresh(at);
        let opens_stats = |&at: &usize| is_label(at, "ac") && (at..at + REACH).any(is_of_creature);
        let is_attack = |at| self.is(at, &[Melee, Ranged, ToHit]);
        let attack = (0..self.len()).find(opens_stats).and_then(|first| (first..self.len()).find(|&at| is_attack(at)));
        if let Some(second) = attack.and_then(|attack| (attack..self.len()).find(opens_stats)) {
            self.quote(second..self.len());
            self.tokens.truncate(second);
        }
    }

    /// A table of 3.5 may have several creatures side by side.
    pub(super) fn first_column(&mut self, passage: &Passage) -> Span {
        let Span { start, end } = passage.span;
        let is_tab = |at: usize| self.text[self.tokens[at - 1].end..self.tokens[at].start].contains('\t');
        let follows_entry = |at| self.before(self.back(at, &[Melee, Ranged])) == Close && !self.is(at, &[And, Or]);
        let edge = (start + 3..end).find(|&at| self.word(at) == "|" || is_tab(at) && follows_entry(at));
        let edge = edge.unwrap_or(end);
        if self.has(edge..end, &[Dice]) {
            self.quote(edge..end);
        }
        start..edge
    }
}
