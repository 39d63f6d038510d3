import assert from "node:assert/strict";
import { test } from "node:test";
import { englishOn, say } from "./portuguese.mjs";
import { SPEAR, STATES } from "./states.mjs";
import { gm, useSite } from "./support.mjs";

const open = useSite();
const inBrazil = (t) => open(t, "", { locale: "pt-BR" });

for (const [state, reach] of Object.entries(STATES)) {
  test(`no English is on screen in Portuguese: ${state}`, async (t) => {
    const page = await inBrazil(t);
    const me = gm(page, say);
    await reach(me);
    await me.settled();
    assert.deepEqual(await englishOn(page), []);
  });
}

test("no ruleset's menus, fields or suggestions are in English", async (t) => {
  const page = await inBrazil(t);
  const me = gm(page, say);
  for (const Rules of await me.field("Rules").evaluate(({ options }) => [...options].map(({ value }) => value))) {
    for (const Target of ["object:", "structure:"]) {
      await me.set({ Rules, Target });
      for (const tab of await page.locator(".actions [type=radio]").all()) {
        await tab.check();
        await me.settled();
        assert.deepEqual(await englishOn(page), [], `${Rules} ${Target}`);
      }
    }
  }
});

test("the search for English finds it", async (t) => {
  const page = await inBrazil(t);
  await gm(page).act("Golpe", { Dano: "12 slashing" }, "Causar dano");
  assert.deepEqual(await englishOn(page), ["slashing: Golpe: 12 slashing", "slashing: 12 slashing"]);
});

test("a defence takes any name that a formula does, and a slip is offered Portuguese", async (t) => {
  const page = await inBrazil(t);
  const me = gm(page, say);
  await me.unfold("Name, figures");
  await me.set({ "Also immune to": "concussão, corte e relâmpago" });
  assert.deepEqual((await me.target()).immune, [
    "bludgeoning",
    "lightning",
    "necrotic",
    "poison",
    "psychic",
    "slashing",
  ]);
  await me.set({ "Also immune to": "xyzzy" });
  assert.match(await me.problem("Also immune to"), /ácido, contundente/);
  assert.deepEqual(await englishOn(page), []);
});

test("an English stat block's damage is shown, and added, in Portuguese", async (t) => {
  const page = await inBrazil(t);
  const me = gm(page);
  await me.unfold("Colar uma ficha");
  await page.locator("#paste").fill(SPEAR);
  assert.doesNotMatch(await me.text(".reading dl"), /piercing/);
  await me.press("Adicionar ao grupo");
  assert.equal(await gm(page, say).attack(4).field("Damage").inputValue(), "1d6+2 perfurante");
});
