//! Fires and effects on segments that the party has not reached, and that nothing is aimed at.
//!
//! Only time acts on such a segment, so it is no part of a situation. Each is played by itself, and its state is drawn
//! when the party gets there.
//!
//! These fires may also bring the whole structure down. The chance that they have depends only on the round and on the
//! party's place on its route, and never falls. So when it goes from p to q, the siege ends with a chance of
//! (q − p) / (1 − p).

use std::rc::Rc;

use crate::dice::{Budget, Chances, add_products, sum};
use crate::error::Result;
use crate::model::Layout;
use crate::odds::chances::damage::DamageChances;
use crate::odds::encounter::Encounter;

/// The chance of still burning that is dropped, so that a fire which may go out settles in the end.
const NEGLIGIBLE: f64 = 1e-17;

/// How a segment that is left alone may stand.
#[derive(Clone)]
struct Unreached {
    /// Each condition that it may stand in, with the chances of the damage done.
    standing: Vec<(usize, Chances)>,
    fallen: f64,
}

impl Unreached {
    fn stands(&self) -> f64 {
        self.standing.iter().map(|(_, done)| sum(&done.each)).sum()
    }
}

/// All of them, after some rounds.
#[derive(Clone, Default)]
struct Snapshot {
    /// By kind of segment.
    kinds: Vec<Unreached>,
    /// For each place on the route that the party may be at, the chances that they have felled the whole, and have not.
    whole: Vec<(f64, f64)>,
}

#[derive(Default)]
pub(crate) struct FiresAhead {
    /// The burning segments, each after its place on the route or, if it is on none, the route's length. Last first.
    burning: Vec<(usize, usize)>,
    /// As the round starts, and once its fires have burned.
    snapshots: [Snapshot; 2],
    rounds: usize,
    is_changing: bool,
    pub dropped: f64,
}

/// The shares that are over and that go on, where the chances of the whole having fallen go from one pair to another.
fn shares((was_over, stood): (f64, f64), (over, stands): (f64, f64)) -> (f64, f64) {
    // The difference of the smaller pair is the more exact.
    let fell = if over < stands { over - was_over } else { stood - stands };
    if stood > 0.0 { (fell.max(0.0) / stood, stands / stood) } else { (1.0, 0.0) }
}

impl FiresAhead {
    /// `segments` are those that burn, and the first of the route is not among them.
    pub fn new(segments: &[usize], route: &[usize], encounter: &mut Encounter, budget: &mut Budget) -> Result<Self> {
        if segments.is_empty() {
            return Ok(Self::default());
        }
        let on_route = route.iter().copied().enumerate().filter(|(_, segment)| segments.contains(segment));
        let off_route =
            segments.iter().filter(|segment| !route.contains(segment)).map(|&segment| (route.len(), segment));
        let kinds = vec![Unreached { standing: vec![(0, Chances::certain(0))], fallen: 0.0 }; encounter.odds.len()];
        let start = Snapshot { kinds, whole: vec![(0.0, 1.0); route.len()] };
        let burning = on_route.chain(off_route).rev().collect();
        let mut fires = Self { burning, snapshots: [start.clone(), start], ..Self::default() };
        fires.burn(encounter, budget).map(|()| fires)
    }

    /// Whether any is further on than this place on the route.
    pub fn are_beyond(&self, place: usize) -> bool {
        self.burning.first().is_some_and(|(last, _)| *last > place)
    }

    /// Whether every round from now on is alike.
    pub fn have_settled(&self) -> bool {
        !self.is_changing
    }

    /// `rounds` have been played: as many as before, or one more.
    pub fn begin_round(&mut self, rounds: usize, encounter: &mut Encounter, budget: &mut Budget) -> Result<()> {
        let is_new = std::mem::replace(&mut self.rounds, rounds) < rounds;
        if is_new && self.is_changing { self.burn(encounter, budget) } else { Ok(()) }
    }

    /// The shares that are over and that go on, when they burn with the party at this place.
    pub fn round_ends(&self, place: usize) -> (f64, f64) {
        shares(self.snapshots[0].whole[place], self.snapshots[1].whole[place])
    }

