//! What a sentence speaks of, so that a door gets none of the numbers of its guards or its chain.

use super::stats::LabelledNumber;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

impl Line<'_> {
    /// The words that name a thing from here on: the "iron door" of "iron door is locked".
    pub(super) fn nouns(&self, start: usize) -> Span {
        let is_noun = |at| {
            self.is_plain_word(at)
                || self.is(at, &[Property, Size])
                || matches!(self.name(at), "target" | "weapon adjective" | "hazard or vehicle")
                || self.sense(at) == Minus && self.is_attached(at)
        };
        start..(start..start + 8).find(|&at| !is_noun(at) || at > start && self.starts_afresh(at)).unwrap_or(start + 8)
    }

    /// A count serves as one too: "Two guards".
    fn is_article(&self, at: usize) -> bool {
        self.name(at) == "article" || self.sense(at) == Count
    }

    /// The thing that is named just before a place, after an article.
    pub(super) fn nouns_before(&self, end: usize) -> Option<Span> {
        let nouns = self.nouns((end.saturating_sub(8)..end).rfind(|&at| self.is_article(at))? + 1);
        (nouns.end == end && !nouns.is_empty()).then_some(nouns)
    }

    /// The subject of a clause that starts here.
    fn subject_at(&self, at: usize) -> Option<Span> {
        let opens_sentence = at == 0 || self.before(at) == Stop || self.starts_afresh(at);
        let has_article = self.is_article(at);
        let nouns = self.nouns(at + usize::from(has_article));
        let has_verb = matches!(self.name(nouns.end), "is" | "has" | "can" | "cannot");
        let is_subject = match opens_sentence {
            true => has_article || has_verb,
            false => has_article && has_verb && self.follows(at, &[Comma, Semicolon, And, Except]),
        };
        (is_subject && !nouns.is_empty()).then_some(nouns)
    }

    /// The bracket that a place is in.
    pub(super) fn bracket_around(&self, at: usize) -> Option<Span> {
        let open = (at.saturating_sub(REACH)..at).rfind(|&at| self.is(at, &[Open, Close]))?;
        (self.sense(open) == Open).then(|| open..self.close(open))
    }

    /// What a place is said of: the thing before its bracket, or else the last subject in its paragraph.
    pub(super) fn topic(&self, at: usize) -> Option<Span> {
        let is_label = |at| self.is(at, &[Stat, List]) && self.is_capital(at) && self.before(at) == Stop;
        let paragraph = at.saturating_sub(REACH)..at + 1;
        let start = paragraph.clone().rfind(|&at| self.starts_afresh(at) || is_label(at)).unwrap_or(paragraph.start);
        let bracketed = self.bracket_around(at).and_then(|bracket| self.nouns_before(bracket.start));
        bracketed.or_else(|| (start..at).rev().find_map(|at| self.subject_at(at)))
    }

    /// Whether a topic is something other than what the stat at `stat` is said of. "The door" may be "the oak door",
    /// but "the outer door" is not "the inner door".
    pub(super) fn is_other_thing(&self, topic: Option<Span>, stat: usize) -> bool {
        let Some(topic) = topic else { return false };
        let word = |at| self.word(at).trim_end_matches(['s', '\'']).to_lowercase();
        let is_among = |some: &Span, all: &Span| some.clone().all(|one| all.clone().any(|at| word(at) == word(one)));
        let title = self.title(0, stat);
        if title.as_ref().is_some_and(|title| is_among(&(topic.end - 1..topic.end), title)) {
            return false;
        }
        self.topic(stat).or(title).is_some_and(|own| !is_among(&topic, &own) && !is_among(&own, &topic))
    }

    /// Whether a topic is something other than the part whose hit points are stated last before `at`, or else first.
    pub(super) fn is_of_another(&self, topic: Option<Span>, at: usize, hit_points: &[usize]) -> bool {
        let nearest = hit_points.partition_point(|&stat| stat < at).saturating_sub(1);
        hit_points.get(nearest).is_some_and(|&stat| self.is_other_thing(topic, stat))
    }

    /// Leaves out the stats of the goblins in a room with a door, and the DC to break something else.
    /// Gives the places of the hit points that remain.
    pub(super) fn keep_own_stats(&self, stats: &mut Vec<LabelledNumber>) -> Vec<usize> {
        let is_fixture = |stat: &LabelledNumber| self.topic(stat.at).map(|topic| self.has_name(topic, "fixture"));
        if stats.iter().any(|stat| stat.field == "hp" && is_fixture(stat) == Some(true)) {
            stats.retain(|stat| stat.field == "breakDC" || is_fixture(stat) != Some(false));
        }
        let hit_points: Vec<_> = stats.iter().filter(|stat| stat.field == "hp").map(|stat| stat.at).collect();
        stats.retain(|stat| {
            let is_beside_hp = self.sense(stat.at) == Stat && self.has_name(self.sentence(stat.at), "hp");
            stat.field != "breakDC"
                || is_beside_hp
                || !self.is_of_another(self.thing_broken(stat.at), stat.at, &hit_points)
        });
        hit_points
    }

    /// The chain of "A creature can break the chain" and of "The chain can be broken".
    fn thing_broken(&self, dc: usize) -> Option<Span> {
        let is_verb = |&at: &usize| matches!(self.name(at), "break" | "burst") && self.name(at + 1) == "article";
        let object = self.sentence(dc).find(is_verb).map(|verb| self.nouns(verb + 2)).filter(|nouns| !nouns.is_empty());
        object.or_else(|| self.topic(dc).filter(|topic| !self.has_name(topic.clone(), "target")))
    }
}
