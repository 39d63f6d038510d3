//! Multiattack: the most damaging turn that its sentences allow.

use crate::dice::Vocabulary;
use crate::error::limits;
use crate::stat_block::action::Action;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

/// An action that a Multiattack may name.
pub(super) struct Named<'a> {
    /// Its name, as [`stem`] gives each word.
    words: Vec<String>,
    /// None if it deals no damage.
    action: Option<&'a Action>,
    /// What it adds to a turn. One with a limit on its use adds nothing.
    mean: f64,
}

/// The attacks of one turn, as a place among the named actions for each.
type Turn = Vec<usize>;

/// "Two Claw or Bite attacks".
#[derive(Default)]
struct Item {
    count: Option<u32>,
    choices: Vec<usize>,
    /// Whether "ranged" or "melee" was said, for an item that names no action.
    is_ranged: Option<bool>,
}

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
    fn is_attack(&self, is_ranged: Option<bool>) -> bool {
        let attack = self.action.map(|action| &action.attacks[0]).filter(|attack| attack.auto_hit.is_none());
        attack.is_some_and(|attack| is_ranged.is_none_or(|is_ranged| attack.has_property("ranged") == is_ranged))
    }
}

fn worth(turn: &[usize], named: &[Named]) -> f64 {
    turn.iter().map(|&place| named[place].mean).sum()
}

/// The first of the most damaging.
fn best<T>(choices: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    choices.into_iter().reduce(|best, next| if worth(&next) > worth(&best) { next } else { best })
}

impl Item {
    fn turn(&self, named: &[Named], except: &[usize]) -> Turn {
        let any =
            |is_ranged| (0..named.len()).filter(move |&at| named[at].is_attack(is_ranged) && !except.contains(&at));
        let strongest = |choices: Vec<usize>| best(choices, |&place| named[place].mean);
        let chosen = match self.count {
            Some(_) if self.choices.is_empty() => {
                strongest(any(self.is_ranged).collect()).or_else(|| strongest(any(None).collect()))
            }
            _ => strongest(self.choices.clone()),
        };
        chosen.map_or(Vec::new(), |place| vec![place; self.count.unwrap_or(1).min(limits::ENTRIES.most) as usize])
    }
}

