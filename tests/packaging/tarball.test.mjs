import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { install, node, tarball, tool } from "./consumer.mjs";

test("the tarball holds just what users need", () => {
  const manual = /^(docs|examples)\/.*\.(md|png)$/;
  const types = /^pkg\/dist\/.*\.d\.ts$/;
  assert.deepEqual(tarball.files.filter((file) => !manual.test(file) && !types.test(file)).toSorted(), [
    "CHANGELOG.md",
    "LICENSE",
    "NOTICE",
    "README.md",
    "package.json",
    "pkg/dist/core.js",
    "pkg/dist/element.js",
    "pkg/dist/index.js",
    "pkg/dist/locales/pt-BR.js",
    "pkg/dist/object.js",
    "pkg/dist/slim.js",
    "pkg/dist/sunderkit.wasm",
    "pkg/dist/ui/index.js",
  ]);
});

test("its README leads to all of the manual that it holds, by no dead link or picture", async () => {
  const installed = join(await install(), "node_modules/sunderkit");
  /** Without its blocks of code, whose brackets and comments are no links or headings. */
  const prose = (page) => readFileSync(join(installed, page), "utf8").replace(/^```.*?^```/gms, "");
  const anchors = (page) =>
    prose(page)
      .match(/(?<=^#+ ).+/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );

  const reached = new Set(["README.md"]);
  for (const page of reached) {
    if (!page.endsWith(".md")) continue;
    for (const [link, path, anchor] of prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const file = path ? posix.join(page, "..", path) : page;
      assert.ok(tarball.files.includes(file) && (!anchor || anchors(file).includes(anchor)), `${page}: ${link}`);
      reached.add(file);
    }
  }
  assert.deepEqual(
    tarball.files.filter((file) => /\.(md|png)$/.test(file) && !reached.has(file)),
    [],
  );
});

test("it installs with no Rust and no network, and brings no other package", async () => {
  const installed = readdirSync(join(await install(), "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["sunderkit"],
  );
});

test("publint finds no error and no warning", async () => {
  await node(root, tool("publint/src/cli.js"), "run", tarball.path, "--strict");
});

test("@arethetypeswrong/cli finds nothing wrong for an ES-module package", async () => {
  const options = ["--profile=esm-only", "--no-definitely-typed", "--exclude-entrypoints", "sunderkit.wasm"];
  await node(root, tool("@arethetypeswrong/cli/dist/index.js"), tarball.path, ...options);
});
