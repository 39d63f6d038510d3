use proptest::prelude::*;

use crate::any::{seeded, suggested};
use crate::support::*;

fn crate_of(hp: u32) -> Target {
    object!("ruleset": "srd-5.2", "material": "wood", "hp": hp)
}

fn lit(target: &Target, fire: Json) -> Target {
    ignite(target, &read(fire).unwrap()).unwrap().target
}

/// Each lists only the next as its neighbour.
fn row(targets: &[Target], time: Json) -> Vec<Outcome> {
    let entry = |(at, target)| json!({ "target": target, "neighbours": (at + 1 < targets.len()).then_some([at + 1]) });
    let entries: Vec<SceneEntry> = read(targets.iter().enumerate().map(entry).collect()).unwrap();
    end_scene_round(&entries, &read(time).unwrap()).unwrap().outcomes.into_iter().map(|each| each.outcome).collect()
}

fn burns(target: &Target) -> bool {
    inspect(target).fire.is_some()
}

fn burning(target: &Target) -> Vec<bool> {
    inspect(target).segments.iter().map(|segment| segment.fire.is_some()).collect()
}

/// Three wooden segments that outlast a small fire.
fn palisade(ruleset: Ruleset, more: Json) -> Target {
    let mut spec = suggested(ruleset, "structure");
    spec["material"] = json!(if ruleset == Ruleset::Riven { "oak" } else { "wood" });
    spec["segments"] = json!([more, more, more]);
    try_structure(spec).unwrap()
}

#[test]
fn a_fire_spreads_both_ways_from_its_third_round_and_first_burns_in_the_next() {
    let stone = object!("ruleset": "srd-5.2", "material": "stone", "hp": 9);
    let scene =
        [crate_of(50), crate_of(50), lit(&crate_of(50), json!({ "damage": 2, "spellLevel": 5 })), stone, crate_of(50)];
    let after = |rounds| row(&scene, json!({ "spread": true, "rounds": rounds }));
    assert!(after(2)[1].events.is_empty());
    assert_eq!((events(&after(3)[1]), after(3)[1].dealt), (vec!["ignited"], 0));
    assert_eq!(
        fields(&after(3)[1].target, "fire"),
        json!([{ "damage": "2", "spellLevel": 5, "rounds": 0, "roundsLeft": null }])
    );
    assert_eq!(after(7).iter().map(|each| each.dealt).collect::<Vec<_>>(), [2, 8, 14, 0, 0]);
    assert!(after(7)[3].steps.is_empty());
    assert!(!burns(&row(&scene, json!({ "rounds": 9 }))[1].target));
    assert!(burns(&row(&scene, json!({ "spread": true, "dry": true, "enclosed": true }))[1].target));
}

#[test]
fn a_fire_that_destroys_its_object_spreads_at_once() {
    let after = row(&[lit(&crate_of(1), json!({ "damage": 2 })), crate_of(9)], json!({ "spread": true }));
    assert_eq!(fields(&after[0], "events/1/code events/1/params/by"), json!(["destroyed", "fire"]));
    assert!(burns(&after[1].target));
}

#[test]
fn a_round_that_has_ended_does_nothing() {
    let time = json!({ "spread": true, "dry": true, "enclosed": true, "combat": "a", "round": 1 });
    let first = row(&[lit(&crate_of(9), json!({ "damage": 1 })), crate_of(9), crate_of(9)], time.clone());
    let targets: Vec<_> = first.into_iter().map(|each| each.target).collect();
    for (again, target) in row(&targets, time).iter().zip(&targets) {
        assert_eq!((ledger(again), &again.target), (vec!["already-ended".into()], target));
    }
}

#[test]
fn fire_runs_along_a_structure_and_from_one_ruleset_to_another() {
    for &ruleset in Ruleset::ALL {
        let wall = lit(&palisade(ruleset, json!({})), json!({ "damage": 1 }));
        let door = object!("ruleset": "5e-expanded", "preset": "door");
        let shield = object!("ruleset": "riven", "preset": "shield");
        let time = json!({ "spread": true, "rounds": 3, "d20": 1 });
        let after = row(&[door, wall, palisade(Ruleset::Riven, json!({})), shield], time);
        assert!(burns(&after[0].target) && after[3].events.is_empty(), "{ruleset:?}");
        assert_eq!([burning(&after[1].target), burning(&after[2].target)], [[true, true, false], [true, false, false]]);
    }
}

