// node build.mjs <folder> [entry]: renders the Markdown pages, and a reference from the package's types, as one site.
// `entry` is a build of `sunderkit`, whose codes and tables the site lists.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Application } from "typedoc";
import { fail, root } from "../shell.mjs";
import { fitIntoSite } from "./frame.mjs";
import { listCodes, listTables } from "./listings.mjs";
import { linkTypes, namePages, PAGES } from "./pages.mjs";
import { ENTRIES, keepTypesAsWritten, nameEntries } from "./reference.mjs";
import { improveSearch, SectionRouter } from "./search.mjs";

const out = resolve(process.argv[2] ?? fail("Name a folder to write the manual to."));
const sunderkit = await import(pathToFileURL(process.argv[3] ?? join(root, "pkg/dist/index.js")).href);

const app = await Application.bootstrap({
  name: "Sunderkit",
  readme: join(root, "README.md"),
  projectDocuments: PAGES.map((page) => join(root, page)),
  entryPoints: ENTRIES.map(({ types }) => join(root, types)),
  tsconfig: join(import.meta.dirname, "tsconfig.json"),
  // `sunderkit/slim` and `sunderkit/core` would otherwise list the whole of `sunderkit` again.
  excludeReferences: true,
  excludeExternals: true,
  disableSources: true,
  sortEntryPoints: false,
  sort: ["kind", "source-order"],
  kindSortOrder: ["Function", "Variable"],
  groupOrder: ["Documents", "Functions", "Variables", "*"],
  useFirstParagraphOfCommentAsSummary: true,
  searchInDocuments: true,
  router: "sections",
  navigation: { includeFolders: false },
  headings: { readme: false, document: false },
  includeHierarchySummary: false,
  visibilityFilters: {},
  highlightLanguages: ["typescript", "javascript", "json", "html", "css", "bash"],
  favicon: join(root, "www/icon.svg"),
  customCss: join(import.meta.dirname, "style.css"),
  hideGenerator: true,
  logLevel: "Warn",
});
keepTypesAsWritten(app);
fitIntoSite(app);
app.renderer.defineRouter("sections", SectionRouter);
improveSearch(app);

const project = (await app.convert()) ?? fail("The package's types could not be read. Run npm run build first.");
nameEntries(project);
namePages(app, project);
const api = project.getChildByName(["sunderkit"]);
listCodes(project.getChildByName(["codes"]), api, sunderkit);
listTables(project.getChildByName(["tables"]), api, sunderkit);
linkTypes(project, api);
await app.generateDocs(project, out);
if (app.logger.hasErrors() || app.logger.hasWarnings()) fail("The manual has the faults above.");
