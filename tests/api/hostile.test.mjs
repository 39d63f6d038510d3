// Puts each awkward value in place of each argument, and of each field inside one, of every export.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freshInstance } from "../../scripts/bench/instance.mjs";

const { kit } = await freshInstance();

const explode = () => {
  throw new RangeError("from the caller's own code");
};
const cycle = { damage: [], segments: [], attacks: [] };
for (const list of Object.values(cycle)) list.push(cycle);
const { proxy: revoked, revoke } = Proxy.revocable([], {});
revoke();
const MEGABYTE = "9".repeat(1 << 20);

const AWKWARD = {
  undefined: undefined,
  null: null,
  true: true,
  zero: 0,
  "minus zero": -0,
  "minus one": -1,
  fraction: 0.5,
  NaN: Number.NaN,
  Infinity: Number.POSITIVE_INFINITY,
  "a billion": 1e9,
  "most i32": 2 ** 31 - 1,
  "least i32": -(2 ** 31),
  "most u32": 2 ** 32 - 1,
  "past u32": 2 ** 32 + 6,
  huge: 1e308,
  BigInt: 6n,
  Symbol: Symbol(),
  function: explode,
  empty: "",
  "odd text": "\0\ud800{}<b>@",
  megabyte: MEGABYTE,
  "megabyte key": { [MEGABYTE]: 1 },
  "NUL in a key": { "damage\0type": 1 },
  list: [],
  "holed list": new Array(2 ** 32 - 1),
  "list of holes": new Array(3),
  "typed array": new Uint8Array(1 << 20),
  object: {},
  "bare object": Object.create(null),
  Map: new Map([["damage", 1]]),
  Date: new Date(0),
  cycle,
  "deep list": Array.from({ length: 1e5 }).reduce((inner) => [inner], []),
  "deep object": Array.from({ length: 1e5 }).reduce((damage) => ({ damage }), {}),
  "throwing getter": Object.defineProperty({}, "damage", { enumerable: true, get: explode }),
  "throwing toString": { toString: explode },
  "throwing Proxy": new Proxy({}, { get: explode, ownKeys: explode }),
  "throwing list": new Proxy([], { get: explode }),
  "lying list": new Proxy([], { get: () => Symbol() }),
  revoked,
};

const spec = {
  ruleset: "5e-expanded",
  name: "Door",
  material: "wood",
  size: "large",
  ac: 12,
  hp: 30,
  maxHp: 40,
  threshold: 2,
  quality: "reinforced",
  reduction: { amount: 1, except: ["cold"] },
  customTypes: ["shadow"],
  immune: ["shadow"],
};
const rivenSpec = {
  ruleset: "riven",
  material: { name: "wax", hardness: 1 },
  build: "thick",
  magicRank: 1,
  fragile: 1,
  riven: 1,
};
const campaign = {
  customTypes: ["void"],
  materials: [{ name: "ironwood", like: "wood", ac: 18, resistant: ["void"] }],
  presets: [{ name: "vault", material: "ironwood", hp: 9 }],
  defaults: { threshold: 1 },
};
const holder = { name: "Brann", defenses: { ac: 12 }, opposed: 1, saveChance: 0.5 };
const door = kit.endRound(kit.ignite(kit.createObject(spec), { damage: "1d4", spellLevel: 1 }).target, {
  round: 1,
  seed: 1,
}).target;
const shield = kit.setHolder(kit.applyEffect(kit.createObject(rivenSpec), { riven: 2 }).target, holder).target;
const wallSpec = {
  ruleset: "srd-5.2",
  preset: "wall",
  material: "wood",
  rollHp: true,
  seed: 1,
  fallsAfter: 2,
  segments: [{ id: "a" }, { behind: 0 }],
};
const keepSpec = {
  ruleset: "riven",
  material: "pine",
  durability: 9,
  flammable: 1,
  construction: "expert",
  segments: 1,
};
const plank = kit.createObject({ ruleset: "pf2e", material: "wood", weaknesses: [{ type: "area", amount: 2 }] });
const wall = kit.createStructure(wallSpec);
const keep = kit.ignite(kit.createStructure(keepSpec)).target;
const hit = {
  damage: [{ amount: 9, type: "fire" }],
  multiplier: 2,
  ignore: ["threshold", { protection: "reduction", type: "fire" }],
  segment: 0,
};
const planned = {
  damage: "1d6+@a.b",
  data: { a: { b: 2 } },
  type: "cold",
  bonus: 3,
  advantage: true,
  tool: { bonus: 1 },
  multiplier: 1,
};

