import assert from "node:assert/strict";
import { test } from "node:test";
import { pf2e } from "./cards.mjs";
import { rounds } from "./estimates.mjs";
import { APPLY } from "./person.mjs";
import { COMBAT, DOOR, doorOf, seat, WALL, wall } from "./table.mjs";

const { as, dice, sum, twice, weapon } = pf2e;
const HARD = { ruleset: "pf2e", hardness: 10, hp: 200 };
const one = (flavor, head) => [{ flavor, head }];

/** The player rolls and applies each Strike, and each costs the thing so much. */
async function play({ table, fighter }, Target, strikes) {
  let hp = 200;
  for (const [what, attack, damage, lost] of strikes) {
    if (attack) await fighter.say(pf2e.attack(...attack));
    await fighter.say(pf2e.damage(...damage));
    await fighter.apply({ Target });
    hp -= lost;
    assert.equal(table.target(Target).hp, hp, what);
  }
}

test("pf2e: types, materials, precision and traits are read, and a fist is not nonlethal", async (t) => {
  const seated = await seat(t, ["gm", "fighter"], { system: "pf2e", documents: doorOf(HARD) });
  const others = ["electricity", "mental", "void", "bleed", "vitality,healing"];
  const eighteen = sum(dice(8, 6, 8), 4);
  await play(seated, DOOR, [
    ["a miss", [2, 9], [one("slashing", eighteen)], 0],
    ["a critical hit", [15, 25], [one("slashing", twice(sum(eighteen, as("precision", dice(6, 6)))))], 8],
    ["adamantine", [5, 15], [one("slashing,adamantine", eighteen)], 13],
    ["a penalty", [5, 15], [one("slashing", { operator: "-", operands: [dice(8, 6, 8), 1] })], 3],
    ["a fist", [5, 15], [one("bludgeoning", eighteen), ["agile", "nonlethal", "unarmed"], weapon("fist", [])], 8],
    ["a sap", [5, 15], [one("bludgeoning", eighteen), ["agile", "nonlethal"], weapon("sap", [])], 8],
    ["razing, for each die", [5, 15], [one("piercing", eighteen), ["razing"], weapon("breaching-pike", [], 2)], 12],
    ["a spell, with no new attack", null, [others.map((flavor) => ({ flavor, head: 14 }))], 4],
  ]);
  assert.doesNotMatch((await seated.gm.card()).join(), /against AC|no known damage type/);
});

test("pf2e: a deadly die lands once, whether or not the thing suffers critical hits", async (t) => {
  const documents = { ...doorOf(HARD), [WALL]: wall({ ...HARD, normal: ["critical-hits"] }) };
  const seated = await seat(t, ["gm", "fighter"], { system: "pf2e", documents });
  const bow = [["deadly-d10"], weapon("shortbow", ["deadly-d10"])];
  const doubled = [one("piercing", sum(twice(sum(dice(6, 5), 4)), dice(10, 7))), ...bow];
  const twoThrows = [
    one("piercing", sum({ term: { ...dice(6, 5, 1), flavor: "doubled" } }, twice(4), dice(10, 7))),
    ...bow,
  ];
  // A die of one face makes the engine's throw known.
  const plain = [one("piercing", sum(dice(6, 5), 6)), ["deadly-3d1"]];
  await play(seated, DOOR, [["immune", [15, 25], doubled, 9 + 7 - 10]]);
  await play(seated, WALL, [
    ["doubled damage", [15, 25], doubled, 2 * 9 + 7 - 10],
    ["doubled dice", [15, 25], twoThrows, 2 * 9 + 7 - 10],
    ["no attack roll", null, doubled, 2 * 9 + 7 - 10],
    ["rolled as a plain hit", [15, 25], plain, 2 * 11 + 3 - 10],
    ["a plain hit", [5, 15], plain, 11 - 10],
  ]);
});

