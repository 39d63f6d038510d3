//! From pasted text to a line of tokens.

mod clean;
mod five_etools;
mod foundry;
mod line;
mod tables;
mod tokens;
mod unread;

pub(super) use line::{Line, REACH, Span};
pub(super) use tables::under_headings;
pub(super) use tokens::tokens;
pub(super) use unread::quoted;

use crate::dice::Data;
use crate::error::{Result, limits};

/// The text without its markup, and with its `@` values filled in.
pub(super) fn cleaned(written: &str, data: &Data) -> Result<String> {
    let (text, mut filled) =
        (foundry::written_out(&five_etools::written_out(&clean::unescaped(written)))?, String::new());
    // A word at a time, since a text may be longer than a formula.
    for word in text.split_inclusive(char::is_whitespace) {
        if word.contains('@') {
            filled += &data.fill(word)?
        } else {
            filled += word
        }
        limits::SIZE.allow(filled.len() as u64)?;
    }
    limits::PASTED.text("", Some(&filled))?;
    Ok(clean::replace(&clean::plain(&filled), b"[", &mut limit_in_round_brackets))
}

/// Square brackets hold a label, so `[Recharge 5-6]` and `[1/Day]` get round ones.
fn limit_in_round_brackets(text: &str) -> clean::Replacement<'_> {
    let (inner, rest) = clean::enclosed(text, '[', ']')?;
    let words = tokens(inner);
    let is_limit = words.len() > 1 && words.iter().any(|word| matches!(word.name, "recharge" | "long period"));
    is_limit.then(|| (format!("({inner})"), rest))
}
