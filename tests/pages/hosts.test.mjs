// The elements in the kinds of page that bloggers have.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { fixtures } from "../support/fixtures.mjs";
import { gm, sample, useSite } from "./support.mjs";

const [{ link, name }] = fixtures("links");
const MODULE = '<!doctype html><script type="module" src="element.js"></script>';
const ONE = "<sunder-calculator></sunder-calculator>";

const open = useSite({
  "one.html": `${MODULE}<main>${ONE}</main>`,
  "blue.html": `${MODULE}<sunder-calculator theme="blue" scene="${link}"></sunder-calculator>`,
  "lax-frame.html": `${MODULE}${ONE}<iframe sandbox="allow-scripts" src="lax-inner.html" width="900" height="900"></iframe>`,
  "lax-inner.html": '<!doctype html><script src="element.js"></script><sunder-calculator remember></sunder-calculator>',
  "lax-guide-frame.html": `${MODULE}${ONE}<iframe sandbox="allow-scripts" src="lax-guide.html" width="900" height="2400"></iframe>`,
  "lax-guide.html": `<!doctype html>${sample("html")}`,
});

test("it fills a flex or grid parent, and fits in a narrow one", async (t) => {
  const page = await open(t, "one.html");
  for (const layout of ["flex", "flex; flex-direction: column; align-items: center", "grid; place-items: center"]) {
    for (const width of [900, 340]) {
      await page.locator("main").evaluate((main, css) => {
        main.style.cssText = css;
      }, `display: ${layout}; width: ${width}px`);
      assert.equal((await page.locator(".sheet").boundingBox()).width, width, layout);
    }
  }
});

test("opening nothing does nothing, and without `remember` nothing is stored", async (t) => {
  const page = await open(t, "one.html");
  const opened = await page
    .locator("sunder-calculator")
    .evaluate((element) => Promise.all([null, undefined, ""].map((link) => element.open(link))));
  assert.deepEqual([opened, await gm(page).texts(".notice")], [[false, false, false], []]);
  await gm(page).attack(1).set({ Name: "Maul" });
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test("a theme that sets only some colours can be read, in light and in dark", async (t) => {
  const page = await open(t, "one.html");
  await gm(page).hit("12");
  await gm(page).attack(1).set({ "To hit": "five" });
  await gm(page).settled();
  await page.evaluate(axe.source);
  for (const [colorScheme, theme] of [
    ["dark", "--sunder-surface: #fdf6e3"],
    ["dark", "--sunder-ink: #222; --sunder-plate: #eee"],
    ["dark", "--sunder-accent: #5b3fa8; --sunder-on-plate: #111"],
    ["light", "--sunder-surface: #123; --sunder-accent: gold"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.locator("main").evaluate((main, css) => {
      main.style.cssText = css;
    }, theme);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, runOnly: ["color-contrast"] }));
    assert.deepEqual(
      violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)),
      [],
      theme,
    );
  }
});

test("an unknown theme gets a message, which a scene doesn't clear", async (t) => {
  const page = await open(t, "blue.html");
  await page.getByRole("heading", { name }).waitFor();
  assert.equal(await gm(page).text(".notice"), "This calculator's theme attribute is wrong. Choose from: light, dark.");
  await page.locator("sunder-calculator").evaluate((element) => element.setAttribute("theme", "Dark"));
  assert.deepEqual(await gm(page).texts(".notice"), []);
});

test("in a frame that may only run scripts, the buttons and Enter work", async (t) => {
  const frame = (await open(t, "lax-frame.html")).frameLocator("iframe").locator("body");
  const me = gm(frame);
  await me.hit("12");
  await me.attack(1).set({ Name: "Maul" });
  assert.equal(await me.life(), "4 of 16 hit points");
  await me.field("Rounds it should hold").press("Enter");
  await frame.getByRole("button", { name: /^Use \d+ hit points/ }).click();
  await frame.locator(".verdict", { hasText: "about 3 rounds" }).waitFor();
});

test("the guide's own tags work in such a frame", async (t) => {
  const frame = (await open(t, "lax-guide-frame.html")).frameLocator("iframe");
  const [door, calculator] = [gm(frame.locator("#cellar")), gm(frame.locator("sunder-calculator"))];
  await door.set({ Damage: "12" });
  await door.field("Damage").press("Enter");
  await calculator.hit("65");
  assert.deepEqual([await door.life(), await calculator.life()], ["4 of 16 hit points", "3 of 7 Riven"]);
  assert.match(await door.text(".notice"), /won't be kept/);
});
