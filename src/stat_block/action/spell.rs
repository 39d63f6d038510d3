//! A spell's whole text: its name, its damage and its heightening.

use super::amount::type_words;
use super::stated::{Action, Alternative, Arm, StatedAttack};
use crate::error::{Result, limits};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

impl Line<'_> {
    pub fn looks_like_spell(&self) -> bool {
        let is_label = |at| matches!(self.name(at), "spell label" | "heightened") && self.is_capital(at);
        (0..self.len())
            .any(|at| is_label(at) || matches!(self.name(at), "spell" | "cantrip") && at < 12 && self.is_rank(at))
    }

    pub fn spell(&mut self) -> Result<Action> {
        let heightenings: Vec<_> =
            (0..self.len()).filter(|&at| self.name(at) == "heightened" && self.is_capital(at)).collect();
        let end = heightenings.first().copied().unwrap_or(self.len());
        let title = self.name_of_spell();
        let named = self.past(title.as_ref().map_or(0, |title| title.end), &[Label, Mark]);
        let mut text = self.part(named + if self.is_rank(named) { 2 } else { 0 }..end);
        let mut action = text.action(text.first_bonus(), false)?;
        action.name = title.map(|title| self.phrase(title));
        action.limits = Default::default();
        text.count_rays(&mut action);
        text.quote_unread(&|line, at| {
            line.bears_on_damage(at) || line.sense(at) == Count && line.has_name(at..at + 4, "ray or dart")
        });
        let by_level =
            (0..end).any(|at| matches!(self.name(at), "per" | "every") && self.has_name(at..at + 3, "level"));
        self.warnings.append(&mut text.warnings);
        self.mark_read(0..end);
        for attack in &mut action.attacks {
            attack.arm = action.name.clone().map(|name| Arm::Spell { name, by_level });
            attack.add_properties(&["magical"]);
        }
        let ends = heightenings.iter().skip(1).copied().chain([self.len()]);
        for (start, end) in heightenings.iter().copied().zip(ends).take(limits::ENTRIES.most as usize) {
            self.heighten(start..end, &mut action);
        }
        self.quote_unread(&Self::bears_on_damage);
        Ok(action)
    }

    /// Reads the count of "You hurl three rays", where each then deals the damage, with no save or condition.
    fn count_rays(&mut self, action: &mut Action) {
        let mut opening = self.until(0..self.len(), &[Dice]);
        let count = opening.find(|&at| self.sense(at) == Count && self.has_name(at..at + 4, "ray or dart"));
        let is_plain = |&at: &usize| {
            !self.has(self.sentence(at), &[If, Or, Extra, Later]) && !self.has_name(0..self.len(), "different")
        };
        if let (Some(at), [attack @ StatedAttack { auto_hit: None, .. }]) =
            (count.filter(is_plain), &mut action.attacks[..])
        {
            attack.count = self.how_many(at).unwrap_or(1);
            self.mark_read(at..at + 1);
        }
    }

    /// Where the lines have run together, a spell's level or school ends its name.
    fn name_of_spell(&self) -> Option<Span> {
        let line = self.name_of_block()?;
        let ends = |&at: &usize| self.is(at, &[Number, Unit]) || matches!(self.name(at), "school" | "spell label");
        Some(line.start..line.clone().find(ends).unwrap_or(line.end)).filter(|name| !name.is_empty())
    }

    /// Makes an alternative of "The damage increases by 2d6", and of each level in "5th level (2d8), 11th level (3d8)".
    fn heighten(&mut self, span: Span, action: &mut Action) {
        let label = span.start..self.past_bracket(span.start + 1);
        let Some(step) = self.find(span.clone(), &[Dice]).filter(|_| !self.as_formula) else { return };
        let (mut sentence, base) = (self.within(span, step, &[Stop]), &action.attacks[0].damage);
        // An alternative has no place for ", and the persistent damage increases by 1d6".
        if let Some(persistent) = self.find(step..sentence.end, &[Persistent]) {
            sentence.end = self.find(step..persistent, &[And]).map_or(sentence.end, |and| and + 1);
        }
        let totals: Vec<_> = sentence.clone().filter(|&at| self.sense(at) == Dice && self.before(at) == Open).collect();
        let mut others = Vec::new();
        for &total in &totals {
            let level = self.back(total - 1, &[Unit, Other]).saturating_sub(1);
            others
                .extend(with_dice(base, self.word(total), false).map(|damage| (self.phrase(level..total - 1), damage)));
        }
        // Where two amounts grow, or a persistent one, it is not plain which dice go where.
        let is_plain = !self.has(step + 1..sentence.end, &[Dice]) && !self.has(sentence.start..step, &[Persistent]);
        if totals.is_empty() && is_plain && self.has(sentence.clone(), &[Damage]) && self.sense(step + 1) != Add {
            let adds = self.has_name(sentence.clone(), "increases") && !self.word(step - 1).eq_ignore_ascii_case("to");
            let is_total = self.has_name(sentence.clone(), "increases") || self.sense(label.start + 2) == Number;
            let damage = grown(base, &self.growing_types(sentence.clone()), self.word(step), adds).filter(|_| is_total);
            others.extend(damage.map(|damage| (self.words(label).replace('\n', " "), damage)));
        }
        if !others.is_empty() {
            self.mark_read(sentence);
        }
        action.alternatives.extend(others.into_iter().map(|(when, damage)| Alternative { when, damage }));
    }

    /// The types that a heightening names, as a formula spells them. Of a choice, the first.
    fn growing_types(&self, sentence: Span) -> Vec<String> {
        let named = sentence.clone().filter_map(|at| self.damage_type(at)).map(|(found, _)| type_words(&found));
        let second = sentence.clone().filter(|&at| self.damage_type(at).is_some()).nth(1).unwrap_or(sentence.start);
        let is_choice = self.follows(self.back(second, &[Filler]), &[Or]);
        named.take(if is_choice { 1 } else { usize::MAX }).collect()
    }
}

/// A formula with `dice` in each amount of these types. With no type named, only the first may have such dice.
fn grown(damage: &str, types: &[String], dice: &str, adds: bool) -> Option<String> {
    let mut amounts: Vec<_> = damage.split(" + ").map(String::from).collect();
    if types.is_empty() {
        let is_only = amounts.iter().skip(1).all(|amount| with_dice(amount, dice, adds).is_none());
        return with_dice(damage, dice, adds).filter(|_| is_only);
    }
    for (index, name) in types.iter().enumerate() {
        if !types[..index].contains(name) {
            let amount = amounts.iter_mut().find(|amount| amount.ends_with(name))?;
            *amount = with_dice(amount, dice, adds)?;
        }
    }
    Some(amounts.join(" + "))
}

/// A formula with other dice of the same size added to those that it opens with, or in their place.
fn with_dice(damage: &str, dice: &str, adds: bool) -> Option<String> {
    let ((own, rest), (count, faces)) = (damage.split_once('d')?, dice.split_once(['d', 'D'])?);
    let count = count.parse::<u32>().ok()?.checked_add(own.parse::<u32>().ok()? * u32::from(adds))?;
    let is_same = rest.strip_prefix(faces)?.chars().next().is_none_or(|next| !next.is_ascii_digit());
    is_same.then(|| format!("{count}d{rest}"))
}
