//! What a party has to get through, and how much of that is behind it.

use crate::error::{Error, ErrorReason, Result, names};
use crate::model::{Breakable, Layout, Status, TargetView};
use crate::odds::party::checked::Attempt;

names! {
    /// The state that a party is trying to bring a target to. Being forced counts as any.
    pub enum Until {
        Destroyed = "destroyed",
        Broken = "broken",
        /// A structure's first gap.
        Breached = "breached" | "breach",
    }
}

pub(crate) struct Progress {
    /// With whatever is already through counted as fallen.
    pub layout: Layout,
    /// For each segment, the life at which it is through.
    pub floors: Vec<u64>,
    /// If every attack is aimed, the segments aimed at, whose fall is then enough.
    pub aims: Option<Vec<usize>>,
}

impl Progress {
    pub fn of(target: &dyn TargetView, attempts: &[Attempt], until: Until) -> Result<Self> {
        let mut layout = target.layout();
        if until == Until::Breached {
            layout.falls_after = 1;
        }
        if until == Until::Broken && (target.is_structure() || !target.profile().can_be_broken) {
            return Err(Error::of("until", ErrorReason::NeverBroken));
        }
        let floor = if until == Until::Broken { broken_at(target.breakable(0)) } else { 0 };
        // What stands open is through already, unless the party has come to destroy it.
        let is_wanted = |index| match target.is_structure() {
            true => attempts.iter().any(|attempt| attempt.aim == Some(index) && !attempt.forces()),
            false => !attempts.iter().any(Attempt::forces),
        };
        let mut floors = Vec::new();
        for (index, place) in layout.places.iter_mut().enumerate() {
            floors.push(if place.open && !is_wanted(index) { u64::MAX } else { floor });
            place.fallen = target.breakable(index).life().left <= floors[index];
        }
        let aims = attempts.iter().map(|attempt| attempt.aim).collect::<Option<Vec<_>>>();
        Ok(Self { layout, floors, aims: aims.filter(|aims| !aims.is_empty()) })
    }

    pub fn is_over_at(&self, layout: &Layout) -> bool {
        layout.has_fallen() || self.aims.as_ref().is_some_and(|aims| aims.iter().all(|&aim| layout.places[aim].fallen))
    }
}

/// The most life at which it is broken.
fn broken_at(breakable: &dyn Breakable) -> u64 {
    let mut copy = breakable.duplicate();
    let (mut broken, mut whole) = (0, copy.life().max + 1);
    while whole - broken > 1 {
        let life = broken.midpoint(whole);
        copy.set_life(life);
        *(if copy.status() == Status::Broken { &mut broken } else { &mut whole }) = life;
    }
    broken
}
