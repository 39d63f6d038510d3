//! Advice, against the best that any play can do: found by backward induction over every state, with dice of its own.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;

use crate::any::seeded;
use crate::support::*;

/// A count of dice, their faces, and what is added.
type Dice = (u32, u32, u32);

#[derive(Clone, Debug)]
struct Door {
    ac: u32,
    hp: u32,
    threshold: u32,
    dc: u32,
}

#[derive(Clone, Debug)]
struct Hero {
    bonus: u32,
    weapon: Dice,
    attacks: u32,
    force: u32,
    /// A spell that always hits, and a smite, with the uses of each.
    spell: (Dice, u32),
    smite: (Dice, u32),
}

/// The door in front, its hit points, and each hero's spells and smites left.
type State = (usize, u32, [(u32, u32); 2]);

/// Whose turn it is, and its attacks left and whether it has smitten, once it has chosen to attack.
type Moment = (usize, Option<(u32, bool)>);

fn chances(all: &[Dice], times: u32) -> Vec<f64> {
    let mut chances = vec![0.0; all.iter().map(|dice| dice.2 as usize).sum()];
    chances.push(1.0);
    for faces in all.iter().flat_map(|&(count, faces, _)| vec![faces as usize; (count * times) as usize]) {
        let below = |total: usize| chances.iter().take(total).skip(total.saturating_sub(faces)).sum::<f64>();
        chances = (0..chances.len() + faces).map(|total| below(total) / faces as f64).collect();
    }
    chances
}

struct Induction<'a> {
    doors: &'a [Door],
    heroes: &'a [Hero],
    /// The least mean rounds after this one.
    known: HashMap<(State, Moment), f64>,
}

impl Induction<'_> {
    fn value(&mut self, state: State, moment: Moment) -> f64 {
        if state.0 == self.doors.len() {
            return 0.0;
        }
        if !self.known.contains_key(&(state, moment)) {
            self.solve(state);
        }
        self.known[&(state, moment)]
    }

    /// The moments of one state lead round to each other, so its value as a round starts is found by halving.
    fn solve(&mut self, state: State) {
        let mut moments = vec![(self.heroes.len(), None)];
        for (at, hero) in self.heroes.iter().enumerate().rev() {
            moments
                .extend((1..=hero.attacks).flat_map(|left| [true, false].map(|smitten| (at, Some((left, smitten))))));
            moments.push((at, None));
        }
        let mut leaving = HashMap::new();
        let (mut low, mut high) = (0.0_f64, 1e4);
        for _ in 0..40 {
            let guess = low.midpoint(high);
            self.known.insert((state, moments[0]), 1.0 + guess);
            for &moment in &moments[1..] {
                let best = self.best(state, moment, &mut leaving);
                self.known.insert((state, moment), best);
            }
            *(if self.known[&(state, (0, None))] > guess { &mut low } else { &mut high }) = guess;
        }
    }

    fn best(&mut self, state: State, (at, turn): Moment, leaving: &mut HashMap<(Moment, u8), (f64, f64)>) -> f64 {
        let (hero, door, (spells, smites)) = (&self.heroes[at], &self.doors[state.0], state.2[at]);
        let mut land = |induction: &mut Self, way: u8, dice: &[Dice], times, left, next: Moment| {
            let mut spent = state;
            spent.2[at] = left;
            let (worth, nothing) =
                *leaving.entry(((at, turn), way)).or_insert_with(|| induction.harm(spent, &chances(dice, times), next));
            worth + nothing * induction.value(spent, next)
        };
        let Some((attacks, smitten)) = turn else {
            let (next, opens) =
                ((at + 1, None), (f64::from(21 + hero.force) - f64::from(door.dc)).clamp(0.0, 20.0) / 20.0);
            let forcing = opens * self.value(self.fallen(state), next) + (1.0 - opens) * self.value(state, next);
            let casting =
                if spells > 0 { land(self, 0, &[hero.spell.0], 1, (spells - 1, smites), next) } else { f64::MAX };
            return self.value(state, (at, Some((hero.attacks, false)))).min(forcing).min(casting);
        };
        let next = |smitten| if attacks > 1 { (at, Some((attacks - 1, smitten))) } else { (at + 1, None) };
        let hits = (2..20).filter(|d20| d20 + hero.bonus >= door.ac).count() as f64 / 20.0;
        let mut worth = (0.95 - hits) * self.value(state, next(smitten));
        for (times, chance) in [(1, hits), (2, 0.05)] {
            let plain = land(self, times as u8, &[hero.weapon], times, (spells, smites), next(smitten));
            let can_smite = smites > 0 && !smitten;
            let smiting = can_smite.then(|| {
                land(self, 2 + times as u8, &[hero.weapon, hero.smite.0], times, (spells, smites - 1), next(true))
            });
            worth += chance * plain.min(smiting.unwrap_or(plain));
        }
        worth
    }

    fn fallen(&self, (front, _, left): State) -> State {
        (front + 1, self.doors.get(front + 1).map_or(0, |door| door.hp), left)
    }

    /// What the rolls that do harm are worth, and the chance of the rest.
    fn harm(&mut self, state: State, rolls: &[f64], next: Moment) -> (f64, f64) {
        let (mut worth, mut nothing) = (0.0, 0.0);
        for (total, chance) in (0..).zip(rolls).filter(|(_, chance)| **chance > 0.0) {
            match state.1.saturating_sub(total) {
                _ if total < self.doors[state.0].threshold => nothing += chance,
                0 => worth += chance * self.value(self.fallen(state), next),
                left => worth += chance * self.value((state.0, left, state.2), next),
            }
        }
        (worth, nothing)
    }
}