test("pf2e: a bomb splashes on a miss, and its persistent damage lands until the GM ends it", async (t) => {
  const documents = {
    ...doorOf({ ruleset: "pf2e", hardness: 0, hp: 200 }),
    [WALL]: wall({ ruleset: "srd-5.2", ac: 10, hp: 200 }),
  };
  const seated = await seat(t, ["gm", "fighter"], { system: "pf2e", documents });
  const { table, gm, fighter } = seated;
  const flask = [[...one("acid", sum(1, as("splash", 2))), ...one("persistent,acid", dice(1, 1, 1, 1))], ["splash"]];
  await play(seated, WALL, [["in another ruleset", [5, 15], flask, 3]]);
  await play(seated, DOOR, [
    ["a miss", [2, 9], flask, 2],
    ["a hit", [5, 15], flask, 3],
  ]);
  await fighter.click(fighter.page.locator(".chat-message:has(.breakables-apply)").last(), APPLY);
  assert.match(
    await fighter.panel.getByLabel("Damage", { exact: true }).textContent(),
    /^1 acid \+ 2 acid \(splash\) \+ 3d1 acid \(persistent\)/,
  );

  // Each round may end it, by a flat check, so each is taken back.
  await gm.update(COMBAT, { round: 2 });
  assert.deepEqual([table.target().hp, (await fighter.headings()).at(-1)], [192, "Object 1: the end of a round"]);
  await gm.update(COMBAT, { round: 1 });
  await gm.act("Let a round pass", { Target: DOOR });
  assert.equal(table.target().hp, 192);
  await gm.undo(-1);
  assert.equal(await gm.panel.getByText("Persistent damage each round: 3d1 acid.").count(), 1);
  await gm.act("Put out");
  await gm.update(COMBAT, { round: 3 });
  assert.deepEqual([table.target().hp, await gm.panel.getByRole("button", { name: "Put out" }).count()], [195, 0]);
});

test("pf2e: persistent fire lights a wooden door, and Shatter passes a Hardness by its rank", async (t) => {
  const documents = { ...doorOf({ ...HARD, material: "wood", hardness: 6 }) };
  const { table, fighter } = await seat(t, ["gm", "fighter"], { system: "pf2e", documents });
  await fighter.say(pf2e.damage([...one("persistent,fire", twice(dice(6, 3))), ...one("persistent,acid", 2)]));
  await fighter.apply();
  const { hp, fire, persistent } = table.target();
  assert.deepEqual([hp, fire.damage, persistent.map(({ type }) => type)], [200, "1d6", ["acid"]]);
  for (const [castRank, left] of [
    [2, 196],
    [3, 186],
  ]) {
    const card = pf2e.damage(one("sonic", dice(10, 4, 6)), [], { type: "spell", slug: "shatter", system: {} });
    await fighter.say({ ...card, flags: { pf2e: { origin: { castRank } } } });
    await fighter.apply();
    assert.equal(table.target().hp, left);
  }
});

test("pf2e: the estimate counts three Strikes with their traits, in any language, and rolls nothing in chat", async (t) => {
  const { table, gm } = await seat(t, ["gm"], {
    system: "pf2e",
    documents: doorOf({ ruleset: "pf2e", hardness: 5, hp: 20 }),
  });
  await gm.hit("0");
  const strikes = [
    [weapon("shortbow", ["deadly-d10"]), one("piercing", dice(6, 1)), { weapon: "shortbow" }],
    [weapon("shortbow", ["deadly-d10"], 3), one("piercing", dice(6, 1, 1, 1)), { weapon: "shortbow", striking: 2 }],
    [weapon("pick", ["fatal-d10"]), one("piercing", sum(dice(6, 1), 2)), { weapon: "pick", modifier: 2 }],
    [
      weapon("fist", ["agile", "nonlethal"]),
      one("bludgeoning", sum(dice(4, 1), 4)),
      { damage: "1d4+4 bludgeoning", properties: ["agile"] },
    ],
    [
      weapon("alchemical-bomb", ["splash"]),
      [...one("acid", sum(1, as("splash", 2))), ...one("persistent,acid", dice(6, 1, 1))],
      { damage: "1 acid", splash: "2 acid", persistent: "2d6 acid" },
    ],
  ];
  for (const [item, instances, attack] of strikes) {
    const actions = [{ type: "strike", label: "Golpe", totalModifier: 9, item, instances }];
    const [answer] = await gm.howLong({ name: "Harsk", actor: { system: { actions } } });
    assert.equal(answer, rounds(table.target(), [{ ...attack, bonus: 9, count: 3 }]), item.system.baseItem);
  }
  assert.equal(await gm.page.locator(".chat-message").count(), 1);
});
