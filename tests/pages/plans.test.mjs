// The numbers under each action, and advice that is more than an order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "sunderkit";
import { STATES } from "./states.mjs";
import { assertOdds, gm, MEAN, tenths, unpack, useSite, withOneMember } from "./support.mjs";

const open = useSite();

test("the numbers under an attack count its riders, its reloading and every copy of it", async (t) => {
  const me = await withOneMember(await open(t), { "Damage threshold": "15", "Hit points": "200" });
  const row = me.attack(1);
  await row.unfold("Who, uses");
  await row.set({ Roll: "autoHit" });
  for (const [typed, shown] of [
    [{ Damage: "20 slashing", "How many of them": "4" }, /^80 hp a round 100% to harm/],
    [{ "How many of them": "", "Once in so many rounds": "4" }, /^5 hp a round/],
    [{ "Once in so many rounds": "", Damage: "2 slams +5 (20)" }, /^40 hp a round/],
  ]) {
    await row.set(typed);
    assert.match(await me.text(".alone"), shown);
  }
  await row.set({ Damage: "5 piercing" });
  await row.press("Add a rider");
  await me.row(1, 2).set({ Damage: "15" });
  assert.deepEqual(await me.texts(".result-of :is(.alone, .never)"), ["20 hp a round 100% to harm 10 rounds alone"]);
  await me.row(1, 2).set({ Uses: "2" });
  assert.equal(await me.text(".alone"), "20 hp a round, while uses last 100% to harm Never alone");

  await me.hit("200");
  assert.deepEqual(await me.texts(".alone"), [], "nothing is left to break");
});

test("a party that fails only for its order is not told that it never can", async (t) => {
  const me = await withOneMember(await open(t), {});
  await me.attack(1).set({ Damage: "1 piercing" });
  await me.attack(1).unfold("Who, uses");
  await me.press("Add another action");
  await me.row(1, 2).set({ Damage: "Greataxe +4", "To hit": "+6" });
  assert.equal(await me.text(".verdict"), "The party needs a better plan.");
  await me.press("What should we do?");
  await me.press("Use this plan");
  assert.match(await me.text(".verdict"), /^The party breaks it in about/);
});

test("a plan moves an action whole, though its first row has no damage", async (t) => {
  const me = await withOneMember(await open(t), { "Hit points": "80" });
  await me.attack(1).unfold("Who, uses");
  await me.press("Add another action");
  await me.row(1, 2).unfold("Options");
  await me.row(1, 2).set({ Uses: "1" });
  await me.row(1, 2).press("Add an attack to this action");
  await me.row(1, 3).set({ Damage: "8d6 fire", "To hit": "+9" });
  const actions = [
    { attacks: [{ weapon: "greatsword", modifier: 3, bonus: 5 }] },
    { uses: 1, attacks: [{ bonus: 9, damage: "8d6 fire" }] },
  ];
  await me.press("What should we do?");
  await me.press("Use this plan");
  assert.equal(await me.text(MEAN), tenths(advise(await me.target(), { party: [{ actions }] }).odds.mean));
});

/** What `STATES["a plan with conditions"]` types in. */
const PALADIN = {
  actions: [
    { attacks: [{ bonus: 5, damage: "2d6 slashing" }] },
    { uses: 1, attacks: [{ autoHit: true, damage: "10 slashing" }] },
    { recharge: 6, attacks: [{ bonus: 0, damage: "4d6 slashing" }] },
  ],
  firstHit: [{ damage: "6d8 radiant", uses: 1 }],
};

