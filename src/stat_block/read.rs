//! The two ways in: a text for all that it states, and a text in a formula's place.

use super::action::{Action, StatedAttack};
use super::classify::{ReadKind, Stated};
use super::creature::{StatedMember, exported};
use super::object::ChooseRules;
use super::text::{Line, cleaned, under_headings};
use crate::dice::{Data, Formula, Vocabulary};
use crate::error::{Error, ErrorReason, Result, Warning, WarningCode, limits, params};

/// A formula, or the first reading of a pasted line.
pub(crate) struct Pasted {
    pub formula: Formula,
    /// What else a line says of the attack.
    pub attack: Option<StatedAttack>,
}

impl Pasted {
    /// `takes_persistent` says that the caller will use the line's splash and persistent damage, which are else quoted.
    pub fn read(written: &str, data: &Data, vocabulary: &Vocabulary, takes_persistent: bool) -> Result<Self> {
        limits::TEXT.text("", Some(written))?;
        let mistake = match data.fill(written).and_then(|text| Formula::read(&text, vocabulary)) {
            Ok(formula) => return Ok(Self { formula, attack: None }),
            Err(mistake) => mistake,
        };
        let text = cleaned(written, data)?;
        limits::TEXT.text("", Some(&text))?;
        let mut line = Line::new(&text, vocabulary, true);
        let Stated::Action(Action { attacks, .. }) = line.stated(written, Some(mistake), None)? else {
            return Err(Error::new(ErrorReason::NoDamage));
        };
        let further = attacks.len() - 1;
        let mut attack = attacks.into_iter().next().unwrap_or_default();
        let mut formula = Formula::read(&attack.damage, vocabulary)?;
        formula.warnings.retain(|warning| !line.warnings.contains(warning));
        formula.warnings.extend(line.finish());
        if !takes_persistent {
            attack.quote_persistent(&mut formula.warnings);
        }
        formula
            .warnings
            .extend((further > 0).then(|| Warning::new(WarningCode::MoreAttacks, params![count = further])));
        formula.warnings = Warning::bounded(formula.warnings);
        Ok(Self { formula, attack: Some(attack) })
    }
}

/// Reads an action, a creature or an object.
pub(crate) fn read_text(
    written: &str,
    data: &Data,
    vocabulary: &Vocabulary,
    kind: Option<ReadKind>,
    choose_rules: ChooseRules,
) -> Result<(Stated, Vec<Warning>)> {
    let mut warnings = Vec::new();
    let mut stated = match exported(written, vocabulary, &mut warnings)? {
        Some(_) if kind == Some(ReadKind::Object) => return Err(Error::new(ErrorReason::NoStats)),
        Some(member) => Stated::Creature(member),
        None => {
            limits::PASTED.text("", Some(written))?;
            let text = under_headings(&cleaned(written, data)?, &mut warnings)?;
            let mut line = Line::new(&text, vocabulary, false);
            let stated = line.whole(written, kind, choose_rules)?;
            if let Stated::Action(action) = &stated {
                action.check(vocabulary, &mut line.warnings)?;
            }
            warnings.splice(0..0, line.finish());
            stated
        }
    };
    stated = match (stated, kind) {
        (Stated::Action(action), Some(ReadKind::Creature)) => {
            Stated::Creature(StatedMember::new(None, vec![action.in_a_turn()], vocabulary, &mut warnings)?)
        }
        (Stated::Creature(member), Some(ReadKind::Attack)) => Stated::Action(member.strongest()),
        (stated, _) => stated,
    };
    Ok((stated, warnings))
}
