// The `remember` attribute, on both elements.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fixtures } from "../support/fixtures.mjs";
import { gm, unpack, useSite } from "./support.mjs";

const [{ link, name }] = fixtures("links");
const [WHOLE, HURT] = ["16 of 16 hit points", "4 of 16 hit points"];

const ELEMENTS = [
  { tag: "sunder-object", script: "object.js", button: "Hit" },
  { tag: "sunder-calculator", script: "element.js", button: "Deal damage" },
];

const post = ({ tag, script }, ...each) =>
  `<!doctype html><script defer src="${script}"></script>${each.map((more) => `<${tag} ${more}></${tag}>`).join("")}`;

const DOOR = 'id="door" preset="reinforced door" remember';

const files = {
  // The script is the one that a released guide gave. Never edit it.
  "released.html": `<!doctype html><script type="module" src="element.js"></script><script type="module" src="released.js"></script>
    <sunder-calculator remember scene="${link}"></sunder-calculator>`,
  "released.js": `await customElements.whenDefined("sunder-calculator");
    const calculator = document.querySelector("sunder-calculator");
    calculator.addEventListener("sunder-change", async () => localStorage.setItem("scene", await calculator.link()));
    await calculator.open(localStorage.getItem("scene"));`,
  "scene.html": post(ELEMENTS[1], `remember scene="${link}"`),
  "idol.html": post(ELEMENTS[0], `id="idol" remember spec='{"material": "stone", "size": "large", "hp": 40}'`),
};
for (const element of ELEMENTS) {
  Object.assign(files, {
    [`${element.tag}.html`]: post(element, DOOR),
    [`${element.tag}-other.html`]: post(element, DOOR),
    [`${element.tag}-twins.html`]: post(element, DOOR, DOOR, ...Array(2).fill('preset="reinforced door" remember')),
  });
}
const open = useSite(files);

/** A calculator opens its scene a moment after it is drawn, and `link` waits for that. */
const opened = (page) => page.locator("[remember]").evaluateAll((all) => Promise.all(all.map((one) => one.link?.())));

async function visit(page, address = page.url()) {
  const { href } = new URL(address, page.url());
  await page.goto("about:blank");
  await page.goto(href);
  await opened(page);
}

/** The next visit finds the post as its author has edited it. */
const edit = (page, from, to) =>
  page.route(page.url(), async (route) => {
    const body = files[new URL(route.request().url()).pathname.split("/").pop()].replace(from, to);
    await route.fulfill({ contentType: "text/html", body });
  });

for (const { tag, button } of ELEMENTS) {
  const start = `${tag}.html`;
  async function hit(scope, Damage = "12") {
    await gm(scope).set({ Damage });
    await gm(scope).press(button);
  }

  test(`${tag}: a reader finds its damage and steps again, and Reset still makes it new`, async (t) => {
    const page = await open(t, start);
    const me = gm(page);
    await hit(page);
    const steps = await me.working();
    await visit(page);
    assert.deepEqual([await me.life(), await me.working(), await me.texts(".notice")], [HURT, steps, []]);
    await me.press("Reset");
    await visit(page);
    assert.equal(await me.life(), WHOLE);
  });

  test(`${tag}: two posts share no scene, and a link's anchor or tracking makes no new post`, async (t) => {
    const page = await open(t, `${start}?p=1`);
    await hit(page);
    for (const [address, life] of [
      [`${tag}-other.html?p=1`, WHOLE],
      [`${start}?p=2`, WHOLE],
      [`${start}?p=1#/crypt`, WHOLE],
      [`${start}?utm_source=mail&p=1&fbclid=x#cellar`, HURT],
    ]) {
      await visit(page, address);
      assert.equal(await gm(page).life(), life, address);
    }
  });

  test(`${tag}: those with one id, or with none, are kept apart`, async (t) => {
    const page = await open(t, `${tag}-twins.html`);
    for (const index of [0, 1, 2, 3]) await hit(page.locator(tag).nth(index), String(10 + index));
    await visit(page);
    assert.deepEqual(await gm(page).texts(".life b"), ["6", "5", "4", "3"]);
  });

  test(`${tag}: one with an id keeps its scene when another is put before it`, async (t) => {
    const page = await open(t, start);
    await hit(page);
    await edit(page, `<${tag}`, `<${tag} preset="reinforced door" remember></${tag}><${tag}`);
    await visit(page);
    assert.deepEqual(await gm(page).texts(".life"), [WHOLE, HURT]);
  });

  test(`${tag}: a new preset shows, with a note, and the old scene can be taken back on any later visit`, async (t) => {
    const page = await open(t, start);
    const me = gm(page);
    await hit(page);
    await edit(page, "reinforced door", "gate");
    await visit(page);
    await visit(page);
    assert.equal(await me.life(), "25 of 25 hit points");
    await page.getByText("The page has changed what is here").waitFor();
    await me.press("Take it back");
    await visit(page);
    assert.deepEqual([await me.life(), await page.getByText("The page has changed").count()], [HURT, 0]);
  });

  test(`${tag}: full storage is told of, play goes on, and all is kept once there is room`, async (t) => {
    const page = await open(t, start);
    await page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {
          // The next is half the size.
        }
      }
    });
    await hit(page);
    assert.equal(await gm(page).life(), HURT);
    assert.match(await gm(page).text(".notice"), /won't be kept.*blocked or full/);
    await page.evaluate(() => localStorage.removeItem("filler"));
    await hit(page, "1");
    assert.deepEqual(await gm(page).texts(".notice"), []);
    await visit(page);
    assert.equal(await gm(page).life(), HURT);
  });

  test(`${tag}: denied storage is told of once there is something to keep`, async (t) => {
    const page = await open(t, start);
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await visit(page);
    assert.deepEqual(await gm(page).texts(".notice"), []);
    await hit(page);
    assert.equal(await gm(page).life(), HURT);
    assert.match(await gm(page).text(".notice"), /won't be kept/);
  });

  test(`${tag}: what can't be read is told of, and is left alone until the reader plays`, async (t) => {
    const page = await open(t, start);
    await hit(page);
    const [[key, sound]] = await page.evaluate(() => Object.entries(localStorage));
    for (const spoilt of [
      sound.slice(0, -9),
      "null",
      "{}",
      sound.replace(/"format":\d+|"v\d+\./, (mark) => mark.replace(/\d+/, "99")),
    ]) {
      await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoilt]);
      await visit(page);
      assert.match(await gm(page).text(".notice"), /can't be opened/);
      assert.deepEqual([await gm(page).life(), await page.evaluate((key) => localStorage[key], key)], [WHOLE, spoilt]);
    }
    await hit(page);
    assert.deepEqual(await gm(page).texts(".notice"), []);
  });
}

