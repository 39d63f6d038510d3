//! From a plan as it is written to a checked party.

use super::checked::{Attempt, CheckedAction, CheckedMember, Method, Party, Strike, Swing};
use super::plan::{FirstHit, Member, MemberAction, Plan};
use super::state::{ActionState, MemberState, SwingState};
use super::tactics::{Condition, Rider, Tactics};
use crate::api::by_name;
use crate::dice::Vocabulary;
use crate::error::{At, Error, ErrorReason, Result, in_range, letters, limits};
use crate::input::Name;
use crate::model::{AttackRules, Fit, TargetView, Unit};
use crate::odds::encounter::Question;
use crate::rules::{Attack, CheckedAttack, Force, vocabulary_of};
use crate::rulesets::Target;

/// About what one attack comes to, with the chances of all its rolls.
const ATTEMPT_BYTES: u64 = 64_000;

const ROUNDS_IN_A_MINUTE: u32 = 10;

struct PartyCheck<'t, 'a> {
    whole: &'t Target,
    target: &'t dyn TargetView,
    plan: &'a Plan,
    /// The name of each weapon that wears, and its hit points, for the member that is being checked.
    weapons: Vec<(Option<String>, u32)>,
    vocabulary: Vocabulary,
    attempts: Vec<Attempt<'a>>,
}

/// Where an attempt is in its plan.
#[derive(Clone, Copy, Default)]
struct Source<'p, 'a> {
    path: &'p str,
    owner: Option<(usize, usize)>,
    name: Option<&'a str>,
}

pub(crate) fn check_party<'a>(whole: &Target, plan: &'a Plan) -> Result<Party<'a>> {
    let target = whole.view();
    let vocabulary = vocabulary_of(target.breakables())?;
    let mut check = PartyCheck { whole, target, plan, weapons: Vec::new(), vocabulary, attempts: Vec::new() };
    if plan.question().at_work && target.profile().unit != Unit::Hp {
        return Err(Error::of("pace", ErrorReason::NoWorkPace));
    }
    check.no_fire_at_work(target.breakables().any(|breakable| breakable.lingering() > 0)).at("pace")?;
    let (field, members) = match &plan.party {
        Some(_) if !plan.attacks.is_empty() => return Err(Error::of("party", ErrorReason::AttacksAndParty)),
        Some(party) => {
            limits::ATTACKS.count("party", party.len())?;
            let members = (0..party.len()).map(|index| check.member(index, party).at_entry("party", index));
            ("party", members.collect::<Result<_>>()?)
        }
        None => {
            let actions = vec![CheckedAction::always(check.attacks(&plan.attacks, Source::default())?)];
            let tactics = Tactics { order: vec![0], when: vec![Condition::default()], riders: Vec::new() };
            (
                "attacks",
                vec![CheckedMember { start: vec![fresh(&actions, &[])], actions, tactics, repeats_the_last: false }],
            )
        }
    };
    let longest = |member: &CheckedMember| member.actions.iter().map(|action| action.swings.len()).max().unwrap_or(0);
    limits::ATTACKS.count(field, members.iter().map(|member| member.start.len() * longest(member)).sum())?;
    Ok(Party { members, attempts: check.attempts })
}

