//! The actions that a Multiattack may name, and where it names them.

use crate::dice::Vocabulary;
use crate::stat_block::action::Action;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

/// An action that a Multiattack may name.
pub(super) struct Named<'a> {
    /// Its name, as [`stem`] gives each word.
    words: Vec<String>,
    /// None if it deals no damage.
    pub action: Option<&'a Action>,
    /// What it adds to a turn. One with a limit on its use adds nothing.
    pub mean: f64,
}

/// The attacks of one turn, as a place among the named actions for each.
pub(super) type Turn = Vec<usize>;

/// A word without its case or its plural.
fn stem(word: &str) -> String {
    let word = word.to_lowercase().replace("ves", "f");
    word.trim_end_matches(['s', 'e']).into()
}

impl<'a> Named<'a> {
    pub fn all(actions: &'a [Action], harmless: &[String], vocabulary: &Vocabulary) -> Vec<Self> {
        let words =
            |name: &str| name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(stem).collect();
        let damaging = actions.iter().map(|action| Self {
            words: words(action.name.as_deref().unwrap_or_default()),
            action: Some(action),
            mean: if action.limits.is_free() { action.mean(vocabulary) } else { 0.0 },
        });
        damaging.chain(harmless.iter().map(|name| Self { words: words(name), action: None, mean: 0.0 })).collect()
    }

    /// Whether it is an attack roll of this reach. One that is "Melee or Ranged" counts as melee.
    pub fn is_attack(&self, is_ranged: Option<bool>) -> bool {
        let attack = self.action.map(|action| &action.attacks[0]).filter(|attack| attack.auto_hit.is_none());
        attack.is_some_and(|attack| is_ranged.is_none_or(|is_ranged| attack.has_property("ranged") == is_ranged))
    }
}

pub(super) fn mean_damage(turn: &[usize], named: &[Named]) -> f64 {
    turn.iter().map(|&place| named[place].mean).sum()
}

/// The first of the most damaging.
pub(super) fn best<T>(choices: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    choices.into_iter().reduce(|best, next| if score(&next) > score(&best) { next } else { best })
}

impl Line<'_> {
    pub(super) fn mentions(&self, span: Span, named: &[Named]) -> Vec<usize> {
        span.flat_map(|at| self.mention(at, named).0).collect()
    }

    /// The actions whose name starts here, and its end. Part of a name will do, as "sword" does for "Longsword".
    pub(super) fn mention(&self, at: usize, named: &[Named]) -> (Vec<usize>, usize) {
        let words: Vec<_> = (at..at + 8)
            .take_while(|&at| !self.is(at, &[Comma, Stop, Colon, End]))
            .flat_map(|at| {
                self.word(at)
                    .split(|c: char| !c.is_alphabetic())
                    .filter(|word| !word.is_empty())
                    .map(move |word| (stem(word), at + 1))
            })
            .collect();
        let Some((first, _)) = words.first().filter(|(_, end)| *end == at + 1) else { return (Vec::new(), at + 1) };
        let opens = |one: &Named| one.words.iter().eq(words.iter().map(|(word, _)| word).take(one.words.len()));
        let longest = named.iter().filter(|one| opens(one)).map(|one| one.words.len()).max().unwrap_or(0);

        let may_be_part = self.is_plain_word(at) && first.len() > 2 && !self.follows(at, &[Stop]);
        let is_named = |one: &Named| match longest {
            0 => {
                may_be_part
                    && one.action.is_some()
                    && one.words.iter().any(|word| {
                        word.ends_with(first) || word.len() > 3 && (first.ends_with(word) || first.starts_with(word))
                    })
            }
            _ => one.words.len() == longest && opens(one),
        };
        ((0..named.len()).filter(|&place| is_named(&named[place])).collect(), words[longest.max(1) - 1].1)
    }
}
