//! The numbers of an amount, as a formula.

use crate::dice::Formula;
use crate::error::{Error, ErrorReason, Result, Warning, limits, params};
use crate::stat_block::languages::Sense::{self, *};
use crate::stat_block::text::{Line, Span};

const ARITHMETIC: &[Sense] = &[Number, Dice, Label, Add, Minus, Times, Slash, Comma, Function, Open, Close];

impl Line<'_> {
    /// Where the arithmetic that starts here ends.
    pub fn arithmetic(&self, at: usize, is_terse: bool) -> Option<usize> {
        let mut end = self.operand(at)?;
        loop {
            // In "1d8+3+1d6 fire" the fire is the rider's alone.
            let is_rider = is_terse && self.sense(end + 1) == Dice && self.damage_type(end + 2).is_some();
            let goes_on = self.is(end, &[Add, Minus]) && !is_rider || self.is(end, &[Times, Slash]) && !is_terse;
            match goes_on.then(|| self.operand(self.past(end + 1, &[Minus]))).flatten() {
                Some(further) => end = further,
                None => return Some(end),
            }
        }
    }

    fn operand(&self, at: usize) -> Option<usize> {
        let end = match self.sense(at) {
            Number => self.average(at).map_or(at + 1, |(_, end)| end),
            Dice => at + 1,
            Function => self.bracket(at + 1)?,
            _ => self.bracket(at)?,
        };
        let is_count = self.before(end) == Close && self.sense(end) == Dice;
        Some(self.past(end + usize::from(is_count), &[Label]))
    }

    /// Where a bracket that holds only arithmetic ends.
    fn bracket(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let inside = (open..open + limits::ENTRIES.most as usize).take_while(|&at| self.is(at, ARITHMETIC));
        for at in inside.take_while(|_| self.sense(open) == Open) {
            depth += i32::from(self.sense(at) == Open) - i32::from(self.sense(at) == Close);
            if depth == 0 {
                return Some(at + 1).filter(|_| at > open + 1);
            }
        }
        None
    }

    /// The dice of "13 (2d8 + 4)", and its end. Books often lose the closing bracket.
    fn average(&self, at: usize) -> Option<(Span, usize)> {
        if self.sense(at) != Number || self.sense(at + 1) != Open || !self.is(at + 2, &[Dice, Number, Open]) {
            return None;
        }
        let unclosed = || (self.sense(at + 2) == Dice).then(|| self.past(at + 2, &[Dice, Number, Add, Minus]));
        self.bracket(at + 1).map(|end| (at + 2..end - 1, end)).or_else(|| unclosed().map(|end| (at + 2..end, end)))
    }

    /// Some arithmetic in a formula's notation. Dice outrank their average.
    pub fn formula(&self, span: Span, warnings: &mut Vec<Warning>) -> Result<String> {
        let (mut formula, mut at) = (String::new(), span.start);
        while at < span.end {
            let Some((dice, end)) = self.average(at) else {
                formula += &self.notation(at)?;
                at += 1;
                continue;
            };
            let mut inner = String::new();
            for at in dice {
                inner += &self.notation(at)?;
            }
            warnings.extend(Formula::read(&inner, self.vocabulary)?.against_average(self.number(at).unwrap_or(0)));
            formula += &if (at..end) == span { inner } else { format!("({inner})") };
            at = end;
        }
        Ok(formula)
    }

    /// In a book, `2d4x10` multiplies. Where the die has that face, it may as well be Foundry's explosion.
    pub fn notation(&self, at: usize) -> Result<String> {
        let written = self.word(at);
        if self.sense(at) != Dice {
            let gap = if self.before(at) == Dice && self.sense(at) == Number { " " } else { "" };
            return Ok([gap, if self.sense(at) == Times { "*" } else { written }].concat());
        }
        let dice = written.to_ascii_lowercase().replace(' ', "");
        let faces_and_times = |(dice, times): (&str, &str)| {
            Some((dice.split_once('d')?.1.parse::<u32>().ok()?, times.parse::<u32>().ok()?))
        };
        match dice.split_once('x').and_then(faces_and_times) {
            Some((faces, times)) if times > faces => Ok(dice.replace('x', "*")),
            Some((_, times)) if !self.as_formula => {
                Err(Error::new(ErrorReason::AmbiguousTimes).with(params![given = dice, face = times]))
            }
            _ => Ok(dice),
        }
    }
}
