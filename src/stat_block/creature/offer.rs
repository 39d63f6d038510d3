//! The turns that one sentence of a Multiattack offers.

use super::named::{Named, Turn, best, mean_damage};
use crate::error::limits;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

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

impl Item {
    fn turn(&self, named: &[Named], except: &[usize]) -> Turn {
        let any =
            |is_ranged| (0..named.len()).filter(move |&at| named[at].is_attack(is_ranged) && !except.contains(&at));
        let strongest = |choices: Vec<usize>| best(choices, |&place| named[place].mean);
        let chosen = match self.count {
            Some(_) if self.choices.is_empty() => {
                strongest(any(self.is_ranged).collect()).or_else(|| strongest(any(None).collect()))
            }
            _ => strongest(self.choices.iter().copied().filter(|place| !except.contains(place)).collect()),
        };
        chosen.map_or(Vec::new(), |place| vec![place; self.count.unwrap_or(1).min(limits::ENTRIES.most) as usize])
    }
}

impl Line<'_> {
    /// The count that a word gives, unless it counts targets, spells or feet.
    pub(super) fn times_of(&self, at: usize) -> Option<u32> {
        let is_stated_number = self.sense(at) == Number && self.follows(at, &[Dc, Add, Minus, Slash]);
        let is_of_spells = at > 0 && self.name(at - 1) == "casts";
        let is_measure =
            is_stated_number || is_of_spells || self.name(at + 1) == "target" || self.sense(at + 1) == Unit;
        match self.name(at) {
            "once" => Some(1),
            "twice" => Some(2),
            _ => self.how_many(at).filter(|_| !is_measure),
        }
    }

    /// Whether a word is "makes", "uses" or "attacks".
    pub(super) fn is_verb(&self, at: usize) -> bool {
        matches!(self.name(at), "makes" | "use" | "weapon or attacks") || self.sense(at) == Attack
    }

    /// The most damaging of the turns that a sentence offers, and whether all of it was understood.
    pub(super) fn best_offer(&self, sentence: Span, named: &[Named]) -> (Turn, bool) {
        // Its subject names no attack, even in "The claw golem makes".
        let opens = |&at: &usize| {
            let is_own_verb = matches!(self.name(at + 1), "once" | "twice");
            self.is_verb(at) || is_own_verb || self.times_of(at).is_some() && !self.is_attached(at + 1)
        };
        let mut start = sentence.clone().find(opens).unwrap_or(sentence.end);
        let (mut turns, mut total, mut is_clear) = (Vec::<Turn>::new(), None, true);
        while start < sentence.end {
            let is_fork = |&at: &usize| self.is_fork(at..sentence.end, named);
            let words = start..(start..sentence.end).find(is_fork).unwrap_or(sentence.end);
            start = words.end + 1;
            if let Some(turn) = self.capped_turn(words.clone(), named) {
                turns.push(turn);
                continue;
            }
            let offer = self.offer(words.clone(), named);
            let mut turn: Turn = offer.items.iter().flat_map(|item| item.turn(named, &[])).collect();
            total = offer.total.or(total.filter(|_| !words.clone().any(|at| self.is_verb(at))));
            let short = total.map_or(0, |total| total.saturating_sub(turn.len() as u32));
            let any_other = |count| Item { count, ..Item::default() }.turn(named, &turn);
            let has = |name| self.has_name(words.clone(), name);
            if !turns.is_empty() && words.clone().any(|at| self.word(at) == "if") {
                // "Or three Slam attacks if it used Hasten" is not every turn's.
                continue;
            } else if has("different weapon") {
                let one = Item { count: Some(1), is_ranged: offer.items[0].is_ranged, choices: Vec::new() };
                let count = total.map_or(turn.len(), |total| total.min(limits::ENTRIES.most) as usize);
                turn.clear();
                (0..count).for_each(|_| turn.extend(one.turn(named, &turn)));
            } else if short > 0 && (has("only") || has("of which")) {
                // "Two attacks, only one of which can be a bite".
                turns.extend(has("only").then(|| any_other(total)));
                turn.extend(any_other(Some(short)));
            } else if let Some(first) = turns.first() {
                // "Three attacks: one with its bite and two with its claws or two with its axe".
                turn.extend(first.iter().take(short as usize));
            }
            is_clear &= (!has("only") || total.is_some() || offer.items.len() == 1)
                && offer.is_clear
                && total.is_none_or(|total| total as usize == turn.len());
            turns.push(turn);
        }
        (best(turns, |turn| mean_damage(turn, named)).unwrap_or_default(), is_clear)
    }

    /// The turn of "three Claw or Bite attacks, only one of which can be a Bite", which caps one of its own choices.
    fn capped_turn(&self, words: Span, named: &[Named]) -> Option<Turn> {
        let only = self.find_name(words.clone(), "only")?;
        let start = self.within(words.clone(), only, &[Comma, Except, Open]).start;
        let cap = if start > words.start { start } else { only }..words.end;
        let (capped, offer) = (self.mentions(cap.clone(), named), self.offer(words.start..cap.start, named));
        let most = cap.into_iter().find_map(|at| self.times_of(at))? as usize;
        let [item] = &offer.items[..] else { return None };
        if !offer.is_clear || item.count.is_none() || !item.choices.iter().any(|place| capped.contains(place)) {
            return None;
        }
        let mut turn = item.turn(named, &[]);
        turn.truncate(most);
        turn.extend(item.turn(named, &capped).into_iter().skip(most));
        Some(turn)
    }

    /// Whether words open with an "or" and a turn of their own, and not only another choice for the same attacks.
    fn is_fork(&self, words: Span, named: &[Named]) -> bool {
        let (link, rest) = (words.start, words.start + 1..words.end);
        // "Two slam attacks, two stomp attacks, or one of each".
        let is_listed = || {
            let next = self.until(rest.clone(), &[And, Or, Colon]).end;
            let is_item = self.name(link.saturating_sub(1)) == "weapon or attacks" && self.times_of(link + 1).is_some();
            self.sense(link) == Comma && is_item && self.sense(next) == Or && self.before(next) == Comma
        };
        let is_name = |&at: &usize| !self.mention(at, named).0.is_empty() || self.is(at, &[Melee, Ranged]);
        (self.is(link, &[Or, Semicolon]) || is_listed())
            && rest.clone().take_while(|at| !is_name(at)).any(|at| self.times_of(at).is_some() || self.is_verb(at))
    }

    fn offer(&self, words: Span, named: &[Named]) -> Offer {
        let (mut offer, mut item, mut at) =
            (Offer { is_clear: true, ..Offer::default() }, Item::default(), words.start);
        // "Using Shortsword and Longbow in any combination".
        let is_mixed = self.has_name(words.clone(), "combination");
        while at < words.end {
            let (mentioned, next) = self.mention(at, named);
            let link = self.before(self.back(at, &[Filler, If]).max(words.start));
            let is_bare = item.choices.is_empty() && item.count.is_some();
            let comes_after = matches!(self.name(at), "once" | "twice") || self.name(at + 1) == "times";
            let mut start = |item: &mut Item, new| offer.items.push(std::mem::replace(item, new));
            match (self.times_of(at), self.sense(at)) {
                (None, _) if !mentioned.is_empty() => {
                    let is_choice = link == Or
                        || is_mixed && matches!(link, And | Comma)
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
                (_, And) if !is_mixed => start(&mut item, Item::default()),
                // A hydra makes "as many attacks as it has heads".
                _ if self.name(at) == "heads" => {
                    let heads = (0..self.len()).find(|&at| self.sense(at) == Count && self.name(at + 1) == "heads");
                    (item.count, offer.is_clear) = (heads.and_then(|at| self.how_many(at)).or(item.count), false);
                }
                _ if matches!(self.name(at), "equal to" | "equal to half") => offer.is_clear = false,
                // "Two Gore attacks", where there is no Gore.
                _ if is_bare && self.is_plain_word(at) => {
                    offer.is_clear &= !self.mentions(at..self.until(at..words.end, &[And, Colon]).end, named).is_empty()
                }
                _ => {}
            }
            at += 1;
        }
        offer.items.push(item);
        offer
    }
}
