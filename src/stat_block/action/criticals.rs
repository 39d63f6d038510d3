//! What a line says of critical hits.

use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

/// A threat range and a critical multiplier: `/19-20/x3`.
#[derive(Clone, Copy, Default)]
pub(super) struct Criticals {
    pub on: Option<u32>,
    pub multiplier: Option<u32>,
}

impl Line<'_> {
    /// Takes these out of a span, before anything can mistake them for arithmetic.
    pub(super) fn criticals(&mut self, span: Span, is_terse: bool) -> Criticals {
        let mut found = Criticals::default();
        for at in span {
            let start = at - usize::from(self.before(at) == Slash);
            let end = if let Some((lowest, end)) = self.threat_range(at, is_terse) {
                found.on.get_or_insert(lowest);
                end
            } else if let Some(times) = self.multiplier(at).filter(|_| is_terse || start < at) {
                found.multiplier.get_or_insert(times);
                at + 2
            } else {
                if is_terse && let Some(times) = self.take_multiplier_off_dice(at) {
                    found.multiplier.get_or_insert(times);
                }
                continue;
            };
            self.set_aside(start..end);
        }
        found
    }

    /// The lowest roll of `19-20`, of `/20` or of the `19` in `, 19/x3`, and its end.
    fn threat_range(&self, at: usize, is_terse: bool) -> Option<(u32, usize)> {
        let is_slashed = self.before(at) == Slash;
        let lowest = self.number(at).filter(|lowest| (if is_slashed { 2 } else { 11 }..=20).contains(lowest))?;
        let is_range = self.sense(at + 1) == Minus && self.number(at + 2) == Some(20);
        let end = at + if is_range { 3 } else { 1 };
        let has_multiplier = self.sense(end) == Slash && self.multiplier(end + 1).is_some();
        // In `(1d8+19/x2)` and `(19/x2)` the 19 is damage.
        let is_apart = self.follows(at, &[Slash, Comma, Semicolon, Other, Type, Dice, Number]);
        let is_threat = is_range && (is_terse || is_slashed)
            || has_multiplier && is_apart
            || is_terse && is_slashed && lowest == 20;
        is_threat.then_some((lowest, end))
    }

    fn multiplier(&self, at: usize) -> Option<u32> {
        self.number(at + 1).filter(|times| self.sense(at) == Times && (2..10).contains(times))
    }

    /// An entry's `1d8x3` has lost its slash. No weapon has more than x4, so `2d4x10` still multiplies.
    fn take_multiplier_off_dice(&mut self, at: usize) -> Option<u32> {
        let is_last = self.sense(at) == Dice && !self.is(at + 1, &[Add, Minus]);
        let (dice, times) = self.word(at).split_once(['x', 'X']).filter(|_| is_last)?;
        let times = times.parse().ok().filter(|times| (2..=4).contains(times))?;
        self.tokens[at].end = self.tokens[at].start + dice.len();
        Some(times)
    }
}
