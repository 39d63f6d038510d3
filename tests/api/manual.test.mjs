import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as kit from "sunderkit";
import { namesIn } from "./names.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the page for programmers names every function", () => {
  const manual = read("docs/api.md");
  assert.deepEqual(
    Object.keys(kit).filter((name) => !new RegExp(`\`${name}[(\`]`).test(manual)),
    [],
  );
});

// The site lists the other codes by itself: tests/pages/manual.test.mjs checks those.
test("the manual explains every error code", () => {
  const manual = read("docs/codes.md");
  assert.deepEqual(
    namesIn("ErrorCode").filter((code) => !manual.includes(`\`${code}\``)),
    [],
  );
});
