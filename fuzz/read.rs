//! Any text is a reading or a coded error, and every blow of a reading is a formula.
#![no_main]

use sunderkit::{ReadKind, ReadOptions, Reading, Ruleset, read, roll};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = roll(text, &Default::default());
    // The text's length chooses the options, so that an input is only a text.
    let kind = [None, None, Some(ReadKind::Creature), Some(ReadKind::Attack), Some(ReadKind::Object)][text.len() % 5];
    let ruleset = [None, Some(Ruleset::Pf2e), Some(Ruleset::Srd52)][text.len() % 3];
    let (attacks, alternatives) = match read(text, &ReadOptions { kind, ruleset, ..Default::default() }) {
        Ok(Reading::Attack { attacks, alternatives, .. }) => (attacks, alternatives),
        Ok(Reading::Creature { member, .. }) => {
            (member.actions.into_iter().flat_map(|action| action.attacks).collect(), Vec::new())
        }
        _ => return,
    };
    assert!(!attacks.is_empty());
    for damage in attacks.iter().map(|one| &one.damage).chain(alternatives.iter().map(|one| &one.damage)) {
        assert!(roll(damage, &Default::default()).is_ok(), "{damage} can't be rolled");
    }
});
