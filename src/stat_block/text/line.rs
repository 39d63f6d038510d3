//! The text being read, and how much of it is accounted for.

use std::ops::Range;

use super::tokens::{Token, tokens};
use crate::dice::Vocabulary;
use crate::error::Warning;
use crate::stat_block::languages::Sense::{self, *};

/// Places among a line's tokens.
pub(crate) type Span = Range<usize>;

/// The most tokens that any search passes from one place, so that a text's cost grows only as its length does.
pub(crate) const REACH: usize = 150;

const MARKS: &[Sense] = &[Comma, Semicolon, Colon, Stop, Mark, Open, Close, Minus, Slash, Times];
/// What loses nothing when it is left out alone.
const IDLE: &[Sense] = &[Filler, Of, Takes, Plus, Add, And, Or, Extra, Instead, Damage, Half, Failure, Success, Unit];

pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub vocabulary: &'a Vocabulary,
    /// It stands in for a formula, so only its first reading is wanted, and all others are left unread.
    pub as_formula: bool,
    pub warnings: Vec<Warning>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, vocabulary: &'a Vocabulary, as_formula: bool) -> Self {
        Self { text, tokens: tokens(text), vocabulary, as_formula, warnings: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn sense(&self, at: usize) -> Sense {
        if at < self.tokens.len() { self.tokens[at].sense } else { End }
    }

    pub fn before(&self, at: usize) -> Sense {
        at.checked_sub(1).map_or(End, |at| self.sense(at))
    }

    pub fn is(&self, at: usize, senses: &[Sense]) -> bool {
        senses.contains(&self.sense(at))
    }

    pub fn follows(&self, at: usize, senses: &[Sense]) -> bool {
        at > 0 && self.is(at - 1, senses)
    }

    pub fn name(&self, at: usize) -> &'static str {
        self.tokens.get(at).map_or("", |token| token.name)
    }

    pub fn is_function_word(&self, at: usize) -> bool {
        matches!(self.name(at), "article" | "function word")
    }

    /// Whether a word has no meaning for the grammar, and so may be part of a name.
    pub fn is_plain_word(&self, at: usize) -> bool {
        self.sense(at) == Other && matches!(self.name(at), "" | "fixture")
    }

    pub fn opens_line(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.opens_line)
    }

    pub fn is_capital(&self, at: usize) -> bool {
        self.word(at).starts_with(char::is_uppercase)
    }

    /// The first place from `at` on that has none of these senses.
    pub fn past(&self, at: usize, senses: &[Sense]) -> usize {
        (at..at + REACH).find(|&at| !self.is(at, senses)).unwrap_or(at + REACH)
    }

    /// The mirror of `past`: where the run of these senses that ends at `at` starts.
    pub fn back(&self, at: usize, senses: &[Sense]) -> usize {
        let least = at.saturating_sub(REACH);
        (least..=at).rfind(|&at| !self.follows(at, senses)).unwrap_or(least)
    }

    pub fn find(&self, mut span: Span, senses: &[Sense]) -> Option<usize> {
        span.find(|&at| self.is(at, senses))
    }

    pub fn has(&self, span: Span, senses: &[Sense]) -> bool {
        self.find(span, senses).is_some()
    }

    pub fn find_name(&self, mut span: Span, name: &str) -> Option<usize> {
        span.find(|&at| self.name(at) == name)
    }

    pub fn has_name(&self, span: Span, name: &str) -> bool {
        self.find_name(span, name).is_some()
    }

    /// Whether a new line starts something else here, and is not only where the page ran out.
    pub fn starts_afresh(&self, at: usize) -> bool {
        let is_opening = self.is_capital(at) || self.is(at, &[Minus, Times, Mark]);
        let goes_on = self.follows(at, &[Comma, And, Or, Plus, List, Colon, Filler, Of, Except, If, Takes]);
        self.opens_line(at) && is_opening && (!goes_on || self.before(at) == Filler && self.is_capital(at - 1))
    }

    /// Some of the text, to be read by itself.
    pub fn part(&self, span: Span) -> Self {
        Self::new(self.words(span), self.vocabulary, self.as_formula)
    }

    /// The span, cut short at the first of these senses.
    pub fn until(&self, span: Span, senses: &[Sense]) -> Span {
        span.start..self.find(span.clone(), senses).unwrap_or(span.end)
    }

    /// The part of a span that holds a place, between the nearest of these senses on either side.
    pub fn within(&self, span: Span, at: usize, senses: &[Sense]) -> Span {
        let span = span.start.max(at.saturating_sub(REACH))..span.end.min(at + REACH);
        let start = (span.start..at).rfind(|&at| self.is(at, senses)).map_or(span.start, |edge| edge + 1);
        start..self.until(at..span.end, senses).end
    }

    /// The sentence that a place is in, without its full stop.
    pub fn sentence(&self, at: usize) -> Span {
        self.within(0..self.len(), at, &[Stop])
    }

    /// The place of the bracket that closes the one at `open`, or the end.
    pub fn close(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += i32::from(self.sense(at) == Open) - i32::from(self.sense(at) == Close);
            depth == 0
        };
        (open..self.len().min(open + REACH)).find(closes).unwrap_or(self.len())
    }

    /// The place after the bracket that opens here, if one does.
    pub fn past_bracket(&self, at: usize) -> usize {
        if self.sense(at) == Open { self.close(at) + 1 } else { at }
    }

    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.text[token.start..token.end])
    }

    pub fn words(&self, span: Span) -> &'a str {
        match self.tokens.get(span.start..span.end.min(self.len())) {
            Some(tokens @ [first, ..]) => &self.text[first.start..tokens[tokens.len() - 1].end],
            _ => "",
        }
    }

    /// A span's words on one line, without the marks around them.
    pub fn phrase(&self, span: Span) -> String {
        let span =
            self.past(span.start, MARKS)..self.back(span.end, &[Comma, Semicolon, Colon, Stop, Mark, Minus, Open]);
        self.words(span).replace('\n', " ")
    }

    /// A whole number, which may have commas or points between its thousands.
    pub fn number(&self, at: usize) -> Option<u32> {
        let mut groups = self.word(at).split([',', '.']);
        let first = groups.next().filter(|_| self.sense(at) == Number)?.parse().ok()?;
        groups.try_fold(first, |so_far: u32, group| {
            so_far.checked_mul(1000)?.checked_add(group.parse().ok().filter(|_| group.len() == 3)?)
        })
    }

    /// A count, as a number or a word.
    pub fn how_many(&self, at: usize) -> Option<u32> {
        self.number(at).or_else(|| self.name(at).parse().ok())
    }

    /// A number with its sign, which is two tokens.
    pub fn signed(&self, at: usize) -> Option<i32> {
        let sign = if self.sense(at) == Minus { -1 } else { (self.sense(at) == Add).then_some(1)? };
        Some(sign * self.integer(at + 1)?)
    }

    /// A number that is small enough to take a sign.
    pub fn integer(&self, at: usize) -> Option<i32> {
        self.number(at)?.try_into().ok()
    }

    /// Whether a token is written against the one before it, with no space between.
    pub fn is_attached(&self, at: usize) -> bool {
        (1..self.len()).contains(&at) && self.tokens[at - 1].end == self.tokens[at].start
    }

    pub fn is_read(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_read)
    }

    pub fn mark_read(&mut self, span: Span) {
        self.mark(span, true);
    }

    pub fn mark_unread(&mut self, span: Span) {
        self.mark(span, false);
    }

    /// Reads a span, and hides it from the rest of the grammar.
    pub fn set_aside(&mut self, span: Span) {
        self.tokens[span].iter_mut().for_each(|token| (token.sense, token.name, token.is_read) = (Mark, "", true));
    }

    fn mark(&mut self, span: Span, is_read: bool) {
        self.tokens.iter_mut().take(span.end).skip(span.start).for_each(|token| token.is_read = is_read);
    }

    pub fn is_idle(&self, at: usize) -> bool {
        let last = if self.sense(at + 1) == Slash && self.sense(at + 2) == Number { at + 2 } else { at };
        let is_distance = self.sense(at) == Number && self.sense(self.past(last + 1, &[Minus])) == Unit;
        self.is(at, MARKS) || self.is(at, IDLE) || is_distance
    }
}
