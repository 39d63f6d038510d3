//! How many times an attack is made.

use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

impl Line<'_> {
    /// Reads the count of "Claw (x2)" or "2x Claw".
    pub fn times(&mut self, mut head: Span) -> Option<u32> {
        let at = head.find(|&at| self.is_times(at))?;
        let count = self.number(at).filter(|&count| count > 0)?;
        self.mark_read(at..at + 1);
        Some(count)
    }

    /// Whether the number here is that of "x2" or "2x", and no side of a "10 x 10" square.
    pub fn is_times(&self, at: usize) -> bool {
        // An asterisk is more likely to be Markdown's.
        let is_cross = |at| self.sense(at) == Times && self.word(at) != "*";
        let is_side = |at| self.sense(at) == Number && !self.follows(at, &[Add, Minus]);
        let is_after = at > 0 && is_cross(at - 1) && !(at > 1 && is_side(at - 2));
        let is_before = is_cross(at + 1) && self.sense(at + 2) != Number;
        self.sense(at) == Number && (is_after || is_before) && !self.is_idle(at)
    }

    /// The count in a name. That of "Dagger (3)" or "3 Claws" may as well be of weapons carried, of legendary actions
    /// or of a table's rows, so it is left unread.
    pub fn count(&mut self, name: Span) -> Option<u32> {
        let count = self.times(name.clone());
        let mut at = name.start;
        while at < name.end {
            if self.sense(at) == Recharge {
                at = self.until(at..name.end, &[Close, Stop]).end;
            } else if self.may_count(at) && !(self.is_times(at) && self.number(at) == count) {
                self.mark_unread(self.sentence(at).start..self.past(at + 1, &[Other, Filler, Close]));
            }
            at += 1;
        }
        count
    }

    /// Whether a number is none of those in "+1 Axe", "Two-Handed", "3/Day", "1st-Level" and "2 Actions".
    fn may_count(&self, at: usize) -> bool {
        let is_in_word = self.is_attached(at + 1) && self.is(at + 1, &[Minus, Slash, Other]);
        let is_measure = self.is(at + 1, &[Unit, Form]) || self.name(at + 1) == "action";
        let is_stated = self.follows(at, &[Add, Dc]) && self.integer(at).is_some();
        self.is(at, &[Number, Count]) && !is_in_word && !is_measure && !is_stated
    }

    /// Among reach and targets, "x2" and "2 attacks" are left unread.
    pub fn quote_counts(&mut self, span: Span) {
        for at in span {
            if self.is_times(at) || self.is(at, &[Number, Count]) && self.name(at + 1) == "weapon or attacks" {
                self.mark_unread(self.back(at, &[Times])..self.past(at + 1, &[Times, Filler]));
            }
        }
    }
}
