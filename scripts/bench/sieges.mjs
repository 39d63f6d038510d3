// The largest sieges that a table is likely to have, and how long each call takes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { advise, createObject, createStructure, ignite, inspect, odds } from "sunderkit";
import { freshInstance } from "./instance.mjs";
import { median } from "./measure.mjs";

/** @type {import("sunderkit").Member[]} */
const heroes = JSON.parse(readFileSync(new URL("../../tests/support/level-20.json", import.meta.url), "utf8"));
const fighters = [{ count: 4, attacks: [{ damage: "1d12+4 slashing", bonus: 9, count: 3 }] }];

/** @param {number} count @param {number} uses */
const paladins = (count, uses) => [
  { count, attacks: [{ damage: "2d6+4 slashing", bonus: 7, count: 2 }], firstHit: [{ damage: "2d8 radiant", uses }] },
];

/** @param {import("sunderkit").Target} wall @param {string} damage */
const alight = (wall, damage) =>
  inspect(wall).segments.reduce((lit, _, segment) => ignite(lit, { segment, damage }).target, wall);

const gate = (/** @type {number} */ hp) => createObject({ ruleset: "srd-5.2", ac: 17, hp });
const keep = createStructure({ ruleset: "srd-5.2", material: "wood", hp: 150, segments: 20, fallsAfter: 20 });
const burningKeep = alight(keep, "1d4");
const palisade = alight(
  createStructure({ ruleset: "pf2e", material: "wood", thickness: "structure", ac: 10, segments: 6 }),
  "4d6",
);
const prop = ignite(createObject({ ruleset: "srd-5.2", material: "wood", hp: 100, reduction: 3 }), {}).target;
const town = Array.from({ length: 2000 }, () => ({ target: prop }));

/** @param {string} what @param {() => unknown} call */
function clock(what, call) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  console.log(`${what.padEnd(64)}${median(times).toFixed(0).padStart(6)} ms`);
}

export async function timeSieges() {
  clock("odds: four fighters, at six burning PF2e segments", () => odds(palisade, { party: fighters }));
  clock("odds: six of level 20, at the keep", () => odds(keep, { party: heroes }));
  clock("odds: the same, with every segment burning", () => odds(burningKeep, { party: heroes }));
  clock("advise: the keep", () => advise(keep, { party: heroes }));
  clock("advise: the burning keep", () => advise(burningKeep, { party: heroes }));
  clock("odds: two paladins with 15 smites each, at 3,000 hit points", () =>
    odds(gate(3000), { party: paladins(2, 15) }),
  );
  clock("odds: six paladins with 3 smites each, at 300 hit points", () => odds(gate(300), { party: paladins(6, 3) }));
  clock("odds: refusing 50 paladins with 20 smites each", () =>
    assert.throws(() => odds(gate(30_000), { party: paladins(50, 20) }), { code: "limit" }),
  );
  const { kit, bytes } = await freshInstance();
  clock("endSceneRound: 2,000 burning props, for 100 rounds", () => kit.endSceneRound(town, { rounds: 100, seed: 1 }));
  console.log(`The wasm's memory after that: ${(bytes() / 1e6).toFixed(0)} MB.`);
}
