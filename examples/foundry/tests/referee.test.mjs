import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, ID, OAK, SCENE, seat, TILE, tile, until, WALL, wall } from "./table.mjs";

/** Sends the module's query as its panel never would. */
const query = ({ page }, request) =>
  page.evaluate(([name, request]) => game.users.activeGM.query(name, request), [`${ID}.order`, request]);

test("hits at once from two players and both GMs all land, the players' in order", async (t) => {
  const { table, gm, assistant, fighter, wizard } = await seat(t, ["gm", "assistant", "fighter", "wizard"]);
  const { server } = table;
  const hits = new Map([
    [fighter, "1"],
    [wizard, "2"],
    [gm, "4"],
    [assistant, "8"],
  ]);
  for (const [person, Damage] of hits) {
    await person.openPanel();
    await person.fill(person.panel, { Damage });
  }
  const release = server.hold();
  // What is then waiting: the first query and its write, the second query, nothing more, and the assistant's order.
  const waiting = [2, 3, 3, 4];
  for (const [index, { panel }] of [...hits.keys()].entries()) {
    const hit = panel.getByRole("button", { name: "Hit", exact: true });
    await hit.click();
    await until(() => server.pending >= waiting[index]);
    // Impatient, they click again.
    await hit.click();
  }
  release();
  await table.settled();
  assert.equal(table.target().hp, 5);
  assert.deepEqual(await gm.cards.locator("small").allTextContents(), [
    "By Fighter",
    "By Wizard",
    "By GM",
    "By Assistant",
  ]);
  const writes = server.requests.filter(({ updates }) => updates?.[0].uuid === DOOR);
  assert.deepEqual(
    writes.map(({ userId }) => userId),
    ["gm", "gm", "gm", "gm"],
  );
});

test("with no GM online a hit is refused, and lands when tried again with one", async (t) => {
  const { table, fighter } = await seat(t, ["fighter"]);
  await fighter.hit("5");
  assert.equal(await fighter.problem(), "No GM is online, so nothing was done. Try again when one is.");
  await table.join("assistant");
  await fighter.act("Hit");
  assert.deepEqual([table.target().hp, await fighter.problem()], [15, ""]);
});

test("a player is told when the GM does not answer, or when they may not ask", async (t) => {
  const { gm, fighter, guest } = await seat(t, ["gm", "fighter", "guest"]);
  await guest.hit("5");
  assert.match(await guest.problem(), /Query Users permission/);
  await gm.page.evaluate((name) => delete CONFIG.queries[name], `${ID}.order`);
  await fighter.hit("5");
  assert.match(await fighter.problem(), /did not answer/);
});

test("a player's copy of a card gets no Undo button", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.hit("5");
  await fighter.say(table.server.requests.find(({ type }) => type === "create").data);
  assert.deepEqual([await gm.cards.count(), await gm.cards.getByRole("button").count()], [2, 1]);
});

test("a write that another module vetoes posts no card, and the next goes through", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.page.evaluate(() => {
    let updates = 0;
    Hooks.on("preUpdateWall", () => updates++ > 0);
  });
  await fighter.hit("5");
  assert.equal(await fighter.problem(), "Another module or a macro stopped the change.");
  await fighter.hit("3");
  assert.deepEqual([table.target().hp, await gm.cards.count()], [17, 1]);
});

for (const generation of [13, 14]) {
  test(`v${generation}: an Assistant GM sees their own refusal, and the GM does not`, async (t) => {
    const { gm, assistant } = await seat(t, ["gm", "assistant"], { generation });
    await gm.run((id) => void Hooks.on(`${id}.preDamage`, () => false), ID);
    await assistant.hit("3");
    assert.equal(await assistant.problem(), "Another module or a macro stopped the change.");
    await assert.rejects(assistant.api("hit", DOOR, 3), /stopped the change/);
    assert.deepEqual(await gm.notifications(), []);
  });

  test(`v${generation}: a second GM's orders count each time, and a player gets only a plain hit or check`, async (t) => {
    const documents = { [WALL]: wall(), [TILE]: tile({ ...OAK, name: "Trap" }, { hidden: true }) };
    const { table, gm, assistant, fighter } = await seat(t, ["gm", "assistant", "fighter"], { documents, generation });
    await assistant.hit("3");
    await assistant.act("Hit");
    await gm.update(SCENE, { name: "Keep" });
    assert.equal(table.target().hp, 14);
    await assistant.act("Repair", { "Amount to repair": "1" });
    assert.equal(table.target().hp, 15);

    await fighter.openPanel();
    assert.deepEqual(await fighter.panel.getByRole("button").allTextContents(), ["Hit", "Force"]);
    const before = structuredClone(table.server.world.documents);
    const act = (action, uuid = DOOR) => ({ user: "gm", order: { kind: "act", uuid, action } });
    const gmOnly = [
      ...["repair", "ignite", "extinguish", "burn", "refit", "edit", "area", "constructor"].map((kind) =>
        act({ kind }),
      ),
      ...["undo", "round", "area"].map((kind) => ({ user: "gm", order: { kind, uuid: DOOR } })),
      null,
    ];
    for (const request of gmOnly) assert.deepEqual(await query(fighter, request), { declined: "gmOnly" });
    const hit = { kind: "hit", damage: "4 poison" };
    for (const uuid of [WALL, TILE, "Combat.fight"])
      assert.deepEqual(await query(fighter, act(hit, uuid)), { declined: "gone" });
    for (const action of [
      { ...hit, multiplier: -1 },
      { kind: "force", dc: 0 },
    ])
      assert.ok((await query(fighter, act(action))).refused);
    assert.deepEqual(table.server.world.documents, before);

    // Options of the GM's are dropped, and so is the GM's name. Only v14 knows who really sent it.
    await query(fighter, act({ ...hit, ignore: ["immunity"] }));
    await table.settled();
    const by = generation === 14 ? ["By Fighter"] : [];
    assert.deepEqual(await gm.card(), [
      "Oak door: attack",
      ...by,
      "4 poison damage.",
      "It is immune to poison: 4 becomes 0.",
    ]);
    await gm.set("playersHit", false);
    assert.deepEqual(await query(fighter, act(hit)), { declined: "gmOnly" });
  });
}
