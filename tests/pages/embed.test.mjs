import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { gm, sample, useSite } from "./support.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

const MODULE = '<script type="module" src="element.js"></script>';
const CLASSIC = '<script src="element.js"></script>';
const TWO = `<div id="a"><sunder-calculator ruleset="riven" preset="shield"></sunder-calculator></div>
  <div id="b"><sunder-calculator ruleset=" SRD-5.2" preset="Wall" share-url="https://example.com/calculator/"></sunder-calculator></div>
  <p class="card hint"><button>The host's own</button></p>`;

// None of these pages names its encoding.
const open = useSite({
  "two.html": `<!doctype html>${MODULE}${TWO}`,
  "classic.html": `<!doctype html>${CLASSIC}${TWO}`,
  "twice.html": `<!doctype html>${CLASSIC}${CLASSIC}${MODULE}${TWO}`,
  "loud.html": `<!doctype html><link rel="stylesheet" href="loud.css">${MODULE}${TWO}`,
  "loud.css": `html { font-size: 62.5% } body { --ink: red; --colour: red; --groove: red; color-scheme: dark }
    * { color: red !important; font: italic 30px/3 serif; letter-spacing: 3px; text-transform: uppercase; text-align: right }
    button, input, .card { display: none }`,
  "wrong.html": `<!doctype html>${MODULE}<div id="a"><sunder-calculator ruleset="rivn"></sunder-calculator></div>
    <div id="b"><sunder-calculator preset="dor"></sunder-calculator></div>`,
  "guide.html": `<!doctype html><link rel="stylesheet" href="guide.css">${sample("html")}<script type="module" src="guide.js"></script>`,
  "guide.css": sample("css"),
  "guide.js": sample("js host"),
});

const both = (page) => [gm(page.locator("#a")), gm(page.locator("#b"))];
const styleOf = (locator, ...names) =>
  locator.first().evaluate((element, names) => names.map((name) => getComputedStyle(element)[name]), names);

for (const name of ["two.html", "classic.html", "twice.html"]) {
  test(`two calculators are independent, and leave their page's address alone: ${name}`, async (t) => {
    const page = await open(t, `${name}?page=1#chapter`);
    const [address, steps] = [page.url(), await page.evaluate(() => history.length)];
    const [a, b] = both(page);
    await a.hit("65");
    await b.choose("Repair");
    assert.deepEqual([await a.life(), await b.life()], ["3 of 7 Riven", "81 of 81 hit points"]);
    assert.equal(await a.text(".result"), "+3 Riven");
    assert.match(await a.text(".traits"), /−1 to attacks/);
    assert.ok(await page.locator("#a").getByRole("radio", { name: "Hit" }).isChecked());
    assert.match(await b.copy("link"), /^https:\/\/example\.com\/calculator\/#v3\./);
    assert.equal(await page.locator("#a").getByRole("button", { name: "Copy link" }).count(), 0);
    assert.deepEqual([page.url(), await page.evaluate(() => history.length)], [address, steps]);
  });
}

test("styles leak neither in nor out", async (t) => {
  const [plain, loud] = [await open(t, "two.html"), await open(t, "loud.html")];
  for (const page of [plain, loud]) await gm(page).settled();
  const looks = (page) =>
    page.locator("#a .root *").evaluateAll((all) =>
      all.map((element) => {
        const { color, backgroundColor, font, letterSpacing, textTransform, textAlign, display } =
          getComputedStyle(element);
        return [
          element.className,
          color,
          backgroundColor,
          font,
          letterSpacing,
          textTransform,
          textAlign,
          display,
        ].join();
      }),
    );
  assert.deepEqual(await looks(loud), await looks(plain));
  assert.deepEqual(await styleOf(plain.locator("p.card"), "display", "color", "padding"), [
    "block",
    "rgb(0, 0, 0)",
    "0px",
  ]);
});

test("the theme attribute overrides the system's", async (t) => {
  const page = await open(t, "two.html", { colorScheme: "dark" });
  await page.locator("#a sunder-calculator").evaluate((element) => element.setAttribute("theme", "light"));
  assert.deepEqual(await styleOf(page.locator("#a .card"), "backgroundColor"), ["rgb(255, 253, 250)"]);
  assert.deepEqual(await styleOf(page.locator("#b .card"), "backgroundColor"), ["rgb(33, 30, 28)"]);
});

test("the guide's samples embed it, theme it and hear it", async (t) => {
  const page = await open(t, "guide.html");
  for (const tag of ["sunder-object", "sunder-calculator"])
    assert.deepEqual(await styleOf(page.locator(`${tag} .primary`), "backgroundColor"), ["rgb(91, 63, 168)"]);
  assert.equal(await gm(page.locator("sunder-object", { hasText: "Idol" })).life(), "40 of 40 hit points");
  const logged = page.waitForEvent("console", (line) => line.type() === "log");
  await gm(page.locator("sunder-calculator")).hit("65");
  assert.match((await logged).text(), /^damage 3 65 untyped damage\./);
});

test("each outcome is one event, and a listener can't spoil the scene", async (t) => {
  const page = await open(t, "two.html");
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("sunder-outcome", ({ target, detail }) => {
      window.heard.push([target.parentElement.id, detail.action, detail.outcome.dealt]);
      detail.outcome.target.name = "Spoiled";
    });
  });
  const [a, b] = both(page);
  await a.hit("65");
  await a.hit("not damage");
  await b.hit("7");
  await b.press("End round");
  await a.act("Repair", { "Amount to repair": "1" }, "Repair it");
  assert.deepEqual(await page.evaluate(() => window.heard), [
    ["a", "damage", 3],
    ["b", "damage", 7],
    ["b", "end-round", 0],
    ["a", "repair", 0],
  ]);
  assert.equal((await a.target()).name, "shield");
});

test("a script can change its preset, and carry a scene to a new calculator", async (t) => {
  const page = await open(t, "two.html");
  await both(page)[0].hit("65");
  const seen = await page.evaluate(async () => {
    const [a, b] = document.querySelectorAll("sunder-calculator");
    const link = await a.link();
    b.setAttribute("scene", link);
    a.preset = "sword";
    const made = document.createElement("sunder-calculator");
    const opened = [await made.open(link), await made.open("v1.broken")];
    document.body.append(made);
    await new Promise(requestAnimationFrame);
    return [a.target.name, opened, made.target.riven];
  });
  assert.deepEqual(seen, ["sword", [true, false], 3]);
  await page.locator("#b").getByRole("heading", { name: "Shield" }).waitFor();
});

test("a wrong attribute gets a message and a working calculator", async (t) => {
  const [a, b] = both(await open(t, "wrong.html"));
  assert.match(await a.text(".notice"), /ruleset attribute is wrong.*"riven"/);
  assert.match(await b.text(".notice"), /preset attribute is wrong.*"door"/);
  await b.hit("12");
  assert.equal(await b.life(), "4 of 16 hit points");
});

for (const [entry, imports] of [
  ["element", ['from "./index.js"']],
  ["object", ['from "./index.js"', 'from "./element.js"']],
]) {
  test(`${entry}.js keeps Lit's licence, and its types need nothing that users lack`, () => {
    assert.match(read(`pkg/dist/${entry}.js`), /Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/);
    assert.doesNotMatch(read(`pkg/dist/${entry}.js`), /[^\0-\x7f]/u);
    assert.deepEqual(read(`pkg/dist/${entry}.d.ts`).match(/from ".*"/g), imports);
  });
}