fn advised(doors: &[Door], heroes: &[Hero]) -> f64 {
    let written = |(count, faces, plus): Dice| format!("{count}d{faces}+{plus}");
    let member = |hero: &Hero| {
        let weapon =
            json!({ "attacks": [{ "damage": written(hero.weapon), "bonus": hero.bonus, "count": hero.attacks }] });
        let spell = json!({ "uses": hero.spell.1, "attacks": [{ "damage": written(hero.spell.0), "save": "dex" }] });
        let smite = json!([{ "damage": written(hero.smite.0), "uses": hero.smite.1 }]);
        json!({ "actions": [weapon, { "force": { "bonus": hero.force } }, spell], "firstHit": smite })
    };
    let segment = |(at, Door { ac, hp, threshold, dc }): (usize, &Door)| json!({ "ac": ac, "hp": hp, "threshold": threshold, "breakDC": dc, "behind": at.checked_sub(1) });
    let target = structure!("ruleset": "srd-5.2", "segments": Vec::from_iter(doors.iter().enumerate().map(segment)));
    call!(advise, target, { "party": Vec::from_iter(heroes.iter().map(member)) }).odds.mean.unwrap()
}

fn any_door() -> impl Strategy<Value = Door> {
    (11..20_u32, 8..45_u32, select(&[0, 0, 8, 12][..]), 15..27_u32).prop_map(|(ac, hp, threshold, dc)| Door {
        ac,
        hp,
        threshold,
        dc,
    })
}

fn any_hero() -> impl Strategy<Value = Hero> {
    let weapon = select(&[(1, 8, 3), (2, 6, 4), (1, 12, 4)][..]);
    let limited = |dice| (Just(dice), select(&[0, 0, 1, 2][..]));
    (4..9_u32, weapon, 1..3_u32, 0..7_u32, limited((3, 8, 0)), limited((2, 8, 0)))
        .prop_map(|(bonus, weapon, attacks, force, spell, smite)| Hero { bonus, weapon, attacks, force, spell, smite })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(60) })]

    #[test]
    fn advice_comes_within_two_percent_of_the_best_play(doors in prop::collection::vec(any_door(), 1..3), heroes in prop::collection::vec(any_hero(), 1..3)) {
        let left = [0, 1].map(|at| heroes.get(at).map_or((0, 0), |hero: &Hero| (hero.spell.1, hero.smite.1)));
        let best = 1.0 + Induction { doors: &doors, heroes: &heroes, known: HashMap::new() }.value((0, doors[0].hp, left), (0, None));
        let advised = advised(&doors, &heroes);
        assert!((0.999_999..1.02).contains(&(advised / best)), "{advised} for {best}");
    }
}
