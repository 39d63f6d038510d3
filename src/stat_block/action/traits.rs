//! A bracketed list of traits, such as "(agile, deadly d8, magical)".

use super::amount::Amount;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span, tokens};

/// The PF2e traits that change what an object takes. They are ordinary words anywhere but in a list.
const PLAIN: [&str; 6] = ["agile", "backswing", "concussive", "forceful", "razing", "twin"];
const WITH_DIE: [&str; 3] = ["deadly", "fatal", "fatal aim"];

impl Line<'_> {
    /// Keeps the die of "deadly d8" from being taken for damage.
    pub fn set_trait_dice_apart(&mut self) {
        for at in 0..self.len() {
            let die = self.past(at + 1, &[Minus]);
            if WITH_DIE.contains(&self.name(at)) && self.sense(die) == Dice && self.is_list_item(at..die + 1) {
                self.tokens[die].sense = TraitDie;
            }
        }
    }

    /// Whether a word is one of the traits that change what an object takes.
    pub fn is_trait(&self, at: usize) -> bool {
        PLAIN.contains(&self.name(at)) || WITH_DIE.contains(&self.name(at))
    }

    /// Reads the traits and properties that an attack lists. Those after a rider may be the rider's alone.
    pub(super) fn traits(&mut self, attack: Span, amounts: &[Amount]) -> Vec<String> {
        let rider = amounts.get(1).map_or(attack.end, |rider| rider.span.start);
        let mut traits = Vec::new();
        for at in attack.start..self.until(amounts[0].span.end..rider, &[Plus, Add, Dice, Stop]).end {
            if let Some((name, end)) = self.trait_at(at).filter(|&(_, end)| self.is_list_item(at..end)) {
                traits.push(name);
                self.mark_read(at..end);
            }
        }
        traits
    }

    /// The trait that starts here, as an attack's `properties` spell it, and its end.
    fn trait_at(&self, at: usize) -> Option<(String, usize)> {
        // Portuguese has one word for this trait and for bludgeoning damage.
        let name = if self.word(at).eq_ignore_ascii_case("concussivo") { "concussive" } else { self.name(at) };
        if self.sense(at) == Property || PLAIN.contains(&name) {
            return Some((name.into(), at + 1));
        }
        let die = Some(self.past(at + 1, &[Minus])).filter(|&die| self.sense(die) == TraitDie)?;
        let (count, faces) = self.word(die).split_once(['d', 'D'])?;
        // "Fatal aim" depends on the grip, which no text states.
        let count = match (name, count) {
            ("deadly" | "fatal", "" | "1") => "",
            ("deadly", "2" | "3" | "4") => count,
            _ => return None,
        };
        matches!(faces, "4" | "6" | "8" | "10" | "12").then(|| (format!("{name} {count}d{faces}"), die + 1))
    }

    fn is_list_item(&self, item: Span) -> bool {
        self.follows(item.start, &[Open, Comma, Semicolon, Colon, And])
            && self.is(item.end, &[Close, Comma, Semicolon, And])
            && (item.start.saturating_sub(REACH)..item.start)
                .rfind(|&at| self.is(at, &[Open, Close]))
                .is_some_and(|at| self.sense(at) == Open)
    }

    /// Reads the square brackets of a head, and says whether they show an agile weapon, as "+9 [+5/+1]" does.
    /// Any other penalty, and any trait in such brackets, is left unread.
    pub(super) fn labels_show_agile(&mut self, head: Span, bonus: Option<i32>) -> bool {
        let mut is_agile = false;
        for at in head {
            if self.sense(at) != Label {
                continue;
            }
            let inside = self.word(at).trim_matches(['[', ']']);
            let penalty = |later: &str| bonus?.checked_sub(later.replace(' ', "").parse().ok()?);
            let penalties = inside.split_once('/').and_then(|(second, third)| penalty(second).zip(penalty(third)));
            let has_trait = tokens(inside).iter().any(|token| {
                matches!(token.sense, Property | Dice) || PLAIN.contains(&token.name) || WITH_DIE.contains(&token.name)
            });
            is_agile |= penalties == Some((4, 8));
            self.tokens[at].is_read = !has_trait && matches!(penalties, None | Some((4, 8) | (5, 10)));
        }
        is_agile
    }
}
