// The lists that would go stale if they were written by hand: every code, and every ruleset's tables.
import { DocumentReflection } from "typedoc";

const text = (markdown) => ({ kind: "text", text: markdown });
const code = (name) => `\`${name}\``;

function table(heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replace(/[|*<]/g, "\\$&")).join(" | ")} |\n`;
  return [heads, heads.map(() => "-"), ...rows].map(line).join("");
}

/** The params of each code in a union such as `TypedStep`, less the optional ones that name a segment. */
function paramsByCode(union) {
  const params = new Map();
  for (const { declaration } of union.type.types[1].types) {
    const [codes, own] = ["code", "params"].map((name) => declaration.getChildByName([name]).type);
    const names = (own.types?.[1].declaration?.children ?? [])
      .filter(({ name, flags }) => !(flags.isOptional && ["segment", "id", "name"].includes(name)))
      .map(({ name, flags }) => code(name) + (flags.isOptional ? "?" : ""));
    for (const { value } of codes.types ?? [codes]) params.set(value, names.join(", "));
  }
  return params;
}

/** `[code, sentence]` for each code of one kind. A key with a further dot is a plural form. */
function sentences(messages, kind) {
  return Object.entries(messages)
    .map(([key, sentence]) => [key.split("."), sentence])
    .flatMap(([[first, name, plural], sentence]) => (first === kind && !plural ? [[name, sentence]] : []))
    .sort(([a], [b]) => a.localeCompare(b));
}

/** Adds the tables of codes to a page. `api` is the reference of `sunderkit`, and the last argument is that module. */
export function listCodes(page, api, { messages }) {
  for (const kind of ["Step", "Event", "Warning"]) {
    const params = paramsByCode(api.getChildByName([`Typed${kind}`]));
    const rows = sentences(messages, kind.toLowerCase()).map(([name, sentence]) => [
      code(name),
      sentence,
      params.get(name),
    ]);
    page.content.push(text(`\n\n## ${kind}s\n\n${table(["Code", "Sentence", "Params"], rows)}`));
  }
  const reasons = sentences(messages, "error").map(([name, sentence]) => [code(name), sentence]);
  page.content.push(text(`\n\n## Error reasons\n\n${table(["Reason", "Sentence"], reasons)}`));
}

/** The lists of `tables` that are shown, each with its heading and what a reader needs to be told. */
const LISTS = {
  materials: ["Materials"],
  structureMaterials: ["Materials of structures"],
  hitPoints: ["Hit points by size"],
  acBySize: ["AC by size"],
  presets: ["Presets"],
  structures: ["Structure presets", "`vital` counts from the first segment. Where it is blank, all are vital."],
  reductions: ["Suggested reductions"],
  thresholds: ["Suggested damage thresholds"],
  weapons: ["Weapons", "`twoHanded` is the larger die. `every` is the rounds per shot for a crew of 1, 2 and so on."],
  spells: ["Spells"],
};

function shown(value) {
  if (value === null || value === undefined || value === false) return "";
  if (value === true) return "yes";
  if (Array.isArray(value)) return value.map((each) => shown(each) || "–").join(", ");
  return typeof value === "object" ? pairs(value, Object.keys(value), ", ") || "yes" : String(value);
}

const pairs = (row, keys, between) =>
  keys.flatMap((key) => (row[key] && shown(row[key]) ? `${code(key)}: ${shown(row[key])}` : [])).join(between);

/** In a long list, the fields that few rows have share one last column, so that the table stays narrow. */
function tableOf(rows) {
  const count = (key) => rows.filter((row) => row[key] && shown(row[key])).length;
  const keys = [...new Set(rows.flatMap(Object.keys))].filter(count);
  const rare = keys.filter((key) => rows.length > 20 && count(key) < rows.length / 2);
  const common = keys.filter((key) => !rare.includes(key));
  const rest = (cell) => (rare.length > 0 ? [cell] : []);
  return table(
    [...common.map(code), ...rest("Other fields")],
    rows.map((row) => [...common.map((key) => shown(row[key])), ...rest(pairs(row, rare, "; "))]),
  );
}

/** Gives a page a child for each ruleset. It takes what `listCodes` does. */
export function listTables(page, api, { createObject, tables }) {
  page.content.push(text("\n\n"));
  const rulesets = api.getChildByName(["Ruleset"]).type.types.map(({ value }) => value);
  for (const ruleset of rulesets.sort()) {
    const own = tables(ruleset);
    // A preset's row leaves out the stats that follow from its material and size.
    const presets = own.presets.map((row) => {
      const { ac, hp, hardness } = createObject({ ruleset, preset: row.name });
      return { ...row, ac, hardness, hp };
    });
    const lists = { ...own, presets, acBySize: own.ac?.map((ac, index) => ({ size: own.sizes[index], ac })) };
    const sections = Object.entries(LISTS).flatMap(([key, [heading, note = ""]]) =>
      lists[key]?.length > 0 ? `## ${heading}\n\n${note}\n\n${tableOf(lists[key])}` : [],
    );
    const child = new DocumentReflection(
      ruleset,
      page,
      [text([`# Tables of ${ruleset}`, ...sections].join("\n\n"))],
      {},
    );
    page.project.registerReflection(child, undefined, undefined);
    page.addChild(child);
    page.content.push(text("\n- "), { kind: "inline-tag", tag: "@link", text: ruleset, target: child });
  }
}
