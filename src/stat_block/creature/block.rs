//! A whole stat block: which of its passages are actions, and what its traits add to them.

use super::member::StatedMember;
use super::named::Named;
use crate::error::{Error, ErrorReason, Result, limits};
use crate::stat_block::action::{Action, Arm, UseLimits};
use crate::stat_block::classify::{ReadKind, Stated};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::passages::{Passage, Style};
use crate::stat_block::text::{Line, Span};

/// The mean wait of a 3.5 or PF1e breath that states none, which is 1d4 rounds.
const BREATH: UseLimits = UseLimits { uses: None, recharge: None, every: Some(3) };

/// What a block has given so far.
#[derive(Default)]
struct Block {
    actions: Vec<Action>,
    /// The titles of actions that deal no damage, which a Multiattack may name all the same.
    harmless: Vec<String>,
    multiattacks: Vec<(Span, Span)>,
    /// What its traits give its attacks.
    properties: Vec<&'static str>,
    /// The limit of "Breath Weapons (Recharge 5–6). It uses one of the following", for the passages after it.
    shared: Option<UseLimits>,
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
        let is_heading = |passage: &&Passage| passage.style == Style::Heading;
        let has_headings = passages.iter().filter(is_heading).any(|one| self.name(one.span.start) == "actions");
        let has_full_attack = passages.iter().any(|one| self.name(one.span.start) == "full attack");
        let is_thing = self.has_heading_of_object();
        let has_marks = self.has_name(0..self.len(), "action mark");
        let (mut block, mut heading) = (Block::default(), "");
        for passage in passages {
            let follows_strike = block.actions.iter().any(|action| action.is_strike);
            if let Some(activity) = self.unmarked_activity(passage).filter(|_| follows_strike && !has_marks)
                && block.actions.len() < limits::ENTRIES.most as usize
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
            } else if is_action && self.may_be_action(passage) && before < limits::ENTRIES.most as usize {
                self.add_actions(passage, &mut block);
            } else {
                self.add_trait(passage, &mut block);
            }
            if is_action && before == block.actions.len() && block.harmless.len() < limits::ENTRIES.most as usize {
                block.harmless.push(self.phrase(passage.title.clone()));
            }
        }
        self.mark_read(0..self.len());
        let Block { mut actions, harmless, multiattacks, properties, .. } = block;
        let name = self.name_of_block().filter(|_| is_block).map(|name| self.phrase(name));
        for attack in actions.iter_mut().flat_map(|action| &mut action.attacks) {
            attack.arm = match attack.arm.take() {
                // A ballista's attack is named "Bolt".
                _ if is_thing => name.clone().map(Arm::Weapon),
                Some(Arm::Weapon(name)) if is_block => Some(Arm::Wielded(name)),
                // A creature's own "Lightning Bolt" is not the spell.
                arm => arm.filter(|_| !is_block),
            };
            // An attack with no roll is not made with a weapon.
            let is_rolled = attack.auto_hit.is_none();
            attack
                .add_properties(&Vec::from_iter(properties.iter().copied().filter(|&one| is_rolled || one == "siege")));
        }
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

    /// With no heading to say so, whether a passage is something that a creature does with its turn.
    fn takes_a_turn(&self, passage: &Passage) -> bool {
        let Passage { style, span, title } = passage;
        match style {
            Style::Marked => self.name(title.end) == "action mark",
            Style::Special => self.has_name(title.clone(), "breath") || self.has_name(span.clone(), "cone"),
            _ => !self.has_name(self.until(span.clone(), &[Dice, Hit]), "dies"),
        }
    }

    /// A copy of a web page may lose PF2e's icons. What has a name, an area and a basic save is an activity still.
    fn unmarked_activity(&self, passage: &Passage) -> Option<Passage> {
        let span = passage.span.clone();
        let has_area = self.has_name(span.clone(), "cone") || self.has_name(span.clone(), "burst");
        let is_activity = passage.style == Style::Plain && has_area && self.has(span.clone(), &[Basic]);
        let end = span.clone().take(6).find(|&at| !self.is_capital(at) || self.name(at) == "the")?;
        (is_activity && end > span.start).then_some(Passage { style: Style::Marked, title: span.start..end, span })
    }

    /// Reads a passage's actions. One that can't be read is quoted, and the block goes on.
    fn add_actions(&mut self, passage: &Passage, block: &mut Block) {
        let Passage { style, title, .. } = passage;
        let span = if *style == Style::Entries { self.first_column(passage) } else { passage.span.clone() };
        let mut part = self.part(span);
        part.set_trait_dice_apart();
        let read = if *style == Style::Entries {
            part.choices_of_entries()
        } else {
            part.action_of_block().map(|one| vec![one])
        };
        let check = |action: &Action| action.check(self.vocabulary, &mut part.warnings);
        let Some(mut actions) = read.ok().filter(|actions| actions.iter().try_for_each(check).is_ok()) else {
            return self.add_trait(passage, block);
        };
        if let (Style::Titled | Style::Special | Style::Marked, [action]) = (style, &mut actions[..]) {
            action.name = Some(self.phrase(title.clone()));
            let is_option = action.limits.is_free() && action.attacks[0].auto_hit.is_some();
            let is_listed = self.is_bulleted(title.start) || self.has_name(title.clone(), "breath");
            let is_first = |shared: &UseLimits| block.actions.last().is_none_or(|last| last.limits != *shared);
            let shared = block.shared.filter(|shared| is_option && (is_listed || is_first(shared)));
            block.shared = shared.filter(|_| is_listed);
            match shared {
                Some(shared) => action.limits = shared,
                None if *style == Style::Special && is_option && self.has_name(title.clone(), "breath") => {
                    action.limits = BREATH;
                    self.quote(title.clone());
                }
                None => {}
            }
            // PF1e lists a breath among the special attacks, and may then describe it.
            let is_same = |other: &Action| {
                other.name.as_ref().zip(action.name.as_ref()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
            };
            if *style == Style::Special && block.actions.iter().any(is_same) {
                return;
            }
        }
        let reloads =
            |line: &Line, at| line.name(at) == "reload" && line.number(at + 1).is_some_and(|actions| actions > 0);
        if let Some(reload) = (0..part.len()).find(|&at| reloads(&part, at)) {
            part.quote(reload..reload + 2);
        }
        part.quote_unread(&Line::bears_on_damage);
        self.warnings.append(&mut part.warnings);
        block.actions.append(&mut actions);
    }

    /// An action in sentences, unless its damage is indirect, as that of being swallowed is.
    fn action_of_block(&mut self) -> Result<Action> {
        let bonus = self.first_bonus();
        let mut action = self.action(bonus, false)?;
        if action.is_indirect {
            return Err(Error::new(ErrorReason::NoDamage));
        }
        // 3.5 may give a breath's DC and no word for its save.
        action.attacks[0].auto_hit = action.attacks[0]
            .auto_hit
            .or((bonus.is_none() && !self.has(0..self.len(), &[Melee, Ranged, Hit])).then_some(true));
        Ok(action)
    }

    /// PF1e's list, such as "breath weapon (30-ft. cone, 6d6 fire, DC 17), rend (2 claws, 1d6+4)".
    fn special_attacks(&mut self, span: Span, block: &mut Block) {
        let mut start = self.past(span.start + 1, &[Colon, Mark]);
        while start < span.end {
            let mut end = start;
            while end < span.end && !self.is(end, &[Comma, Semicolon]) {
                end = span.end.min(1 + if self.sense(end) == Open { self.close(end) } else { end });
            }
            let item = Passage { style: Style::Special, span: start..end, title: self.until(start..end, &[Open]) };
            if self.has(start..end, &[Dice])
                && self.takes_a_turn(&item)
                && block.actions.len() < limits::ENTRIES.most as usize
            {
                self.add_actions(&item, block);
            } else if self.has(start..end, &[Dice]) {
                self.quote(start..end);
            }
            start = end + 1;
        }
    }

    /// Takes what a trait gives every attack. One that deals damage, or casts spells, is quoted by its name.
    fn add_trait(&mut self, passage: &Passage, block: &mut Block) {
        let Passage { style, span, title } = passage;
        if *style == Style::Titled {
            let mut part = self.part(span.clone());
            block.properties.extend(part.stated_properties(0..part.len()));
            block.properties.sort_unstable();
            block.properties.dedup();
            let limits = part.use_limits(part.len());
            if !limits.is_free() {
                let has_options = self.has_name(span.clone(), "following")
                    || self.is_bulleted(span.end) && !self.is_bulleted(span.start);
                block.shared = has_options.then_some(limits);
            }
        } else if span.clone().any(|at| self.sense(at) == Siege && self.is_capital(at))
            && !block.properties.contains(&"siege")
        {
            // Where the lines have run together, its title follows the stats.
            block.properties.push("siege");
        }
        let is_spell_list = |at| self.name(at) == "spellcasting" && self.is_capital(at) && at < span.start + 4;
        let matters = |&at: &usize| {
            self.states_damage(at) && (self.sense(at) == Dice || *style != Style::Plain)
                || self.sense(at) == Dice
                    && (*style == Style::Entries || at > 2 && self.before(at) == Open && self.signed(at - 3).is_some())
                || self.sense(at) == Siege && !block.properties.contains(&"siege")
                || is_spell_list(at)
        };
        if let Some(at) = span.clone().find(matters).filter(|_| !self.has_name(span.clone(), "included")) {
            self.quote(match style {
                Style::Plain if is_spell_list(at) => span.start..at + 1,
                Style::Plain | Style::Entries => self.within(span.clone(), at, &[Stop]),
                _ => title.clone(),
            });
        }
    }
}
