//! An attack's properties, from its name, its kind and what its text says of it.

use super::amount::Amount;
use super::criticals::Criticals;
use crate::stat_block::languages::Sense::{self, *};
use crate::stat_block::text::{Line, Span};

impl Line<'_> {
    /// The properties that some words name.
    pub(super) fn properties(&self, span: Span) -> Vec<&'static str> {
        let is_ranged = self.has(span.clone(), &[Ranged]) && !self.has(span.clone(), &[Melee]);
        let named = span.filter(|&at| self.sense(at) == Property).map(|at| self.name(at));
        named.chain(is_ranged.then_some("ranged")).collect()
    }

    /// Those of a head that has been read. "Silver" is left unread where it may be the colour of the attacker.
    pub(super) fn properties_of_head(&mut self, span: Span) -> Vec<&'static str> {
        let mut properties = self.properties(span.clone());
        for at in span {
            let name = self.name(at);
            let is_colour = name == "silvered" && !self.word(at).ends_with("ed") && !self.is_of_weapon(at);
            let is_denied = self.sense(at) == Property && self.follows(self.back(at, &[Minus]), &[Except]);
            if is_colour || is_denied || name == "siege" && !self.is_siege_weapon(at) {
                properties.retain(|&property| property != name);
            }
            if is_colour {
                self.mark_unread(at..self.past(at + 1, &[Other]));
            }
            if name == "magic" && !self.follows(at, &[Minus, Except, Of, Other]) {
                properties.push("magical");
            }
        }
        properties
    }

    /// Whether a word goes with just one noun, as in "Silver Short Sword" but not in "Silver Wolf Bite".
    fn is_of_weapon(&self, at: usize) -> bool {
        let nouns = |span: Span| {
            span.filter(|&at| self.sense(at) == Other && !matches!(self.name(at), "weapon adjective" | "twin")).count()
        };
        let is_owner = self.follows(self.back(at, &[Filler]), &[Of]);
        match nouns(at + 1..self.past(at + 1, &[Other])) {
            _ if self.sense(self.past(at + 1, &[Other])) == Form => false,
            0 => nouns(self.back(at, &[Other, Of])..at) <= 1 && self.sense(at + 1) != Minus,
            1 => !is_owner,
            _ => false,
        }
    }

    /// Whether the "siege" here is that of "siege weapon" or "arma de cerco", and no word in a name.
    fn is_siege_weapon(&self, at: usize) -> bool {
        self.name(at + 1) == "weapon or attacks" && self.sense(at + 2) != Other
            || at > 1 && self.before(at) == Of && self.name(at - 2) == "weapon or attacks"
    }

    /// Reads the clauses that give a property outright: "This attack is magical", "It deals double damage to objects".
    /// One that is denied, or that has a condition, is left unread.
    pub fn stated_properties(&mut self, span: Span) -> Vec<&'static str> {
        let mut properties = Vec::new();
        for at in span.clone() {
            let name = if self.name(at) == "magic" { "magical" } else { self.name(at) };
            if !matches!(name, "magical" | "adamantine" | "silvered" | "siege") {
                continue;
            }
            let clause = self.within(span.clone(), at, &[Stop, Semicolon, Colon, Open, Close]);
            let verb = (self.back(at, &[Filler, Of, And])..at).find(|&at| self.is_copula(at));
            let subject = self.within(clause.clone(), verb.unwrap_or(at), &[Comma, And, Number, Dice]).start;
            let is_of_attack =
                self.has(subject..at + 2, &[Attack, Damage]) || self.has_name(subject..at + 2, "weapon or attacks");
            let is_stated = match self.sense(at) {
                Siege => true,
                _ if name == "siege" => verb.is_some() && self.is_siege_weapon(at),
                _ => verb.is_some() && is_of_attack,
            };
            if is_stated && !self.has(clause, &[If, Except, Failure, Later]) {
                properties.push(name);
                self.mark_read(subject..self.past(at + 1, &[Filler, Attack]));
            }
        }
        properties
    }

    /// The tables ignore accents, so they take the Portuguese "é" (is) for "e" (and).
    fn is_copula(&self, at: usize) -> bool {
        self.name(at) == "is" || self.sense(at) == And && !self.word(at).is_ascii()
    }

    /// The words that say what kind of attack roll it is: "Melee or Ranged Spell Attack".
    pub(super) fn kind_of_attack(&self, span: Span) -> Option<Span> {
        const KIND: &[Sense] = &[Melee, Ranged, Or, Filler, Property];
        let mut kinds =
            span.filter(|&at| self.sense(at) == Attack).map(|at| self.back(at, KIND)..self.past(at + 1, KIND));
        kinds.find(|kind| self.has(kind.clone(), &[Melee, Ranged]) || self.has_name(kind.clone(), "spell"))
    }

    /// "Melee Weapon or Ranged Spell Attack" is one only at range.
    pub(super) fn is_spell_attack(&self, kind: Span) -> bool {
        self.has_name(kind.clone(), "spell") && !self.has_name(kind, "weapon or attacks")
    }

    /// PF1e and 3.5 halve the untyped damage of what is `ranged`, as a weapon's. A ray or a touch attack is no weapon,
    /// but for a firearm, which has a critical multiplier.
    pub(super) fn is_untyped_ray(&self, head: Span, amount: &Amount, criticals: Criticals) -> bool {
        (self.has_name(head.clone(), "ray or dart") || self.has_name(head, "touch"))
            && amount.types.is_empty()
            && criticals.multiplier.is_none_or(|times| times == 2)
    }
}
