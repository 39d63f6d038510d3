//! Foundry's enrichers, written out as the words that they stand for.

use super::clean::{enclosed, plain, replace};
use crate::error::{Error, ErrorReason, Result, params};

/// Options that change only how an enricher is shown.
const LOOKS: [&str; 5] = ["average", "extended", "long", "short", "compact"];

pub(super) fn written_out(text: &str) -> Result<String> {
    let mut empty = None;
    let written = replace(text, b"[&@", &mut |piece| {
        let (name, inner, after) = enricher(piece)?;
        let (label, after) = enclosed(after, '{', '}').map_or((None, after), |(label, after)| (Some(label), after));
        let words = match name.to_ascii_lowercase().as_str() {
            "/attack" => attack(inner),
            "/damage" => damage(inner),
            "/save" | "check" => save(inner),
            "damage" => Some(parts(inner, piece.len() == text.trim_start().len())),
            "/r" | "/roll" | "/gmr" | "/br" | "" => inner.split('#').next().map(|formula| format!("({formula})")),
            _ => label.or(inner.split(char::is_whitespace).next()).map(String::from),
        };
        if words.is_none() {
            empty.get_or_insert(&piece[..piece.len() - after.len()]);
        }
        words.map(|words| (words, after))
    });
    let refusal = |enricher| Error::new(ErrorReason::EmptyEnricher).with(params![given = String::from(enricher)]);
    empty.map_or(Ok(written), |enricher| Err(refusal(enricher)))
}

/// The name and the inside of `[[/name inside]]`, `&Name[inside]` or `@Name[inside]`, and the text after it.
fn enricher(text: &str) -> Option<(&str, &str, &str)> {
    let name = text[1..].split(|c: char| !c.is_ascii_alphabetic()).next()?;
    if !text.starts_with('[') {
        let rest = &text[1 + name.len()..];
        // After any other name, a gap makes it a reference and its label: `@Bonus [fire]`.
        let rest = if matches!(name, "Damage" | "Check") { rest.trim_start() } else { rest };
        let (inner, after) = bracketed(rest).filter(|_| name.starts_with(char::is_uppercase))?;
        return Some((name, inner, after));
    }
    let (outer, after) = bracketed(text)?;
    let inner = outer.strip_prefix('[')?.strip_suffix(']')?.trim();
    let is_named = inner.starts_with('/') || inner.starts_with("lookup");
    let rest = if is_named { inner[1..].trim_start_matches(char::is_alphabetic) } else { inner };
    Some((&inner[..inner.len() - rest.len()], rest.trim_start(), after))
}

/// What is inside square brackets, which may nest a little, and the text after them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (inner, mut depth) = (text.strip_prefix('[')?, 1);
    let end = inner.bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        !(1..5).contains(&depth)
    })?;
    (depth == 0).then(|| (&inner[..end], &inner[end + 1..]))
}

/// The parts of `@Damage[2d6[fire],1d4[cold]|options]` as one sum. `opens_text` says that no damage comes before.
fn parts(inner: &str, opens_text: bool) -> String {
    let mut depth = 0;
    let parts = inner.split('|').next().unwrap_or_default().split(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        c == ',' && depth == 0
    });
    let mut sum = String::new();
    for part in parts {
        let words = side_damage(part).filter(|_| !opens_text || !sum.is_empty());
        let link = if words.is_some() { " plus " } else { " + " };
        sum.extend([if sum.is_empty() { "" } else { link }, words.as_deref().unwrap_or(part)]);
    }
    sum
}

/// `1d6[persistent,fire]` or `(2[splash])[acid]` in words, since a formula has no place for either.
fn side_damage(part: &str) -> Option<String> {
    let (amount, labels) = part.trim().strip_suffix(']')?.rsplit_once('[')?;
    if let Some(amount) = amount.strip_prefix('(').and_then(|inner| inner.strip_suffix("[splash])")) {
        return Some([amount, " splash ", labels].concat());
    }
    let is_side = labels.split(',').any(|label| matches!(label.trim(), "persistent" | "splash"));
    is_side.then(|| [amount, " ", &labels.replace(',', " ")].concat())
}

/// An enricher's values, without their keys and without the options that we have no use for.
fn values<'a>(inner: &'a str, keys: &[&str]) -> Vec<&'a str> {
    let value = |word: &'a str| match word.split_once(['=', ':']) {
        Some((key, "true")) if keys.contains(&key) => Some(key),
        Some(("basic", _)) => None,
        Some((key, value)) if key.chars().all(char::is_alphabetic) => keys.contains(&key).then_some(value),
        _ => (!word.is_empty() && !LOOKS.contains(&word)).then_some(word),
    };
    inner.split(|c: char| c.is_whitespace() || c == '"').filter_map(value).collect()
}

fn has_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || c == '@')
}

fn attack(inner: &str) -> Option<String> {
    let bonus = plain(&values(inner, &["formula"]).concat());
    has_number(&bonus).then(|| format!("{}{bonus} to hit", if bonus.starts_with(['+', '-']) { "" } else { "+" }))
}

fn damage(inner: &str) -> Option<String> {
    let mut amounts = String::new();
    for amount in inner.split('&') {
        let (mut formula, mut types) = (String::new(), Vec::new());
        for value in values(amount, &["formula", "type"]) {
            let is_word = value.chars().all(|c| c.is_alphabetic() || matches!(c, '/' | '|' | '-'));
            if is_word && value.len() > 1 {
                types.extend(value.split(['/', '|']));
            } else {
                formula.extend([value, " "]);
            }
        }
        let link = if amounts.is_empty() { "" } else { " plus " };
        amounts += &has_number(&formula).then(|| [link, &formula, &types.join(" or "), " damage"].concat())?;
    }
    Some(amounts)
}

fn save(inner: &str) -> Option<String> {
    // An option between bars may have spaces in it, as `name:Half Moon` has.
    let is_wanted = |option: &&str| !option.starts_with("name:");
    let inner = inner.split('|').filter(is_wanted).collect::<Vec<_>>().join(" ");
    let (dc, words): (Vec<_>, Vec<_>) =
        values(&inner, &["ability", "dc", "type", "basic"]).into_iter().partition(|value| has_number(value));
    Some(format!("DC {} {} save", dc.first()?, words.join(" ")))
}
