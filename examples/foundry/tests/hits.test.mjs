import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, ID, OAK, seat, WALL, wall } from "./table.mjs";

test("typed damage lands, and the card has the figures for the GM alone", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await fighter.hit(" 3 Fire, 5", { Type: "slashing" });
  assert.deepEqual(await gm.card(), [
    "Oak door: attack",
    "By Fighter",
    "3 fire damage.",
    "5 slashing damage.",
    "It is vulnerable to fire: 3 is doubled to 6.",
    "That is 11 in all.",
    "It loses 11, and is at 9 of 20 hit points.",
  ]);
  assert.equal((await fighter.card()).at(-1), "It is damaged.");
  assert.doesNotMatch(await fighter.cards.textContent(), /\d|Undo/);
  assert.equal(await fighter.status(), "Damaged");
  const { data } = table.server.requests.find(({ type }) => type === "create");
  assert.doesNotMatch(JSON.stringify(data.flags[ID].card[0].view) + data.content, /\b\d/);
});

test("a double click is one hit, even when the first click's has landed", async (t) => {
  const { table, gm } = await seat(t, ["gm"]);
  await gm.hit("3");
  await gm.page.mouse.down({ clickCount: 2 });
  await gm.page.mouse.up({ clickCount: 2 });
  await table.settled();
  assert.equal(table.target().hp, 17);
});

test("bad damage gets its reason, stays in its field, and never reaches the GM", async (t) => {
  const { table, fighter } = await seat(t, ["gm", "fighter"]);
  const reasons = {
    " ": /^Type the damage/,
    "5 fier": /^At character 3.*Did you mean "fire"\?/,
    "1,000": /^Damage: Type a whole number/,
    "1.200 fire": /^Damage: Type a whole number/,
    "-3": /^Damage is 0 or more/,
    "5 healing": /"healing" is not damage\.$/,
    "100000d6": /^Damage: The limit is/,
  };
  for (const [typed, reason] of Object.entries(reasons)) {
    await fighter.hit(typed);
    assert.match(await fighter.problem(), reason);
    assert.equal(await fighter.panel.getByLabel("Damage", { exact: true }).inputValue(), typed);
  }
  assert.deepEqual(
    table.server.requests.filter(({ type }) => type === "query"),
    [],
  );
});

test("users' text stays text in the sheet, the panel and the card, and in what is stored", async (t) => {
  const name = '<img src="x" onerror="alert(1)"> {name} $&';
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  await gm.openSheet(DOOR);
  await gm.save({ Name: name });
  await fighter.hit("1d4[<img src=x>]");
  await gm.openSheet(DOOR);
  await gm.fill(gm.sheet, { "Immune to": "<img src=x>" });
  assert.equal((await fighter.card())[0], `${name}: attack`);
  assert.match((await gm.card())[1], /on 1d4\[<img src=x>]/);
  assert.match(await gm.problem(gm.sheet), /<img src=x>/);
  for (const { page } of [gm, fighter]) assert.equal(await page.locator("img").count(), 0);
  const { content } = table.server.requests.find(({ type }) => type === "create").data;
  assert.match(content, /&lt;img/);
  assert.doesNotMatch(content, /<img/);
});

test("a notification that quotes stored text keeps it as text", async (t) => {
  const { gm } = await seat(t, ["gm"], { documents: { [DOOR]: wall({ ...OAK, immune: ["<img src=x>"] }) } });
  await gm.update(DOOR, { ds: 1 });
  assert.match((await gm.notifications()).join("|"), /^Immune to: Unknown damage type "<img src=x>"\.[^|]*$/);
});

test("settings take effect with no reload", async (t) => {
  const { gm, fighter } = await seat(t, ["gm", "fighter"]);
  await fighter.hit("2d1 + 7", { Share: "Half" });
  await gm.set("playersSeeNumbers", true);
  const card = await fighter.card();
  assert.equal(card[1], "By Fighter · Rolled 9 on 2d1 + 7");
  assert.equal(card.at(-1), "It loses 4, and is at 16 of 20 hit points.");
  assert.equal(await fighter.status(), "Damaged · 16 of 20 hit points · AC 15");
  assert.deepEqual(await fighter.marks(DOOR), ["cracks", "bar"]);

  await gm.set("playersHit", false);
  assert.deepEqual(
    [await fighter.page.locator("nav button").count(), await fighter.status()],
    [0, "Only the GM can do that."],
  );
  await gm.set("playersHit", true);
  assert.equal(await fighter.page.locator("nav button").count(), 1);
});