test("a card whose spec a script changes offers the old object, until it is hit", async (t) => {
  const page = await open(t, "idol.html");
  const me = gm(page);
  await me.set({ Damage: "12" });
  await me.press("Hit");
  await page.locator("#idol").evaluate((idol) => idol.setAttribute("spec", idol.spec.replace("40", "50")));
  assert.equal(await me.life(), "50 of 50 hit points");
  assert.match(await me.text(".notice"), /has changed.*Take it back/);
  await me.press("Hit");
  await visit(page);
  await page.locator("#idol").evaluate((idol) => idol.setAttribute("spec", idol.spec.replace("40", "50")));
  assert.deepEqual([await me.life(), await me.texts(".notice")], ["38 of 50 hit points", []]);
});

test("a remembered scene outranks the scene attribute, and keeps that link's party", async (t) => {
  const page = await open(t, "scene.html");
  await page.getByRole("heading", { name }).waitFor();
  const party = () => page.locator(".attack input").evaluateAll((all) => all.map(({ value }) => value));
  const before = await party();
  await gm(page).hit("10");
  await visit(page);
  assert.deepEqual([await gm(page).life(), await party()], ["33 of 60 hit points", before]);
});

test("the GM's own party follows them from post to post, into a remembered scene too", async (t) => {
  const page = await open(t, "sunder-calculator.html");
  await gm(page).hit("12");
  await visit(page, "sunder-calculator-other.html");
  await gm(page).attack(1).set({ Name: "Maul" });
  await visit(page, "sunder-calculator.html");
  assert.deepEqual([await gm(page).life(), await gm(page).attack(1).field("Name").inputValue()], [HURT, "Maul"]);
});

test("a page that keeps its scene with the released script still does, and opens what that stored", async (t) => {
  const page = await open(t, "released.html");
  await page.getByRole("heading", { name }).waitFor();
  await gm(page).hit("10");
  await visit(page);
  await page.locator(".life", { hasText: "33 of 60" }).waitFor();
  const stored = fixtures("scenes")[0];
  await page.evaluate((link) => localStorage.setItem("scene", link), stored.link);
  await visit(page);
  await page.getByRole("heading", { name: stored.name, exact: true }).waitFor();
  assert.equal(await gm(page).life(), stored.life);
});

// Readers' browsers hold these keys and shapes, so a later release must go on reading them.
test("each element opens a scene as it is first stored", async (t) => {
  const page = await open(t, "idol.html");
  const last = { title: "Hit: 7", result: "−7 hp", lines: ["It loses 7."] };
  const stored = {
    'sunderkit:scene:["/some/folder/sunder-object.html?","sunder-object","door",0]': {
      setup: '[null,"reinforced door",null]',
      scene: { target: unpack(link).target, last },
    },
    'sunderkit:scene:["/some/folder/sunder-calculator.html?","sunder-calculator","door",0]': {
      setup: '[null,"reinforced door",null,null]',
      scene: { link, ownParty: false },
    },
  };
  for (const entry of Object.entries(stored))
    await page.evaluate(([key, value]) => localStorage.setItem(key, JSON.stringify(value)), entry);
  for (const { tag } of ELEMENTS) {
    await visit(page, `${tag}.html`);
    assert.equal(await gm(page).life(), "43 of 60 hit points");
  }
});