impl<'a> PartyCheck<'_, 'a> {
    fn member(&mut self, index: usize, party: &'a [Member]) -> Result<CheckedMember> {
        let member = &party[index];
        self.weapons.clear();
        limits::NAME.text("name", member.name.as_deref())?;
        in_range("count", member.count, 1..=limits::ATTACKS.most)?;
        let (path, first_attempt) = (format!("party[{index}]"), self.attempts.len());
        let actions = match (member.actions.as_deref(), member.attacks.as_deref()) {
            (Some(_), Some(_)) => return Err(Error::of("attacks", ErrorReason::ActionsAndAttacks)),
            (Some(actions @ [_, ..]), None) => {
                limits::ACTIONS.count("actions", actions.len())?;
                let checked = actions.iter().enumerate().map(|(at, action)| {
                    let source = Source {
                        path: &format!("{path}.actions[{at}]"),
                        owner: Some((index, at)),
                        name: action.name.as_deref(),
                    };
                    self.action(action, source).at_entry("actions", at)
                });
                let checked = checked.collect::<Result<Vec<_>>>()?;
                if checked.iter().all(|action| action.swings.is_empty()) {
                    return Err(Error::of("actions[0].force.dc", ErrorReason::NeedsBreakDc));
                }
                checked
            }
            (None, Some(attacks @ [_, ..])) => {
                let attempts = self.attacks(attacks, Source { path: &path, owner: Some((index, 0)), name: None })?;
                vec![CheckedAction::always(attempts)]
            }
            (_, attacks) => {
                return Err(Error::of(if attacks.is_some() { "attacks" } else { "actions" }, ErrorReason::NeedsAction));
            }
        };
        let first_hits = member.first_hit.as_deref().unwrap_or_default();
        limits::ACTIONS.count("firstHit", first_hits.len())?;
        let given = member.actions.as_deref().unwrap_or_default();
        let (mut when, mut riders) = (vec![Condition::default(); actions.len()], Vec::new());
        for (at, condition) in given.iter().enumerate().filter_map(|(at, action)| Some((at, action.when.as_ref()?))) {
            when[at] = Condition::check(condition, self.target).at("when").at_entry("actions", at)?;
        }
        for (at, first_hit) in first_hits.iter().enumerate() {
            let rider = self.join(first_hit, first_attempt).and_then(|()| Rider::check(first_hit, given, self.target));
            riders.push(rider.at_entry("firstHit", at)?);
        }
        let (fresh, count) = (fresh(&actions, first_hits), member.count.unwrap_or(1) as usize);
        let start = match &member.state {
            Some(state) => state.copies.iter().map(|copy| copy.resumed(&fresh)).collect(),
            None => Some(vec![fresh; count]),
        };
        let start = start
            .filter(|start| start.len() == count)
            .ok_or_else(|| Error::of("state", ErrorReason::StateOfAnother))?;
        let is_same = |last: &Member| {
            last.actions == member.actions && last.attacks == member.attacks && last.first_hit == member.first_hit
        };
        let tactics = Tactics { order: (0..actions.len()).collect(), when, riders };
        Ok(CheckedMember { actions, tactics, start, repeats_the_last: party[..index].last().is_some_and(is_same) })
    }

    /// The place of an attack's weapon among its member's, and its hit points, if it can wear. Attacks that name one weapon share it.
    fn weapon(&mut self, checked: &CheckedAttack) -> Option<(usize, u32)> {
        self.target.breakables().find(|breakable| checked.fit(*breakable) == Fit::Wears)?;
        let name = checked.attack.weapon.as_deref().map(|name| letters(&Name::new(name)).collect());
        let known = self.weapons.iter().position(|(held, _)| held.is_some() && *held == name);
        let place = known.unwrap_or_else(|| {
            self.weapons.push((name, checked.weapon_hp()));
            self.weapons.len() - 1
        });
        Some((place, self.weapons[place].1))
    }

    /// A fire burns by the six-second round, and the odds can't mix the two paces.
    fn no_fire_at_work(&self, lingers: bool) -> Result<()> {
        let Question { at_work, lingering, .. } = self.plan.question();
        if at_work && lingering && lingers { Err(Error::new(ErrorReason::FireAtWork)) } else { Ok(()) }
    }

    /// Gives a `firstHit` to each attack from this attempt on. What calls for a save is no hit.
    fn join(&mut self, first_hit: &FirstHit, first_attempt: usize) -> Result<()> {
        limits::NAME.text("name", first_hit.name.as_deref())?;
        let damage = first_hit.damage.as_ref().ok_or_else(|| Error::of("damage", ErrorReason::NeedsAttackDamage))?;
        for attempt in &mut self.attempts[first_attempt..] {
            if let Method::Attack(checked) = &attempt.method {
                let formula = checked.extra(damage, &self.vocabulary).at("damage")?;
                attempt.first_hits.extend(checked.attack.save.is_none().then_some(formula));
            }
        }
        Ok(())
    }

    fn action(&mut self, action: &'a MemberAction, source: Source<'_, 'a>) -> Result<CheckedAction> {
        limits::NAME.text("name", source.name)?;
        in_range("every", action.every, 1..=limits::SCHEDULE.most)?;
        in_range("recharge", action.recharge, 1..=6)?;
        let checked = match (action.attacks.as_deref(), &action.force) {
            (Some(_), Some(_)) => return Err(Error::of("force", ErrorReason::AttacksAndForce)),
            (Some(attacks @ [_, ..]), None) => CheckedAction::always(self.attacks(attacks, source)?),
            (None, Some(force)) => self.force(force, source).at("force")?,
            _ => return Err(Error::of("attacks", ErrorReason::NeedsAttacksOrForce)),
        };
        Ok(CheckedAction { uses: action.uses, every: action.every.unwrap_or(1), recharge: action.recharge, ..checked })
    }

    fn attacks(&mut self, attacks: &'a [Attack], source: Source<'_, 'a>) -> Result<Vec<Swing>> {
        limits::ATTACKS.count("attacks", attacks.len())?;
        let mut attempts = Vec::new();
        for (at, attack) in attacks.iter().enumerate() {
            let path = &format!("{}{}attacks[{at}]", source.path, if source.path.is_empty() { "" } else { "." });
            let source = Source {
                path,
                name: attack.name.as_deref().or(source.name).or(attack.weapon.as_deref()).or(attack.spell.as_deref()),
                ..source
            };
            attempts.extend(self.attack(attack, source).at_entry("attacks", at)?);
        }
        Ok(attempts)
    }

    /// Its attempt, once for each time that it is made.
    fn attack(&mut self, attack: &'a Attack, source: Source<'_, 'a>) -> Result<Vec<Swing>> {
        no_dice("d20", attack.d20.is_some())?;
        no_dice("dice", attack.dice.is_some())?;
        no_dice("holderD20", attack.holder_d20.is_some())?;
        let campaign = attack.campaign.as_ref().or(self.plan.campaign.as_ref());
        let is_named = attack.weapon.is_some() || attack.spell.is_some();
        let mut filled =
            by_name(&Attack { campaign: campaign.filter(|_| is_named).cloned(), ..attack.clone() }, self.whole)?
                .into_owned();
        let reaches_all = filled.every_segment.filter(|_| self.target.count() > 1);
        for (field, given) in [("block", filled.block), ("spare", filled.spare), ("everySegment", reaches_all)] {
            if given == Some(true) {
                return Err(Error::of(field, ErrorReason::OnlyInAttack));
            }
        }
        let mut every = filled.every.unwrap_or(1);
        if self.plan.question().at_work {
            (filled.at_work, filled.auto_hit, every) = (Some(true), Some(true), every.div_ceil(ROUNDS_IN_A_MINUTE));
        }
        let checked = CheckedAttack::on(self.target, &filled)?;
        self.no_fire_at_work(
            self.target.breakables().any(|each| checked.fire_on(each).is_some()) || !checked.persistent.is_empty(),
        )?;
        let (weapon, leaves_nothing) = (self.weapon(&checked), !checked.lingers());
        let strikes = strikes(&checked, &self.target.profile().attacks)?;
        let method = if checked.is_demolition(self.target.profile())? {
            Method::Demolition(checked)
        } else {
            checked.must_do_something().map(|()| Method::Attack(checked))?
        };
        let only_harms = leaves_nothing && attack.segment.is_none() && matches!(method, Method::Attack(_));
        let attempt = self.add(method, self.target.segment(attack.segment.as_ref())?, source)?;
        let swing = |earlier: usize| {
            let minds_miss = strikes.get(earlier + 1).is_some_and(|[after_hit, after_miss]| after_hit != after_miss);
            Swing { attempt, earlier, every, weapon, minds_miss, only_harms }
        };
        let made = (0..strikes.len()).map(swing).collect();
        self.attempts[attempt].strikes = strikes;
        Ok(made)
    }

    /// Where nothing has a DC, the action is never ready.
    fn force(&mut self, force: &Force, source: Source<'_, 'a>) -> Result<CheckedAction> {
        no_dice("d20", force.d20.is_some())?;
        let (bonus, roll_mode) = force.checked()?;
        let source = Source { path: &format!("{}.force", source.path), ..source };
        let segment = self.target.segment(force.segment.as_ref())?;
        let attempt = self.add(Method::Force { given: Box::new(force.clone()), bonus, roll_mode }, segment, source)?;
        let aim = self.attempts[attempt].aim;
        let met: Vec<_> = (0..self.target.count()).filter(|&index| aim.is_none_or(|aim| aim == index)).collect();
        let has_no_dc = |index: &usize| force.dc.or(self.target.breakable(*index).break_dc()).is_none();
        let lacks_dc: Vec<_> = met.iter().copied().filter(has_no_dc).collect();
        let swing = Swing { attempt, earlier: 0, every: 1, weapon: None, minds_miss: false, only_harms: false };
        let swings = Vec::from_iter((lacks_dc.len() < met.len()).then_some(swing));
        Ok(CheckedAction { lacks_dc, ..CheckedAction::always(swings) })
    }

    fn add(&mut self, method: Method, segment: Option<u32>, source: Source<'_, 'a>) -> Result<usize> {
        let aim = segment.map(|segment| self.target.layout().index(segment)).transpose().at("segment")?;
        let Source { path, owner, name } = source;
        self.attempts.push(Attempt {
            method,
            name,
            owner,
            path: path.into(),
            aim,
            first_hits: Vec::new(),
            rolls: Default::default(),
            strikes: vec![Default::default()],
        });
        limits::SIZE.afford(self.attempts.len(), ATTEMPT_BYTES).map(|()| self.attempts.len() - 1)
    }
}

