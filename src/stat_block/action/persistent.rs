//! PF2e's splash and persistent damage, which have fields of their own.

use super::amount::type_words;
use super::stated::StatedAttack;
use crate::error::{Result, Warning};
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span, quoted};

/// Each is a formula.
#[derive(Clone, Default)]
pub(super) struct SideDamage {
    pub splash: Option<String>,
    pub persistent: Option<String>,
}

impl Line<'_> {
    /// Takes the first of each out of the list that follows a first amount, before they can be taken for riders.
    pub(super) fn side_damage(&mut self, list: Span) -> Result<SideDamage> {
        let mut found = SideDamage::default();
        for at in self.until(list, &[Stop, Or, If, Failure, Success, Dc]).take(REACH) {
            let Some(words) = self.arithmetic(at, true).filter(|_| self.follows(at, &[Plus, And, Comma, Add])) else {
                continue;
            };
            let is_own = |&at: &usize| {
                self.is(at, &[Of, Damage, Persistent]) || self.name(at) == "splash" || self.damage_type(at).is_some()
            };
            let end = (words..words + 7).find(|at| !is_own(at)).unwrap_or(words);
            let damage_type = (words..end).find_map(|at| self.damage_type(at)).map(|(found, _)| type_words(&found));
            let is_persistent = self.has_name(words..end, "persistent") || self.has_name(words..end, "bleed");
            let field = match () {
                () if self.has_name(words..end, "splash") => &mut found.splash,
                () if is_persistent && damage_type.is_some() => &mut found.persistent,
                () => continue,
            };
            if field.is_none() && !self.is(end, &[If, Failure]) {
                *field = Some(self.formula(at..words, &mut Vec::new())? + &damage_type.unwrap_or_default());
                self.set_aside(at - 1..end);
            }
        }
        Ok(found)
    }
}

impl StatedAttack {
    /// Leaves its splash and persistent damage to the GM, for rules that have neither.
    pub(crate) fn quote_persistent(&mut self, warnings: &mut Vec<Warning>) {
        for (field, word) in [(&mut self.splash, " splash"), (&mut self.persistent, " persistent")] {
            warnings.extend(field.take().map(|damage| quoted(&(damage + word))));
        }
    }
}
