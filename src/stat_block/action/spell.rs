//! A spell's whole text: its name, its damage and its heightening.

use super::stated::{Action, Alternative, Arm};
use crate::error::{Result, limits};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

impl Line<'_> {
    pub fn looks_like_spell(&self) -> bool {
        let is_label = |at| matches!(self.name(at), "casting time" | "heightened") && self.is_capital(at);
        (0..self.len())
            .any(|at| is_label(at) || matches!(self.name(at), "spell" | "cantrip") && at < 12 && self.is_rank(at))
    }

    pub fn spell(&mut self) -> Result<Action> {
        let heightenings: Vec<_> =
            (0..self.len()).filter(|&at| self.name(at) == "heightened" && self.is_capital(at)).collect();
        let end = heightenings.first().copied().unwrap_or(self.len());
        let title = self.name_of_spell();
        let named = title.as_ref().map_or(0, |title| title.end);
        let mut text = self.part(named + if self.is_rank(named) { 2 } else { 0 }..end);
        let mut action = text.action(text.first_bonus(), false)?;
        action.name = title.map(|title| self.phrase(title));
        action.limits = Default::default();
        // Rays and darts may each deal the damage.
        text.quote_unread(&|line, at| {
            line.bears_on_damage(at) || line.sense(at) == Count && line.has_name(at..at + 4, "ray")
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

    /// Where the lines have run together, a spell's level or school ends its name.
    fn name_of_spell(&self) -> Option<Span> {
        let line = self.name_of_block()?;
        let ends = |&at: &usize| self.is(at, &[Number, Unit]) || matches!(self.name(at), "school" | "casting time");
        Some(line.start..line.clone().find(ends).unwrap_or(line.end)).filter(|name| !name.is_empty())
    }

    /// Makes an alternative of "The damage increases by 2d6", and of each level in "5th level (2d8), 11th level (3d8)".
    fn heighten(&mut self, span: Span, action: &mut Action) {
        let label = span.start..self.past_bracket(span.start + 1);
        let Some(step) = self.find(span.clone(), &[Dice]).filter(|_| !self.as_formula) else { return };
        let (sentence, base) = (self.within(span, step, &[Stop]), &action.attacks[0].damage);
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
            let damage = with_dice(base, self.word(step), adds).filter(|_| is_total);
            others.extend(damage.map(|damage| (self.words(label).replace('\n', " "), damage)));
        }
        if !others.is_empty() {
            self.mark_read(sentence);
        }
        action.alternatives.extend(others.into_iter().map(|(when, damage)| Alternative { when, damage }));
    }
}

/// A formula with other dice of the same size added to those that it opens with, or in their place.
fn with_dice(damage: &str, dice: &str, adds: bool) -> Option<String> {
    let ((own, rest), (count, faces)) = (damage.split_once('d')?, dice.split_once(['d', 'D'])?);
    let count = count.parse::<u32>().ok()?.checked_add(own.parse::<u32>().ok()? * u32::from(adds))?;
    let is_same = rest.strip_prefix(faces)?.chars().next().is_none_or(|next| !next.is_ascii_digit());
    is_same.then(|| format!("{count}d{rest}"))
}
