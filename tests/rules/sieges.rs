//! Long walls, rare blows, and the way through.

use proptest::prelude::*;

use crate::any::seeded;
use crate::party::{ends_as_likely, played};
use crate::support::*;

/// The median that plays no more rounds than it must, against the one read off a long `cdf`.
#[track_caller]
fn has_the_median_that_playing_gives(target: &Target, mut plan: Json) {
    plan["rounds"] = json!(0);
    let median = call!(odds, target, plan).median.unwrap();
    plan["rounds"] = json!(median + 1.0);
    let cdf = call!(odds, target, plan).cdf;
    assert_eq!(cdf.iter().position(|chance| *chance >= 0.5), Some(median as usize - 1));
}

#[test]
fn a_long_median_is_the_one_that_playing_gives() {
    let rare = json!({ "damage": "4d6", "bonus": 2 });
    let wall = |segments| structure!("ruleset": "srd-5.2", "ac": 19, "hp": 60, "threshold": 22, "segments": segments);
    for segments in [json!(2), json!(20), json!([{}, { "threshold": 0, "hp": 900 }, { "threshold": 30 }])] {
        has_the_median_that_playing_gives(&wall(segments), json!({ "attacks": [rare] }));
    }
    let opening = json!({ "uses": 1, "force": { "dc": 17 } });
    let party = json!([{ "firstHit": [{ "damage": "1d4", "uses": 2 }], "actions": [opening, { "every": 7, "attacks": [rare] }] }]);
    has_the_median_that_playing_gives(&wall(json!(6)), json!({ "party": party }));
    has_the_median_that_playing_gives(
        &object!("ruleset": "srd-5.2", "ac": 19, "hp": 500, "threshold": 22),
        json!({ "party": party }),
    );
}

#[test]
fn two_very_hard_segments_have_their_median_to_the_round() {
    let doors =
        structure!("ruleset": "srd-5.2", "ac": 1, "hp": 1, "segments": [{ "threshold": 48 }, { "threshold": 46 }]);
    assert_eq!(call!(odds, doors, { "attacks": [{ "damage": "8d6", "autoHit": true }] }).median, Some(1_201_967.0));
}

#[test]
fn ordinary_sieges_are_answered() {
    let rams = json!([{ "damage": "8d10", "bonus": 5, "count": 4 }]);
    for segments in [57, 200] {
        let wall = call!(odds, structure!("ruleset": "srd-5.2", "ac": 17, "hp": 180, "segments": segments), { "attacks": rams });
        assert!(
            (wall.median.unwrap() - wall.mean.unwrap()).abs() < 1.0 && wall.mean.unwrap() > 2.0 * f64::from(segments)
        );
    }
    let gate = structure!("ruleset": "srd-5.2", "ac": 17, "segments": [{ "hp": 180, "threshold": 26 }, { "hp": 900 }]);
    let slow = call!(odds, gate, { "attacks": [{ "damage": "2d6+4", "bonus": 7 }, { "damage": "1d6+3", "bonus": 5 }] });
    assert!((0.9..1.0).contains(&(slow.median.unwrap() / slow.mean.unwrap())));
    let spec: Value = read(json!({ "ruleset": "srd-5.2", "ac": 17 })).unwrap();
    let army = call!(tune, spec, { "attacks": vec![json!({ "damage": "8d10", "bonus": 5 }); 20], "rounds": 10 });
    assert!((army.odds.mean.unwrap() - 10.0).abs() < 0.01);
}

#[test]
fn a_state_space_past_the_budget_is_refused() {
    let wall =
        lit(structure!("ruleset": "srd-5.2", "material": "wood", "hp": 90, "threshold": 2, "segments": 8), 0..8, "1d4");
    refused(attempt!(odds, wall, { "attacks": [{ "damage": "1d8", "segment": 7 }, { "damage": "1d8" }] }), "limit", "");
}

fn lit(wall: Target, segments: impl IntoIterator<Item = u32>, damage: &str) -> Target {
    segments
        .into_iter()
        .fold(wall, |wall, segment| call!(ignite, wall, { "segment": segment, "damage": damage }).target)
}

