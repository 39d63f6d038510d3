use sunderkit::read as read_text;

use super::{each, reading, reading_for};
use crate::support::*;

const PHYSICAL: [&str; 3] = ["bludgeoning", "piercing", "slashing"];

/// A spec without its ruleset, and with the texts that were left out as `unread`.
fn stated(text: &str) -> Json {
    let read = reading(text);
    let mut spec = read["spec"].as_object().unwrap().clone();
    let unread = each(&read["warnings"], "/params/given").split_off(1);
    spec.remove("ruleset");
    spec.extend((!unread.is_empty()).then(|| ("unread".into(), unread.into())));
    spec.into()
}

#[track_caller]
fn assert_defenses(cases: &[(&str, Json)]) {
    for (text, wanted) in cases {
        let mut spec = stated(&format!("HP 30; {text}"));
        spec.as_object_mut().unwrap().retain(|key, _| key != "hp" && key != "hardness");
        assert_eq!(spec, *wanted, "{text}");
    }
}

#[test]
fn an_object_gives_a_spec_that_can_be_made() {
    for text in [
        "Gate. AC 15, HP 1,200, damage threshold 10, immunity to fire and cold",
        "Gate (AC 15; 1200 hit points; DT 10; immune to fire and cold damage)",
        "**Gate**\n- **Armor Class:** 15\n- **Hit Points:** 1200\n- **Damage Threshold:** 10\n- **Damage Immunities:** fire, cold",
        "Gate. CA 15, 1200 pontos de vida, limiar de dano 10, imunidade a dano de fogo e frio",
    ] {
        let read = to_json(&call!(read_text, text, { "ruleset": "srd-5.1" }));
        let spec = json!({ "ruleset": "srd-5.1", "name": "Gate", "ac": 15, "hp": 1200, "threshold": 10, "immune": ["fire", "cold"] });
        assert_eq!(read, json!({ "kind": "object", "spec": spec, "warnings": [] }), "{text}");
        try_object(spec).unwrap();
    }
    let golem = reading("AC 17, HP 9, resistant to slashing from nonmagical attacks that aren't adamantine");
    assert_eq!(golem["spec"]["bypasses"], json!(["magical", "adamantine"]));
    let urn = reading("AC 12, HP 5, immune to critical hits and fire");
    assert_eq!(
        (&urn["spec"]["immune"], &urn["warnings"][1]["params"]["given"]),
        (&json!(["fire"]), &json!("to critical hits"))
    );
    refused(attempt!(read_text, "AC 15, HP 20", { "ruleset": "riven" }), "wrong-mechanic", "ac");
}

#[test]
fn a_hazard_with_several_parts_gives_a_structure() {
    let read = reading(
        "Scythe Gate Hazard 4\nStealth DC 23\nAC 21; Fort +12, Ref +8\n\
         Blade Hardness 11, Blade HP 44 (BT 22); Rope HP 20; Weaknesses fire 5\n\
         Swing [reaction] The blade swings.\nMelee scythe +17, Damage 2d12+4 slashing",
    );
    assert_eq!(fields(&read["spec"], "ruleset name ac hardness hp"), json!(["pf2e", "Scythe Gate", 21, 11, 44]));
    let parts = &read["structure"]["segments"];
    assert_eq!(json!([each(parts, "/name"), each(parts, "/hardness")]), json!([["Blade", "Rope"], [11, 0]]));
    assert_eq!(each(parts, "/weaknesses/0/amount"), [5, 5]);
    assert_eq!(each(&read["warnings"], "/code"), ["ruleset-guessed"]);
    try_structure(read["structure"].clone()).unwrap();
}

#[test]
fn a_tables_first_row_is_read_under_its_headings() {
    for line_end in ["\n", "\r\n", "\r"] {
        let rows = ["Door\tHardness\tHit Points\tBreak DC", "Stout oak door\t5\t20\t23", "Iron door\t10\t60\t28"];
        let read = reading_for("pf1e", &rows.join(line_end));
        assert_eq!(fields(&read["spec"], "name hardness hp breakDC"), json!(["Stout oak door", 5, 20, 23]));
        assert_eq!(each(&read["warnings"], "/params/given"), ["Iron door, 10, 60, 28"]);
    }
    let read = reading_for("srd-5.2", "```tsv\nBoat\tAC\tHP\nRaft\tvaries\t20\n```");
    assert_eq!(read["spec"], json!({ "ruleset": "srd-5.2", "name": "Raft", "hp": 20 }));
    assert_eq!(each(&read["warnings"], "/params/given"), ["AC varies"]);
}

#[test]
fn hit_points_by_the_round_or_the_level_are_quoted() {
    assert_eq!(stated("It mends at a rate of 1 hit point per round (AC 9, 4 hit points).")["hp"], 4);
    assert_eq!(
        stated("It has AC 18 and 7 hit points + 1 hit point per caster level"),
        json!({ "ac": 18, "hp": 7, "unread": ["+ 1 hit point per caster level"] })
    );
}

