use super::expr::{Dice, Expr};
use super::modifier::{Keep, Modifier};
use super::parse::Parser;
use super::scan::Scanner;
use crate::dice::damage_type::{DamageType, Part};
use crate::dice::ratio::Ratio;
use crate::dice::roll::d20::RollMode;
use crate::dice::vocabulary::Vocabulary;
use crate::error::{Error, ErrorReason, Result, Warning, WarningCode, params};

/// A formula that has been read: a sum of terms, which are rolled independently.
#[derive(Clone, Debug)]
pub(crate) struct Formula {
    pub(crate) terms: Vec<Term>,
    /// Terms whose types are totalled apart from the others', and listed after them.
    apart: Vec<Term>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub damage_type: Option<DamageType>,
    pub expr: Expr,
    /// Its type is that of a word further on, with other dice between them.
    pub is_type_assumed: bool,
}

impl Term {
    pub fn new(damage_type: Option<DamageType>, expr: Expr) -> Self {
        Self { damage_type, expr, is_type_assumed: false }
    }

    pub fn is_penalty(&self) -> bool {
        self.expr.average().is_some_and(|average| average < Ratio::ZERO)
    }
}

impl Formula {
    /// Its `@references` are already filled.
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self> {
        let (terms, warnings) = Parser::read(Scanner::new(text, text), vocabulary)?;
        Ok(Self { terms, apart: Vec::new(), warnings: Warning::bounded(warnings) })
    }

    /// A warning, if this figure is not its average.
    pub fn against_average(&self, stated: u32) -> Option<Warning> {
        against_average(stated.into(), average(&self.terms)?)
    }

    /// Its mean to a hundredth, where its dice are plain.
    pub fn mean(&self) -> Option<f64> {
        Some(average(&self.terms)?.times(Ratio::whole(100)).ok()?.floor() as f64 / 100.0)
    }

    /// Damage that needs no rolling.
    pub fn fixed(parts: Vec<Part>) -> Self {
        Self::of(parts.into_iter().map(|part| Term::new(part.damage_type, Expr::whole(part.amount.into()))).collect())
    }

    /// The parts that [`Self::fixed`] was given.
    pub fn fixed_parts(self) -> Vec<Part> {
        let amount = |term: &Term| term.expr.average().map_or(0, |amount| amount.floor() as u32);
        self.terms.into_iter().map(|term| Part { amount: amount(&term), damage_type: term.damage_type }).collect()
    }

    pub fn dice(count: u32, faces: u32) -> Self {
        let dice = Dice { count: Expr::whole(count.into()), faces: Expr::whole(faces.into()), modifiers: Vec::new() };
        Self::of(vec![Term::new(None, Expr::Dice(Box::new(dice)))])
    }

    /// A whole number, which may be below 0.
    pub fn whole(number: i32) -> Self {
        Self::of(vec![Term::new(None, Expr::whole(number.into()))])
    }

    fn of(terms: Vec<Term>) -> Self {
        Self { terms, apart: Vec::new(), warnings: Vec::new() }
    }

    pub fn must_harm(&self) -> Result<()> {
        self.terms.iter().filter_map(|term| term.damage_type.as_ref()).try_for_each(DamageType::must_harm)
    }

    /// Reads it beside a call's own `type`, which goes to the terms that name none or that a far word only reached.
    pub fn beside(mut self, stated: Option<&DamageType>) -> Self {
        for term in self.terms.iter_mut().filter(|term| term.is_type_assumed && stated.is_some()) {
            term.damage_type = None;
        }
        self.typed(stated)
    }

    /// Gives a type to the terms that name none. If they are only a penalty, they come off the first type that is named.
    pub fn typed(mut self, default: Option<&DamageType>) -> Self {
        let Some(default) = default else { return self };
        let (untyped, typed): (Vec<_>, Vec<_>) =
            self.terms.iter().cloned().partition(|term| term.damage_type.is_none());
        let adds_dice = untyped.iter().any(|term| term.expr.has_dice() && !term.is_penalty());
        let is_penalty = !adds_dice && average(&untyped).is_some_and(|sum| sum < Ratio::ZERO);
        let is_named = typed.iter().any(|term| term.damage_type.as_ref() == Some(default));
        let first = typed.first().and_then(|term| term.damage_type.as_ref()).filter(|_| is_penalty && !is_named);
        for term in self.terms.iter_mut().filter(|term| term.damage_type.is_none()) {
            term.damage_type = Some(first.unwrap_or(default).clone());
        }
        self
    }

