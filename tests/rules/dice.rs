use sunderkit::{Fate, roll};

use crate::support::*;

fn total(formula: &str, dice: &[u32]) -> i64 {
    call!(roll, formula, { "dice": dice }).total
}

fn parts(formula: &str) -> String {
    let rolled = call!(roll, formula, { "type": "force" });
    let part = |part: &Part| format!("{} {}", part.amount, part.damage_type.as_ref().unwrap().name());
    rolled.parts.iter().map(part).collect::<Vec<_>>().join(", ")
}

#[test]
fn arithmetic_is_exact_and_the_total_rounds_down() {
    let cases = [
        ("1+2*3", 7),
        ("(1+2)*3", 9),
        ("10-3-2", 5),
        ("1/3*3", 1),
        ("7/2", 3),
        ("-7/2", -4),
        ("7/2+1/2", 4),
        ("2--3", 5),
        ("floor(7/2)*2", 6),
        ("ceil(7/2)", 4),
        ("round(5/2) + round(-5/2)", 1),
        ("round(7/3)", 2),
        ("abs(1-4)", 3),
        ("min(3,1,2)", 1),
        ("max(1, 5/2)*2", 5),
        ("0.1*30", 3),
        (".5*4", 2),
        ("0d6", 0),
        ("(5/2)d1", 2),
        ("2d(2-1)", 2),
    ];
    for (formula, wanted) in cases {
        assert_eq!(total(formula, &[]), wanted, "{formula}");
    }
}

#[test]
fn modifiers_act_in_written_order() {
    let cases: [(&str, &[u32], i64); _] = [
        ("4d6kh3", &[1, 5, 3, 6], 14),
        ("4d6k", &[1, 5, 3, 6], 6),
        ("4d6kl2", &[1, 5, 3, 6], 4),
        ("4d6dh", &[1, 5, 3, 6], 9),
        ("4d6d2", &[1, 5, 3, 6], 11),
        ("4d6dldh", &[1, 5, 3, 6], 8),
        ("2d6kh9", &[1, 5], 6),
        ("2d6r", &[1, 2, 1], 3),
        ("2d6rr<=2", &[1, 3, 2, 1, 4], 7),
        ("1d6x", &[6, 6, 2], 14),
        ("1d6xo", &[6, 6], 12),
        ("1d6x>4", &[5, 4], 9),
        ("2d6min3max5", &[1, 6], 8),
        ("2d6r1kh1", &[1, 2, 5], 5),
        ("2d6kl1r1", &[1, 2, 5], 5),
        ("1d6min2r1", &[1, 1], 1),
        ("2d6min4kl", &[3, 2], 4),
        ("1d6max3x", &[6, 5], 8),
        ("2d6min3r1kl", &[2, 1, 2], 2),
        ("4d6r2=1", &[1, 1, 1, 4, 2, 3], 10),
        ("1d6rr2<3", &[1, 2, 1], 1),
        ("3d6x2>=5", &[5, 1, 2, 6, 6], 20),
        ("5d6cs>4", &[5, 4, 6, 1, 5], 3),
        ("3d6cs", &[5, 6, 6], 2),
        ("2d6ro<2", &[2, 3, 1], 4),
        ("1d6!>5", &[5, 6, 4], 15),
        ("1d6!piercing", &[6, 1], 7),
        ("{1d8, 2d4+1}kh", &[6, 3, 3], 7),
        ("{1d8, 1d6, 4}dl2", &[3, 2], 4),
        ("{1d8, 1d6}", &[3, 2], 5),
        ("2d6xkh2", &[6, 1, 4], 10),
    ];
    for (formula, dice, wanted) in cases {
        assert_eq!(total(formula, dice), wanted, "{formula}");
    }
    let fates: Vec<_> = call!(roll, "2d6r1kh1", { "dice": [1, 2, 5] }).dice.iter().map(|die| die.fate).collect();
    assert_eq!(fates, [Fate::Rerolled, Fate::Dropped, Fate::Kept]);
}

#[test]
fn a_formula_reads_the_same_however_it_is_typed() {
    let clean = call!(roll, "4d6kh3*2-1 fire", { "seed": 3 });
    for typed in [
        "4D6KH3 × 2 − 1 FIRE",
        " 4 d 6 kh 3*2–1 fire damage. ",
        "\u{feff}4d6kh3\u{a0}*\t2\n-\u{200b}1fire",
        "(4d6kh3*2-1)[ Fire ]",
        "/r 4d6kh3*2-1 fire # 3 flasks",
        "/GMroll [[4d6kh3]]*2-1 fire",
        "[[/roll (4d6kh3*2-1)[fire] # oil]]",
    ] {
        assert_eq!(call!(roll, typed, { "seed": 3 }), clean, "{typed}");
    }
}

