//! An object: its name, its stats and its defences, as a spec.

mod defense;
mod defenses;
mod exceptions;
mod lists;
mod parts;
mod spec;
mod stats;

use lists::DefenseList;
use parts::Part;
pub use spec::StatedSpec;
use stats::LabelledNumber;

use super::languages::Sense::*;
use super::text::Line;
use crate::dice::DamageTypes;
use crate::error::{Error, ErrorReason, Result, Warning};
use crate::input::Value;

/// What reading an object needs to know of the ruleset that it is for.
pub(crate) struct ObjectRules {
    pub ruleset: &'static str,
    /// Says so, if the ruleset is a guess.
    pub guessed: Option<Warning>,
    /// What every object is immune to.
    pub innate: DamageTypes,
    pub has_hardness: bool,
    /// A block that lists no Hardness has none, as in PF2e.
    pub omits_hardness: bool,
}

/// Chooses them, by the fields that a text states. A text that looks like PF2e's counts as having a `brokenThreshold`.
pub(super) type ChooseRules<'a> = &'a dyn Fn(&[&str]) -> ObjectRules;

pub(crate) struct StatedObject {
    /// That of its first part.
    pub spec: StatedSpec,
    /// With a segment for each part, if it has several.
    pub structure: Option<StatedSpec>,
}

