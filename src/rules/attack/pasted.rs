//! An attack whose damage is a line from a stat block.

use super::spec::Attack;
use crate::dice::{Data, Formula, Vocabulary};
use crate::error::Result;
use crate::model::Ability;
use crate::rules::bonus::BonusSpec;
use crate::rules::hit::Damage;
use crate::stat_block::Pasted;

impl Attack {
    /// Reads its damage, and takes what else a line states. Its own fields outrank the line's, and its properties join them.
    pub(super) fn read_line(&mut self, text: &str, vocabulary: &Vocabulary, takes_persistent: bool) -> Result<Formula> {
        let Pasted { formula, attack, .. } =
            Pasted::read(text, self.data.as_ref().unwrap_or(&Data::default()), vocabulary, takes_persistent)?;
        formula.must_harm()?;
        let Some(stated) = attack else { return Ok(formula) };
        let is_aimed = self.bonus.is_some() || self.against.is_some();
        if stated.auto_hit.is_some() && !is_aimed && self.auto_hit != Some(false) {
            self.auto_hit = stated.auto_hit;
            self.save = self.save.or(stated.save.and_then(Ability::named));
        }
        self.bonus = self.bonus.take().or(stated.bonus.map(BonusSpec::Fixed));
        self.count = self.count.or(Some(stated.count));
        self.critical_on = self.critical_on.or(stated.critical_on);
        self.critical_multiplier = self.critical_multiplier.or(stated.critical_multiplier);
        self.splash = self.splash.take().or(stated.splash.map(Damage::Formula));
        self.persistent = self.persistent.take().or(stated.persistent.map(Damage::Formula));
        if let Some(words) = &stated.properties {
            self.properties.get_or_insert_default().add(words);
        }
        Ok(formula)
    }
}