impl Line<'_> {
    /// A sentence that can't be followed, or that depends on a condition, is quoted.
    pub(super) fn multiattack(&mut self, title: Span, span: Span, named: &[Named]) -> Option<Action> {
        let opening = if self.sense(title.end) == Open { self.close(title.end) } else { title.end };
        let (mut turn, mut start) = (Turn::new(), self.past(opening, &[Close, Stop, Colon]));
        let end = span.end.min(start + REACH);
        while start < end {
            let sentence = self.until(start..end, &[Stop]);
            start = sentence.end + 1;
            let has = |name| self.has_name(sentence.clone(), name);
            let mentioned: Vec<_> = sentence.clone().flat_map(|at| self.mention(at, named).0).collect();
            let is_conditional = self.name(sentence.start) == "if" || has("if") && !turn.is_empty();
            let swap = sentence.clone().find(|&at| matches!(self.name(at), "replace" | "in place of"));
            let is_limited = |&place: &usize| named[place].action.is_some_and(|action| !action.limits.is_free());
            let mut is_followed = !mentioned.iter().any(is_limited) && !self.has(sentence.clone(), &[Dice]);
            if is_conditional && !turn.is_empty() {
                is_followed &= !mentioned.iter().any(|&place| named[place].mean > 0.0) && !has("makes");
            } else {
                // "It makes three attacks, each of which it can replace with a Fling" does both.
                let made = sentence.start..swap.map_or(sentence.end, |swap| {
                    if turn.is_empty() { self.within(sentence.clone(), swap, &[Comma]).start } else { sentence.start }
                });
                let (stated, is_clear) = self.turn(made.clone(), named);
                is_followed &= is_clear && !is_conditional;
                if has("then") && !made.is_empty() && !turn.is_empty() || has("also") && swap.is_none() {
                    turn.extend(stated);
                } else {
                    turn = best([turn, stated], |turn| worth(turn, named)).unwrap_or_default();
                }
                if let Some(swap) = swap {
                    self.replace(made.end..sentence.end, swap, &mut turn, named);
                }
            }
            if !is_followed {
                self.quote(sentence);
            }
        }
        let mut attacks = Vec::new();
        for (place, action) in turn
            .iter()
            .enumerate()
            .filter(|&(at, one)| named[*one].mean > 0.0 && !turn[..at].contains(one))
            .filter_map(|(_, &one)| Some(one).zip(named[one].action))
        {
            let times = turn.iter().filter(|&&other| other == place).count() as u32;
            attacks.extend(action.attacks.iter().map(|attack| attack.repeated(times, action.name.clone())));
        }
        let action = Action { name: Some(self.phrase(title.clone())), attacks, ..Action::default() };
        if action.attacks.is_empty() || action.check(self.vocabulary, &mut Vec::new()).is_err() {
            self.quote(title);
            return None;
        }
        Some(Action { limits: self.part(title.start..opening + 1).use_limits(REACH), ..action })
    }

    /// The actions whose name starts here, and its end. Part of a name will do, as "sword" does for "Longsword".
    fn mention(&self, at: usize, named: &[Named]) -> (Vec<usize>, usize) {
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
        // "The claw golem makes" names no claw.
        let may_be_part =
            self.is(at, &[Other, Type]) && self.name(at).is_empty() && first.len() > 2 && !self.follows(at, &[Stop]);
        let is_named = |one: &Named| match longest {
            0 => {
                may_be_part
                    && one.action.is_some()
                    && one.words.iter().any(|word| word.ends_with(first) || word.len() > 3 && first.ends_with(word))
            }
            _ => one.words.len() == longest && opens(one),
        };
        ((0..named.len()).filter(|&place| is_named(&named[place])).collect(), words[longest.max(1) - 1].1)
    }

    /// The count that a word gives. A hydra makes "as many attacks as it has heads".
    fn times_of(&self, at: usize) -> Option<u32> {
        match self.name(at) {
            "once" => Some(1),
            "twice" => Some(2),
            _ => self
                .how_many(at)
                .filter(|_| !self.is_idle(at) || self.sense(at) == Filler)
                .filter(|_| self.name(at + 1) != "target" && self.before(at) != Dc),
        }
    }

    /// The most damaging of the turns that a sentence offers, and whether all of it was understood.
    fn turn(&self, sentence: Span, named: &[Named]) -> (Turn, bool) {
        let is_verb =
            |&at: &usize| matches!(self.name(at), "makes" | "frequency" | "weapon") || self.sense(at) == Attack;
        let mut at = sentence.clone().find(is_verb).unwrap_or(sentence.end);
        let (mut offers, mut total, mut is_clear) = (vec![vec![Item::default()]], None, true);
        while at < sentence.end {
            let (mentioned, next) = self.mention(at, named);
            let Some(items) = offers.last_mut() else { break };
            let Some(item) = items.last_mut() else { break };
            let link = self.before(self.back(at, &[Filler, If]).max(sentence.start));
            let is_total = item.choices.is_empty() && item.count.is_some();
            if !mentioned.is_empty() && !self.is(at, &[Count, Attack, Melee, Ranged]) {
                let list = self.until(at..sentence.end, &[And, Count, Or]);
                let is_choice = link == Or || link == Comma && self.sense(list.end) == Or;
                match () {
                    () if item.choices.is_empty() || is_choice => item.choices.extend(mentioned),
                    // The rest of a name that was given in part.
                    () if !matches!(link, And | Comma) && mentioned.iter().any(|one| item.choices.contains(one)) => {
                        item.choices.retain(|one| mentioned.contains(one))
                    }
                    () => items.push(Item { choices: mentioned, ..Item::default() }),
                }
                at = next;
                continue;
            }
            let is_after = matches!(self.name(at), "once" | "twice") || self.name(at + 1) == "times";
            match (self.times_of(at), self.sense(at)) {
                (Some(count), _) if item.count.is_none() && (item.choices.is_empty() || is_after && link != And) => {
                    item.count = Some(count)
                }
                (Some(count), _) if is_total && link != And && link != Or => total = item.count.replace(count),
                (Some(count), _) => items.push(Item { count: Some(count), ..Item::default() }),
                (_, Colon) if is_total => total = item.count.take(),
                (_, Melee | Ranged) => {
                    item.is_ranged = (self.sense(at + 1) != Or && link != Or).then_some(self.sense(at) == Ranged)
                }
                (_, And) if !item.choices.is_empty() || is_total => items.push(Item::default()),
                (_, Or) if self.opens_offer(at + 1..sentence.end, named) => offers.push(vec![Item::default()]),
                (_, Other) if self.name(at) == "heads" || self.word(at) == "head" => {
                    let heads = (0..self.len()).find(|&at| self.sense(at) == Count && self.name(at + 1) == "heads");
                    item.count = heads.and_then(|at| self.how_many(at)).or(item.count);
                    is_clear = false;
                }
                // "Two Gore attacks", where there is no Gore.
                (_, Other) => {
                    is_clear &= !(is_total
                        && self.name(at).is_empty()
                        && (self.name(at + 1) == "weapon" || self.sense(at + 1) == Attack))
                }
                _ => {}
            }
            at += 1;
        }
        let mut turns: Vec<Turn> = Vec::new();
        for items in &offers {
            let mut turn: Turn = items.iter().flat_map(|item| item.turn(named, &[])).collect();
            let short = total.map_or(0, |total| total.saturating_sub(turn.len() as u32));
            if short > 0 && self.has_name(sentence.clone(), "only") {
                // "Two attacks, only one of which can be a bite".
                let rest = Item { count: Some(short), ..Item::default() }.turn(named, &turn);
                turns.push(Item { count: total, ..Item::default() }.turn(named, &turn));
                turn.extend(rest);
            } else if let Some(first) = turns.first().filter(|_| short > 0) {
                // "Three attacks: one with its bite and two with its claws or two with its axe".
                turn.extend(first.iter().take(short as usize));
            }
            is_clear &= !turns.is_empty() || total.is_none_or(|total| total as usize == turn.len());
            turns.push(turn);
        }
        (best(turns, |turn| worth(turn, named)).unwrap_or_default(), is_clear)
    }

    /// Whether the words after an "or" are a turn of their own, and not only another choice for the same attacks.
    fn opens_offer(&self, words: Span, named: &[Named]) -> bool {
        let opens =
            |&at: &usize| self.times_of(at).is_some() || matches!(self.name(at), "makes" | "frequency" | "weapon");
        let name = words.clone().find(|&at| !self.mention(at, named).0.is_empty() || self.is(at, &[Melee, Ranged]));
        (words.start..name.unwrap_or(words.end)).any(|at| opens(&at))
    }

    /// Makes the swap of "It can replace one attack with Fling" or "a Tail attack in place of its two claws", if it gains.
    fn replace(&self, sentence: Span, swap: usize, turn: &mut Turn, named: &[Named]) {
        let edge = match self.name(swap) {
            "replace" => self.find_name(swap..sentence.end, "with").unwrap_or(swap),
            _ => self
                .until(swap..sentence.end, &[Comma])
                .end
                .min(self.find_name(swap..sentence.end, "frequency").unwrap_or(sentence.end)),
        };
        let mentions = |span: Span| span.flat_map(|at| self.mention(at, named).0).collect::<Vec<_>>();
        let (old, comes_first) = (mentions(swap..edge), self.name(swap) != "replace" && swap > sentence.start);
        let new = if comes_first { sentence.start..swap } else { edge..sentence.end };
        let Some(newcomer) = best(mentions(new.clone()), |&place| named[place].mean) else { return };
        let stated = (swap..edge).find_map(|at| self.times_of(at));
        let is_any = stated.is_none() && ["any", "each"].iter().any(|word| self.has_name(sentence.start..edge, word));
        let times = new.into_iter().find_map(|at| self.times_of(at)).unwrap_or(1).min(limits::ENTRIES.most);
        for _ in 0..if is_any { turn.len() } else { 1 } {
            let mut swapped = turn.clone();
            for _ in 0..stated.unwrap_or(1).min(limits::ENTRIES.most) {
                let is_attack =
                    |place: &usize| if old.is_empty() { named[*place].is_attack(None) } else { old.contains(place) };
                let weakest =
                    best((0..swapped.len()).filter(|&at| is_attack(&swapped[at])), |&at| -named[swapped[at]].mean);
                let Some(weakest) = weakest else { return };
                swapped.remove(weakest);
            }
            swapped.extend((0..times).map(|_| newcomer));
            if worth(&swapped, named) > worth(turn, named) {
                *turn = swapped;
            }
        }
    }
}
