// What reaches a player, and in which language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { answered, enter, eventually, field, make, prop, refused, table, turnTo, unfold } from "./table.mjs";

test("two doors that differ only in their figures look the same to a player, until the GM shows them", async (t) => {
  const door = (id, figures) => prop(id, { preset: "door", ...figures }, { numbers: false, name: "door" });
  const { seat } = await table(t, [
    door("weak", { hp: 33, threshold: 7 }),
    door("stout", { hp: 830, threshold: 9, ac: 19 }),
  ]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  const seen = [];
  for (const id of ["weak", "stout"]) {
    const menu = await player.openMenu("Break", id);
    await enter(menu, "Damage", "5 slashing");
    await enter(menu, "Damage", "30 slashing");
    await enter(await turnTo(menu, "Fire"), "Damage a round", "6");
    await menu.getByText("It catches fire.").waitFor();
    await eventually(() => player.bar(id), ["damaged, burning", 1]);
    // Only what the player typed is left.
    assert.deepEqual((await menu.getByRole("article").innerText()).match(/\d+/g), ["30", "5"]);
    const colours = player.local.filter(({ attachedTo }) => attachedTo === id).map(({ style }) => style?.fillColor);
    seen.push([await menu.locator("main").innerHTML(), colours].join().replace(/<!--.*?-->/g, ""));
  }
  assert.equal(seen[0], seen[1]);
  assert.doesNotMatch(JSON.stringify(player.local.map(({ metadata }) => metadata)), /830|800/);

  const menu = await player.openMenu("Break", "weak");
  await enter(menu, "Damage", "1[slahsing]");
  await menu.getByText("names no damage type").waitFor();

  await field(await turnTo(await gm.openMenu("Break", "weak"), "GM"), "Players see its numbers").check();
  await eventually(() => player.bar("weak")[0], "3/33 burning");
  player.become({ role: "GM" });
  await eventually(() => player.bar("stout")[0], "800/830 burning");
});

test("in a room with one GM, no broadcast holds a prop's numbers or name", async (t) => {
  const { room, seat, hp } = await table(t, [prop("door", null, { name: "Secret door" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await make(gm, ["door"], {}, { "Hit points": "7777" });
  const gmMenu = await turnTo(await gm.openMenu("Break", "door"), "GM");
  await unfold(gmMenu);
  await enter(gmMenu, "Hit points", "6666");
  await answered(gmMenu);
  const menu = await player.openMenu("Break", "door");
  await enter(menu, "Damage", "1");
  await answered(menu);
  assert.equal(hp("door"), 6665);
  const heard = room.calls.filter(({ id }) => id === "OBR_BROADCAST_SEND_MESSAGE");
  const said = heard.map(({ data: { data } }) => JSON.stringify({ ...data, id: null, seed: null }));
  assert.ok(said.length >= 2);
  assert.doesNotMatch(said.join(), /7777|666|Secret/);
});

test("a player is told nothing of a structure's hidden part, nor given a list of fires", async (t) => {
  const { room, seat } = await table(t, [prop("wall"), prop("passage", null, { at: [1, 0] })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ann", "PLAYER")];
  await make(gm, ["wall", "passage"], { As: "structure" });
  room.change("passage", { visible: false });
  await enter(await gm.openMenu("Break", "wall", "passage"), "Damage", "9 force");
  const menu = await player.openMenu("Break", "wall");
  await menu.getByText("Segment 1: It is damaged.").waitFor();
  assert.doesNotMatch(await menu.locator("main").innerText(), /Segment 2|passage/);
  await eventually(() => player.bar("passage"), 0);
  const panel = await player.openAction();
  await panel.getByText("Select a prop that has a bar").waitFor();
  assert.equal(await panel.locator("article, button").count(), 0);
});

test("each person reads their own language, refusals included", async (t) => {
  const { seat } = await table(t, [prop("door", { preset: "door" })]);
  const [gm, player] = [await seat("Gil", "GM"), await seat("Ana", "PLAYER", { locale: "pt-BR" })];
  const menu = await player.openMenu("Quebrar", "door");
  await enter(menu, "Dano", "1,5");
  await refused(menu, "Dano: Digite um número inteiro");
  await enter(menu, "Dano", "4");
  await menu.getByText(/Ana ataca com 4\..*12 de 16 pontos de vida/).waitFor();
  await eventually(() => [gm.bar("door")[0], /^12\/16 danificad/.test(player.bar("door")[0])], ["12/16 damaged", true]);
  await (await gm.openMenu("Break", "door")).getByText("Ana attacks with 4.").waitFor();
  await enter(await turnTo(menu, "Forçar"), "d20", "12");
  await refused(menu, "Não há CD para arrombar");
});

test("each Portuguese sentence has the placeholders of its English one", async () => {
  const files = ["../src/words/en.ts", "../src/words/pt-BR.ts"];
  const stdin = { contents: files.map((file) => `export * from "${file}";`).join(""), resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const { en, portuguese } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const placeholders = (words) => Object.entries(words).map(([key, line]) => [key, line.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(placeholders(portuguese), placeholders(en));
});
