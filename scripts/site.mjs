// Builds `sunderkit/ui` and the two elements into pkg/dist, and the site into www/dist. Build the package first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, say, tool } from "./shell.mjs";

export const site = join(root, "www/dist");

/**
 * Where a build goes, and how it finds the package.
 * @typedef {{ dist: string, site: string, plugins: import("esbuild").Plugin[] }} Build
 * @type {Build}
 */
const REAL = { dist: join(root, "pkg/dist"), site, plugins: [] };

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/**
 * By default, one closed function with no imports or exports, which a page can load as a module or as a classic script.
 * It is ASCII, so it doesn't matter what encoding the page or its server claims.
 * @param {string} entry @param {string} outfile @param {import("esbuild").BuildOptions} [more]
 */
async function bundle(entry, outfile, more) {
  // On a fresh clone, esbuild is installed only after this file has loaded.
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "eof",
    loader: { ".css": "text" },
    ...more,
  });
}

/** Writes the types of `sunderkit/ui` and of the elements, and no script. @param {string[]} flags for tsc */
export function declareUi(...flags) {
  tool("typescript/bin/tsc", ["-p", "pkg/ui", ...flags]);
  for (const [entry, folder] of Object.entries({ element: "pkg/elements", object: "pkg/elements/object" })) {
    const types = read(`${folder}/types.ts`)
      .replace('"sunderkit"', '"./index.js"')
      .replace('"../types.js"', '"./element.js"');
    writeFileSync(join(REAL.dist, `${entry}.d.ts`), types);
  }
}

export async function buildUi() {
  say("Bundling sunderkit/ui");
  declareUi();
  await bundle("pkg/ui/index.ts", "pkg/dist/ui/index.js", {
    format: "esm",
    minify: false,
    // A host that imports the catalogue too then has it once.
    external: ["../locales/pt-BR.js"],
  });
}

/** The calculator and the card. Run `buildUi` first. */
export async function buildElement({ dist, plugins } = REAL) {
  say("Bundling <sunder-calculator>");
  await bundle("pkg/elements/index.ts", join(dist, "element.js"), {
    plugins,
    // The element starts a worker from this function's text, where it can't from its own file.
    banner: { js: `/*! Includes fflate, (c) Arjun Barrett, under the MIT licence. */\n(function bundled() {` },
    footer: { js: "})();" },
  });
  say("Bundling <sunder-object>");
  await bundle("pkg/elements/object/index.ts", join(dist, "object.js"), {
    plugins,
    // It shares files with the calculator, which import the whole package. An alias takes in every path below it.
    alias: { sunderkit: "./pkg/dist/core.js", "sunderkit/ui": "./pkg/dist/ui/index.js" },
  });
}

/** Run `buildElement` first: the page uses those very files. */
export async function buildPage({ dist, site, plugins } = REAL) {
  say("Building the calculator's page");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  for (const file of ["page.css", "icon.svg"]) copyFileSync(join(root, "www", file), join(site, file));
  for (const file of ["element.js", "object.js"]) copyFileSync(join(dist, file), join(site, file));
  const source = read("www/example.js").trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  writeFileSync(join(site, "index.html"), read("www/index.html").split("<!-- example.js -->").join(source));
  const included = ["lit", "fflate"].map(
    (name) => `The page includes ${name}.\n\n${read(`node_modules/${name}/LICENSE`)}`,
  );
  const inManual = Object.entries({ TypeDoc: "scripts/manual/node_modules/typedoc", lunr: "node_modules/lunr" }).map(
    ([name, folder]) => `The manual includes ${name}.\n\n${read(`${folder}/LICENSE`)}`,
  );
  const notices = [read("NOTICE"), read("LICENSE"), ...included, ...inManual];
  writeFileSync(join(site, "NOTICE.txt"), notices.join("\n\n"));
  await bundle("www/page.ts", join(site, "page.js"), { plugins });
  await bundle("www/example.js", join(site, "example.js"), { plugins });
}

/** It takes seconds, so it has a process of its own, and `npm start` serves the calculator meanwhile. */
export async function buildManual({ dist, site } = REAL) {
  say("Building the manual");
  const script = join(root, "scripts/manual/build.mjs");
  const [status] = await once(
    spawn(process.execPath, [script, join(site, "manual"), join(dist, "index.js")], { stdio: "inherit" }),
    "exit",
  );
  return status === 0;
}

export async function buildSite() {
  await buildPage();
  if (!(await buildManual())) fail("The manual could not be built.");
}