#[test]
fn words_that_change_no_number_are_not_quoted() {
    assert_eq!(stated("The door has AC 15 and 18 hit points, and opens inward."), json!({ "ac": 15, "hp": 18 }));
    assert_eq!(
        stated("Porta. CA 15, PV 1.200, RD 5, CD para quebrar 28"),
        json!({ "name": "Porta", "ac": 15, "hp": 1200, "reduction": 5, "breakDC": 28 })
    );
}

#[test]
fn a_number_may_stand_before_its_label() {
    for text in [
        "Door\n15 AC\n30 HP",
        "Door\n15\nAC\n30\nHP",
        "Door\nAC\n15\nHP\n30",
        "Door 15 AC 30 HP",
        "Door 30 PV 15 CA",
        "Door 30 HP AC 15",
        "Door: 15 AC / 30 HP",
        "Door - 15 AC - 30 HP",
        "Door—15 AC—30 HP",
        "Door: AC - 15, HP - 30",
        "Door. AC 15, 30\nhit points",
    ] {
        assert_eq!(stated(text), json!({ "name": "Door", "ac": 15, "hp": 30 }), "{text}");
    }
    assert_eq!(stated("15 AC / 30 HP / 2 hinges"), json!({ "ac": 15, "hp": 30 }));
}

#[test]
fn a_number_in_doubt_is_quoted() {
    for figure in ["AC 4294967295", "AC-15"] {
        assert_eq!(stated(&format!("{figure}, HP 5")), json!({ "hp": 5, "unread": [figure] }));
    }
    assert_eq!(stated("AC -1, HP 5"), json!({ "ac": -1, "hp": 5 }));
}

#[test]
fn a_list_may_stand_before_its_heading_or_run_over_lines() {
    let both = json!({ "resistant": ["fire"], "vulnerable": ["cold"] });
    assert_defenses(&[
        ("fire resistance, cold vulnerability", both.clone()),
        ("Fire resistance\nCold vulnerability", both.clone()),
        ("resistant to fire, cold vulnerability", both.clone()),
        ("Resistances fire Vulnerabilities cold", both),
        ("fire and cold resistance", json!({ "resistant": ["fire", "cold"] })),
        (
            "immune to acid, fire and cold resistance",
            json!({ "immune": ["acid"], "resistant": ["cold"], "unread": ["fire"] }),
        ),
        ("Hardness 5, fire resistance 10", json!({ "resistances": [{ "type": "fire", "amount": 10 }] })),
        ("immunity to poison\nand psychic damage", json!({ "immune": ["poison", "psychic"] })),
        ("imune a veneno\ne fogo", json!({ "immune": ["poison", "fire"] })),
        ("Immunities poison\nSpells light, fire", json!({ "immune": ["poison"] })),
        ("not immune to fire", json!({ "unread": ["not immune to fire"] })),
        ("immune to fire unless cold", json!({ "immune": ["fire"], "unread": ["unless cold"] })),
    ]);
}

#[test]
fn magic_passes_only_the_defenses_that_are_said_to_be_against_the_nonmagical() {
    let mundane = json!({ "immune": PHYSICAL, "bypasses": ["magical"] });
    let silver = json!({ "immune": ["slashing", "fire", "cold"], "bypasses": ["magical", "silvered"] });
    assert_defenses(&[
        ("immunity to damage from nonmagical weapons", mundane.clone()),
        ("immune to nonmagical bludgeoning, piercing, and slashing damage", mundane.clone()),
        ("imune a dano de armas não mágicas", mundane),
        ("immune to slashing from nonmagical attacks that aren't silvered, and fire and cold damage", silver.clone()),
        ("imune a dano cortante de ataques não mágicos que não sejam de prata, e fogo e frio", silver),
        (
            "immune to fire, slashing from nonmagical attacks",
            json!({ "immune": ["fire", "slashing"], "bypasses": ["magical"] }),
        ),
        (
            "Resistances piercing; Immunities bludgeoning from nonmagical attacks",
            json!({ "resistant": ["piercing"], "unread": ["Immunities bludgeoning from nonmagical attacks"] }),
        ),
        (
            "immune to all nonmagical damage",
            json!({ "immune": PHYSICAL, "bypasses": ["magical"], "unread": ["to all nonmagical damage"] }),
        ),
        ("immune to nonmagical fire", json!({ "unread": ["immune to nonmagical fire"] })),
        ("vulnerable to nonmagical slashing", json!({ "unread": ["vulnerable to nonmagical slashing"] })),
    ]);
}

#[test]
fn an_exception_is_kept_as_it_is_or_quoted() {
    let physical = json!({ "type": "physical", "amount": 5 });
    assert_defenses(&[
        (
            "immune to bludgeoning, piercing and slashing except adamantine",
            json!({ "immune": PHYSICAL, "bypasses": ["adamantine"] }),
        ),
        ("immune to fire except magical", json!({ "unread": ["immune to fire except magical"] })),
        ("Hardness 5; immune to slashing except silver", json!({ "unread": ["immune to slashing except silver"] })),
        (
            "Hardness 5; Resistances physical 5 except bludgeoning and magical",
            json!({ "resistances": [physical], "unread": ["except bludgeoning and magical"] }),
        ),
        (
            "Hardness 5; Resistances all 2 (except force, ghost touch, vitality), physical 5",
            json!({
                "resistances": [{ "type": "all", "amount": 2, "except": ["force", "vitality"] }, physical],
                "unread": ["ghost touch"],
            }),
        ),
    ]);
}

