// The manual's written pages. They are plain Markdown, with no front matter, so that they read as well in a checkout.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReflectionKind, RendererEvent } from "typedoc";
import { root } from "../shell.mjs";

/** @param {string} page */
const read = (page) => readFileSync(join(root, page), "utf8");

/** The pages outside docs/, with the names that they have on the site. @type {Record<string, string>} */
const RENAMED = {
  "CHANGELOG.md": "changelog",
  "examples/foundry/README.md": "foundry-guide",
  "examples/owlbear/guide.md": "owlbear-guide",
  "examples/owlbear/README.md": "owlbear-extension",
};

const readme = read("README.md");

/** In the order of the README's table of pages, which is where it names each of them last. */
export const PAGES = readdirSync(join(root, "docs"))
  .flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : []))
  .concat(Object.keys(RENAMED))
  .sort((a, b) => readme.lastIndexOf(`](${a})`) - readme.lastIndexOf(`](${b})`));

/**
 * Gives each page its file's name as its address, and its heading as its title. TypeDoc takes both from one name, so
 * that changes once the addresses are settled.
 * @param {import("typedoc").Application} app @param {import("typedoc").ProjectReflection} project
 */
export function namePages(app, project) {
  for (const document of project.documents ?? []) {
    const page = `${document.name}.md`;
    document.name = RENAMED[page] ?? basename(page, ".md");
    app.renderer.on(RendererEvent.BEGIN, () => {
      document.name = /^# (.+)/.exec(read(page))?.[1] ?? document.name;
    });
  }
}

/**
 * Turns a type's name in backticks, such as `Attack`, into a link to its fields. In a checkout it stays a plain name.
 * A function's name is often a field's too, so it is a link only after "the reference for".
 * @param {import("typedoc").ProjectReflection} project @param {import("typedoc").DeclarationReflection} api
 */
export function linkTypes(project, api) {
  const types = api.getChildrenByKind(ReflectionKind.TypeAlias | ReflectionKind.Interface);
  for (const document of project.documents ?? []) {
    document.content = document.content.map((part, at, parts) => {
      const linked = /reference\s+for\s+$/.test(parts[at - 1]?.text ?? "") ? (api.children ?? []) : types;
      const target = part.kind === "code" && linked.find(({ name }) => part.text === `\`${name}\``);
      return target ? { kind: "inline-tag", tag: "@linkcode", text: target.name, target } : part;
    });
  }
}
