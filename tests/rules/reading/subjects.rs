//! An object takes only what is said of it, and with no condition.

use super::{quotes, reading_for};
use crate::support::*;

const DOOR: &str = "The door has AC 15 and 30 hit points.";

#[test]
fn hit_points_by_the_inch_take_the_things_own_thickness() {
    for (text, hp) in [
        ("The outer door is 2 inches thick. The vault wall is 3 feet thick (hardness 8, 15 hp per inch).", 540),
        ("The walls are 5 feet thick. The iron door (2 inches thick, hardness 10, 30 hp per inch) is shut.", 60),
        ("The 2-inch-thick door has hardness 5 and 10 hp/in.", 20),
        ("The wall is 1 foot 6 inches thick (hardness 8, 15 hp per inch).", 270),
        ("The wall is 1 ft. 6 in. thick (hardness 8, 15 hp per inch).", 270),
        ("The door is 1-1/2 inches thick (hardness 5, 10 hp/inch).", 15),
        ("The door is 1½ inches thick (hardness 5, 10 hp per inch).", 15),
        ("The door is half an inch thick (hardness 5, 10 hp per inch).", 5),
        ("The wall (hardness 8, 90 hp per 6 inches of thickness) is 1 foot thick.", 180),
        ("A porta tem 5 cm de espessura (dureza 5, 10 PV por 2,5 cm).", 20),
    ] {
        let read = reading_for("pf1e", text);
        assert_eq!((&read["spec"]["hp"], &read["warnings"]), (&json!(hp), &json!([])), "{text}");
    }
}

#[test]
fn hit_points_by_the_inch_are_quoted_where_the_thickness_is_in_doubt() {
    for text in [
        "The walls are 5 feet thick. The iron door (hardness 8, 15 hp per inch) is shut.",
        "The door is set in a 3-foot-thick wall. It is oak (hardness 8, 15 hp per inch).",
        "The wall is 2 to 3 inches thick (hardness 8, 15 hp per inch).",
        "The wall is 1 inch thick per caster level (hardness 8, 15 hp per inch).",
    ] {
        let read = reading_for("pf1e", text);
        assert_eq!((&read["spec"]["hp"], quotes(&read)), (&json!(15), vec![json!("15 hp per inch")]), "{text}");
    }
}

#[test]
fn what_a_spec_cannot_take_for_the_door_is_quoted() {
    for sentence in [
        "The room holds two goblins (AC 13, 7 hp each).",
        "The guard is immune to fire damage.",
        "The chain can be broken with a DC 25 Strength check.",
        "A creature can break the chain with a DC 25 Strength check.",
        "While wet, it has resistance to fire damage.",
        "It is no longer resistant to fire.",
        "Fire damage is doubled.",
        "Piercing weapons cannot harm it.",
        "It takes an extra 1d6 damage from fire.",
        "It ignores the first 5 points of damage from each attack.",
    ] {
        for text in [format!("{DOOR} {sentence}"), format!("{sentence} {DOOR}")] {
            let read = reading_for("srd-5.1", &text);
            assert_eq!(read["spec"], json!({ "ruleset": "srd-5.1", "ac": 15, "hp": 30 }), "{text}");
            assert_eq!((quotes(&read), read.get("structure")), (vec![json!(sentence)], None), "{text}");
        }
    }
    let read = reading_for("srd-5.1", &format!("{DOOR} Two guards stand here. They are immune to fire."));
    assert_eq!((read["spec"].get("immune"), quotes(&read)), (None, vec![json!("They are immune to fire.")]));
}

#[test]
fn a_later_sentence_may_speak_of_the_door() {
    for (sentence, field, value) in [
        ("It is unaffected by fire.", "immune", json!(["fire"])),
        ("The oak door is immune to fire.", "immune", json!(["fire"])),
        ("A creature can break it with a DC 20 Strength check.", "breakDC", json!(20)),
    ] {
        let read = reading_for("srd-5.1", &format!("{DOOR} {sentence}"));
        assert_eq!((&read["spec"][field], &read["warnings"]), (&value, &json!([])), "{sentence}");
    }
}

#[test]
fn a_label_is_no_part_of_a_name() {
    assert_eq!(reading_for("pf2e", "Shield AC +1, Hardness 5, HP 20, BT 10")["spec"]["name"], "Shield");
}
