import assert from "node:assert/strict";
import { test } from "node:test";
import { dnd5e } from "./cards.mjs";
import { DOOR, ID, seat, wall } from "./table.mjs";

test("the ruleset follows the game system, unless the GM has chosen one", async (t) => {
  const { table } = await seat(t, []);
  const worlds = [
    [{ system: "dnd5e" }, "srd-5.2", "door"],
    [{ system: "dnd5e", settings: { rulesVersion: "legacy" } }, "srd-5.1", "door"],
    [{ system: "pf2e", settings: {} }, "pf2e", "wooden door"],
    [{ system: "pf1" }, "pf1e", "good door"],
    [{ system: "D35E" }, "srd-3.5", "good door"],
    [{ system: "pf2e", settings: { ruleset: "riven" } }, "riven", "door"],
  ];
  for (const [world, ruleset, preset] of worlds) {
    Object.assign(table.server.world, world).documents[DOOR] = wall(null, { door: 1 });
    const gm = await table.join("gm");
    await gm.openSheet(DOOR);
    await gm.save({ Breakable: true });
    assert.deepEqual(JSON.parse(table.saved(DOOR).flags[ID].spec), { ruleset, preset });
    await table.leave("gm");
  }
});

test("only a damage roll offers the button, to the GM and to a roller who can see it", async (t) => {
  const { gm, fighter, wizard } = await seat(t, ["gm", "fighter", "wizard"], { system: "dnd5e" });
  const rolls = [dnd5e.roll("fire", [{ total: 8 }])];
  await fighter.say({ content: "Open", rolls });
  await fighter.say({ content: "Blind", rolls, blind: true, whisper: ["gm"] });
  await fighter.say({ content: "Healing", rolls: [dnd5e.roll("healing", [{ total: 8 }])] });
  await fighter.say(dnd5e.attack(undefined, 12, 17));
  const offered = ({ page }) => page.locator(".chat-message:has(button) .message-content").allTextContents();
  assert.deepEqual(await Promise.all([gm, fighter, wizard].map(offered)), [["Open", "Blind"], ["Open"], []]);
});
