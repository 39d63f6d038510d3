//! Parties, against the same parties played forward: by `play_round`, and apart from it with `attack`, `force` and `end_round`.

use proptest::prelude::*;
use proptest::sample::select;

use crate::any::{any_ruleset_target, seeded};
use crate::support::*;

/// Plays a party as a table would, and gives the round in which it gets through, if that is within `rounds`.
fn play(target: &Target, party: &[Json], route: &[usize], rounds: u32, seeds: &mut u32) -> Option<u32> {
    let members = party.iter().flat_map(|member| vec![member.clone(); member["count"].as_u64().unwrap_or(1) as usize]);
    let (mut members, mut target): (Vec<_>, _) = (members.collect(), target.clone());
    let mut seed = || Some(std::mem::replace(seeds, *seeds + 1));
    let aim = |target: &Target| {
        let segments = inspect(target).segments;
        route.iter().find(|&&at| !segments[at].destroyed && !segments[at].open).map(|&at| at as u32)
    };
    for round in 1..=rounds {
        for member in &mut members {
            let mut actions = member["actions"].as_array_mut().unwrap().iter_mut().enumerate().collect::<Vec<_>>();
            for (_, action) in actions.iter_mut().filter(|(_, action)| action["spent"] == true) {
                let d6 = roll("1d6", &RollOptions { seed: seed(), ..RollOptions::default() }).unwrap().total;
                action["spent"] = json!(d6 < action["recharge"].as_i64().unwrap());
            }
            let is_ready = |(_, action): &(usize, &mut Json)| {
                let has_waited = action["ready"].as_u64() <= Some(round.into()) && action["spent"] != true;
                action["uses"] != 0 && has_waited && holds(&action["when"], &target, aim(&target))
            };
            let Some((place, action)) = actions.into_iter().find(is_ready) else { continue };
            spend(action);
            action["ready"] = json!(u64::from(round) + action["every"].as_u64().unwrap_or(1));
            action["spent"] = json!(!action["recharge"].is_null());
            let action = action.clone();
            if !action["force"].is_null() {
                let segment = aim(&target);
                let check = Force {
                    seed: seed(),
                    segment: segment.map(SegmentRef::Index),
                    ..read(action["force"].clone()).unwrap()
                };
                let forced = force(&target, &check).unwrap();
                // What is forced is through, whatever life it keeps.
                if forced.success && !target.is_structure() {
                    return Some(round);
                }
                target = forced.outcome.target;
                if forced.success && target.unit() == Unit::Hp {
                    target = call!(update, target, { "segment": segment, "hp": 0 }).target;
                }
            }
            let attacks = action["attacks"].as_array().into_iter().flatten();
            let swings =
                attacks.flat_map(|one| (0..one["count"].as_i64().unwrap_or(1)).map(|made| (one.clone(), made)));
            for (mut swing, made) in swings {
                if made > 0 && target.ruleset() == Ruleset::Pf2e {
                    swing["bonus"] = json!(swing["bonus"].as_i64().unwrap() - 5 * made.min(2));
                }
                let weapon = format!("hp of {}", swing["weapon"]);
                let weapon_hp = member[&weapon].clone();
                swing["weaponHp"] = weapon_hp;
                let (seed, front) = (seed(), aim(&target));
                let make = |riders: &[&mut Json]| {
                    let mut swing = swing.clone();
                    for more in riders {
                        swing["damage"] = json!(format!(
                            "{} + {}",
                            swing["damage"].as_str().unwrap(),
                            more["damage"].as_str().unwrap()
                        ));
                    }
                    let swing: Attack = read(swing).unwrap();
                    attack(&target, &Attack { seed, segment: swing.segment.or(front.map(SegmentRef::Index)), ..swing })
                        .unwrap()
                };
                // The d20 comes first from the seed, so it is the same whatever joins the damage.
                let (plain, mut joining) = (make(&[]), Vec::from_iter(member["firstHit"].as_array_mut().unwrap()));
                joining.retain(|more| {
                    let waits = !more["criticalOnly"].is_null() && holds(&more["criticalOnly"], &target, front);
                    let is_tied = more["actions"].as_array().is_none_or(|actions| actions.contains(&json!(place)));
                    let is_left = more["uses"] != 0 && more["round"] != round && holds(&more["when"], &target, front);
                    plain.hit && swing["save"].is_null() && is_left && is_tied && (plain.critical || !waits)
                });
                let swung = if joining.is_empty() { plain } else { make(&joining) };
                for more in joining {
                    spend(more);
                    more["round"] = json!(round);
                }
                if let Some(worn) = swung.outcome.steps.iter().find(|step| step.code == StepCode::Wear) {
                    member[&weapon] = to_json(&worn.params)["left"].clone();
                }
                target = swung.outcome.target;
            }
        }
        target = end_round(&target, &Time { seed: seed(), ..Time::default() }).unwrap().outcome.target;
        if inspect(&target).destroyed {
            return Some(round);
        }
    }
    None
}

