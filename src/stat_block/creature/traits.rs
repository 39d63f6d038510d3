//! The passages of a block that are no actions.

use super::block::Block;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::passages::{Passage, Style};
use crate::stat_block::text::Line;

impl Line<'_> {
    /// Takes what a trait gives every attack. One that deals damage, or casts spells, is quoted by its name.
    pub(super) fn add_trait(&mut self, passage: &Passage, block: &mut Block) {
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
