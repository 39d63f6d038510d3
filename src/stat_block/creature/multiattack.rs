//! Multiattack: the most damaging turn that its sentences allow.

use super::named::{Named, Turn, best, mean_damage};
use crate::error::limits;
use crate::stat_block::action::Action;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, REACH, Span};

impl Line<'_> {
    /// A sentence that can't be followed, or that depends on a condition, is quoted.
    pub(super) fn multiattack(&mut self, title: Span, span: Span, named: &[Named]) -> Option<Action> {
        let opening = self.past_bracket(title.end);
        let (mut turn, mut start) = (Turn::new(), self.past(opening, &[Stop, Colon]));
        let end = span.end.min(start + REACH);
        while start < end {
            let sentence = self.until(start..end, &[Stop]);
            start = sentence.end + 1;
            let is_followed = self.follow(sentence.clone(), &mut turn, named);
            if !self.keep_to_one_target(sentence.clone(), &mut turn, named).unwrap_or(is_followed) {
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
        let has_condition = has("if") || has("against");
        if has_condition && !turn.is_empty() {
            // "If both attacks hit, the target is grappled" adds no damage.
            let result = self.until(sentence.clone(), &[Comma]).end..sentence.end;
            let result = if self.name(sentence.start) == "if" && !result.is_empty() { result } else { sentence };
            let is_attack = |&place: &usize| named[place].action.is_some();
            return is_whole
                && !self.mentions(result.clone(), named).iter().any(is_attack)
                && !self.has(result, &[Attack]);
        }
        // "The bite can be used only once" narrows a turn that is made already.
        if has("only") && !turn.is_empty() && !self.has(sentence.clone(), &[Comma]) && !has("makes") {
            return !self.mentions(sentence, named).iter().any(|place| turn.contains(place));
        }
        let swap = sentence.clone().find(|&at| matches!(self.name(at), "replace" | "in place of"));
        let made = sentence.start..match swap {
            // "It makes three attacks, each of which it can replace with a Fling".
            Some(swap) if turn.is_empty() => self.within(sentence.clone(), swap, &[Comma]).start,
            Some(_) => sentence.start,
            None => sentence.end,
        };
        let (stated, is_clear) = self.best_offer(made.clone(), named);
        // With no choice in a sentence, every attack that it names is made.
        let has_choice =
            swap.is_some() || has("only") || has("combination") || self.has(made.clone(), &[Or, Semicolon]);
        let is_made = |at| {
            let places = self.mention(at, named).0;
            places.iter().all(|&place| named[place].mean == 0.0) || places.iter().any(|place| stated.contains(place))
        };
        let is_clear = is_clear && (has_choice || made.clone().skip_while(|&at| !self.is_verb(at)).all(is_made));
        if (has("then") || has("also")) && !self.has(made.clone(), &[Form]) {
            turn.extend(stated);
        } else if mean_damage(&stated, named) > mean_damage(turn, named) {
            *turn = stated;
        }
        if let Some(swap) = swap {
            self.replace(made.end..sentence.end, swap, turn, named);
        }
        turn.truncate(limits::ATTACKS.most as usize);
        is_whole && is_clear && !has_condition
    }

    /// An object is one target, so of attacks that can't share one, only the strongest counts. None if a sentence says
    /// no such thing, and false if it is unclear which attacks it means.
    fn keep_to_one_target(&self, sentence: Span, turn: &mut Turn, named: &[Named]) -> Option<bool> {
        let is_denied = self.has_name(sentence.clone(), "cannot") || self.has_name(sentence.clone(), "denial");
        let parts_targets = |&at: &usize| {
            self.name(at + 1) == "target" && (self.name(at) == "different" || self.name(at) == "same" && is_denied)
        };
        let at = sentence.clone().find(parts_targets)?;
        let clause = self.within(sentence, at, &[Comma, Semicolon, Except]);
        let mut parted = self.mentions(clause.clone(), named);
        parted.dedup();
        let is_counted = clause.clone().any(|at| self.times_of(at).is_some());
        if parted.len() == 1 || is_counted || self.has_name(clause.clone(), "can") || self.has_name(clause, "if") {
            return Some(false);
        }
        let is_parted = |place: &usize| parted.is_empty() || parted.contains(place);
        let strongest = best(turn.iter().copied().filter(is_parted), |&place| named[place].mean);
        turn.retain(|place| !is_parted(place));
        turn.extend(strongest);
        Some(true)
    }

    /// Makes the swap of "It can replace one attack with Fling" or "a Tail attack in place of its two claws", if it gains.
    fn replace(&self, sentence: Span, swap: usize, turn: &mut Turn, named: &[Named]) {
        let edge = match self.name(swap) {
            "replace" => self.find_name(swap..sentence.end, "with").unwrap_or(swap),
            _ => self
                .until(swap..sentence.end, &[Comma])
                .end
                .min(self.find_name(swap..sentence.end, "use").unwrap_or(sentence.end)),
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
            if mean_damage(&swapped, named) > mean_damage(turn, named) {
                *turn = swapped;
            }
        }
    }
}
