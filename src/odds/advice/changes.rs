//! The plans that are one change away from a member's own.

use crate::odds::party::checked::CheckedMember;
use crate::odds::party::tactics::{Condition, Rider, Tactics};

/// Up to this many actions, all of a member's orders are candidates. Past it, only its first two actions are chosen.
pub(super) const FEW_ACTIONS: usize = 6;

/// What conditions can be made of, on one target.
pub(super) struct Terms {
    /// The segments that stand, with those that are alike together.
    pub groups: Vec<Vec<usize>>,
    /// Amounts of life left, spread over all that the party may face.
    pub amounts: Vec<u32>,
    pub most_left: u32,
}

/// The orders that differ in play, with the conditions that it was given.
pub(super) fn orders(member: &CheckedMember) -> Vec<Vec<usize>> {
    fn add(member: &CheckedMember, chosen: &[usize], all: &mut Vec<Vec<usize>>) {
        let rest: Vec<_> = (0..member.actions.len()).filter(|at| !chosen.contains(at)).collect();
        let is_deep = member.actions.len() > FEW_ACTIONS && chosen.len() == 2;
        let is_last = |&at: &usize| member.actions[at].never_fails() && member.tactics.when[at].is_always();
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
    for (bit, rider) in now.riders.iter().enumerate().filter(|(bit, _)| member.start[0].first_hit[*bit].is_some()) {
        for rider in rider_changes(rider, &member.tactics.riders[bit], &taken, terms) {
            all.push(now.clone());
            all.last_mut().into_iter().for_each(|changed| changed.riders[bit] = rider.clone());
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
            for when in condition_changes(&now.when[action], terms) {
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
    if given.critical_only.is_none() {
        let held = now.critical_only.clone().unwrap_or_default();
        let conditions =
            [None, Some(Condition::default())].into_iter().chain(condition_changes(&held, terms).into_iter().map(Some));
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

fn condition_changes(now: &Condition, terms: &Terms) -> Vec<Condition> {
    let mut all = vec![Condition::default()];
    let standing = terms.groups.concat();
    for group in terms.groups.iter().filter(|_| terms.groups.len() > 1) {
        let is_in = |segment: &usize| now.admits(*segment) != group.contains(segment);
        let toggled: Vec<_> = (0..=standing.iter().copied().max().unwrap_or(0))
            .filter(|at| standing.contains(at))
            .filter(is_in)
            .collect();
        for segments in [toggled, group.clone()].into_iter().filter(|segments| !segments.is_empty()) {
            all.push(Condition { segments: Some(segments).filter(|some| some.len() < standing.len()), ..now.clone() });
        }
    }
    // A bound that is there already is also nudged, by less and less.
    let bounds = |own: Option<u32>| {
        let steps =
            std::iter::successors(Some(terms.most_left.div_ceil(12)), |step| (*step > 1).then(|| step.div_ceil(3)));
        let near = own
            .into_iter()
            .flat_map(move |own| steps.clone().flat_map(move |step| [own.saturating_sub(step), own + step]));
        terms.amounts.iter().copied().chain(near).filter(|amount| (1..terms.most_left).contains(amount))
    };
    all.extend(bounds(now.most).map(Some).chain([None]).map(|most| Condition { most, ..now.clone() }));
    let above = bounds(now.least.map(|least| least - 1)).map(|amount| Some(amount + 1));
    all.extend(above.chain([None]).map(|least| Condition { least, ..now.clone() }));
    all.retain(|when| when != now && when.least.zip(when.most).is_none_or(|(least, most)| least <= most));
    all
}
