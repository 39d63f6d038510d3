// The players' link, and Portuguese.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { STATES } from "./states.mjs";
import { gm, unpack, useSite } from "./support.mjs";

const open = useSite({
  "two.html": `<!doctype html><script src="element.js"></script>
    <div id="pt"><sunder-calculator lang="pt-BR"></sunder-calculator></div>
    <div id="en"><sunder-calculator lang="en"></sunder-calculator></div>`,
});

test("the players' link shows what they can see, and is the same whatever the secret figures", async (t) => {
  const me = gm(await open(t));
  await STATES["hit-point structure"](me);
  const link = await me.copy("players' link");
  assert.doesNotMatch(JSON.stringify(unpack(link)), /\d/);
  await me.unfold("Name, figures");
  await me.set({ "Base AC": "21", "Damage threshold": "7" });
  assert.equal(await me.copy("players' link"), link);
  const preview = await me.text(".share .plate");

  const page = await open(t, link);
  await page.locator(".players").waitFor();
  assert.equal(await gm(page).text(".plate"), preview);
  const segments = await gm(page).texts(".segment");
  assert.deepEqual(segments.slice(0, 3), ["Segment 1 destroyed", "Segment 2 stands · burning", "Segment 3 stands"]);
  assert.equal(await page.locator("input").count(), 0);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run({ preload: false }))).violations, []);
});

test("a Brazilian browser gets Portuguese throughout, and may type in it", async (t) => {
  const page = await open(t, "", { locale: "pt-BR" });
  const me = gm(page);
  assert.equal(await me.text(".verdict"), "O grupo quebra o alvo em cerca de 3 rodadas.");
  assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
  assert.match(await me.text(".stats > :first-child dd"), /^\d,\d$/);
  await me.unfold("Nome, valores");
  await page.locator("#form-resistant").fill("Frio e acido");
  assert.deepEqual((await me.target()).resistant, ["acid", "bludgeoning", "cold"]);
  await me.act("Golpe", { Dano: "6 fogo" }, "Causar dano");
  assert.equal(await me.life(), "4 de 16 pontos de vida");
});

test("a lang attribute outranks the browser, for that calculator alone", async (t) => {
  const page = await open(t, "two.html", { locale: "pt-BR" });
  const question = (id) => gm(page.locator(id)).text(".odds h2");
  assert.deepEqual([await question("#pt"), await question("#en")], ["Dá para quebrar?", "Can we break it?"]);
  await page.locator("#pt sunder-calculator").evaluate((element) => Object.assign(element, { lang: "en-GB" }) && null);
  assert.equal(await question("#pt"), "Can we break it?");
});
