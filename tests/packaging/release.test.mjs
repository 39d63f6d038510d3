// The command itself rebuilds the package, under the other tests' feet, so these run its parts on what is built.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import sirv from "sirv";
import { folderAt } from "../../scripts/release/address.mjs";
import { layOut } from "../../scripts/release/layout.mjs";
import { root } from "../../scripts/shell.mjs";
import { serve } from "../support/browser.mjs";

test("an address is a folder's, with or without a path and a closing slash", () => {
  for (const [given, folder] of [
    ["https://example.com", "https://example.com/"],
    ["https://example.com/", "https://example.com/"],
    ["https://example.com/games/v0.1", "https://example.com/games/v0.1/"],
    ["HTTP://Example.com:8000/Games//", "http://example.com:8000/Games/"],
  ]) {
    assert.equal(folderAt([given]), folder);
  }
});

for (const [args, why] of [
  [[], /^Give one address/],
  [["https://example.com/my", "site"], /^Give one address/],
  [["example.com/games"], /not a whole web address/],
  [["ftp://example.com/"], /not a whole web address/],
  [["https://example.com:port/"], /not a whole web address/],
  [["https://example.com/?v=1"], /must be a folder's/],
  [["https://example.com/#top"], /must be a folder's/],
  [["https://gm@example.com/"], /must be a folder's/],
  [["https://example.com/index.html"], /names a file/],
  [["https://github.com/example"], /serves no folders/],
]) {
  test(`${JSON.stringify(args)} is refused, before anything is built`, () => {
    const script = join(root, "scripts/release.mjs");
    const { status, stderr } = spawnSync(process.execPath, [script, ...args], { encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr.trim(), why);
    assert.match(stderr, /npm run release -- https:/);
    assert.doesNotMatch(stderr, /»/);
  });
}

test("served at its address, every address in a release's manifests and store page answers", async (t) => {
  const top = mkdtempSync(join(tmpdir(), "sunderkit-release-"));
  const server = await serve(sirv(top, { dev: true }));
  t.after(() => {
    server.close();
    rmSync(top, { recursive: true });
  });
  const [folder, address] = [join(top, "some/folder"), `${server.origin}/some/folder/`];
  layOut(folder, address);

  async function get(link) {
    const { href } = new URL(link, address);
    assert.ok(href.startsWith(address), href);
    const response = await fetch(href);
    assert.equal(response.status, 200, href);
    return response;
  }

  assert.match(await (await get("")).text(), /<sunder-calculator/);
  assert.ok(readdirSync(folder).includes("_headers"));
  for (const script of ["sunderkit.js", "element.js", "object.js"]) await get(script);

  const foundry = await (await get("foundry/module.json")).json();
  assert.deepEqual(await (await get(foundry.manifest)).json(), foundry);
  assert.match(await (await get(foundry.url)).text(), /<title>Foundry, for GMs/);
  const zip = unzipSync(new Uint8Array(await (await get(foundry.download)).arrayBuffer()));
  assert.deepEqual(JSON.parse(strFromU8(zip["module.json"])), foundry);

  const { icon, background_url, action } = await (await get("owlbear/manifest.json")).json();
  const store = (await (await get("owlbear/store.md")).text()).match(/http[^\s)]+/g);
  assert.ok(store.includes(`${address}manual/documents/owlbear-guide.html`));
  for (const link of [icon, background_url, action.icon, action.popover, ...store]) await get(link);
});