fn holds(when: &Json, target: &Target, front: Option<u32>) -> bool {
    let report = inspect(target);
    let left = front.map_or(report.life.left, |front| report.segments[front as usize].life.left);
    when["segments"].as_array().is_none_or(|segments| segments.contains(&json!(front.unwrap_or(0))))
        && when["hpAtMost"].as_u64().is_none_or(|most| left <= most)
        && when["hpAtLeast"].as_u64().is_none_or(|least| left >= least)
}

/// Each round of one game of `play_round`, until the party is through or the rounds are up.
pub fn played(target: &Target, plan: &Plan, rounds: u32, game: u32) -> Vec<PlayedRound> {
    let (mut plan, mut all) = (plan.clone(), Vec::<PlayedRound>::new());
    while all.len() < rounds as usize && all.last().is_none_or(|last| !last.through) {
        let now = all.last().map_or(target, |last| &last.target);
        let round = play_round(now, &plan, game * rounds + all.len() as u32).unwrap();
        plan.party
            .iter_mut()
            .flatten()
            .zip(&round.states)
            .for_each(|(member, state)| member.state = Some(state.clone()));
        all.push(round);
    }
    all
}

/// Asserts that so many games ended in these rounds as the chances by round say.
#[track_caller]
pub fn ends_as_likely(ends: &[u32], games: u32, cdf: &[f64]) {
    for (round, chance) in (1..).zip(cdf) {
        let played = ends.iter().filter(|&&end| end <= round).count() as f64;
        let (expected, spread) = (chance * f64::from(games), (chance * (1.0 - chance) * f64::from(games)).sqrt());
        assert!(
            (played - expected).abs() <= 4.0 * spread + spread.min(0.02) * 100.0 + 1e-6,
            "round {round}: {played} for {expected}"
        );
    }
}

fn spend(limited: &mut Json) {
    if let Some(uses) = limited["uses"].as_u64() {
        limited["uses"] = json!(uses - 1);
    }
}

#[track_caller]
pub fn agrees_with_play(target: &Target, party: &[Json], games: u32) {
    const ROUNDS: u32 = 6;
    let exact = call!(odds, target, { "party": party, "rounds": ROUNDS });
    let mut seeds = 0;
    let ends: Vec<_> = (0..games).filter_map(|_| play(target, party, &exact.segments, ROUNDS, &mut seeds)).collect();
    ends_as_likely(&ends, games, &exact.cdf);
    let plan: Plan = read(json!({ "party": party })).unwrap();
    // Each of these games works out its route anew, so there are fewer.
    let games = games.min(300);
    let games_played = (0..games).map(|game| played(target, &plan, ROUNDS, game));
    let ends: Vec<_> = games_played.filter(|game| game[game.len() - 1].through).map(|game| game.len() as u32).collect();
    ends_as_likely(&ends, games, &exact.cdf);
    // The mean, `ever` and the median play no rounds. A long `cdf` does.
    let (short, long) =
        (call!(odds, target, { "party": party, "rounds": 0 }), call!(odds, target, { "party": party, "rounds": 3000 }));
    assert_eq!(short.median.filter(|median| *median <= 3000.0), long.median.filter(|median| *median <= 3000.0));
    if long.cdf[2999] - long.cdf[1500] < 1e-13 && (long.cdf[1500] > 1e-9 || short.mean.is_none()) {
        assert!((short.ever - long.cdf[2999]).abs() < 1e-9, "{} for {}", short.ever, long.cdf[2999]);
        let mean = 1.0 + long.cdf.iter().map(|chance| 1.0 - chance).sum::<f64>();
        assert!(short.mean.is_none_or(|solved| (solved / mean - 1.0).abs() < 1e-8), "{:?} for {mean}", short.mean);
    }
}

