//! The plans that are one change away from a member's own.

use crate::error::limits;
use crate::odds::party::checked::CheckedMember;
use crate::odds::party::tactics::{Bounds, Clause, Condition, Rider, Tactics};

/// Up to this many actions, all of a member's orders are candidates. Past it, only its first two actions are chosen.
pub(super) const FEW_ACTIONS: usize = 6;

/// A bound on life is first tried at this many even steps.
const STEPS: u64 = 6;

/// What conditions can be made of, on one target.
pub(super) struct Terms {
    /// The segments that stand, with those that are alike together, after the life that each has left.
    pub groups: Vec<(u32, Vec<usize>)>,
    /// The amounts of life left at which a DC changes.
    pub amounts: Vec<u32>,
    /// Whether to try other bounds on life than those.
    pub is_fine: bool,
}

/// The orders that differ in play, with the conditions that it was given.
pub(super) fn orders(member: &CheckedMember) -> Vec<Vec<usize>> {
    fn add(member: &CheckedMember, chosen: &[usize], all: &mut Vec<Vec<usize>>) {
        let rest: Vec<_> = (0..member.actions.len()).filter(|at| !chosen.contains(at)).collect();
        let is_deep = member.actions.len() > FEW_ACTIONS && chosen.len() == 2;
        let is_last = |&at: &usize| member.can_always_take(at, &member.tactics);
        // One that is never ready is no choice, and goes last.
        let ready: Vec<_> = rest.iter().filter(|&&at| !member.actions[at].is_never_ready()).collect();
        if ready.is_empty() || is_deep || chosen.last().is_some_and(is_last) {
            return all.push([chosen, &rest].concat());
        }
        ready.into_iter().for_each(|&next| add(member, &[chosen, &[next]].concat(), all));
    }
    let mut all = Vec::new();
    add(member, &[], &mut all);
    all
}

/// `member` has the tactics that it was given, whose conditions may be the GM's rulings and so are left alone.
pub(super) fn changes(member: &CheckedMember, now: &Tactics, terms: &Terms) -> Vec<Tactics> {
    let mut all = Vec::new();
    let usable: Vec<_> = now.order.iter().copied().filter(|&at| !member.actions[at].is_never_ready()).collect();
    let taken = member.reachable(now);
    for (bit, rider) in now.riders.iter().enumerate().filter(|(bit, _)| member.start[0].first_hit[*bit] > Some(0)) {
        for rider in rider_changes(rider, &member.tactics.riders[bit], &taken, terms) {
            let mut changed = now.clone();
            changed.riders[bit] = rider;
            all.push(changed);
        }
    }
    for &action in usable.iter().filter(|_| usable.len() > 1) {
        let moved = |place: usize, when: &Condition| {
            let mut changed = now.clone();
            changed.order.retain(|at| *at != action);
            changed.order.insert(place, action);
            changed.when[action] = when.clone();
            changed
        };
        all.extend((0..usable.len()).map(|place| moved(place, &now.when[action])));
        if member.tactics.when[action].is_always() {
            // It goes first, or stays where it is, or comes just before what is now the last resort.
            let own = now.order.iter().take_while(|at| **at != action).count().min(taken.len().saturating_sub(1));
            for when in condition_changes(&now.when[action], member.start[0].has_first_hit_left(), terms) {
                all.extend([moved(0, &when), moved(own, &when)]);
            }
        }
    }
    // A condition on an action that is never come to would only be noise.
    for changed in &mut all {
        let taken = member.reachable(changed);
        let unreached = (0..member.actions.len()).filter(|at| !taken.contains(at));
        unreached.for_each(|at| changed.when[at] = member.tactics.when[at].clone());
    }
    all
}

