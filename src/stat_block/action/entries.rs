//! The terse attacks of 3.5 and Pathfinder: a list of heads, each with its damage in brackets or after "Damage".

use super::clauses::ClauseContext;
use super::stated::{Action, Alternative, Arm, StatedAttack};
use crate::dice::DamageType;
use crate::error::{Error, ErrorReason, Result, limits};
use crate::stat_block::languages::Sense::{self, *};
use crate::stat_block::text::{Line, Span, tokens};

const LABELS: &[Sense] = &[Melee, Ranged, Attack];

#[derive(Default)]
struct Entry {
    head: Span,
    /// Such as `+12/+7`.
    bonuses: Option<Span>,
    /// A bonus came before the last one, as in "+1 axe +7".
    is_magical: bool,
    body: Span,
    /// How many times "or" came before it.
    choice: usize,
}

impl Line<'_> {
    /// The place of the entries, if that is how the text is written, and the entries.
    fn entry_list(&self) -> Option<(Span, Vec<Entry>)> {
        let label = self.past(0, &[Mark, Minus]);
        let opening = self.until(0..self.len(), &[Stop, Dice, Dc]);
        let is_bonus = |at| {
            let is_sum = self.before(at) == Number && !self.is_times(at - 1);
            self.signed(at).is_some() && !is_sum && self.is_attached(at + 1)
        };
        if !self.is(label, LABELS) && !opening.into_iter().any(is_bonus) {
            return None;
        }
        let start = self.past(label, &[Melee, Ranged, Attack, Colon, Mark, Label]);
        let damage = self.until(start..self.len(), &[Dice, Damage]).end;
        let last_bonus = (0..self.len()).rfind(|&at| self.sense(at) == Add).unwrap_or(0);
        let opens_another = |&at: &usize| {
            self.is(at, LABELS)
                && self.is_capital(at)
                && (self.opens_line(at) || !matches!(self.before(at), Or | Other))
        };
        let end = (damage..last_bonus).find(opens_another).unwrap_or(self.len());
        Some((start..end, self.split(start..end))).filter(|(_, entries)| !entries.is_empty())
    }

    /// Reads a creature's entries, with an action for each choice that "or" sets apart.
    pub fn choices_of_entries(&mut self) -> Result<Vec<Action>> {
        let (span, entries) = self.entry_list().ok_or_else(|| Error::new(ErrorReason::NoDamage))?;
        limits::ENTRIES.allow(entries.len() as u64)?;
        let mut actions = Vec::new();
        for choice in entries.chunk_by(|one, next| one.choice == next.choice) {
            let (mut action, mut names) = (Action::default(), Vec::new());
            for entry in choice {
                let before = action.attacks.len();
                if self.entry(entry, 0..span.start, false, &mut action)? {
                    names.extend(action.name.clone().filter(|name| !name.is_empty()));
                    let name = names.last().filter(|_| choice.len() > 1);
                    action.attacks[before..].iter_mut().for_each(|attack| attack.name = name.cloned());
                }
            }
            actions.extend((!action.attacks.is_empty()).then(|| Action { name: Some(names.join(", ")), ..action }));
        }
        Ok(actions)
    }

    /// Reads the text as entries, if that is how it is written.
    pub fn entries(&mut self) -> Result<Option<Action>> {
        let Some((Span { start, end }, entries)) = self.entry_list() else { return Ok(None) };
        self.mark_read(0..start);
        let (save, words) = self.save(start..end).unzip();
        let mut action = Action { save, limits: self.use_limits(end), ..Action::default() };
        let mut taken = None;
        for entry in &entries {
            let is_other = taken.is_some_and(|taken| taken < entry.choice);
            if !(is_other && self.as_formula) && self.entry(entry, 0..start, is_other, &mut action)? {
                taken.get_or_insert(entry.choice);
            }
            limits::PARTS.allow((action.attacks.len() + action.alternatives.len()) as u64)?;
        }
        self.report_save(words.unwrap_or_default());
        action.name = action.name.filter(|name| entries.len() == 1 && !name.is_empty());
        taken.map(|_| Some(action)).ok_or_else(|| Error::new(ErrorReason::NoDamage))
    }

    /// Where a Strike says that it takes actions to reload.
    pub fn reload(&self, mut span: Span) -> Option<usize> {
        span.find(|&at| self.name(at) == "reload" && self.number(at + 1).is_some_and(|actions| actions > 0))
    }

    fn split(&self, span: Span) -> Vec<Entry> {
        let (mut entries, mut at, mut choice) = (Vec::new(), span.start, 0);
        let from = |start| Entry { head: start..start, ..Entry::default() };
        let mut entry = from(at);
        while at < span.end {
            let is_aimed = entry.bonuses.as_ref().is_some_and(|bonuses| !self.is(bonuses.end, &[Other, Property]));
            let announces = |at| self.is(self.past(at, &[Comma, Semicolon, Stop]), &[Damage, Effect]);
            let is_damage = |at| {
                self.sense(at) == Dice
                    || self.sense(at) == Number && (self.sense(at + 1) == Open || self.damage_type(at + 1).is_some())
            };
            let (mut body, mut next) = (None, at + 1);
            match self.sense(at) {
                Add | Minus if self.sense(at + 1) == Number => {
                    next = at + 2;
                    while self.sense(next) == Slash && self.sense(self.past(next + 1, &[Add, Minus])) == Number {
                        next = self.past(next + 1, &[Add, Minus]) + 1;
                    }
                    entry.is_magical |= entry.bonuses.replace(at..next).is_some();
                }
                // The brackets of "(2d6+4)[slashing]" are a formula's own.
                Open if self.has(at..self.close(at), &[Dice]) && self.is_labelled(self.close(at)) => {
                    next = (self.close(at) + 2).min(span.end);
                    body = Some(at..next);
                }
                Open => {
                    let close = self.close(at).min(span.end);
                    // The number in "claws (2) +5" counts claws.
                    let is_count = entry.bonuses.is_none() && self.signed(close + 1).is_some();
                    let holds_damage = self.has(at..close, &[Dice])
                        || self.sense(at + 1) == Number && !self.is_idle(at + 1) && !is_count;
                    (body, next) = ((holds_damage && !announces(close + 1)).then_some(at + 1..close), close + 1);
                }
                Damage | Effect if is_aimed => (body, next) = (Some(at + 1..span.end), span.end),
                Dice | Number
                    if is_aimed && is_damage(at) && !matches!(self.before(at), Add | Minus | Times | Slash) =>
                {
                    (body, next) = (Some(at..span.end), span.end)
                }
                Comma | Semicolon if announces(at) || is_aimed && is_damage(at + 1) => {}
                Comma | Semicolon if is_aimed || entry.bonuses.is_none() => entry = from(next),
                Or if is_aimed || !entries.is_empty() && entry.bonuses.is_none() => {
                    (entry, choice) = (from(next), choice + 1)
                }
                Other if self.runs_on_from_or(at) => (entry, choice) = (from(at), choice + 1),
                And | Plus if is_aimed || at == entry.head.start || self.sense(next) == Number => entry = from(next),
                _ => {}
            }
            if let Some(body) = body {
                entries.push(Entry { head: entry.head.start..body.start, body, choice, ..entry });
                entry = from(next);
            }
            at = next;
        }
        entries
    }

    /// A line that ends in "or" may be run into the next: "(1d6) orbite +7".
    fn runs_on_from_or(&self, at: usize) -> bool {
        self.before(at) == Close && self.word(at).strip_prefix("or").is_some_and(|rest| rest.len() > 2)
    }

    /// 3.5 leaves a ray's type to its name: "electricity ray", "ray of fire".
    fn type_of_ray(&self, mut head: Span) -> Option<DamageType> {
        let ray = head.find(|&at| self.name(at) == "ray or dart")?;
        let at = if self.sense(ray + 1) == Of { ray + 2 } else { ray.checked_sub(1)? };
        self.damage_type(at).map(|(damage_type, _)| damage_type)
    }

    /// Whether a span has PF2e's mark for two or three actions, or several marks for one.
    fn marks_several_actions(&self, span: Span) -> bool {
        let is_several = |mark: &str| {
            let mut words = mark.split(['[', ']', '-', ' ']).flat_map(tokens);
            matches!(mark, "⬺" | "⬽") || mark.contains(['2', '3']) || words.any(|word| word.sense == Count)
        };
        let marks: Vec<_> = span.filter(|&at| self.name(at) == "action mark").map(|at| self.word(at)).collect();
        marks.windows(2).any(|pair| pair[0] == pair[1] && pair[0].chars().count() == 1)
            || marks.into_iter().any(is_several)
    }

    fn is_labelled(&self, close: usize) -> bool {
        self.sense(close + 1) == Label && self.is_attached(close + 1)
    }

    /// Adds an entry to the action, if it deals damage. One that `is_other` came after "or".
    fn entry(&mut self, entry: &Entry, label: Span, is_other: bool, action: &mut Action) -> Result<bool> {
        let Entry { head, bonuses, body, .. } = entry;
        if self.runs_on_from_or(head.start) {
            self.tokens[head.start].start += "or".len();
        }
        let criticals = self.criticals(body.clone(), true);
        action.is_strike = self.before(body.start) == Damage || self.has_name(0..label.end, "action mark");
        action.is_slow = self.marks_several_actions(0..head.end) || self.reload(head.clone()).is_some();
        let side = if action.is_strike { self.side_damage(body.clone())? } else { Default::default() };
        let mut amounts = self.amounts(body.clone(), self.before(body.start) != Effect, true)?;
        if amounts.is_empty() {
            self.mark_unread(body.clone());
            return Ok(false);
        }
        if amounts[0].types.is_empty() {
            amounts[0].types.extend(self.type_of_ray(head.clone()));
        }
        let blow =
            self.action_damage(&amounts, ClauseContext { end: body.end, is_terse: true, save_is_condition: true })?;
        if is_other {
            self.mark_read(head.clone());
            action.alternatives.push(Alternative { when: self.phrase(head.clone()), damage: blow.damage });
            action.alternatives.extend(blow.alternatives);
            return Ok(true);
        }
        let first = self.past(head.start, &[Melee, Ranged, Mark]);
        let count = self.how_many(first).filter(|&count| count > 0);
        let bonuses = bonuses.clone().unwrap_or(head.end..head.end);
        let name = first + usize::from(count.is_some())..bonuses.start;
        // Dice or a bare number in a head are a count or a bonus that we can't use.
        for at in head.clone() {
            let is_lost = at < name.end
                && at >= name.start
                && (self.sense(at) == Dice || self.sense(at) == Number && self.before(at) != Add);
            self.tokens[at].is_read |= at < bonuses.end && !is_lost
                || self.is(at, &[Melee, Ranged, Property, Attack, Number]) && !is_lost && self.before(at) != Other;
        }
        let count = count.or_else(|| self.times(name.clone()));
        // After the bonus, "x3" is as likely to be a critical's multiplier as a count.
        self.quote_counts(bonuses.end..head.end);
        action.name = Some(self.phrase(self.until(name.clone(), &[Open, Label])));
        let plain = (name.start..name.end)
            .find(|&at| !self.is(at, &[Add, Number, Property, Size]) && self.name(at) != "masterwork");
        let arm = plain.map(|plain| Arm::Weapon(self.phrase(self.until(plain..name.end, &[Open, Label]))));
        let mut properties = blow.properties;
        properties.extend(self.properties(label));
        properties.extend(self.properties_of_head(head.clone()));
        properties.extend(entry.is_magical.then_some("magical"));
        properties.extend(self.stated_properties(head.start..body.end));
        let is_ray = self.is_untyped_ray(head.clone(), &amounts[0], criticals);
        properties.retain(|&property| !is_ray || property != "ranged");
        let is_agile = self.labels_show_agile(head.clone(), self.signed(bonuses.start));
        properties.extend(is_agile.then_some("agile"));
        let traits = self.traits(head.start..body.end, &amounts);
        let mut attack =
            StatedAttack { count: count.unwrap_or(1), arm, ..StatedAttack::new(blow.damage, criticals, side) };
        attack.add_properties(&properties);
        attack.add_properties(&traits);
        for at in bonuses.clone() {
            if self.sense(at) == Number {
                let bonus = self.signed(at - 1).or(self.integer(at));
                self.tokens[at].is_read = bonus.is_some();
                action.attacks.push(StatedAttack { bonus, ..attack.clone() });
            }
        }
        action.attacks.extend(bonuses.is_empty().then_some(attack));
        action.alternatives.extend(blow.alternatives);
        Ok(true)
    }
}
