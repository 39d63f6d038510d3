// Takes the guide's pictures, on the stand-in host. With OUT set, it takes every screen, into that folder.
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { dnd5e } from "./cards.mjs";
import { APPLY } from "./person.mjs";
import { DOOR, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

const { OUT } = process.env;
const GUIDE = ["map", "sheet", "roll", "panel", "area"];
const folder = OUT ?? fileURLToPath(new URL("../pictures", import.meta.url));

async function take(name, locator) {
  if (OUT || GUIDE.includes(name)) await locator.screenshot({ path: `${folder}/${name}.png` });
}

test("pictures", async (t) => {
  const stakes = [0, 1, 2].map((at) => [
    `Scene.keep.Wall.stake${at}`,
    wall(null, { c: [300 + at * 150, 100, 450 + at * 150, 100] }),
  ]);
  const documents = {
    [DOOR]: wall({ ...OAK, hp: 40, breakDC: 18 }, { door: 1 }),
    [TILE]: tile({ ruleset: "srd-5.2", preset: "barrel" }, { y: 250 }),
    "Scene.keep.MeasuredTemplate.ball": { t: "circle", x: 400, y: 200, distance: 10, author: "wizard" },
    [WALL]: wall(null, { c: [0, 900, 100, 900] }),
    ...Object.fromEntries(stakes),
  };
  const { table, gm, fighter } = await seat(t, ["gm", "fighter"], { system: "dnd5e", documents });
  await gm.select("walls", ...stakes.map(([uuid]) => uuid));
  await gm.tool("Join walls as a structure");
  await gm.fill(gm.structure, { Name: "Palisade", Material: "wood" });
  await take("structure", gm.structure);
  await gm.click(gm.structure, "Join");
  await gm.select("walls");

  await fighter.say({ id: "axe", content: "Flame tongue" });
  await fighter.say(dnd5e.attack("axe", 12, 19));
  const blow = dnd5e.damage("axe", dnd5e.roll("slashing", [{ total: 9 }, { total: 4, flavor: "fire" }], ["mgc"]));
  await fighter.say({ ...blow, item: dnd5e.weapon("flame-tongue", "martialM", "battleaxe") });
  for (const person of [gm, fighter]) await person.click(person.page, APPLY);
  await take("roll", gm.panel);
  await take("players-roll", fighter.panel);
  await gm.openPanel();
  await fighter.act("Hit");
  await take("chat", gm.page.locator("#chat"));
  await gm.api("area", [TILE, stakes[0][0]], 5, { damage: 2 });
  await gm.api("hit", stakes[2][0], 30);

  await fighter.page.getByTitle(DOOR).hover();
  for (const person of [gm, fighter]) await person.run(() => host.paint());
  await take("player", fighter.page);
  await gm.page.getByTitle(DOOR).hover();
  await take("map", gm.page.locator("#map"));

  const labels = { toHit: "+7", damage: [{ formula: "1d12 + 4", damageType: "slashing" }] };
  const axe = {
    name: "Greataxe",
    type: "weapon",
    system: { equipped: true, activities: [{ type: "attack", labels }] },
  };
  await gm.control({ name: "Bruna", actor: { items: [axe] } });
  await gm.act("How long for the selected tokens?", { Target: DOOR });
  await take("panel", gm.panel);
  const breath = {
    name: "Fire Breath",
    type: "feat",
    system: {
      uses: { recovery: [{ period: "recharge", formula: "5" }] },
      activities: [{ type: "save", labels: { damage: [{ formula: "3d6", damageType: "fire" }] } }],
    },
  };
  await gm.howLong({ name: "Half-dragon", actor: { type: "npc", items: [axe, breath] } });
  await take("recharge", gm.panel);
  await gm.tool("Damage an area");
  await gm.fill(gm.area, { Damage: "8d6 fire", "Sets things alight": true });
  await take("area", gm.area);
  await gm.openSheet(DOOR);
  await take("sheet", gm.sheet.locator(".breakables-section"));
  await gm.run(() => host.sheet.close());
  await gm.openSheet(DOOR, WALL, stakes[0][0]);
  await take("several", gm.sheet.locator(".breakables-section"));
  await gm.set("fireSpreads", true);
  await gm.fill(gm.panel, { Target: TILE });
  await take("fire", gm.panel);
  await gm.tool("Edit the campaign");
  await take("campaign", gm.campaign);

  table.server.world.lang = "pt-BR";
  const assistant = await table.join("assistant");
  await assistant.openPanel();
  await assistant.run(() => host.paint());
  await take("portuguese", assistant.page);
});
