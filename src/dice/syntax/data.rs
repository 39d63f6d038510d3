use ts_rs::TS;

use crate::error::{Error, ErrorReason, Result, limits, params};
use crate::input::{Read, Value};

/// The values behind a formula's `@references`, such as Foundry's roll data. Only the paths named are read.
#[derive(Clone, Debug, Default, PartialEq, TS)]
#[ts(type = "object")]
pub struct Data(Value);

impl Data {
    /// Replaces every reference as text, so that `2@die` works with `d6`.
    pub(crate) fn fill(&self, formula: &str) -> Result<String> {
        limits::TEXT.text("", Some(formula))?;
        let mut pieces = formula.split('@');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (path, rest) = piece.split_at(path_length(piece));
            // The package looks the paths up in the host's data, and passes each with its text.
            let found = self.0.get(path).text();
            filled +=
                found.ok_or_else(|| Error::new(ErrorReason::MissingData).with(params![given = String::from(path)]))?;
            filled += rest;
            limits::TEXT.text("", Some(&filled))?;
        }
        Ok(filled)
    }
}

/// A hyphen before a letter belongs to the path, as in `@scale.rogue.sneak-attack`; before a digit it is a minus.
fn path_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| match c {
        '.' => !text[at + 1..].starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_'),
        '-' => !text[at + 1..].starts_with(|next: char| next.is_ascii_alphabetic()),
        _ => !c.is_ascii_alphanumeric() && c != '_',
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

impl Read for Data {
    fn read(value: Value) -> Result<Self> {
        if let Value::Record(_) = value { Ok(Self(value)) } else { Err(value.mismatch("object")) }
    }
}
