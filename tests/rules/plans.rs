//! Recharge, conditions and riders; what each member is worth and spends; and a plan played round by round.

use crate::party::played;
use crate::support::*;

fn sure(damage: u32) -> Json {
    json!([{ "damage": damage, "autoHit": true }])
}

fn wall(hp: u32) -> Target {
    object!("ruleset": "srd-5.2", "ac": 11, "hp": hp)
}

#[test]
fn an_action_that_recharges_on_a_5_comes_back_every_third_round_on_average() {
    let dragon = call!(odds, wall(30), { "party": [{ "actions": [{ "recharge": 5, "attacks": sure(10) }] }] });
    assert_close(dragon.mean.unwrap(), 7.0);
    assert_close(dragon.cdf[2], 1.0 / 9.0);
    assert_close(dragon.members[0].actions[0].mean_per_round, 10.0 / 3.0);
}

#[test]
fn an_action_is_ready_only_while_its_condition_holds() {
    let party = |when| json!([{ "actions": [{ "when": when, "attacks": sure(10) }, { "attacks": sure(1) }] }]);
    let mean = |target: &Target, when| call!(odds, target, { "party": party(when) }).mean.unwrap();
    assert_eq!([json!({ "hpAtMost": 20 }), json!({ "hpAtLeast": 15 })].map(|when| mean(&wall(25), when)), [7.0, 7.0]);
    let gates = structure!("ruleset": "srd-5.2", "ac": 10, "hp": 20, "segments": [{ "id": "outer", "hp": 30 }, { "behind": 0 }]);
    assert_eq!([json!("outer"), json!(1)].map(|one| mean(&gates, json!({ "segments": [one] }))), [23.0, 32.0]);
    let stuck =
        call!(odds, wall(25), { "party": [{ "actions": [{ "when": { "hpAtLeast": 15 }, "attacks": sure(10) }] }] });
    assert_eq!(fields(&stuck, "mean ever stoppedBy"), json!([null, 0.0, "nothing-ready"]));
}

#[test]
fn a_rider_may_wait_for_a_critical_hit_or_for_one_action() {
    let worth = |rider: Json| {
        let swings = |name| json!({ "name": name, "attacks": [{ "damage": 0, "count": 2 }] });
        let odds =
            call!(odds, wall(900), { "party": [{ "actions": [swings("Sword"), swings("Bow")], "firstHit": [rider] }] });
        Vec::from_iter(odds.members[0].actions.iter().map(|action| (action.mean_per_round * 1e6).round() / 1e6))
    };
    assert_eq!(worth(json!({ "damage": 100 })), [75.0, 75.0]);
    assert_eq!(worth(json!({ "damage": 100, "criticalOnly": true })), [9.75, 9.75]);
    assert_eq!(worth(json!({ "damage": 100, "actions": ["bow"] })), [0.0, 75.0]);
    assert_eq!(worth(json!({ "damage": 100, "when": { "hpAtMost": 899 } })), [0.0, 0.0]);
}

#[test]
fn an_action_may_wait_on_its_member_s_smites() {
    let mean = |left| {
        let actions = json!([{ "when": { "firstHitLeft": left }, "attacks": sure(10) }, { "attacks": sure(1) }]);
        call!(odds, wall(40), { "party": [{ "actions": actions, "firstHit": [{ "damage": 4, "uses": 2 }] }] }).mean
    };
    assert_eq!([true, false].map(mean), [Some(2.0 + 12.0), Some(2.0 + 3.0)]);
}

#[test]
fn harm_a_round_counts_riders_reloading_and_every_copy() {
    let gate = object!("ruleset": "srd-5.2", "ac": 11, "hp": 360, "threshold": 10);
    let party = json!([
        { "name": "Rogue", "attacks": [{ "damage": 4 }], "firstHit": [{ "damage": 8 }] },
        { "actions": [{ "every": 3, "attacks": sure(30) }] },
        { "attacks": [{ "damage": 30, "autoHit": true, "every": 2 }] },
        { "count": 4, "attacks": sure(10) },
        { "actions": [{ "uses": 1, "attacks": sure(35) }, { "attacks": sure(10) }] },
    ]);
    let odds = call!(odds, gate, { "party": party });
    assert_eq!(odds.mean.unwrap().round(), 4.0);
    for (member, mean) in odds.members.iter().zip([6.0, 10.0, 15.0, 40.0, 65.0 / 4.0]) {
        assert_close(member.mean_per_round, mean);
    }
    assert_close(odds.members[0].actions[0].harm_chance, 0.5);
    assert_eq!(fields(&odds.members[4], "actions/0/usesSpent actions/1/usesSpent"), json!([1.0, null]));
}