impl Line<'_> {
    pub fn object(&mut self, choose_rules: ChooseRules) -> Result<StatedObject> {
        // In a hazard's block, the numbers and defences in sentences are its victims'.
        let is_hazard = self.until(0..self.len(), &[Stat]).any(|at| self.name(at) == "hazard" && self.is_rank(at));
        let mut stats = self.stats(0..self.len());
        stats.retain(|stat| stat.value.is_some() && !self.is_mention(stat));
        if is_hazard {
            stats.retain(|stat| stat.words.start <= stat.at && self.before(stat.at) != Number || stat.field != "hp");
        }
        let first = stats.first().ok_or_else(|| Error::new(ErrorReason::NoStats))?.at;
        let (mut parts, lists) = (self.parts(stats), self.lists(is_hazard));
        let mut fields: Vec<_> = parts.iter().flat_map(|part| &part.stats).map(|stat| stat.field).collect();
        let has_amount =
            |list: &DefenseList| self.name(list.heading) == "vulnerable" && self.has(list.items.clone(), &[Number]);
        let is_pf2e = is_hazard || self.has_name(0..self.len(), "object immunities") || lists.iter().any(has_amount);
        fields.extend(is_pf2e.then_some("brokenThreshold"));
        let rules = choose_rules(&fields);
        self.warnings.extend(rules.guessed.clone());
        let defenses = self.defenses(&lists, rules.has_hardness);

        let ends_name = |&at: &usize| self.is(at, &[Number, List]) || self.is_size(at) || self.is_read(at);
        let title =
            if is_hazard { self.name_of_block() } else { self.title(0, (0..first).find(ends_name).unwrap_or(first)) };
        let name = title.map(|title| self.phrase(title));
        let size = (0..self.len()).find(|&at| self.is_size(at)).map(|at| self.name(at));
        let (mut spec, mut segments) =
            (StatedSpec::new(&[("ruleset", Some(rules.ruleset)), ("name", name.as_deref())]), Vec::new());
        let structure = spec.clone();
        spec.0.set("size", size.map_or(Value::Absent, Value::from));
        for index in 0..parts.len() {
            let end = parts.get(index + 1).map_or(self.len(), |next| next.start);
            let is_shared = |at| at < parts[0].start || parts.iter().any(|part| part.is_labelled);
            let mut segment = self.with_stats(&parts[index], &rules);
            for defense in defenses
                .iter()
                .filter(|one| is_shared(one.words.start) || (parts[index].start..end).contains(&one.words.start))
            {
                segment.add_defense(defense, &defenses, &rules.innate);
            }
            if index == 0 {
                segment.0.entries().iter().for_each(|(key, value)| spec.0.set(key, value.clone()));
            }
            let mut named = StatedSpec::new(&[("name", parts[index].name.take().as_deref())]);
            segment.0.entries().iter().for_each(|(key, value)| named.0.set(key, value.clone()));
            segments.push(named.0);
        }
        if size.is_none() {
            spec.0.take("size");
        }
        self.quote_what_objects_take(&lists, is_hazard, rules.has_hardness);
        let structure = (segments.len() > 1).then(|| {
            let mut structure = structure;
            structure.0.set("segments", Value::List(segments));
            structure
        });
        Ok(StatedObject { spec, structure })
    }

    /// Reads a part's stats into a spec.
    fn with_stats(&mut self, part: &Part, rules: &ObjectRules) -> StatedSpec {
        let mut spec = StatedSpec::new(&[]);
        for LabelledNumber { field, value, words, .. } in &part.stats {
            let mut value = Value::Number(value.unwrap_or(0).into());
            match (*field, &mut value) {
                // Rules with Hardness have no field for it.
                ("reduction", _) if rules.has_hardness => continue,
                ("reduction", _) if self.sense(words.end) == Slash => {
                    if let Some((except, end)) = self.damage_type(words.end + 1) {
                        value = Value::Record(vec![
                            ("amount".into(), value),
                            ("except".into(), Value::List(vec![except.name().into()])),
                        ]);
                        self.mark_read(words.end..end);
                    }
                }
                ("hp", Value::Number(hp)) => *hp = (*hp * self.times_thickness(words.end).unwrap_or(1.0)).ceil(),
                _ => {}
            }
            spec.0.set(field, value);
            self.mark_read(words.clone());
        }
        if rules.omits_hardness && part.has("hp") && !part.has("hardness") {
            spec.0.set("hardness", Value::Number(0.0));
        }
        spec
    }

    /// Quotes the stats and defences that were left out, and sentences such as "It takes double damage from fire".
    fn quote_what_objects_take(&mut self, lists: &[DefenseList], is_hazard: bool, has_hardness: bool) {
        let mut matters = vec![false; self.len()];
        for stat in self.stats(0..self.len()) {
            matters[stat.at] = stat.value != Some(0) && !(is_hazard && self.is_mention(&stat));
            // "Per inch", and the "/magic" of damage reduction.
            let is_narrowed =
                stat.field == "reduction" && self.sense(stat.words.end) == Slash && !self.is_idle(stat.words.end + 1);
            if is_narrowed || stat.field == "hp" && self.is_per(stat.words.end) {
                matters[stat.words.end] = true;
            }
        }
        for DefenseList { heading, items } in lists {
            let is_immunity = self.name(*heading) == "immune";
            for at in items.start..items.end.min(self.len()) {
                // No condition, such as "charmed", changes a number.
                matters[at] |= match self.sense(at) {
                    Innate => !has_hardness || !is_immunity,
                    Nonmagical | Except => true,
                    Number => !self.is_idle(at) && !is_immunity,
                    Other if self.sense(at + 1) == Damage => true,
                    Other if !is_immunity && (at == items.start || self.follows(at, &[Comma, Filler])) => {
                        !self.is_read(*heading)
                            || self.before(at) == Comma && self.is(at + 1, &[Comma, Close, Semicolon, End, Other])
                    }
                    Other if self.follows(at, &[Comma]) => {
                        self.has(self.within(items.clone(), at, &[Open, Close]), &[Except])
                    }
                    If => self.name(at) == "if" || self.listed(at).is_some(),
                    _ => self.listed(at).is_some(),
                };
            }
        }
        self.quote_unread(&|line, at| {
            let changes = line.sense(at) == Half
                || line.is_denied(at) && line.sense(at) == List
                || matches!(line.name(at), "double" | "no" | "only");
            let is_of_damage = || {
                let sentence = line.sentence(at);
                let mut near = line.within(at.saturating_sub(4)..at + 6, at, &[Stop, Semicolon]);
                near.any(|at| line.sense(at) == Damage || line.damage_type(at).is_some())
                    && !line.has(sentence, &[Dice, Save, Success, Failure])
            };
            matters[at] || changes && !is_hazard && is_of_damage()
        });
    }

    /// "Large object" gives a size, where "Large Chest" is a name.
    pub fn is_size(&self, at: usize) -> bool {
        self.sense(at) == Size && self.word(at).len() > self.name(at).len()
    }
}
