//! What real characters add to an attack, and forcing.

use crate::support::*;

fn door() -> Target {
    object!("ruleset": "srd-5.2", "ac": 15, "hp": 99, "resistant": ["slashing"], "breakDC": 18)
}

#[test]
fn extra_damage_takes_the_weapons_type_and_adds_up_with_it() {
    let critical =
        call!(attack, door(), { "name": "Axe", "damage": "1d1 - 5 slashing", "criticalDamage": "9d1", "d20": 20 });
    assert_eq!(ledger(&critical.outcome), ["critical", "damage slashing 0>6", "resistance slashing 6>3"]);
    assert_eq!(critical.name.as_deref(), Some("Axe"));
    let grazed = call!(attack, door(), { "damage": "2d6 slashing", "missDamage": 4, "d20": 1, "dice": [6, 6] });
    assert_eq!(
        (grazed.hit, ledger(&grazed.outcome)),
        (false, ["natural-one", "damage slashing 0>4", "resistance slashing 4>2"].map(String::from).into())
    );
    let stopped = call!(attack, door(), { "damage": 9, "missDamage": 4, "creaturesOnly": true });
    assert_eq!(ledger(&stopped.outcome), ["creatures-only"]);
}

#[test]
fn a_rolled_bonus_leaves_the_hosts_dice_for_the_damage() {
    let blessed = call!(attack, door(), { "damage": "1d6", "bonus": "@mod + 2d1", "data": { "mod": "3" }, "d20": 10, "dice": [5] });
    assert_eq!(ledger(&blessed.outcome), ["bonus", "hit", "damage 0>5"]);
    let tower = structure!("ruleset": "riven", "durability": 12);
    assert_eq!(call!(demolish, tower, { "bonus": "2d1", "d20": 10 }).outcome.dealt, 1);
}

#[test]
fn an_area_takes_the_same_fields() {
    let entries = |d20s: [u32; 3]| {
        read::<Vec<AreaEntry>>(d20s.map(|d20| json!({ "target": door(), "d20": d20 })).into()).unwrap()
    };
    let dealt = |effect| -> Vec<_> {
        let outcomes = apply_area(&entries([2, 15, 20]), &read(effect).unwrap()).unwrap().outcomes;
        outcomes.iter().map(|each| (each.outcome.dealt, each.critical)).collect()
    };
    assert_eq!(dealt(json!({ "damage": "3d1" })), [(0, false), (3, false), (3, false)]);
    assert_eq!(
        dealt(json!({ "damage": "3d1", "criticalOn": 19, "criticalDamage": 1, "missDamage": 2 })),
        [(2, false), (3, false), (7, true)]
    );
    assert_eq!(dealt(json!({ "damage": "3d1", "critical": true, "autoHit": true })), [(6, true); 3]);
}

#[test]
fn what_a_ruleset_has_no_use_for_is_warned_of() {
    let vase = object!("ruleset": "riven", "hardness": 0);
    for (field, value) in [("critical", json!(true)), ("criticalOn", json!(2)), ("criticalDamage", json!(50))] {
        let swung = call!(attack, vase, { "damage": "10d1", "d20": 20, field: value });
        assert_eq!((swung.outcome.dealt, warnings(&swung.outcome.warnings)), (1, vec!["no-criticals"]));
    }
    let slip = call!(attack, door(), { "damage": 1, "properties": ["magcal", "holy"], "criticalMultiplier": 3 });
    assert_eq!(warnings(&slip.outcome.warnings), ["unknown-property", "multiplier-ignored"]);
}

#[test]
fn a_property_bypasses_only_physical_defences() {
    let golem =
        object!("ruleset": "srd-5.2", "ac": 1, "hp": 99, "immune": ["slashing", "fire"], "bypasses": ["Silver"]);
    let cloak = object!("ruleset": "riven", "material": "fabric", "bypasses": ["silvered"]);
    let dealt = |target: &Target, of, word| {
        call!(apply_damage, target, { "damage": 10, "type": of, "properties": [word] }).dealt
    };
    assert_eq!(
        [dealt(&golem, "slashing", "silvered"), dealt(&golem, "slashing", "magical"), dealt(&golem, "fire", "silver")],
        [10, 0, 0]
    );
    assert_eq!([dealt(&cloak, "bludgeoning", "silver"), dealt(&cloak, "bludgeoning", "magical")], [1, 0]);
}

#[test]
fn forcing_destroys_at_the_dc_and_a_failure_changes_nothing() {
    let forced = call!(force, door(), { "bonus": 17, "d20": 1 });
    assert_eq!((forced.success, ledger(&forced.outcome)), (true, vec!["force 0>99".into()]));
    assert_eq!(events(&forced.outcome), ["damaged", "destroyed", "forced"]);
    let held = call!(force, door(), { "d20": 20, "dc": 21 });
    assert_eq!((held.success, held.outcome.target), (false, door()));
    assert!(!call!(force, call!(update, door(), { "indestructible": true }).target, { "bonus": 99 }).success);
    for &ruleset in Ruleset::ALL {
        let mut spec = crate::any::suggested(ruleset, "structure");
        (spec["segments"], spec["breakDC"]) = (json!([{}, { "breakDC": 5 }]), json!(30));
        let wall = try_structure(spec).unwrap();
        assert_eq!([0, 1].map(|segment| call!(force, wall, { "d20": 10, "segment": segment }).success), [false, true]);
    }
}

#[test]
fn an_edit_removes_a_break_dc_or_gives_one_segment_its_bypasses() {
    let plain = call!(update, door(), { "breakDC": null }).target;
    assert_eq!((inspect(&door()).break_dc, inspect(&plain).break_dc), (Some(18), None));
    refused(attempt!(force, plain, {}), "missing-field", "dc");
    let wall = structure!("ruleset": "srd-5.2", "ac": 1, "segments": 2);
    let edited = call!(update, wall, { "segment": 1, "bypasses": ["magical"] }).target;
    assert!(inspect(&edited).segments[1].bypasses.has("magical"));
}

#[test]
fn a_callers_properties_join_those_of_a_pasted_line() {
    let butt = object!("ruleset": "pf1e", "hardness": 0, "hp": 40);
    for properties in [json!(null), json!([]), json!(["magical"])] {
        let line = "Ranged longbow +5 (1d8+2/x3)";
        let shot = call!(attack, butt, { "damage": line, "d20": 15, "dice": [8], "properties": properties });
        assert_eq!(shot.outcome.dealt, 5, "{properties}");
    }
}

#[test]
fn every_save_that_is_read_can_be_passed_on() {
    let door = object!("ruleset": "srd-5.1", "ac": 15, "hp": 40);
    let dealt =
        ["reflex", "fortitude", "will"].map(|save| call!(attack, door, { "damage": 12, "save": save }).outcome.dealt);
    assert_eq!(dealt, [12, 0, 0]);
}

#[test]
fn what_destroys_up_to_a_size_minds_a_riven_object_s_own() {
    let ray = |size| {
        let door = object!("ruleset": "riven", "preset": "door", "size": size);
        attempt!(attack, door, { "destroys": "large", "autoHit": true, "damage": 1 })
    };
    assert!(inspect(&ray("large").unwrap().outcome.target).destroyed);
    refused(ray("huge"), "wrong-kind", "destroys");
}