const party = [
  {
    name: "Paladin",
    count: 1,
    firstHit: [{ damage: "1d4", uses: 1 }],
    actions: [
      {
        uses: 1,
        every: 2,
        attacks: [{ damage: 30, bonus: "1d2", criticalOn: 19, missDamage: 2, properties: ["magical"] }],
      },
      { force: { bonus: 2, dc: 9 } },
    ],
  },
];

const planner = {
  firstHit: [{ damage: 1, uses: 1, criticalOnly: { hpAtLeast: 3 }, when: [{ segments: ["a"] }], actions: ["Breath"] }],
  actions: [{ name: "Breath", recharge: 5, when: { hpAtMost: 900, firstHitLeft: true }, attacks: [{ damage: 30 }] }],
};

const CALLS = [
  ["createObject", spec],
  ["createObject", rivenSpec],
  ["createObject", { ruleset: "srd-5.2", preset: "wall of stone", inches: 2 }],
  ["createStructure", wallSpec],
  ["createStructure", keepSpec],
  ["load", wall],
  ["update", door, { name: "Gate", maxHp: 50, hp: 9, ac: 9, threshold: "DT/5", vulnerable: ["acid"] }],
  ["update", keep, { segment: 0, ruin: 2, durability: 5, flammable: 2 }],
  ["update", wall, { segments: [{ vital: true }, { behind: "a", open: true }], fallsAfter: 1, seed: 1 }],
  ["update", shield, { spec: { ruleset: "pf2e", material: "steel", thickness: "thin" } }],
  ["inspect", shield],
  ["inspect", keep],
  ["inspect", wall, { numbers: false }],
  ["redact", kit.attack(door, { damage: "1d4", d20: 15, seed: 1 })],
  ["createObject", { ruleset: "5e-expanded", campaign, preset: "vault" }],
  [
    "createStructure",
    { ...keepSpec, consequences: [{ name: "Flood", when: "breached" }], segments: [{ id: "a" }, { behind: "a" }] },
  ],
  ["update", door, { material: "ebony", like: "wood" }],
  ["tables", "srd-5.2", { campaign, messages: { "name.wood": "madeira", "odds.mean": { one: "um", other: "mais" } } }],
  ["endSceneRound", [{ target: door, neighbours: [1] }, { target: wall }], { spread: true, rounds: 3, seed: 1 }],
  ["applyArea", [{ target: wall, segments: ["a"] }], { ignites: { damage: 2, rounds: 2 }, seed: 1 }],
  ["explain", kit.roll("2d6kh1 fire", { seed: 1 }), { summary: true }],
  ["tables", "riven"],
  ["applyDamage", door, hit],
  [
    "applyDamage",
    plank,
    { damage: "8 slashing, 4 fire", critical: true, criticalDamage: 3, properties: ["razing"], weaponDice: 2 },
  ],
  [
    "attack",
    plank,
    { damage: "1d8 piercing", bonus: "+12/+7", properties: ["deadly d8", "fatal d12"], d20: 20, seed: 1 },
  ],
  ["applyDamage", shield, { riven: 4 }],
  ["attack", wall, { ...planned, d20: [3, 19], dice: [2], seed: 1 }],
  ["applyArea", [{ target: wall, segments: [0], multiplier: 0.5, d20: 12 }], { damage: "2d6", bonus: 1, seed: 1 }],
  ["demolish", keep, { bonus: 9, type: "fire", d20: 9, segment: 0 }],
  ["force", wall, { bonus: "1d4 + 1", dc: 12, d20: 11, advantage: true, segment: 0, seed: 1 }],
  ["setHolder", shield, holder],
  ["applyEffect", shield, { name: "acid", riven: 3, saved: false }],
  ["savingThrow", shield, { saved: true, effect: "ongoing riven" }],
  ["ignite", wall, { damage: 9, spellLevel: 5, segment: 0 }],
  ["extinguish", door, { check: 12, means: "physical" }],
  ["endRound", door, { combat: "a", round: 2, rounds: 2, damage: 3, dry: true }],
  ["endRound", shield, { rounds: 2 }],
  ["repair", door, { amount: 3, restore: true, segment: 0 }],
  ["read", "Axe. Melee Attack Roll: +5. Hit: 2d6+@a fire damage.", { data: { a: 1 }, ruleset: "srd-5.2" }],
  ["roll", "2d6+@a", { data: { a: 1 }, seed: 1, dice: [1], critical: true }],
  ["distribution", "2d6+@a", { data: { a: 1 } }],
  ["odds", door, { attacks: [planned], rounds: 3 }],
  ["odds", shield, { attacks: [{ damage: 30 }] }],
  ["odds", keep, { attacks: [{ bonus: 2 }] }],
  ["odds", wall, { party }],
  ["advise", door, { party, rounds: 2 }],
  ["playRound", wall, { party: kit.playRound(wall, { party: [planner], seed: 1 }).party, seed: 1 }],
  ["odds", wall, { party: kit.playRound(wall, { party: [planner], seed: 1 }).party, rounds: 2 }],
  ["tune", shield, { party, rounds: 1.5, until: "broken" }],
  ["tune", { ruleset: "srd-5.1", ac: 9 }, { attacks: [planned], rounds: 2 }],
  [
    "explain",
    { steps: kit.applyDamage(wall, hit).steps.slice(0, 2) },
    { numbers: true, messages: { "name.fire": "feu" } },
  ],
];

