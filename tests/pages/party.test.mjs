import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, odds } from "sunderkit";
import { fixtures } from "../support/fixtures.mjs";
import { STATES } from "./states.mjs";
import { gm, MEAN, tenths, useSite } from "./support.mjs";

const open = useSite();

/** What `STATES["a real party"]` types in. */
const PARTY = [
  {
    firstHit: [{ damage: "2d8 radiant", uses: 2 }],
    attacks: [{ bonus: "5 + 1d4", damage: "2d6+3 slashing", missDamage: "3", count: 2 }],
  },
  {
    actions: [
      { attacks: [{ bonus: 5, damage: "1d10 fire" }] },
      { uses: 1, attacks: [{ autoHit: true, damage: "8d6 fire" }] },
    ],
  },
  { count: 2, actions: [{ attacks: [{ bonus: 4, damage: "1d4+2 bludgeoning" }] }, { force: { bonus: 1 } }] },
];

test("members' actions, uses and riders are in the odds, and advice puts them in the best order", async (t) => {
  const me = gm(await open(t));
  await STATES["a real party"](me);
  const target = await me.target();
  assert.equal(await me.text(MEAN), tenths(odds(target, { party: PARTY }).mean));
  assert.deepEqual(await me.texts(".attack h4"), ["Paladin", "Wizard", "Guards ×2"]);

  const best = tenths(advise(target, { party: PARTY }).odds.mean);
  assert.equal(
    await me.text(".counsel b"),
    `Wizard: Start with Fireball, and fall back on Fire bolt. Guards: Start with a check to force it. That takes ${best} rounds on average.`,
  );
  await me.press("Use this plan");
  assert.equal(await me.text(MEAN), best);

  await me.row(1, 2).set({ Damage: "2d8 radient" });
  assert.match(await me.row(1, 2).problem("Damage"), /"radiant"/);
});

test("the party is kept between targets and visits, and someone else's link doesn't replace it", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const start = page.url();
  const first = () => me.attack(1).field("Name").inputValue();
  await me.attack(1).set({ Name: "Maul" });
  await me.set({ Rules: "pf1e" });
  await page.goto(start);
  assert.equal(await first(), "Maul");

  const [{ link, name }] = fixtures("links");
  await page.goto(`${start}#${link}`);
  await page.getByRole("heading", { name }).waitFor();
  await me.attack(1).set({ Name: "Theirs" });
  await me.press("Use my party");
  assert.equal(await first(), "Maul");
});

test("taking back a new order or a removed row keeps what has been typed since", async (t) => {
  const me = gm(await open(t));
  await STATES["a real party"](me);
  await me.press("Use this plan");
  await me.row(1, 1).set({ Name: "Maul" });
  await me.row(2, 1).set({ Damage: "9d6 fire" });
  await me.press("Undo");
  const typed = (number, row, label) => me.row(number, row).field(label).inputValue();
  assert.deepEqual(
    [await typed(1, 1, "Name"), await typed(2, 1, "Name"), await typed(2, 2, "Damage")],
    ["Maul", "Fire bolt", "9d6 fire"],
  );

  await me.press("Remove Smite");
  await me.row(1, 1).set({ Name: "Flail" });
  await me.press("Undo");
  assert.deepEqual([await typed(1, 1, "Name"), await typed(1, 2, "Name")], ["Flail", "Smite"]);
});

test("Undo never makes a party too large for its link to open", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.press("Remove Sling");
  for (let size = 2; size < 8; size++) await page.getByRole("button", { name: "Add an attack" }).press("Enter");
  await me.press("Undo");
  assert.deepEqual(await me.texts(".news p"), ["The party is full, so that can't be taken back."]);
  const reopens = (element) => element.link().then((link) => element.open(link));
  assert.equal(await page.locator("sunder-calculator").evaluate(reopens), true);
});

const GOBLIN =
  "Scimitar. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the attack roll had Advantage.";

test("a pasted attack shows what was read, and its conditional damage counts only when ticked", async (t) => {
  const page = await open(t);
  const me = gm(page);
  await me.paste(GOBLIN);
  assert.deepEqual(await me.texts(".reading dl > div"), [
    "Name Scimitar",
    "Damage 1d6+2 slashing",
    "Counts as Scimitar",
    "To hit +4",
  ]);
  await me.press("Add to the party");
  assert.equal(await me.attack(4).field("Damage").inputValue(), "1d6+2 slashing");
  await page.getByLabel(/^If the attack roll had Advantage/).check();
  await me.press("Put it in the Hit tab");
  assert.equal(await me.field("Damage").inputValue(), "1d6+2 slashing + 1d4 slashing");
});

test("a pasted save action always hits, and what was left out is quoted", async (t) => {
  const me = gm(await open(t));
  await me.paste(
    "Dexterity Saving Throw: DC 13. Failure: 10 (4d4) Fire damage, and the target takes 5 (2d4) Fire damage at the start of each of its turns. Success: Half damage.",
  );
  assert.match(await me.text(".reading"), /Always hits.*Dexterity, DC 13.*Left out.*start of each of its turns/);
  await me.press("Add to the party");
  assert.match(await me.attack(4).text(".alone"), /hp a round/);
  await me.paste("It was a dark and stormy night.");
  assert.deepEqual([(await me.texts(".paste .problem")).length, await me.texts(".reading")], [1, []]);
});

test("a pasted object becomes the target, under the rules that have its figures", async (t) => {
  const me = gm(await open(t));
  await me.paste("Gate. AC 15, HP 27, damage threshold 10, immunity to fire and cold");
  assert.equal(await me.life(), "16 of 16 hit points");
  await me.press("Make it the target");
  assert.deepEqual([await me.life(), await me.text(".figures")], ["27 of 27 hit points", "AC 15Threshold 10"]);
  assert.match(await me.text(".traits"), /Immune cold, fire/);

  await me.paste("Hardness 5, HP 20 (BT 10), break DC 28");
  assert.match(await me.text(".reading"), /PF2e.*the rules will change/);
  await me.press("Make it the target");
  const { ruleset, hardness, hp, breakDC } = await me.target();
  assert.deepEqual([ruleset, hardness, hp, breakDC], ["pf2e", 5, 20, 28]);
});
