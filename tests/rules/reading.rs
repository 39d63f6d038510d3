use proptest::prelude::*;
use sunderkit::read as read_text;
use sunderkit::roll;

mod creatures;
mod limits;
mod objects;
mod properties;
mod spells;
mod subjects;
mod tables;

use crate::any::seeded;
use crate::support::*;

fn reading(text: &str) -> Json {
    to_json(&call!(read_text, text, {}))
}

fn reading_for(ruleset: &str, text: &str) -> Json {
    to_json(&call!(read_text, text, { "ruleset": ruleset }))
}

fn each(list: &Json, key: &str) -> Vec<Json> {
    list.as_array().unwrap().iter().map(|entry| entry.pointer(key).unwrap_or(&Json::Null).clone()).collect()
}

/// The blow, each alternative as "when => damage", and each text that was left out in brackets.
fn blows(text: &str) -> String {
    let read = reading(text);
    let plain = |value: &Json| value.as_str().unwrap().to_string();
    let others = read["alternatives"].as_array().unwrap().iter();
    let mut all: Vec<_> = each(&read["attacks"], "/damage").iter().map(plain).collect();
    all.extend(others.map(|other| format!("{} => {}", plain(&other["when"]), plain(&other["damage"]))));
    let unread = read["warnings"].as_array().unwrap().iter().filter(|warning| warning["code"] == "unread-text");
    all.extend(unread.map(|warning| format!("[{}]", plain(&warning["params"]["given"]))));
    all.join(" | ")
}

fn quotes(read: &Json) -> Vec<Json> {
    each(&read["warnings"], "/params/given")
}

fn reason(text: &str) -> &'static str {
    attempt!(read_text, text, {}).unwrap_err().reason().name()
}

#[test]
fn a_line_reads_the_same_however_it_was_copied() {
    let clean = reading(
        "Ice Pick. Melee Weapon Attack: -1 to hit, reach 5 ft. Hit: 4 (2d4 - 1) piercing damage plus 3 (1d6) fire damage.",
    );
    let attacks = json!([{ "damage": "2d4-1 piercing + 1d6 fire", "bonus": -1, "count": 1 }]);
    assert_eq!(
        clean,
        json!({ "kind": "attack", "name": "Ice Pick", "attacks": attacks, "alternatives": [], "warnings": [] })
    );
    for text in [
        "***Ice Pick.*** _Melee Attack Roll:_ −1, reach 5 ft. 4 (2d4 – 1) Piercing damage plus 3 (1d6) ﬁre damage.",
        "<p><b>Ice Pick.</b> <i>Melee Attack:</i>&nbsp;&minus;1 to hit.</p><p>Hit: 4 (2d4&#8722;1) piercing + 3 (1d6) fire</p>",
        "\u{feff}Ice\u{a0}Pick: Melee Weapon Attack: -1 to hit,\r\nreach 5 ft. Hit: 4 (2D4-1) pier-\r\ncing damage and 1d6 FIRE dam\u{ad}age",
        "Ice Pick. [[/attack -1]]. [[/damage 2d4-1 type=piercing average & formula=1d6 fire]].",
        "Ice Pick. [[/attack\n−1]]. [[/damage\u{a0}2d4-1\ntype=piercing]] plus [[/damage\r\n1d6 fire]].",
        r"Ice Pick\. Melee Weapon Attack: \-1 to hit. Hit: 4 \(2d4 \- 1\) piercing damage \+ \[\[/damage 1d6 fire\]\]",
        "Ice Pick. {@atk mw} {@hit -1} to hit. {@h}4 ({@damage 2d4 - 1}) piercing damage plus {@damage 1d6} fire damage.",
        "Ice Pick. Ataque Corpo a Corpo com Arma: -1 para acertar, alcance 1,5 m. Acerto: 4 (2d4-1) pontos de dano perfurante mais 3 (1d6) de dano ígneo.",
    ] {
        assert_eq!(reading(text), clean, "{text}");
    }
}

