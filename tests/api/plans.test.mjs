// Advice and played rounds, as a host gets them: the party comes back through the package's own code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, createObject, createStructure, explain, odds, playRound } from "sunderkit";
import portuguese from "sunderkit/locales/pt-BR";

const stored = (value) => JSON.parse(JSON.stringify(value));
const shoulder = (bonus) => ({ name: "Shoulder", force: { bonus } });
const doors = (first, second) =>
  createStructure({
    ruleset: "srd-5.2",
    segments: [
      { name: "the wooden door", ...first },
      { name: "the iron door", behind: 0, ...second },
    ],
  });
const paladin = (uses, actions) => ({ name: "Ana", actions, firstHit: [{ name: "Smite", damage: "2d8", uses }] });
const greatsword = { name: "Greatsword", attacks: [{ damage: "2d6+@str", data: { str: 4 }, bonus: 7, count: 2 }] };

const CASES = [
  [
    doors({ ac: 15, hp: 18, breakDC: 25 }, { ac: 19, hp: 100, threshold: 10, breakDC: 15 }),
    { name: "Ana", actions: [{ name: "Axe", attacks: [{ damage: "1d12+4", bonus: 7 }] }, shoulder(5)] },
    "Ana: Use Shoulder on the iron door, or else Axe.",
  ],
  [
    createObject({ ruleset: "srd-5.2", ac: 17, hp: 60, threshold: 20 }),
    paladin(2, [greatsword]),
    "Ana: Use Greatsword, and save Smite for a critical hit.",
  ],
  [
    createObject({ ruleset: "pf1e", preset: "iron door" }),
    { name: "Ana", actions: [{ name: "Axe", attacks: [{ damage: "2d6+6", autoHit: true }] }, shoulder(8)] },
    "Ana: Use Axe while it has 31 or more left, or else Shoulder.",
  ],
  [
    doors({ ac: 12, hp: 16, breakDC: 30 }, { ac: 20, hp: 26, threshold: 13, breakDC: 20 }),
    paladin(1, [shoulder(3), greatsword]),
    "Ana: Use Greatsword, and save Smite for hits on the iron door.",
  ],
];

for (const [target, member, sentence] of CASES) {
  test(`the advised party has the advised odds: ${sentence}`, () => {
    const advice = advise(target, { party: [member] });
    assert.equal(explain(advice)[0], sentence);
    assert.deepEqual(odds(target, { party: stored(advice.party) }), advice.odds);
    assert.equal(advise(target, { party: advice.party }).odds.mean, advice.odds.mean);
    assert.doesNotMatch(explain(advice, { messages: portuguese })[0], /\b(or|while|save|on|for)\b|[{}]/);
  });
}

test("the next best to a plan with conditions is said to have none", () => {
  const [door, member] = CASES[2];
  assert.equal(
    explain(advise(door, { party: [member] }))[1],
    "Ana: Starting with Shoulder and keeping to it takes 3.1 more rounds.",
  );
});

test("an advised party that is stored between rounds takes as long as its odds say", () => {
  const [target, member] = CASES[3];
  const { party, odds } = advise(target, { party: [member] });
  const GAMES = 400;
  let seed = 0;
  for (let game = 0; game < GAMES; game++) {
    for (let round = { target, party }; !round.through; seed++) {
      round = stored(playRound(round.target, { party: round.party, seed }));
    }
  }
  assert.ok(Math.abs(seed / GAMES / odds.mean - 1) < 0.08, `${seed / GAMES} for ${odds.mean}`);
});

test("advice in the middle of a siege goes on from what each member has left", () => {
  const gate = createObject({ ruleset: "srd-5.2", ac: 10, hp: 50 });
  const sure = (damage) => [{ damage, autoHit: true }];
  const actions = [
    { attacks: sure(1), every: 2 },
    { attacks: sure(2), uses: 1 },
    { attacks: sure(10), uses: 3 },
  ];
  let round = { target: gate, party: [{ actions: [...actions, { attacks: sure(5) }] }] };
  for (let played = 0; played < 4; played++) round = playRound(round.target, { party: round.party });
  const advice = advise(round.target, { party: round.party });
  // 36 hit points are left, and two blasts of 10.
  assert.deepEqual([round.target.hp, advice.odds.mean], [36, 6]);
  assert.deepEqual(odds(round.target, { party: advice.party }), advice.odds);
});