fn any_action() -> impl Strategy<Value = Json> {
    let attacks = select(vec![
        json!({ "damage": "1d4[slashing]", "bonus": "3 + 1d4", "missDamage": 1 }),
        json!({ "damage": "1d6[fire]", "bonus": 6, "criticalOn": 15, "criticalDamage": "1d4", "count": 3 }),
        json!({ "damage": "1d4[fire]", "save": "dex" }),
        json!({ "damage": "(1d3+1)[bludgeoning]", "bonus": "9 - 1d4", "advantage": true, "critical": true }),
        json!({ "damage": "2d4[acid]", "autoHit": true, "properties": ["magical"] }),
        json!({ "damage": "(1d4*12)[piercing]", "bonus": -1, "properties": ["adamantine"] }),
    ]);
    let attempt = prop_oneof![
        4 => attacks.prop_map(|attack| json!({ "attacks": [attack] })),
        1 => Just(json!({ "force": { "bonus": "1d4", "dc": 20 } })),
    ];
    let when = select(vec![json!({ "hpAtMost": 6 }), json!({ "hpAtLeast": 4 }), json!({ "segments": [0] })]);
    let limits = (prop::option::of(1..3), prop::option::weighted(0.3, 2..4), prop::option::weighted(0.2, 3..7));
    (attempt, limits, prop::option::weighted(0.3, when)).prop_map(|(mut action, (uses, every, recharge), when)| {
        (action["uses"], action["every"]) = (json!(uses), json!(every));
        (action["recharge"], action["when"]) = (json!(recharge), json!(when));
        action
    })
}

fn any_member() -> impl Strategy<Value = Json> {
    let critical_only = prop::option::weighted(0.4, select(vec![json!(true), json!({ "hpAtLeast": 5 })]));
    let actions = prop::option::weighted(0.2, Just([0]));
    let when = prop::option::weighted(0.2, Just(json!({ "hpAtMost": 7 })));
    let first_hit = (select(&["1d4[cold]", "2[fire]"][..]), prop::option::of(1..3), critical_only, actions, when);
    let first_hit = first_hit.prop_map(|(damage, uses, only, actions, when)| {
        json!({ "damage": damage, "uses": uses, "criticalOnly": only, "actions": actions, "when": when })
    });
    (prop::collection::vec(any_action(), 1..3), prop::collection::vec(first_hit, 0..3), select(&[1, 1, 1, 2][..]))
        .prop_map(|(actions, first_hits, count)| json!({ "actions": actions, "firstHit": first_hits, "count": count }))
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(60) })]

    #[test]
    fn random_parties_played_forward_agree_with_their_odds(target in any_ruleset_target(), party in prop::collection::vec(any_member(), 1..3), lit: bool) {
        let target = attempt!(ignite, target, { "damage": "1d2" }).ok().filter(|_| lit).map_or(target, |lit| lit.target);
        agrees_with_play(&target, &party, 300);
    }
}

pub fn member(attacks: Json) -> Json {
    json!({ "actions": [{ "attacks": attacks }], "firstHit": [] })
}