fn rider_changes(now: &Rider, given: &Rider, taken: &[usize], terms: &Terms) -> Vec<Rider> {
    let mut all = Vec::new();
    if given.when.is_always() {
        all.extend(condition_changes(&now.when, false, terms).into_iter().map(|when| Rider { when, ..now.clone() }));
    }
    if given.critical_only.is_none() {
        let held = now.critical_only.clone().unwrap_or_default();
        let conditions = [None, Some(Condition::default())]
            .into_iter()
            .chain(condition_changes(&held, false, terms).into_iter().map(Some));
        all.extend(conditions.map(|critical_only| Rider { critical_only, ..now.clone() }));
    }
    if given.actions.is_none() {
        let only = taken.iter().map(|&at| vec![at]).filter(|_| taken.len() > 1);
        let all_but =
            taken.iter().map(|but| taken.iter().copied().filter(|at| at != but).collect()).filter(|_| taken.len() > 2);
        let lists = [None].into_iter().chain(only.chain(all_but).map(Some));
        all.extend(lists.map(|actions| Rider { actions, ..now.clone() }));
    }
    all
}

/// Conditions with other bounds, or none, for every group of segments or for one.
fn condition_changes(now: &Condition, by_rider: bool, terms: &Terms) -> Vec<Condition> {
    let count = terms.groups.len();
    let own: Vec<_> = terms.groups.iter().map(|(_, group)| now.on(group[0]).next()).collect();
    let most_left = terms.groups.iter().map(|(left, _)| *left).max().unwrap_or(0);
    let shared = own.iter().flatten().next().copied().unwrap_or_default();
    let mut all = Vec::from_iter(
        bounds_changes(shared, most_left, by_rider, terms).into_iter().map(|bounds| vec![Some(bounds); count]),
    );
    for (at, (left, _)) in terms.groups.iter().enumerate().filter(|_| count > 1) {
        let others = [own.clone()].into_iter().chain(now.is_always().then(|| vec![None; count]));
        for others in others {
            for bounds in
                bounds_changes(own[at].unwrap_or_default(), *left, by_rider, terms).into_iter().map(Some).chain([None])
            {
                all.push([&others[..at], &[bounds], &others[at + 1..]].concat());
            }
        }
    }
    let mut conditions = Vec::from_iter(all.iter().map(|by_group| condition_of(by_group, terms)));
    conditions.retain(|when| when != now && (1..=limits::ENTRIES.most as usize).contains(&when.0.len()));
    conditions
}

fn bounds_changes(now: Bounds, left: u32, by_rider: bool, terms: &Terms) -> Vec<Bounds> {
    // A bound that is there already is also nudged, by less and less.
    let amounts = |own: Option<u32>| {
        let even = (1..STEPS).map(move |step| (u64::from(left) * step / STEPS) as u32);
        let nudges = std::iter::successors(Some(left.div_ceil(12)), |nudge| (*nudge > 1).then(|| nudge.div_ceil(3)));
        let near =
            own.into_iter().flat_map(move |own| nudges.clone().flat_map(move |by| [own.saturating_sub(by), own + by]));
        let fine = even.chain(near).filter(|_| terms.is_fine);
        terms.amounts.iter().copied().chain(fine).filter(move |amount| (1..left).contains(amount))
    };
    let mut all = vec![Bounds::default()];
    all.extend(amounts(now.most).map(Some).chain([None]).map(|most| Bounds { most, ..now }));
    let above = amounts(now.least.map(|least| least - 1)).map(|amount| Some(amount + 1));
    all.extend(above.chain([None]).map(|least| Bounds { least, ..now }));
    let by_rider = [None, Some(true), Some(false)].into_iter().filter(|_| by_rider);
    all.extend(by_rider.map(|first_hit_left| Bounds { first_hit_left, ..now }));
    all.retain(|Bounds { most, least, .. }| least.zip(*most).is_none_or(|(least, most)| least <= most));
    all
}

/// One clause for all the groups that have the same bounds.
fn condition_of(by_group: &[Option<Bounds>], terms: &Terms) -> Condition {
    let mut clauses: Vec<Clause> = Vec::new();
    for (bounds, (_, group)) in
        by_group.iter().zip(&terms.groups).filter_map(|(bounds, group)| Some(((*bounds)?, group)))
    {
        match clauses.iter_mut().find(|clause| clause.bounds == bounds).and_then(|clause| clause.segments.as_mut()) {
            Some(named) => {
                group.iter().for_each(|&segment| named.insert(named.partition_point(|at| *at < segment), segment))
            }
            None => clauses.push(Clause { segments: Some(group.clone()), bounds }),
        }
    }
    if let ([only], false) = (&mut clauses[..], by_group.contains(&None)) {
        only.segments = None;
    }
    Condition(clauses)
}
