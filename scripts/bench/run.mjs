// `npm run bench`: ratios measured side by side through the public API. docs/performance.md has the method.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import {
  advise,
  applyArea,
  applyDamage,
  attack,
  createObject,
  distribution,
  endSceneRound,
  ignite,
  odds,
  read,
  roll,
} from "sunderkit";
import { coldStarts } from "./cold.mjs";
import { freshInstance } from "./instance.mjs";
import { report, time } from "./measure.mjs";
import { asMember, BLESSED, PARTY, UNDECIDED } from "./party.mjs";
import { plain, poolCalc, yipe, yipeParty } from "./rivals.mjs";
import { timeSieges } from "./sieges.mjs";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);

const wall = (/** @type {number} */ hp) => createObject({ ruleset: "srd-5.2", ac: 17, hp, threshold: 20 });
const siege = { attacks: [{ damage: "8d10[piercing]", bonus: 8 }], rounds: 20 };
const [castle, citadel] = [wall(300), wall(3000)];
const gate = (/** @type {number} */ hp) => createObject({ ruleset: "srd-5.2", ac: 17, hp, threshold: 10, breakDC: 27 });
const [cityGate, greatGate] = [gate(300), gate(3000)];

/** @param {string} what @param {() => import("./rivals.mjs").Answer} rival @param {() => import("sunderkit").Odds} own @param {number} floor */
function race(what, rival, own, floor) {
  const [theirs, ours] = [rival(), own()];
  const gaps = [theirs.mean - (ours.mean ?? 0), ...theirs.cdf.map((chance, round) => chance - (ours.cdf[round] ?? 0))];
  assert.ok(
    gaps.every((gap) => Math.abs(gap) < 1e-9),
    `${what}: the answers differ`,
  );
  const [slow = 0, quick = 0] = time(rival, own);
  report(what, slow, quick, "≥", floor);
}

const besiege = () => odds(castle, siege);
race("the castle wall: @yipe/dice / odds", () => yipe(300, 20), besiege, 80);
race("the castle wall: dice-pool-calc / odds", () => poolCalc(300, 20), besiege, 100);
race("the castle wall: plain JS / odds", () => plain(300, 20), besiege, 3.5);
const blessed = { party: BLESSED.map(asMember), rounds: 20 };
race(
  "a real party: @yipe/dice / odds",
  () => yipeParty(BLESSED, cityGate, 20),
  () => odds(cityGate, blessed),
  50,
);

const [large = 0, small = 0] = time(
  () => odds(citadel, siege),
  () => odds(castle, siege),
);
report("odds: time at 3,000 hp / at 300", large, small, "≤", 25);
const memoryAfter = async (/** @type {typeof castle} */ target) => {
  const { kit, bytes } = await freshInstance();
  kit.odds(target, siege);
  return bytes() / 1024;
};
report("odds: wasm memory at 3,000 hp / at 300", await memoryAfter(citadel), await memoryAfter(castle), "≤", 12, "KiB");

const [walling = 0, partying = 0, tenfold = 0, advising = 0] = time(
  () => odds(castle, siege),
  () => odds(cityGate, { party: PARTY }),
  () => odds(greatGate, { party: PARTY }),
  () => advise(cityGate, { party: UNDECIDED }),
);
report("a party of four / the castle wall", partying, walling, "≤", 30);
report("that party: time at 3,000 hp / at 300", tenfold, partying, "≤", 12);
report("advise, with three actions each / that party", advising, partying, "≤", 200);

const door = createObject({ ruleset: "5e-expanded", material: "wood", size: "medium", threshold: 10 });
const hit = { damage: 6, type: "fire" };
const carried = [door, hit, applyDamage(door, hit)];
const [applying = 0, json = 0] = time(
  () => applyDamage(door, hit),
  () => JSON.parse(JSON.stringify(carried)),
);
report("applyDamage / JSON round trip", applying, json, "≤", 7);

const swing = { bonus: 7, seed: 1 };
const [named = 0, speltOut = 0] = time(
  () => attack(castle, { ...swing, weapon: "warhammer", modifier: 4 }),
  () => attack(castle, { ...swing, damage: "1d8+4 bludgeoning" }),
);
report("a named attack / the same spelt out", named, speltOut, "≤", 1.5);

const strike = { damage: 20, type: "slashing" };
const flaming = { attacks: [{ damage: "2d12+6 slashing + 1d6 fire", bonus: 8 }], rounds: 20 };
const srd = createObject({
  ruleset: "srd-5.2",
  ac: 17,
  hp: 300,
  reduction: 5,
  vulnerable: ["fire"],
  resistant: ["cold"],
});
for (const ruleset of /** @type {const} */ (["pf2e", "pf1e", "srd-3.5"])) {
  const lists = { weaknesses: [{ type: "fire", amount: 3 }], resistances: [{ type: "cold", amount: 5 }] };
  const hard = createObject({ ruleset, ac: 17, hp: 300, hardness: 5, ...lists });
  const [hitting = 0, srdHitting = 0, counting = 0, srdCounting = 0] = time(
    () => applyDamage(hard, strike),
    () => applyDamage(srd, strike),
    () => odds(hard, flaming),
    () => odds(srd, flaming),
  );
  report(`applyDamage: ${ruleset} / srd-5.2`, hitting, srdHitting, "≤", 1.5);
  report(`odds: ${ruleset} / srd-5.2`, counting, srdCounting, "≤", 1.5);
}

