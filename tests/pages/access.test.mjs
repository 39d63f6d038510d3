import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { STATES } from "./states.mjs";
import { DESKTOP, gm, PHONE, useSite } from "./support.mjs";

const open = useSite();

for (const [state, reach] of Object.entries(STATES)) {
  test(`axe finds nothing, and nothing overflows, in both themes, widths and languages: ${state}`, async (t) => {
    const page = await open(t);
    await reach(gm(page));
    await gm(page).settled();
    await page.evaluate(axe.source);
    // Each width, theme and language meets each of the others.
    for (const [viewport, colorScheme, lang] of [
      [PHONE, "light", "en"],
      [PHONE, "dark", "pt"],
      [DESKTOP, "light", "pt"],
      [DESKTOP, "dark", "en"],
    ]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.locator("sunder-calculator").evaluate((element, lang) => element.setAttribute("lang", lang), lang);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      // axe would otherwise fetch the stylesheets again, which is its request and not the page's.
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      assert.deepEqual(found, [], `${colorScheme}, ${viewport.width} px`);
    }
  });
}

test("an attack's labels stay on one line, clear of the button that removes it", async (t) => {
  const page = await open(t);
  for (const [Rules, Target] of [
    ["srd-5.2", "object:door"],
    ["riven", "structure:wall"],
  ]) {
    await gm(page).set({ Rules, Target });
    for (const width of [360, 420, 600, 900, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      const spoilt = await page.getByRole("group", { name: "Attack 1" }).evaluate((attack) => {
        const linesOf = (element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          return [...range.getClientRects()];
        };
        const [cross] = linesOf(attack.querySelector(".remove"));
        const labels = [...attack.querySelectorAll(".row > .fields label")].filter((label) => {
          const [first, ...rest] = linesOf(label);
          return rest.some(({ top }) => top > first.top) || (first.right > cross.left && first.top < cross.bottom);
        });
        return labels.map((label) => label.textContent);
      });
      assert.deepEqual(spoilt, [], `${Rules}, ${width} px`);
    }
  }
});

test("the longest names fit a phone", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  const me = gm(page);
  const long = "W".repeat(200);
  await me.set({ Target: "structure:wall" });
  await me.unfold("Name, figures");
  await me.unfold("Each segment");
  await me.set({ Name: long, "Segment 1: name": long });
  await me.attack(1).set({ Name: long });
  await me.unfold("Show as a table");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test("a whole scene is played by keyboard alone", async (t) => {
  const page = await open(t);
  const me = gm(page);
  const { keyboard } = page;
  const focused = (control) => control.evaluate((element) => element.matches(":focus-visible"));
  const button = (name) => page.getByRole("button", { name, exact: true });
  async function tabTo(control) {
    for (let presses = 0; !(await focused(control)); presses++) {
      assert.ok(presses < 100, `Tab never reaches ${control}`);
      await keyboard.press("Tab");
    }
  }

  await tabTo(me.field("Target"));
  for (const key of ["Home", "ArrowDown"]) await keyboard.press(key);
  await tabTo(me.field("Damage"));
  await keyboard.type("2 fire\n2\n");
  assert.deepEqual([await me.text(".plate h2"), await me.life()], ["Barrel", "10 of 16 hit points"]);

  await keyboard.press("Shift+Tab");
  for (const _ of ["Force", "Fire"]) await keyboard.press("ArrowRight");
  await tabTo(me.field("Damage a round"));
  await keyboard.type("1\n");
  await tabTo(button("End round"));
  await keyboard.press("Space");
  assert.equal(await me.life(), "8 of 16 hit points");
  await tabTo(button("Undo"));
  for (let step = 0; step < 8; step++) await keyboard.press("Enter");
  assert.equal(await me.text(".plate h2"), "Reinforced door");
  assert.ok(await focused(button("Undo")), "Undo keeps the focus when there is nothing left to undo");

  await me.settled();
  await tabTo(page.getByText("Show as a table"));
  await keyboard.press("Enter");
  assert.ok(await page.getByRole("table").isVisible());
  await tabTo(button("What should we do?"));
  await keyboard.press("Enter");
  assert.match(await me.text(".counsel"), /^Nobody has a choice/);
  await tabTo(button("Add an attack"));
  await keyboard.press("Enter");
  await page.locator("#attack-3-damage:focus").waitFor();
  await keyboard.type("Maul");
  await tabTo(button("Remove Maul"));
  await keyboard.press("Enter");
  await page.locator(".add:focus").waitFor();
  await tabTo(button("Copy link"));
  await keyboard.press("Enter");
  await page.getByText("Link copied.").waitFor();
});

test("the focus stays in the calculator when its button goes away", async (t) => {
  const page = await open(t);
  const me = gm(page);
  async function pressByKey(name) {
    await page.getByRole("button", { name, exact: true }).first().press("Enter");
    await me.settled();
    assert.equal(await page.locator(".sheet :focus").count(), 1, name);
  }
  for (const name of ["Remove Sling", "Take it back", "Remove Sling", "Dismiss"]) await pressByKey(name);
  for (let size = 2; size < 8; size++) await pressByKey("Add an attack");
  await me.attack(1).unfold("Who, uses");
  for (const name of ["Add a rider", "Remove On the first hit of a round", "Add forcing it"]) await pressByKey(name);
  await me.row(1, 2).unfold("Options");
  await pressByKey("Take this first");
});

test("every choice of Roll fits its menu", async (t) => {
  for (const locale of ["en", "pt-BR"]) {
    const page = await open(t, "", { locale });
    for (const summary of [".panel summary", ".row summary"]) await page.locator(summary).first().click();
    for (const width of [360, 600, 900, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      const spare = await page.locator("[data-name=roll] select:visible").evaluateAll((menus) =>
        menus.map((menu) => {
          const { offsetWidth } = menu;
          menu.style.width = "max-content";
          const needed = menu.offsetWidth;
          menu.style.width = "";
          return offsetWidth - needed;
        }),
      );
      assert.deepEqual(
        spare.map((pixels) => pixels >= 0),
        [true, true],
        `${locale}, ${width} px`,
      );
    }
  }
});
