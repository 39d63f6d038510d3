import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import * as kit from "sunderkit";
import { root } from "../../scripts/shell.mjs";
import { site } from "../../scripts/site.mjs";
import { namesIn } from "../api/names.mjs";
import { PATH, PHONE, useSite } from "./support.mjs";

const open = useSite();
/** TypeDoc adds an empty style element, for filters that the manual has none of. This is the hash of no text. */
const tolerated = /inline style.*sha256-47DEQpj8HBSa/;

const files = readdirSync(site, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
const pages = new Map(
  files.filter((file) => file.endsWith(".html")).map((file) => [file, readFileSync(join(site, file), "utf8")]),
);

test("every link, picture and script of the site is in it, wherever it is served", () => {
  const top = `https://example.com${PATH}`;
  const dead = [];
  for (const [page, html] of pages) {
    for (const [, link] of html.matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g)) {
      const { href, hash } = new URL(link, top + page);
      const file = href
        .replace(top, "")
        .replace(/#.*/, "")
        .replace(/(?<=^|\/)$/, "index.html");
      const hasAnchor = !hash || !pages.has(file) || pages.get(file).includes(` id="${hash.slice(1)}"`);
      if (!files.includes(file) || !hasAnchor) dead.push(`${page}: ${link}`);
    }
  }
  assert.ok(pages.size > 100);
  assert.deepEqual(dead, []);
});

test("the manual has each written page, and the reference each function, with its description", () => {
  for (const file of readdirSync(join(root, "docs")).filter((file) => file.endsWith(".md"))) {
    assert.ok(pages.has(`manual/documents/${file.replace(".md", ".html")}`), file);
  }
  for (const [name] of Object.entries(kit).filter(([, value]) => typeof value === "function")) {
    assert.match(pages.get(`manual/functions/sunderkit.${name}.html`) ?? "", /class="tsd-comment/, name);
  }
});

test("each function in the reference has an example that calls it, and a link to its guide", () => {
  const functions = [...pages].filter(([file]) => file.startsWith("manual/functions/"));
  assert.ok(functions.length > 40);
  for (const [file, html] of functions) {
    const name = file.split(".").at(-2);
    assert.match(/class="tsd-tag-example".*?<\/pre>/s.exec(html)?.[0] ?? "", new RegExp(`>${name}<`), name);
    assert.match(/class="tsd-tag-see".*?<\/div>/s.exec(html)?.[0] ?? "", /href="\.\.\/documents\//, name);
  }
});

test("a page that sends its reader to a function's reference links to it", () => {
  assert.match(
    pages.get("manual/documents/api.html"),
    /reference\s+for\s+<a href="..\/functions\/sunderkit.update.html/,
  );
});

/** The text of each row of a page's tables, with a bar between cells. */
const rowsOf = (name) =>
  [...pages.get(`manual/documents/${name}.html`).matchAll(/<tr>\n(.*?)<\/td>\n<\/tr>/gs)].map(([, row]) =>
    row
      .replace(/.*<tbody>\n<tr>\n/s, "")
      .replaceAll("</td>\n", "|")
      .replace(/<.*?>/g, ""),
  );

test("the site lists every code, with its sentence and its params", () => {
  const rows = rowsOf("codes");
  const codes = ["StepCode", "EventCode", "WarningCode", "ErrorReason"].flatMap(namesIn);
  assert.deepEqual(rows.map((row) => row.split("|")[0]).sort(), codes.sort());
  assert.ok(rows.includes(`hit|${kit.messages["step.hit"]}|d20, total, defense, score`));
  assert.ok(rows.includes(`ignited|${kit.messages["event.ignited"]}|damage?, intensity?, flammable?`));
});

test("the site lists every ruleset's materials, presets, weapons and spells", () => {
  for (const ruleset of namesIn("Ruleset")) {
    const listed = rowsOf(`tables.${ruleset}`).map((row) => row.split("|")[0]);
    const { materials, presets, weapons, spells } = kit.tables(ruleset);
    for (const { name } of [...materials, ...presets, ...weapons, ...spells]) assert.ok(listed.includes(name), name);
  }
  assert.ok(rowsOf("tables.pf1e").includes("wood|5|10|yes"));
});

test("each section in the search index leads to its heading", () => {
  const [, packed] = readFileSync(join(site, "manual/assets/search.js"), "utf8").split('"');
  const { rows } = JSON.parse(inflateSync(Buffer.from(packed, "base64")));
  const sections = rows.filter(({ url }) => /^documents\/.*#/.test(url)).map(({ url }) => url.split("#"));
  assert.ok(sections.length > 50);
  assert.deepEqual(
    sections.filter(([file, anchor]) => !pages.get(`manual/${file}`).includes(` id="${anchor}"`)),
    [],
  );
});

const SEARCHES = {
  "multiple attack penalty": "documents/hardness.html#multiple-attack-penalty",
  "attack()": "functions/sunderkit.attack.html",
  "odds()": "functions/sunderkit.odds.html",
  createObject: "functions/sunderkit.createObject.html",
  "shield block": "documents/hardness.html#shield-block",
  HardnessFields: "types/sunderkit.HardnessFields.html",
  sunder: "documents/arms.html#sunder",
  undo: "documents/api.html#undo-a-hit",
  "persistent damage": "documents/arms.html#persistent-damage",
  "hiding stats": "documents/players.html",
  homebrew: "documents/homebrew.html",
  install: "documents/install.html",
  "damage threshold": "documents/hit-points.html#damage-threshold",
  "siege engines": "documents/arms.html#siege-engines-and-crews",
};

test("a search finds the right page first", async (t) => {
  const page = await open(t, "", { tolerated });
  const manual = new URL("manual/", page.url()).href;
  await page.goto(manual);
  await page.getByRole("button", { name: "Search" }).click();
  // The index is unpacked after the page loads, and what is typed before that is ignored.
  await page.locator("#tsd-search-status:empty").waitFor({ state: "attached" });
  const [box, first] = [page.locator("#tsd-search-input"), page.locator("#tsd-search-results a").first()];
  const found = {};
  for (const words of Object.keys(SEARCHES)) {
    await box.fill(words);
    found[words] = (await first.evaluate((link) => link.href)).replace(manual, "");
    await box.clear();
    await first.waitFor({ state: "detached" });
  }
  assert.deepEqual(found, SEARCHES);
});

test("a reader goes from the calculator to a field of a call and back, under the strict policy", async (t) => {
  const page = await open(t, "", { tolerated });
  await page.getByRole("link", { name: "API reference" }).click();
  await page.locator(".col-content").getByRole("link", { name: "odds", exact: true }).click();
  await page.getByRole("link", { name: "Plan", exact: true }).first().click();
  assert.match(await page.locator(".col-content").innerText(), /Its members, in the order in which they act/);
  await page.getByRole("link", { name: "Open the calculator" }).click();
  await page.locator(".plate").waitFor();
});

test("on a phone, the pages with the widest tables, code and pictures fit the screen", async (t) => {
  const page = await open(t, "", { viewport: PHONE, tolerated });
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("heading", { name: "The calculator, for GMs" }).waitFor();
  for (const file of ["calculator.html", "hardness.html", "foundry.html", "codes.html", "tables.pf2e.html"]) {
    await page.goto(new URL(file, page.url()).href);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width, file);
  }
});