#[test]
fn fires_anywhere_on_a_structure_burn_while_the_party_works() {
    for (preset, falls_after) in [("wall", 6), ("wall", 3), ("bridge", 6)] {
        let mut made = structure!("ruleset": "srd-5.2", "preset": preset, "material": "wood", "hp": 11, "segments": 6, "fallsAfter": falls_after);
        for segment in [0, 2, 3, 4, 5] {
            made = call!(ignite, made, { "segment": segment }).target;
        }
        agrees_with_play(&made, &[member(json!([{ "damage": "1d8+2", "bonus": 6 }]))], 2000);
    }
}

#[test]
fn attacks_aimed_apart_must_each_fell_their_own_segment() {
    let wall = |count| structure!("ruleset": "srd-5.2", "ac": 10, "hp": 9, "segments": count);
    let (left, right) =
        (json!({ "damage": "1d8", "bonus": 4, "segment": 0 }), json!({ "damage": "2d4", "bonus": 1, "segment": 1 }));
    agrees_with_play(&wall(2), &[member(json!([left, right]))], 2000);
    agrees_with_play(&wall(3), &[member(json!([right, { "damage": "3d4", "bonus": 5 }]))], 2000);
    let alone = |attack| call!(odds, wall(5), { "attacks": [attack] }).cdf;
    let both = call!(odds, wall(5), { "attacks": [left, right] });
    assert_eq!(both.segments, [0, 1]);
    for (round, (left, right)) in alone(&left).into_iter().zip(alone(&right)).enumerate() {
        assert_close(both.cdf[round], left * right);
    }
}

#[test]
fn a_bad_plan_is_refused_with_its_path() {
    let door = object!("ruleset": "srd-5.2", "preset": "door");
    let swing = json!([{ "damage": 1 }]);
    let when = |when| json!([{ "actions": [{ "when": when, "attacks": swing }] }]);
    let tied = |action| json!([{ "attacks": swing, "firstHit": [{ "damage": 1, "actions": [action] }] }]);
    let cases = [
        (json!([{ "actions": [{ "uses": -1, "attacks": swing }] }]), "invalid-value", "party[0].actions[0].uses"),
        (json!([{ "actions": [{ "every": 0, "attacks": swing }] }]), "invalid-value", "party[0].actions[0].every"),
        (
            json!([{ "actions": [{ "recharge": 7, "attacks": swing }] }]),
            "invalid-value",
            "party[0].actions[0].recharge",
        ),
        (when(json!({ "segments": [1] })), "invalid-value", "party[0].actions[0].when.segments[0]"),
        (when(json!({ "segments": ["gate"] })), "unknown-name", "party[0].actions[0].when.segments[0]"),
        (when(json!({ "hpAtMost": 3, "hpAtLeast": 4 })), "invalid-value", "party[0].actions[0].when.hpAtLeast"),
        (tied(json!(1)), "invalid-value", "party[0].firstHit[0].actions[0]"),
        (tied(json!("Axe")), "unknown-name", "party[0].firstHit[0].actions[0]"),
        (
            json!([{ "attacks": swing, "state": { "route": [], "life": 0, "copies": [] } }]),
            "invalid-value",
            "party[0].state",
        ),
        (json!([{ "attacks": [{ "damage": 1, "criticalOn": 1 }] }]), "invalid-value", "party[0].attacks[0].criticalOn"),
        (json!([{ "attacks": [{ "damage": 1, "count": 0 }] }]), "invalid-value", "party[0].attacks[0].count"),
        (json!([{ "attacks": [{ "damage": 1, "bonus": "1d" }] }]), "bad-formula", "party[0].attacks[0].bonus"),
        (json!([{ "attacks": [{ "damage": "1d0" }] }]), "bad-formula", "party[0].attacks[0].damage"),
        (json!([{ "attacks": swing }, { "name": "Idler" }]), "missing-field", "party[1].actions"),
        (json!([{ "actions": [] }]), "missing-field", "party[0].actions"),
        (json!([{ "actions": [{ "uses": 1 }] }]), "missing-field", "party[0].actions[0].attacks"),
        (json!([{ "actions": [{ "attacks": swing, "force": {} }] }]), "invalid-value", "party[0].actions[0].force"),
        (json!([{ "actions": [{ "force": {} }] }]), "missing-field", "party[0].actions[0].force.dc"),
        (json!([{ "attacks": swing, "actions": [] }]), "invalid-value", "party[0].attacks"),
        (json!([{ "attacks": swing, "firstHit": [{ "uses": 1 }] }]), "missing-field", "party[0].firstHit[0].damage"),
        (json!([{ "attacks": [{ "damage": 1, "count": 101 }], "count": 2 }]), "limit", "party"),
        (json!([{ "actions": [{ "uses": 5000, "attacks": swing }] }]), "limit", "party"),
    ];
    for (party, code, path) in cases {
        refused(attempt!(odds, door, { "party": party }), code, path);
    }
    refused(attempt!(odds, door, { "party": [], "attacks": [] }), "invalid-value", "party");
    refused(attempt!(odds, door, {}), "missing-field", "attacks");
    refused(attempt!(odds, door, { "atacks": [] }), "unknown-field", "atacks");
    refused(attempt!(odds, door, { "attacks": [], "until": "broken" }), "wrong-mechanic", "until");
}

