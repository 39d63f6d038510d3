//! Where each of an object's lists stands: after its heading, or before it as in "fire and cold resistance".

use crate::error::limits;
use crate::stat_block::languages::Sense::{self, *};
use crate::stat_block::text::{Line, REACH, Span};

const BETWEEN_ITEMS: &[Sense] = &[Comma, And, Or, Slash];

pub(super) struct DefenseList {
    pub heading: usize,
    pub items: Span,
}

impl Line<'_> {
    /// A damage type, a group of them or a property, and the place after it.
    pub fn listed(&self, at: usize) -> Option<(String, usize)> {
        let word = match self.name(at) {
            "to all" => Some("all"),
            "to all other" => Some("all other"),
            name => self.is(at, &[Group, Property]).then_some(name),
        };
        let damage_type = self.damage_type(at).map(|(damage_type, end)| (damage_type.name().into(), end));
        damage_type.or(word.map(|word| (word.into(), at + 1)))
    }

    /// Whether a heading is that of "not immune" or "no resistance".
    pub(super) fn is_denied(&self, heading: usize) -> bool {
        let last = self.back(self.back(heading, &[Damage, Type]), &[Filler]);
        [heading, last].into_iter().any(|at| at > 0 && matches!(self.name(at - 1), "not" | "denial"))
    }

    /// Whether a heading is that of "While wet, it has resistance". A condition before the stats holds for them too.
    pub(super) fn is_conditional(&self, heading: usize) -> bool {
        let mut before = (self.within(0..heading, heading, &[Stop, Semicolon, Stat]).start..heading + 1).rev();
        let is_condition = |at| {
            matches!(self.name(at), "if" | "until" | "during")
                && self.bracket_around(at).is_none_or(|bracket| bracket.end > heading)
        };
        let edge = before.find(|&at| {
            is_condition(at) || self.starts_afresh(at) || at < heading && self.sense(at) == List && self.is_capital(at)
        });
        edge.is_some_and(is_condition)
    }

    /// `has_labels` says that the text is a block, whose sentences speak of its victims.
    pub(super) fn lists(&self, has_labels: bool) -> Vec<DefenseList> {
        let mut lists: Vec<DefenseList> = Vec::new();
        let headings = (0..self.len()).filter(|&at| self.sense(at) == List && (!has_labels || self.is_capital(at)));
        for heading in headings.take(limits::ENTRIES.most as usize) {
            if self.is_denied(heading) || lists.last().is_some_and(|last| last.items.contains(&heading)) {
                continue;
            }
            let (before, after) = (self.items_before(heading), self.items_after(heading));
            let open = lists.last_mut().filter(|last| last.items.end > before.start);
            // In "Resistances fire Immunities poison", the fire is spoken for.
            let closes = after.is_empty() || self.is(after.start, &[Comma, Semicolon, And, Close, Number, Slash]);
            if before.is_empty() || !closes && (open.is_some() || self.is(after.start, &[Colon, Filler, If])) {
                lists.push(DefenseList { heading, items: after });
                continue;
            }
            let mut items = before;
            if let Some(open) = open {
                (open.items, items) = self.share(open.items.clone(), items);
            }
            lists.push(DefenseList { heading, items });
        }
        lists
    }

    fn items_after(&self, heading: usize) -> Span {
        let mut at = heading + 1;
        // A list may run on with "Fire, Cold", but "Fire Burst" is the name of something else.
        let is_item =
            |at| self.damage_type(at).is_some_and(|(_, end)| self.sense(end) != Other || self.opens_line(end));
        let is_next_line = |at| self.starts_afresh(at) && !is_item(at);
        while !(self.is(at, &[End, Stop, List, Stat]) || is_next_line(at) || at > heading + REACH) {
            // Exceptions may speak of another list: "(except force; double resistance vs. nonmagical)".
            let is_exception = self.sense(at) == Open && self.sense(at + 1) == Except && self.close(at) < self.len();
            at = if is_exception { self.close(at) } else { at + 1 };
        }
        heading + 1..at
    }

    /// The types that run up to a heading. Those of "Ring of Fire Resistance" are part of a name.
    fn items_before(&self, heading: usize) -> Span {
        let (mut start, mut end) = (heading, self.back(heading, &[Damage, Minus]));
        while !self.starts_afresh(start) && end > heading.saturating_sub(REACH) && self.listed(end - 1).is_some() {
            start = self.back(end - 1, &[Nonmagical]);
            end = self.back(self.back(start, BETWEEN_ITEMS), &[Damage]);
        }
        if self.before(start) == Of && self.is_capital(start) { heading..heading } else { start..heading }
    }

    /// Parts the types of "immune to poison and psychic, fire resistance" between its two headings. Those that may
    /// belong to either go to neither.
    fn share(&self, first: Span, second: Span) -> (Span, Span) {
        if (first.start..second.start).any(|at| self.listed(at).is_some()) {
            return (first.start..second.start, second);
        }
        let last_item = self.until(second.clone(), &[And]).end..second.end;
        if let Some(comma) = self.find(last_item, &[Comma]) {
            return (first.start..comma, comma..second.end);
        }
        let seam = self.until(second.clone(), BETWEEN_ITEMS).end;
        let last_seam = second.clone().rfind(|&at| self.is(at, BETWEEN_ITEMS)).unwrap_or(second.end);
        (first.start..seam, last_seam..second.end)
    }
}
