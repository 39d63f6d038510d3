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

/// One turn that a sentence offers.
#[derive(Default)]
struct Offer {
    items: Vec<Item>,
    /// The "three" of "three attacks: one with its bite and two with its claws".
    total: Option<u32>,
    /// Every attack that it names is in the block.
    is_clear: bool,
}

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
        let opening = self.past_bracket(title.end);
        let (mut turn, mut start) = (Turn::new(), self.past(opening, &[Stop, Colon]));
        let end = span.end.min(start + REACH);
        while start < end {
            let sentence = self.until(start..end, &[Stop]);
            start = sentence.end + 1;
            if !self.follow(sentence.clone(), &mut turn, named) {
                self.quote(sentence);
            }
        }
        let mut attacks = Vec::new();
        for (at, &place) in turn.iter().enumerate() {
            if let Some(action) =
                named[place].action.filter(|_| named[place].mean > 0.0 && !turn[..at].contains(&place))
            {
                let times = turn.iter().filter(|&&other| other == place).count() as u32;
                attacks.extend(action.attacks.iter().map(|attack| attack.repeated(times, action.name.clone())));
            }
        }
        let action = Action { name: Some(self.phrase(title.clone())), attacks, ..Action::default() };
        if action.attacks.is_empty() || action.check(self.vocabulary, &mut Vec::new()).is_err() {
            self.quote(title);
            return None;
        }
        Some(Action { limits: self.part(title.start..opening).use_limits(REACH), ..action })
    }

    /// Adds a sentence's attacks to the turn, or takes them in its place. False if that leaves some damage out.
    fn follow(&self, sentence: Span, turn: &mut Turn, named: &[Named]) -> bool {
        let has = |name| self.has_name(sentence.clone(), name);
        let mentioned: Vec<_> =
            self.mentions(sentence.clone(), named).into_iter().filter_map(|place| named[place].action).collect();
        let is_whole = mentioned.iter().all(|action| action.limits.is_free()) && !self.has(sentence.clone(), &[Dice]);
        if has("if") && !turn.is_empty() {
            // "If both attacks hit, the target is grappled" adds no damage.
            let result = self.until(sentence.clone(), &[Comma]).end..sentence.end;
            let result = if self.name(sentence.start) == "if" && !result.is_empty() { result } else { sentence };
            let is_attack = |&place: &usize| named[place].action.is_some();
            return is_whole
                && !self.mentions(result.clone(), named).iter().any(is_attack)
                && !self.has(result, &[Attack]);
        }
        let swap = sentence.clone().find(|&at| matches!(self.name(at), "replace" | "in place of"));
        let made = sentence.start..match swap {
            // "It makes three attacks, each of which it can replace with a Fling".
            Some(swap) if turn.is_empty() => self.within(sentence.clone(), swap, &[Comma]).start,
            Some(_) => sentence.start,
            None => sentence.end,
        };
        let (stated, is_clear) = self.best_offer(made.clone(), named);
        if has("then") || has("also") {
            turn.extend(stated);
        } else if worth(&stated, named) > worth(turn, named) {
            *turn = stated;
        }
        if let Some(swap) = swap {
            self.replace(made.end..sentence.end, swap, turn, named);
        }
        turn.truncate(limits::ATTACKS.most as usize);
        is_whole && is_clear && !has("if")
    }

    fn mentions(&self, span: Span, named: &[Named]) -> Vec<usize> {
        span.flat_map(|at| self.mention(at, named).0).collect()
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

        let may_be_part =
            self.is(at, &[Other, Type]) && self.name(at).is_empty() && first.len() > 2 && !self.follows(at, &[Stop]);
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

    /// The count that a word gives, unless it counts targets or feet.
    fn times_of(&self, at: usize) -> Option<u32> {
        let is_figure = self.sense(at) == Number && self.follows(at, &[Dc, Add, Minus, Slash]);
        let is_measure = is_figure || self.name(at + 1) == "target" || self.sense(at + 1) == Unit;
        match self.name(at) {
            "once" => Some(1),
            "twice" => Some(2),
            _ => self.how_many(at).filter(|_| !is_measure),
        }
    }

    /// Whether a word is "makes", "uses" or "attacks".
    fn is_verb(&self, at: usize) -> bool {
        matches!(self.name(at), "makes" | "frequency" | "weapon") || self.sense(at) == Attack
    }

    /// The most damaging of the turns that a sentence offers, and whether all of it was understood.
    fn best_offer(&self, sentence: Span, named: &[Named]) -> (Turn, bool) {
        // Its subject names no attack, even in "The claw golem makes".
        let opens = |&at: &usize| self.is_verb(at) || self.times_of(at).is_some() && !self.is_attached(at + 1);
        let mut start = sentence.clone().find(opens).unwrap_or(sentence.end);
        let (mut turns, mut total, mut is_clear) = (Vec::<Turn>::new(), None, true);
        while start < sentence.end {
            let is_fork = |&at: &usize| self.is(at, &[Or, Semicolon]) && self.opens_offer(at + 1..sentence.end, named);
            let words = start..(start..sentence.end).find(is_fork).unwrap_or(sentence.end);
            start = words.end + 1;
            let offer = self.offer(words.clone(), named);
            let mut turn: Turn = offer.items.iter().flat_map(|item| item.turn(named, &[])).collect();
            total = offer.total.or(total.filter(|_| !words.clone().any(|at| self.is_verb(at))));
            let short = total.map_or(0, |total| total.saturating_sub(turn.len() as u32));
            let any_other = |count| Item { count, ..Item::default() }.turn(named, &turn);
            let has = |name| self.has_name(words.clone(), name);
            if short > 0 && (has("only") || has("of which")) {
                // "Two attacks, only one of which can be a bite".
                turns.extend(has("only").then(|| any_other(total)));
                turn.extend(any_other(Some(short)));
            } else if let Some(first) = turns.first() {
                // "Three attacks: one with its bite and two with its claws or two with its axe".
                turn.extend(first.iter().take(short as usize));
            }
            is_clear &= offer.is_clear && total.is_none_or(|total| total as usize == turn.len());
            turns.push(turn);
        }
        (best(turns, |turn| worth(turn, named)).unwrap_or_default(), is_clear)
    }

    /// Whether the words after an "or" are a turn of their own, and not only another choice for the same attacks.
    fn opens_offer(&self, words: Span, named: &[Named]) -> bool {
        let is_name = |&at: &usize| !self.mention(at, named).0.is_empty() || self.is(at, &[Melee, Ranged]);
        words.take_while(|at| !is_name(at)).any(|at| self.times_of(at).is_some() || self.is_verb(at))
    }

    fn offer(&self, words: Span, named: &[Named]) -> Offer {
        let (mut offer, mut item, mut at) =
            (Offer { is_clear: true, ..Offer::default() }, Item::default(), words.start);
        while at < words.end {
            let (mentioned, next) = self.mention(at, named);
            let link = self.before(self.back(at, &[Filler, If]).max(words.start));
            let is_bare = item.choices.is_empty() && item.count.is_some();
            let comes_after = matches!(self.name(at), "once" | "twice") || self.name(at + 1) == "times";
            let mut start = |item: &mut Item, new| offer.items.push(std::mem::replace(item, new));
            match (self.times_of(at), self.sense(at)) {
                (None, _) if !mentioned.is_empty() => {
                    let is_choice = link == Or
                        || link == Comma && self.sense(self.until(at..words.end, &[And, Count, Or]).end) == Or;
                    if item.choices.is_empty() || is_choice {
                        item.choices.extend(mentioned);
                    } else if !matches!(link, And | Comma) && mentioned.iter().any(|one| item.choices.contains(one)) {
                        // The rest of a name that was given in part.
                        item.choices.retain(|one| mentioned.contains(one));
                    } else {
                        start(&mut item, Item { choices: mentioned, ..Item::default() });
                    }
                    at = next - 1;
                }
                (Some(count), _) if item.count.is_none() && (item.choices.is_empty() || comes_after) => {
                    item.count = Some(count)
                }
                (Some(count), _) if is_bare => offer.total = item.count.replace(count),
                (count @ Some(_), _) => start(&mut item, Item { count, ..Item::default() }),
                (_, Colon | Except) if is_bare => offer.total = item.count.take(),
                (_, Melee | Ranged) => {
                    item.is_ranged = (self.sense(at + 1) != Or && link != Or).then_some(self.sense(at) == Ranged)
                }
                (_, And) => start(&mut item, Item::default()),
                // A hydra makes "as many attacks as it has heads".
                _ if self.name(at) == "heads" => {
                    let heads = (0..self.len()).find(|&at| self.sense(at) == Count && self.name(at + 1) == "heads");
                    (item.count, offer.is_clear) = (heads.and_then(|at| self.how_many(at)).or(item.count), false);
                }
                // "Two Gore attacks", where there is no Gore.
                (_, Other) if is_bare && self.name(at).is_empty() => {
                    offer.is_clear &= !self.mentions(at..self.until(at..words.end, &[And, Colon]).end, named).is_empty()
                }
                _ => {}
            }
            at += 1;
        }
        offer.items.push(item);
        offer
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

        let (old, comes_first) =
            (self.mentions(swap..edge, named), self.name(swap) != "replace" && swap > sentence.start);
        let new = if comes_first { sentence.start..swap } else { edge..sentence.end };
        let Some(newcomer) = best(self.mentions(new.clone(), named), |&place| named[place].mean) else { return };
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
