// <sunder-object>, in a post and on the front page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { tables } from "sunderkit";
import { messages } from "sunderkit/locales/pt-BR";
import { RULESETS } from "sunderkit/ui";
import { root } from "../../scripts/shell.mjs";
import { DESKTOP, gm, PHONE, useSite } from "./support.mjs";

const post = (body, scripts = ["object.js"]) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
  ${scripts.map((src) => `<script src="${src}"></script>`).join("")}<main><h1>A post</h1>${body}</main>`;
const card = (id, attributes) => `<sunder-object id="${id}" ${attributes}></sunder-object>`;

const DOOR = card("door", 'preset="reinforced door"');
const CROWD = `${Array.from({ length: 20 }, (_, index) => card(`door-${index}`, 'preset="door" remember')).join("")}
  <sunder-calculator id="a" remember></sunder-calculator><sunder-calculator id="b" remember></sunder-calculator>`;
const IDOL = { name: "<b>The Weeping Idol</b> ".repeat(4).trim(), material: "stone", size: "large", hp: 40 };

/** Attributes that make no object, and what the card says of each. */
const WRONG = [
  ["", /preset attribute is wrong\. Name a preset/],
  ['preset="dor"', /preset attribute is wrong.*"door"/],
  ['ruleset="rivn" preset="door"', /ruleset attribute is wrong.*"riven"/],
  ['ruleset="riven" preset="bridge"', /preset attribute is wrong\. A card holds one object/],
  [`spec='{"material": "stone", "segments": 3}'`, /spec attribute is wrong\. A card holds one object/],
  ["spec='{“material”: “stone”}'", /spec attribute is wrong\. It must be JSON/],
  ["spec='[]'", /spec attribute is wrong\. It must be JSON/],
  [`spec='{"preset": "dor"}'`, /spec attribute is wrong.*"door"/],
  [`preset="door" spec='{"treshold": 5}'`, /spec attribute is wrong.*"threshold"/],
  [`preset="door" spec='{"hp": -1}'`, /spec attribute is wrong\. hp: /],
  [`preset="door" spec='{"campaign": {}}'`, /takes no campaign/],
  ['preset="door" theme="blue"', /theme attribute is wrong\. Choose from: light, dark/],
];

const open = useSite({
  "door.html": post(DOOR),
  "wrong.html": post(WRONG.map(([attributes], index) => card(`wrong-${index}`, attributes)).join("")),
  "rules.html": post(
    RULESETS.map((ruleset) => card(ruleset, `ruleset="${ruleset}" preset="${doorOf(ruleset)}"`)).join(""),
  ),
  "states.html": post(
    DOOR +
      card("fresh", 'ruleset=" PF2E " preset="Iron  Portcullis"') +
      card("riven", 'ruleset="riven" preset="shield"') +
      card("idol", `spec='${JSON.stringify(IDOL)}'`) +
      card("typo", 'preset="chest"') +
      card("changed", 'preset="chest" remember') +
      card("wrong", 'preset="dor"'),
  ),
  "cards-first.html": post(CROWD, ["object.js", "element.js", "object.js"]),
  "calculator-first.html": post(CROWD, ["element.js", "object.js"]),
});

function doorOf(ruleset) {
  return tables(ruleset).presets.find(({ name }) => name.endsWith("door")).name;
}

/** A reader at one card, in either language. */
function reader(page, id) {
  const scope = page.locator(`sunder-object[id="${id}"]`);
  async function hit(damage) {
    await scope.getByRole("textbox").fill(damage);
    await scope.getByRole("button", { name: /^(Hit|Golpe)$/ }).click();
  }
  return { ...gm(scope), scope, hit };
}

async function assertAccessible(page, about) {
  await page.evaluate(axe.source);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, about);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, [], about);
}

test("a card shows its object, takes a hit, shows the steps and resets", async (t) => {
  const page = await open(t, "door.html");
  const me = reader(page, "door");
  assert.deepEqual([await me.text("h2"), await me.life()], ["Reinforced door", "16 of 16 hit points"]);
  assert.deepEqual((await me.texts(".defences div")).slice(0, 3), ["AC 15", "Threshold 10", "Vulnerable fire"]);
  await me.hit("6 fire");
  assert.deepEqual([await me.life(), await me.text(".status")], ["4 of 16 hit points", "Damaged"]);
  assert.equal(await me.scope.locator(".bar rect").getAttribute("width"), "25%");
  assert.deepEqual(await me.working(), [
    "6 fire damage.",
    "It is vulnerable to fire: 6 is doubled to 12.",
    "12 reaches its damage threshold of 10, so it all counts.",
    "It loses 12, and is at 4 of 16 hit points.",
  ]);
  await me.press("Reset");
  assert.deepEqual([await me.life(), await me.working()], ["16 of 16 hit points", []]);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("Enter hits again, and typing replaces the damage", async (t) => {
  const page = await open(t, "states.html");
  const me = reader(page, "idol");
  await me.field("Damage").focus();
  await page.keyboard.type("7\n\n12\n");
  assert.deepEqual([await me.life(), await me.text("h2")], ["14 of 40 hit points", IDOL.name]);
});

test("bad damage gets a message, and costs neither hit points nor the last steps", async (t) => {
  const me = reader(await open(t, "door.html"), "door");
  await me.hit("12");
  for (const [typed, message] of [
    [" ", /Type a number or dice/],
    ["greataxe", /Type a number or dice/],
    ["12 slashng", /Did you mean "slashing"/],
    ["-3", /0 or more/],
    ["2d6+", /Expected a number/],
  ]) {
    await me.hit(typed);
    assert.match(await me.problem("Damage"), message);
    assert.deepEqual([await me.life(), await me.text(".result")], ["4 of 16 hit points", "−12 hp"]);
  }
  await me.set({ Damage: "1" });
  assert.deepEqual(await me.texts(".problem"), []);
});

test("it has the calculator's events and target, which a listener can't spoil", async (t) => {
  const page = await open(t, "door.html");
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("sunder-change", ({ detail }) => {
      window.heard.push(["change", detail.target.hp]);
      detail.target.hp = 1;
    });
    document.addEventListener("sunder-outcome", ({ target, detail }) => {
      window.heard.push([target.id, detail.action, detail.outcome.dealt, detail.lines[0]]);
      detail.outcome.target.hp = 1;
    });
  });
  const me = reader(page, "door");
  await me.hit("12");
  await me.hit("nothing");
  assert.equal((await me.target()).hp, 4);
  await me.press("Reset");
  assert.deepEqual(await page.evaluate(() => window.heard), [
    ["change", 4],
    ["door", "damage", 12, "12 untyped damage."],
    ["change", 16],
  ]);
});

test("a script can make one, and give it a spec as an object", async (t) => {
  const page = await open(t, "door.html");
  const seen = await page.evaluate(() => {
    const made = document.createElement("sunder-object");
    const blank = made.target;
    Object.assign(made, { id: "made", preset: "door", spec: { ruleset: "srd-5.2", hp: 33 } });
    document.body.append(made);
    return [blank, made.target.ruleset];
  });
  assert.deepEqual([...seen, await reader(page, "made").life()], [null, "srd-5.2", "33 of 33 hit points"]);
});

test("a wrong attribute is named, with its cause", async (t) => {
  const page = await open(t, "wrong.html");
  for (const [index, [, message]] of WRONG.entries())
    assert.match(await reader(page, `wrong-${index}`).text(".notice"), message);
  const me = reader(page, "wrong-1");
  await me.scope.evaluate((element) => element.setAttribute("preset", "door"));
  assert.deepEqual([await me.life(), await me.texts(".notice")], ["16 of 16 hit points", []]);
});

test("in Portuguese, it reads each damage type as it writes it, and shows no English", async (t) => {
  const page = await open(t, "rules.html", { locale: "pt-BR" });
  const me = reader(page, "pf2e");
  const typed = tables("pf2e").types.map((type) => `1 de dano ${messages[`name.${type}`]}`);
  await me.hit(typed.join(" mais "));
  const inPortuguese = await me.working();
  await me.hit(
    tables("pf2e")
      .types.map((type) => `1 ${type}`)
      .join(" + "),
  );
  assert.deepEqual([await me.texts(".problem"), inPortuguese.length > 10], [[], true]);
  assert.deepEqual((await me.working()).slice(0, 12), inPortuguese.slice(0, 12));
  for (const ruleset of RULESETS) {
    const one = reader(page, ruleset);
    await one.hit("2d6+30 de fogo");
    assert.doesNotMatch(await one.text(".root"), /\b(the|it|of|damage|door|hit|fire|reset)\b/i);
  }
});

test("on a phone, a hit's steps all show within 420 px, under all rules and in both languages", async (t) => {
  for (const locale of ["en", "pt-BR"]) {
    const page = await open(t, "rules.html", { viewport: PHONE, locale });
    for (const ruleset of RULESETS) {
      const me = reader(page, ruleset);
      await me.hit("12 slashing");
      const [whole, last] = [await me.scope.boundingBox(), await me.scope.locator("li").last().boundingBox()];
      assert.ok(whole.height <= 420 && last.y + last.height <= whole.y + whole.height, `${ruleset} ${locale}`);
    }
  }
});

test("axe finds nothing, and no card is over 420 px, in each state, theme, width and language", async (t) => {
  const page = await open(t, "states.html");
  const hits = {
    door: "99",
    riven: "65",
    idol: "8 slashing + 4 thunder + 3 poison + 2 fire + 1d4 acid",
    typo: "?",
    changed: "5",
  };
  for (const [id, damage] of Object.entries(hits)) await reader(page, id).hit(damage);
  await page.locator("#changed").evaluate((element) => element.setAttribute("preset", "barrel"));
  for (const [viewport, theme, lang] of [
    [{ width: 320, height: 640 }, "light", "en"],
    [PHONE, "dark", "pt"],
    [DESKTOP, "light", "pt"],
    [DESKTOP, "dark", "en"],
  ]) {
    await page.setViewportSize(viewport);
    const cards = page.locator("sunder-object");
    await cards.evaluateAll(
      (all, attributes) => {
        for (const one of all) for (const [name, value] of Object.entries(attributes)) one.setAttribute(name, value);
      },
      { theme, lang },
    );
    await assertAccessible(page, `${theme}, ${viewport.width} px`);
    const ground = await page.locator("#door .object").evaluate((one) => getComputedStyle(one).backgroundColor);
    assert.equal(ground, theme === "dark" ? "rgb(33, 30, 28)" : "rgb(255, 253, 250)");
    assert.ok(Math.max(...(await cards.evaluateAll((all) => all.map((one) => one.offsetHeight)))) <= 420);
  }
});

for (const name of ["cards-first.html", "calculator-first.html"]) {
  test(`twenty cards and two calculators each keep to their own, over a reload too: ${name}`, async (t) => {
    const page = await open(t, name);
    await reader(page, "door-3").hit("3");
    await reader(page, "door-19").hit("5");
    await gm(page.locator("#b")).hit("12");
    const expected = Object.assign(Array(22).fill("16"), { 3: "13", 19: "11", 21: "4" });
    assert.deepEqual(await gm(page).texts(".life b"), expected);
    await page.reload();
    await page.locator("#b .latest").waitFor();
    assert.deepEqual(await gm(page).texts(".life b"), expected);
  });
}

test("the front page fetches its cards and its example once they are in view, and they work", async (t) => {
  const page = await open(t, "index.html", { viewport: PHONE });
  await gm(page.locator("sunder-calculator")).settled();
  assert.equal(await page.locator("script[src='object.js'], script[src='example.js']").count(), 0);
  await page.locator(".cards").scrollIntoViewIfNeeded();
  const [address, me] = [page.url(), reader(page, "door")];
  await me.hit("12");
  assert.deepEqual([await me.life(), page.url()], ["4 of 16 hit points", address]);
  assert.equal(await page.locator(".cards .plate").count(), 3);

  const example = page.locator(".example");
  assert.equal(await example.locator("pre").textContent(), readFileSync(join(root, "www/example.js"), "utf8").trim());
  const whole = example.getByText("25 of 25 hit points: intact");
  await whole.waitFor();
  while (await whole.isVisible()) await gm(example).press("Fire bolt");
  assert.match(await example.locator("output").textContent(), /against AC 15.*vulnerable to fire.*It loses/s);
  await assertAccessible(page, "phone");
  await page.setViewportSize(DESKTOP);
  await page.emulateMedia({ colorScheme: "dark" });
  await assertAccessible(page, "desktop");
  await gm(example).press("Mend it");
  assert.ok(await whole.isVisible());
});
