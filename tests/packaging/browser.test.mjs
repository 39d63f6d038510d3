// The package's files as they are, with no build step.
import assert from "node:assert/strict";
import { test } from "node:test";
import sirv from "sirv";
import { install, JOB } from "./consumer.mjs";
import { visit } from "./pages.mjs";

const project = await install("shared", "plain");
const files = sirv(project);

const slimJob = (page) => page.evaluate(() => window.slim.init().then(() => window.job(window.slim)));

test("a plain module script runs the main entry and the elements", async (t) => {
  const page = await visit(t, files);
  assert.deepEqual(await page.evaluate(() => window.job(window.full)), JOB);
  assert.deepEqual(await page.evaluate(() => window.elements()), ["shield", "shield"]);
});

test("a Web Worker runs both entries", async (t) => {
  const page = await visit(t, files);
  const result = await page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const worker = new Worker("worker.js", { type: "module" });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
      }),
  );
  assert.deepEqual(result, { full: JOB, slim: JOB });
});

test("slim loads from a server that sends the wrong MIME type, and fetches once for many calls", async (t) => {
  const setHeaders = (response, path) => path.endsWith(".wasm") && response.setHeader("Content-Type", "text/plain");
  const page = await visit(t, sirv(project, { setHeaders }));
  const types = [];
  page.on("response", (response) => response.url().endsWith(".wasm") && types.push(response.headers()["content-type"]));
  assert.deepEqual(await Promise.all([slimJob(page), slimJob(page)]), [JOB, JOB]);
  assert.deepEqual(await slimJob(page), JOB);
  assert.deepEqual(types, ["text/plain"]);
});

for (const [fault, answer, cause] of [
  ["a missing file", (response) => response.writeHead(404).end(), /sunderkit\.wasm answered 404/],
  ["a page in place of the wasm", (response) => response.end("<!doctype html>"), /magic word/],
  ["a dropped connection", (response) => response.destroy(), /fetch/],
]) {
  test(`after ${fault}, init fails with a coded error, slim is not ready, and a second try works`, async (t) => {
    let broken = true;
    const page = await visit(t, (request, response) =>
      broken && request.url.endsWith(".wasm") ? answer(response) : files(request, response),
    );
    const [init, early] = await page.evaluate(async () => {
      const failure = (promise) => promise.catch(({ code, message }) => ({ code, message }));
      return [await failure(window.slim.init()), await failure(Promise.resolve(window.slim).then(window.job))];
    });
    assert.deepEqual([init.code, early.code], ["load-failed", "not-ready"]);
    assert.match(init.message, cause);
    broken = false;
    assert.deepEqual(await slimJob(page), JOB);
  });
}
