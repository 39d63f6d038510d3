//! Which of the words that a spec leaves out could change an object's numbers.

use super::lists::DefenseList;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::Line;

impl Line<'_> {
    /// Quotes the stats and defences that were left out, and sentences such as "It takes double damage from fire".
    /// The `withheld` lists have a condition, or are said of something else.
    pub(super) fn quote_rest_of_object(
        &mut self,
        lists: &[DefenseList],
        withheld: &[DefenseList],
        is_hazard: bool,
        has_hardness: bool,
    ) {
        let mut matters = vec![false; self.len() + 1];
        for stat in self.stats(0..self.len()) {
            // What happens at 0 hit points is no stat, and a hazard's victims regain their own.
            let is_aside = stat.value == Some(0) && self.before(stat.words.start) != Comma || is_hazard;
            matters[stat.at] = !(is_aside && self.is_mention(&stat));
            // The "/magic" of damage reduction, and the "per inch" or "+ 1 per level" of hit points.
            let after = stat.words.end;
            matters[after] |= match stat.field {
                "reduction" => self.sense(after) == Slash && !self.is_idle(after + 1),
                "hp" => {
                    let by_level = self.name(after) == "per" && self.name(after + 1) == "level";
                    self.step(after).is_some()
                        || self.name(after) == "per" && self.has_name(after..after + 6, "thick")
                        || by_level
                        || self.signed(after).is_some()
                }
                _ => false,
            };
        }
        for list in withheld {
            matters[list.heading] =
                list.items.clone().any(|at| self.listed(at).is_some() || self.is(at, &[Damage, Nonmagical]));
        }
        for list in lists {
            let mut depth = 0;
            for (at, matters) in matters.iter_mut().enumerate().take(list.items.end).skip(list.items.start) {
                depth += i32::from(self.sense(at) == Open) - i32::from(self.sense(at) == Close);
                if depth < 0 {
                    break;
                }
                *matters |= self.is_defense(at, list, depth > 0, has_hardness);
            }
        }
        // The "fire" of "immune to acid, fire and cold resistance" went to neither list.
        for pair in lists.windows(2).filter(|pair| pair[1].items.start < pair[1].heading) {
            for at in self.until(pair[0].items.end..pair[1].items.start, &[Stop, Stat]) {
                matters[at] |= self.listed(at).is_some();
            }
        }
        self.quote_unread(&|line, at| matters[at] || !is_hazard && line.changes_damage_taken(at));
    }

    /// Whether a word in a list says what the object takes. No condition does, such as "charmed".
    fn is_defense(&self, at: usize, list: &DefenseList, is_bracketed: bool, has_hardness: bool) -> bool {
        let is_immunity = self.name(list.heading) == "immune";
        match self.sense(at) {
            Innate => !has_hardness || !is_immunity,
            Nonmagical | Except => true,
            Number => self.is_amount(at) && !is_immunity,
            _ if matches!(self.name(at), "if" | "against" | "until" | "during") => true,
            // A word that we don't know, as in "holy damage", "(except ghost touch)" and "Weaknesses salt water".
            Other if self.sense(at + 1) == Damage || is_bracketed || !is_immunity && !self.is_read(list.heading) => {
                true
            }
            _ => self.listed(at).is_some(),
        }
    }

    /// Whether a word adds to, lessens or denies some damage, in a sentence that is about no attack or save.
    fn changes_damage_taken(&self, at: usize) -> bool {
        let reach = match self.name(at) {
            "changes damage" | "changes damage taken" | "harm" | "cannot" => 12,
            name if matches!(name, "denial" | "only") || self.is(at, &[Half, List, Extra]) => 6,
            _ => return false,
        };
        let names_damage = |near| {
            let is_means = self.name(near) == "weapon or attacks" || self.is(near, &[Attack, Property, Nonmagical]);
            self.sense(near) == Damage || self.damage_type(near).is_some() || self.name(at) == "harm" && is_means
        };
        let sentence = self.sentence(at);
        let is_dealt = self.has(sentence.clone(), &[Dice])
            && (self.sense(at) != Extra || self.has_name(sentence.clone(), "target"));
        self.within(at.saturating_sub(reach)..at + reach, at, &[Stop, Semicolon]).any(names_damage)
            && !is_dealt
            && !self.has(sentence, &[Save, Success, Failure])
    }
}
