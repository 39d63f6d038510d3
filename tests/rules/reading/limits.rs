//! What holds a creature back: a cap on an attack, one target, a wait, or the actions that a Strike takes.

use super::{each, quotes, reading, reading_for};
use crate::support::*;

const ATTACKS: &str = "Claw. Melee Attack Roll: +5. Hit: 1d8 Slashing damage.
Bite. Melee Attack Roll: +5. Hit: 2d6 Piercing damage.";
const OGRE: &str = "Ogre Creature 3\nPerception +5\nAC 17\nHP 50\nSpeed 25 feet";

fn action(read: &Json, name: &str) -> Json {
    read["member"]["actions"].as_array().unwrap().iter().find(|action| action["name"] == name).unwrap().clone()
}

fn multiattack(words: &str) -> Json {
    reading_for("srd-5.2", &format!("Multiattack. {words}.\n{ATTACKS}"))
}

#[test]
fn a_multiattack_keeps_to_its_caps_and_to_one_target() {
    for (words, counts) in [
        ("It makes three Claw or Bite attacks, only one of which can be a Bite", vec![1, 2]),
        ("It makes three attacks, using Claw or Bite in any combination, only one of which can be Bite", vec![1, 2]),
        ("It makes three attacks, no more than one of which can be a Bite", vec![1, 2]),
        ("It makes one Claw attack and one Bite attack. It can't make both attacks against the same target", vec![1]),
        ("It makes two Bite attacks, each against a different target", vec![1]),
    ] {
        let read = multiattack(words);
        let attacks = &action(&read, "Multiattack")["attacks"];
        assert_eq!((&attacks[0]["name"], &read["warnings"]), (&json!("Bite"), &json!([])), "{words}");
        assert_eq!(each(attacks, "/count"), counts, "{words}");
    }
    let by_level = "It makes a number of Claw attacks equal to half this spell's level";
    assert_eq!(quotes(&multiattack(by_level)), [by_level]);
}

#[test]
fn every_limit_is_kept_or_quoted() {
    let limits = |head: &str, tail: &str| {
        let read =
            reading(&format!("Roar{head}. Each creature makes a DC 14 Dexterity save, taking 7d6 fire damage{tail}."));
        json!([read["uses"], read["recharge"], read["every"], quotes(&read)])
    };
    assert_eq!(limits(" [Recharge 5-6]", ""), json!([null, 5, null, []]));
    assert_eq!(limits(" (3/Day; Recharge 5-6)", ""), json!([3, 5, null, []]));
    assert_eq!(limits(" (Recharge 5-6, 3/Day)", ""), json!([3, 5, null, []]));
    assert_eq!(limits(" (1/Encounter)", ""), json!([null, null, null, ["1/Encounter"]]));
    assert_eq!(limits("", ". The ogre can't Roar again for 1 minute"), json!([null, null, 11, []]));
    assert_eq!(limits("", ", and the ogre can't use Roar again for 1 minute"), json!([null, null, 11, []]));
    assert_eq!(limits("", ". It can't use this again until it finishes a long rest"), json!([1, null, null, []]));
    assert_eq!(
        limits("", ". It can't Roar again until dawn"),
        json!([null, null, null, ["It can't Roar again until dawn"]])
    );
    let if_hoarse = "If it is hoarse, it can't Roar again until it finishes a long rest";
    assert_eq!(limits("", &format!(". {if_hoarse}")), json!([null, null, null, [if_hoarse]]));
    assert_eq!(limits("", ". A creature can't be deafened again for 1 minute"), json!([null, null, null, []]));
}

#[test]
fn a_strike_of_several_actions_is_made_once() {
    for (mark, count) in [("[one-action]", 3), ("◆", 3), ("[two-actions]", 1), ("[three-actions]", 1), ("◆◆", 1)]
    {
        let read = reading_for("pf2e", &format!("{OGRE}\nMelee {mark} boulder +12, Damage 3d10+7 bludgeoning"));
        assert_eq!(action(&read, "boulder")["attacks"][0]["count"], count, "{mark}");
    }
}
