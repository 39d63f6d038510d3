// `npm run lint`: formatting, linters, types and the size budgets. It needs the package's types, so it builds first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { wrongImports } from "./layers.mjs";
import { EXAMPLES, packages, WASM } from "./setup.mjs";
import { attempt, fail, root, run, say, tool } from "./shell.mjs";

/** The most that each one-file entry may be, in bytes gzipped. */
const BUDGETS = { "core.js": 325_000, "index.js": 595_000, "object.js": 375_000 };

await import("./build.mjs");

say("Checking the Rust");
if (!attempt("cargo", ["clippy", "--version"])) run("rustup", ["component", "add", "clippy", "rustfmt"]);
run("cargo", ["fmt", "--all", "--check"]);
run("rustfmt", ["--check", "--edition=2024", "fuzz/formula.rs", "fuzz/read.rs"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--target", WASM, "--lib", "--test", "browser", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--target", WASM, "--lib", "--no-default-features", "--", "-D", "warnings"]);
const wrong = wrongImports();
if (wrong.length > 0) fail(`A folder may import only those above it in src/lib.rs:\n${wrong.join("\n")}`);

say("Checking the JavaScript and TypeScript");
tool("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
for (const project of ["scripts", "www", "pkg/elements"]) tool("typescript/bin/tsc", ["-p", project]);
for (const example of EXAMPLES) {
  packages(example);
  run("npm", ["run", "check"], { cwd: example });
}

for (const [entry, budget] of Object.entries(BUDGETS)) {
  const size = gzipSync(readFileSync(join(root, "pkg/dist", entry))).length;
  say(`${entry} is ${size} bytes gzipped, of a budget of ${budget}`);
  if (size > budget) fail(`${entry} is over its budget. docs/performance.md says how to find what is large.`);
}