const OGRE =
  "Ogre. Armor Class 11 Hit Points 59 Speed 40 ft. Challenge 2 Actions " +
  "Club. Melee Weapon Attack: +6 to hit. Hit: 13 bludgeoning damage. " +
  "Rock. Ranged Weapon Attack: +6 to hit. Hit: 11 bludgeoning damage.";

test("in any system an attack can be pasted, and a bonus makes it roll against the AC", async (t) => {
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"]);
  const lines = {
    "Pick. Melee Weapon Attack: +30 to hit, reach 5 ft. Hit: 4 piercing damage.": /against AC 15|natural/,
    "axe +30 (1d1+1)": /against AC 15|natural/,
    "Dexterity Saving Throw: DC 13. Failure: 1 Fire damage. Success: Half damage.": /^An object fails its save/,
  };
  for (const [line, working] of Object.entries(lines)) {
    await fighter.hit(line);
    assert.equal(await fighter.problem(), "");
    assert.match((await gm.card())[2], working);
  }
  assert.equal(await fighter.panel.locator(".hint").textContent(), "Read as 1 fire.");
  const { hp } = table.target();
  await fighter.hit("Gate. AC 15, HP 27");
  assert.deepEqual(
    [await fighter.problem(), table.target().hp],
    ["That describes an object. Type or paste an attack.", hp],
  );
  await fighter.hit(OGRE);
  assert.deepEqual(
    [await fighter.problem(), table.target().hp],
    ["That is a whole creature. Paste one of its attacks.", hp],
  );
  await fighter.hit("1", { "Attack bonus": "+ 5" });
  assert.match((await gm.card())[2], /against AC 15|natural/);
});

test("namesakes are numbered, and the chosen one is still chosen next time", async (t) => {
  const door = (c) => wall({ ruleset: "srd-5.2", preset: "door" }, { door: 1, c });
  const documents = { [DOOR]: door([100, 100, 300, 100]), [WALL]: door([700, 200, 700, 400]) };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { documents });
  await fighter.control({});
  await fighter.hit("3", { Target: WALL });
  assert.deepEqual(await fighter.listed(), ["Door 1 (10 ft ↑)", "Door 2 (25 ft →)"]);
  assert.deepEqual(await fighter.page.evaluate(() => canvas.controls.pings), [{ x: 700, y: 300 }]);
  await fighter.openPanel();
  await fighter.hit("4");
  assert.deepEqual([table.target(WALL).hp, await gm.headings()], [11, ["Door 2: attack", "Door 2: attack"]]);
});

test("each user reads cards, forms and refusals in their own language", async (t) => {
  const { table, gm } = await seat(t, ["gm"], { documents: { [DOOR]: wall({ ruleset: "srd-5.2", preset: "door" }) } });
  table.server.world.lang = "pt-BR";
  const [assistant, fighter] = [await table.join("assistant"), await table.join("fighter")];
  await fighter.act("Golpear", { Dano: "-3" });
  assert.match(await fighter.problem(), /^O dano não pode ser menor que 0/);
  await fighter.act("Golpear", { Dano: "4 ígneo" });
  assert.deepEqual((await assistant.card()).slice(0, 2), ["Porta: ataque", "Por Fighter"]);
  assert.match((await assistant.card()).at(-1), /14 de 18 pontos de vida/);
  assert.equal((await gm.card())[2], "4 fire damage.");
  await gm.run((id) => void Hooks.on(`${id}.preDamage`, () => false), ID);
  await fighter.act("Golpear");
  assert.equal(await fighter.problem(), "Outro módulo ou uma macro impediu a mudança.");
});

test("another language's file can reword the engine too", async (t) => {
  const translation = { "BREAKABLES.engine": { "name.fire": "feu", "step.damage": "{after} dégâts de {type}." } };
  const { table, gm } = await seat(t, ["gm"], { translation });
  await gm.hit("4", { Type: "feu" });
  assert.equal((await gm.card())[2], "4 dégâts de feu.");
  await gm.openSheet(DOOR);
  await gm.save({ "Resistant to": "Feu" });
  assert.ok(table.target().resistant.includes("fire"));
});
