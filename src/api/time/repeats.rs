//! When many rounds pass in one call, a round that goes just as an earlier one did is counted, and not listed again.

use std::ops::Range;

use crate::error::{Params, params};
use crate::model::{Ledger, Step, StepCode};

/// Up to a minute of rounds are all listed.
pub(super) const ROUNDS_LISTED: u32 = 10;

/// A round that is listed.
struct Listed {
    steps: Range<usize>,
    /// How many more have gone the same way.
    repeats: u64,
}

/// The rounds that are listed, by segment.
#[derive(Default)]
pub(super) struct Repeats(Vec<Vec<Listed>>);

/// A fire's own step differs only in the number of the round.
fn is_same(one: &Step, other: &Step) -> bool {
    one.code == StepCode::Burning && other.code == StepCode::Burning || one == other
}

impl Repeats {
    /// Takes back what one segment's round has written since the ledger had so many steps and bytes, if it is a repeat.
    pub fn fold(&mut self, segment: usize, ledger: &mut Ledger, (from, bytes): (usize, u64)) {
        self.0.resize_with(self.0.len().max(segment + 1), Vec::new);
        let (new, listed) = (&ledger.steps[from..], &mut self.0[segment]);
        let is_repeat = |round: &&mut Listed| {
            round.steps.len() == new.len()
                && ledger.steps[round.steps.clone()].iter().zip(new).all(|(one, other)| is_same(one, other))
        };
        // A bounded search keeps each round's cost the same, however varied the dice.
        match listed.iter_mut().take(64).find(is_repeat) {
            Some(round) => {
                round.repeats += 1;
                ledger.steps.truncate(from);
                ledger.bytes = bytes;
            }
            None => listed.extend((!new.is_empty()).then_some(Listed { steps: from..ledger.steps.len(), repeats: 0 })),
        }
    }

    /// Follows each round that was repeated with a step that sums up the repeats.
    pub fn sum_up(self, steps: &mut Vec<Step>) {
        let mut sums = vec![None; steps.len()];
        for Listed { steps: round, repeats } in self.0.into_iter().flatten().filter(|round| round.repeats > 0) {
            let (before, after) =
                steps[round.clone()].iter().fold((0, 0), |sum, step| (sum.0 + step.before, sum.1 + step.after));
            let place = steps[round.start].params.0.iter().filter(|(key, _)| ["segment", "id", "name"].contains(key));
            let params = Params(params![count = repeats].iter().chain(place).cloned().collect());
            let after = repeats * after.saturating_sub(before);
            sums[round.end - 1] = Some(Step { code: StepCode::Repeated, damage_type: None, before: 0, after, params });
        }
        *steps = steps.drain(..).zip(sums).flat_map(|(step, sum)| [Some(step), sum]).flatten().collect();
    }
}
