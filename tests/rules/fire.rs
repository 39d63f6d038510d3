use crate::support::*;

fn cart() -> Target {
    object!("ruleset": "5e-expanded", "material": "wood", "hp": 500)
}

fn burning(fire: Json) -> Target {
    call!(ignite, cart(), fire).target
}

#[test]
fn only_what_is_combustible_burns_and_the_gm_may_override_either_way() {
    for (material, combustible, burns) in [
        ("wood", json!(null), true),
        ("stone", json!(null), false),
        ("wood", json!(false), false),
        ("stone", json!(true), true),
    ] {
        let lit =
            call!(ignite, object!("ruleset": "srd-5.2", "material": material, "hp": 9, "combustible": combustible), {});
        assert_eq!((events(&lit) == ["ignited"], ledger(&lit) == ["not-combustible"]), (burns, !burns));
    }
}

#[test]
fn only_srd_5_2_has_a_default_fire() {
    assert_eq!(
        fields(&call!(ignite, object!("ruleset": "srd-5.2", "preset": "cart"), {}).target, "fire/damage"),
        json!(["1d4"])
    );
    refused(attempt!(ignite, cart(), {}), "missing-field", "damage");
}

#[test]
fn a_fire_lands_each_round_as_one_hit_and_goes_out_with_its_fuel() {
    let door =
        call!(ignite, object!("ruleset": "5e-expanded", "preset": "reinforced door"), { "damage": "1d6" }).target;
    assert_eq!(
        ledger(&call!(end_round, door, { "damage": 4 }).outcome),
        ["burning", "damage fire 0>4", "vulnerability fire 4>8", "threshold 8>0"]
    );
    let ashes = call!(end_round, door, { "damage": 5, "rounds": 9 }).outcome;
    assert_eq!((ashes.dealt, fields(&ashes.target, "hp fire")), (20, json!([0, null])));
    assert_eq!(
        call!(end_round, burning(json!({ "damage": 4 })), { "damage": 50 }).outcome.dealt,
        8,
        "a fixed fire takes no roll"
    );
}

#[test]
fn of_two_fires_the_fiercer_stays() {
    for (first, second, stays) in
        [("4", "7", "7"), ("7", "4", "7"), ("6", "1d8", "1d8"), ("1d6", "6", "6"), ("6", "1d6", "6")]
    {
        assert_eq!(
            fields(&call!(ignite, burning(json!({ "damage": first })), { "damage": second }).target, "fire/damage"),
            json!([stays])
        );
    }
}

#[test]
fn a_fires_class_comes_from_the_most_that_it_can_deal() {
    let class = |fire| fields(&inspect(&burning(fire)), "fire/intensity fire/dc fire/means");
    assert_eq!(class(json!({ "damage": "1d6", "spellLevel": 4 })), json!(["moderate", 10, []]));
    assert_eq!(class(json!({ "damage": "1d8" })), json!(["intense", 15, ["physical", "magical-water"]]));
    assert_eq!(class(json!({ "damage": "1d4x" }))[0], "intense");
    assert_eq!(
        class(json!({ "damage": 2, "spellLevel": 5 })),
        json!(["magical", 10, ["magical-water", "remove-curse"]])
    );
}

#[test]
fn each_class_of_fire_needs_its_means_and_its_check() {
    let (moderate, intense, magical) =
        (json!({ "damage": 6 }), json!({ "damage": 7 }), json!({ "damage": 7, "spellLevel": 5 }));
    let cases = [
        (&moderate, json!({ "check": 10 }), "check-passed extinguished"),
        (&moderate, json!({ "check": 9, "means": "physical" }), "check-failed"),
        (&moderate, json!({ "means": "remove curse" }), "no-curse"),
        (&intense, json!({ "check": 30 }), "needs-means"),
        (&intense, json!({ "check": 14, "means": "physical" }), "check-failed means-at-risk"),
        (&intense, json!({ "check": 15, "means": "physical" }), "check-passed extinguished"),
        (&intense, json!({ "check": 15, "means": "magical-water" }), "check-passed extinguished"),
        (&magical, json!({ "check": 30, "means": "physical" }), "needs-magic"),
        (&magical, json!({ "check": 14, "means": "magical-water" }), "check-failed"),
        (&magical, json!({ "check": 15, "means": "magical-water" }), "check-passed extinguished"),
        (&magical, json!({ "outright": true }), "extinguished"),
        (&magical, json!({ "means": "remove-curse" }), "extinguished"),
        (&magical, json!({ "check": 15, "means": "physical", "waiveMagic": true }), "check-passed extinguished"),
    ];
    for (fire, attempt, wanted) in cases {
        let tried = call!(extinguish, burning(fire.clone()), attempt);
        assert_eq!([ledger(&tried).join(" "), events(&tried).join(" ")].join(" ").trim(), wanted, "{fire} {attempt}");
        assert_eq!(tried.target == cart(), wanted.ends_with("extinguished"));
    }
    refused(attempt!(extinguish, burning(moderate), {}), "missing-field", "check");
    assert_eq!(ledger(&call!(extinguish, cart(), {})), ["not-burning"]);
}

