// What `npm start` serves: the site over one quickly compiled wasm, with no wasm-opt and no type checks. It has a folder
// and a cargo profile of its own, so nothing that packs, tests or measures the package can take it or be made stale by it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { bind, cargoFolder } from "./cargo.mjs";
import { inlineWasm } from "./inline.mjs";
import { toolchain, WASM } from "./setup.mjs";
import { root, run, say } from "./shell.mjs";
import { buildElement, buildManual, buildPage } from "./site.mjs";

/** Has a bundler take the package from its sources, and its wasm from this folder. @param {string} folder */
function fromSources(folder) {
  const files = {
    sunderkit: join(root, "pkg/index.ts"),
    "sunderkit/core": join(root, "pkg/index.ts"),
    "sunderkit/ui": join(root, "pkg/ui/index.ts"),
    "./generated/bindings.js": join(folder, "bindings.js"),
    "./generated/sunderkit.wasm": join(folder, "bindings_bg.wasm"),
  };
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (build) => {
    for (const [name, path] of Object.entries(files))
      build.onResolve({ filter: RegExp(`^${name}$`) }, () => ({ path }));
  };
  return { name: "from-sources", setup };
}

/** @returns {Promise<import("./site.mjs").Build>} */
export async function buildDemo() {
  toolchain();
  const cargo = cargoFolder();
  const folder = join(cargo, "demo");
  say("Compiling the rules to WebAssembly; the first time, this takes a minute or so");
  // With no rlib, only what JavaScript can reach is compiled. Only this crate is optimised, which the odds need.
  const flags = ["--lib", "--crate-type=cdylib", "--profile=quick", "--target", WASM];
  run("cargo", ["rustc", ...flags, "--", "-Copt-level=1"]);
  bind(join(cargo, WASM, "quick/sunderkit.wasm"), folder);
  const demo = { dist: folder, site: join(folder, "site"), plugins: [fromSources(folder), inlineWasm] };
  await buildElement(demo);
  await buildPage(demo);
  return demo;
}

/**
 * The manual reads the package's types and its main entry. Other processes do the work, so the page is served meanwhile.
 * @param {import("./site.mjs").Build} demo
 */
export async function addManual(demo) {
  const { build } = await import("esbuild");
  const entryPoints = [join(root, "pkg/index.ts")];
  await build({ entryPoints, outdir: demo.dist, bundle: true, format: "esm", plugins: demo.plugins });
  const [status] = await once(spawn(process.execPath, [join(root, "scripts/types.mjs")], { stdio: "inherit" }), "exit");
  return status === 0 && buildManual(demo);
}
