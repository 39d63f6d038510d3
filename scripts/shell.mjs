// Running other programs. Only Node's own modules may be used here: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const windows = process.platform === "win32";

/** Progress goes to stderr, so that `npm pack --json` stays JSON. @param {string} doing */
export function say(doing) {
  console.error(`» ${doing}`);
}

/** @param {string} why @returns {never} */
export function fail(why) {
  console.error(`\n${why}`);
  process.exit(1);
}

/** @typedef {{ cwd?: string, env?: Record<string, string | undefined> }} Where */

/** @param {"inherit" | "ignore"} stdio @param {string} program @param {string[]} args @param {Where} [where] */
function succeeds(stdio, program, args, { cwd = root, env } = {}) {
  const shell = windows && program === "npm";
  return spawnSync(program, args, { cwd, shell, env: { ...process.env, ...env }, stdio }).status === 0;
}

/**
 * Whether it succeeds. It prints nothing, since the caller has another way to try.
 * @param {string} program @param {string[]} args @param {Where} [where]
 */
export function attempt(program, args, where) {
  return succeeds("ignore", program, args, where);
}

/** @param {string} program @param {string[]} args @param {Where} [where] */
export function run(program, args, where) {
  if (!succeeds("inherit", program, args, where)) fail(`This failed: ${program} ${args.join(" ")}`);
}

/** Runs a tool from node_modules. @param {string} script @param {string[]} args */
export function tool(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/** What a program prints, or "" if it can't be run. @param {string} program @param {string[]} args */
export function output(program, args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}

/** The first of these programs that is on the PATH. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, windows ? `${name}.exe` : name)))
    .find(existsSync);
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
