use super::{quotes, reading_for, reason};
use crate::support::*;

#[test]
fn a_row_is_read_the_same_with_tabs_bars_or_spaces() {
    let door = json!({ "ruleset": "pf1e", "name": "Simple wooden", "hardness": 5, "hp": 10, "breakDC": 13 });
    for (table, spec, unread) in [
        (
            "Door Type|Typical Thickness|Hardness|Hit Points|Break DC\nStuck|Locked\nSimple wooden|1 in.|5|10 hp|13|15",
            door.clone(),
            vec!["Break DC 15"],
        ),
        ("Door Type|Hardness|Hit Points|Break DC\nSimple wooden|5|10 hp|13|15", door, vec!["Break DC 15"]),
        (
            "Wall Type|Typical Thickness|Break DC|Hardness|Hit Points|Climb DC\nMasonry|1 ft.|35|8|90 hp|20",
            json!({ "ruleset": "pf1e", "name": "Masonry", "breakDC": 35, "hardness": 8, "hp": 90 }),
            vec![],
        ),
        (
            "Door|Climb DC|Hardness, HP (BT)\nWood|20|10, 40 (20)",
            json!({ "ruleset": "pf2e", "name": "Wood", "hardness": 10, "hp": 40, "brokenThreshold": 20 }),
            vec![],
        ),
        (
            "Ship|Crew|AC|HP|Threshold\nGalley|80|15|500|—\nKeelboat|1|15|100|10",
            json!({ "ruleset": "srd-5.1", "name": "Galley", "ac": 15, "hp": 500 }),
            vec!["Keelboat, 1, 15, 100, 10"],
        ),
    ] {
        for gap in ["|", "\t", " "] {
            let text = table.replace('|', gap);
            let read = reading_for(spec["ruleset"].as_str().unwrap(), &text);
            assert_eq!(read["spec"], spec, "{text}");
            assert_eq!(quotes(&read), unread, "{text}");
        }
    }
}

#[test]
fn a_blank_cell_shifts_no_number() {
    let table = "Ship\tCrew\tAC\tHP\tThreshold\nRowboat\t1\t11\t50";
    let spec = json!({ "ruleset": "srd-5.1", "name": "Rowboat", "ac": 11, "hp": 50 });
    assert_eq!(reading_for("srd-5.1", table)["spec"], spec);
    assert_eq!(reason(&table.replace('\t', " ")), "uneven-row");
}