#[test]
fn a_condition_makes_an_alternative_of_the_whole_blow() {
    for (rest, wanted) in [
        (
            ", or 9 cold damage with two hands, plus 2 fire damage.",
            "7 cold + 2 fire | with two hands => 9 cold + 2 fire",
        ),
        (
            "—or 9 cold damage if it had Advantage—plus 2 fire damage",
            "7 cold + 2 fire | if it had Advantage => 9 cold + 2 fire",
        ),
        (" (or 9 cold damage while large) plus 2 fire damage.", "7 cold + 2 fire | while large => 9 cold + 2 fire"),
        (
            ", plus 2 fire damage if the attack roll had Advantage.",
            "7 cold | if the attack roll had Advantage => 7 cold + 2 fire",
        ),
        (" plus an extra 2 fire damage against wood.", "7 cold | against wood => 7 cold + 2 fire"),
        (". If it dived, the target takes an extra 2 fire damage.", "7 cold | If it dived => 7 cold + 2 fire"),
        (". If it dived, the target takes 9 cold damage instead.", "7 cold | If it dived => 9 cold"),
        (" plus 2 acid or fire damage.", "7 cold + 2 acid | fire => 7 cold + 2 fire"),
        (", 3 acid damage, and 2 fire damage.", "7 cold + 3 acid + 2 fire"),
        (" - 3", "7-3 cold"),
        (
            ", and it must make a DC 12 Wisdom save or take 2 fire damage and flee.",
            "7 cold | DC 12 Wisdom save => 7 cold + 2 fire",
        ),
    ] {
        assert_eq!(blows(&format!("Hit: 7 cold damage{rest}")), wanted);
    }
}

#[test]
fn whatever_is_left_out_is_quoted() {
    for rest in [
        "if the target is prone.",
        "and 2 fire damage at the start of its turn.",
        "plus 2 (1d4) ongoing fire damage.",
        "plus 2 (1d4) holy damage.",
        "and it is stuck (escape DC 12).",
    ] {
        assert_eq!(blows(&format!("Hit: 7 cold damage {rest}")), format!("7 cold | [{rest}]"));
    }
    assert_eq!(blows("Melee sting +4 (1d4 plus 1d2 Dex)"), "1d4 | [plus 1d2 Dex]");
    assert_eq!(blows("Attack: +3 to hit (+5 at night). Hit: 7 cold damage"), "7 cold | [(+5 at night)]");
}

#[test]
fn a_list_gives_its_entries_in_order() {
    let read =
        reading("Ranged +1 cold iron dart +12/+7 (1d4+3/19–20/×3), two quills +6 (1d3 plus 1d6 cold) or net +4 (1)");
    let dart = |bonus| {
        let properties = ["cold-iron", "magical", "ranged"];
        json!({ "damage": "1d4+3", "bonus": bonus, "count": 1, "criticalOn": 19, "criticalMultiplier": 3, "properties": properties })
    };
    let quills = json!({ "damage": "1d3 plus 1d6 cold", "bonus": 6, "count": 2, "properties": ["ranged"] });
    assert_eq!(read["attacks"], json!([dart(12), dart(7), quills]));
    assert_eq!((&read["alternatives"], &read["warnings"]), (&json!([{ "when": "net +4", "damage": "1" }]), &json!([])));
    let wall = object!("ruleset": "srd-5.2", "ac": 10, "hp": 50);
    call!(odds, wall, { "attacks": read["attacks"] });
    assert_eq!(
        blows("Attack: Maul +9 melee (2d6/19-20 (+1d6 on critical hit))"),
        "2d6 | on critical hit => 2d6 plus 1d6"
    );
}

#[test]
fn a_save_takes_the_place_of_an_attack_roll() {
    for text in [
        "Dexterity Saving Throw: DC 13, each creature in a Cone. Failure: 10 (4d4) Fire damage. Success: Half damage.",
        "Each creature must make a DC 13 Dexterity saving throw, taking 4d4 fire damage on a failed save, or half as much on a success.",
        "4d4 fire (DC 13 Dex half)",
        "{@actSave dex} {@dc 13}. {@actSaveFail} 10 ({@damage 4d4}) Fire damage. {@actSaveSuccess} Half damage.",
        "@Damage[4d4] fire damage (@Check[dexterity|dc:13|basic])",
        "Deve fazer um teste de resistência de Destreza CD 13, sofrendo 4d4 de dano de fogo se falhar, ou metade em caso de sucesso.",
    ] {
        let read = reading(text);
        assert_eq!(
            read["attacks"],
            json!([{ "damage": "4d4 fire", "count": 1, "autoHit": true, "save": "dexterity" }]),
            "{text}"
        );
        assert_eq!(
            (&read["save"], &read["warnings"]),
            (&json!({ "ability": "dexterity", "dc": 13, "half": true }), &json!([])),
            "{text}"
        );
    }
    assert_eq!(
        reading("Hit: 3 cold damage, and it is held until it makes a DC 12 Strength check.")["save"],
        Json::Null
    );
}

