//! The passages of a block that are actions.

use super::block::Block;
use crate::error::{Error, ErrorReason, Result};
use crate::stat_block::action::{Action, UseLimits};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::passages::{Passage, Style};
use crate::stat_block::text::{Line, Span};

/// The mean wait of a 3.5 or PF1e breath that states none, which is 1d4 rounds.
const BREATH: UseLimits = UseLimits { uses: None, recharge: None, every: Some(3) };

impl Line<'_> {
    /// Reads a passage's actions. One that can't be read is quoted, and the block goes on.
    pub(super) fn add_actions(&mut self, passage: &Passage, block: &mut Block) {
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
            self.inherit_limits(passage, action, block);
            // PF1e lists a breath among the special attacks, and may then describe it.
            let is_same = |other: &Action| {
                other.name.as_ref().zip(action.name.as_ref()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
            };
            if *style == Style::Special && block.actions.iter().any(is_same) {
                return;
            }
        }
        if let Some(reload) = part.reload(0..part.len()) {
            part.quote(reload..reload + 2);
        }
        part.quote_unread(&Line::bears_on_damage);
        self.warnings.append(&mut part.warnings);
        block.actions.append(&mut actions);
    }

    /// Gives an effect with no limit of its own that of the list it is in, or that of any 3.5 breath.
    fn inherit_limits(&mut self, Passage { style, title, .. }: &Passage, action: &mut Action, block: &mut Block) {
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
    pub(super) fn special_attacks(&mut self, span: Span, block: &mut Block) {
        let mut start = self.past(span.start + 1, &[Colon, Mark]);
        while start < span.end {
            let mut end = start;
            while end < span.end && !self.is(end, &[Comma, Semicolon]) {
                end = span.end.min(1 + if self.sense(end) == Open { self.close(end) } else { end });
            }
            let item = Passage { style: Style::Special, span: start..end, title: self.until(start..end, &[Open]) };
            if self.has(start..end, &[Dice]) && self.takes_a_turn(&item) && block.has_room() {
                self.add_actions(&item, block);
            } else if self.has(start..end, &[Dice]) {
                self.quote(start..end);
            }
            start = end + 1;
        }
    }
}