const [roller = 0, rolling = 0] = time(
  () => new DiceRoll("2d6+5").total,
  () => roll("2d6+5").total,
);
report("@dice-roller/rpg-dice-roller / roll", roller, rolling, "≥", 1);

const line =
  "Kiln Fist. Melee Weapon Attack: +8 to hit, reach 10 ft., one target. Hit: 12 (3d6 + 2) bludgeoning damage plus 13 (2d12) fire damage.";
const [reading = 0, itsFormula = 0] = time(
  () => read(line),
  () => roll("3d6+2 bludgeoning + 2d12 fire"),
);
report("read a line / roll its formula", reading, itsFormula, "≤", 25);
const rider = " If the target is a creature, it must succeed on a DC 13 Strength saving throw or be pushed 10 feet.";
const passage = (/** @type {number} */ times) => {
  const text = line + rider.repeat(times);
  return () => read(text);
};
const [long = 0, short = 0] = time(passage(12), passage(0));
report("read: ten times the text", long, short, "≤", 12);
const block = (/** @type {number} */ length) => {
  const actions = Array.from({ length }, (_, at) => `${line.replace("Kiln", `Kiln ${at}`)}${rider.repeat(3)}`);
  const text = `Kiln Golem\nLarge construct\nArmor Class 17\nHit Points 90\nActions\n${actions.join("\n")}`;
  return () => read(text);
};
const [whole = 0, tenth = 0] = time(block(100), block(10));
report("read: a block of 44,000 characters / a tenth of it", whole, tenth, "≤", 12);

const area = (/** @type {number} */ length) => {
  const entries = Array.from({ length }, () => ({ target: door }));
  return () => applyArea(entries, { damage: "8d6 fire", save: "dexterity" });
};
const [many = 0, few = 0] = time(area(10_000), area(1000));
report("applyArea: 10,000 objects / 1,000", many, few, "≤", 12);

/** A grid that wraps round, on which one prop in ten burns and lights its four neighbours. */
const scene = (/** @type {number} */ length) => {
  const burning = ignite(door, { damage: 6 }).target;
  const entries = Array.from({ length }, (_, at) => ({
    target: at % 10 === 0 ? burning : door,
    neighbours: [1, -1, 33, -33].map((step) => (at + step + length) % length),
  }));
  return () => endSceneRound(entries, { spread: true, dry: true, enclosed: true });
};
const [town = 0, street = 0] = time(scene(10_000), scene(1000));
report("endSceneRound: 10,000 props / 1,000", town, street, "≤", 12);

const { kit, bytes } = await freshInstance();
const play = (/** @type {number} */ calls) => {
  for (let call = 0; call < calls; call += 10) {
    for (let good = 0; good < 9; good++) kit.applyDamage(door, hit);
    assert.throws(() => kit.applyDamage(door, { damage: -1 }));
  }
  return bytes() / 1024;
};
const first = play(1000);
report("wasm memory after a million calls / a thousand", play(999_000), first, "≤", 1, "KiB");

const gzipped = (/** @type {string} */ entry) => gzipSync(readFileSync(new URL(import.meta.resolve(entry)))).length;
const [wasm = 0, slim = 0, inline = 0, core = 0, element = 0, object = 0] = [
  "/sunderkit.wasm",
  "/slim",
  "",
  "/core",
  "/element",
  "/object",
].map((entry) => gzipped(`sunderkit${entry}`) / 1000);
report("gzipped: one-file entry / wasm and its loader", inline, wasm + slim, "≤", 1.1, "KB");

const cold = coldStarts();
report("cold: import and first hit / compiling the wasm", cold.inline, cold.lazy, "≤", 8);
console.log(
  `\nCold, through slim: ${cold.slim.toFixed(1)} ms. Compiling every function at once: ${cold.eager.toFixed(1)} ms.`,
);

await timeSieges();

const party = {
  attacks: Array.from({ length: 8 }, (_, at) => ({ damage: `2d6+${at} slashing + 1d8 fire`, bonus: 7 })),
  rounds: 200,
};
const keep = createObject({ ruleset: "srd-5.2", ac: 17, hp: 5000, threshold: 10, reduction: 2 });
const [crowd = 0, keeping = 0] = time(
  () => odds(keep, party),
  () => distribution("20d6kh10"),
);
console.log(
  `Eight attackers against 5,000 hp: ${crowd.toFixed(0)} ms. distribution("20d6kh10"): ${keeping.toFixed(2)} ms.`,
);
const campaign = {
  materials: Array.from({ length: 200 }, (_, at) => ({ name: `wood ${at}`, like: "wood", resistant: ["fire"] })),
  presets: Array.from({ length: 500 }, (_, at) => ({ name: `gate ${at}`, material: `wood ${at % 200}`, hp: 60 })),
};
const [homebrew = 0] = time(() => createObject({ ruleset: "5e-expanded", campaign, preset: "gate 499" }));
console.log(`createObject with a campaign of 200 materials and 500 presets: ${homebrew.toFixed(0)} ms.`);
console.log(
  `Gzipped, core.js is ${core.toFixed(0)} KB, slim.js ${slim.toFixed(0)} KB, element.js ${element.toFixed(0)} KB and object.js ${object.toFixed(0)} KB.`,
);
console.log("To see what is large in the wasm: twiggy top -n 40 pkg/generated/bindings_bg.wasm");
