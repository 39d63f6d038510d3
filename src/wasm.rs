//! The bindings: the only code that knows JavaScript. The types and their docs are in `pkg/api.ts`.
//!
//! Arguments are plain data, which `pkg/guard.ts` has copied. A mistake is thrown as `{ code, reason, path, params }`.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::api::DRAWN_SEED;
use crate::error::At;
use crate::{Error, ErrorCode, ErrorReason, Params, Read, Result, Target, Value, limits};

type Answer = std::result::Result<JsValue, JsValue>;

fn answer(result: &impl Serialize) -> Answer {
    // Only a whole number that a float would round can fail.
    Ok(result.serialize(&Serializer::json_compatible()).map_err(|_| Error::new(ErrorReason::ResultTooLarge))?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[derive(Serialize)]
        struct Thrown<'a> {
            code: ErrorCode,
            reason: ErrorReason,
            path: &'a str,
            params: &'a Params,
        }
        let thrown = Thrown { code: error.code(), reason: error.reason(), path: error.path(), params: error.params() };
        thrown.serialize(&Serializer::json_compatible()).unwrap_or_default()
    }
}

fn value(argument: JsValue) -> Result<Value> {
    if argument.is_undefined() {
        return Ok(Value::Absent);
    }
    serde_wasm_bindgen::from_value(argument).map_err(|_| Error::new(ErrorReason::Unreadable))
}

fn read<T: Read>(argument: JsValue) -> Result<T> {
    T::read(value(argument)?)
}

/// A record that may be left out.
fn optional(argument: JsValue) -> Result<Value> {
    value(argument).map(|given| if given.is_given() { given } else { Value::EMPTY })
}

/// The core has no source of chance, so a seed that is left out is drawn here.
fn draw() -> Value {
    Value::Number((js_sys::Math::random() * 4_294_967_296.0).floor())
}

fn seeded<T: Read>(mut record: Value) -> Result<T> {
    if !record.has("seed") {
        record.set("seed", draw());
    }
    T::read(record)
}

fn seeded_spec(mut spec: Value) -> Value {
    spec.set(DRAWN_SEED, draw());
    spec
}

fn target(state: JsValue) -> Result<Target> {
    read(state).at("target")
}

/// Reading a fire takes work, so a long list of targets is stopped as soon as theirs is too much.
fn entries<T: Read>(listed: JsValue, target: fn(&T) -> &Target) -> Result<Vec<T>> {
    let mut work = 0;
    let entry = |(index, entry)| {
        let entry = T::read(entry).at_entry("entries", index)?;
        work += target(&entry).fire_work();
        limits::WORK.allow(work).at("entries").map(|()| entry)
    };
    read::<Vec<Value>>(listed).at("entries")?.into_iter().enumerate().map(entry).collect()
}

#[wasm_bindgen(js_name = createObject)]
pub fn create_object(spec: JsValue) -> Answer {
    answer(&crate::create_object(&seeded_spec(value(spec)?))?)
}

#[wasm_bindgen(js_name = createStructure)]
pub fn create_structure(spec: JsValue) -> Answer {
    answer(&crate::create_structure(&seeded_spec(value(spec)?))?)
}

#[wasm_bindgen]
pub fn load(stored: JsValue) -> Answer {
    answer(&read::<Target>(stored)?)
}

#[wasm_bindgen]
pub fn update(state: JsValue, changes: JsValue) -> Answer {
    answer(&crate::update(&target(state)?, &seeded(value(changes)?)?)?)
}

#[wasm_bindgen]
pub fn inspect(state: JsValue, options: JsValue) -> Answer {
    match crate::InspectOptions::read(optional(options)?)?.numbers {
        Some(false) => answer(&crate::inspect_for_players(&target(state)?)),
        _ => answer(&crate::inspect(&target(state)?)),
    }
}

#[wasm_bindgen]
pub fn redact(result: JsValue) -> Answer {
    let result = value(result)?;
    if result.has("outcomes") { answer(&crate::redact_all(&result)?) } else { answer(&crate::redact(&result)?) }
}

#[wasm_bindgen]
pub fn tables(ruleset: JsValue, options: JsValue) -> Answer {
    let ruleset = read(ruleset).at("ruleset")?;
    match optional(options)?.take("campaign") {
        Value::Absent | Value::Null => answer(&crate::tables(ruleset)),
        #[cfg(feature = "campaign")]
        campaign => answer(&crate::tables_with(ruleset, &Read::read(campaign).at("campaign")?)?),
        #[cfg(not(feature = "campaign"))]
        _ => Err(Error::of("campaign", ErrorReason::NotInCore).into()),
    }
}

#[wasm_bindgen(js_name = applyDamage)]
pub fn apply_damage(state: JsValue, hit: JsValue) -> Answer {
    answer(&crate::apply_damage(&target(state)?, &read(hit)?)?)
}

#[wasm_bindgen]
pub fn attack(state: JsValue, attack: JsValue) -> Answer {
    answer(&crate::attack(&target(state)?, &seeded(value(attack)?)?)?)
}