#[test]
fn all_damage_leaves_an_objects_own_immunities_unless_it_excepts_them() {
    for (ruleset, text, wanted) in [
        ("srd-5.2", "Resistance to all damage", [4, 4, 0, 0]),
        ("5e-expanded", "resistência a todos os danos", [4, 0, 0, 0]),
        ("srd-5.2", "vulnerable to all damage except fire", [8, 16, 0, 0]),
        ("srd-5.2", "immune to all damage except psychic", [0, 0, 0, 8]),
        ("srd-5.2", "immune to all damage but psychic; vulnerable to psychic", [0, 0, 0, 16]),
        ("pf2e", "Hardness 0; imune a todo dano exceto necrótico", [0, 8, 0, 0]),
    ] {
        let read = to_json(&call!(read_text, format!("AC 10, HP 30, {text}"), { "ruleset": ruleset }));
        let target = try_object(read["spec"].clone()).unwrap();
        let dealt = |of| call!(apply_damage, target, { "damage": 8, "type": of }).dealt;
        assert_eq!(["fire", "necrotic", "poison", "psychic"].map(dealt), wanted, "{text}");
    }
}

#[test]
fn all_damage_is_one_word_in_a_list_unless_it_has_exceptions() {
    assert_defenses(&[
        ("resistance to all damage", json!({ "resistant": ["all"] })),
        ("imunidade a todos os danos", json!({ "immune": ["all"] })),
        (
            "resistance to all damage except physical",
            json!({ "resistant": ["acid", "cold", "fire", "force", "lightning", "necrotic", "radiant", "thunder"] }),
        ),
        (
            "Hardness 5; Resistances all damage 5 (except fire)",
            json!({ "resistances": [{ "type": "all", "amount": 5, "except": ["fire"] }] }),
        ),
    ]);
}

#[test]
fn an_object_may_ignore_plain_weapons_and_resist_magical_ones() {
    let both = json!({ "immune": PHYSICAL, "resistant": PHYSICAL, "bypasses": ["magical"] });
    assert_defenses(&[
        ("immune to nonmagical weapons, resistant to magical weapons", both.clone()),
        ("resistance to damage from magic weapons; immunity to damage from nonmagical weapons", both.clone()),
        (
            "immune to nonmagical physical; resistant to bludgeoning, piercing and slashing from magical attacks",
            both.clone(),
        ),
        ("Resistances bludgeoning, piercing, slashing; Immunities physical from nonmagical attacks", both.clone()),
        ("imune a dano de armas não mágicas; resistente a dano de armas mágicas", both),
        ("resistant to magical weapons", json!({ "unread": ["resistant to magical weapons"] })),
    ]);
    let tower = stated("HP 9, immunity to fire and damage from nonmagical weapons, and resistance to all other damage");
    let resists = |of: &str| tower["resistant"].as_array().unwrap().contains(&of.into());
    assert_eq!(["slashing", "cold", "fire", "poison"].map(resists), [true, true, false, false]);
}

#[test]
fn a_weakness_may_be_to_critical_hits_an_area_or_a_splash() {
    let weaknesses = ["critical-hits", "area", "splash"].map(|to| json!({ "type": to, "amount": 5 }));
    assert_defenses(&[
        ("Hardness 5; Weaknesses critical hits 5, area damage 5, splash damage 5", json!({ "weaknesses": weaknesses })),
        ("Hardness 5; Weaknesses critical-hits 5, area-damage 5, splash 5", json!({ "weaknesses": weaknesses })),
        (
            "Dureza 5; Fraquezas acertos críticos 5, dano em área 5, dano de respingo 5",
            json!({ "weaknesses": weaknesses }),
        ),
        ("Hardness 5; Resistances critical hits 5", json!({ "unread": ["Resistances critical hits 5"] })),
        ("Hardness 5; Immunities critical hits, object immunities", json!({})),
    ]);
}

#[test]
fn an_exception_of_two_words_stays_whole() {
    let except = |words: Json| json!({ "resistances": [{ "type": "physical", "amount": 5, "except": words }] });
    assert_defenses(&[
        ("Hardness 5; Resistances physical 5 (except magical bludgeoning)", except(json!(["magical bludgeoning"]))),
        ("Dureza 5; Resistências físico 5 (exceto contundente mágico)", except(json!(["magical bludgeoning"]))),
        (
            "Hardness 5; Resistances physical 5 (except adamantine or cold iron slashing)",
            except(json!(["adamantine", "cold-iron slashing"])),
        ),
    ]);
}

#[test]
fn positive_and_negative_are_vitality_and_void() {
    let weaknesses = ["vitality", "necrotic"].map(|to| json!({ "type": to, "amount": 5 }));
    assert_defenses(&[("Hardness 5; Weaknesses positive 5, negative 5", json!({ "weaknesses": weaknesses }))]);
}
