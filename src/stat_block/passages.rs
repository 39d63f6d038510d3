//! A whole block, cut into its actions, traits and other lines.

use super::languages::Sense::*;
use super::text::{Line, Span};

/// The most tokens in a name.
const NAME: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Terse attacks, after "Melee", "Ranged" or "Full Attack:".
    Entries,
    /// 5e's "Bite." or "Breath (Recharge 6).".
    Titled,
    /// The "Breath Weapon (Su)" of 3.5 and PF1e.
    Special,
    /// PF2e's "Trample [three-actions]".
    Marked,
    /// A heading such as "Actions", on its own.
    Heading,
    Plain,
}

pub(super) struct Passage {
    pub style: Style,
    pub span: Span,
    /// Its name or its label, without brackets.
    pub title: Span,
}

impl Line<'_> {
    pub(super) fn passages(&self) -> Vec<Passage> {
        let (mut passages, mut at) = (Vec::<Passage>::new(), 0);
        while at < self.len() {
            let last = passages.last().map(|last| last.style);
            if let Some((style, end)) = self.opening(at, last) {
                passages.last_mut().into_iter().for_each(|last| last.span.end = at);
                passages.push(Passage { style, span: at..self.len(), title: at..end });
                at = end.max(at + 1);
            } else {
                at += 1;
            }
        }
        passages
    }

    /// The style of a passage that starts here, and the end of its title.
    fn opening(&self, at: usize, last: Option<Style>) -> Option<(Style, usize)> {
        if !self.is_capital(at) {
            return last.is_none().then_some((Style::Plain, at));
        }
        let bullet = self.back(at, &[Mark, Minus, Times]);
        let is_new_line = bullet == 0 || (bullet..=at).any(|at| self.starts_afresh(at));
        let is_apart = is_new_line || self.before(bullet) == Stop || last == Some(Style::Heading);
        let stands_alone = self.opens_line(self.past(at + 1, &[Colon])) || self.is_capital(at + 1);
        let is_heading = matches!(self.name(at), "actions" | "traits" | "reactions") && stands_alone;
        if is_heading && (is_apart || self.opens_line(at) || self.before(at) == Close) {
            return Some((Style::Heading, at + 1));
        }
        if self.opens_entries(at) {
            return Some((Style::Entries, at + 1));
        }
        let is_label = self.sense(at) == Creature || self.name(at) == "speed";
        let named = self.named(at).filter(|_| is_apart || self.opens_line(at) || self.name(at) == "multiattack");
        // A new line that no name opens goes on with a 5e action, and so does a degree of success with a PF2e one.
        let goes_on = match last {
            Some(Style::Titled) => true,
            Some(Style::Marked | Style::Special) => {
                self.is(at, &[Success, Failure, Effect]) || matches!(self.name(at), "requirements" | "frequency")
            }
            _ => self.sense(at) == Damage,
        };
        let ends_entries = last == Some(Style::Entries) && is_label;
        let is_plain = is_new_line && !goes_on || ends_entries || last.is_none() || last == Some(Style::Heading);
        match named {
            _ if self.name(at) == "special attacks" => Some((Style::Plain, at + 1)),
            Some((Style::Titled, _)) if !is_new_line && matches!(last, Some(Style::Marked | Style::Special)) => None,
            Some(named) if is_apart || self.name(at) == "multiattack" || self.opens_attack(named.1) => Some(named),
            _ => is_plain.then_some((Style::Plain, at)),
        }
    }

    /// Whether this is the label of terse attacks, and no part of "Melee Weapon Attack:".
    fn opens_entries(&self, at: usize) -> bool {
        match self.sense(at) {
            Melee | Ranged => {
                let is_prose = self.has(at..at + 8, &[ToHit]) || self.opens_attack(at);
                let head = self.until(at..at + 24, &[Stop]);
                !is_prose && self.before(at) != Or && self.has(head, &[Add, Minus, Dice])
            }
            Attack => {
                let is_own = self.name(at) == "full attack" || self.follows(at, &[End, Number, Mark]) || at == 0;
                is_own && self.sense(at + 1) == Colon && !self.has(at..at + 8, &[ToHit])
            }
            _ => false,
        }
    }

    /// Whether "Melee Weapon Attack" or "Melee or Ranged Attack Roll" comes next.
    fn opens_attack(&self, at: usize) -> bool {
        let kind = self.past(at, &[Stop, Colon]);
        self.is(kind, &[Melee, Ranged]) && self.sense(self.past(kind, &[Melee, Ranged, Or, Filler, Property])) == Attack
    }

    /// A name that starts here, and what follows it says which game's it is.
    fn named(&self, start: usize) -> Option<(Style, usize)> {
        let is_mark = |at| matches!(self.name(at), "action mark" | "reaction mark");
        let ends = |&at: &usize| self.is(at, &[Stop, Colon, Open, End]) || is_mark(at) || self.opens_line(at);
        let end = (start + 1..start + NAME).find(ends)?;
        let after = if self.sense(end) == Open { self.close(end) + 1 } else { end };
        let is_in_sentence = self.has(start..end, &[Save, Dc, Dice, Takes, Failure, Success, Semicolon])
            || self.is(start, &[Hit, Effect, Stat, List, Melee, Ranged, Attack]) && self.sense(after) != Stop
            || self.has_name(start..end, "is");
        let is_title_case = self.is_capital(end - 1)
            && (start..end).all(|at| self.word(at).len() < 6 || !self.word(at).starts_with(char::is_lowercase));
        let has_limit = self.sense(end) == Open && self.has(end..after.min(end + NAME), &[Recharge, Slash]);
        let style = match () {
            () if is_in_sentence => return None,
            () if is_mark(end) && is_title_case && !self.opens_line(end) => Style::Marked,
            () if self.sense(end) == Open && self.name(end + 1) == "su" => Style::Special,
            () if self.opens_attack(after) && end < start + 6 && !self.has(start..end, &[Damage]) => Style::Titled,
            () if self.is(after, &[Stop, Colon]) && (is_title_case || has_limit && end < start + 4) => Style::Titled,
            () => return None,
        };
        Some((style, end))
    }

    /// Whether this is the rank after a block's name: "Creature 5", "Hazard 2", "Spell 3" or "CR 7".
    pub(super) fn is_rank(&self, at: usize) -> bool {
        matches!(self.name(at), "target" | "hazard" | "spell" | "cantrip" | "challenge")
            && self.is_capital(at)
            && self.sense(self.past(at + 1, &[Minus, Colon])) == Number
    }

    /// The name on a block's first line.
    pub(super) fn name_of_block(&self) -> Option<Span> {
        let start = self.past(0, &[Mark, Minus, Times]);
        let ends = |&at: &usize| {
            let is_kind = self.sense(at) == Size && self.word(at + 1).starts_with(char::is_lowercase);
            let is_next = at > start && (self.opens_line(at) || self.sense(at) == Size && self.before(at) != Comma);
            self.is(at, &[Stat, Creature, Label, Stop, Colon, End]) || self.is_rank(at) || is_kind || is_next
        };
        (start..start + 2 * NAME).find(ends).filter(|&end| end > start).map(|end| start..end)
    }
}