/** Copies of a value with one place in it replaced, and that place's path. */
function* spoilt(value, awkward, path) {
  for (const [key, inner] of Object.entries(value)) {
    const copy = (replacement) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replacement });
    yield [copy(awkward), `${path}.${key}`];
    if (inner && typeof inner === "object") {
      for (const [deeper, where] of spoilt(inner, awkward, `${path}.${key}`)) yield [copy(deeper), where];
    }
  }
}

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const proxied = (value) =>
  value && typeof value === "object" ? new Proxy(value, { get: (held, key) => proxied(held[key]) }) : value;

test("the calls here cover every export but the type guards", () => {
  const exported = Object.keys(kit).filter((name) => !/^(messages$|is|has)/.test(name));
  assert.deepEqual([...new Set(CALLS.map(([name]) => name))].sort(), exported.sort());
});

for (const [name, ...args] of CALLS) {
  test(`${name} answers or refuses whatever it is given, and then works as before`, () => {
    const unseeded = (result) => JSON.stringify(result, (key, value) => (key === "seed" ? undefined : value));
    const right = unseeded(kit[name](...frozen(structuredClone(args))));
    assert.equal(unseeded(kit[name](...args.map(proxied))), right);
    for (const [label, awkward] of Object.entries(AWKWARD)) {
      for (const [given, path] of spoilt(args, awkward, name)) {
        let result;
        try {
          result = kit[name](...given);
        } catch (error) {
          assert.ok(
            kit.isSunderkitError(error) && error.message.length < 1500,
            `${path} = ${label}: ${String(error).slice(0, 200)}`,
          );
          continue;
        }
        assert.deepEqual(
          JSON.parse(JSON.stringify(result)),
          result,
          `${path} = ${label} gave something that is not JSON`,
        );
        if (result.target) assert.deepEqual(kit.load(result.target), result.target, `${path} = ${label}`);
      }
    }
    assert.equal(unseeded(kit[name](...args)), right);
  });
}

test("arithmetic never wraps", () => {
  const vault = kit.createObject({ ruleset: "srd-5.2", ac: 1, hp: 1e9, vulnerable: ["fire"] });
  const most = kit.applyDamage(vault, { damage: Array(1000).fill({ amount: 1e9, type: "fire" }), multiplier: 1000 });
  assert.deepEqual([most.dealt, most.lost], [2e15, 1e9]);
  const vulnerable = ["acid", "cold", "fire", "force", "radiant"];
  const target = kit.createStructure({ ruleset: "srd-5.2", ac: 1, segments: 1000, vulnerable });
  const damage = vulnerable
    .map((type, at) => `1000000000[${type}] - 1000000000 other${"abcde"[at]} damage`)
    .join(" + ");
  assert.throws(() => kit.applyArea([{ target }], { damage, multiplier: 1000 }), {
    code: "limit",
    message: /JavaScript/,
  });
  assert.throws(() => kit.applyDamage(vault, { damage: 2 ** 32 + 6 }), { code: "limit", path: "damage" });
});

test("small input that stands for vast work is refused", () => {
  const long = kit.createStructure({ ruleset: "srd-5.2", material: "wood", segments: 1000 });
  assert.throws(() => kit.applyArea(Array(50_000).fill({ target: long }), { damage: 1 }), { code: "limit" });
  const types = Array.from({ length: 1000 }, (_, at) => ({ amount: 1, type: `type ${at}` }));
  assert.throws(() => kit.applyArea([{ target: long }], { damage: types }), { code: "limit" });
});

test("calls that fail, even in a getter, leak no memory", async () => {
  const { kit: own, bytes } = await freshInstance();
  const play = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      own.applyDamage(door, hit);
      assert.throws(() => own.applyDamage(door, AWKWARD["throwing getter"]), { code: "unreadable", path: "damage" });
    }
    return bytes();
  };
  assert.equal(play(500), play(10_000));
});
