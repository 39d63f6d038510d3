import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { inflateSync } from "node:zlib";
import sirv from "sirv";
import { odds } from "sunderkit";
import { root } from "../../scripts/shell.mjs";
import { site } from "../../scripts/site.mjs";
import { launch, serve } from "../support/browser.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** The longest that anything is waited for, in milliseconds. */
export const PATIENCE = Number(process.env.PAGE_PATIENCE ?? 60_000);
export const PATH = "/some/folder/";
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

/** One of the guide's samples. */
export function sample(language, index = 0) {
  const guide = readFileSync(join(root, "docs/embedding.md"), "utf8");
  return [...guide.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))][index][1];
}

/** A link's format as the manual gives it, written here without the page's code. */
export const unpack = (link) => JSON.parse(inflateSync(Buffer.from(link.split(/v\d+\./)[1], "base64url")));

/** The front page without its cards, which have labels and classes in common with the calculator. */
const calculatorAlone = () => readFileSync(join(site, "index.html"), "utf8").replace(/<aside.*<\/aside>/s, "");

/**
 * Serves the built site from a sub-path, with `more` files (by name) beside it. All but "lax" ones have a strict policy.
 * The folder's own address gives the calculator alone, and index.html the whole page.
 */
export function serveSite(more = {}) {
  const files = { "": calculatorAlone(), ...more };
  const built = sirv(site, { dev: true });
  return serve((request, response) => {
    if (!request.url.startsWith(PATH)) return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    request.url = request.url.slice(PATH.length - 1).replace("renamed.js", "element.js");
    const name = request.url.slice(1).split("?")[0];
    if (!name.startsWith("lax")) response.setHeader("Content-Security-Policy", POLICY);
    if (!Object.hasOwn(files, name)) return built(request, response);
    const type = { css: "text/css", js: "text/javascript" }[name.split(".").pop()] ?? "text/html";
    response.writeHead(200, { "Content-Type": type }).end(files[name]);
  });
}

/**
 * Serves the site for one test file, and gives a function that opens a page.
 * Its test fails on any script error, refusal by the policy or request elsewhere.
 */
export function useSite(files) {
  let browser;
  let server;
  before(async () => {
    [browser, server] = [await launch(), await serveSite(files)];
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  return async function open(t, address = "", { tolerated, ...options } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: DESKTOP, permissions, ...options });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => line.type() === "error" && !tolerated?.test(line.text()) && faults.push(line.text()));
    page.on(
      "request",
      (request) =>
        /^blob:/.test(request.url()) || request.url().startsWith(server.origin) || faults.push(request.url()),
    );
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(new URL(address, server.origin + PATH).href);
    await page.locator(".plate").first().waitFor();
    return page;
  };
}

/** A GM's hands and eyes, on a page or on one part of it. Fields go by their labels, as `say` translates them. */
export function gm(scope, say = String) {
  const field = (label) => scope.getByLabel(say(label), { exact: true }).first();
  const member = (number) => scope.getByRole("group", { name: say(`Attack ${number}`), exact: true });
  const page = scope.page?.() ?? scope;
  /** The odds come a moment after what they are about. */
  const settled = () =>
    page.waitForFunction(() =>
      [...document.querySelectorAll("sunder-calculator")].every(
        (one) => !one.shadowRoot?.querySelector("[aria-busy=true]"),
      ),
    );
  const hands = {
    field,
    settled,
    /** Types, chooses or ticks each field in turn. */
    async set(values) {
      for (const [label, value] of Object.entries(values)) {
        const control = field(label);
        if (typeof value === "boolean") await control.setChecked(value);
        else if (await control.evaluate((element) => element.matches("select"))) await control.selectOption(value);
        else await control.fill(say(value));
      }
    },
    press: (name) => scope.getByRole("button", { name: say(name), exact: true }).click(),
    /** Removes a row, by keyboard: a second tap on the same spot would be taken for a slip. */
    remove: () => scope.locator(".remove").first().press("Enter"),
    choose: (name) =>
      scope
        .getByRole("radio", { name: say(name) })
        .first()
        .check(),
    unfold: (summary) =>
      scope
        .locator("summary", { hasText: say(summary) })
        .first()
        .click(),
    /** Fills in one panel of actions, and presses one of its buttons. */
    async act(panel, values, button) {
      await hands.choose(panel);
      await gm(scope.locator(".actions"), say).set(values);
      await hands.press(button);
    },
    hit: (Damage) => hands.act("Hit", { Damage }, "Deal damage"),
    attack: (number) => gm(member(number), say),
    row: (number, row) =>
      gm(
        member(number)
          .locator(".row")
          .nth(row - 1),
        say,
      ),
    async paste(text) {
      const box = scope.locator("#paste");
      if (await box.isHidden()) await hands.unfold("Paste a stat block");
      await box.fill(say(text));
    },
    text: (selector) => settled().then(async () => squeeze(await scope.locator(selector).first().textContent())),
    texts: (selector) => settled().then(async () => (await scope.locator(selector).allTextContents()).map(squeeze)),
    life: () => hands.text(".life"),
    working: () => hands.texts(".latest li"),
    /** The message that a field points to, if it is on show. */
    async problem(label) {
      await settled();
      const id = await field(label).getAttribute("aria-describedby");
      return id && scope.locator(`[id="${id}"]:visible`).textContent();
    },
    async copy(what) {
      await hands.press(`Copy ${what}`);
      await scope.locator(".copied", { hasText: new RegExp(`^${say(what)} copi`, "i") }).waitFor();
      return scope.locator(".share").evaluate(() => navigator.clipboard.readText());
    },
    target: () =>
      scope
        .locator(".plate")
        .first()
        .evaluate((plate) => plate.getRootNode().host.target),
  };
  return hands;
}

/** A GM whose party has only its first member, against the target that `form` describes. */
export async function withOneMember(page, form) {
  const me = gm(page);
  await me.unfold("Name, figures");
  await me.set(form);
  for (const number of [3, 2]) await me.attack(number).remove();
  return me;
}

/** Checks every column of the chart against the package's odds for a party. */
export async function assertOdds(page, party) {
  await gm(page).settled();
  const columns = await page
    .locator(".plot rect")
    .evaluateAll((bars) => bars.map((bar) => [Number(/\d+/.exec(bar.textContent)), bar.getAttribute("height")]));
  const { cdf } = odds(await gm(page).target(), { party, rounds: columns.at(-1)[0] });
  assert.ok(columns.length > 5 && cdf.at(-1) > 0);
  for (const [round, height] of columns)
    assert.ok(Math.abs(cdf[round - 1] - Number.parseFloat(height) / 100) < 1e-9, `round ${round}`);
}

/** Where the party's mean rounds are, and a number as they are written there. */
export const MEAN = ".stats > :first-child dd";
export const tenths = (number) => String(Number(number.toFixed(number < 100 ? 1 : 0)));

const squeeze = (text) => text.replace(/\s+/g, " ").trim();