#[test]
fn a_figure_that_counts_something_else_is_no_damage() {
    for rest in [", 2 attacks", ", 1d4 attacks", ", 1 target", ", 1d4 alvos", "; 19+", ", 5", ", 150/600"] {
        assert_eq!(blows(&format!("Bow +7, 1d8+4 piercing{rest}")), format!("1d8+4 piercing | [{}]", &rest[2..]));
    }
    for (text, wanted) in [
        ("Bow +7, 1d8+4 piercing, 150/600 ft.", "1d8+4 piercing"),
        ("Bow +7 (150/600 ft., 1d8+4)", "1d8+4"),
        ("Bow +7 (1d8 plus 2 attacks)", "1d8 | [plus 2 attacks]"),
        ("Bow +7 (1d8 plus 1, 5 fire, 1d4)", "1d8 plus 1 plus 5 fire + 1d4"),
        ("Hit: 1 target takes 1d6 fire damage", "1d6 fire | [1 target takes]"),
    ] {
        assert_eq!(blows(text), wanted, "{text}");
    }
}

#[test]
fn a_threat_range_and_a_multiplier_may_stand_apart_or_lose_their_slash() {
    for (body, wanted) in [
        ("2d6+12 perfuração, 20/x2", json!(["2d6+12 piercing", 20, 2])),
        ("2d6+12, 19/x3", json!(["2d6+12", 19, 3])),
        ("2d6/19/x3", json!(["2d6", 19, 3])),
        ("2d6+19/x3", json!(["2d6+19", null, 3])),
        ("1d8x3", json!(["1d8", null, 3])),
        ("2d4x10", json!(["2d4*10", null, null])),
    ] {
        let read = reading(&format!("Mordida +26 ({body})"));
        let attack = &read["attacks"][0];
        assert_eq!(json!([attack["damage"], attack["criticalOn"], attack["criticalMultiplier"]]), wanted);
        assert_eq!(read["warnings"], json!([]), "{body}");
    }
}

#[test]
fn a_rider_lends_no_property_to_the_whole_blow() {
    for (body, wanted, properties) in [
        ("1d6+3 plus 1d6 nonlethal", "1d6+3 | [plus 1d6 nonlethal]", Json::Null),
        ("1d6+3 mais 1d6 não letal", "1d6+3 | [mais 1d6 não letal]", Json::Null),
        ("1d6 nonlethal plus 1d6 fire", "1d6 | [plus 1d6 fire]", json!(["nonlethal"])),
        ("1d6 nonlethal plus 1d4 nonlethal", "1d6 plus 1d4", json!(["nonlethal"])),
        ("1d6 slashing plus 1d6 magical fire", "1d6 slashing + 1d6 fire | [magical]", Json::Null),
    ] {
        let text = format!("2 claws +13 ({body})");
        assert_eq!((&*blows(&text), &reading(&text)["attacks"][0]["properties"]), (wanted, &properties));
    }
}

#[test]
fn a_count_in_a_head_is_read_or_quoted() {
    let line = |name: &str| format!("{name}. Melee Weapon Attack: +5 to hit, two targets. Hit: 3 cold damage.");
    for (name, count) in [("Claw (x2)", 2), ("Claw ×3", 3), ("2x Claw", 2), ("Claw (3/Day)", 1), ("Two-Handed Axe", 1)]
    {
        assert_eq!((&*blows(&line(name)), &reading(&line(name))["attacks"][0]["count"]), ("3 cold", &json!(count)));
    }
    for name in ["2 Claws", "Two Claws", "Duas Garras", "Claws (2)", "Ballistae (4)", "Claws (2 attacks)"] {
        assert_eq!(blows(&line(name)), format!("3 cold | [{name}]"));
    }
    assert_eq!(blows("Attack: +5 to hit, 2 attacks. Hit: 3 cold damage"), "3 cold | [2 attacks]");
    assert_eq!(blows("greataxe +7 x3 (1d12+4)"), "1d12+4 | [x3]");
    for text in ["claw x2 +5 (1d4)", "Ray (x2). Wisdom Saving Throw: DC 9. Failure: 3 cold damage"] {
        assert_eq!(reading(text)["attacks"][0]["count"], 2, "{text}");
    }
}

