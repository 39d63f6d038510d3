//! Pasted JSON. A Pathbuilder export gives a member, and any other an error that says what it is.

use super::member::StatedMember;
use crate::dice::Vocabulary;
use crate::error::{Error, ErrorReason, Result, Warning, limits};
use crate::input::Value;
use crate::stat_block::action::{Action, Arm};
use crate::stat_block::text::{Line, quoted};

/// A key that shows where some JSON came from.
const SOURCES: [(&str, ErrorReason); 3] = [
    ("\"ruleset\"", ErrorReason::OwnJson),
    ("\"system\"", ErrorReason::FoundryJson),
    ("\"prototypeToken\"", ErrorReason::FoundryJson),
];
/// The weapon's dice, by its striking rune.
const STRIKING: [&str; 4] = ["", "striking", "greaterStriking", "majorStriking"];

/// An export gives no traits, so the weapons that take actions to reload are known by their names.
const RELOADED: &[&str] = &["arbalest", "arquebus", "blowgun", "blunderbuss", "crossbow", "musket", "pistol", "sling"];

/// None if the text is not JSON.
pub(crate) fn exported(
    text: &str,
    vocabulary: &Vocabulary,
    warnings: &mut Vec<Warning>,
) -> Result<Option<StatedMember>> {
    let text = text.trim_start_matches('\u{feff}').trim().trim_start_matches("```json").trim_matches('`').trim();
    let mut marks = text.chars().filter(|c| !c.is_whitespace()).skip_while(|&c| c == '[');
    if (marks.next(), marks.next()) != (Some('{'), Some('"')) {
        return Ok(None);
    }
    if !text.contains("\"build\"") && !text.contains("\"keyability\"") {
        let source = SOURCES.iter().find(|(key, _)| text.contains(key));
        return Err(Error::new(source.map_or(ErrorReason::OtherJson, |&(_, reason)| reason)));
    }
    limits::PASTED.text("", Some(text))?;
    let export: Value = serde_json::from_str(text).map_err(|_| Error::new(ErrorReason::BrokenJson))?;
    let build = if export.has("build") { export.get("build") } else { &export };
    let mut actions = Vec::new();
    for weapon in build.get("weapons").items() {
        let name = ["display", "name"].iter().find_map(|key| weapon.get(key).text().filter(|name| !name.is_empty()));
        let name = name.unwrap_or_default();
        match strike(weapon, vocabulary, warnings) {
            Some(action) => actions.push(Action { name: Some(name.into()), ..action }.in_a_turn()),
            None => warnings.push(quoted(name)),
        }
    }
    // An export names its spells, and gives none of their numbers.
    let casters = build.get("spellCasters").items().iter().filter_map(|caster| caster.get("name").text());
    warnings.extend(casters.map(|name| quoted(&["spellCasters: ", name].concat())));
    StatedMember::new(build.get("name").text().map(String::from), actions, vocabulary, warnings).map(Some)
}

/// A weapon, written out as a stat block's Strike and read as one.
fn strike(weapon: &Value, vocabulary: &Vocabulary, warnings: &mut Vec<Warning>) -> Option<Action> {
    let text = |key| weapon.get(key).text().unwrap_or_default();
    let number = |key| if let Value::Number(number) = weapon.get(key) { Some(*number as i32) } else { None };
    let striking = STRIKING.iter().position(|rune| *rune == text("str"))?;
    let magical = if striking > 0 || number("pot") > Some(0) { "magical" } else { "" };
    let material = text("mat").replace(['(', ')'], ",");
    let (bonus, dice, die) = (number("attack")?, striking + 1, text("die"));
    let added = number("damageBonus").filter(|&added| added != 0).map(|added| format!("{added:+}")).unwrap_or_default();
    let mut written =
        format!("Melee Strike {bonus:+} ({magical}, {material}), Damage {dice}{die}{added} {}", text("damageType"));
    for extra in weapon.get("extraDamage").items().iter().filter_map(Value::text) {
        written.extend([" plus ", extra.trim_start_matches('+')]);
    }
    let mut line = Line::new(&written, vocabulary, false);
    let mut action = line.entries().ok().flatten().filter(|_| die.starts_with('d'))?;
    action.check(vocabulary, warnings).ok()?;
    warnings.extend(line.finish());
    if *weapon.get("increasedDice") == Value::Flag(true) {
        warnings.push(quoted(&[text("name"), ": increasedDice"].concat()));
    }
    let name = text("name").to_ascii_lowercase();
    action.is_slow = RELOADED.iter().any(|kind| name.contains(kind)) && !name.contains("repeating");
    for attack in &mut action.attacks {
        attack.arm = Some(Arm::Character(text("name").into()));
        attack.striking = Some(striking as u32).filter(|&striking| striking > 1);
    }
    Some(action)
}
