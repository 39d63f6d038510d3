//! The reference values in tests/cases, which come from the rule texts and from a separate model in exact fractions.

use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

impl Entry {
    fn with_json(&self, name: &str, arguments: &[Json]) -> Result<Json, JsValue> {
        let arguments: Vec<_> = arguments.iter().map(|each| JSON::parse(&each.to_string()).unwrap()).collect();
        self.call(name, &arguments).map(|result| json_of(&result))
    }

    /// Each call after the first acts on the target so far, once that has been through JSON.
    fn play(&self, calls: &[Json]) -> Result<Json, JsValue> {
        let (mut result, mut target) = (Json::Null, None);
        for call in calls {
            let (name, given) = call.as_array().unwrap().split_first().unwrap();
            result = self.with_json(name.as_str().unwrap(), &[target.as_slice(), given].concat())?;
            target = result.get("target").cloned().or(target).or(Some(result.clone()));
        }
        if calls[0][0] == "read" {
            self.measure(&mut result)?;
        }
        Ok(result)
    }

    /// So that no case depends on how a formula is spelt, each blow of a reading gets its mean and its types.
    fn measure(&self, reading: &mut Json) -> Result<(), JsValue> {
        for list in ["attacks", "alternatives"] {
            for blow in reading[list].as_array_mut().into_iter().flatten() {
                let damage = [blow["damage"].clone()];
                blow["mean"] = self.with_json("distribution", &damage)?["mean"].clone();
                for part in self.with_json("roll", &damage)?["parts"].as_array().unwrap() {
                    blow["types"][part["type"].as_str().unwrap_or("untyped")] = json!(true);
                }
            }
        }
        Ok(())
    }
}

fn assert_holds(got: &Json, wanted: &Json, place: &str) {
    match wanted {
        Json::Number(number) => {
            let (got, number) = (got.as_f64().unwrap_or(f64::NAN), number.as_f64().unwrap());
            assert!((got - number).abs() <= 1e-9 * number.abs() + 1e-13, "{place} is {got}, not {number}");
        }
        Json::Array(list) => {
            list.iter().enumerate().for_each(|(at, inner)| holds_at(got, &at.to_string(), inner, place))
        }
        Json::Object(record) => record.iter().for_each(|(key, inner)| holds_at(got, key, inner, place)),
        _ => assert_eq!(got, wanted, "{place}"),
    }
}

fn holds_at(got: &Json, key: &str, wanted: &Json, place: &str) {
    let length = got.as_array().filter(|_| key == "length").map(|list| json!(list.len()));
    let inner = length.as_ref().or(got.pointer(&format!("/{key}")));
    assert_holds(inner.unwrap_or_else(|| panic!("{place} has no {key}")), wanted, &format!("{place}.{key}"));
}

macro_rules! files {
    ($($file:ident),+) => {$(
        #[wasm_bindgen_test]
        async fn $file() {
            every_case_holds(include_str!(concat!("../cases/", stringify!($file), ".json"))).await;
        }
    )+};
}

files!(
    arms,
    damage,
    defaults,
    formulas,
    objects,
    odds,
    party,
    pasted,
    pathfinder,
    play,
    spells_5e,
    spells_ogl,
    spells_pf2e
);

async fn every_case_holds(file: &str) {
    let (kit, cases) = (Entry::load("index").await, serde_json::from_str::<Vec<Json>>(file).unwrap());
    assert!(!cases.is_empty());
    for case in cases {
        let name = case["name"].as_str().unwrap();
        match (kit.play(case["calls"].as_array().unwrap()), case["throws"].as_str()) {
            (Ok(result), None) => assert_holds(&result, &case["expect"], name),
            (Err(error), Some(says)) => {
                assert_eq!(kit.call("isSunderkitError", std::slice::from_ref(&error)), Ok(JsValue::TRUE), "{name}");
                assert!(get(&error, "message").as_string().unwrap().contains(says), "{name}: {error:?}");
            }
            (other, _) => panic!("{name}: {other:?}"),
        }
    }
}
