// Every block tagged `js` in the README and the docs runs against the installed tarball. One tagged `js host` does not.
// Every `@example` in the package's doc comments runs too.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import * as sunderkit from "sunderkit";
import * as ui from "sunderkit/ui";
import { root } from "../../scripts/shell.mjs";
import { install } from "./consumer.mjs";
import { examples, runSample, samples } from "./samples.mjs";

const project = await install("docs");
const samplesOf = (page) => samples(readFileSync(join(root, page), "utf8"));
const pagesIn = (folder) =>
  readdirSync(join(root, folder)).flatMap((file) => (file.endsWith(".md") ? [posix.join(folder, file)] : []));

test("the README has a sample that runs", () => assert.ok(samplesOf("README.md").length > 0));

for (const page of [...pagesIn(".").filter((page) => page === "README.md"), ...pagesIn("docs")]) {
  for (const sample of samplesOf(page)) test(`${page}:${sample.line}`, () => runSample(project, page, sample));
}

const sources = readdirSync(join(root, "pkg"), { recursive: true })
  .map((file) => `pkg/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".ts") && !/^pkg\/(dist|generated)\//.test(file));

for (const file of sources) {
  const source = readFileSync(join(root, file), "utf8");
  if (!source.includes("@example")) continue;
  const found = examples(source, { sunderkit, "sunderkit/ui": ui });
  test(`each example in ${file} is found, and claims a result`, () =>
    assert.equal(found.filter(({ code }) => code.includes("// =>")).length, source.match(/@example/g).length));
  for (const example of found) test(`${file}:${example.line}`, () => runSample(project, file, example));
}

test("only blocks tagged js are samples, in a list too, and not inside another block", () => {
  const markdown = "```js host\na\n```\n````md\n```js\nb\n```\n````\n- item\n  ```js\n  c\n  ```\n```json\nd\n```\n";
  assert.deepEqual(samples(markdown), [{ code: "  c\n", line: 11 }]);
});

const run = (code) => runSample(project, "check", { code, line: 1 });

test("true claims pass", () =>
  run(`2 / 3; // => 0.666…
    2 / 3; // => 0.667…
    [1 / 3, { a: "1.5…;" }]; // => [0.33…, { a: "1.5…;" }]
    [1, 2].map((n) => {
      return n * 2;
    }); // => [2, 4]
    await null; // => null`));

for (const [code, failure] of [
  ["1 + 1; // => 3", /AssertionError/],
  ['1; // => "1"', /AssertionError/],
  ["2 / 3; // => 0.665…", /AssertionError/],
  ["2 / 3; // => 0.667", /AssertionError/],
  ["({ a: 1, b: 2 }); // => { a: 1 }", /AssertionError/],
  ["if (false) {\n1; // => 1\n}", /never reached/],
  ["const a = 1; // => 2", /not of the form/],
  ["1 // => 2", /not of the form/],
  ['import { nothing } from "sunderkit";', /does not provide an export/],
]) {
  test(`this sample fails: ${JSON.stringify(code)}`, () => assert.rejects(run(code), failure));
}
