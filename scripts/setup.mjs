// Installs whatever is missing. Tools go in the user's cache, where other checkouts and git installs find them.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, attempt, fail, output, root, run, say, which } from "./shell.mjs";

export const WASM = "wasm32-unknown-unknown";

export const EXAMPLES = ["owlbear", "foundry"].map((name) => join(root, "examples", name));

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sunderkit");

/** @param {string} folder */
export function packages(folder = root) {
  const installed = statSync(join(folder, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const wanted = statSync(join(folder, "package-lock.json"));
  // During `npm install`, npm has the packages in place already.
  const installing = folder === root && process.env.npm_lifecycle_event === "prepare";
  if (installing ? existsSync(join(root, "node_modules/esbuild")) : installed && installed.mtimeMs >= wanted.mtimeMs)
    return;
  say(`Installing the npm packages of ${folder}`);
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-dry-run"];
  run("npm", ["ci", ...flags], { cwd: folder });
}

/**
 * Built without optimising: that takes one minute in place of eight.
 * @param {string} program @param {string} crate @param {string} version
 */
function cargoTool(program, crate, version) {
  const home = join(cache, `${crate}-${version}`);
  if (!existsSync(join(home, "bin"))) {
    say(`Building ${program} ${version} into ${home}; this takes a minute or two, once`);
    const install = ["install", crate, "--version", version, "--bin", program, "--debug", "--root", home];
    const where = { env: { CARGO_PROFILE_DEV_DEBUG: "0" } };
    // The newest dependencies may need a newer Rust, so the tool's own lock comes first. A mirror may lack what it pins.
    if (!attempt("cargo", [...install, "--locked"], where)) run("cargo", install, where);
  }
  addToPath(join(home, "bin"));
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM]));
}

function wasmTarget() {
  const conda = join(cache, "rust");
  if (!hasWasmTarget() && existsSync(conda)) addToPath(join(conda, "bin"));
  if (hasWasmTarget()) return;
  say(`Adding Rust's ${WASM} target`);
  if (attempt("rustup", ["target", "add", WASM])) return;
  if (!which("micromamba")) fail(`Rust's WebAssembly target is missing. Run: rustup target add ${WASM}`);
  say(`rustup does not offer it here, so installing conda-forge's Rust into ${conda}`);
  run("micromamba", ["create", "-y", "-p", conda, "-c", "conda-forge", "rust=1.96.0", `rust-std-${WASM}=1.96.0`]);
  addToPath(join(conda, "bin"));
}

/** All that building needs. */
export function toolchain() {
  if (!which("cargo")) fail("Building Sunderkit needs Rust. Install it from https://rustup.rs");
  packages();
  wasmTarget();
}

/** What runs tests/browser, as .cargo/config.toml says. */
export function wasmTestRunner() {
  const [, version = ""] = /^wasm-bindgen = "=(.+)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8")) ?? [];
  cargoTool("wasm-bindgen-test-runner", "wasm-bindgen-cli", version);
}

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome"];

/** Each program's Debian package, and the names that it goes by. */
export const BROWSERS = {
  chromium: CHROMIUM,
  // The same engine with no window to build round each page, which halves a test's work. The whole browser will do.
  "chromium-headless-shell": ["chromium-headless-shell", "chrome-headless-shell", ...CHROMIUM],
  "chromium-driver": ["chromedriver"],
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  // WebKit has no headless mode.
  xvfb: ["Xvfb"],
};

/** All that the browser tests need. */
export function browsers() {
  const missing = Object.entries(BROWSERS).flatMap(([name, programs]) => (which(...programs) ? [] : [name]));
  if (missing.length > 0) {
    if (!which("apt-get")) fail(`The tests need these on the PATH. Install them and try again: ${missing.join(", ")}`);
    if (process.getuid?.() !== 0) {
      fail(
        `The tests need browsers. Run this and try again:\n  sudo apt-get update && sudo apt-get install -y ${missing.join(" ")}`,
      );
    }
    say(`Installing ${missing.join(", ")}`);
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", ...missing], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (!which("geckodriver")) cargoTool("geckodriver", "geckodriver", "0.37.1");
}
