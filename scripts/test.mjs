// `npm test`: sets up what is missing, builds, and runs every test. No browser is ever skipped.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { browsers, EXAMPLES, packages, WASM, wasmTestRunner } from "./setup.mjs";
import { output, root, run, say, which } from "./shell.mjs";
import { buildSite } from "./site.mjs";

browsers();
await import("./build.mjs");
await buildSite();

say("Testing the rules natively");
// Naming the host gives the tests a folder of their own. Cargo keeps one build of a cdylib to a folder, so
// `npm run test:rules` would otherwise replace theirs, and every run would compile them all again.
run("cargo", ["test", "--target", output("rustc", ["--print", "host-tuple"])]);

wasmTestRunner();
for (const driver of ["chromedriver", "geckodriver"]) {
  say(`Testing the wasm through ${driver}`);
  const only = { CHROMEDRIVER: undefined, GECKODRIVER: undefined, [driver.toUpperCase()]: which(driver) };
  // These run in a moment, so optimising them would cost far more than it saves.
  const args = ["test", "--profile", "dev", "--target", WASM, "--test", "browser"];
  run("cargo", args, { env: { ...only, WASM_BINDGEN_TEST_TIMEOUT: "120" } });
}

say("Testing the package, the calculator and the docs");
const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" });
const tests = files.filter((file) => file.endsWith(".test.mjs")).map((file) => join("tests", file));
// Node would leave a core free, though a test that drives a browser spends much of its time waiting.
const concurrency = `--test-concurrency=${availableParallelism()}`;
run(process.execPath, ["--test", "--test-reporter=spec", concurrency, ...tests.sort()]);

for (const example of EXAMPLES) {
  packages(example);
  say(`Testing ${example}`);
  run("npm", ["test"], { cwd: example });
}
