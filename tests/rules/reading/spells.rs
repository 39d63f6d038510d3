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

#[test]
fn heightening_grows_the_type_that_it_names() {
    let lash = |growth: &str| {
        blows(&format!(
            "Lash\nCasting Time: Action\nMake a Dexterity save, taking 2d6 fire damage and 3d6 cold damage.\n\
             At Higher Levels. {growth} by 1d6."
        ))
    };
    assert_eq!(lash("The cold damage increases"), "2d6 fire + 3d6 cold | At Higher Levels => 2d6 fire + 4d6 cold");
    assert_eq!(
        lash("The fire and cold damage increase"),
        "2d6 fire + 3d6 cold | At Higher Levels => 3d6 fire + 4d6 cold"
    );
    assert_eq!(lash("The damage increases"), "2d6 fire + 3d6 cold | [The damage increases by 1d6.]");
    let dart = "Dart [two-actions] Spell 2\nMake a spell attack. You deal 3d8 acid damage plus 1d6 persistent acid damage.\n\
                Heightened (+2) The initial damage increases by 2d8, and the persistent damage increases by 1d6.";
    assert_eq!(blows(dart), "3d8 acid | Heightened (+2) => 5d8 acid | [the persistent damage increases by 1d6.]");
}

#[test]
fn a_spells_darts_and_dice_are_counted() {
    let darts = reading("Sparks\nCasting Time: 1 action\nYou create three darts. A dart deals 1d4 + 1 force damage.");
    assert_eq!((&darts["attacks"][0]["count"], &darts["warnings"]), (&json!(3), &json!([])));
    let fireball = "Fireball\nCasting Time 1 standard action\nIt deals 1d6 points of fire damage per caster level.";
    assert_eq!(reading_for("pf1e", fireball)["attacks"][0]["damage"], "5d6 fire");
}

#[test]
fn foundrys_persistent_and_splash_damage_go_into_their_fields() {
    let read = reading_for("pf2e", "Ranged bomb +9, Damage @Damage[2d6[fire],1d6[persistent,fire],(2[splash])[fire]]");
    assert_eq!(fields(&read["attacks"][0], "damage persistent splash"), json!(["2d6[fire]", "1d6 fire", "2 fire"]));
    assert_eq!(read["warnings"], json!([]));
}