#[test]
fn a_fire_may_spread_from_its_third_round_or_its_first_in_a_dry_enclosed_place() {
    let spreads =
        |time| events(&call!(end_round, burning(json!({ "damage": 1 })), time).outcome).contains(&"may-spread");
    let times = [
        json!({ "rounds": 2 }),
        json!({ "rounds": 3 }),
        json!({ "dry": true }),
        json!({ "enclosed": true }),
        json!({ "dry": true, "enclosed": true }),
    ];
    assert_eq!(times.map(spreads), [false, true, false, false, true]);
}

#[test]
fn a_round_ends_once_in_each_combat() {
    let mut cart = burning(json!({ "damage": 1 }));
    let times = [
        (json!({ "combat": "a", "round": 5 }), 2),
        (json!({ "combat": "a", "round": 5 }), 0),
        (json!({ "combat": "a", "round": 4 }), 0),
        (json!({ "combat": "b", "round": 1 }), 2),
        (json!({ "combat": "a", "round": 5 }), 0),
        (json!({ "combat": "a", "round": 6 }), 2),
        (json!({ "combat": "a" }), 2),
        (json!({}), 2),
        (json!({ "combat": 7, "round": 1 }), 2),
        (json!({ "combat": "7", "round": 1 }), 0),
    ];
    for (time, dealt) in times {
        let ended = call!(end_round, cart, time).outcome;
        assert_eq!(ended.dealt, dealt, "{time}");
        cart = ended.target;
    }
}

#[test]
fn an_ordinary_object_stays_under_650_bytes_through_many_combats() {
    let mut door = object!("ruleset": "5e-expanded", "preset": "reinforced door");
    for combat in 0..9 {
        door = call!(end_round, door, { "combat": format!("{combat:016}"), "round": 10 }).outcome.target;
    }
    assert!(to_json(&door).to_string().len() < 650);
}

fn ablaze(segments: u32, hp: u32) -> Target {
    let wall = structure!("ruleset": "srd-5.2", "material": "wood", "hp": hp, "segments": segments);
    (0..segments).fold(wall, |wall, segment| call!(ignite, wall, { "damage": 1, "segment": segment }).target)
}

#[test]
fn only_the_rounds_that_are_played_count_towards_the_limit() {
    let ashes = call!(end_round, ablaze(84, 27), { "rounds": 600 }).outcome;
    assert_eq!((ashes.dealt, inspect(&ashes.target).destroyed), (84 * 27, true));
    let lasting = ablaze(48, 9_000);
    assert_eq!(call!(end_round, lasting, { "rounds": 5_000 }).outcome.dealt, 240_000);
    refused(attempt!(end_round, lasting, { "rounds": 5_001 }), "limit", "rounds");
    let jar = object!("ruleset": "riven", "hardness": 5);
    let cursed = (0..9).fold(jar.clone(), |jar, at| call!(apply_effect, jar, { "name": format!("hex {at}") }).target);
    assert_eq!(call!(end_round, cursed, { "rounds": 10_000 }).outcome.target, jar);
}

#[test]
fn a_fire_that_cannot_be_ranked_is_refused() {
    for (damage, code, reason) in [
        ("4d6x", "limit", "too-much-work"),
        ("1d2*9999999", "limit", "too-much-work"),
        ("1d6+@mod", "missing-data", "data-in-fire"),
    ] {
        let message = refused(attempt!(ignite, cart(), { "damage": damage }), code, "damage");
        assert!(message.starts_with(reason), "{message}");
    }
}
