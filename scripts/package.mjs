// Builds the npm package into pkg/dist. What only the build needs goes in pkg/generated.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { bind, cargoFolder, generated, generateTypes } from "./cargo.mjs";
import { inlineWasm } from "./inline.mjs";
import { toolchain, WASM } from "./setup.mjs";
import { root, run, say, tool } from "./shell.mjs";

const dist = join(root, "pkg/dist");

// Left uninlined, functions repeat one another more: a larger file, which gzips a tenth smaller.
const OPTIMISE = [
  "-Oz",
  "--one-caller-inline-max-function-size=0",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/**
 * Puts one build's wasm and bindings in a folder of pkg/generated. Cargo keeps one build of a cdylib to a folder, so
 * each has the same folder under cargo's own, and neither makes the other stale.
 * @param {string} folder @param {string[]} features
 */
function compile(folder, features) {
  const [cache, out] = [join(cargoFolder(), folder), join(generated, folder)];
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const remap = JSON.stringify(`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`);
  const flags = [...features, "--target-dir", cache, "--config", `target.${WASM}.rustflags=[${remap}]`];
  run("cargo", ["build", "--lib", "--release", "--target", WASM, ...flags]);
  const compiled = join(cache, WASM, "release/sunderkit.wasm");
  const stamp = join(out, "stamp");
  const digest = createHash("sha256").update(readFileSync(compiled)).update(OPTIMISE.join()).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  bind(compiled, out);
  say("Making it smaller, with wasm-opt");
  tool("binaryen/bin/wasm-opt", [join(out, "bindings_bg.wasm"), ...OPTIMISE, "-o", join(out, "sunderkit.wasm")]);
  writeFileSync(stamp, digest);
}

export async function buildPackage() {
  toolchain();
  say("Compiling the rules to WebAssembly");
  compile(".", []);
  say("Compiling them for sunderkit/core");
  compile("core", ["--no-default-features"]);
  generateTypes();
  say("Checking the TypeScript, and bundling");
  rmSync(dist, { recursive: true, force: true });
  tool("typescript/bin/tsc", ["-p", "pkg"]);
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: ["pkg/index.ts", "pkg/core.ts", "pkg/slim.ts", "pkg/locales/pt-BR.ts"],
    outdir: dist,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    plugins: [inlineWasm],
    // A repeated key in the generated bindings would be a warning in every user's bundler.
    logOverride: { "duplicate-object-key": "error" },
  });
  copyFileSync(join(generated, "sunderkit.wasm"), join(dist, "sunderkit.wasm"));
}
