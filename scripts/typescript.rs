//! Writes the package's generated TypeScript into the folder named by the first argument.

mod typed_codes;
mod typed_specs;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

use sunderkit::*;
use ts_rs::{Config, TS, TypeVisitor};

/// Any text, without losing the suggestions of the names beside it.
const OR_ANY: &str = " | (string & {})";

/// Unions in results, which a later release may add to.
const OPEN: &[&str] = &[
    "StepCode",
    "EventCode",
    "WarningCode",
    "ErrorCode",
    "ErrorReason",
    "Status",
    "Unit",
    "Fate",
    "Intensity",
    "Action",
    "FieldKind",
    "Prominence",
    "Cause",
];

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let name = T::ident(&self.config);
        if T::output_path().is_none() || self.by_name.contains_key(&name) {
            return;
        }
        let open = if OPEN.contains(&name.as_str()) { OR_ANY } else { "" };
        // An optional field may be `undefined`, even under exactOptionalPropertyTypes.
        let mut declaration = T::decl(&self.config).replace("?: ", "?: undefined | ");
        for (loose, typed) in [("Step", "TypedStep"), ("OutcomeEvent", "TypedEvent"), ("Warning", "TypedWarning")] {
            declaration = declaration.replace(&format!("Array<{loose}>"), &format!("Array<{typed}>"));
        }
        let docs = T::docs().unwrap_or_default();
        self.by_name.insert(name, format!("{docs}export {}{open};\n", declaration.trim_end_matches(';')));
        T::visit_dependencies(self);
    }
}

impl Declarations {
    /// Table names are open: a spec may give a material of its own, and any name may be in any case.
    fn names(&mut self, name: &str, docs: &str, names: &[String]) {
        let union: Vec<_> = names.iter().map(|name| format!("{name:?}")).collect();
        let declaration = format!("/** {docs} */\nexport type {name} = {}{OR_ANY};\n", union.join(" | "));
        self.by_name.insert(name.into(), declaration);
    }
}

macro_rules! visit {
    ($all:ident: $($type:ty),+) => { $($all.visit::<$type>();)+ };
}

fn types() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    visit!(all: Target, Campaign, FallSpec, PlaceSpec, StructurePreset, Report, Ruleset, Tables, Hit, Outcome, Attack, Check);
    visit!(all: AttackOutcome, AreaEntry, AreaOutcome, HolderSpec, EffectSpec, SavingThrow, SaveOutcome, FireSpec);
    visit!(all: Extinguishing, Time, RoundOutcome, Repair, RollOptions, DistributionOptions, Distribution, Plan, Odds);
    visit!(all: Force, ForceOutcome, Advice, PlayedRound);
    visit!(all: ReadOptions, Reading, Ability);
    visit!(all: SceneEntry, SceneOutcome, InspectOptions, PlayerReport, RedactedOutcomes, Cause, When);
    visit!(all: Goal, Tuned, ErrorCode, ErrorReason);
    let families = spec_types(&mut all);
    for list in table_names() {
        if let Some((union, docs)) = list.union {
            all.names(union, docs, &list.names);
        }
    }
    let by_hand = "CampaignDefaults, CampaignMaterial, CampaignPreset, CampaignSpell, CampaignWeapon, OwnConsequenceSpec, SaveName, SomeOf";
    let imports = format!("import type {{ {by_hand} }} from \"../inputs.js\";\n");
    let specs = typed_specs::declarations(&families, &|name| all.by_name.contains_key(name));
    [imports]
        .into_iter()
        .chain(all.by_name.into_values())
        .chain(specs)
        .chain(typed_codes::declarations())
        .collect::<Vec<_>>()
        .join("\n")
}

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder to write to"))?);
    fs::write(folder.join("types.ts"), types())
}