#[test]
fn a_labelled_formula_keeps_its_type_after_a_terse_head() {
    for head in ["Melee Strike", "Melee axe +7"] {
        assert_eq!(blows(&format!("{head} @Damage[(2d6+4)[slashing]]")), "(2d6+4)[slashing]");
    }
}

#[test]
fn silver_is_a_property_only_where_it_is_the_weapons() {
    for (name, is_silvered, wanted) in [
        ("Silver Short Sword", true, "3 cold"),
        ("Silvered Dwarven Axe", true, "3 cold"),
        ("Espada Longa de Prata", true, "3 cold"),
        ("Silver Dragon Bite", false, "3 cold"),
        ("Mordida do Dragão de Prata", false, "3 cold"),
        ("Silver Wolf Bite", false, "3 cold | [Silver Wolf Bite]"),
    ] {
        let text = format!("{name}. Melee Attack Roll: +5. Hit: 3 cold damage.");
        assert_eq!(
            (&*blows(&text), reading(&text)["attacks"][0]["properties"][0] == "silvered"),
            (wanted, is_silvered)
        );
    }
}

#[test]
fn a_save_is_for_half_only_where_success_halves_the_damage() {
    for (rest, half) in [
        (", or half as much if it is lucky.", true),
        (". A creature that succeeds takes half the cold damage.", true),
        (". On a success the damage is halved.", true),
        (". Sucesso: metade do dano.", true),
        (", and the imp regains Hit Points equal to half the damage dealt.", false),
        (", e recupera pontos de vida iguais à metade do dano.", false),
        (" and deals half damage for a minute.", false),
        (". On a success it moves half its speed.", false),
        (". On a success its speed is halved.", false),
        (". It can use only basic actions.", false),
    ] {
        let text = format!("It must make a DC 13 Wisdom save, taking 2d6 cold damage on a failure{rest}");
        assert_eq!(reading(&text)["save"]["half"], half, "{rest}");
    }
    for (save, half) in [
        ("(Reflex DC 30 for half)", true),
        ("(half with a DC 30 Reflex save)", true),
        ("@Check[type:reflex|dc:30|basic:true]", true),
        ("@Check[type:reflex|dc:30|basic:false|name:Half Moon]", false),
    ] {
        assert_eq!(
            reading(&format!("2d6 cold damage {save}"))["save"],
            json!({ "ability": "reflex", "dc": 30, "half": half })
        );
    }
}

#[test]
fn a_limit_on_use_is_kept() {
    for (limit, wanted) in [
        ("(3/Day)", json!([3, null, null])),
        ("(Recharge 5–6)", json!([null, 5, null])),
        ("(Recarga 6)", json!([null, 6, null])),
        ("(Recharges after a Short or Long Rest)", json!([1, null, null])),
        ("(once every 3 rounds)", json!([null, null, 3])),
    ] {
        let read = reading(&format!("Gust {limit}. Strength Saving Throw: DC 13. Failure: 7 (2d6) Cold damage."));
        assert_eq!(json!([read["uses"], read["recharge"], read["every"]]), wanted, "{limit}");
        assert_eq!(read["warnings"], json!([]), "{limit}");
    }
}

#[test]
fn splash_persistent_damage_and_bleeding_are_no_part_of_the_blow() {
    let bomb = "Ranged ◆ flask +6, Damage 1d8 fire plus 1d4 persistent fire and 1 fire splash";
    let wanted = json!(["1d8 fire", "1d4 fire", "1 fire"]);
    assert_eq!(fields(&reading(bomb)["attacks"][0], "damage persistent splash"), wanted);
    assert_eq!(each(&reading_for("pf1e", bomb)["warnings"], "/params/given"), ["1 fire splash", "1d4 fire persistent"]);
    let talon = reading("Melee ◆ talon +9, Damage 1d6+3 slashing plus 1d4 bleed");
    assert_eq!(fields(&talon["attacks"][0], "damage persistent"), json!(["1d6+3 slashing", "1d4 bleed damage"]));
    assert_eq!(blows("Melee 2 claws +11 (1d6+4 plus 2 bleed)"), "1d6+4 | [plus 2 bleed]");
}