#[test]
fn the_uses_that_are_spent_are_those_of_play() {
    let slot = json!({ "uses": 3, "attacks": [{ "damage": "2d8", "bonus": 2 }] });
    let smite = json!([{ "damage": "1d8", "uses": 4 }]);
    let party = json!([{ "count": 2, "actions": [slot, { "attacks": [{ "damage": "1d4" }] }], "firstHit": smite }]);
    let plan = read(json!({ "party": party })).unwrap();
    let games: Vec<_> = (0..2_000).map(|game| played(&wall(35), &plan, 200, game).pop().unwrap()).collect();
    let spent = |uses: u32, left: fn(&MemberState) -> Option<u32>| {
        let copies = games.iter().flat_map(|game| &game.states[0].copies);
        f64::from(copies.map(|copy| uses - left(copy).unwrap()).sum::<u32>()) / 2_000.0
    };
    // With no rounds asked for, they are solved and not played.
    let [short, long] =
        [0, 300].map(|rounds| call!(odds, wall(35), { "party": party, "rounds": rounds }).members.remove(0));
    assert_close(short.actions[0].uses_spent.unwrap(), long.actions[0].uses_spent.unwrap());
    assert_close(short.first_hit[0].uses_spent.unwrap(), long.first_hit[0].uses_spent.unwrap());
    assert!((short.actions[0].uses_spent.unwrap() - spent(3, |copy| copy.actions[0].uses)).abs() < 0.1);
    assert!((short.first_hit[0].uses_spent.unwrap() - spent(4, |copy| copy.first_hit[0])).abs() < 0.1);
}

#[test]
fn the_odds_say_what_a_weapon_does_and_whether_it_breaks() {
    let stone = |hp| object!("ruleset": "5e-expanded", "material": "stone", "hp": hp);
    let sword = |target: &Target| call!(odds, target, { "attacks": [{ "weapon": "longsword", "damage": 10, "autoHit": true }] });
    assert_eq!([stone(20), stone(60)].map(|target| sword(&target).weapon_breaks), [0.0, 1.0]);
    let door = object!("ruleset": "srd-5.2", "preset": "door", "material": "wood");
    let verdict =
        |target: &Target, attack: Json| to_json(&call!(odds, target, { "attacks": [attack] }).attacks[0].verdict);
    assert_eq!(verdict(&stone(40), json!({ "weapon": "longsword" })), "wears");
    assert_eq!(verdict(&stone(40), json!({ "weapon": "maul" })), "suits");
    assert_eq!(verdict(&door, json!({ "spell": "fireball" })), "only-lights");
    assert_eq!(verdict(&door, json!({ "spell": "disintegrate" })), "destroys");
    assert_eq!(verdict(&door, json!({ "spell": "fireball", "allow": true })), Json::Null);
}

#[test]
fn a_played_round_gives_each_outcome_and_a_state_that_the_odds_go_on_from() {
    let wizard = json!({ "actions": [{ "name": "Shatter", "uses": 2, "attacks": sure(10) }, { "attacks": sure(1) }] });
    let mut plan: Plan = read(
        json!({ "party": [wizard, { "count": 2, "attacks": sure(2), "firstHit": [{ "damage": 1, "uses": 1 }] }] }),
    )
    .unwrap();
    let round = play_round(&wall(45), &plan, 7).unwrap();
    assert_eq!(round, play_round(&wall(45), &plan, 7).unwrap());
    let told: Vec<_> = round.outcomes.iter().map(|one| fields(one, "member action name firstHit dealt")).collect();
    assert_eq!(told, [json!([0, 0, "Shatter", [], 10]), json!([1, 0, null, [0], 3]), json!([1, 0, null, [0], 3])]);
    plan.party.iter_mut().flatten().zip(round.states).for_each(|(member, state)| member.state = Some(state));
    assert_eq!(fields(&odds(&round.target, &plan).unwrap(), "mean members/0/actions/0/usesSpent"), json!([4.0, 1.0]));
    assert_eq!(played(&round.target, &plan, 9, 0).len(), 4);
    refused(play_round(&wall(9), &read(json!({ "attacks": sure(1) })).unwrap(), 0), "missing-field", "party");
}

