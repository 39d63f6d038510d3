//! Immunities, resistances and weaknesses, with what gets past them. What a spec can't hold is left unread.

use super::defense::{Defense, PHYSICAL};
use super::lists::DefenseList;
use crate::dice::{DamageType, StandardType};
use crate::error::limits;
use crate::input::Name;
use crate::stat_block::languages::Sense::{self, *};
use crate::stat_block::text::{Line, Span};

const MOST: usize = 4 * limits::ENTRIES.most as usize;
const BEFORE_ITEM: &[Sense] = &[Filler, Of, Damage, Colon, Comma, And, Slash, Mark, Minus];

impl Line<'_> {
    /// Every defence that a spec can hold. With Hardness, objects have no bypasses, and need an amount to resist by.
    pub(super) fn defenses(&mut self, lists: &[DefenseList], has_hardness: bool) -> Vec<Defense> {
        let mut defenses = Vec::new();
        for list in lists {
            let mut at = list.items.start;
            while at < list.items.end && self.sense(at) != Close && defenses.len() < MOST {
                at = self.run(at..list.items.end, list, &mut defenses);
            }
        }
        defenses.retain(|defense| {
            let holds = !has_hardness || defense.list == "immune" || defense.amount.is_some();
            if !holds {
                self.mark_unread(self.back(defense.words.start, BEFORE_ITEM)..defense.words.end);
            }
            holds
        });
        narrow_all_other(&mut defenses);
        self.keep_one_bypass(&mut defenses, !has_hardness);
        self.keep_what_magic_meets(&mut defenses);
        for DefenseList { heading, items } in lists {
            let says_more = |defense: &Defense| items.contains(&defense.words.start);
            let is_understood =
                defenses.iter().any(says_more) || self.name(*heading) == "immune" && self.has(items.clone(), &[Innate]);
            self.tokens[*heading].is_read = is_understood;
        }
        defenses
    }

    /// An object has one list of bypasses, which lifts all its physical defences and no others. A defence that needs
    /// anything else is quoted, and holds only as far as that list takes it.
    fn keep_one_bypass(&mut self, defenses: &mut Vec<Defense>, has_bypasses: bool) {
        let physical = || defenses.iter().filter(|one| one.can_be_bypassed() && !one.is_behind_immunity(defenses));
        let is_possible = has_bypasses && physical().all(|defense| !defense.bypasses.is_empty());
        let shared = physical().next().filter(|_| is_possible).map(|first| first.bypasses.clone());
        defenses.retain_mut(|defense| {
            if defense.bypasses.is_empty() {
                return true;
            }
            let is_physical = |name: &String| PHYSICAL.contains(&name.as_str());
            let is_exact = defense.types.iter().all(is_physical);
            // Other types mostly come from spells, which a defence against the nonmagical must not stop.
            if defense.yields_to_magic() {
                defense.types.retain(is_physical);
            }
            let holds = defense.can_be_bypassed() && shared.as_ref() == Some(&defense.bypasses);
            if !holds || !is_exact {
                self.mark_unread(defense.words.clone());
            }
            holds
        });
    }

    /// A spec can resist only magical weapons where it is immune to the others. Elsewhere, that is left unread.
    fn keep_what_magic_meets(&mut self, defenses: &mut Vec<Defense>) {
        let all = defenses.clone();
        defenses.retain(|defense| {
            let Some(words) = defense.against_magic.clone() else { return true };
            let holds = defense.is_behind_immunity(&all);
            if holds {
                self.mark_read(words);
            } else if words.start <= defense.words.start {
                self.mark_unread(words.start..defense.words.end);
                return false;
            }
            true
        });
    }

    /// Reads the items that share their qualifiers, as those of "piercing and slashing from nonmagical attacks that
    /// aren't silvered" do, and gives their end. An item that is not understood is passed over.
    fn run(&mut self, span: Span, list: &DefenseList, defenses: &mut Vec<Defense>) -> usize {
        let opening = self.past(span.start, &[Semicolon]);
        let prefix = self.nonmagical(self.past(opening, BEFORE_ITEM)..span.end);
        let magic_first =
            self.magical(self.past(opening, BEFORE_ITEM)..span.end).filter(|_| self.name(list.heading) == "resistant");
        let (mut run, mut end) = self.items(prefix.or(magic_first).unwrap_or(opening)..span.end, list);
        let suffix = self.nonmagical(end..span.end);
        let is_nonmagical = prefix.or(suffix).is_some();
        end = suffix.or(prefix).map_or(end, |after| after.max(end));
        let against_magic =
            magic_first.map(|after| span.start..after).or(self.magical(end..span.end).map(|after| end..after));
        if run.is_empty() && (is_nonmagical || magic_first.is_some()) {
            end = magic_first.unwrap_or(end);
            run.extend(self.implied(span.start..end, list));
        }
        if run.is_empty() {
            return self.pass_over(span);
        }
        self.mark_read(magic_first.unwrap_or(span.start).min(end)..end);
        let (mut except, end) = self.exceptions(end..span.end, &run);
        if is_nonmagical {
            except.insert(0, "magical".into());
        }
        let bypasses: Vec<_> = except.iter().filter(|word| self.types_of(word).is_empty()).cloned().collect();
        let qualified = if prefix.is_some() { 0 } else { self.first_qualified(&run) };
        let start = if qualified == 0 { span.start } else { run[qualified].words.start };
        for (index, mut defense) in run.into_iter().enumerate() {
            defense.left_out = except.iter().flat_map(|word| self.types_of(word)).collect();
            defense.types.retain(|name| !defense.left_out.contains(name));
            (defense.except, defense.against_magic) = (except.clone(), against_magic.clone());
            if index >= qualified && defense.amount.is_none() {
                (defense.bypasses, defense.words) = (bypasses.clone(), start..end);
            }
            defenses.push(defense);
        }
        end
    }

    /// With no type named, "nonmagical weapons" deal physical damage, and "nonmagical damage" is of any type.
    fn implied(&self, words: Span, list: &DefenseList) -> Option<Defense> {
        let nouns = words.start..self.past(words.end, &[Filler, Damage, Attack, Comma, Except, Minus, Property]);
        let word = match () {
            () if self.has_name(nouns.clone(), "weapon or attacks") || self.has(nouns.clone(), &[Attack]) => "physical",
            () if self.has(nouns, &[Damage]) => "all",
            () => return None,
        };
        self.defense(list, word.into(), None, words)
    }

    /// The items that a span opens with, and their end. One with an amount stands alone.
    fn items(&mut self, span: Span, list: &DefenseList) -> (Vec<Defense>, usize) {
        let (mut items, mut end) = (Vec::new(), span.start);
        // "Weakness 10 to fire".
        let lead = self.past(span.start, BEFORE_ITEM);
        if let Some(amount) = self.integer(lead).filter(|_| self.name(list.heading) != "immune" && lead > list.heading)
            && let at = self.past(lead + 1, &[Filler, Of])
            && let Some((word, after)) = self.listed(at).or_else(|| self.weakness(at, list)).filter(|_| at < span.end)
        {
            let end = self.past(after, &[Damage]).min(span.end);
            return (Vec::from_iter(self.defense(list, word, Some(amount), lead..end)), end);
        }
        while let at = self.past(end, BEFORE_ITEM)
            && let Some((word, after)) = self.listed(at).or_else(|| self.weakness(at, list)).filter(|_| at < span.end)
        {
            let words = at..self.past(after, &[Damage]).min(span.end);
            // The amount of "fire resistance 10" follows its heading.
            let number = if list.heading > at { list.heading + 1 } else { words.end };
            let has_amount = self.name(list.heading) != "immune"
                && self.sense(number) == Number
                && !self.is_idle(number)
                && self.sense(number + 1) != Stat;
            let amount = self.integer(number).filter(|_| has_amount);
            // "All fire damage" is not all damage, and an entry with an amount has no word for the other types.
            let is_narrowed = matches!(&*word, "all" | "all other")
                && (self.sense(after) == Other || self.listed(after).is_some())
                || word == "all other" && has_amount;
            if is_narrowed || has_amount && (amount.is_none() || !items.is_empty()) {
                break;
            }
            let Some(item) = self.defense(list, word, amount, words.clone()) else { break };
            items.push(item);
            end = words.end;
            if has_amount {
                self.mark_read(number..number + 1);
                return (items, end + usize::from(number == end));
            }
        }
        (items, end)
    }

    /// What only a weakness can be to, and the place after it.
    fn weakness(&self, at: usize, list: &DefenseList) -> Option<(String, usize)> {
        let is_named = matches!(self.name(at), "critical-hits" | "area" | "splash");
        (is_named && self.name(list.heading) == "vulnerable")
            .then(|| (self.name(at).into(), self.past(at + 1, &[Minus])))
    }

    fn defense(&self, list: &DefenseList, word: String, amount: Option<i32>, words: Span) -> Option<Defense> {
        let types = if amount.is_some() { Vec::new() } else { self.types_of(&word) };
        let says_something = amount.is_some() || !types.is_empty();
        says_something.then(|| Defense {
            list: self.name(list.heading),
            word,
            amount,
            types,
            words,
            ..Defense::default()
        })
    }

    /// The types that a listed word stands for, as far as a plain list can hold them.
    pub fn types_of(&self, word: &str) -> Vec<String> {
        let declared = self.vocabulary.declared().iter().map(DamageType::name);
        match word {
            _ if self.vocabulary.find(&Name::new(word).into()).is_some() => vec![word.into()],
            "all" | "all other" => StandardType::NAMES.iter().copied().chain(declared).map(String::from).collect(),
            "physical" => PHYSICAL.map(String::from).into(),
            _ => Vec::new(),
        }
    }

    /// In "cold, fire, piercing and slashing from nonmagical attacks", what follows is said of the last two.
    fn first_qualified(&self, run: &[Defense]) -> usize {
        let first = run.iter().position(Defense::is_physical).unwrap_or(0);
        let is_apart = self.before(run[first].words.start) == Comma || run.len() - first == PHYSICAL.len();
        if is_apart { first } else { 0 }
    }

    /// The end of an item that is not understood. What every object is immune to needs no comma after it.
    fn pass_over(&self, span: Span) -> usize {
        let mut at = self.past(self.past(span.start, &[Semicolon]), BEFORE_ITEM);
        if self.sense(at) == Innate {
            return at + 1;
        }
        while at < span.end && !self.is(at, &[Comma, Semicolon, Close]) {
            at = if self.sense(at) == Open { self.close(at) } else { at } + 1;
        }
        at
    }
}

/// "All other damage" is whatever gets past the defences before it.
fn narrow_all_other(defenses: &mut [Defense]) {
    let mut stopped = Vec::new();
    for defense in defenses {
        if defense.word == "all other" {
            defense.types.retain(|name| !stopped.contains(name));
        } else if !defense.yields_to_magic() {
            stopped.extend(defense.types.clone());
        }
    }
}
