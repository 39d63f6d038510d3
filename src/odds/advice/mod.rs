//! "What should we do: smash it, burn it or force it?"

mod changes;
pub(super) mod report;
mod search;

use report::{Advice, Choice, MemberAdvice};
use search::Search;

use super::encounter::Encounter;
use super::report::odds_within;
use crate::dice::Budget;
use crate::error::{Result, Warning, WarningCode};
use crate::odds::party::check::check_party;
use crate::odds::party::plan::Plan;
use crate::rulesets::Target;

/// Finds the plan that gets through soonest or, where none is sure to, likeliest.
pub fn advise(target: &Target, plan: &Plan) -> Result<Advice> {
    plan.shown()?;
    let given = plan.members()?;
    let mut party = check_party(target, plan)?;
    let mut search = Search::new(Encounter::new(target.view(), &mut party, plan.question(), &mut Budget::default())?)?;
    let best = search.best()?;
    let (mut members, mut advised) = (Vec::new(), Vec::new());
    for (index, member) in given.iter().enumerate() {
        let next_best = search.next_best(&best, index)?;
        let choice = |of| Choice::of(index, member, &search.given[index], of, &best.outlook);
        let advice =
            MemberAdvice { name: member.name.clone(), best: choice(&best), next_best: next_best.as_ref().map(choice) };
        advised.push(advice.best.applied_to(member));
        members.push(advice);
    }
    let plan = Plan { party: Some(advised), ..plan.clone() };
    let odds = odds_within(target, &plan, &mut Budget::default())?;
    let mut warnings = odds.warnings.clone();
    warnings.extend(search.is_cut_short.then(|| Warning::new(WarningCode::OrdersNotAllTried, &[])));
    let segment_names = target.view().breakables().map(|segment| segment.name().map(String::from));
    let segment_names = segment_names.filter(|_| target.is_structure()).collect();
    Ok(Advice { party: plan.party.unwrap_or_default(), odds, members, segment_names, warnings })
}