#[test]
fn play_stops_at_the_plan_s_goal() {
    let wall = structure!("ruleset": "srd-5.2", "ac": 10, "hp": 5, "segments": 3);
    let plan = read(json!({ "party": [{ "count": 3, "attacks": sure(5) }], "until": "breached" })).unwrap();
    let round = play_round(&wall, &plan, 0).unwrap();
    assert_eq!((round.through, round.outcomes.len()), (true, 1));
    assert!(play_round(&round.target, &plan, 0).unwrap().outcomes.is_empty());
}

/// The plan, as one round against a target leaves it.
fn after_a_round(target: &Target, party: Json) -> Plan {
    let mut plan: Plan = read(json!({ "party": party })).unwrap();
    let states = play_round(target, &plan, 1).unwrap().states;
    plan.party.iter_mut().flatten().zip(states).for_each(|(member, state)| member.state = Some(state));
    plan
}

#[test]
fn a_state_never_overrides_an_edit_of_its_member() {
    let plan =
        after_a_round(&wall(99), json!([{ "actions": [{ "uses": 3, "attacks": sure(10) }, { "attacks": sure(1) }] }]));
    let edited = |edit: fn(&mut Vec<MemberAction>)| {
        let mut plan = plan.clone();
        edit(plan.party.as_mut().unwrap()[0].actions.as_mut().unwrap());
        odds(&wall(30), &plan).map(|odds| odds.mean)
    };
    assert_eq!((edited(|_| {}).unwrap(), edited(|all| all[0].uses = Some(0)).unwrap()), (Some(12.0), Some(30.0)));
    for edit in [|all: &mut Vec<MemberAction>| all.reverse(), |all: &mut Vec<MemberAction>| all[1].uses = Some(1)] {
        assert_eq!(edited(edit).unwrap_err().reason(), ErrorReason::StateOfAnother);
    }
}

#[test]
fn a_party_that_has_played_can_go_on_to_another_target() {
    let sword = json!({ "attacks": [{ "weapon": "longsword", "damage": 10, "autoHit": true }] });
    let plan = after_a_round(
        &object!("ruleset": "5e-expanded", "material": "wood", "hp": 99),
        json!([{ "actions": [sword, { "force": {} }] }]),
    );
    let stone = object!("ruleset": "5e-expanded", "material": "stone", "hp": 600, "breakDC": 30);
    assert_eq!(odds(&stone, &plan).unwrap().weapon_breaks, 1.0);
    let plan = after_a_round(&wall(99), json!([{ "attacks": sure(5) }]));
    let gap = structure!("ruleset": "srd-5.2", "ac": 10, "segments": [{ "hp": 300 }, { "hp": 10 }], "fallsAfter": 1);
    assert_eq!(played(&gap, &plan, 99, 0).len(), 2);
}

#[test]
fn a_member_that_waits_for_damage_is_worth_what_it_then_does() {
    let late = json!({ "actions": [{ "when": { "hpAtMost": 50 }, "attacks": sure(10) }] });
    let odds = call!(odds, wall(100), { "party": [late, { "attacks": sure(10) }] });
    assert_eq!((odds.mean, odds.members[0].mean_per_round), (Some(8.0), 5.0));
}

#[test]
fn tune_finds_the_hit_points_that_a_plan_with_conditions_was_made_for() {
    let axe = json!({ "when": { "hpAtLeast": 31 }, "attacks": [{ "damage": "2d6+6", "autoHit": true }] });
    let door: Value = read(json!({ "ruleset": "pf1e", "preset": "iron door" })).unwrap();
    let tuned = call!(tune, door, { "party": [{ "actions": [axe, { "force": { "bonus": 8 } }] }], "rounds": 16.9 });
    assert!((tuned.odds.mean.unwrap() - 16.9).abs() < 0.3, "{:?} {:?}", tuned.hp, tuned.odds.mean);
}

#[test]
fn advice_on_hundreds_of_different_segments_is_cut_short() {
    let segments = Vec::from_iter((0..300).map(|at| json!({ "hp": 10 + at })));
    let wall = structure!("ruleset": "srd-5.2", "ac": 10, "segments": segments, "fallsAfter": 1);
    let advice = call!(advise, wall, { "party": [{ "actions": [{ "attacks": sure(1) }, { "attacks": sure(5) }] }] });
    assert_eq!((advice.odds.mean, warnings(&advice.warnings)), (Some(2.0), vec!["orders-not-all-tried"]));
}
