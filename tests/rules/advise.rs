use crate::support::*;

fn actions() -> [Json; 3] {
    [
        json!({ "name": "Axe", "attacks": [{ "damage": "1d12+3 slashing", "bonus": 5 }] }),
        json!({ "name": "Shoulder", "force": { "bonus": 2 } }),
        json!({ "name": "Shatter", "uses": 1, "attacks": [{ "damage": "3d8 thunder", "autoHit": true }] }),
    ]
}

fn member(order: &[usize]) -> Json {
    json!({ "actions": order.iter().map(|&at| actions()[at].clone()).collect::<Vec<_>>() })
}

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[test]
fn no_order_of_actions_beats_the_advice_and_the_next_best_is_costed() {
    for (hp, dc) in [(12, 22), (40, 21), (200, 15)] {
        let door = object!("ruleset": "srd-5.2", "ac": 15, "hp": hp, "breakDC": dc);
        let mean =
            |one: &[usize], other: &[usize]| call!(odds, door, { "party": [member(one), member(other)] }).mean.unwrap();
        let advice = call!(advise, door, { "party": [member(&[0, 1, 2]), member(&[0, 1, 2])] });
        let least = ORDERS.iter().flat_map(|one| ORDERS.iter().map(|other| mean(one, other))).fold(f64::MAX, f64::min);
        let advised = advice.odds.mean.unwrap();
        assert!(advised <= least * (1.0 + 1e-10));
        assert_eq!(odds(&door, &Plan { party: Some(advice.party.clone()), ..Plan::default() }).unwrap(), advice.odds);

        let own = &advice.members[0];
        let beside = |order: &[usize; 3]| {
            let party = vec![read(member(order)).unwrap(), advice.party[1].clone()];
            odds(&door, &Plan { party: Some(party), ..Plan::default() }).unwrap().mean.unwrap()
        };
        let rest = ORDERS.iter().filter(|order| order[0] != own.best.order[0]).map(beside);
        assert_close(
            own.next_best.as_ref().unwrap().cost.unwrap() + advised,
            rest.fold(f64::MAX, f64::min).max(advised),
        );
        assert_eq!(own.best.name.as_deref(), actions()[own.best.order[0]]["name"].as_str());
        assert!(advice.warnings.is_empty());
    }
}

#[test]
fn where_nothing_is_certain_the_likeliest_is_advised() {
    let door = object!("ruleset": "srd-5.2", "ac": 1, "hp": 4, "threshold": 4);
    let futile = json!({ "attacks": [{ "damage": 1, "autoHit": true }] });
    let spell = json!({ "uses": 1, "attacks": [{ "damage": "1d4", "autoHit": true }] });
    let advice = call!(advise, door, { "party": [{ "actions": [futile, spell] }] });
    assert_eq!(fields(&advice, "odds/ever members/0/best/order members/0/nextBest/ever"), json!([0.25, [1, 0], 0.0]));
}

#[test]
fn too_many_orders_are_improved_one_member_at_a_time_and_that_is_said() {
    let door = object!("ruleset": "srd-5.2", "ac": 15, "hp": 300, "breakDC": 12);
    let advice = call!(advise, door, { "party": vec![member(&[0, 1, 2]); 12] });
    assert_eq!(warnings(&advice.warnings), ["orders-not-all-tried"]);
    assert!(advice.members.iter().all(|member| member.best.forces));
}

fn axe_or_shoulder(axe: Json, bonus: i32) -> Json {
    json!({ "party": [{ "actions": [{ "name": "Axe", "attacks": [axe] }, { "force": { "bonus": bonus } }] }] })
}

/// The advised mean to one decimal, and the first member's plan.
fn advised(target: &Target, plan: &Json) -> (f64, Json) {
    let advice = call!(advise, target, plan);
    assert_eq!(odds(target, &Plan { party: Some(advice.party), ..Plan::default() }).unwrap(), advice.odds);
    assert!(advice.warnings.is_empty());
    ((advice.odds.mean.unwrap() * 10.0).round() / 10.0, to_json(&advice.members[0].best))
}

#[test]
fn a_wooden_door_is_chopped_and_the_iron_one_behind_it_forced() {
    let doors = json!([{ "ac": 15, "hp": 18, "breakDC": 25 }, { "ac": 19, "hp": 100, "threshold": 10, "breakDC": 15, "behind": 0 }]);
    let plan = axe_or_shoulder(json!({ "damage": "1d12+4", "bonus": 7 }), 5);
    let (mean, best) = advised(&structure!("ruleset": "srd-5.2", "segments": doors), &plan);
    let first = fields(&best, "actions/0/index actions/0/when/0");
    assert!([json!([0, { "segments": [0] }]), json!([1, { "segments": [1] }])].contains(&first), "{best}");
    assert_eq!(mean, 5.2);
}

#[test]
fn smites_are_held_for_critical_hits_where_little_else_gets_through() {
    let (mean, best) = advised(
        &object!("ruleset": "srd-5.2", "ac": 17, "hp": 60, "threshold": 20),
        &json!({ "party": [{ "attacks": [{ "damage": "2d6+4", "bonus": 7, "count": 2 }], "firstHit": [{ "damage": "2d8", "uses": 2 }] }] }),
    );
    assert_eq!((mean, &best["firstHit"][0]["criticalOnly"]), (22.3, &json!([{}])), "{best}");
}

#[test]
fn a_pf1e_iron_door_is_chopped_to_half_and_then_forced() {
    let plan = axe_or_shoulder(json!({ "damage": "2d6+6", "autoHit": true }), 8);
    let (mean, best) = advised(&object!("ruleset": "pf1e", "preset": "iron door"), &plan);
    let first = fields(&best, "actions/0/index actions/0/when/0");
    assert!([json!([0, { "hpAtLeast": 31 }]), json!([1, { "hpAtMost": 30 }])].contains(&first), "{best}");
    assert_eq!(mean, 16.9);
}

#[test]
fn given_conditions_stay_and_a_rider_keeps_its_action_in_a_new_order() {
    let door = object!("ruleset": "srd-5.2", "ac": 10, "hp": 40);
    let actions = json!([{ "attacks": [{ "damage": "1d4" }] }, { "attacks": [{ "damage": "4d6" }], "when": { "hpAtLeast": 30 } }]);
    let advice =
        call!(advise, door, { "party": [{ "actions": actions, "firstHit": [{ "damage": "1d6", "actions": [0] }] }] });
    assert_eq!(fields(&advice.members[0].best, "order actions/0/when/0"), json!([[1, 0], { "hpAtLeast": 30 }]));
    assert_eq!(advice.party[0].first_hit.as_ref().unwrap()[0].actions, Some(vec![ActionRef::Index(1)]));
    assert_close(advice.odds.mean.unwrap(), advice.members[0].best.mean.unwrap());
}
