//! Damage that comes as text.

use crate::dice::{Data, Formula, Vocabulary};
use crate::error::Result;
#[cfg(not(feature = "stat-block"))]
use crate::error::{Error, ErrorReason};
#[cfg(feature = "stat-block")]
use crate::stat_block::Pasted;

/// A formula, or the first reading of a pasted line.
#[cfg(feature = "stat-block")]
pub(crate) fn read_damage(text: &str, data: &Data, vocabulary: &Vocabulary) -> Result<Formula> {
    Pasted::read(text, data, vocabulary, false).map(|read| read.formula)
}

/// A formula. Text that looks like a pasted line is sent to the entry that reads those.
#[cfg(not(feature = "stat-block"))]
pub(crate) fn read_damage(text: &str, data: &Data, vocabulary: &Vocabulary) -> Result<Formula> {
    let opens_with_a_word = text.split_whitespace().next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let is_line = opens_with_a_word || text.contains(':');
    let formula = data.fill(text).and_then(|filled| Formula::read(&filled, vocabulary));
    formula.map_err(|error| if is_line { Error::new(ErrorReason::NotInCore) } else { error })
}
