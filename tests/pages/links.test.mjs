import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { load } from "sunderkit";
import { fixtures } from "../support/fixtures.mjs";
import { STATES } from "./states.mjs";
import { gm, unpack, useSite } from "./support.mjs";

/** Links as they were first shared. Add to these; never remake them. */
const LINKS = fixtures("links");

const open = useSite();

const pack = (scene) => `v1.${deflateSync(JSON.stringify(scene)).toString("base64url")}`;

async function follow(page, link) {
  return page.locator("sunder-calculator").evaluate((calculator, link) => calculator.open(link), link);
}

async function visit(t, link, name) {
  const page = await open(t, `#${link}`);
  await page.getByRole("heading", { name, exact: true }).waitFor();
  return page;
}

for (const { file, about, link, name, life, next } of LINKS) {
  test(`a link in ${file} opens whole and plays on: ${about}`, async (t) => {
    const me = gm(await visit(t, link, name));
    const stored = unpack(link);
    assert.equal(await me.life(), life);
    assert.deepEqual(await me.target(), load(stored.target));
    assert.deepEqual(await me.working(), stored.log[0].lines);
    const copied = await me.copy("link");
    assert.match(copied, /#v3\./);
    const asMember = (row) => (link.startsWith("v1.") ? { about: {}, rows: [row] } : row);
    assert.deepEqual(unpack(copied), {
      until: "destroyed",
      ...stored,
      built: load(stored.built),
      target: load(stored.target),
      parties: Object.fromEntries(Object.entries(stored.parties).map(([unit, party]) => [unit, party.map(asMember)])),
    });
    // No release had a field for a holder's chance to save, which the odds now ask for.
    const asked = stored.target.holder && stored.target.effects?.length > 0 ? ["Its holder may save"] : [];
    assert.deepEqual(
      (await me.texts(".problem")).map((text) => text.split(".")[0]),
      asked,
    );
    await me.act(next.panel, next.fields, next.button);
    assert.equal(await me.life(), next.life);
    await me.press("Reset");
    assert.deepEqual(await me.target(), load(stored.built));
  });
}

for (const state of [
  "hit and burning",
  "held Riven object",
  "hit-point structure",
  "Riven structure",
  "blocking shield",
]) {
  test(`a copied link shows a stranger the same scene: ${state}`, async (t) => {
    const me = gm(await open(t));
    await STATES[state](me);
    await me.attack(1).set({ Name: "Þórunn's axe 🪓" });
    const page = await open(t, await me.copy("link"));
    await page.locator(".latest").waitFor();
    for (const part of [".plate", ".log", ".odds", ".party"])
      assert.equal(await gm(page).text(part), await me.text(part));
  });
}

test("a link keeps its own figures when the tables have changed, or lost its preset", async (t) => {
  const scene = unpack(LINKS[0].link);
  for (const state of [scene.built, scene.target]) Object.assign(state, { ac: 12, maxHp: 77, hp: 70 });
  const me = gm(await visit(t, pack(scene), LINKS[0].name));
  await me.unfold("Name, figures");
  await me.set({ Name: "Renamed" });
  assert.deepEqual(await me.target(), { ...load(scene.target), name: "Renamed" });
  await me.set({ "Break DC": "20" });
  assert.match(await me.text(".news p"), /^The tables have changed/);
  await me.press("Take it back");
  assert.equal(await me.life(), "70 of 77 hit points");

  const lost = gm(await visit(t, pack({ ...scene, form: { ...scene.form, preset: "portcullis" } }), LINKS[0].name));
  assert.equal(await lost.field("Target").inputValue(), "object:portcullis");
  await lost.hit("20");
  assert.equal(await lost.life(), "50 of 77 hit points");
  assert.match(await lost.copy("JS"), /= load\(/);
});

test("a link opens as mail and chat leave it", async (t) => {
  const page = await open(t);
  const { link } = LINKS[0];
  const wrapped = link.replace(/.{70}/g, "$&\r\n");
  for (const pasted of [
    `#${link}.`,
    `<https://example.com/#${link}>`,
    ` ${wrapped} `,
    encodeURIComponent(wrapped),
    `${link}==`,
  ]) {
    assert.equal(await follow(page, pasted), true, pasted);
  }
});

test("a damaged link gets a message and a working page, and stays in the address bar", async (t) => {
  const cut = LINKS[0].link.slice(0, -20);
  const page = await open(t, `#${cut}`);
  assert.match(await gm(page).text(".notice"), /damaged/);
  assert.ok(page.url().endsWith(cut));
  await gm(page).hit("12");
  assert.deepEqual([await gm(page).life(), await gm(page).texts(".notice")], ["4 of 16 hit points", []]);
});

test("every kind of bad link is refused with its reason, and the scene is kept", async (t) => {
  const page = await open(t);
  await gm(page).hit("12");
  const { link } = LINKS[0];
  const scene = unpack(link);
  const { built, ...incomplete } = scene;
  const damaged = [
    "chapter-2",
    "v1.",
    "v0.abc",
    link.replace("v1.", "v2."),
    "%E0%A4%A",
    link.toLowerCase(),
    link.slice(0, 100) + (link[100] === "A" ? "B" : "A") + link.slice(101),
    ...[null, [], incomplete].map(pack),
    ...[
      { aim: 1 },
      { round: "2" },
      { log: [{}] },
      { form: { ...scene.form, campaign: "{" } },
      { parties: { hp: [{ name: 7 }] } },
      { form: { ...scene.form, ruleset: "riven" } },
      { target: { ...scene.target, hp: -1 } },
    ].map((change) => pack({ ...scene, ...change })),
  ];
  for (const [bad, reason] of [
    ...damaged.map((bad) => [bad, /is damaged/]),
    [link.replace("v1.", "v4."), /newer Sunderkit\. Upgrade/],
    ["v10.~anything", /newer Sunderkit\. Upgrade/],
    [pack({ ...scene, target: { ...scene.target, format: 99 } }), /newer Sunderkit\. Upgrade/],
    [`v1.${"A".repeat(8000)}`, /too large/],
    [pack({ ...scene, goal: " ".repeat(4_000_000) }), /too large/],
  ]) {
    assert.equal(await follow(page, bad), false, bad);
    assert.match(await gm(page).text(".notice"), reason, bad);
    assert.equal(await gm(page).life(), "4 of 16 hit points");
  }
});

test("a link sheds old log entries to fit, and a scene that can't fit says so", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const noise = (length) => randomBytes(length / 2).toString("hex");
  for (let hit = 0; hit < 12; hit++) await me.hit(`1[${noise(150)}] + 1[${noise(150)}] + 1[${noise(150)}]`);
  for (const number of [1, 2, 3]) await me.attack(number).set({ Name: noise(2000) });
  const link = (await me.copy("link")).split("#")[1];
  assert.ok(link.length <= 8000);
  const { log } = unpack(link);
  assert.ok(log.length < 12);
  assert.deepEqual(log[0].lines, await me.working());

  await me.attack(1).set({ Name: noise(20_000) });
  await me.press("Copy link");
  assert.match(await me.text(".share .problem"), /won't fit in a link/);
});