fn fresh(actions: &[CheckedAction], first_hits: &[FirstHit]) -> MemberState {
    let of_swing = |swing: &Swing| SwingState { wait: 0, weapon_hp: swing.weapon.map(|(_, hp)| hp) };
    let of_action = |action: &CheckedAction| ActionState {
        uses: action.uses,
        wait: 0,
        recharging: false,
        attacks: action.swings.iter().map(of_swing).collect(),
    };
    MemberState {
        actions: actions.iter().map(of_action).collect(),
        first_hit: first_hits.iter().map(|first_hit| first_hit.uses).collect(),
    }
}

/// Each time that an attack is made in a turn: `count` times, or that many full attacks.
fn strikes(checked: &CheckedAttack, rules: &AttackRules) -> Result<Vec<[Strike; 2]>> {
    let entries = checked.bonus.formulas.len().max(1);
    let count = checked.attack.count.unwrap_or(1) as usize * entries;
    limits::ATTACKS.count("count", count)?;
    let strike = |earlier: usize, after_miss| {
        let repeat = (rules.repeated)(&checked.options.properties, earlier, after_miss && earlier > 0);
        let bonus = repeat.bonus_after_miss + if entries > 1 { 0 } else { repeat.bonus };
        Strike { entry: earlier % entries, bonus, damage: repeat.damage_per_die * checked.options.weapon_dice }
    };
    Ok((0..count).map(|earlier| [false, true].map(|after_miss| strike(earlier, after_miss))).collect())
}

fn no_dice(field: &str, given: bool) -> Result<()> {
    if given { Err(Error::of(field, ErrorReason::DiceInOdds)) } else { Ok(()) }
}