#[wasm_bindgen(js_name = applyArea)]
pub fn apply_area(listed: JsValue, effect: JsValue) -> Answer {
    let listed = entries(listed, |entry: &crate::AreaEntry| &entry.target)?;
    answer(&crate::apply_area(&listed, &seeded(value(effect)?)?)?)
}

#[wasm_bindgen]
pub fn demolish(state: JsValue, check: JsValue) -> Answer {
    answer(&crate::demolish(&target(state)?, &seeded(value(check)?)?)?)
}

#[wasm_bindgen]
pub fn force(state: JsValue, check: JsValue) -> Answer {
    answer(&crate::force(&target(state)?, &seeded(optional(check)?)?)?)
}

#[wasm_bindgen(js_name = setHolder)]
pub fn set_holder(state: JsValue, holder: JsValue) -> Answer {
    // Only null drops an object: a forgotten argument is a mistake.
    let holder = if holder.is_null() { None } else { Some(read(holder)?) };
    answer(&crate::set_holder(&target(state)?, holder.as_ref())?)
}

#[wasm_bindgen(js_name = applyEffect)]
pub fn apply_effect(state: JsValue, effect: JsValue) -> Answer {
    answer(&crate::apply_effect(&target(state)?, &read(effect)?)?)
}

#[wasm_bindgen(js_name = savingThrow)]
pub fn saving_throw(state: JsValue, save: JsValue) -> Answer {
    answer(&crate::saving_throw(&target(state)?, &Read::read(optional(save)?)?)?)
}

#[wasm_bindgen]
pub fn ignite(state: JsValue, fire: JsValue) -> Answer {
    answer(&crate::ignite(&target(state)?, &Read::read(optional(fire)?)?)?)
}

#[wasm_bindgen]
pub fn extinguish(state: JsValue, attempt: JsValue) -> Answer {
    answer(&crate::extinguish(&target(state)?, &Read::read(optional(attempt)?)?)?)
}

#[wasm_bindgen(js_name = endRound)]
pub fn end_round(state: JsValue, time: JsValue) -> Answer {
    answer(&crate::end_round(&target(state)?, &seeded(optional(time)?)?)?)
}

#[wasm_bindgen(js_name = endSceneRound)]
pub fn end_scene_round(listed: JsValue, time: JsValue) -> Answer {
    let listed = entries(listed, |entry: &crate::SceneEntry| &entry.target)?;
    answer(&crate::end_scene_round(&listed, &seeded(optional(time)?)?)?)
}

#[wasm_bindgen]
pub fn repair(state: JsValue, repair: JsValue) -> Answer {
    answer(&crate::repair(&target(state)?, &seeded(value(repair)?)?)?)
}

#[wasm_bindgen]
pub fn roll(formula: JsValue, options: JsValue) -> Answer {
    let options = seeded(optional(options)?)?;
    answer(&crate::roll(&read::<String>(formula).at("formula")?, &options).or_at("formula")?)
}

#[cfg(feature = "stat-block")]
#[wasm_bindgen(js_name = read)]
pub fn read_text(text: JsValue, options: JsValue) -> Answer {
    let options = Read::read(optional(options)?)?;
    // A pasted text has a limit of its own, above that of any other.
    let text = match value(text).at("text")? {
        Value::Text(text) => text,
        other => String::read(other).at("text")?,
    };
    answer(&crate::read(&text, &options).or_at("text")?)
}

#[cfg(feature = "odds")]
#[wasm_bindgen]
pub fn distribution(formula: JsValue, options: JsValue) -> Answer {
    let options = Read::read(optional(options)?)?;
    answer(&crate::distribution(&read::<String>(formula).at("formula")?, &options).or_at("formula")?)
}

#[cfg(feature = "odds")]
#[wasm_bindgen]
pub fn odds(state: JsValue, plan: JsValue) -> Answer {
    let plan = read(plan)?;
    answer(&crate::odds(&target(state)?, &plan)?)
}

#[cfg(feature = "odds")]
#[wasm_bindgen]
pub fn tune(subject: JsValue, goal: JsValue) -> Answer {
    let (goal, subject) = (read(goal)?, value(subject)?);
    answer(&crate::tune(&if subject.has("format") { subject } else { seeded_spec(subject) }, &goal)?)
}

#[cfg(feature = "odds")]
#[wasm_bindgen]
pub fn advise(state: JsValue, plan: JsValue) -> Answer {
    let plan = read(plan)?;
    answer(&crate::advise(&target(state)?, &plan)?)
}

#[cfg(feature = "odds")]
#[wasm_bindgen(js_name = playRound)]
pub fn play_round(state: JsValue, plan: JsValue) -> Answer {
    let mut plan = value(plan)?;
    let seed = Some(plan.take("seed")).filter(Value::is_given).unwrap_or_else(draw);
    let (seed, plan) = (Read::read(seed).at("seed")?, Read::read(plan)?);
    answer(&crate::play_round(&target(state)?, &plan, seed)?)
}
