//! Pasted text.

use serde::Serialize;
use ts_rs::TS;

use super::create::{create_object, create_structure};
use crate::campaign::{Campaign, Homebrew};
use crate::dice::Data;
use crate::error::{ErrorCode, Result, Warning, WarningCode, params};
use crate::input::Read;
use crate::rulesets::{Ruleset, every_vocabulary};
use crate::stat_block::{
    Action, Alternative, ObjectRules, ReadKind, Stated, StatedAttack, StatedMember, StatedObject, StatedSave,
    StatedSpec, UseLimits, read_text,
};

/// How to read a text.
#[derive(Clone, Debug, Default, Read, TS)]
#[ts(optional_fields)]
pub struct ReadOptions {
    /// An object's ruleset, and the one whose weapons and spells an attack may name. With none, an object's is
    /// guessed from its stats, with a warning.
    pub ruleset: Option<Ruleset>,
    /// What to read it as, where it is both an object and an attacker. By default, what it looks like.
    pub kind: Option<ReadKind>,
    pub data: Option<Data>,
    /// Its custom types are read as types, and an object's spec declares them.
    pub campaign: Option<Campaign>,
}

/// What a pasted text states.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reading {
    Attack {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        name: Option<String>,
        /// In written order. There is at least one.
        attacks: Vec<StatedAttack>,
        alternatives: Vec<Alternative>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        save: Option<StatedSave>,
        #[serde(flatten)]
        limits: UseLimits,
        warnings: Vec<Warning>,
    },
    Creature {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        name: Option<String>,
        /// Ready for a `party`.
        member: StatedMember,
        warnings: Vec<Warning>,
    },
    Object {
        /// Ready for `createObject`. Of a thing with several parts, the first.
        #[ts(type = "ObjectSpec")]
        spec: StatedSpec,
        /// Ready for `createStructure`, if it has several parts.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(type = "StructureSpec", optional)]
        structure: Option<StatedSpec>,
        warnings: Vec<Warning>,
    },
}

/// Reads an action, a spell, a creature or an object, as it was pasted.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let campaign = options.campaign.as_ref();
    campaign.map(|campaign| Homebrew::new(campaign, options.ruleset.unwrap_or(Ruleset::Srd52))).transpose()?;
    let declared = campaign.and_then(|campaign| campaign.custom_types.as_ref());
    let (data, vocabulary) = (options.data.clone().unwrap_or_default(), every_vocabulary(declared));
    let choose_rules = |fields: &[&str]| object_rules(options.ruleset, fields);
    let (stated, mut warnings) = read_text(text, &data, &vocabulary, options.kind, &choose_rules)?;
    Ok(match stated {
        Stated::Action(Action { name, mut attacks, alternatives, save, limits, .. }) => {
            attacks.iter_mut().for_each(|attack| fit(attack, options.ruleset, &mut warnings));
            Reading::Attack { name, attacks, alternatives, save, limits, warnings: Warning::bounded(warnings) }
        }
        Stated::Creature(mut member) => {
            let attacks = member.actions.iter_mut().flat_map(|action| &mut action.attacks);
            attacks.for_each(|attack| fit(attack, options.ruleset, &mut warnings));
            warnings.dedup();
            if member.has_strikes && options.ruleset.is_some_and(|ruleset| ruleset != Ruleset::Pf2e) {
                warnings.insert(0, Warning::new(WarningCode::OtherRuleset, params![ruleset = Ruleset::Pf2e.name()]));
            }
            Reading::Creature { name: member.name.clone(), member, warnings: Warning::bounded(warnings) }
        }
        Stated::Object(StatedObject { mut spec, mut structure }) => {
            for spec in structure.iter_mut().chain([&mut spec]) {
                declared
                    .iter()
                    .flat_map(|types| types.iter())
                    .for_each(|each| spec.push_word("customTypes", each.name()));
            }
            // The ruleset itself refuses the stats that it lacks. The caller may yet add those that the text lacks.
            let made = [Some(create_object(&spec.0)), structure.as_ref().map(|spec| create_structure(&spec.0))];
            if let Some(error) =
                made.into_iter().flatten().filter_map(Result::err).find(|error| error.code() != ErrorCode::MissingField)
            {
                return Err(error);
            }
            Reading::Object { spec, structure, warnings: Warning::bounded(warnings) }
        }
    })
}

/// Gives an attack its row in a ruleset's tables, and takes from it what that ruleset refuses.
fn fit(attack: &mut StatedAttack, ruleset: Option<Ruleset>, warnings: &mut Vec<Warning>) {
    if ruleset.is_some_and(|ruleset| ruleset != Ruleset::Pf2e) {
        attack.quote_persistent(warnings);
    }
    #[cfg(feature = "arms")]
    super::rows::name_row(attack, ruleset);
}

fn object_rules(given: Option<Ruleset>, fields: &[&str]) -> ObjectRules {
    let ruleset = given.unwrap_or(match () {
        () if fields.contains(&"brokenThreshold") => Ruleset::Pf2e,
        () if fields.contains(&"hardness") => Ruleset::Pf1e,
        () => Ruleset::Srd52,
    });
    let guessed = Warning::new(WarningCode::RulesetGuessed, params![ruleset = ruleset.name()]);
    ObjectRules {
        ruleset: ruleset.name(),
        guessed: given.is_none().then_some(guessed),
        innate: ruleset.immunities(),
        has_hardness: ruleset.facts().takes("hardness"),
        omits_hardness: ruleset == Ruleset::Pf2e,
    }
}
