//! The order in which a structure's segments must fall.

use crate::dice::Budget;
use crate::error::Result;
use crate::model::Layout;

/// Up to this many steps of routes are looked through, and this many routes are then worth working out.
const MOST_STEPS: usize = 14_000;
const MOST_ROUTES: usize = 120;

/// Fells each goal and whatever covers it, until the structure falls.
pub(crate) fn through(layout: &Layout, goals: &mut dyn Iterator<Item = usize>) -> Vec<usize> {
    let (mut layout, mut route) = (layout.clone(), Vec::new());
    for goal in goals {
        while !layout.places[goal].fallen && !layout.has_fallen() {
            let front = layout.front_of(goal);
            layout.places[front].fallen = true;
            route.push(front);
        }
    }
    route
}

/// The quickest of three ways to bring the whole down: in order, easiest first, or by one vital segment.
///
/// `effort` has a measure of the rounds that each standing segment takes by itself.
fn likeliest(layout: &Layout, effort: &[u64]) -> Vec<usize> {
    let places = &layout.places;
    // Protective segments are in the way of all the others alike, so they are summed once.
    let guards: u64 = places.iter().zip(effort).filter(|(place, _)| place.protective).map(|(_, effort)| effort).sum();
    let to_reach = |goal: usize| {
        let chain = std::iter::successors(Some(goal), |&at| places[at].behind.filter(|&front| !places[front].fallen));
        let own: u64 = chain.filter(|&at| places[at].protective == places[goal].protective).map(|at| effort[at]).sum();
        Some(own + if places[goal].protective { 0 } else { guards }).filter(|_| !places[goal].fallen)
    };
    let mut left: Vec<_> = (0..places.len()).map(to_reach).collect();
    let easiest = |left: &[Option<u64>], vital: bool| {
        (0..left.len())
            .filter(|&at| places[at].vital || !vital)
            .filter_map(|at| Some((left[at]?, at)))
            .min()
            .map(|(_, at)| at)
    };
    let by_vital = easiest(&left, true).map(|vital| through(layout, &mut std::iter::once(vital)));
    let easiest_first =
        through(layout, &mut std::iter::from_fn(|| easiest(&left, false).inspect(|&at| left[at] = None)));
    let routes = [through(layout, &mut (0..places.len())), easiest_first].into_iter().chain(by_vital);
    routes.min_by_key(|route| route.iter().map(|&at| effort[at]).sum::<u64>()).unwrap_or_default()
}

/// The routes that may bring the whole down soonest, likeliest first. Where there are few, that is all of them.
///
/// Segments of one kind are alike, `effort` is as for [`likeliest`], and `burning` are those that fire is helping with.
pub(crate) fn to_ruin(
    layout: &Layout,
    effort: &[u64],
    kinds: &[usize],
    burning: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Vec<usize>>> {
    let count = layout.places.len();
    budget.spend(count * count, 20)?;
    let (last, first): (Vec<_>, Vec<_>) = likeliest(layout, effort).into_iter().partition(|at| burning.contains(at));
    let mut routes = vec![through(layout, &mut first.into_iter().chain(last))];
    // Of those that are alike and alike in their places, it is enough to try the first.
    let covers: Vec<_> = (0..count).map(|at| layout.places.iter().any(|place| place.behind == Some(at))).collect();
    let role = |at: usize| (kinds[at], layout.places[at].behind, layout.places[at].vital, layout.places[at].protective);
    let is_twin = |one: usize, other: usize| role(one) == role(other) && !covers[one] && !covers[other];
    let twins: Vec<_> = (0..count).map(|at| (0..at).rfind(|&earlier| is_twin(earlier, at))).collect();
    let (mut all, mut open, mut steps) = (Vec::new(), vec![Vec::new()], 0);
    while let Some(route) = open.pop() {
        steps += 1 + count / 8;
        budget.spend(count, 100)?;
        if steps > MOST_STEPS {
            return Ok(routes);
        }
        let mut after = layout.clone();
        route.iter().for_each(|&fallen: &usize| after.places[fallen].fallen = true);
        if after.has_fallen() {
            all.push(route);
            continue;
        }
        let can_be_next = |&at: &usize| twins[at].is_none_or(|twin| after.places[twin].fallen) && after.is_exposed(at);
        open.extend((0..count).rev().filter(can_be_next).map(|next| [&route[..], &[next]].concat()));
    }
    let total = |route: &Vec<usize>| route.iter().map(|&at| effort[at]).sum::<u64>();
    all.retain(|route| *route != routes[0]);
    all.sort_by_cached_key(|route| (total(route) / 10).min(u32::MAX.into()) as usize);
    routes.extend(all.into_iter().take(MOST_ROUTES));
    Ok(routes)
}
