import assert from "node:assert/strict";
import { test } from "node:test";
import * as sunderkit from "sunderkit";
import { formFields, formValues, parseField, RULESETS, readForm, suggestedValues, translator } from "sunderkit/ui";

const { createObject, createStructure, tables } = sunderkit;
const choices = tables("pf2e").fields.object.find(({ name }) => name === "resistances").choices;
const parse = (kind, typed) => parseField({ name: "field", kind, choices }, typed);

const FIRE = { type: "fire", amount: 5 };
const physical = (...except) => ({ type: "physical", amount: 3, except });

for (const [kind, expected, ...spellings] of [
  ["whole", 12, "12", " +12 ", "１２", "\ufeff012"],
  ["whole", undefined, "", " \u00a0"],
  ["signed", -1, "-1", "\u22121", "\u2013 1"],
  ["signed", 0, "-0"],
  ["bonus", 5, "+5", "+ 5"],
  ["bonus", "5 + 1d4", "5  + 1d4"],
  ["number", 2.5, "2.5", "2,5", "2.50"],
  ["number", 0.55, "55%", "55 %", "0,55"],
  ["bonus", "+12/+7", "+12/+7"],
  ["number", 0.125, "0.125"],
  ["flag", false, "false"],
  ["text", "A – B", " A – B "],
  ["formula", "14 - 2", "14 \u2013 2"],
  ["formula", "1.5 * 2d6", "1.5 * 2d6"],
  ["types", ["fire", "cold"], "fire, cold", "Fire and COLD", "fire/cold;", "fogo e frio", "igneo, gélido"],
  ["types", ["fier"], "fier"],
  ["choices", ["cold-iron", "magical"], "ferro frio ou mágico", "cold iron, magical"],
  [
    "amounts",
    [FIRE, physical("adamantine")],
    "fire 5, physical 3 except adamantine",
    "Fire 5; physical 3 (except adamantine)",
    "fire 5 and physical 3 except adamantine",
    "fogo 5, físico 3 exceto adamante",
    "fogo 5 e fisico 3 (exceto adamante)",
  ],
  ["amounts", [physical("adamantine", "magical")], "physical 3 (except adamantine, magical)"],
  [
    "amounts",
    [physical("magical bludgeoning")],
    "physical 3 except magical bludgeoning",
    "físico 3 exceto contundente mágico",
  ],
]) {
  test(`${kind}: ${JSON.stringify(expected)}, however it is typed`, () => {
    for (const typed of spellings) assert.deepEqual(parse(kind, typed), expected, typed);
  });
}

for (const [kind, reason, ...slips] of [
  ["whole", "not-whole", "lots", "1,200", "1.5", "1e3", "2²"],
  ["whole", "too-small", "-4"],
  ["signed", "too-large", "9".repeat(30)],
  ["bonus", "not-bonus", "five"],
  ["number", "not-number", "1.200", "-1"],
  ["formula", "negative-damage", "-30", "-2d6", "3 - 5"],
  ["formula", "not-damage", "1.200", "12,5 fire", "2d6 + 1.5"],
  ["amounts", "not-amounts", "fire", "5", "fire 5 cold 3"],
  ["text", "too-long", "x".repeat(2001)],
]) {
  test(`${kind}: ${reason}`, () => {
    for (const typed of slips) assert.throws(() => parse(kind, typed), { reason, path: "field" }, typed);
  });
}

test("an exception of two words in Portuguese is one that the package takes", () => {
  const typed = "físico 3 exceto contundente mágico";
  const spec = readForm(formFields(tables("pf2e"), "object"), {
    material: "wood",
    weaknesses: typed,
    resistances: typed,
  });
  const { weaknesses, resistances } = createObject({ ruleset: "pf2e", ...spec });
  assert.deepEqual([weaknesses, resistances], [[physical("magical bludgeoning")], [physical("magical bludgeoning")]]);
});

test("a campaign's own type is not taken for a Portuguese word", () => {
  const fields = formFields(tables("pf2e", { campaign: { customTypes: ["frio"] } }), "object");
  assert.deepEqual(readForm(fields, { immune: "Frio, fogo" }), { immune: ["frio", "fire"] });
});

test("names are read in a host's own language too", () => {
  const french = translator(sunderkit, "en", { "name.fire": "feu", "name.except": "sauf", "name.or": "ou bien" });
  const fields = formFields(tables("pf2e"), "object");
  const spec = { resistances: [{ ...FIRE, except: ["magical", "adamantine"] }] };
  assert.deepEqual(formValues(spec, french), { resistances: "feu 5 sauf magical ou bien adamantine" });
  assert.deepEqual(readForm(fields, formValues(spec, french), french), spec);
});

test("a field that goes with one preset is left out for the others, and none is for programs", () => {
  const names = (preset) => formFields(tables("srd-5.2"), "object", preset).map(({ name }) => name);
  const has = [undefined, "wall of stone", "door", ""].map((preset) => names(preset).includes("inches"));
  assert.deepEqual(has, [true, true, false, false]);
  assert.ok(!names().includes("seed"));
});

for (const ruleset of RULESETS) {
  test(`${ruleset}: the suggested values make an object and a structure`, () => {
    for (const [kind, create] of Object.entries({ object: createObject, structure: createStructure })) {
      const fields = formFields(tables(ruleset), kind, "");
      const values = { ...suggestedValues(fields), segments: "2" };
      assert.equal(create({ ruleset, ...readForm(fields, values) }).kind, kind);
    }
  });
}

test("a spec comes back from its form, in either language", () => {
  for (const { ruleset, ...spec } of [
    { ruleset: "5e-expanded", name: "Gate", hp: 30, reduction: { amount: 3, except: ["fire"] }, combustible: false },
    {
      ruleset: "pf1e",
      material: "iron",
      thickness: 0.5,
      ac: -1,
      immune: ["cold"],
      resistances: [physical("cold-iron", "magical")],
    },
    { ruleset: "pf2e", resistances: [physical("magical bludgeoning")], weaknesses: [FIRE] },
  ]) {
    for (const words of [translator(sunderkit), translator(sunderkit, "pt-BR")]) {
      assert.deepEqual(readForm(formFields(tables(ruleset), "object"), formValues(spec, words)), spec);
    }
  }
  assert.deepEqual(formValues({ material: { name: "ironwood" }, segments: [{}, null], name: null }), {});
});

test("exceptions to a reduction need its amount", () => {
  const fields = formFields(tables("5e-expanded"), "object");
  assert.throws(() => readForm(fields, { "reduction.except": "fire" }), { path: "reduction.except" });
});

test("a list takes the Portuguese names that a formula takes", () => {
  for (const typed of ["concussão", "impacto", "corte", "perfuração", "relâmpago", "sônico", "vazio", "fogo", "frio"])
    assert.deepEqual(parseField({ name: "immune", kind: "types" }, typed), [
      sunderkit.roll(`1 ${typed}`).parts[0].type,
    ]);
  assert.deepEqual(parseField({ name: "properties", kind: "choices" }, "mortal d10"), ["deadly d10"]);
});
