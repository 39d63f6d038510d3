use sunderkit::read as read_text;

use super::{each, quotes, reading, reading_for, reason};
use crate::support::*;

const DRAKE: &str = "Ember Drake
Large dragon, chaotic evil
Armor Class 18 (natural armor)
Hit Points 178 (17d10 + 85)
Speed 40 ft.
Challenge 10 (5,900 XP)
Siege Monster. The drake deals double damage to objects and structures.
Actions
Multiattack. The drake makes three attacks: one with its bite and two with its claws.
Bite. Melee or Ranged Weapon Attack: +10 to hit, reach 10 ft., one target. Hit: 17 (2d10 + 6) piercing damage.
Claw. Melee Weapon Attack: +10 to hit, reach 5 ft., one target. Hit: 13 (2d6 + 6) slashing damage.
Fire Breath (Recharge 5–6). Each creature must make a DC 17 Dexterity saving throw, taking 56 (16d6) fire damage on a failed save.";

const WYRM: &str = "Bog Wyrm Creature 6
Perception +14; darkvision
Skills Athletics +15
AC 24; Fort +15, Ref +12, Will +13
HP 100; Immunities acid
Speed 30 feet
Melee ◆ claw +17 (agile, sweep), Damage 2d6+7 slashing plus numbing touch
Primal Innate Spells DC 21, attack +13; 2nd darkness
";

