// TypeDoc's search knows only whole pages and bare names. This adds each section of a page, and calls such as `attack()`.
import { Comment, DocumentReflection, IndexEvent, KindRouter, ReflectionKind, Slugger } from "typedoc";

/** A part of a page. It is only in the search index, and is never rendered. */
class Section extends DocumentReflection {
  /** @param {DocumentReflection} page @param {string} markdown from its heading's text on @param {Slugger} slugger */
  constructor(page, markdown, slugger) {
    super(markdown.split("\n", 1)[0].replaceAll("`", ""), page, [{ kind: "text", text: markdown }], {});
    this.anchor = slugger.slug(this.name);
  }
}

/** @param {DocumentReflection} page */
function sectionsOf(page) {
  const slugger = new Slugger({ lowercase: true });
  const [, ...sections] = Comment.combineDisplayParts(page.content).split(/^#{2,3} /m);
  return sections.map((markdown) => new Section(page, markdown, slugger));
}

/** The router for `improveSearch`, which knows a section's address. */
export class SectionRouter extends KindRouter {
  /** @override @param {import("typedoc").RouterTarget} target */
  getFullUrl(target) {
    return target instanceof Section ? `${super.getFullUrl(target.parent)}#${target.anchor}` : super.getFullUrl(target);
  }
}

/** Hundreds of types and fields have names such as `Damage`, and would crowd out the pages about those things. */
function boostOf(result) {
  if (result.kindOf(ReflectionKind.Property)) return 0.01;
  if (result.kindOf([ReflectionKind.TypeAlias, ReflectionKind.Interface])) return 0.05;
  return result.parent?.isProject() ? 1.5 : 1;
}

/** @param {import("typedoc").Application} app */
export function improveSearch({ renderer }) {
  renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    const pages = index.searchResults.filter((result) => result.isDocument());
    index.searchResults.push(...pages.flatMap(sectionsOf));
    index.searchFieldWeights.call = index.searchFieldWeights.name;
    for (const [at, result] of index.searchResults.entries()) {
      // The index trims punctuation from the ends of a word, so the underscore keeps the brackets in.
      if (result.kindOf(ReflectionKind.Function)) index.searchFields[at] = { call: `${result.name}()_` };
      result.relevanceBoost = boostOf(result);
    }
  });
}
