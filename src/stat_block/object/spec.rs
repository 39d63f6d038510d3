use serde::Serialize;

use super::defense::Defense;
use crate::dice::DamageTypes;
use crate::input::Value;

/// An object's stats in written order, under the names that a spec gives them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StatedSpec(pub Value);

impl StatedSpec {
    /// With those of these fields that have a text.
    pub(super) fn new(fields: &[(&str, Option<&str>)]) -> Self {
        Self(Value::Record(fields.iter().filter_map(|&(key, text)| Some((key.into(), text?.into()))).collect()))
    }

    pub(super) fn with(mut self, more: &Self) -> Self {
        more.0.entries().iter().for_each(|(key, value)| self.0.set(key, value.clone()));
        self
    }

    /// `innate` is what every object is immune to, which a type loses if a spec names it.
    pub(super) fn add_defense(&mut self, defense: &Defense, all: &[Defense], innate: &DamageTypes) {
        let Defense { list, word, types, except, left_out, bypasses, .. } = defense;
        if let Some(amount) = defense.amount {
            let key = if *list == "resistant" { "resistances" } else { "weaknesses" };
            return self.push_entry(key, word, amount, except);
        }
        let is_innate = |name: &str| innate.iter().any(|one| one.name() == name);
        if word == "all" && except.is_empty() {
            return self.push_word(list, "all");
        }
        let is_sweeping = matches!(&**word, "all" | "all other");
        for name in types.iter().filter(|name| *list == "immune" || !is_sweeping || !is_innate(name)) {
            self.push_word(list, name);
        }
        // An exception to a resistance leaves an object's own immunity as it is.
        for name in left_out.iter().filter(|name| *list == "immune" && is_innate(name)) {
            if !all.iter().any(|other| other.word == *name) {
                self.push_word("normal", name);
            }
        }
        bypasses.iter().for_each(|property| self.push_word("bypasses", property));
    }

    pub(crate) fn push_word(&mut self, key: &str, word: &str) {
        self.push(key, word.into());
    }

    /// Adds a weakness or a resistance that has an amount.
    fn push_entry(&mut self, key: &str, word: &str, amount: i32, except: &[String]) {
        let amount = Value::Number(amount.into());
        let mut entry = Self(Value::Record(vec![("type".into(), word.into()), ("amount".into(), amount)]));
        except.iter().for_each(|word| entry.push_word("except", word));
        self.push(key, entry.0);
    }

    /// Adds to a list, unless it is there already.
    fn push(&mut self, key: &str, entry: Value) {
        let list = self.0.get(key).items();
        if !list.contains(&entry) {
            self.0.set(key, Value::List([list, &[entry]].concat()));
        }
    }
}