/// Each action as "name: count x damage", with its limit.
fn actions(read: &Json) -> Vec<String> {
    let text = |value: &Json| value.as_str().unwrap().to_string();
    let line = |action: &Json| {
        let attacks = action["attacks"].as_array().unwrap().iter();
        let attacks: Vec<_> = attacks.map(|one| format!("{} x {}", one["count"], text(&one["damage"]))).collect();
        let limit = ["uses", "recharge", "every"].iter().find_map(|key| Some(format!(" ({key} {})", action.get(key)?)));
        format!("{}: {}{}", text(&action["name"]), attacks.join(", "), limit.unwrap_or_default())
    };
    read["member"]["actions"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_whole_block_gives_a_member_with_its_strongest_action_first() {
    let read = reading(DRAKE);
    assert_eq!(fields(&read, "kind name warnings"), json!(["creature", "Ember Drake", []]));
    assert_eq!(
        actions(&read),
        [
            "Fire Breath: 1 x 16d6 fire (recharge 5)",
            "Multiattack: 1 x 2d10+6 piercing, 2 x 2d6+6 slashing",
            "Bite: 1 x 2d10+6 piercing",
            "Claw: 1 x 2d6+6 slashing",
        ]
    );
    assert_eq!(each(&read["member"]["actions"], "/attacks/0/properties"), vec![json!(["siege"]); 4]);
    // The breath deals at least 16, doubled.
    let wall = object!("ruleset": "srd-5.2", "ac": 15, "hp": 32);
    assert_close(to_json(&call!(odds, wall, { "party": [read["member"]] }))["mean"].as_f64().unwrap(), 1.0);
}

#[test]
fn a_block_reads_the_same_however_it_was_copied() {
    let markdown = DRAKE.replace("Actions", "### Actions\n").replace("Bite.", "***Bite.***").replace('\n', "\n> ");
    for text in [
        DRAKE.replace('\n', "\r\n"),
        DRAKE.replace('\n', "\r"),
        DRAKE.replace('\n', " "),
        DRAKE
            .replace("Ranged Weapon", "Ranged\nWeapon")
            .replace("DC 17 ", "DC 17\n")
            .replace("slashing", "slash-\ning"),
        format!("<p>{}</p>", DRAKE.replace('\n', "</p><p>")),
        format!("```text\n{markdown}\n```"),
    ] {
        assert_eq!(reading(&text), reading(DRAKE), "{text}");
    }
}

#[test]
fn multiattack_takes_the_most_damaging_turn_that_needs_no_condition() {
    for (sentences, wanted, is_quoted) in [
        ("makes two Fist or Axe attacks", "2 Axe", false),
        ("makes two attacks, using Fist and Axe in any combination", "2 Axe", false),
        ("makes two Axe attacks, or it makes four Bow attacks", "4 Bow", false),
        (
            "makes either three attacks—one with its fist and two with its axe—or two with its bow",
            "1 Fist, 2 Axe",
            false,
        ),
        ("makes three Fist attacks. It can replace one attack with an Axe attack", "2 Fist, 1 Axe", false),
        ("makes two melee attacks, each one with a different weapon", "1 Axe, 1 Fist", false),
        ("makes two Fist attacks, two Axe attacks, or one of each", "2 Axe", false),
        ("axes once, fists once, and makes one Bow attack", "1 Axe, 1 Fist, 1 Bow", false),
        (
            "roars. In ape form, it then makes two Fist attacks. In orc form, it then makes two Axe attacks",
            "2 Axe",
            false,
        ),
        ("makes two attacks. The axe can be used only once per turn", "2 Axe", true),
        ("makes a number of Fist attacks equal to its arms", "1 Fist", true),
        ("makes two attacks with its axe and casts one spell", "2 Axe", false),
        ("makes two Axe attacks, or it makes three Axe attacks if it is angry", "2 Axe", true),
        ("makes two Fist attacks. If both hit, it makes one Axe attack", "2 Fist", true),
    ] {
        let read = reading(&format!(
            "Multiattack. The brute {sentences}.\nFist. Melee Attack Roll: +5. Hit: 4 Bludgeoning damage.\n\
             Axe. Melee Attack Roll: +5. Hit: 9 Slashing damage.\nBow. Ranged Attack Roll: +5. Hit: 5 Piercing damage."
        ));
        let all = read["member"]["actions"].as_array().unwrap();
        let turn = all.iter().find(|action| action["name"] == "Multiattack").unwrap()["attacks"].as_array().unwrap();
        let turn: Vec<_> =
            turn.iter().map(|one| format!("{} {}", one["count"], one["name"].as_str().unwrap())).collect();
        assert_eq!((&*turn.join(", "), !quotes(&read).is_empty()), (wanted, is_quoted), "{sentences}");
    }
}

#[test]
fn each_kind_of_a_breath_has_its_recharge() {
    let save = |damage| format!("Dexterity Saving Throw: DC 13. Failure: {damage} damage.");
    let read = reading(&format!(
        "Breaths (Recharge 6). It uses one of the following.\nFire Breath. {}\nCold Breath. {}\nStomp. {}",
        save("9 Fire"),
        save("8 Cold"),
        save("3 Thunder"),
    ));
    assert_eq!(
        actions(&read),
        ["Fire Breath: 1 x 9 fire (recharge 6)", "Cold Breath: 1 x 8 cold (recharge 6)", "Stomp: 1 x 3 thunder"]
    );
}

#[test]
fn a_full_attack_is_one_action() {
    let pathfinder = reading_for(
        "pf1e",
        "Marsh Brute CR 5\nAC 16, touch 9\nhp 63 (6d8+36)\nSpeed 30 ft.\n\
         Melee bite +8 (1d8+5), 2 claws +8 (1d6+5) or tail +8/+3 (1d4)\n\
         Special Attacks breath weapon (30-ft. cone, 4d6 fire, Reflex DC 17 half, usable every 2 rounds), rend (2 claws, 1d6+7)\n\
         Base Atk +4",
    );
    assert_eq!(
        actions(&pathfinder),
        ["bite, claws: 1 x 1d8+5, 2 x 1d6+5", "breath weapon: 1 x 4d6 fire (every 2)", "tail: 1 x 1d4, 1 x 1d4"]
    );
    assert_eq!(quotes(&pathfinder), ["rend (2 claws, 1d6+7)"]);
}

#[test]
fn a_pf2e_creature_strikes_three_times() {
    let read = reading_for("pf2e", WYRM);
    assert_eq!(actions(&read), ["claw: 3 x 2d6+7 slashing"]);
    assert_eq!(quotes(&read), ["Primal Innate Spells"]);
    assert_eq!(reading_for("srd-5.2", WYRM)["warnings"][0]["code"], "other-ruleset");
}

#[test]
fn a_weapon_that_must_be_reloaded_is_shot_once_a_turn() {
    let bow = |reload| WYRM.replace("Melee ◆ claw +17 (agile, sweep)", &format!("Ranged ◆ bow +17 (reload {reload})"));
    let shots = |text: String| actions(&reading_for("pf2e", &text)).remove(0);
    assert_eq!([0, 2].map(bow).map(shots), ["bow: 3 x 2d6+7 slashing", "bow: 1 x 2d6+7 slashing"]);
    let arbalest = json!({ "name": "Arbalest", "die": "d10", "str": "", "damageType": "P", "attack": 9 });
    assert_eq!(shots(json!({ "build": { "weapons": [arbalest] } }).to_string()), "Arbalest: 1 x 1d10 piercing");
}

#[test]
fn pf2e_s_own_types_are_read_in_portuguese() {
    let door = object!("ruleset": "pf2e", "hardness": 0, "hp": 40);
    for more in ["2 espiritual", "2 de dano de precisão", "2 de sangramento"] {
        let hit = call!(attack, door, { "damage": format!("5 perfurante + {more}"), "autoHit": true }).outcome;
        assert_eq!((hit.dealt, hit.warnings.len()), (5, 0), "{more}");
    }
}

#[test]
fn a_pf2e_breath_needs_no_icon_and_may_have_kinds() {
    let (effect, wait) =
        ("It deals 7d6 acid damage in a cone (DC 24 basic Reflex save).", "It can't use it again for 2 rounds.");
    for text in [
        format!("{WYRM}Bog Breath [two-actions] (acid) {effect} {wait}"),
        format!("{WYRM}Bog Breath [two-actions] {wait}\n• Spray (acid) {effect}\n• Sleep Gas (mental) It yawns."),
        format!("{WYRM}Bog Breath (acid) {effect} {wait}").replace('◆', ""),
    ] {
        assert_eq!(actions(&reading(&text))[1], "Bog Breath: 1 x 7d6 acid (every 3)", "{text}");
    }
}

#[test]
fn another_creature_lends_the_first_no_attacks() {
    let pair = reading(&format!("{DRAKE}\n{}", DRAKE.replace("Bite.", "Horn.")));
    assert_eq!(pair["member"], reading(DRAKE)["member"]);
    let quote = pair["warnings"][0]["params"]["given"].as_str().unwrap();
    assert!(quote.starts_with("Armor Class 18") && quote.ends_with('…'), "{quote}");

    let columns = reading(
        "Golem\nHit Dice:\t9d10 (49 hp)\t12d10 (66 hp)\nArmor Class:\t18\t20\n\
         Full Attack:\t2 slams +9 (2d8+5) melee\t2 slams +14 (2d10+7) melee",
    );
    assert_eq!(actions(&columns), ["slams: 2 x 2d8+5"]);
    assert_eq!(quotes(&columns), ["2 slams +14 (2d10+7) melee"]);
}

#[test]
fn kind_chooses_between_an_object_and_its_attack() {
    let text = "Ballista\nLarge object\nArmor Class: 15\nHit Points: 50\n\
                Bolt. Ranged Weapon Attack: +6 to hit, range 120/480 ft. Hit: 16 (3d10) piercing damage.";
    let read = |kind| to_json(&call!(read_text, text, { "ruleset": "srd-5.1", "kind": kind }));
    assert_eq!(reading_for("srd-5.1", text), read("object"));
    assert_eq!(read("object")["spec"]["hp"], 50);
    assert_eq!(actions(&read("creature")), ["Bolt: 1 x 3d10 piercing"]);
    assert_eq!(read("attack")["attacks"][0]["weapon"], "ballista");
}

#[test]
fn a_pathbuilder_export_gives_a_member() {
    let export = json!({ "success": true, "build": { "name": "Ana", "keyability": "str", "weapons": [
        { "name": "Dagger", "display": "", "die": "d4", "pot": 0, "str": "", "damageType": "P", "attack": 9, "damageBonus": 0 },
        {
            "name": "Maul", "display": "+1 Maul", "die": "d12", "pot": 1, "str": "striking", "mat": "Adamantine (High-Grade)",
            "damageType": "B", "attack": 14, "damageBonus": 4, "extraDamage": ["1d6 Fire"],
        },
    ] } });
    for text in [export.to_string(), format!("```json\n{export:#}\n```")] {
        let read = reading(&text);
        assert_eq!(actions(&read), ["+1 Maul: 3 x 2d12+4 bludgeoning + 1d6 fire", "Dagger: 3 x 1d4 piercing"]);
        assert_eq!(
            fields(&read["member"]["actions"][0]["attacks"][0], "bonus weapon properties"),
            json!([14, "maul", ["adamantine", "high-grade", "magical"]])
        );
        call!(odds, object!("ruleset": "pf2e", "ac": 10, "hardness": 5, "hp": 20), { "party": [read["member"]] });
    }
    assert_eq!(reason(&export.to_string()[..60]), "broken-json");
    assert_eq!(reason(r#"{ "name": "Imp", "system": {} }"#), "foundry-json");
    assert_eq!(reason(r#"[{ "name": "Imp" }]"#), "other-json");
}
