//! Hit points by the inch, and the thickness to multiply them by.

use super::stats::LabelledNumber;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

const FRACTIONS: [(&str, f64); 3] = [("½", 0.5), ("¼", 0.25), ("¾", 0.75)];

struct Thickness {
    words: Span,
    /// None for "2 to 3 inches thick" and "1 inch thick per level".
    inches: Option<f64>,
}

impl Line<'_> {
    /// The inches of the "per inch", "/in." or "per 6 inches of thickness" that starts here.
    pub(super) fn step(&self, per: usize) -> Option<f64> {
        (self.name(per) == "per" || self.is(per, &[Slash, Of]) && self.follows(per, &[Stat, Number])).then_some(())?;
        let (inches, end) = self.length(per + 1).or_else(|| self.inches_of_unit(per + 1).zip(Some(per + 2)))?;
        let is_thickness = self.name(end - 1) != "foot" || self.has_name(end..end + 4, "thick");
        (is_thickness && inches > 0.0).then_some(inches)
    }

    /// The one thickness that is stated of the same thing as a stat: in its bracket, its sentence or near it.
    pub(super) fn thickness_for(&self, stat: &LabelledNumber) -> Option<f64> {
        let (near, mut stated) = (stat.at.saturating_sub(3 * REACH)..stat.at + REACH, Vec::<Thickness>::new());
        for at in near.clone() {
            if stated.last().is_none_or(|last| last.words.end <= at) {
                stated.extend(self.thickness(at));
            }
        }
        stated.retain(|one| {
            let is_step = one.words.start > 0 && self.step(one.words.start - 1).is_some();
            !is_step && !self.is_other_thing(self.thick_thing(&one.words), stat.at)
        });
        let holds_any = |span: &Span| stated.iter().any(|one| span.contains(&one.words.start));
        let scope = self.bracket_around(stat.at).into_iter().chain([self.sentence(stat.at), near]).find(holds_any)?;
        let mut inches = stated.iter().filter(|one| scope.contains(&one.words.start)).map(|one| one.inches);
        let first = inches.next()?;
        first.filter(|_| inches.all(|other| other == first))
    }

    /// The wall of "a 3-foot-thick wall" and "a wall that is 3 feet thick".
    fn thick_thing(&self, words: &Span) -> Option<Span> {
        let after = Some(self.nouns(words.end + 2)).filter(|nouns| self.sense(words.end) == Minus && !nouns.is_empty());
        after.or_else(|| self.nouns_before(self.back(words.start, &[Filler]))).or_else(|| self.topic(words.start))
    }

    fn thickness(&self, at: usize) -> Option<Thickness> {
        let (mut inches, mut end) = self.length(at)?;
        // "1 foot 6 inches".
        let is_abbreviated = self.word(end - 1) == "ft" && self.sense(end) == Stop;
        if let Some((more, after)) = self.length(self.past(end + usize::from(is_abbreviated), &[Mark, Comma, And]))
            && self.name(end - 1) == "foot"
            && more < 12.0
        {
            (inches, end) = (inches + more, after);
        }
        let label = self.past(end, &[Minus, Of, Filler, Stop, Mark]);
        let is_after_label = self.name(self.back(at, &[Of, Colon, Filler]).wrapping_sub(1)) == "thick";
        let link = self.back(at, &[Minus, Or, And, Filler, Slash]);
        let is_range = link < at && self.follows(link, &[Number, Count, Unit]);
        let varies = self.has_name(end..label + 2, "per") || self.has_name(end..label + 2, "every");
        (self.name(label) == "thick" || is_after_label)
            .then_some(Thickness { words: at..end, inches: (!is_range && !varies).then_some(inches) })
    }

    /// A length in inches, and its end.
    fn length(&self, at: usize) -> Option<(f64, usize)> {
        let whole = self.word(at).replace(',', ".").parse().ok().filter(|_| self.sense(at) == Number);
        let whole = self.how_many(at).map(f64::from).or(whole);
        let (number, end) = self.fraction(at).or_else(|| {
            let (part, end) = self.fraction(self.past(at + 1, &[Minus, And])).unwrap_or((0.0, at + 1));
            Some((whole? + part, end))
        })?;
        let unit = self.past(end, &[Minus]);
        Some((number * self.inches_of_unit(unit)?, unit + 1))
    }

    /// "1/2", "½" or "half an", and its end.
    fn fraction(&self, at: usize) -> Option<(f64, usize)> {
        if self.sense(at) == Half {
            return Some((0.5, at + 1 + usize::from(self.name(at + 1) == "article")));
        }
        if let Some(&(_, part)) = FRACTIONS.iter().find(|(sign, _)| *sign == self.word(at)) {
            return Some((part, at + 1));
        }
        let (over, under) = self.number(at).zip(self.number(at + 2)).filter(|(over, under)| over < under)?;
        (self.sense(at + 1) == Slash).then(|| (f64::from(over) / f64::from(under), at + 3))
    }

    fn inches_of_unit(&self, at: usize) -> Option<f64> {
        match self.name(at) {
            "inch" => Some(1.0),
            "foot" => Some(12.0),
            // The Brazilian books make an inch 2.5 cm.
            "cm" => Some(0.4),
            _ => {
                let is_preposition = self.is_plain_word(at + 1) || self.sense(at + 1) == Filler;
                (self.word(at) == "in" && !is_preposition).then_some(1.0)
            }
        }
    }
}