/// The odds, which leave out next to nothing, and agree with so many games of `play_round`.
#[track_caller]
fn exact(target: &Target, party: &Json, games: u32) -> Odds {
    let plan = read(json!({ "party": party, "rounds": 200 })).unwrap();
    let exact = odds(target, &plan).unwrap();
    assert!(exact.cut_off < 1e-9 && exact.remaining < 1e-9, "{} {}", exact.cut_off, exact.remaining);
    assert!((1.0 + exact.cdf.iter().map(|over| 1.0 - over).sum::<f64>() - exact.mean.unwrap()).abs() < 1e-8);
    let ends: Vec<_> = (0..games).map(|game| played(target, &plan, 200, game).len() as u32).collect();
    ends_as_likely(&ends, games, &exact.cdf);
    exact
}

fn paladins(count: u32, smites: u32) -> Json {
    let attacks = json!([{ "damage": "2d6+4 slashing", "bonus": 7, "count": 2 }]);
    json!([{ "count": count, "attacks": attacks, "firstHit": [{ "damage": "2d8 radiant", "uses": smites }] }])
}

fn heroes() -> Json {
    serde_json::from_str(include_str!("../support/level-20.json")).unwrap()
}

#[test]
fn four_fighters_at_a_pf2e_wall_that_is_all_burning() {
    let fighters = json!([{ "count": 4, "attacks": [{ "damage": "1d12+4 slashing", "bonus": 9, "count": 3 }] }]);
    for segments in 4..=6 {
        let wall =
            structure!("ruleset": "pf2e", "material": "wood", "thickness": "structure", "ac": 10, "segments": segments);
        let burning = exact(&lit(wall.clone(), 0..segments, "4d6"), &fighters, 150);
        assert!(burning.mean < call!(odds, wall, { "party": fighters }).mean);
    }
}

#[test]
fn six_heroes_at_a_keep_with_any_of_its_segments_burning() {
    let keep = |falls_after| structure!("ruleset": "srd-5.2", "material": "wood", "hp": 150, "segments": 20, "fallsAfter": falls_after);
    let unlit = exact(&keep(20), &heroes(), 10).mean;
    assert!(exact(&lit(keep(20), [3, 4, 11], "1d4"), &heroes(), 10).mean < unlit);
    assert!(exact(&lit(keep(20), 0..20, "1d4"), &heroes(), 60).mean < unlit);
    assert!(exact(&lit(keep(16), (0..20).step_by(2), "6d6"), &heroes(), 60).mean < unlit);
}

#[test]
fn the_keep_is_advised_on() {
    let keep = lit(structure!("ruleset": "srd-5.2", "material": "wood", "hp": 150, "segments": 20), 0..20, "1d4");
    let mut weakest_first = heroes();
    weakest_first[3]["actions"].as_array_mut().unwrap().reverse();
    let advice = call!(advise, keep, { "party": weakest_first });
    assert!(advice.odds.mean.unwrap() < call!(odds, keep, { "party": heroes() }).mean.unwrap() + 1e-6);
    assert!(advice.members[3].next_best.is_some());
    assert_eq!(warnings(&advice.warnings), ["orders-not-all-tried"]);
}

#[test]
fn paladins_with_many_smites_are_answered() {
    let gate = |hp| object!("ruleset": "srd-5.2", "ac": 17, "hp": hp);
    let spent = |odds: Odds| odds.members[0].first_hit[0].uses_spent.unwrap();
    assert!((spent(exact(&gate(3000), &paladins(2, 15), 30)) - 30.0).abs() < 1e-9);
    assert!((12.0..18.0).contains(&spent(exact(&gate(300), &paladins(6, 3), 500))));
}

#[test]
fn counting_alike_members_changes_no_number() {
    let gate = object!("ruleset": "srd-5.2", "ac": 17, "hp": 90, "threshold": 12);
    // A threshold of hit points that always holds, and differs, keeps them apart.
    let one = |least: Option<u32>| {
        let action = json!({ "attacks": paladins(1, 2)[0]["attacks"], "recharge": 3, "when": { "hpAtMost": least } });
        json!({ "actions": [action], "firstHit": paladins(1, 2)[0]["firstHit"] })
    };
    let alike = call!(odds, gate, { "party": vec![one(None); 3] });
    let apart = call!(odds, gate, { "party": [one(Some(91)), one(Some(92)), one(Some(93))] });
    assert_close(alike.mean.unwrap(), apart.mean.unwrap());
    alike.cdf.iter().zip(&apart.cdf).for_each(|(alike, apart)| assert_close(*alike, *apart));
    for (alike, apart) in alike.members.iter().zip(&apart.members) {
        assert_close(alike.first_hit[0].uses_spent.unwrap(), apart.first_hit[0].uses_spent.unwrap());
    }
}

