//! An amount: a number or dice, with its own type or none.

use crate::dice::{DamageType, StandardType, fault_in};
use crate::error::{ErrorReason, Result, Warning, WarningCode, limits};
use crate::input::Name;
use crate::stat_block::languages::Sense::*;
use crate::stat_block::text::{Line, Span};

/// PF2e's short names, which are types only after an amount.
const INITIALS: [(&str, StandardType); 3] =
    [("B", StandardType::Bludgeoning), ("P", StandardType::Piercing), ("S", StandardType::Slashing)];

pub(super) struct Amount {
    pub span: Span,
    /// Where its first type ends, and any choice of others starts.
    pub choice: usize,
    pub formula: String,
    /// The first is taken, and each other is an alternative.
    pub types: Vec<DamageType>,
    pub warnings: Vec<Warning>,
}

/// What is known of a place where an amount may stand.
#[derive(Clone, Copy)]
pub(super) struct AmountContext {
    /// Damage is due here, so it need not say that it is damage.
    pub is_due: bool,
    pub is_first: bool,
    /// Within a 3.5 or Pathfinder entry, which has no sentences.
    pub is_terse: bool,
}

impl Line<'_> {
    /// The damage type that is named here, and the place after its name.
    pub fn damage_type(&self, at: usize) -> Option<(DamageType, usize)> {
        let token = self.tokens.get(at).filter(|_| self.is(at, &[Other, Type, Property, Group]))?;
        if let Some(&(_, found)) = INITIALS.iter().find(|(initial, _)| *initial == self.word(at)) {
            return self.follows(at, &[Number, Dice, Close]).then_some((DamageType::Standard(found), at + 1));
        }
        let end = if self.is_attached(at + 1) && self.opens_line(at + 1) { token.end } else { self.text.len() };
        match self.vocabulary.opening(&self.text[token.start..end]) {
            Some((found, length)) if token.start + length >= token.end => {
                let end = (at..self.len()).find(|&at| self.tokens[at].start >= token.start + length);
                Some((found, end.unwrap_or(self.len())))
            }
            // Only some rulesets have these.
            _ if matches!(token.name, "bleed" | "precision" | "spirit" | "vitality") => {
                self.vocabulary.find(&Name::of(token.name).into()).zip(Some(at + 1))
            }
            _ => StandardType::named(token.name).map(|found| (DamageType::Standard(found), at + 1)),
        }
    }

    /// The amount whose arithmetic fills a span, if it is damage that lands at once.
    pub(super) fn amount(&self, arithmetic: Span, place: AmountContext) -> Result<Option<Amount>> {
        let (mut types, mut warnings) = (Vec::new(), Vec::new());
        let mut end = self.past(arithmetic.end, &[Of, Property, Nonmagical, Extra, Mark]);
        let mut named = self.damage_type(arithmetic.end).or_else(|| self.damage_type(end));
        if named.is_none() && self.sense(end) == Damage {
            // Portuguese names the type last, and force as it does Strength.
            let after = self.past(end + 1, &[Of, Property, Extra]);
            let is_force = self.before(after) == Of && self.name(after) == "strength" && !place.is_terse;
            named =
                self.damage_type(after).or(is_force.then_some((DamageType::Standard(StandardType::Force), after + 1)));
            if self.sense(after) == Persistent {
                return Ok(None);
            }
        }
        // A rider's bleeding comes on later turns.
        if !place.is_first && self.name(end) == "bleed" {
            return Ok(None);
        }
        let has_dice = self.has(arithmetic.clone(), &[Dice]);
        // "Fire damage equal to 2d8 + 3".
        if let Some(damage) = arithmetic.start.checked_sub(2).filter(|&at| self.sense(at) == Damage)
            && self.name(damage + 1) == "equal to"
            && named.is_none()
            && has_dice
        {
            types.extend(damage.checked_sub(1).and_then(|at| self.damage_type(at)).map(|(found, _)| found));
            let (start, formula) = (damage - types.len(), self.formula(arithmetic.clone(), &mut warnings)?);
            return Ok(Some(Amount { span: start..arithmetic.end, choice: arithmetic.end, formula, types, warnings }));
        }
        if let Some((damage_type, after)) = named {
            types.push(damage_type);
            end = after;
        } else if self.is(end, &[Other, Group]) && self.sense(end + 1) == Damage && (place.is_first || self.as_formula)
        {
            let unknown = Name::new(self.word(end));
            warnings.push(Warning::unknown(WarningCode::UnknownType, &unknown, StandardType::NAMES));
            types.push(DamageType::from(unknown));
            end += 1;
        } else if self.sense(end) != Damage && self.before(arithmetic.end) != Label {
            let is_other_thing = self.is(self.past(end, &[Minus]), &[Ability, Unit, Stat, Persistent, Effect])
                || self.word(arithmetic.end) == "%";
            let is_unknown = self.is(end, &[Other, Group]);
            if !place.is_due || is_other_thing || is_unknown && !(place.is_first && has_dice) {
                return Ok(None);
            }
            if place.is_first && !place.is_terse {
                self.reject_typo(end)?;
            }
            let is_before_damage = !has_dice && self.is(end, &[Comma, Semicolon]) && self.sense(end + 1) == Dice;
            if is_before_damage || !(place.is_first && has_dice || self.ends_an_amount(end)) {
                return Ok(None);
            }
            end = if is_unknown { arithmetic.end } else { end };
        }
        let mut choice = self.past(end, &[Damage, Property, Extra]);
        if self.sense(choice) == Persistent {
            return Ok(None);
        }
        let mut end = if types.is_empty() { choice } else { self.choices(choice, &mut types) };
        let mut formula = self.formula(arithmetic.clone(), &mut warnings)?;
        let penalty = self.arithmetic(end + 1, place.is_terse).filter(|_| self.sense(end) == Minus && end == choice);
        if let Some(after) = penalty.filter(|&after| self.is(after, &[End, Stop, Comma, Close, Plus, And, Damage])) {
            formula += &self.formula(end..after, &mut warnings)?;
            (choice, end) = (after, after);
        }
        Ok(Some(Amount { span: arithmetic.start..end, choice, formula, types, warnings }))
    }

    /// Whether a number with no type is left standing alone, as those of "2 attacks", "3/day" and "19+" are not.
    fn ends_an_amount(&self, at: usize) -> bool {
        match self.sense(at) {
            Filler => self.name(at) != "weapon or attacks" && self.name(at) != "target",
            Add => self.is(at + 1, &[Number, Dice, Other, Type]),
            Attack | Melee | Ranged | Slash | Times | Hit => false,
            _ => true,
        }
    }

    /// After an amount with no type, a stray number or operator is a slip, and so is a word that is nearly a type's name.
    fn reject_typo(&self, at: usize) -> Result<()> {
        let fault = |at: usize, reason| {
            fault_in(self.text, self.tokens.get(at).map_or(self.text.len(), |token| token.start), reason)
        };
        match self.sense(at) {
            Number | Dice => Err(fault(at, ErrorReason::ExpectedOperator)),
            Add | Minus | Times | Slash if !self.word(at + 1).starts_with(char::is_alphabetic) => {
                Err(fault(at + 1, ErrorReason::ExpectedTerm))
            }
            Other => {
                let error = fault(at, ErrorReason::NotAType).suggesting(self.word(at), StandardType::NAMES);
                if error.params().get("suggestion").is_some() { Err(error) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    /// Reads ", cold, or fire damage", and gives its end. A list with no "or" is no choice.
    fn choices(&self, start: usize, types: &mut Vec<DamageType>) -> usize {
        let (mut at, mut end, mut chosen) = (start, start, 1);
        while self.is(at, &[Comma, Or, Slash]) && types.len() < limits::ENTRIES.most as usize {
            let name = self.past(at, &[Comma, Or, Slash, Of]);
            let Some((damage_type, after)) = self.damage_type(name) else { break };
            types.push(damage_type);
            let is_offered = self.has(at..name, &[Or, Slash]);
            at = self.past(after, &[Damage]);
            if is_offered {
                (end, chosen) = (at, types.len());
            }
        }
        types.truncate(chosen);
        end
    }

    /// Every amount in a span. `is_due` holds for its start.
    pub(super) fn amounts(&self, span: Span, is_due: bool, is_terse: bool) -> Result<Vec<Amount>> {
        let (mut amounts, mut at) = (Vec::new(), span.start);
        let opening = self.past(at, &[Colon, Mark, Filler, Add]);
        while at < span.end {
            let Some(end) =
                self.is(at, &[Number, Dice, Open, Function]).then(|| self.arithmetic(at, is_terse)).flatten()
            else {
                at += 1;
                continue;
            };
            let (link, is_first, has_dice) = (self.before(at), amounts.is_empty(), self.has(at..end, &[Dice]));
            let is_linked = match link {
                Plus | Add if amounts.last().is_some_and(|last: &Amount| last.span.end + 1 == at) => true,
                Plus | Add | Or => is_terse || !is_first && has_dice,
                And | Comma | Semicolon => is_terse && has_dice,
                Damage => is_first && has_dice,
                _ => false,
            };
            let place = AmountContext { is_due: is_linked || is_due && at == opening, is_first, is_terse };
            // In "dealing 5 slashing damage to the net frees it", the damage is not the action's.
            let is_mention = link == Dc || is_first && end == at + 1 && self.sense(at) == Number && link == Other;
            let amount = if is_mention { None } else { self.amount(at..end, place)? };
            at = amount.as_ref().map_or(end, |amount| amount.span.end);
            // A blow is nonlethal as a whole or not at all, so an amount that differs from the first can't join it.
            let is_nonlethal = |amount: &Amount| self.has_name(amount.span.clone(), "nonlethal");
            let first = amounts.first().map(is_nonlethal);
            let amount = amount.filter(|amount| amounts.last().is_none_or(|last| last.span.end <= amount.span.start));
            amounts.extend(amount.filter(|amount| first.is_none_or(|first| first == is_nonlethal(amount))));
            limits::PARTS.allow(amounts.len() as u64)?;
        }
        Ok(amounts)
    }
}

/// A type's name as a formula takes it. "Damage" after it lets it pass on a target that lacks the type.
pub(super) fn type_words(damage_type: &DamageType) -> String {
    [" ", damage_type.name(), if matches!(damage_type, DamageType::Standard(_)) { "" } else { " damage" }].concat()
}