#[test]
fn a_text_with_no_damage_or_too_many_characters_is_refused() {
    assert_eq!(reason("Hare\nArmor Class 10\nHit Points 1\nChallenge 0"), "no-damage");
    assert_eq!(
        reason("Net. Ranged Attack Roll: +4. Hit: It is caught. Dealing 5 slashing damage frees it."),
        "no-damage"
    );
    assert_eq!(reason("Melee touch +4 (1d4 Wisdom damage)"), "no-damage");
    assert_eq!(reason("[[/damage average]]"), "empty-enricher");
    assert_eq!(reason("Hit: 1d6 + @mod fire damage"), "missing-data");
    assert_eq!(reason("Hit: 1d0 fire damage"), "no-faces");
    assert_eq!(reason(&"word ".repeat(10_001)), "pasted-too-long");
}

#[test]
fn a_mistyped_formula_is_never_rescued_as_prose() {
    for (text, position) in [
        ("2d6 fier", 4),
        ("1d6 1d8 fire damage", 4),
        ("1,5 fire damage", 1),
        ("2d6* fire", 5),
        ("2d6 fire damage + 3 +", 21),
        ("Hit: 2d6 fier", 9),
        ("Hit: 1d6 1d8", 9),
    ] {
        for error in [attempt!(roll, text, {}).unwrap_err(), attempt!(read_text, text, {}).unwrap_err()] {
            assert_eq!(to_json(error.params())["position"].as_f64(), Some(position.into()), "{text}");
        }
    }
}

#[test]
fn an_attack_takes_all_that_its_pasted_line_states() {
    let wall = object!("ruleset": "srd-5.1", "ac": 15, "hp": 90, "immune": ["slashing"], "bypasses": ["magical"]);
    let axe = call!(attack, wall, { "damage": "Melee +1 axe +6/+1 (2d1+3 slashing/19-20) or fist +2 (1)", "d20": 19 });
    assert_eq!((axe.critical, axe.outcome.dealt), (true, 7));
    assert_eq!(warnings(&axe.outcome.warnings), ["unread-text", "more-attacks"]);
    let named = "Axe: Melee Weapon Attack: +6 to hit. Hit: 4 cold damage, plus 2 fire damage if it had advantage.";
    assert_eq!(call!(attack, wall, { "damage": named, "d20": 9 }).outcome.dealt, 4);
    assert!(!call!(attack, wall, { "damage": named, "d20": 9, "bonus": 5 }).hit);
    for (ability, dealt) in [("Dexterity", 8), ("Wisdom", 0)] {
        let spell =
            call!(attack, wall, { "damage": format!("{ability} Saving Throw: DC 13. Failure: 8 Fire damage.") });
        assert_eq!((spell.d20.len(), spell.outcome.dealt), (0, dealt));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_jumble_is_refused_or_can_be_rolled(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..14)) {
        let text = pieces.concat();
        let _ = attempt!(roll, text, {});
        if let Ok(Reading::Attack { attacks, alternatives, .. }) = attempt!(read_text, text, {}) {
            for damage in attacks.iter().map(|one| &one.damage).chain(alternatives.iter().map(|one| &one.damage)) {
                call!(roll, damage, {});
            }
        }
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Melee ", "Attack: ", "+5 ", "to hit", "Hit: ", "7 (2d6) ", "1d8", "3 ", "fire ", "damage", " plus ", " or ", " and ", ", ",
    ". ", "(", ")", "/19-20", "/x3", "if é ", "DC 12 ", "Dex save ", "AC 10 ", "hp ", "immune ", "except ", "[[", "/damage ",
    "]]", "*", "-", "\n", "<b>", "&", "de dano ", "all ", "Damage ", "nonmagical ", "resistance ", "silver ", "x2 ", "half ", "; ",
    "deadly ", "agile", "[+1/-3]", "siege ", "is magical", "Spell ", "all other ", "magical ", "weakness ", "area ",
];