#[test]
fn a_party_that_runs_out_is_told_so() {
    let door = object!("ruleset": "srd-5.2", "ac": 1, "hp": 4);
    let once = call!(odds, door, { "party": [{ "actions": [{ "uses": 1, "attacks": [{ "damage": "1d4", "autoHit": true }] }] }] });
    assert_eq!(fields(&once, "mean median ever stoppedBy"), json!([null, null, 0.25, "out-of-uses"]));
}

#[test]
fn an_attack_is_stopped_only_if_nothing_lets_it_through() {
    let wall = structure!("ruleset": "srd-5.2", "ac": 10, "segments": [{ "hp": 9, "threshold": 30 }, { "hp": 9 }]);
    let maul = &call!(odds, wall, { "attacks": [{ "damage": "2d6", "name": "Maul" }, { "damage": 40 }] }).attacks[0];
    let stops: Vec<_> = maul.segments.iter().map(|one| (one.segment, one.stopped_by)).collect();
    assert_eq!((maul.stopped_by, maul.name.as_deref()), (None, Some("Maul")));
    assert!(stops.contains(&(0, Some(StepCode::Threshold))) && stops.contains(&(1, None)));

    let gate = object!("ruleset": "srd-5.2", "ac": 10, "hp": 9, "threshold": 10);
    let rogue = json!([{ "firstHit": [{ "damage": "3d6" }], "attacks": [{ "damage": "1d4" }] }]);
    assert_eq!(call!(odds, gate, { "party": rogue }).attacks[0].stopped_by, None);

    let hall = structure!("ruleset": "riven", "material": "oak");
    for hall in [call!(ignite, hall, {}).target, hall] {
        let torch = call!(odds, hall, { "attacks": [{ "type": "fire" }] });
        assert_eq!(fields(&torch, "mean stoppedBy attacks/0/stoppedBy"), json!([350.0, null, null]));
    }
}

#[test]
fn a_chance_too_small_for_a_float_is_not_called_none() {
    let vault = object!("ruleset": "srd-5.2", "ac": 1, "hp": 1, "threshold": 2520);
    let slim = call!(odds, vault, { "attacks": [{ "damage": "420d6", "autoHit": true }] });
    assert_eq!(fields(&slim, "mean median ever stoppedBy attacks/0/stoppedBy"), json!([null, null, 1.0, null, null]));
    assert_eq!(warnings(&slim.warnings), ["too-unlikely"]);
}

#[test]
fn until_broken_stops_at_the_broken_stage() {
    let shield = object!("ruleset": "riven", "hardness": 0);
    let mean = |target: &Target, until| {
        call!(odds, target, { "attacks": [{ "riven": 1, "autoHit": true }], "until": until }).mean
    };
    assert_eq!([mean(&shield, "broken"), mean(&shield, "destroyed")], [Some(5.0), Some(7.0)]);
    assert_eq!(mean(&call!(update, shield, { "riven": 6 }).target, "broken"), Some(0.0));
}