#[test]
fn fires_ahead_give_the_odds_that_following_every_fire_does() {
    for (ruleset, falls_after, vital) in
        [("srd-5.2", 4, false), ("srd-5.2", 2, false), ("srd-5.2", 4, true), ("pf2e", 3, false)]
    {
        let segments = json!([{ "hp": 5 }, {}, { "behind": 1 }, { "behind": 2, "vital": vital }]);
        let mut spec = json!({ "ruleset": ruleset, "material": "wood", "ac": 12, "hp": 3, "segments": segments, "fallsAfter": falls_after });
        spec[if ruleset == "pf2e" { "hardness" } else { "threshold" }] = json!(2);
        let wall = lit(try_structure(spec.clone()).unwrap(), [0, 1], "1d3");
        let mut state = to_json(&wall);
        // What is covered can't be lit, so the fire is copied there.
        for at in [2, 3] {
            state["segments"][at]["object"]["fire"] = state["segments"][1]["object"]["fire"].clone();
        }
        let (wall, smite) = (read::<Target>(state).unwrap(), json!([{ "damage": "1d4", "uses": 2 }]));
        let fighter = json!({ "attacks": [{ "damage": "1d4", "bonus": 1 }], "firstHit": smite });
        // An aimed attack that is never made has each fire followed by itself.
        let idler = json!({ "actions": [{ "uses": 0, "attacks": [{ "damage": 1, "segment": 0 }] }] });
        let (ahead, each) =
            (call!(odds, wall, { "party": [fighter] }), call!(odds, wall, { "party": [fighter, idler] }));
        assert_eq!(ahead.segments, each.segments);
        assert_close(ahead.mean.unwrap(), each.mean.unwrap());
        ahead.cdf.iter().zip(&each.cdf).for_each(|(ahead, each)| assert_close(*ahead, *each));
        assert_close(
            ahead.members[0].first_hit[0].uses_spent.unwrap(),
            each.members[0].first_hit[0].uses_spent.unwrap(),
        );
    }
}

#[test]
fn a_long_siege_outlasts_the_fires_ahead() {
    let wall = structure!("ruleset": "pf2e", "material": "wood", "ac": 10, "hp": 30, "hardness": 14, "segments": 3);
    let wall = lit(wall, 0..3, "3d6");
    has_the_median_that_playing_gives(&wall, json!({ "attacks": [{ "damage": "2d8", "bonus": -3 }] }));
    let stuck = call!(odds, wall, { "attacks": [{ "damage": 1 }], "until": "breached" });
    assert!(
        stuck.mean.is_none() && stuck.ever > 0.0 && stuck.ever < 1e-6 && stuck.stopped_by == Some(StepCode::Hardness)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_order_of_a_few_segments_is_quicker_than_the_route(figures in prop::collection::vec((1..12, 0..9, 5..20), 4), falls_after in 1..=4) {
        let segments: Vec<_> = figures.iter().map(|(hp, threshold, ac)| json!({ "hp": hp, "threshold": threshold, "ac": ac })).collect();
        let attacks = json!([{ "damage": "1d6+2", "bonus": 1 }, { "damage": "1d4", "bonus": 12 }]);
        let mean = |segments: &[Json]| {
            let wall = structure!("ruleset": "srd-5.2", "segments": segments, "fallsAfter": falls_after);
            call!(odds, wall, { "attacks": attacks, "rounds": 0 }).mean.unwrap()
        };
        let orders = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
        let in_a_row = orders.filter(|order| (0..4).all(|at| order.contains(&at))).map(|order| {
            let mut row = order.map(|at| segments[at].clone());
            (1..4).for_each(|at| row[at]["behind"] = json!(at - 1));
            mean(&row)
        });
        assert_close(mean(&segments), in_a_row.fold(f64::MAX, f64::min));
    }
}
