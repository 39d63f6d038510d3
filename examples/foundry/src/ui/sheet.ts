// The section on a wall's or a tile's sheet. It is saved by the sheet's own button.
//
// One sheet may edit many walls, and Foundry gives them all the same data. So the section has no named field, and
// itself writes what was changed into what each wall has.
import { type Flags, flags, type Placeable } from "../object/flags.js";
import { identities, nameOf } from "../object/identity.js";
import { picturesOf } from "../object/pictures.js";
import { flagsFor, historyOf, readableSpec, type Spec, thingOf } from "../object/thing.js";
import { ID } from "../settings.js";
import { complain, reason, text } from "../text.js";
import { button, checkbox, element, problem, row } from "./dom.js";
import { openPanel } from "./panel.js";
import { pictureFields } from "./picture-fields.js";
import { specEditor } from "./spec-editor.js";
import { openStructure } from "./structure.js";

type Sheet = foundry.applications.api.ApplicationV2.Any & { document: Placeable; editTargets?: ReadonlySet<Placeable> };

type Section = { element: HTMLElement; edited: boolean; check(): void; save(): void };

/** By the sheet's form, which is made anew each time that the sheet opens. */
const sections = new WeakMap<HTMLElement, Section>();

/** Each ruleset has one of them. */
function likelyPresets(placeable: Placeable): string[] {
  if (placeable.documentName === "Tile") return ["barrel", "chest", "treasure chest"];
  return placeable.door ? ["door", "wooden door", "good door"] : ["masonry wall", "door"];
}

/** `own`, as JSON, with whatever differs between `from` and `to`. */
function withChanges(own: object, from: object, to: object): string {
  const [before, now] = [from, to].map((one) => new Map(Object.entries(one)));
  const keys = Object.keys({ ...from, ...to });
  const changed = keys.filter((key) => JSON.stringify(before?.get(key)) !== JSON.stringify(now?.get(key)));
  return JSON.stringify({ ...own, ...Object.fromEntries(changed.map((key) => [key, now?.get(key)])) });
}

function section(all: [Placeable, ...Placeable[]]): Section {
  const loose = all.filter((one) => !thingOf(one).structure);
  const ticked = loose.filter((one) => thingOf(one).spec);
  const shown = ticked[0] ?? loose[0] ?? all[0];
  const { scene, structure: joined, spec: isBreakable } = thingOf(shown);
  const [firstSpec, firstPictures] = [readableSpec(thingOf(shown)), picturesOf(shown)];
  const breakable = checkbox(Boolean(isBreakable) && ticked.length === loose.length);
  breakable.indeterminate = Boolean(isBreakable) && !breakable.checked;
  const editor = joined ? undefined : specEditor(() => thingOf(shown), { presets: likelyPresets(shown) });
  const pictures = pictureFields(shown);
  const body = editor?.element ?? element("div", { className: "breakables-fields" });
  const mistake = problem();
  let updates: { _id: string | null; flags: { [ID]: Flags } }[] = [];

  function specFor(one: Placeable, typed: Spec | undefined): string {
    const thing = thingOf(one);
    const own = readableSpec(thing);
    if (!typed || (!thing.spec && breakable.indeterminate)) return "";
    return own && firstSpec ? withChanges(own, firstSpec, typed) : JSON.stringify(typed);
  }

  /** It throws, and names the wall, if the change does not suit it. */
  function updateOf(one: Placeable, typed: Spec | undefined) {
    try {
      const spec = loose.includes(one) ? specFor(one, typed) : undefined;
      const changes: Flags = spec === undefined || spec === (flags(one).spec ?? "") ? {} : flagsFor(one, spec);
      const merged = withChanges(picturesOf(one), firstPictures, pictures.values());
      if (spec !== "" && merged !== JSON.stringify(picturesOf(one))) changes.pictures = merged;
      return foundry.utils.isEmpty(changes) ? [] : { _id: one.id, flags: { [ID]: changes } };
    } catch (error) {
      throw new Error(`${nameOf(identities(scene).get(one))}: ${reason(error)}`);
    }
  }

  function check(): void {
    body.hidden = !breakable.checked && !breakable.indeterminate;
    if (body.lastChild !== pictures.element) body.append(pictures.element);
    mistake.textContent = "";
    editor?.preview.replaceChildren();
    updates = [];
    try {
      const typed = body.hidden ? undefined : editor?.check();
      if (!body.hidden) pictures.fit(editor?.target ?? historyOf(thingOf(shown)).target);
      if (made.edited) updates = all.flatMap((one) => updateOf(one, typed));
    } catch (error) {
      mistake.textContent = reason(error);
    }
    // The browser then refuses to submit the sheet, so nothing that was typed is lost.
    breakable.setCustomValidity(made.edited ? mistake.textContent : "");
  }

  function save(): void {
    // A sheet is not drawn again for a hit on any wall but its first.
    check();
    if (made.edited && mistake.textContent) complain(new Error(mistake.textContent));
    if (updates.length > 0) scene.updateEmbeddedDocuments(shown.documentName, updates).catch(complain);
  }

  function oninput(): void {
    made.edited = true;
    check();
  }

  const act = isBreakable ? [button("open", () => openPanel({ chosen: shown }))] : [];
  const hints = [
    editor && all.length > 1 && text("sheet.several", { count: all.length }),
    editor && loose.length < all.length && text("sheet.joined"),
    shown.documentName === "Wall" && flags(shown).standing && text("sheet.rubble"),
  ].filter(Boolean);
  const fieldset = element(
    "fieldset",
    { className: "breakables-section", oninput },
    element("legend", {}, text("title")),
    joined
      ? element(
          "div",
          { className: "breakables-apply" },
          button("structure", () => openStructure([shown])),
          ...act,
        )
      : row("breakable", breakable, ...act),
    body,
    editor?.preview ?? "",
    hints.length > 0 ? element("p", { className: "hint" }, hints.join(" ")) : "",
    mistake,
  );
  const made: Section = { element: fieldset, edited: false, check, save };
  check();
  return made;
}

/** Foundry renders a sheet again whenever its document changes, as on each hit. A section being edited is kept. */
export function addSection(sheet: Sheet): void {
  const { element: form, document, editTargets = [] } = sheet;
  // A v14 palette is a kind of sheet, but edits the defaults for new things. So does a sheet with no scene behind it.
  if (!game.user.isGM || form.classList.contains("placeable-palette") || !document.parent) return;
  const old = sections.get(form);
  if (!old) form.addEventListener("submit", () => sections.get(form)?.save());
  const current = old?.edited ? old : section([document, ...[...editTargets].filter(({ id }) => id !== document.id)]);
  if (current === old) current.check();
  else old?.element.remove();
  sections.set(form, current);
  if (current.element.isConnected) return;
  form.querySelector(".form-footer")?.before(current.element);
  sheet.setPosition({ height: "auto" });
}
