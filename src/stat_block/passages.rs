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
            if let Some((style, end)) = self.opening(at, passages.last()) {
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
    fn opening(&self, at: usize, last: Option<&Passage>) -> Option<(Style, usize)> {
        let plain = (Style::Plain, at);
        // "+1 Longsword" is a name too.
        let is_enchanted = self.sense(at) == Add && self.follows(at, &[Stop, Filler]) && self.is_capital(at + 2);
        if !self.is_capital(at) && !is_enchanted {
            return last.is_none().then_some(plain);
        }
        let is_heading = matches!(self.name(at), "actions" | "traits" | "other heading")
            && (self.opens_line(self.past(at + 1, &[Colon])) || self.is_capital(at + 1) || self.sense(at + 1) == Add)
            && (self.opens_line(at) || !self.follows(at, &[Filler, Count, Of]));
        match () {
            () if is_heading => return Some((Style::Heading, at + 1)),
            () if self.opens_entries(at) => return Some((Style::Entries, at + 1)),
            () if self.name(at) == "special attacks" => return Some((Style::Plain, at + 1)),
            () => {}
        }
        let style = last.map(|last| last.style);
        let bullet = self.back(at, &[Mark, Minus, Times]);
        let is_first = matches!(style, None | Some(Style::Heading));
        let opens_line = (bullet..=at).any(|at| self.opens_line(at));
        // An entry has no sentence to run on, even after "plus paralyzing touch".
        let ends_entry = style == Some(Style::Entries) && opens_line && self.before(at) == Filler;
        let is_new_line = ends_entry || (bullet..=at).any(|at| self.starts_afresh(at)) && !self.is_mid_sentence(bullet);
        let is_apart =
            is_first || is_new_line || self.before(bullet) == Stop || opens_line && self.before(bullet) == Colon;
        let is_title = |&(own, end): &(Style, usize)| match own {
            Style::Marked => self.name(at) != "harmless rider",
            Style::Special => is_apart || opens_line,
            _ if self.name(at) == "multiattack" => true,
            _ if self.opens_attack(self.past_bracket(end)) => is_apart || opens_line,
            _ => is_apart && !is_enchanted && (is_new_line || !matches!(style, Some(Style::Marked | Style::Special))),
        };
        let is_next_stat =
            style == Some(Style::Entries) && (self.sense(at) == Creature || self.name(at) == "block label");
        let is_plain = is_first || is_next_stat || is_new_line && last.is_some_and(|last| !self.goes_on(last, at));
        self.named(at).filter(is_title).or(is_plain.then_some(plain))
    }

    /// Whether a line ran out in the middle of a name, as in "can use its Frightful / Presence".
    fn is_mid_sentence(&self, at: usize) -> bool {
        let name =
            (at.saturating_sub(3)..at).rev().take_while(|&at| self.is_capital(at) && !self.opens_line(at)).last();
        let link = name.unwrap_or(at).saturating_sub(1);
        let is_in_kind = self.follows(at, &[Melee, Ranged]) && self.sense(self.past(at, &[Filler])) == Attack;
        let opens_sentence = name.is_some_and(|name| self.is_function_word(name) && self.before(name) == Stop);
        opens_sentence
            || is_in_kind && self.is_capital(at - 1)
            || !self.is_capital(link)
                && (self.is_function_word(link)
                    || matches!(self.name(link), "use" | "with")
                    || self.is(link, &[Of, Count]))
    }

    /// Whether a word opens an item of a list.
    pub(super) fn is_bulleted(&self, at: usize) -> bool {
        at > 0 && self.opens_line(at - 1) && matches!(self.word(at - 1), "•" | "-" | "*")
    }

    /// Whether a new line that no title opens belongs to the passage before it.
    fn goes_on(&self, last: &Passage, at: usize) -> bool {
        match last.style {
            Style::Titled => true,
            // The kinds of a breath are listed under it.
            Style::Marked if self.is_bulleted(at) && !self.is_bulleted(last.span.start) => true,
            // A PF2e trait opens with its name and no full stop: "Sneak Attack The rogue deals".
            Style::Marked | Style::Special => {
                let is_name =
                    self.is_capital(at + 1) || self.is(at + 1, &[Open, Label, Number, End]) || self.opens_line(at + 1);
                let is_label = matches!(self.name(at), "rule label" | "use") || self.is_function_word(at);
                !is_name || is_label || self.is(at, &[Success, Failure, Effect, Dc])
            }
            // An entry goes on until it has its damage.
            Style::Entries => {
                let start = last.span.start;
                let is_open = at < start + 2 * NAME && !self.has(start..at, &[Dice, Effect, Damage, Close]);
                is_open || self.is(at, &[Damage, Effect, Dc]) || self.sense(at + 1) == Close
            }
            _ => false,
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
        let after = self.past_bracket(end);
        let is_in_sentence = self.has(start..end, &[Save, Dc, Dice, Takes, Failure, Success, Semicolon])
            || self.is(start, &[Hit, Effect, Stat, List, Melee, Ranged, Attack]) && self.sense(after) != Stop
            || self.name(start) == "block label" && self.sense(after) == Colon
            || self.has_name(start..end, "is")
            || self.opens_attack(start);
        let is_link = |at| self.is(at, &[Of, And, Or, If]) || self.is_function_word(at) || self.word(at).len() < 3;
        let is_title_case = self.is_capital(end - 1)
            && (start..end)
                .all(|at| is_link(at) || self.is_attached(at) || !self.word(at).starts_with(char::is_lowercase));
        let has_limit = self.sense(end) == Open && self.has(end..after.min(end + NAME), &[Recharge, Slash]);
        let style = match () {
            () if is_in_sentence => return None,
            () if is_mark(end) && is_title_case && !self.opens_line(end) => Style::Marked,
            () if self.sense(end) == Open && self.name(end + 1) == "ability kind" => Style::Special,
            () if self.opens_attack(after) && end < start + 6 && !self.has(start..end, &[Damage]) => Style::Titled,
            () if self.is(after, &[Stop, Colon]) && (is_title_case || has_limit && end < start + 4) => Style::Titled,
            () => return None,
        };
        Some((style, end))
    }

    /// Whether this is the rank after a block's name: "Creature 5", "Hazard 2", "Spell 3" or "CR 7".
    pub(super) fn is_rank(&self, at: usize) -> bool {
        // "Creature" and "Target" are one word to the tables, but "Targets 1 creature" is no rank.
        let is_creature = self.name(at) == "target" && self.word(at).starts_with('C');
        (is_creature || matches!(self.name(at), "hazard or vehicle" | "spell" | "cantrip" | "challenge"))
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