    /// The share that is over as the party comes to a place; and each condition that it may find the segment in, with
    /// the chances of the damage done. One that has fallen has had all that it can take.
    pub fn arrival(
        &self,
        place: usize,
        segment: usize,
        has_burned: bool,
        encounter: &Encounter,
    ) -> (f64, Vec<(usize, Rc<DamageChances>)>) {
        let Snapshot { kinds, whole } = &self.snapshots[usize::from(has_burned)];
        let (unreached, life) = (&kinds[encounter.kinds[segment]], encounter.segment(segment).life);
        let ((mut over, goes_on), mut fallen) = (shares(whole[place - 1], whole[place]), unreached.fallen);
        if encounter.layout().places[segment].vital {
            // Its fall has been counted as the whole's all along.
            let (by_others, stands) = whole[place];
            over = shares(whole[place - 1], (fallen + unreached.stands() * by_others, unreached.stands() * stands)).0;
            fallen = 0.0;
        }
        let fallen = (0, Chances { first: life as i64, each: vec![fallen], cut: 0.0 });
        let found = unreached.standing.iter().chain([&fallen]).filter(|(_, done)| goes_on * sum(&done.each) > 0.0);
        let scaled = |(condition, done): &(usize, Chances)| {
            let each = done.each.iter().map(|chance| chance * goes_on).collect();
            (*condition, Rc::new(DamageChances::new(&Chances { each, ..*done }, life)))
        };
        (over, found.map(scaled).collect())
    }

    fn burn(&mut self, encounter: &mut Encounter, budget: &mut Budget) -> Result<()> {
        self.snapshots[0] = self.snapshots[1].clone();
        self.is_changing = false;
        let mut burned = Vec::new();
        for at in 0..self.burning.len() {
            let (segment, kind) = (self.burning[at].1, encounter.kinds[self.burning[at].1]);
            if !burned.contains(&kind) {
                burned.push(kind);
                self.snapshots[1].kinds[kind] = self.burn_one(segment, encounter, budget)?;
            }
        }
        if self.is_changing {
            return self.find_collapse(encounter.layout(), &encounter.kinds, budget);
        }
        // Not even rounding may change them now.
        self.snapshots[1] = self.snapshots[0].clone();
        Ok(())
    }

    /// Works out the chances that they have felled the whole, once the round's fires have burned.
    fn find_collapse(&mut self, layout: &Layout, kind_of: &[usize], budget: &mut Budget) -> Result<()> {
        // How many of those beyond each place may have fallen, with no vital one among them.
        let Snapshot { kinds, whole } = &mut self.snapshots[1];
        let (mut counts, mut vital, mut burning) = (vec![1.0], 0.0, self.burning.iter().peekable());
        let to_fell = layout.falls_after - layout.fallen();
        for (place, whole) in whole.iter_mut().enumerate().rev() {
            while let Some(&(_, segment)) = burning.next_if(|(at, _)| *at > place) {
                let unreached = &kinds[kind_of[segment]];
                let (stands, fallen) = (unreached.stands(), unreached.fallen);
                budget.spend(counts.len() + 100, 6)?;
                if layout.places[segment].vital {
                    vital += fallen * sum(&counts);
                    counts.iter_mut().for_each(|count| *count *= stands);
                } else if fallen > 0.0 {
                    let before = std::mem::take(&mut counts);
                    counts.resize(before.len() + 1, 0.0);
                    add_products(&mut counts, &before, &[stands, fallen]);
                }
            }
            budget.spend(counts.len(), 3)?;
            let (too_few, enough) = counts.split_at(counts.len().min(to_fell.saturating_sub(place)));
            *whole = (vital + sum(enough), sum(too_few));
        }
        Ok(())
    }

    /// One round more, for a segment and those like it.
    fn burn_one(&mut self, segment: usize, encounter: &mut Encounter, budget: &mut Budget) -> Result<Unreached> {
        let (before, life) = (&self.snapshots[0].kinds[encounter.kinds[segment]], encounter.segment(segment).life);
        let mut after = Unreached { standing: Vec::new(), fallen: before.fallen };
        for (condition, done) in &before.standing {
            let (branches, chance) = (encounter.branches(segment, *condition, None, budget)?, sum(&done.each));
            let is_still =
                branches.all.iter().all(|branch| branch.condition == *condition && branch.damage.some == 0.0);
            self.is_changing |= !is_still;
            if !is_still && chance < NEGLIGIBLE {
                self.dropped += chance * self.burning.len() as f64;
                continue;
            }
            for branch in &branches.all {
                let place = after.standing.iter().take_while(|(held, _)| *held != branch.condition).count();
                if place == after.standing.len() {
                    after.standing.push((branch.condition, Chances::default()));
                }
                let amounts = [(0, branch.damage.none)].into_iter().chain(branch.damage.amounts());
                for (amount, chance) in amounts.filter(|(_, chance)| *chance > 0.0) {
                    after.standing[place].1.mix(done, chance, amount as i64, budget)?;
                }
            }
        }
        for (_, done) in &mut after.standing {
            let short = life.saturating_sub(done.first as usize).min(done.each.len());
            after.fallen += sum(&done.each[short..]);
            done.each.truncate(short);
        }
        after.standing.retain(|(_, done)| !done.each.is_empty());
        Ok(after)
    }
}
