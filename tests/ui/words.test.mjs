import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as sunderkit from "sunderkit";
import * as core from "sunderkit/core";
import * as slim from "sunderkit/slim";
import { languageOf, parseField, RULESETS, translator } from "sunderkit/ui";

const { applyDamage, createObject, createStructure, ignite, inspect } = sunderkit;
const [en, pt] = [translator(sunderkit), translator(sunderkit, "pt-BR")];

function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail("It threw nothing.");
}

test("no error or warning quotes code, in either language", () => {
  const quoting = [en, pt].flatMap(({ messages }) =>
    Object.entries(messages).filter(
      ([key, text]) =>
        /^(error|warning|input)\./.test(key) &&
        /^$|\(\)|[a-z][A-Z]|: (true|false)|\{ |\bnull\b/.test(text.replace(/\{\w+\}/g, "…")),
    ),
  );
  assert.deepEqual(quoting, []);
});

test("Portuguese has each of English's sentences, with the same placeholders", () => {
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  for (const [key, text] of Object.entries(en.messages)) {
    if (text === sunderkit.messages[key]) continue;
    assert.deepEqual(placeholders(pt.messages[key]), placeholders(text), key);
    if (/^(error|warning|input)\./.test(key)) assert.notEqual(pt.messages[key], text, key);
  }
});

test("an error is worded for beside its field, or with the field's label", () => {
  const typo = thrown(() => createObject({ ruleset: "5e-expanded", preset: "door", immune: ["fier"] }));
  const line = 'Unknown damage type "fier". Did you mean "fire"? A new type goes in “Your own damage types”.';
  assert.deepEqual([en.error(typo), en.error(typo, { named: true })], [line, `Also immune to: ${line}`]);
  const slip = thrown(() => parseField({ name: "hp", kind: "whole" }, "-4"));
  assert.deepEqual([slip.path, slip.reason, slip.message], ["hp", "too-small", "This can't be below 0."]);
  assert.equal(pt.error(slip, { named: true }), "Pontos de vida: Não pode ser menor que 0.");
  assert.equal(en.error(new Error("The host's own.")), "The host's own.");
});

test("a host's own messages come first, and reach the steps too", () => {
  const words = translator(sunderkit, "en", { "name.fire": "feu", "field.hp": "PV" });
  const outcome = applyDamage(createObject({ ruleset: "5e-expanded", preset: "door" }), {
    damage: [{ amount: 3, type: "fire" }],
  });
  assert.equal(words.label({ name: "hp" }), "PV");
  assert.match(words.explain(outcome).join(" "), /feu/);
});

test("a status line has numbers for the GM and none for players", () => {
  const door = createObject({ ruleset: "5e-expanded", preset: "door", hp: 18, breakDC: 15 });
  const report = inspect(ignite(applyDamage(door, { damage: 12 }).target, { damage: 2 }).target);
  assert.equal(en.status(report), "Damaged · 6 of 18 hit points · AC 15 · Break DC 15 · Burning (DC 10)");
  assert.equal(en.status(report, { numbers: false }), "Damaged · Burning");
  const shield = createObject({ ruleset: "riven", preset: "shield", riven: 5 });
  assert.equal(en.status(inspect(shield)), "Broken · 5 of 7 Riven · Hardness 3");
});

test("a door that has been forced is open", () => {
  const { target } = sunderkit.force(createObject({ ruleset: "pf2e", preset: "simple door" }), { d20: 15, bonus: 5 });
  assert.deepEqual(
    [en.condition(inspect(target)), en.status(inspect(target), { numbers: false })],
    ["broken, open", "Broken, open"],
  );
});

test("a segment has its own line, and falls with its structure", () => {
  const wall = (fallsAfter) =>
    createStructure({ ruleset: "5e-expanded", material: "stone", hp: 10, segments: 3, fallsAfter });
  const line = (target, segment) =>
    en.status(inspect(applyDamage(target, { damage: 99, segment: 0 }).target), { segment, numbers: false });
  assert.deepEqual(
    [line(wall(2), 0), line(wall(2), 1), line(wall(1), 1)],
    ["Destroyed · 2 of 3 segments stand", "Intact · 2 of 3 segments stand", "Destroyed · 0 of 3 segments stand"],
  );
});

test("each ruleset has a title", () => {
  assert.deepEqual(RULESETS.map(en.title), ["SRD 5.2", "SRD 5.1", "5e Expanded", "PF2e", "PF1e", "3.5", "Riven"]);
  assert.equal(pt.title("5e-expanded"), "5e Expandida");
});

test("the first language tag that has words decides", () => {
  const tags = [["pt-PT"], ["pt_BR"], ["fr", "pt", "en"], ["en-GB", "pt"], ["ptx", null], []];
  assert.deepEqual(
    tags.map((some) => languageOf(...some)),
    ["pt-BR", "pt-BR", "pt-BR", "en", "en", "en"],
  );
});

test("it imports no entry, and words the slim and core entries' errors too", async () => {
  const code = readFileSync(new URL(import.meta.resolve("sunderkit/ui")), "utf8");
  assert.deepEqual(
    code.match(/(?<=^import .*")[^"]+(?=";)/gm).filter((path) => path !== "../locales/pt-BR.js"),
    [],
  );
  assert.doesNotMatch(code, /WebAssembly/);
  await slim.init();
  for (const entry of [slim, core]) {
    const error = thrown(() => entry.createObject({ ruleset: "srd-5.2", size: "large" }));
    assert.equal(translator(entry).error(error), "Pick a material, or type its AC.");
  }
});

test("names that an error or a warning quotes are in the GM's language", () => {
  const words = translator(sunderkit, "pt-BR");
  const shield = sunderkit.createObject({ ruleset: "pf2e", preset: "steel shield" });
  const blocked = sunderkit.applyDamage(shield, { damage: 9, block: true, multiplier: 2, critical: true });
  assert.match(words.explain(blocked).join(" "), /Acerto crítico não tem efeito.*Multiplicador não tem efeito/);
  const held = sunderkit.setHolder(sunderkit.createObject({ ruleset: "riven", preset: "shield" }), {
    defenses: { ac: 12 },
  }).target;
  assert.throws(
    () => sunderkit.attack(held, { damage: 9, against: "reflex" }),
    (error) => words.error(error).startsWith('Defesa desconhecida: "Reflexos". Escolha entre: CA.'),
  );
  assert.equal(words.word("deadly d10"), "mortal d10");
});
