// Writes the package's types alone, for the demo's manual. They are the same as a whole build writes.
import { generateTypes } from "./cargo.mjs";
import { tool } from "./shell.mjs";
import { declareUi } from "./site.mjs";

generateTypes();
// A check would miss the package's bindings, which no published type names.
tool("typescript/bin/tsc", ["-p", "pkg", "--noCheck"]);
declareUi("--noCheck");
