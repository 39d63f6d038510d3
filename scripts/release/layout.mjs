// Where each part of a release goes. The package and the site must have been built.
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { packages } from "../setup.mjs";
import { root, run, say } from "../shell.mjs";
import { site } from "../site.mjs";

/** The site, with the main entry beside it for those who have no npm. @param {string} folder */
export function layOutSite(folder) {
  cpSync(site, folder, { recursive: true });
  cpSync(join(root, "pkg/dist/index.js"), join(folder, "sunderkit.js"));
}

/** Puts the site at the top of a folder, and each add-on below it. @param {string} folder @param {string} address */
export function layOut(folder, address) {
  layOutSite(folder);

  /** @param {string} host @param {string} script @param {string} servedAt its option for its own address */
  function addOn(host, script, servedAt) {
    const cwd = join(root, "examples", host);
    packages(cwd);
    say(`Building examples/${host}`);
    const guide = `${address}manual/documents/${host}-guide.html`;
    run(process.execPath, [script, servedAt, `${address}${host}/`, "--home", guide, "--out", join(folder, host)], {
      cwd,
    });
  }

  addOn("foundry", "scripts/build.mjs", "--url");
  // The zip's contents, which only a module's developer wants loose.
  rmSync(join(folder, "foundry/sunderkit-breakables"), { recursive: true });

  addOn("owlbear", "build.mjs", "--site");
  // Hosts read this file only at the top.
  renameSync(join(folder, "owlbear/_headers"), join(folder, "_headers"));
}
