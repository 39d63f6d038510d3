//! A whole stat block: which of its passages are actions, and the member that they make.

use super::member::StatedMember;
use super::named::Named;
use crate::error::{Result, limits};
use crate::stat_block::action::{Action, Arm, UseLimits};
use crate::stat_block::classify::{ReadKind, Stated};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::passages::{Passage, Style};
use crate::stat_block::text::{Line, Span};

/// What a block has given so far.
#[derive(Default)]
pub(super) struct Block {
    pub actions: Vec<Action>,
    /// The titles of actions that deal no damage, which a Multiattack may name all the same.
    harmless: Vec<String>,
    multiattacks: Vec<(Span, Span)>,
    /// What its traits give its attacks.
    pub properties: Vec<&'static str>,
    /// The limit of "Breath Weapons (Recharge 5–6). It uses one of the following", for the passages after it.
    pub shared: Option<UseLimits>,
}

impl Block {
    pub fn has_room(&self) -> bool {
        self.actions.len() < limits::ENTRIES.most as usize
    }

    /// Gives each attack what the traits give it, and the name that the tables may know it by.
    /// `engine` is the block's name, if it is an object's.
    fn finish_attacks(&mut self, is_block: bool, engine: Option<&Option<String>>) {
        for attack in self.actions.iter_mut().flat_map(|action| &mut action.attacks) {
            attack.arm = match (engine, attack.arm.take()) {
                // A ballista's attack is named "Bolt".
                (Some(name), _) => name.clone().map(Arm::Weapon),
                (_, Some(Arm::Weapon(name))) if is_block => Some(Arm::Wielded(name)),
                // A creature's own "Lightning Bolt" is not the spell.
                (_, arm) => arm.filter(|_| !is_block),
            };
            // An attack with no roll is not made with a weapon.
            let applies = |&property: &&str| attack.auto_hit.is_none() || property == "siege";
            attack.add_properties(&Vec::from_iter(self.properties.iter().copied().filter(applies)));
        }
    }
}

impl Line<'_> {
    /// Whether a passage has an attack roll, or a save and damage, under a name.
    pub fn may_be_action(&self, passage: &Passage) -> bool {
        let span = || passage.span.clone();
        let has_roll = span().any(|at| self.attack_bonus(at).is_some());
        let is_damage = |at| self.sense(at) == Dice || self.sense(at) == Failure && self.states_damage(at + 2);
        let has_save = self.has(span(), &[Dc, Save, Basic]) && span().any(is_damage);
        match passage.style {
            Style::Entries => true,
            Style::Heading => false,
            Style::Plain => has_roll && self.has(span(), &[Hit, ToHit]),
            _ => has_roll || has_save,
        }
    }

    /// `is_block` says that it has a creature's stats. Without them, one attack and its Multiattack are one action.
    pub fn creature(&mut self, passages: &[Passage], is_block: bool, kind: Option<ReadKind>) -> Result<Stated> {
        let is_thing = self.has_heading_of_object();
        let mut block = self.block(passages, is_thing);
        self.mark_read(0..self.len());
        let name = self.name_of_block().filter(|_| is_block).map(|name| self.phrase(name));
        block.finish_attacks(is_block, is_thing.then_some(&name));
        let Block { mut actions, harmless, multiattacks, .. } = block;
        let is_one = actions.len() == 1 && !is_block && kind != Some(ReadKind::Creature);
        let named = Named::all(&actions, &harmless, self.vocabulary);
        let mut turns = Vec::new();
        for (title, span) in multiattacks.into_iter().take(limits::ACTIONS.most as usize) {
            turns.extend(self.multiattack(title, span, &named));
        }
        if is_one {
            let one = actions.remove(0);
            let attacks = turns.pop().map_or(one.attacks.clone(), |turn| turn.attacks);
            return Ok(Stated::Action(Action { attacks, ..one }));
        }
        turns.extend(actions.into_iter().map(|action| if is_thing { action } else { action.in_a_turn() }));
        StatedMember::new(name, turns, self.vocabulary, &mut self.warnings).map(Stated::Creature)
    }

    /// Sorts the passages into actions, Multiattacks and traits, and reads them.
    fn block(&mut self, passages: &[Passage], is_thing: bool) -> Block {
        let is_heading = |passage: &&Passage| passage.style == Style::Heading;
        let has_headings = passages.iter().filter(is_heading).any(|one| self.name(one.span.start) == "actions");
        let has_full_attack = passages.iter().any(|one| self.name(one.span.start) == "full attack");
        let has_marks = self.has_name(0..self.len(), "action mark");
        let (mut block, mut heading) = (Block::default(), "");
        for passage in passages {
            let follows_strike = block.actions.iter().any(|action| action.is_strike);
            if let Some(activity) = self.unmarked_activity(passage).filter(|_| follows_strike && !has_marks)
                && block.has_room()
            {
                self.add_actions(&activity, &mut block);
                continue;
            }
            let label = self.name(passage.span.start);
            let is_under_actions = heading == "actions" || is_thing;
            let is_action = match passage.style {
                Style::Heading => {
                    heading = label;
                    continue;
                }
                // 3.5 gives its single attack, and then the full one.
                Style::Entries if label == "attack" && has_full_attack => continue,
                Style::Entries => true,
                Style::Titled if label == "multiattack" => {
                    block.multiattacks.push((passage.title.clone(), passage.span.clone()));
                    continue;
                }
                Style::Titled | Style::Plain if has_headings || !heading.is_empty() => is_under_actions,
                _ => self.takes_a_turn(passage),
            };
            let before = block.actions.len();
            if label == "special attacks" {
                self.special_attacks(passage.span.clone(), &mut block);
            } else if is_action && self.may_be_action(passage) && block.has_room() {
                self.add_actions(passage, &mut block);
            } else {
                self.add_trait(passage, &mut block);
            }
            if is_action && before == block.actions.len() && block.harmless.len() < limits::ENTRIES.most as usize {
                block.harmless.push(self.phrase(passage.title.clone()));
            }
        }
        block
    }

    /// With no heading to say so, whether a passage is something that a creature does with its turn.
    pub(super) fn takes_a_turn(&self, passage: &Passage) -> bool {
        let Passage { style, span, title } = passage;
        match style {
            Style::Marked => self.name(title.end) == "action mark",
            Style::Special => self.has_name(title.clone(), "breath") || self.has_name(span.clone(), "cone or line"),
            _ => !self.has_name(self.until(span.clone(), &[Dice, Hit]), "passive trigger"),
        }
    }

    /// A copy of a web page may lose PF2e's icons. What has a name, an area and a basic save is an activity still.
    fn unmarked_activity(&self, passage: &Passage) -> Option<Passage> {
        let span = passage.span.clone();
        let has_area = self.has_name(span.clone(), "cone or line") || self.has_name(span.clone(), "burst");
        let is_activity = passage.style == Style::Plain && has_area && self.has(span.clone(), &[Basic]);
        let end = span.clone().take(6).find(|&at| !self.is_capital(at) || self.is_function_word(at))?;
        (is_activity && end > span.start).then_some(Passage { style: Style::Marked, title: span.start..end, span })
    }
}
