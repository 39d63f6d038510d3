// Finds the code samples in Markdown and in doc comments, and runs one with each `expression; // => value` turned into a check.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { node } from "./consumer.mjs";

const CLAIM = /^(.*?);\s*\/\/ => (.+)$/;

/** The blocks that are tagged exactly so, each with the number of its first line. */
export function samples(markdown, wanted = "js") {
  return [...markdown.matchAll(/^[ \t]*(`{3,})(.*)\r?\n([\s\S]*?)^[ \t]*\1[ \t]*$/gm)]
    .filter(([, , tag]) => tag.trim() === wanted)
    .map(({ 3: code, index }) => ({ code, line: markdown.slice(0, index).split("\n").length + 1 }));
}

/**
 * Each `@example` of a source's doc comments. One with no import of its own gets them for the names that it uses,
 * from `entries`: each entry's name, with its module.
 */
export function examples(source, entries) {
  return [...source.matchAll(/^ \* @example\n((?: \* [^@].*\n)+)/gm)].map(({ 1: lines, index }) => {
    const code = lines.replace(/^ \* /gm, "");
    const imports = Object.entries(code.startsWith("import ") ? {} : entries).map(([entry, module]) => {
      const used = Object.keys(module).filter((name) => new RegExp(`\\b${name}\\b`).test(code));
      return `import { ${used} } from "${entry}";`;
    });
    return { code: `${imports.join("")}\n${code}`, line: source.slice(0, index).split("\n").length };
  });
}

function isExpression(code) {
  try {
    return Boolean(new Script(`async () => (${code}\n)`));
  } catch {
    return false;
  }
}

/** Keeps every line where it is in its page, so that a stack trace points at the Markdown. */
function withChecks({ code, line: first }) {
  const lines = code.split(/\r?\n/);
  const claims = [];
  for (const [end, text] of lines.entries()) {
    if (!/\/\/\s*=>/.test(text)) continue;
    const [, tail, value] = CLAIM.exec(text) ?? [];
    // An expression may begin some lines above its claim.
    const start = lines.findLastIndex(
      (_, from) => from <= end && isExpression([...lines.slice(from, end), tail].join("\n")),
    );
    if (!value || start < 0) throw new Error(`Line ${first + end} is not of the form "expression; // => value".`);
    const expected = value.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(-?\d+(?:\.\d+)?)…/g, (whole, digits) =>
      digits ? `claims$.digits("${digits}")` : whole,
    );
    lines[end] = `${tail}), ${expected}, ${first + end});`;
    lines[start] = `claims$.check((${lines[start]}`;
    claims.push(first + end);
  }
  const preamble = `import * as claims$ from "./claims.js"; claims$.expect([${claims}]);`;
  return preamble + "\n".repeat(first - 1) + lines.join("\n");
}

/** Runs a sample as a module of its own, in a project that has the `docs` part. */
export async function runSample(project, page, sample) {
  const file = `${page.replaceAll("/", "-")}-${sample.line}.js`;
  writeFileSync(join(project, file), withChecks(sample));
  await node(project, file);
}
