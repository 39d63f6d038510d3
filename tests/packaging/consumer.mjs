// Packs the built package, and installs the tarball into a project outside the checkout, as a user would.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { after } from "node:test";
import { root, which } from "../../scripts/shell.mjs";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "sunderkit-packaging-")));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** An empty PATH: users have no Rust, and the package must need no other program either. */
const BARE = { PATH: scratch, HOME: scratch, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };

function runNode(args, where) {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, where, (error, stdout, stderr) =>
      error ? reject(new Error(`node ${args.join(" ")}\n${stdout}${stderr}`)) : resolve(stdout),
    );
  });
}

/** Runs Node and gives what it prints. A failure carries all of its output. */
export const node = (cwd, ...args) => runNode(args, { cwd, env: BARE });

/** A script of one of the checkout's own tools, so that nothing is downloaded. */
export function tool(script) {
  return join(root, "node_modules", script);
}

/** It has a PATH only for a git URL, which needs git and a shell. */
export function npm(cwd, ...args) {
  const cli = process.env.npm_execpath ?? realpathSync(which("npm"));
  const PATH = args.some((arg) => arg.startsWith("git+")) ? process.env.PATH : BARE.PATH;
  const env = { ...BARE, PATH, npm_config_audit: "false", npm_config_update_notifier: "false" };
  return runNode([cli, ...args], { cwd, env });
}

/** A new folder with only a package.json. */
export function emptyProject() {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return project;
}

/** A copy of the checkout, with these fields of its package.json replaced. */
export function copyOfCheckout(fields) {
  const copy = emptyProject();
  const bulky = /^(\.git|node_modules|target|corpus)$/;
  cpSync(root, copy, { recursive: true, filter: (path) => !bulky.test(basename(relative(root, path))) });
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, ...fields }, null, 2));
  return copy;
}

/** Packs a copy that has no `prepare`, since npm 10 runs that script in spite of --ignore-scripts. */
async function pack() {
  const copy = copyOfCheckout({ scripts: {} });
  const [{ filename, files }] = JSON.parse(await npm(copy, "pack", "--json", "--ignore-scripts", "--offline"));
  return { path: join(copy, filename), files: files.map(({ path }) => path) };
}

export const tarball = await pack();

/** npm installs it once for a test file. Each project gets a copy of what that made. */
const installed = emptyProject();
await npm(installed, "install", tarball.path, "--offline");

/** A new project, made of these folders of `projects`, with the tarball installed. */
export async function install(...parts) {
  const project = join(mkdtempSync(join(scratch, "consumer-")), "project");
  for (const part of parts) cpSync(join(import.meta.dirname, "projects", part), project, { recursive: true });
  cpSync(installed, project, { recursive: true });
  return project;
}

/** What projects/shared/job.js must give, wherever it runs. */
export const JOB = {
  dealt: 12,
  hp: 4,
  vulnerable: "It is vulnerable to fire: 6 is doubled to 12.",
  rounds: "5.578",
  mistake: "unknown-field",
};
