// What is read of a caller's values, and what is left alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as kit from "sunderkit";

const door = kit.createObject({ ruleset: "srd-5.2", ac: 15, hp: 40 });

const explode = () => {
  throw new RangeError("from the caller's own code");
};
const throwing = (key, rest = {}) => Object.defineProperty(rest, key, { enumerable: true, get: explode });

test("a class's getters are read, a parent's too, and its methods are not", () => {
  class Seat {
    get numbers() {
      return false;
    }
  }
  class Player extends Seat {
    leave() {}
  }
  const hidden = kit.inspect(door, { numbers: false });
  assert.deepEqual(kit.inspect(door, new Player()), hidden);
  assert.deepEqual(kit.inspect(door, Object.create({ numbers: false })), hidden);
  assert.deepEqual(kit.explain(kit.applyDamage(door, { damage: 1 }), new Player()).at(-1), "It is damaged.");

  class Sword {
    #bonus = 5;
    damage = 3;
    d20 = 10;
    get bonus() {
      return this.#bonus;
    }
  }
  assert.equal(kit.attack(door, new Sword()).hit, true);
});

test("an object from another frame is as good as one of our own", () => {
  assert.equal(kit.applyDamage(door, runInNewContext("({ damage: [{ amount: 3 }] })")).dealt, 3);
});

test("a getter runs once, and may call back into the package", () => {
  let reads = 0;
  const attack = {
    get damage() {
      reads++;
      return kit.roll("7").total;
    },
  };
  assert.deepEqual([kit.applyDamage(door, attack).dealt, reads], [7, 1]);
  assert.deepEqual(
    [kit.advise(door, { party: [{ attacks: [attack] }] }).party, reads],
    [[{ attacks: [{ damage: 7 }] }], 2],
  );
});

test("what can't be read or carried is an error at its path", () => {
  const cycle = {};
  cycle.damage = cycle;
  for (const [call, reason, path] of [
    [() => kit.applyDamage(throwing("hp", { ...door }), { damage: 1 }), "unreadable", "target.hp"],
    [() => kit.tune(throwing("hp", { ...door }), {}), "unreadable", "target.hp"],
    [() => kit.tune(throwing("hp"), {}), "unreadable", "hp"],
    [() => kit.applyDamage(door, { damage: [throwing("amount")] }), "unreadable", "damage[0].amount"],
    [() => kit.applyArea([{ target: door }, throwing("d20")], { damage: 1 }), "unreadable", "entries[1].d20"],
    [() => kit.roll("@a", { data: throwing("a") }), "unreadable", "data.a"],
    [() => kit.applyDamage(door, { damage: 6n }), "wrong-type", "damage"],
    [() => kit.applyDamage(door, { damage: 1, ignore: new Set() }), "wrong-type", "ignore"],
    [() => kit.applyDamage(door, { damage: Number.NaN }), "wrong-number", "damage"],
    [() => kit.applyDamage(door, JSON.parse('{ "__proto__": { "damage": 1 } }')), "unknown-field", "__proto__"],
    [() => kit.applyDamage(door, { damage: 1, data: cycle }), "unknown-field", "data"],
    [() => kit.applyDamage(door, cycle), "nested-too-deep", Array(32).fill("damage").join(".")],
    [() => kit.applyDamage(door, { damage: throwing(0, Array(50_001)) }), "list-too-long", "damage"],
    [() => kit.applyDamage(door, throwing(0, { ...Array(1001).fill(1) })), "too-many-keys", ""],
  ]) {
    assert.throws(call, { reason, path });
  }
  assert.throws(
    () => kit.load(throwing("hp")),
    ({ cause }) => cause instanceof RangeError,
  );
});

test("a host's own keys on an entry are never read, and a misspelt field is still an error", () => {
  const entry = throwing("token", { target: door, notes: "x".repeat(1e6), ["key".repeat(1e3)]: 1 });
  entry.self = entry;
  assert.equal(kit.applyArea([entry], { damage: 3, autoHit: true }).outcomes[0].dealt, 3);
  assert.deepEqual(kit.endSceneRound([entry]).outcomes[0].target, door);
  const misspelt = { reason: "unknown-field", path: "entries[0].neighbors" };
  assert.throws(() => kit.endSceneRound([{ target: door, neighbors: [0] }]), misspelt);
});

test("a host's roll data is read only where a formula points", () => {
  const actor = throwing("costly", {
    scale: { die: { toString: () => "d1" }, "sneak-attack": 4 },
    str_mod: 2,
    list: [7],
  });
  actor.parent = actor;
  const total = (formula) => kit.roll(formula, { data: actor }).total;
  assert.deepEqual(["3@parent.scale.die", "@scale.sneak-attack-1", "@list.0"].map(total), [3, 3, 7]);
  for (const path of ["constructor", "__proto__", "scale", "scale.die.toString.name"]) {
    assert.throws(() => total(`@${path}`), { code: "missing-data", params: { given: path } });
  }
  const axe = { name: "@costly", bonus: "@str_mod", damage: "@str_mod", missDamage: "@list.0", data: actor };
  assert.deepEqual(
    [13, 12].map((d20) => kit.attack(door, { ...axe, d20 }).dealt),
    [2, 7],
  );
  assert.throws(() => kit.roll("@a", { data: new Map() }), { code: "wrong-type", path: "data" });
});

test("pasted text finds its data through Markdown's and HTML's escapes", () => {
  const damage = (path) => kit.read(`Hit: 1d6 + ${path} fire damage.`, { data: { str_mod: 2 } }).attacks[0].damage;
  assert.deepEqual(["@str\\_mod", "&#64;str_mod", "<b>@str_mod</b>"].map(damage), Array(3).fill(damage("2")));
});

test("a text for read may be longer than any other", () => {
  const text = "Gate. AC 15, HP 27. ".padEnd(50_000, "It creaks. ");
  assert.equal(kit.read(text).spec.hp, 27);
  assert.throws(() => kit.read(`${text}.`), { path: "text", message: /50,?000/ });
  assert.throws(() => kit.read(27), { path: "text" });
});

test("a rider reads the data of the attack that it joins, and advice hands that data back", () => {
  const data = { smite: 15 };
  const actions = [{ attacks: [{ damage: 5, autoHit: true, data }] }];
  const { odds, party } = kit.advise(door, { party: [{ actions, firstHit: [{ damage: "@smite" }] }] });
  assert.equal(odds.mean, 2);
  assert.equal(party[0].actions[0].attacks[0].data, data);
  assert.notEqual(party[0].actions[0], actions[0]);
});
