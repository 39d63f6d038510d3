// `sunderkit/core` is a second build of the rules, so it is held to the whole one.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as whole from "sunderkit";
import * as core from "sunderkit/core";
import { namesIn } from "./names.mjs";

/** Makes, hits, burns, forces, repairs and shows a wall. */
function play(kit, ruleset) {
  const spec = { ruleset, material: ruleset === "riven" ? "oak" : "wood", breakDC: 12, segments: 2 };
  let target = kit.createStructure(spec);
  const outcomes = [
    ["attack", { damage: "2d6+@str slashing", data: { str: 3 }, bonus: 30, segment: 0, seed: 1 }],
    ["ignite", { damage: "2d6", segment: 1 }],
    ["endRound", { seed: 2 }],
    ["force", { bonus: 5, segment: 0, seed: 3 }],
    ["repair", { amount: 2, segment: 0 }],
    ["update", { name: "Palisade" }],
  ].map(([name, argument]) => {
    const outcome = kit[name](kit.load(JSON.stringify(target)), argument);
    target = outcome.target;
    return [outcome, kit.explain(outcome), kit.redact(outcome)];
  });
  const tables = { ...kit.tables(ruleset, {}), weapons: [], spells: [] };
  return [outcomes, kit.inspect(target), tables, kit.roll("4d6kh3", { seed: 4 })];
}

test("it has the same exports", () => assert.deepEqual(Object.keys(core), Object.keys(whole)));

for (const ruleset of namesIn("Ruleset")) {
  test(`it plays ${ruleset} as the whole package does`, () =>
    assert.deepEqual(play(core, ruleset), play(whole, ruleset)));
}

test("what it leaves out is an error that names the entry to use", () => {
  const door = core.createObject({ ruleset: "srd-5.2", preset: "door" });
  const party = [{ attacks: [{ damage: 5 }] }];
  const campaign = { presets: [{ name: "hatch", preset: "door" }] };
  for (const call of [
    (kit) => kit.odds(door, { party }),
    (kit) => kit.advise(door, { party }),
    (kit) => kit.playRound(door, { party }),
    (kit) => kit.tune(door, { party, rounds: 2 }),
    (kit) => kit.distribution("2d6"),
    (kit) => kit.attack(door, { weapon: "maul" }),
    (kit) => kit.read("Hit: 7 (2d6) fire damage."),
    (kit) => kit.attack(door, { damage: "Melee Attack Roll: +5. Hit: 7 (2d6) fire damage." }),
    (kit) => kit.createObject({ ruleset: "srd-5.2", campaign, preset: "hatch" }),
    (kit) => kit.tables("srd-5.2", { campaign }),
  ]) {
    call(whole);
    assert.throws(
      () => call(core),
      { code: "unsupported", reason: "not-in-core", message: /from "sunderkit"/ },
      `${call}`,
    );
  }
});