#[test]
fn a_fire_goes_out_by_itself_after_its_rounds() {
    for &ruleset in Ruleset::ALL {
        let wall = lit(&palisade(ruleset, json!({})), json!({ "damage": 1, "rounds": 2 }));
        let first = call!(end_round, read::<Target>(to_json(&wall)).unwrap(), { "d20": 1 }).outcome.target;
        let second = call!(end_round, first, { "rounds": 9, "d20": 1 }).outcome;
        assert!(burns(&first) && !burns(&second.target) && events(&second).contains(&"extinguished"), "{ruleset:?}");
        refused(attempt!(ignite, wall, { "damage": 1, "rounds": 0 }), "invalid-value", "rounds");
    }
    let brief = lit(&crate_of(50), json!({ "damage": 2, "rounds": 5 }));
    let after = row(&[brief.clone(), crate_of(50)], json!({ "spread": true, "rounds": 99 }));
    assert_eq!((after[0].dealt, after[1].dealt), (10, 4));
    assert_eq!(
        fields(&lit(&brief, json!({ "damage": 2 })), "fire"),
        json!([{ "damage": "2", "spellLevel": null, "rounds": 0, "roundsLeft": null }])
    );
}

#[test]
fn the_odds_count_a_fire_that_goes_out() {
    let mean =
        |fire| call!(odds, lit(&crate_of(20), fire), { "attacks": [{ "damage": 1, "autoHit": true }] }).mean.unwrap();
    assert_close(mean(json!({ "damage": 4 })), 4.0);
    assert_close(mean(json!({ "damage": 4, "rounds": 3 })), 8.0);
    let rope = object!("ruleset": "pf1e", "material": "rope", "hp": 20);
    let plan = json!({ "attacks": [{ "damage": 1, "autoHit": true }] });
    assert_close(
        odds(&lit(&rope, json!({ "damage": 8, "rounds": 3 })), &read(plan).unwrap()).unwrap().mean.unwrap(),
        8.0,
    );
    let wall = structure!("ruleset": "riven", "material": "fabric");
    let mean = |rounds| call!(odds, lit(&wall, json!({ "rounds": rounds })), { "attacks": [{ "bonus": -99 }] }).mean;
    assert_eq!((mean(99), mean(100)), (None, Some(100.0)));
}

#[test]
fn what_is_immune_to_fire_does_not_catch() {
    for &ruleset in Ruleset::ALL {
        let wall = palisade(ruleset, json!({ "immune": ["fire"] }));
        assert_eq!(ledger(&call!(ignite, wall, { "damage": 9 })), ["not-combustible"]);
        assert!(!inspect(&wall).combustible);
        assert!(!burns(&row(&[lit(&crate_of(1), json!({})), wall], json!({ "spread": true }))[1].target));
        let burning = lit(&palisade(ruleset, json!({})), json!({ "damage": 1 }));
        assert!(!burns(&call!(update, burning, { "immune": ["fire"] }).target));
    }
}

#[test]
fn a_fire_that_can_never_get_past_the_threshold_is_lit_with_a_warning() {
    let door = object!("ruleset": "5e-expanded", "preset": "reinforced door");
    let weak = call!(ignite, door, { "damage": "1d4" });
    assert_eq!((events(&weak), warnings(&weak.warnings)), (vec!["ignited"], vec!["harmless-fire"]));
    assert!(call!(ignite, door, { "damage": 5 }).warnings.is_empty());
}

#[test]
fn an_area_lights_what_it_reaches_and_does_not_destroy() {
    let targets =
        [crate_of(50), crate_of(5), held(&crate_of(50), json!({})), object!("ruleset": "riven", "preset": "door")];
    let mut entries: Vec<_> = targets.iter().map(|target| json!({ "target": target })).collect();
    entries.push(json!({ "target": crate_of(50), "d20": 1 }));
    entries
        .extend(Ruleset::ALL.iter().map(|&ruleset| json!({ "target": palisade(ruleset, json!({})), "segments": [1] })));
    let entries: Vec<AreaEntry> = read(json!(entries)).unwrap();
    let after = call!(apply_area, entries, { "damage": 5, "ignites": { "damage": "1d6", "rounds": 2 } }).outcomes;
    let after: Vec<_> = after.into_iter().map(|each| each.outcome.target).collect();
    assert_eq!(after[..5].iter().map(burns).collect::<Vec<_>>(), [true, false, false, false, false]);
    assert!(after[5..].iter().all(|wall| burning(wall) == [false, true, false]));
    assert_eq!(events(&call!(apply_area, entries[..1], { "ignites": {} }).outcomes[0].outcome), ["ignited"]);
    refused(attempt!(apply_area, entries[3..4], { "ignites": { "damage": "1d" } }), "bad-formula", "ignites.damage");
    refused(attempt!(apply_area, entries, { "ignites": {} }), "missing-field", "ignites.damage");
}