#[test]
fn brackets_type_one_term_and_a_word_types_all_before_it() {
    assert_eq!(parts("5 + 4[fire] + 3"), "8 force, 4 fire");
    assert_eq!(parts("1d1 + 2 slashing + 3[cold] + 4 fire + 5"), "3 slashing, 3 cold, 4 fire, 5 force");
    assert_eq!(parts("(1 + 2[cold])[fire] * 3"), "3 fire, 6 cold");
    assert_eq!(parts("2 * (3[fire] + 5[cold]) / 4"), "1 fire, 2 cold");
    assert_eq!(parts("6 (2d1 + 4) bludgeoning damage, plus 2 (2d1) fire damage"), "6 bludgeoning, 2 fire");
    assert_eq!(parts("8 slashing, 4 fire damage, and 1 cold"), "8 slashing, 4 fire, 1 cold");
    assert_eq!(parts("3[persistent,fire] + 2[acid, splash] + 1[fire,cold]"), "3 fire, 2 acid, 1 force");
    assert_eq!(parts("3 shadow damage"), "3 shadow");
    assert_eq!(
        (parts("3[Sneak Attack]"), warnings(&call!(roll, "3[Sneak Attack]", {}).warnings)),
        ("3 force".into(), vec!["unknown-label"])
    );
}

#[test]
fn a_type_word_stops_at_plus() {
    assert_eq!(parts("1d1 + 4 plus 3 cold"), "5 force, 3 cold");
    assert_eq!(parts("1d1 + 4 + 3 cold"), "8 cold");
    assert_eq!(parts("(1 plus 3) cold"), "4 cold");
}

#[test]
fn untyped_terms_below_zero_come_off_the_first_type() {
    let amounts = |formula: &str| call!(roll, formula, {}).parts.iter().map(|part| part.amount).collect::<Vec<_>>();
    assert_eq!(amounts("10 slashing - 3"), [7]);
    assert_eq!(amounts("4[piercing] + 2[fire] - 5"), [0, 2]);
    assert_eq!(amounts("1 - 3 plus 6 cold"), [4]);
    assert_eq!(amounts("4[fire] + 2 - 1"), [4, 1]);
    assert_eq!(amounts("4[fire] - 1[cold]"), [4, 0]);
}

#[test]
fn the_longest_declared_name_wins_however_it_is_spelt() {
    for formula in ["4 cold iron", "4 Cold-Iron damage", "4 COLDIRON", "4[cold-iron]"] {
        let rolled = call!(roll, formula, { "customTypes": ["cold iron"] });
        assert_eq!(to_json(&rolled.parts), json!([{ "amount": 4, "type": "cold iron" }]), "{formula}");
    }
    assert_eq!(
        call!(roll, "4 cold", { "customTypes": ["cold iron"] }).parts[0].damage_type.as_ref().unwrap().name(),
        "cold"
    );
}

#[test]
fn a_pool_drops_the_dice_of_the_totals_it_leaves() {
    let rolled = call!(roll, "{1d8, 2d4+1}kh fire", { "dice": [6, 3, 3] });
    assert_eq!(rolled.dice.iter().map(|die| die.fate).collect::<Vec<_>>(), [Fate::Dropped, Fate::Kept, Fate::Kept]);
    assert_eq!(to_json(&rolled.parts), json!([{ "amount": 7, "type": "fire" }]));
}

#[test]
fn an_explosion_that_can_never_happen_warns() {
    for (formula, wanted) in [("2d4x10", 1), ("2d4x>4", 1), ("2d4xo<1", 1), ("2d10x10", 0), ("2d4r9", 0)] {
        assert_eq!(warnings(&call!(roll, formula, {}).warnings), vec!["never-explodes"; wanted], "{formula}");
    }
}

#[test]
fn prose_after_a_stat_blocks_damage_is_left_for_the_gm() {
    let riders = [
        ". The target burns for 1d4 rounds, taking 2 fire damage each turn.",
        ", and it must save or take 9 (2d8) poison damage",
        ", or 8 (1d10 + 3) with two hands",
    ];
    for rider in riders {
        let rolled = call!(roll, format!("**Hit:** 5 (2d1 + 3) slashing damage and d1 fire damage{rider}"), {});
        let unread =
            json!([{ "code": "unread-text", "params": { "given": rider.trim_start_matches(['.', ',', ' ']) } }]);
        assert_eq!((rolled.total, to_json(&rolled.warnings)), (6, unread));
    }
}

