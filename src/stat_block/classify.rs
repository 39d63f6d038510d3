//! Which kind of text it is: a formula, an action, a spell, a creature or an object.

use super::action::Action;
use super::creature::StatedMember;
use super::languages::Sense::*;
use super::object::{ChooseRules, StatedObject};
use super::text::Line;
use crate::dice::Formula;
use crate::error::{Error, ErrorCode, ErrorReason, Result, WarningCode, limits, names};

names! {
    /// What to read a text as.
    pub enum ReadKind {
        /// One action. Of several, the strongest.
        Attack = "attack",
        Object = "object",
        /// A member of a party, with every action that the text has.
        Creature = "creature",
    }
}

pub(crate) enum Stated {
    Action(Action),
    Object(StatedObject),
    Creature(StatedMember),
}

impl Line<'_> {
    /// All that a text states, as the `kind` that is asked for or else as the one that it looks like.
    pub fn whole(&mut self, written: &str, kind: Option<ReadKind>, choose_rules: ChooseRules) -> Result<Stated> {
        let (is_creature, is_thing) = (self.looks_like_creature(), self.has_heading_of_object());
        if kind == Some(ReadKind::Object) || kind.is_none() && is_thing {
            return self.object(choose_rules).map(Stated::Object);
        }
        if !is_creature && !is_thing && self.looks_like_spell() {
            return self.or_object(Self::spell, kind, choose_rules);
        }
        if is_creature && !is_thing {
            self.drop_later_blocks();
        }
        let passages = self.passages();
        let attacks = || passages.iter().filter(|passage| self.may_be_action(passage));
        let first = attacks().next().map(|passage| passage.span.start);
        let has_stats = first.is_some_and(|first| self.has_stats(0..first));
        if has_stats && kind.is_none() && !is_creature && self.has_stats_of_object() {
            return self.object(choose_rules).map(Stated::Object);
        }
        let has_multiattack = first.is_some() && self.has_name(0..self.len(), "multiattack");
        let is_block = has_stats || is_creature || is_thing;
        if is_block || has_multiattack || attacks().count() > 1 {
            return self.creature(&passages, is_block, kind);
        }
        match kind {
            None => self.stated(written, None, Some(choose_rules)),
            _ => self.stated(written, None, None),
        }
    }

    /// One action or, given a way to choose its rules, one object.
    /// `mistake` is why the text as `written` is no formula. It stands, unless the text shows itself to be prose.
    pub fn stated(&mut self, written: &str, mistake: Option<Error>, rules: Option<ChooseRules>) -> Result<Stated> {
        self.set_trait_dice_apart();
        let bonus = self.first_bonus();
        let roll = bonus.map(|(at, _)| at).or(self.hit());
        if self.opens_as_formula() && roll.is_none() {
            let has_markup = ["[[/", "</", "{@", "@Damage"].iter().any(|mark| written.contains(mark));
            return self.formula_or_prose(mistake.filter(|_| !has_markup), rules);
        }
        if self.as_formula && self.looks_like_spell() {
            return self.spell().map(Stated::Action);
        }
        let opening = self.until(0..self.len(), &[Dice]);
        // A creature's stats come before its attacks, and its "Init +2" is no attack.
        if roll.is_none()
            && !self.has(opening.clone(), &[Creature])
            && !self.has_stats(opening)
            && let Some(action) = self.entries()?
        {
            return Ok(Stated::Action(action));
        }
        let has_save = self.save(0..self.len()).is_some() && self.has(0..self.len(), &[Dice]);
        if let Some(rules) =
            rules.filter(|_| (!has_save || roll.is_some()) && self.has_stats(0..roll.unwrap_or(self.len())))
        {
            return self.object(rules).map(Stated::Object);
        }
        let is_named = self.title(0, self.len()).is_some_and(|title| self.is(title.end, &[Stop, Colon]));
        match (mistake, rules) {
            (Some(mistake), _) if roll.is_none() && !is_named && !self.has(0..self.len(), &[Takes, Dc]) => Err(mistake),
            (_, Some(rules)) => self.or_object(|line| line.action(line.first_bonus(), false), None, rules),
            _ => self.action(bonus, false).map(Stated::Action),
        }
    }

    /// An action that deals no damage, such as a web, may yet give the stats of what it makes.
    fn or_object(
        &mut self,
        action: fn(&mut Self) -> Result<Action>,
        kind: Option<ReadKind>,
        rules: ChooseRules,
    ) -> Result<Stated> {
        match action(self) {
            Err(error)
                if error.reason() == ErrorReason::NoDamage && kind.is_none() && self.has_stats(0..self.len()) =>
            {
                self.object(rules).map(Stated::Object)
            }
            read => read.map(Stated::Action),
        }
    }

    /// Whether it has labels that only a creature has, along with stats.
    fn looks_like_creature(&self) -> bool {
        let all = 0..self.len();
        let is_label = |at| {
            let is_perception = self.name(at) == "perception" && self.signed(self.past(at + 1, &[Colon])).is_some();
            self.is_capital(at)
                && (self.sense(at) == Creature || is_perception || self.name(at) == "target" && self.is_rank(at))
        };
        let scores = all.clone().filter(|&at| self.sense(at) == Ability && self.is(at + 1, &[Number, Ability])).count();
        (scores > 3 || all.clone().any(is_label)) && self.has_stats(all)
    }

    /// Whether it calls itself a hazard, a vehicle or an object, before its first stat.
    pub(super) fn has_heading_of_object(&self) -> bool {
        let opening = self.until(0..self.len(), &[Stat]);
        let is_heading = |at| {
            let is_sized =
                self.sense(at) == Size && (self.is_size(at) || self.has_name(at + 1..at + 3, "hazard or vehicle"));
            self.name(at) == "hazard or vehicle" && self.is_rank(at) || is_sized && (at == 0 || self.opens_line(at))
        };
        opening.into_iter().any(is_heading) && self.has_stats(0..self.len())
    }

    /// Whether it has a stat or an immunity that few creatures have.
    fn has_stats_of_object(&self) -> bool {
        (0..self.len()).any(|at| {
            self.sense(at) == Innate
                || matches!(self.name(at), "hardness" | "threshold" | "brokenThreshold" | "breakDC")
                || self.name(at) == "immune" && self.has_name(at..at + 8, "psychic")
        })
    }

    fn formula_or_prose(&mut self, mistake: Option<Error>, rules: Option<ChooseRules>) -> Result<Stated> {
        let is_short = limits::TEXT.text("", Some(self.text.trim()));
        let error = match is_short.and_then(|()| Formula::read(self.text, self.vocabulary)) {
            Ok(formula) => {
                self.warnings = formula.warnings;
                self.warnings.retain(|warning| warning.code == WarningCode::WrongAverage);
                return self.whole_formula().map(Stated::Action);
            }
            Err(error) if error.code() != ErrorCode::BadFormula && !self.has_stats(0..self.len()) => return Err(error),
            Err(error) => error,
        };
        // "2 claws +6 (1d4)" and "+1 axe +7 (1d8)" open with a number, but it counts a word.
        let first = self.past(0, &[Add]);
        let is_entry = self.sense(first) == Number
            && self.is(first + 1, &[Other, Property, Filler, Add])
            && self.has(first..self.len(), &[Open, Damage]);
        let is_aimed = |at| {
            self.signed(at).is_some()
                && self.is(at - 1, &[Other, Filler])
                && self.is(at + 2, &[Open, Slash, Melee, Ranged, Filler])
        };
        if is_entry
            && (first + 2..self.len()).any(is_aimed)
            && let Some(action) = self.entries()?
        {
            return Ok(Stated::Action(action));
        }
        if self.is_prose_from(&error) || self.save(0..self.len()).is_some() {
            return self.action(None, true).map(Stated::Action);
        }
        match rules.filter(|_| self.has_stats(0..self.len())) {
            Some(rules) => self.object(rules).map(Stated::Object),
            None => Err(mistake.unwrap_or(error)),
        }
    }
}