test("an adopted plan gives the advised odds, in a link and on the next visit too, until it is taken back", async (t) => {
  const page = await open(t);
  const [me, start] = [gm(page), page.url()];
  await STATES["a plan with conditions"](me);
  const target = await me.target();
  const advice = advise(target, { party: [PALADIN] });
  assert.match(JSON.stringify(advice.party), /"when".*"criticalOnly"/);
  assert.match(await me.text(".counsel b"), /^Paladin: Use .*, or else .*save Smite for a critical hit/);

  await assertOdds(page, [PALADIN]);
  await me.press("Use this plan");
  await assertOdds(page, advice.party);

  const link = await me.copy("link");
  const stranger = await open(t, link);
  await stranger.getByRole("heading", { name: "Paladin" }).waitFor();
  await assertOdds(stranger, advice.party);
  const visit = await page.context().newPage();
  await visit.goto(start);
  await visit.getByRole("heading", { name: "Paladin" }).waitFor();
  assert.deepEqual(unpack(await gm(visit).copy("link")).parties, unpack(link).parties);

  await me.press("Undo");
  await assertOdds(page, [PALADIN]);
});

test("a rider stays with its action when rows move, and a condition names segments that exist", async (t) => {
  const me = await withOneMember(await open(t), { "Damage threshold": "0", "Hit points": "120" });
  await me.attack(1).unfold("Who, uses");
  await me.attack(1).set({ Damage: "10 slashing", Roll: "autoHit", Name: "Axe" });
  await me.press("Add another action");
  await me.row(1, 2).unfold("Options");
  await me.row(1, 2).set({ Damage: "4 slashing", Roll: "autoHit", Name: "Knife" });
  await me.row(1, 1).press("Add a rider");
  await me.row(1, 3).unfold("Options");
  await me.row(1, 3).set({ Damage: "20", "Only with Knife": true });
  assert.equal(await me.text(MEAN), "12");
  await me.press("Take this first");
  assert.equal(await me.text(MEAN), "5");

  await me.set({ Target: "structure:wall", Segments: "2" });
  await me.row(1, 1).set({ "Only on segments": "1, 3" });
  assert.equal(await me.row(1, 1).problem("Only on segments"), "This target's segments go from 1 to 2.");
});

test("a plan with a condition for each segment is adopted whole, and can be edited", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await STATES["a plan for each segment"](me);
  const actions = [
    { attacks: [{ bonus: 7, damage: "3d10 bludgeoning" }] },
    { attacks: [{ autoHit: true, damage: "8 bludgeoning" }] },
  ];
  const { party } = advise(await me.target(), { party: [{ actions }] });
  assert.equal(party[0].actions[0].when.length, 2);
  await assertOdds(page, party);
  const stranger = await open(t, await me.copy("link"));
  await stranger.getByRole("heading", { name: "Wall" }).waitFor();
  await assertOdds(stranger, party);

  await me.row(1, 1).set({ "Or (2) while it has at least": "", "Or (3) once it is down to": "2" });
  const when = [party[0].actions[0].when[0], { segments: [1] }, { hpAtMost: 2 }];
  await assertOdds(page, [{ actions: [{ ...actions[0], when }, actions[1]] }]);
  await me.press("Undo");
  await assertOdds(page, [{ actions }]);
});

test("a plan that holds a rider back, and an action until the riders are spent, is adopted whole", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await STATES["a plan that saves its riders"](me);
  const actions = [
    { attacks: [{ autoHit: true, damage: "2d6+3 slashing" }] },
    { recharge: 5, attacks: [{ bonus: 3, damage: "12 slashing" }] },
  ];
  const firstHit = ["3d6", "6d8"].map((damage) => ({ damage, uses: 1 }));
  const { party } = advise(await me.target(), { party: [{ actions, firstHit }] });
  assert.match(JSON.stringify(party), /"firstHitLeft":false.*"firstHit":.*"when"/);
  await assertOdds(page, party);
  assert.match(await me.text(".counsel b"), /save 3d6 for .* save 6d8 for /);
  assert.equal(await page.getByRole("button", { name: "Use this plan" }).count(), 0, "it is followed already");

  await me.row(1, 3).set({ "Only on a critical hit": true, "Wait for a critical while it has at least": "25" });
  const edited = party[0].firstHit.with(0, { ...party[0].firstHit[0], criticalOnly: { hpAtLeast: 25 } });
  const stranger = await open(t, await me.copy("link"));
  await stranger.getByText("Wait for a critical while it has at least: 25").waitFor();
  await assertOdds(stranger, [{ ...party[0], firstHit: edited }]);
});
