//! Which part of a thing each stat belongs to: "Winch Hardness 12", or a ship's hull and then its sails.

use super::stats::LabelledNumber;
use crate::error::limits;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

#[derive(Default)]
pub(super) struct Part {
    pub name: Option<String>,
    /// Its name stands in its labels, so the lists that follow are the whole thing's.
    pub is_labelled: bool,
    /// Where its text starts.
    pub start: usize,
    pub stats: Vec<LabelledNumber>,
}

impl Part {
    pub fn has(&self, field: &str) -> bool {
        self.stats.iter().any(|stat| stat.field == field)
    }
}

impl Line<'_> {
    /// There is at least one part. A stat that fits none is left out.
    pub(super) fn parts(&self, stats: Vec<LabelledNumber>) -> Vec<Part> {
        let acs = stats.iter().filter(|stat| stat.field == "ac").count();
        // What stands before any part's name, such as a hazard's AC.
        let (mut parts, mut shared, mut current) = (vec![Part::default()], Vec::new(), 0);
        for stat in stats {
            let owner = self.owner(&stat).map(|owner| self.phrase(owner));
            // "Iron Door Hardness 10, Door HP 40".
            let is_owner = |part: &Part| {
                part.name
                    .as_ref()
                    .zip(owner.as_ref())
                    .is_some_and(|(name, owner)| name == owner || name.ends_with(owner) && !part.has(stat.field))
            };
            let known = parts.iter().position(is_owner);
            let (is_full, part) = (parts.len() >= limits::ENTRIES.most as usize, &mut parts[current]);
            if let Some(known) = known {
                current = known;
            } else if owner.is_some() && part.name.is_none() && !part.has("hp") {
                shared = std::mem::take(&mut part.stats);
                *part = Part { name: owner, is_labelled: true, start: stat.at, stats: Vec::new() };
            } else if !is_full && (owner.is_some() || part.has(stat.field) && part.has("hp")) {
                let (is_labelled, subject) = (owner.is_some(), self.subject(stat.words.start));
                let start = subject.as_ref().map_or(stat.at, |subject| subject.start);
                let name = owner.or(subject.map(|subject| self.phrase(subject)));
                current = parts.len();
                parts.push(Part { name, is_labelled, start, stats: Vec::new() });
            }
            if !parts[current].has(stat.field) {
                parts[current].stats.push(stat);
            }
        }
        let first = &mut parts[0];
        if let (None, Some(stat)) = (&first.name, first.stats.first()) {
            let subject = self.subject(stat.words.start);
            (first.start, first.name) = (stat.words.start, subject.map(|subject| self.phrase(subject)));
        }
        shared.extend(first.stats.iter().filter(|stat| stat.field == "ac" && acs == 1).cloned());
        // A lone number with no name, as in "HP 30 (HP 60 if barred)", makes no part.
        let is_sound =
            |part: &Part| part.has("hp") && part.name.is_some() && (part.is_labelled || part.stats.len() > 1);
        let mut others = parts.split_off(1);
        others.retain(|part| is_sound(part) && (part.is_labelled || part.name != parts[0].name));
        if !parts[0].has("hp") && !others.is_empty() {
            // "Iron Door AC 18, Panel HP 20".
            shared.extend(parts.remove(0).stats.into_iter().filter(|stat| stat.field == "ac"));
        }
        parts.append(&mut others);
        for part in &mut parts {
            let own = std::mem::take(&mut part.stats);
            part.stats.extend(shared.iter().filter(|stat| !own.iter().any(|own| own.field == stat.field)).cloned());
            part.stats.extend(own);
        }
        parts
    }

    /// The capitalised words just before a label.
    fn owner(&self, stat: &LabelledNumber) -> Option<Span> {
        let is_name = |&at: &usize| {
            // A line may run out after the name in "; Panel Hardness 18".
            self.is_capital(at)
                && (!self.opens_line(at + 1) || self.sense(at) == Other && self.before(at) == Semicolon)
                && !self.is(at, &[Stat, List, Dc, Filler, And, If, Size, Innate])
        };
        let start = (stat.at.saturating_sub(4)..stat.at).rev().take_while(is_name).last()?;
        let is_apart = start == 0
            || self.opens_line(start)
            || self.follows(start, &[Comma, Semicolon, Stop, Minus, Mark, Close, Number]);
        (stat.words.start == stat.at && self.sense(stat.at) == Stat && is_apart).then_some(start..stat.at)
    }

    /// What a stat is said of: the short line above it, or the "lock" of "The lock has AC 19" and "its lock (AC 19)".
    fn subject(&self, stat: usize) -> Option<Span> {
        let bullet = self.back(stat, &[Mark, Minus, Times]);
        let words = if (bullet..=stat).any(|at| self.opens_line(at)) {
            (bullet.saturating_sub(8)..bullet).rfind(|&at| self.opens_line(at) || at == 0)?..bullet
        } else {
            let verb = (self.back(stat, &[Filler, Open, Colon])..stat)
                .find(|&at| self.sense(at) != Filler || self.name(at) == "has")?;
            self.back(verb, &[Other, Type, Property, Minus])..verb
        };
        let is_name = !words.is_empty() && words.len() < 7 && !self.has(words.clone(), &[Stat, Stop, List]);
        is_name.then_some(words)
    }
}
