// The steps that the package and the demo both ask of cargo.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { output, root, run, say } from "./shell.mjs";

export const generated = join(root, "pkg/generated");

/** Where cargo builds, which a user may have moved. @returns {string} */
export const cargoFolder = () =>
  JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;

/** Writes a compiled wasm's bindings.js and bindings_bg.wasm. @param {string} wasm @param {string} folder */
export function bind(wasm, folder) {
  say("Writing its bindings; the first time, this compiles wasm-bindgen's library");
  run("cargo", ["run", "--profile=quick", "--package=sunderkit-bindgen", "--", wasm, folder]);
}

/** Writes pkg/generated/types.ts, from the Rust's own types. */
export function generateTypes() {
  say("Generating the types, which compiles the rules for this computer");
  mkdirSync(generated, { recursive: true });
  run("cargo", ["run", "--quiet", "--profile=quick", "--bin=typescript", "--", generated]);
}
