use super::{blows, reading};
use crate::support::*;

/// The first attack's properties, and each text that was left out in brackets.
fn properties(text: &str) -> String {
    let listed = reading(text)["attacks"][0]["properties"].as_array().cloned().unwrap_or_default();
    let blows = blows(text);
    let unread = blows.split(" | ").filter(|part| part.starts_with('['));
    listed.iter().map(|word| word.as_str().unwrap()).chain(unread).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_properties(line: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let got: Vec<_> = cases.iter().map(|(part, _)| (*part, properties(&line(part)))).collect();
    let wrong: Vec<_> = got.iter().zip(cases).filter(|(got, case)| got.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_trait_list_gives_the_traits_that_change_damage() {
    assert_properties(
        |head| format!("Melee ◆ {head}, Damage 1d8+4 slashing"),
        &[
            ("axe +9 (agile, backswing, finesse, Forceful)", "agile, backswing, forceful"),
            ("axe +9 (concussive, razing, reach 10 feet, twin)", "concussive, razing, twin"),
            ("axe +9 (deadly d8)", "deadly d8"),
            ("axe +9 (deadly 2d8, magical)", "deadly 2d8, magical"),
            ("axe +9 (Deadly 1d10, fatal 1D12)", "deadly d10, fatal d12"),
            ("axe +9 (deadly-d8, fatal-d12)", "deadly d8, fatal d12"),
            ("axe (agile, deadly d8)", "agile, deadly d8"),
            ("machado +9 (ágil, concussivo, enérgica, gêmea)", "agile, concussive, forceful, twin"),
            ("machado +9 (demolidora, mortal d8, oscilante)", "backswing, deadly d8, razing"),
            ("axe +9 (fatal aim d12, twin)", "twin, [fatal aim d12]"),
            ("machado +9 (mira fatal d12)", "[(mira fatal d12)]"),
            ("axe +9 (deadly d7, twin)", "twin, [deadly d7]"),
            ("axe +9 [agile, deadly d8]", "[[agile, deadly d8]]"),
            ("Deadly Bite +9", ""),
            ("Twin Fangs +9", ""),
            ("forceful agile razing jab +9", ""),
        ],
    );
}

#[test]
fn a_traits_die_is_never_damage() {
    for text in [
        "rapier +9 (deadly d8) 1d6+4 piercing",
        "rapier (deadly d8) +9 (1d6+4 piercing)",
        "rapier +9 (1d6+4 piercing, deadly d8)",
        "Melee rapier +9, Damage 1d6+4 piercing (deadly d8)",
        "Rapier. Melee Attack: +9 to hit (deadly d8). Hit: 1d6+4 piercing damage.",
    ] {
        assert_eq!((&*blows(text), &*properties(text)), ("1d6+4 piercing", "deadly d8"), "{text}");
    }
}

#[test]
fn the_multiple_attack_penalty_shows_an_agile_weapon() {
    assert_properties(
        |bonuses| format!("Melee claw {bonuses}, Damage 1d8 slashing"),
        &[("+9 [+5/+1]", "agile"), ("+3 [−1 / −5] (agile)", "agile"), ("+9 [+4/-1]", ""), ("+9 [+6/+3]", "[[+6/+3]]")],
    );
}

#[test]
fn siege_comes_from_the_trait_and_never_from_a_name() {
    const ROLL: &str = "Melee Weapon Attack: +9 to hit. Hit: 18 bludgeoning damage.";
    assert_properties(
        |before| format!("{before} {ROLL}"),
        &[
            ("Siege Fist.", ""),
            ("Siege Crab Claw.", ""),
            ("Siege Weapon Smash.", ""),
            ("Punho de Cerco.", ""),
            ("Ram (Siege).", "siege"),
            ("Ram (Siege Weapon).", "siege"),
            ("Aríete (arma de cerco).", "siege"),
            ("Siege Monster. Ram.", "siege"),
            ("Ram. If it ran, it deals double damage to objects.", "[If it ran, it deals double damage to objects]"),
        ],
    );
    assert_properties(
        |after| format!("Ram. {ROLL} {after}"),
        &[
            ("This attack deals double damage to objects and structures.", "siege"),
            ("The ram counts as a siege weapon.", "siege"),
            ("It has the siege property.", "siege"),
            ("Monstro de Cerco. O golem causa o dobro do dano a objetos e estruturas.", "siege"),
            ("It doesn't deal double damage to objects.", "[It doesn't deal double damage to objects.]"),
            ("If it ran, it deals double damage to objects.", "[If it ran, it deals double damage to objects.]"),
            ("It topples a siege weapon.", "[It topples a siege weapon.]"),
        ],
    );
    assert_eq!(properties("Ranged ballista +4 (siege), Damage 3d8 piercing"), "ranged, siege");
    assert_eq!(properties("Melee siege claw +4 (3d8)"), "");
    let ram = format!("Siege Monster. The beast deals double damage to objects and structures.\nRam. {ROLL}");
    assert_eq!((&reading(&ram)["name"], &*properties(&ram)), (&json!("Ram"), "siege"));
}

#[test]
fn a_name_gives_a_weapons_metal_and_its_magic() {
    assert_properties(
        |name| format!("{name}. Melee Weapon Attack: +9 to hit. Hit: 18 slashing damage."),
        &[
            ("Adamantine Dwarven Axe", "adamantine"),
            ("Machado de Adamante", "adamantine"),
            ("Non-Adamantine Axe", ""),
            ("+1 Axe", "magical"),
            ("Axe +1", "magical"),
            ("Axe (+1)", "magical"),
            ("Magic Axe", "magical"),
            ("Anti-Magic Axe", ""),
        ],
    );
}

#[test]
fn a_spell_attack_is_magical_and_so_is_one_that_says_so() {
    assert_properties(
        |kind| format!("Dart. {kind} +7 to hit. Hit: 9 piercing damage."),
        &[
            ("Ranged Spell Attack:", "magical, ranged"),
            ("Melee or Ranged Spell Attack:", "magical"),
            ("{@atk rs}", "magical, ranged"),
            ("{@atk ms,rs}", "magical"),
            ("Ataque Corpo a Corpo com Magia:", "magical"),
            ("Ataque de Magia à Distância:", "magical, ranged"),
            ("Ataque Mágico à Distância:", "magical, ranged"),
            ("Melee Weapon or Ranged Spell Attack:", ""),
            ("{@atk mw,rs}", ""),
        ],
    );
    assert_properties(
        |rest| format!("Spell Eater. Melee Weapon Attack: +7 to hit{rest}"),
        &[
            (". Hit: 9 piercing damage.", ""),
            (" (magical). Hit: 9 piercing damage.", "magical"),
            (". Hit: 9 piercing damage. This attack is magical.", "magical"),
            (". Hit: 9 piercing damage. The golem's weapon attacks are magical.", "magical"),
            (". Hit: 9 piercing damage. This is a magic weapon attack.", "magical"),
            (". Hit: 9 piercing damage. Este ataque é mágico.", "magical"),
            (". Hit: 9 piercing damage. It falls, and the damage counts as magical.", "magical"),
            (". Hit: 9 piercing damage. This attack is not magical.", "[This attack is not magical.]"),
            (". Hit: 9 piercing damage. The darkness is magical.", "[The darkness is magical.]"),
            (". Hit: 9 piercing damage plus 2 fire damage (magical).", "[(magical).]"),
            (" with advantage. Hit: 9 piercing damage.", "[with advantage]"),
        ],
    );
}

#[test]
fn a_ray_is_not_halved_as_a_ranged_weapon_is() {
    let door = object!("ruleset": "pf1e", "hardness": 0, "hp": 90);
    for (line, dealt) in [
        ("Ranged eye ray +8 (12)", 12),
        ("gaze +8 ranged touch (12)", 12),
        ("Ranged touch attack +8, 12 damage", 12),
        ("raio +8 toque à distância (12)", 12),
        ("Ranged ray +8 touch (12 fire)", 6),
        ("Electricity ray +8 ranged touch (12)", 6),
        ("Ranged ray of force +8 (12)", 12),
        ("Ranged bow +8 (12)", 6),
        ("Ranged musket +8 touch (12/x4)", 6),
    ] {
        assert_eq!(call!(attack, door, { "damage": line, "d20": 15 }).outcome.dealt, dealt, "{line}");
    }
}

#[test]
fn only_an_attack_with_no_roll_has_the_save() {
    for (text, save) in [
        ("It deals 4d6 fire damage (DC 20 basic Reflex save).", json!("reflex")),
        ("Each creature must make a Wisdom saving throw, taking 4d6 cold damage on a failure.", json!("wisdom")),
        ("Melee Attack Roll: +5. Hit: 3 cold damage, and it must make a DC 12 Wisdom save or flee.", Json::Null),
        ("Make a ranged spell attack. It takes 2d8 cold damage and must make a DC 12 Wisdom save.", Json::Null),
        ("Melee sting +4 (1d4 plus poison, DC 12 Fort)", Json::Null),
    ] {
        assert_eq!(reading(text)["attacks"][0]["save"], save, "{text}");
    }
    let wall = object!("ruleset": "srd-5.1", "ac": 15, "hp": 90);
    for (ability, dealt) in [("Dexterity", 8), ("Wisdom", 0)] {
        let spell = reading(&format!("{ability} Saving Throw: DC 13. Failure: 8 Fire damage."))["attacks"][0].clone();
        assert_eq!(call!(attack, wall, spell).outcome.dealt, dealt);
    }
}

#[test]
fn positive_and_negative_are_vitality_and_void() {
    assert_eq!(blows("Melee touch +9, Damage 2d6 negative plus 1d6 positive"), "2d6 necrotic + 1d6 vitality damage");
    assert_eq!(blows("Melee touch +9 (2d6 negative energy)"), "2d6 necrotic");
}