#[test]
fn references_are_replaced_as_text() {
    let data = json!({ "mod": "-2", "die": "d1", "half": "0.5", "scale.sneak-attack": "3d1" });
    for (formula, wanted) in
        [("5 + @mod", 3), ("2@die", 2), ("@scale.sneak-attack-1", 2), ("@mod-@mod", 0), ("8*@half.", 4)]
    {
        assert_eq!(call!(roll, formula, { "data": data }).total, wanted, "{formula}");
    }
    assert!(refused(attempt!(roll, "1 + @scale.die", { "data": data }), "missing-data", "").contains("scale.die"));
}

#[test]
fn a_bad_formulas_error_points_at_the_place() {
    let cases = [
        ("", 0),
        ("1d6 + 3 +", 9),
        ("1d6 ++* 3", 6),
        ("(1d6", 4),
        ("1d6)", 3),
        ("1d6[fire", 8),
        ("2d6 fier", 4),
        ("1d6 1d8", 4),
        ("2d6 x 2", 4),
        ("1d6 d8", 4),
        ("3(1d20)", 0),
        ("1d6min", 6),
        ("1d6r=<2", 4),
        ("é + sqrt(4)", 0),
        ("1 − sqrt(4)", 4),
        ("max(1[fire], 2[cold])", 0),
        ("1,5", 1),
        ("1.200", 0),
        ("2(1d8+3) slashing", 0),
        ("2 (1d8+3) slashing", 0),
        ("10(1d6) fire", 0),
        ("3(1d6)", 0),
        ("floor((2d6[fire]+4)/2)", 0),
        ("2d", 2),
        ("1d8+3/19-20", 5),
        ("1d8 / 15–20/x3", 4),
        ("1d6!!", 3),
        ("1d6!p>4", 3),
        ("1d6r!=2", 4),
        ("{1d6, 1d8}x", 10),
        ("{1[fire], 2[cold]}kh", 0),
        ("[[1d6]", 6),
        ("1d8 slashing, or 1d10", 14),
    ];
    for (formula, position) in cases {
        let error = attempt!(roll, formula, {}).unwrap_err();
        assert_eq!(
            (error.code(), to_json(error.params())["position"].as_f64()),
            (ErrorCode::BadFormula, Some(position.into())),
            "{formula}: {error}"
        );
    }
    for formula in ["1/0", "1d0", "(0-1)d6", "1d1x", "1d6rr<7"] {
        refused(attempt!(roll, formula, {}), "bad-formula", "");
        refused(attempt!(distribution, formula, {}), "bad-formula", "");
    }
}

#[test]
fn each_limit_allows_its_figure_and_refuses_one_more() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let cases = [
        ("1000d6".into(), "1001d6".into()),
        ("500d6+500d6".into(), "500d6+501d6".into()),
        ("1d1000".into(), "1d1001".into()),
        (format!("{}11", "1+".repeat(999)), format!("{}1", "1+".repeat(1000))),
        (nested(32), nested(33)),
        ("1d100x>10".into(), "1000d1000x>1".into()),
        ("1000000000".into(), "1000000000+1".into()),
        ("1000000000*1000000000/1000000000".into(), "1000000000*1000000000*10".to_string()),
    ];
    for (within, past) in cases {
        call!(roll, within, { "critical": true });
        refused(attempt!(roll, past, {}), "limit", "");
    }
}

#[test]
fn supplied_dice_must_fit_the_formula() {
    refused(attempt!(roll, "2d6", { "dice": [6, 7] }), "invalid-value", "dice[1]");
    refused(attempt!(roll, "2d6", { "dice": [1, 2, 3] }), "invalid-value", "dice");
}

#[test]
fn dice_are_unbiased_within_a_roll_and_across_neighbouring_seeds() {
    let chi_squared = |faces: &mut dyn Iterator<Item = u32>| {
        let mut counts = [0.0_f64; 20];
        faces.for_each(|face| counts[face as usize - 1] += 1.0);
        let expected = counts.iter().sum::<f64>() / 20.0;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>()
    };
    // With 19 degrees of freedom, fair dice pass 44 once in a thousand tries.
    assert!(chi_squared(&mut (0..20_000).map(|seed| call!(roll, "d20", { "seed": seed }).total as u32)) < 44.0);
    assert!(
        chi_squared(&mut (0..50).flat_map(|seed| call!(roll, "1000d20", { "seed": seed }).dice).map(|die| die.rolled))
            < 44.0
    );
}