    /// A weapon's own dice are the first that are written.
    pub fn weapon_dice(&mut self) -> Option<&mut Dice> {
        self.terms.iter_mut().find_map(|term| term.expr.first_dice())
    }

    /// Takes out the d20 that a whole check was written with, and says how it is rolled.
    pub fn take_d20(&mut self) -> Result<Option<RollMode>> {
        let is_d20 = |term: &Term| matches!(&term.expr, Expr::Dice(dice) if dice.faces.whole_number() == Some(20));
        let d20s: Vec<_> = self.terms.extract_if(.., |term| is_d20(term)).collect();
        let dice = match &d20s[..] {
            [] => return Ok(None),
            [Term { expr: Expr::Dice(dice), .. }] => Some((dice.count.whole_number(), &dice.modifiers[..])),
            _ => None,
        };
        match dice {
            Some((Some(1), [])) => Ok(Some(RollMode::Normal)),
            Some((Some(2), [Modifier::Keep(Keep::Highest(1) | Keep::AllButLowest(1))])) => {
                Ok(Some(RollMode::Advantage))
            }
            Some((Some(2), [Modifier::Keep(Keep::Lowest(1) | Keep::AllButHighest(1))])) => {
                Ok(Some(RollMode::Disadvantage))
            }
            _ => Err(Error::new(ErrorReason::D20InBonus)),
        }
    }

    /// The type of each part of a roll: its types in written order, each once, and then those that are kept apart.
    pub fn types(&self) -> Vec<Option<&DamageType>> {
        self.groups().map(types_of).concat()
    }

    pub(crate) fn groups(&self) -> [&[Term]; 2] {
        [&self.terms, &self.apart]
    }

    /// Adds more terms, which are rolled with these and add up with them type by type.
    pub fn add(&mut self, more: &Self) {
        self.terms.extend_from_slice(&more.terms);
    }

    /// Adds more terms, which are rolled with these and give parts of their own.
    pub fn add_apart(&mut self, more: &Self) {
        self.apart.extend_from_slice(&more.terms);
    }

    /// The same, with dice that a critical hit does not double.
    pub fn undoubled(mut self) -> Self {
        for term in &mut self.terms {
            term.expr = Expr::Once(Box::new(term.expr.clone()));
        }
        self
    }

    /// The places in [`Self::types`] of the untyped terms, and of the type that they come off if they sum below 0.
    pub(crate) fn penalty(&self) -> Option<(usize, usize)> {
        self.terms.iter().find(|term| term.damage_type.is_some())?;
        let untyped = types_of(&self.terms).iter().position(Option::is_none)?;
        Some((untyped, usize::from(untyped == 0)))
    }

    pub fn has_dice(&self) -> bool {
        self.terms.iter().chain(&self.apart).any(|term| term.expr.has_dice())
    }
}

pub(crate) fn types_of(terms: &[Term]) -> Vec<Option<&DamageType>> {
    let mut types = Vec::new();
    for term in terms {
        if !types.contains(&term.damage_type.as_ref()) {
            types.push(term.damage_type.as_ref());
        }
    }
    types
}

pub(crate) fn average(terms: &[Term]) -> Option<Ratio> {
    terms.iter().try_fold(Ratio::ZERO, |sum, term| sum.plus(term.expr.average()?).ok())
}

/// An average may be rounded either way, and is often raised to 1.
pub(crate) fn against_average(stated: i64, average: Ratio) -> Option<Warning> {
    let agrees = (average.floor()..=average.rounded_up().floor().max(1)).contains(&stated);
    (!agrees).then(|| Warning::new(WarningCode::WrongAverage, params![stated = stated, average = average.floor()]))
}
