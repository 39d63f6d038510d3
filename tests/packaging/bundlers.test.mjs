// Each tool bundles a page that uses the main entry, slim and both elements, and a browser runs it.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import sirv from "sirv";
import * as vite from "vite";
import webpack from "webpack";
import { install, JOB } from "./consumer.mjs";
import { open, visit } from "./pages.mjs";

async function web(wasm) {
  const project = await install("shared", "web");
  if (wasm) writeFileSync(join(project, "wasm.js"), `export { default } from "${wasm}";`);
  return project;
}

async function assertRuns(page) {
  assert.deepEqual(await page.evaluate(() => window.result), { full: JOB, slim: JOB, elements: ["shield", "shield"] });
}

/** Builds are served from a sub-path, as on GitHub Pages. */
async function assertBuildRuns(t, project) {
  await assertRuns(await visit(t, sirv(project), "/dist/"));
}

for (const [how, wasm] of [
  ["finding its own wasm", undefined],
  ["given its wasm's address", "sunderkit/sunderkit.wasm?url"],
]) {
  test(`Vite's dev server, with slim ${how}`, async (t) => {
    const server = await vite.createServer({
      root: await web(wasm),
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    t.after(() => server.close());
    await server.listen();
    await assertRuns(await open(t, server.resolvedUrls.local[0]));
  });

  test(`Vite's build, with slim ${how}`, async (t) => {
    const project = await web(wasm);
    await vite.build({ root: project, base: "./", logLevel: "error" });
    await assertBuildRuns(t, project);
  });
}

test("esbuild, with slim given its wasm's address, since esbuild copies no file by itself", async (t) => {
  const project = await web("sunderkit/sunderkit.wasm");
  const { warnings } = await esbuild.build({
    absWorkingDir: project,
    entryPoints: ["main.js", "index.html"],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    loader: { ".wasm": "file", ".html": "copy" },
  });
  assert.deepEqual(warnings, []);
  await assertBuildRuns(t, project);
});

test("esbuild makes a classic script of the main entry, which it could not with a top-level await", async (t) => {
  const project = await web();
  await esbuild.build({
    stdin: { contents: `export * from "sunderkit"; export * from "./job.js";`, resolveDir: project },
    outfile: join(project, "classic.js"),
    bundle: true,
    globalName: "bundle",
  });
  writeFileSync(join(project, "classic.html"), `<!doctype html><script src="classic.js"></script>`);
  const page = await visit(t, sirv(project), "/classic.html");
  assert.deepEqual(await page.evaluate(() => window.bundle.job(window.bundle)), JOB);
});

test("webpack, with slim finding its own wasm", async (t) => {
  const project = await web();
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./main.js",
    output: { path: join(project, "dist") },
    // Its only hint is that the bundle is over 244 KiB.
    performance: false,
  });
  assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings].map(String), []);
  cpSync(join(project, "index.html"), join(project, "dist/index.html"));
  await assertBuildRuns(t, project);
});
