// Retakes docs/cover.png, which shows the gate and the party of the README's example. Build the site first.
import { join } from "node:path";
import sirv from "sirv";
import { root } from "../../scripts/shell.mjs";
import { site } from "../../scripts/site.mjs";
import { launch, serve } from "../support/browser.mjs";
import { gm } from "./support.mjs";

const [browser, server] = [await launch(), await serve(sirv(site))];
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 1010 }, reducedMotion: "reduce" });
  const me = gm(page);
  await page.goto(server.origin);
  await me.set({ Rules: "srd-5.2", Target: "object:gate" });
  await me.unfold("Name, figures");
  await me.set({ "Base AC": "17", "Hit points": "60" });
  await me.press("Remove Sling");
  await me.attack(1).set({ Damage: "Maul +4", "To hit": "+7" });
  await me.attack(2).set({ Damage: "Shatter", Name: "" });
  await me.settled();
  await page.mouse.click(0, 0);

  const plate = await page.locator("sunder-calculator .plate").boundingBox();
  const field = await page.locator(".actions").getByLabel("Damage", { exact: true }).first().boundingBox();
  const y = plate.y + (await page.evaluate(() => scrollY)) - 12;
  const clip = { x: 0, y, width: 1200, height: field.y + field.height - plate.y + 20 };
  await page.screenshot({ path: join(root, "docs/cover.png"), fullPage: true, clip });
} finally {
  await browser.close();
  server.close();
}
