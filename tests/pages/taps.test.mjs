// Controls stay where they are, so a second tap does what the first did, or nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, gm, PHONE, useSite } from "./support.mjs";

const open = useSite();

for (const viewport of [PHONE, DESKTOP]) {
  test(`a double tap does no harm, at ${viewport.width} px`, async (t) => {
    const page = await open(t, "", { viewport });
    const me = gm(page);
    const button = (name) => page.getByRole("button", { name, exact: true });

    await me.act("Fire", { "Damage a round": "2" }, "Set alight");
    await me.set({ "Dexterity check": "20" });
    await button("Try to put it out").dblclick();
    assert.deepEqual([(await me.target()).fire, await me.text(".log .count")], [null, "1"]);

    await button("Remove Greatsword").dblclick();
    assert.equal(await page.locator(".attack").count(), 2);
    await me.attack(1).set({ Name: "Scorch" });
    await me.press("Undo");
    const names = await page
      .locator(".attack [data-name=name] input")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(names, ["", "Scorch", ""]);

    await me.set({ Rules: "riven", Target: "object:shield" });
    await me.act("Holder", { AC: "16" }, "Hand it over");
    for (const Condition of ["corroding", "smoulders"]) await me.act("Effect", { Condition }, "Apply effect");
    await button("Holder saves against corroding").dblclick();
    assert.deepEqual(
      (await me.target()).effects.map(({ name }) => name),
      ["smoulders"],
    );
  });

  test(`End round stays under the finger as things burn down and effects run, at ${viewport.width} px`, async (t) => {
    const page = await open(t, "", { viewport });
    const me = gm(page);
    const button = page.getByRole("button", { name: "End round" });
    async function endRounds(count) {
      await me.settled();
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await button.boundingBox();
      for (let round = 0; round < count; round++) {
        await page.mouse.click(x + 10, y + 10);
        await me.settled();
        assert.ok(Math.abs((await button.boundingBox()).y - y) < 2, `round ${round + 1}`);
      }
    }

    await me.act("Fire", { "Damage a round": "5" }, "Set alight");
    await endRounds(3);
    assert.equal(await me.text(".status"), "Destroyed");
    await me.set({ Rules: "riven", Target: "object:shield" });
    await me.act("Effect", { Condition: "corroding", "Ongoing Riven": "2" }, "Apply effect");
    await endRounds(4);
  });
}

test("a double tap on Reset is undone in one step", async (t) => {
  const page = await open(t);
  await gm(page).hit("12");
  await page.getByRole("button", { name: "Reset" }).dblclick();
  await gm(page).press("Undo");
  assert.equal(await gm(page).life(), "4 of 16 hit points");
});

test("a phone keeps no room for a fire that is out, and the button stays under the finger", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  const me = gm(page);
  const height = () => me.settled().then(async () => (await page.locator(".plate").boundingBox()).height);
  const before = await height();
  await me.act("Fire", { "Damage a round": "2" }, "Set alight");
  assert.ok((await height()) > before);
  await me.set({ "Dexterity check": "20" });
  const button = page.getByRole("button", { name: "Try to put it out" });
  await button.scrollIntoViewIfNeeded();
  const { y } = await button.boundingBox();
  await button.click();
  assert.equal(await height(), before);
  assert.ok(Math.abs((await button.boundingBox()).y - y) < 2);
});