#[test]
fn every_destroyed_event_says_by_what() {
    let by = |outcome: Outcome| -> Vec<Json> {
        outcome.events.iter().map(|event| to_json(&event.params)["by"].clone()).filter(|by| !by.is_null()).collect()
    };
    assert_eq!(by(call!(apply_damage, crate_of(1), { "damage": 1, "type": "fire" })), ["hit"]);
    assert_eq!(by(call!(force, crate_of(1), { "dc": 1 }).outcome), ["force"]);
    assert_eq!(by(call!(update, crate_of(1), { "hp": 0 })), ["edit"]);
    let corroding = call!(apply_effect, object!("ruleset": "riven", "hardness": 0), { "riven": 4 }).target;
    assert_eq!(by(call!(end_round, corroding, {}).outcome), ["effect"]);
    let bridge = lit(&structure!("ruleset": "riven", "preset": "bridge", "material": "pine"), json!({}));
    assert_eq!(by(call!(end_round, bridge, { "rounds": 999 }).outcome), ["fire", "segment"]);
}

#[test]
fn a_neighbour_that_is_not_in_the_list_is_refused() {
    let entries: Vec<SceneEntry> = read(json!([{ "target": crate_of(1), "neighbours": [0, 1] }])).unwrap();
    refused(attempt!(end_scene_round, entries, {}), "invalid-value", "entries[0].neighbours[1]");
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn neither_the_order_of_the_entries_nor_ending_rounds_together_changes_a_fixed_fire(
        props in prop::collection::vec((0..Ruleset::ALL.len() + 4, 0..9_u32, 0..7_u32, 0..6_usize, 0..6_usize), 6),
        order in Just(Vec::from_iter(0..6_usize)).prop_shuffle(),
    ) {
        let mut targets: Vec<_> = props.iter().map(|&(kind, damage, rounds, ..)| {
            let target = Ruleset::ALL.get(kind).filter(|&&ruleset| ruleset != Ruleset::Riven)
                .map_or_else(|| crate_of(3 + 2 * rounds), |&ruleset| palisade(ruleset, json!({})));
            if damage > 3 { target } else { lit(&target, json!({ "damage": damage, "rounds": (rounds > 0).then_some(rounds) })) }
        }).collect();
        let play = |targets: &[Target], order: &[usize], rounds| {
            let place = |of: usize| order.iter().position(|&at| at == of).unwrap();
            let entry = |&at: &usize| json!({ "target": targets[at], "neighbours": [place(props[at].3), place(props[at].4)] });
            let entries: Vec<SceneEntry> = read(order.iter().map(entry).collect()).unwrap();
            let after = call!(end_scene_round, entries, { "spread": true, "rounds": rounds, "d20": 1 }).outcomes;
            Vec::from_iter((0..6).map(|at| after[place(at)].outcome.clone()))
        };
        let together = play(&targets, &[0, 1, 2, 3, 4, 5], 8);
        prop_assert_eq!(&play(&targets, &order, 8), &together);
        for _ in 0..8 {
            targets = play(&targets, &order, 1).into_iter().map(|each| each.target).collect();
        }
        prop_assert_eq!(targets, Vec::from_iter(together.into_iter().map(|each| each.target)));
    }
}

#[test]
fn a_town_burns_for_a_hundred_rounds_and_those_that_repeat_are_summed_up() {
    let prop = lit(&object!("ruleset": "srd-5.2", "material": "wood", "hp": 100, "reduction": 3), json!({}));
    let town = vec![SceneEntry { target: prop.clone(), neighbours: None }; 2_000];
    for RoundOutcome { outcome, .. } in call!(end_scene_round, town, { "rounds": 100, "seed": 1 }).outcomes {
        let of = |code| outcome.steps.iter().filter(move |step| step.code == code);
        let repeats: f64 = of(StepCode::Repeated).map(|step| to_json(&step.params)["count"].as_f64().unwrap()).sum();
        assert_eq!((of(StepCode::Burning).count(), repeats), (4, 96.0));
        assert_eq!(
            outcome.steps.iter().map(|step| step.after as i64 - step.before as i64).sum::<i64>(),
            outcome.dealt as i64
        );
    }
    let rounds = |rounds| ledger(&call!(end_round, prop, { "rounds": rounds, "damage": 4 }).outcome);
    assert_eq!(rounds(11), ["burning", "damage fire 0>4", "reduction fire 4>1", "repeated 0>10"]);
    assert_eq!(rounds(10).len(), 30);
}
