// A ruleset and its fields, with a line on what they would make.
import { inspect, type Ruleset, type Target, tables } from "sunderkit";
import { RULESETS, suggestedValues } from "sunderkit/ui";
import { historyUnder, readableSpec, type Spec, type Thing } from "../object/thing.js";
import { usualRuleset } from "../settings.js";
import { reason, words } from "../text.js";
import { element, row, statusLine } from "./dom.js";
import { specFields } from "./spec-fields.js";

export type SpecEditor = {
  element: HTMLElement;
  preview: HTMLElement;
  /** The spec, or it throws what is wrong with it. */
  check(): Spec;
  /** What is wrong with it, or "". */
  mistake(): string;
  /** What the last check made. */
  target?: Target;
};

/** A structure has so many `segments`. A new object starts as the first of the `presets` that its ruleset has. */
type Making = { segments: number } | { presets: string[] };

function suggestion(making: Making): Spec {
  const ruleset = usualRuleset();
  const { presets, fields } = tables(ruleset);
  const has = (preset: string) => presets.some(({ name }) => name === preset);
  if ("presets" in making) return { ruleset, preset: making.presets.find(has) } as Spec;
  return { ruleset, ...suggestedValues(fields.structure) } as Spec;
}

/** @param current The thing as it is saved now, since hits land while the form is open. */
export function specEditor(current: () => Thing | undefined, making: Making): SpecEditor {
  const [kind, fixed] = "segments" in making ? (["structure", making] as const) : (["object", {}] as const);
  const saved = readableSpec(current());
  const start = saved ?? suggestion(making);
  const ruleset = element("select", {}, ...RULESETS.map((id) => new Option(words().title(id), id)));
  ruleset.value = start.ruleset;
  let fields = specFields(kind, start.ruleset, start, saved !== null);
  ruleset.oninput = () => {
    for (const old of fields.rows) old.remove();
    fields = specFields(kind, ruleset.value as Ruleset, fields.typed(), false);
    editor.element.append(...fields.rows);
  };

  const editor: SpecEditor = {
    element: element("div", { className: "breakables-fields" }, row("ruleset", ruleset), ...fields.rows),
    preview: statusLine(),
    check() {
      editor.preview.textContent = "";
      const spec = { ...fields.values(), ruleset: ruleset.value, ...fixed } as Spec;
      editor.target = historyUnder(JSON.stringify(spec), kind, current()?.state).target;
      editor.preview.textContent = words().status(inspect(editor.target), { segment: 0 });
      return spec;
    },
    mistake() {
      try {
        editor.check();
        return "";
      } catch (error) {
        return reason(error);
      }
    },
  };
  return editor;
}
