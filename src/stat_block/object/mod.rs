//! An object: its name, its stats and its defences, as a spec.

mod defense;
mod defenses;
mod exceptions;
mod lists;
mod parts;
mod spec;
mod stats;
mod subject;
mod thickness;
mod unread;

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

/// Chooses them, by the fields that a text states.
pub(super) type ChooseRules<'a> = &'a dyn Fn(&[&str]) -> ObjectRules;

pub(crate) struct StatedObject {
    /// That of its first part.
    pub spec: StatedSpec,
    /// With a segment for each part, if it has several.
    pub structure: Option<StatedSpec>,
}

impl Line<'_> {
    pub fn object(&mut self, choose_rules: ChooseRules) -> Result<StatedObject> {
        let rank = self.until(0..self.len(), &[Stat]).find(|&at| self.is_rank(at));
        // In a hazard's block, the defences in sentences are its victims'.
        let is_hazard = rank.is_some_and(|rank| self.name(rank) == "hazard or vehicle");
        let mut stats = self.stats(0..self.len());
        stats.retain(|stat| stat.value.is_some() && !self.is_mention(stat));
        let hit_points = self.keep_own_stats(&mut stats);
        let first = stats.first().ok_or_else(|| Error::new(ErrorReason::NoStats))?.at;
        let (parts, lists) = (self.parts(stats), self.lists(is_hazard));
        let (withheld, lists): (Vec<_>, Vec<_>) = lists.into_iter().partition(|&DefenseList { heading, .. }| {
            self.is_conditional(heading) || self.is_of_another(self.topic(heading), heading, &hit_points)
        });
        let rules = choose_rules(&self.telling_fields(&parts, &lists, is_hazard));
        self.warnings.extend(rules.guessed.clone());
        let defenses = self.defenses(&lists, rules.has_hardness);

        let ends_name = |&at: &usize| self.is(at, &[Number, List, Stat]) || self.is_size(at) || self.is_read(at);
        let title = if rank.is_some() {
            self.name_of_block()
        } else {
            self.title(0, (0..first).find(ends_name).unwrap_or(first))
        };
        let name = title.map(|title| self.phrase(title));
        let size = (0..self.len()).find(|&at| self.is_size(at)).map(|at| self.name(at));
        let whole = [("ruleset", Some(rules.ruleset)), ("name", name.as_deref()), ("size", size)];
        let (mut spec, mut segments) = (StatedSpec::new(&whole), Vec::new());
        // "Rope HP 10; Winch HP 48; Immunities fire" ends with what holds for all its parts.
        let last = parts.last().map_or(0, |part| part.start);
        let are_last_shared = parts.iter().any(|part| part.is_labelled) && lists.iter().all(|list| list.heading > last);
        for (index, part) in parts.iter().enumerate() {
            let own = part.start..parts.get(index + 1).map_or(self.len(), |next| next.start);
            let mut segment = self.with_stats(part, &rules);
            let holds = |at| own.contains(&at) || at < parts[0].start || are_last_shared;
            for defense in defenses.iter().filter(|defense| holds(defense.words.start)) {
                segment.add_defense(defense, &defenses, &rules.innate);
            }
            if index == 0 {
                spec = spec.with(&segment);
            }
            segments.push(StatedSpec::new(&[("name", part.name.as_deref())]).with(&segment).0);
        }
        self.quote_rest_of_object(&lists, &withheld, is_hazard, rules.has_hardness);
        let mut structure = (segments.len() > 1).then(|| StatedSpec::new(&whole[..2]));
        structure.iter_mut().for_each(|structure| structure.0.set("segments", Value::List(segments.clone())));
        Ok(StatedObject { spec, structure })
    }

    /// The fields to guess a ruleset by. What looks like PF2e's counts as having a BT.
    fn telling_fields(&self, parts: &[Part], lists: &[DefenseList], is_hazard: bool) -> Vec<&'static str> {
        let has_amount = |list: &DefenseList| {
            self.name(list.heading) == "vulnerable" && list.items.clone().any(|at| self.is_amount(at))
        };
        let is_pf2e = is_hazard || self.has_name(0..self.len(), "object immunities") || lists.iter().any(has_amount);
        parts
            .iter()
            .flat_map(|part| &part.stats)
            .map(|stat| stat.field)
            .chain(is_pf2e.then_some("brokenThreshold"))
            .collect()
    }

    /// Whether this is the number of "fire 5" or "weakness 5".
    fn is_amount(&self, at: usize) -> bool {
        let is_named = self.before(at) == List || self.follows(at, &[Damage, Other, Type, Property, Group, Innate]);
        self.sense(at) == Number && is_named && !self.is_idle(at) && self.sense(at + 1) != Stat
    }

    /// Reads a part's stats into a spec.
    fn with_stats(&mut self, part: &Part, rules: &ObjectRules) -> StatedSpec {
        let mut spec = StatedSpec::new(&[]);
        for stat @ LabelledNumber { field, value, words, .. } in &part.stats {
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
                ("hp", Value::Number(hp)) => match self.step(words.end).map(|step| (step, self.thickness_for(stat))) {
                    Some((step, Some(inches))) => {
                        *hp = (*hp * inches / step).ceil();
                        self.mark_read(words.end..words.end + 1);
                    }
                    // The hit points of one step are given, and left unread so that they are quoted with it.
                    Some((_, None)) => {
                        spec.0.set(field, value);
                        continue;
                    }
                    None => {}
                },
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

    /// "Large object" gives a size, where "Large Chest" is a name.
    pub fn is_size(&self, at: usize) -> bool {
        self.sense(at) == Size && self.word(at).len() > self.name(at).len()
    }
}
