use super::{blows, reading, reading_for};
use crate::support::*;

const SHATTER: &str = "Shatter
2nd-level evocation
Casting Time: 1 action
Range: 60 feet
Each creature near the point makes a Constitution saving throw, taking 3d8 thunder damage on a failed save.
At Higher Levels. The damage increases by 1d8 for each slot level above 2nd.";

#[test]
fn a_spell_that_the_tables_know_brings_its_rules() {
    let door = object!("ruleset": "srd-5.1", "ac": 15, "hp": 50);
    for text in [SHATTER.into(), SHATTER.replace('\n', " ")] {
        let mut cast = reading(&text)["attacks"][0].clone();
        assert_eq!(cast["spell"], "shatter", "{text}");
        cast["dice"] = json!([1, 2, 3]);
        assert_eq!(attack(&door, &read(cast).unwrap()).unwrap().outcome.dealt, 6);
    }
}

#[test]
fn heightening_is_an_alternative() {
    assert_eq!(blows(SHATTER), "3d8 thunder | At Higher Levels => 4d8 thunder");
    let embers = "Embers Spell 3\nTraditions arcane\nDefense basic Reflex\n\
                  It deals 5d6 fire damage to creatures in the area.\nHeightened (+1) The damage increases by 2d6.";
    assert_eq!(blows(embers), "5d6 fire | Heightened (+1) => 7d6 fire");
}

#[test]
fn a_pasted_siege_engine_is_not_halved_as_a_bow_is() {
    let door = object!("ruleset": "pf1e", "ac": 3, "hardness": 0, "hp": 50);
    for (weapon, dealt) in [("light ballista", 12), ("longbow", 6)] {
        let mut shot = reading_for("pf1e", &format!("Ranged {weapon} +6 (3d8)"))["attacks"][0].clone();
        (shot["d20"], shot["dice"]) = (json!(10), json!([4, 4, 4]));
        assert_eq!(attack(&door, &read(shot).unwrap()).unwrap().outcome.dealt, dealt, "{weapon}");
    }
}
