import assert from "node:assert/strict";
import { test } from "node:test";
import { dnd5e } from "./cards.mjs";
import { DOOR, ID, OAK, seat, TILE, tile, WALL, wall } from "./table.mjs";

const DAMAGE = "Damage what is ticked";
const covered = ({ area }) => area.locator(".breakables-covered label").allTextContents();

const props = () => ({
  [WALL]: wall({ ...OAK, name: "Palisade" }, { c: [300, 100, 1900, 100] }),
  [TILE]: tile({ ...OAK, name: "Barrel" }),
  "Scene.keep.Tile.far": tile({ ...OAK, name: "Far barrel" }, { x: 900 }),
});

const AREAS = {
  13: ["Scene.keep.MeasuredTemplate.ball", { t: "circle", x: 300, y: 250, distance: 10 }],
  14: [
    "Scene.keep.Region.ball",
    {
      name: "Fireball",
      shapes: [{ x: 300, y: 250, radius: 200 }],
      cutAt: 100,
      levels: ["ground"],
      elevation: { bottom: null, top: 20, topInclusive: false },
    },
  ],
};

for (const [generation, area] of Object.entries(AREAS)) {
  test(`v${generation}: an area damages and ignites what the GM confirms, with one roll`, async (t) => {
    const unreached = generation === "14" && {
      "Scene.keep.Tile.high": tile(OAK, { elevation: 20 }),
      "Scene.keep.Wall.upstairs": wall(OAK, { levels: ["attic"] }),
    };
    const world = { generation: Number(generation), documents: { ...props(), ...unreached } };
    const { table, gm, fighter } = await seat(t, ["gm", "fighter"], world);
    await gm.tool("Damage an area");
    await gm.click(gm.area, DAMAGE);
    assert.equal(await gm.problem(gm.area), "Tick what the area damages.");
    await fighter.create(...area);
    assert.deepEqual(
      (await covered(gm)).map((name) => name.replace(" 1", "")),
      ["Oak door", "Palisade", "Barrel"],
    );
    await gm.fill(gm.area, {
      Palisade: false,
      Damage: "2d4 fire",
      "Sets things alight": true,
      "Damage each round": "1",
    });
    await gm.click(gm.area, DAMAGE);

    const [door, barrel] = [table.target(), table.target(TILE)];
    assert.ok(door.hp <= 16 && door.fire);
    assert.deepEqual([barrel.hp, barrel.fire, table.saved(WALL).flags[ID].state], [door.hp, door.fire, undefined]);
    assert.deepEqual([await fighter.page.locator(".chat-message").count(), await fighter.cards.count()], [1, 2]);
    await gm.undo(1);
    assert.deepEqual([table.target(TILE).hp, table.target(TILE).fire, table.target().hp], [20, null, door.hp]);
  });
}

test("a roll from chat reaches a hundred walls in one write, and none of them twice", async (t) => {
  const walls = Array.from({ length: 100 }, (_, index) => [`${WALL}${index}`, wall(OAK)]);
  const documents = { ...Object.fromEntries(walls), [AREAS[13][0]]: AREAS[13][1] };
  const { table, gm } = await seat(t, ["gm"], { system: "dnd5e", documents });
  await gm.say({ ...dnd5e.damage(undefined, dnd5e.roll("fire", [{ total: 3 }])), save: "dex" });
  await gm.apply({ Target: DOOR });
  const asked = table.server.requests.length;
  await gm.click(gm.page, "To an area…");
  await gm.click(gm.area, DAMAGE);
  assert.deepEqual(new Set([DOOR, ...walls.map(([uuid]) => uuid)].map((uuid) => table.target(uuid).hp)), new Set([14]));
  assert.deepEqual(
    table.server.requests.slice(asked).map(({ type }) => type),
    ["update", "create"],
  );
});

test("v14: a region reaches a tile at its very top only if it includes that", async (t) => {
  const [uuid, region] = AREAS[14];
  const documents = { [TILE]: tile({ ...OAK, name: "Lamp" }, { elevation: 20 }), [uuid]: region };
  const { gm } = await seat(t, ["gm"], { generation: 14, documents });
  await gm.tool("Damage an area");
  assert.deepEqual(await covered(gm), ["Oak door"]);
  await gm.update(uuid, { elevation: { topInclusive: true } });
  assert.deepEqual(await covered(gm), ["Oak door", "Lamp"]);
});
