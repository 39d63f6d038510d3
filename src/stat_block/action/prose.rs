//! An action that is written in sentences, as in 5e.

use super::amount::Amount;
use super::clauses::ClauseContext;
use super::stated::{Action, Arm, StatedAttack};
use crate::error::{Error, ErrorReason, Result};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

/// What an action states before its damage.
struct Head {
    name: Option<String>,
    count: Option<u32>,
    properties: Vec<&'static str>,
}

impl Line<'_> {
    /// The place of the first attack bonus, and the bonus.
    pub fn first_bonus(&self) -> Option<(usize, i32)> {
        let hit = self.hit();
        let stated = (0..hit.unwrap_or(self.len())).find_map(|at| Some(at).zip(self.attack_bonus(at)));
        stated.or_else(|| (0..hit?).find_map(|at| Some(at).zip(self.signed(at).filter(|_| self.before(at) == Colon))))
    }

    /// Reads it, given its first bonus. `is_due` says that the text opens with its damage.
    pub fn action(&mut self, bonus: Option<(usize, i32)>, is_due: bool) -> Result<Action> {
        let hit = self.hit();
        let is_rolled = hit.is_some() || bonus.is_some();
        let head_end = bonus.map(|(at, _)| self.past(at + 1, &[Number, ToHit]));
        let body = hit.map(|hit| hit + 1).or(head_end).unwrap_or(0);
        let criticals = self.criticals(body..self.len(), false);
        let mut amounts = self.amounts(body..self.len(), hit.is_some() || is_due, false)?;
        // In a description, "resistance 10 to acid" may come before the dice.
        let has_dice = |amount: &Amount| self.has(amount.span.clone(), &[Dice]);
        if let Some(dice) = amounts.iter().position(has_dice).filter(|_| !is_rolled && !is_due)
            && !self.has(amounts[0].span.clone(), &[Damage])
            && self.has(amounts[0].span.end..amounts[dice].span.start, &[Stop, Takes])
        {
            amounts.drain(..dice);
        }
        // Objects fail saves, so where each degree of success has its own damage, that of a failure counts.
        if let Some(failure) = amounts.first().and_then(|first| self.failure_after(first.span.start))
            && amounts.iter().any(|amount| self.sentence(failure).contains(&amount.span.start))
        {
            amounts.retain(|amount| amount.span.start > failure);
        }
        let first = amounts.first().ok_or_else(|| Error::new(ErrorReason::NoDamage))?.span.clone();
        let end = self.second_action(first.end).unwrap_or(self.len());
        let side = self.side_damage(first.end..end)?;
        amounts
            .retain(|amount| amount.span == first || amount.span.start < end && self.sense(amount.span.start) != Mark);

        let save = self.save(if is_rolled { body } else { 0 }..end);
        // A save with no DC is left unread, but it still takes the place of an attack roll.
        // "Make a ranged spell attack" states no bonus, but it is rolled.
        let kind = self.kind_of_attack(0..first.start);
        let is_aimed = kind.clone().is_some_and(|kind| self.is_spell_attack(kind) || !self.has(0..end, &[Basic]));
        let auto_hit = !is_rolled && !is_aimed && (save.is_some() || self.has(0..end, &[Save, Basic]));
        let mut properties = self.stated_properties(0..end);
        let head = match bonus.map(|(at, _)| at).or(hit) {
            Some(roll) => {
                let reach_end =
                    if hit.is_some() { body } else { self.until(body..first.start, &[Stop, Dc, Takes]).end };
                self.head_of_attack(roll..head_end.unwrap_or(roll), reach_end)
            }
            None => self.head_of_effect(save.as_ref().map(|(_, words)| words.clone()), first.start),
        };

        let save_is_condition = !auto_hit && !self.has(body..first.start, &[Save]);
        let blow = self.action_damage(&amounts, ClauseContext { end, is_terse: false, save_is_condition })?;
        if let Some((_, words)) = save.as_ref().filter(|_| save_is_condition) {
            self.report_save(words.clone());
        }
        properties.extend([head.properties, blow.properties].concat());
        properties.extend(kind.clone().is_some_and(|kind| self.is_spell_attack(kind)).then_some("magical"));
        // A siege trait with a condition is quoted, even from a description that is otherwise dropped.
        if let Some(siege) = self.find(0..end, &[Siege]).filter(|_| !properties.contains(&"siege")) {
            self.mark_unread(self.sentence(siege));
        }
        let is_ray = self.is_untyped_ray(0..first.start, &amounts[0], criticals);
        properties.retain(|&property| !is_ray || property != "ranged");
        let is_agile =
            self.labels_show_agile(head_end.unwrap_or(body)..body.max(first.start), bonus.map(|(_, bonus)| bonus));
        properties.extend(is_agile.then_some("agile"));
        let traits = self.traits(0..end, &amounts);
        let ability = save.as_ref().map(|(save, _)| save.ability).or_else(|| self.ability_of_save(0..end));
        let is_spell = kind.map_or(auto_hit, |kind| self.is_spell_attack(kind));
        let mut attack = StatedAttack {
            bonus: bonus.map(|(_, bonus)| bonus),
            count: head.count.unwrap_or(1),
            auto_hit: auto_hit.then_some(true),
            save: ability.filter(|_| auto_hit),
            arm: head
                .name
                .clone()
                .map(|name| if is_spell { Arm::Spell { name, by_level: false } } else { Arm::Weapon(name) }),
            ..StatedAttack::new(blow.damage, criticals, side)
        };
        attack.add_properties(&properties);
        attack.add_properties(&traits);
        Ok(Action {
            name: head.name,
            attacks: vec![attack],
            alternatives: blow.alternatives,
            save: save.map(|(save, _)| save),
            limits: self.use_limits(end),
            is_indirect: self.sense(first.end) == Later
                || !is_rolled && self.before(first.start) == Extra
                || self
                    .within(0..first.start, first.start, &[Stop, Colon])
                    .any(|at| self.sense(at) == Later && self.name(at) != "every"),
            ..Action::default()
        })
    }

    /// Where "Failure" is, if a place is under the "Success" that comes before it.
    fn failure_after(&self, at: usize) -> Option<usize> {
        let is_degree = |&at: &usize| self.is(at, &[Success, Failure]) && self.is_capital(at);
        (0..at).rfind(is_degree).filter(|&degree| self.sense(degree) == Success)?;
        (at..self.len()).filter(is_degree).find(|&at| self.sense(at) == Failure && self.name(at - 1) != "rule label")
    }

    /// Reads a name, an attack `roll`, and the reach and targets after it.
    fn head_of_attack(&mut self, roll: Span, end: usize) -> Head {
        let title = self.title_after_traits(roll.start);
        self.drop_head(0..roll.start, true);
        self.mark_read(roll.clone());
        self.drop_head(roll.end..end, false);
        self.quote_counts(roll.end..end);
        let mut properties = self.properties_of_head(0..roll.start);
        // "Axe +1" and, where the attack's own bonus follows, "+1 Axe" and "Axe (+1)".
        let is_of_name = |at| {
            title.as_ref().is_some_and(|title| title.contains(&at))
                || !roll.is_empty() && (at == 0 || self.is(at + 2, &[Close, Stop]))
        };
        let is_enchanted = (0..roll.start).any(|at| self.signed(at).is_some_and(|plus| plus > 0) && is_of_name(at));
        properties.extend(is_enchanted.then_some("magical"));
        Head { name: title.map(|title| self.phrase(title)), count: self.count(0..roll.start), properties }
    }

    /// With no attack roll, all that follows the name is a description. Before a `save`, it is dropped.
    fn head_of_effect(&mut self, save: Option<Span>, damage: usize) -> Head {
        let opening = save.as_ref().map_or(damage, |save| save.start.min(damage));
        let title = self.title_after_traits(opening);
        let named = title.as_ref().map_or(0, |title| title.end);
        if let Some(save) = save {
            self.drop_head(0..self.until(0..opening, &[Dice, Later, If]).end.max(named), true);
            self.mark_read(save.clone());
            // In 5.2, the targets stand between the DC and "Failure:".
            let failure = self.until(save.end..damage, &[Failure]).end;
            if self.sense(failure + 1) == Colon {
                self.drop_head(save.end..failure, false);
            }
        } else {
            self.mark_read(0..named);
        }
        let has_bracket = named > 0 && self.sense(named) == Open;
        let count = self.count(0..if has_bracket { self.close(named).min(opening) } else { named });
        Head { name: title.map(|title| self.phrase(title)), count, properties: self.properties_of_head(0..named) }
    }

    /// Where another action starts: a second attack roll, a recharge, or a name on a new line with damage after it.
    fn second_action(&self, from: usize) -> Option<usize> {
        let last_dice = (from..self.len()).rfind(|&at| self.sense(at) == Dice).unwrap_or(0);
        (from..self.len()).find(|&at| {
            let is_titled = || {
                self.title(at, self.len())
                    .is_some_and(|title| self.is(title.end, &[Stop, Open]) && self.is_capital(title.end - 1))
            };
            self.is(at, &[Add, Minus]) && self.before(at) == Colon && self.attack_bonus(at).is_some()
                || self.sense(at) == Hit && self.sense(at + 1) == Colon && self.is_capital(at)
                || self.sense(at) == Recharge && self.before(at) == Open
                || self.opens_line(at) && at < last_dice && is_titled()
        })
    }
}
