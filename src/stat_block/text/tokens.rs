//! Clean text as words, numbers and marks.

use crate::dice::length_of_dice;
use crate::stat_block::languages::{Sense, Spelling};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub sense: Sense,
    /// What a word stands for, in any language.
    pub name: &'static str,
    pub start: usize,
    pub end: usize,
    pub opens_line: bool,
    /// Whether the reading accounts for it.
    pub is_read: bool,
}

pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut end) = (Vec::with_capacity(text.len() / 3), 0);
    loop {
        let rest = text[end..].trim_start();
        let (Some(first), start) = (rest.chars().next(), text.len() - rest.len()) else { return tokens };
        let opens_line = text.as_bytes()[end..start].contains(&b'\n') || runs_together(text, start);
        let (sense, name, length) = match length_of_dice(rest) {
            Some(length) => (Sense::Dice, "", length),
            None if first.is_ascii_digit() => (Sense::Number, "", length_of_number(rest)),
            None if first.is_alphabetic() => phrase(rest),
            None => mark(first, &rest[first.len_utf8()..], &text[..start]),
        };
        end = start + length;
        tokens.push(Token { sense, name, start, end, opens_line, is_read: false });
    }
}

/// A comma or a point between digits belongs to the number, so that no part of it is taken for the whole.
fn length_of_number(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    (0..bytes.len()).take_while(|&at| is_digit(at) || matches!(bytes[at], b',' | b'.') && is_digit(at + 1)).count()
}

/// Copying may lose a line's end, as in "fire, coldCondition Immunities". "McCoy" is one word.
fn runs_together(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let opens_word =
        || after.chars().nth(1).is_some_and(char::is_lowercase) || after.starts_with("AC") || after.starts_with("HP");
    after.starts_with(char::is_uppercase)
        && before.chars().rev().take(3).filter(|letter| letter.is_lowercase()).count() == 3
        && opens_word()
}

fn word(text: &str) -> &str {
    let belongs = |c: char| c.is_alphabetic() || matches!(c, '\'' | '\u{300}'..='\u{36f}');
    let end = text.char_indices().find(|&(at, letter)| !belongs(letter) || runs_together(text, at));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// The longest phrase that a table has, or else one word.
fn phrase(text: &str) -> (Sense, &'static str, usize) {
    let (mut next, mut rest, mut spelling) = (word(text), text, Spelling::EMPTY);
    let mut found = (Sense::Other, "", next.len());
    while !next.is_empty() {
        (spelling, rest) = (spelling.then(next), &rest[next.len()..]);
        let Some(entry) = spelling.entry() else { break };
        if !entry.name.is_empty() {
            found = (entry.sense, entry.name, text.len() - rest.len());
        }
        if !entry.goes_on {
            break;
        }
        rest = rest.strip_prefix('-').unwrap_or(rest.trim_start());
        next = word(rest);
    }
    found
}

fn mark(mark: char, after: &str, before: &str) -> (Sense, &'static str, usize) {
    let sense = match mark {
        '+' => Sense::Add,
        '-' => Sense::Minus,
        '*' | '×' => Sense::Times,
        '/' | '÷' => Sense::Slash,
        '(' | '{' => Sense::Open,
        ')' | '}' => Sense::Close,
        ',' => Sense::Comma,
        ';' => Sense::Semicolon,
        ':' => Sense::Colon,
        '&' => Sense::And,
        '\'' if before.ends_with(|c: char| c.is_ascii_digit()) => Sense::Unit,
        // A point after an abbreviation, as in "5 ft., one target", ends no sentence.
        '.' if (before.ends_with("ft") || ends_in_inches(before))
            && after.trim_start().starts_with(|c: char| c.is_ascii_lowercase() || c == ',') =>
        {
            Sense::Mark
        }
        '.' if before.ends_with("vs") => Sense::Mark,
        '.' | '!' | '?' => Sense::Stop,
        '[' => match after.find(['[', ']']).filter(|&at| after[at..].starts_with(']')) {
            Some(at) => return (Sense::Label, action_mark(&after[..at]), at + 2),
            None => Sense::Mark,
        },
        '◆' | '❖' | '⬻' | '⬺' | '⬽' | '>' => return (Sense::Mark, "action mark", mark.len_utf8()),
        '◇' | '⬲' | '⭓' | '↺' | '⤾' => return (Sense::Mark, "reaction mark", mark.len_utf8()),
        _ => Sense::Mark,
    };
    (sense, "", mark.len_utf8())
}

/// Whether a text ends with the "in" of "2 in." or "10/in.".
fn ends_in_inches(text: &str) -> bool {
    text.strip_suffix("in").is_some_and(|rest| rest.trim_end().ends_with(|c: char| c.is_numeric() || c == '/'))
}

/// The name of PF2e's `[two-actions]` or `[reaction]`.
fn action_mark(label: &str) -> &'static str {
    match label.to_lowercase() {
        label if ["reaction", "free", "reação", "livre"].iter().any(|word| label.contains(word)) => "reaction mark",
        label if ["action", "ação", "ações"].iter().any(|word| label.contains(word)) => "action mark",
        _ => "",
    }
}
