// Follows docs/install.md, from its very text. Only the addresses change, to ones on this computer.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import sirv from "sirv";
import { createObject, odds } from "sunderkit";
import { layOutSite } from "../../scripts/release/layout.mjs";
import { packages } from "../../scripts/setup.mjs";
import { root } from "../../scripts/shell.mjs";
import { serve } from "../support/browser.mjs";
import { copyOfCheckout, emptyProject, install, node, npm, tarball } from "./consumer.mjs";
import { visit } from "./pages.mjs";
import { samples } from "./samples.mjs";

const runtimes = join(import.meta.dirname, "runtimes");
packages(runtimes);
const runtime = createRequire(join(runtimes, "package.json"));

const release = emptyProject();
layOutSite(release);
copyFileSync(tarball.path, join(release, basename(tarball.path)));
const server = await serve(sirv(release));
after(() => server.close());

const page = readFileSync(join(root, "docs/install.md"), "utf8");
const blocks = (tag) =>
  samples(page.replaceAll("https://example.com/sunderkit/", `${server.origin}/`), tag).map(({ code }) => code);
const [fromTarball, fromGit, denoRun] = blocks("sh").map((command) => command.trim().split(" ").slice(1));
const [inNode] = blocks("js");
const [inPage] = blocks("html");
const [denoStart, inWorker, slimStart] = blocks("js host");
const wrangler = JSON.parse(blocks("json")[0]);

const door = createObject({ ruleset: "srd-5.2", preset: "door" });
const rounds = odds(door, { attacks: [{ weapon: "maul", bonus: 7, modifier: 4 }] }).mean;
const ANSWER = `About ${rounds.toFixed(1)} rounds`;

test("the page has no sample but those that are run here", () => assert.equal(page.match(/^```\w/gm).length, 9));

async function assertInstalls(args) {
  const project = emptyProject();
  await npm(project, ...args);
  writeFileSync(join(project, "door.mjs"), inNode);
  assert.equal(await node(project, "door.mjs"), `${ANSWER}\n`);
}

test("npm installs a release's tarball by its address", () => assertInstalls(fromTarball));

test("npm installs from git, with a copy of the built package as a stand-in for compiling it", () => {
  const dist = JSON.stringify(join(root, "pkg/dist"));
  const repository = copyOfCheckout({ workspaces: [], devDependencies: {} });
  rmSync(join(repository, "package-lock.json"));
  writeFileSync(
    join(repository, "scripts/build.mjs"),
    `(await import("node:fs")).cpSync(${dist}, "pkg/dist", { recursive: true });`,
  );
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=", ...args], { cwd: repository });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message=All");
  return assertInstalls(
    fromGit.map((arg) => arg.replace("https://example.com/sunderkit.git", pathToFileURL(repository))),
  );
});

test("a page needs only the release's sunderkit.js", async (t) => {
  const site = emptyProject();
  for (const file of ["sunderkit.js", "NOTICE.txt"]) copyFileSync(join(release, file), join(site, file));
  writeFileSync(join(site, "index.html"), inPage);
  assert.equal(await (await visit(t, sirv(site))).textContent("output"), ANSWER);
});

const deno = (project, ...args) => node(project, runtime.resolve("deno/bin.cjs"), ...args);

test("Deno imports a release's sunderkit.js by its address", async () => {
  const project = emptyProject();
  writeFileSync(join(project, "door.js"), inNode.replace(/.*\n/, denoStart));
  assert.equal(await deno(project, ...denoRun), `${ANSWER}\n`);
});

test("Deno runs the installed package with no permission, and knows its types", async () => {
  const project = await install();
  writeFileSync(join(project, "door.js"), inNode);
  assert.equal(await deno(project, "run", "door.js"), `${ANSWER}\n`);
  writeFileSync(join(project, "wrong.ts"), inNode.replace("preset", "prest"));
  await assert.rejects(deno(project, "run", "--check", "--cached-only", "wrong.ts"), /'prest' does not exist/);
});

/** Serves a Worker in workerd for one test, and gives its origin. esbuild is a stand-in for Wrangler, which uses it. */
async function startWorker(t, code, date) {
  const project = await install();
  writeFileSync(join(project, wrangler.main), code);
  const { metafile } = await build({
    absWorkingDir: project,
    entryPoints: [wrangler.main],
    outdir: "out",
    bundle: true,
    format: "esm",
    loader: { ".wasm": "copy" },
    metafile: true,
  });
  // workerd starts from the first module.
  const modules = Object.keys(metafile.outputs)
    .sort((one, other) => one.endsWith(".wasm") - other.endsWith(".wasm"))
    .map((file) => `(name = "${basename(file)}", ${file.endsWith(".wasm") ? "wasm" : "esModule"} = embed "${file}")`);
  writeFileSync(
    join(project, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "${date}"))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  const args = ["serve", "config.capnp", "--control-fd=3"];
  const workerd = spawn(runtime("workerd").default, args, {
    cwd: project,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  t.after(() => workerd.kill("SIGKILL"));
  let printed = "";
  workerd.stderr.on("data", (text) => (printed += text));
  const stopped = once(workerd, "close").then(() => Promise.reject(new Error(printed)));
  const [listening] = await Promise.race([once(workerd.stdio[3], "data"), stopped]);
  return `http://127.0.0.1:${JSON.parse(listening).port}`;
}

const DAY_BEFORE = new Date(Date.parse(wrangler.compatibility_date) - 1).toISOString().slice(0, 10);

for (const [entry, code, date] of [
  ["the main entry", inWorker, wrangler.compatibility_date],
  ["slim", inWorker.replace(/.*\n/, slimStart), DAY_BEFORE],
]) {
  test(`a Worker dated ${date} answers with ${entry}, and says what is wrong with a bad request`, async (t) => {
    const origin = await startWorker(t, code, date);
    assert.deepEqual(await (await fetch(`${origin}/?weapon=maul`)).json(), { rounds });
    const mistake = await fetch(`${origin}/?weapon=mual`);
    assert.equal(mistake.status, 400);
    assert.match((await mistake.json()).error, /mual/);
  });
}

test("an earlier Worker does need slim", (t) =>
  assert.rejects(startWorker(t, inWorker, DAY_BEFORE), /Wasm code generation disallowed/));
