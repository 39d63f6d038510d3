//! What is added to a d20: a number, or a formula that is rolled each time.

use crate::dice::{Budget, Chances, Data, Formula, RollMode, Roller, Vocabulary};
use crate::error::{At, Result, Warning, limits, params};
use crate::input::either;
use crate::model::{Ledger, StepCode};

either! {
    /// A number; a formula such as "7 + 1d4" or "1d20+5"; or a full attack's bonuses, such as "+12/+7".
    pub enum BonusSpec "bonus" {
        Number => Fixed(i32),
        Text => Written(String),
    }
}

#[derive(Clone)]
pub(crate) struct Bonus {
    fixed: i32,
    /// One for each attack of a full attack. Empty for a plain number.
    pub formulas: Vec<Formula>,
    /// How a d20 that was written in it is rolled.
    written_mode: Option<RollMode>,
}

impl Bonus {
    pub fn new(spec: Option<&BonusSpec>, data: Option<&Data>) -> Result<Self> {
        let mut bonus = Self { fixed: 0, formulas: Vec::new(), written_mode: None };
        match spec {
            Some(&BonusSpec::Fixed(fixed)) => bonus.fixed = limits::FIGURE.check("bonus", fixed).map(|()| fixed)?,
            Some(BonusSpec::Written(text)) => bonus.read(text, data.unwrap_or(&Data::default())).at("bonus")?,
            None => {}
        }
        Ok(bonus)
    }

    fn read(&mut self, text: &str, data: &Data) -> Result<()> {
        for entry in full_attack(text) {
            let mut formula = Formula::read(&data.fill(&entry)?, &Vocabulary::default())?;
            self.written_mode = self.written_mode.or(formula.take_d20()?);
            self.formulas.push(formula);
        }
        limits::ATTACKS.count("", self.formulas.len())
    }

    pub fn plus(self, more: i32) -> Self {
        Self { fixed: self.fixed + more, ..self }
    }

    /// That of one attack of a full attack.
    pub fn entry(&self, entry: usize) -> Self {
        Self { formulas: self.formulas.get(entry).cloned().into_iter().collect(), ..*self }
    }

    pub fn roll_mode(&self, advantage: bool, disadvantage: bool) -> RollMode {
        let written = |mode| self.written_mode == Some(mode);
        RollMode::new(advantage || written(RollMode::Advantage), disadvantage || written(RollMode::Disadvantage))
    }

    pub fn warnings(&self) -> Vec<Warning> {
        Warning::bounded(self.formulas.iter().flat_map(|formula| formula.warnings.clone()).collect())
    }

    /// That of the first attack, in a full attack.
    pub fn roll(&self, roller: &mut Roller, ledger: &mut Ledger) -> Result<i32> {
        let Some(formula) = self.formulas.first() else { return Ok(self.fixed) };
        let total = roller.aside(|roller| formula.roll(false, roller)).at("bonus")?.total;
        limits::FIGURE.check("bonus", total)?;
        let bonus = self.fixed + total as i32;
        if formula.has_dice() {
            ledger.note(StepCode::Bonus, params![bonus = bonus]);
        }
        Ok(bonus)
    }

    /// `entry` is a place in a full attack.
    pub fn chances(&self, entry: usize, budget: &mut Budget) -> Result<Chances> {
        let Some(formula) = self.formulas.get(entry) else { return Ok(Chances::certain(self.fixed.into())) };
        let mut rolled = formula.totals(budget).at("bonus")?;
        limits::FIGURE.check("bonus", rolled.first.abs().max(rolled.last().abs()))?;
        rolled.first += i64::from(self.fixed);
        Ok(rolled)
    }
}

/// The bonuses of a full attack, or else the one formula. A slash divides unless a sign follows it, or unless it stands
/// between plain numbers that fall as a full attack's do.
fn full_attack(text: &str) -> Vec<String> {
    const SIGNS: [char; 4] = ['+', '-', '−', '–'];
    let number = |piece: &str| piece.trim().parse::<i64>().ok();
    let mut entries: Vec<String> = Vec::new();
    for piece in text.split('/') {
        let fall = entries.last().and_then(|last| number(last)?.checked_sub(number(piece)?));
        match entries.last_mut() {
            Some(last) if !piece.trim_start().starts_with(SIGNS) && !matches!(fall, Some(4 | 5)) => {
                last.extend(["/", piece]);
            }
            _ => entries.push(piece.into()),
        }
    }
    // In "+12/+7 + 1d4", the d4 goes with each.
    if let [earlier @ .., last] = &mut entries[..] {
        let shared = last.trim_start().trim_start_matches(SIGNS).trim_start_matches(|c: char| c.is_ascii_digit());
        let is_bare = |entry: &&mut String| entry.trim_start().trim_start_matches(SIGNS).trim().parse::<u32>().is_ok();
        if shared.trim_start().starts_with(SIGNS) {
            earlier.iter_mut().filter(is_bare).for_each(|entry| entry.push_str(shared));
        }
    }
    entries
}
