// The fields for a picture of each state.
import type { Target } from "sunderkit";
import type { Placeable } from "../object/flags.js";
import { type Pictures, picturesOf, statesOf } from "../object/pictures.js";
import { text, word, words } from "../text.js";
import { button, element, input, labelled } from "./dom.js";

export function pictureFields(placeable: Placeable) {
  const pictures = picturesOf(placeable);
  const summary = element("summary", {}, text("sheet.pictures"));
  const details = element("details", { open: Object.keys(pictures).length > 0 }, summary);
  let shown: string[] = [];

  function rowFor(state: string): HTMLElement {
    const path = Object.assign(input(text("panel.none")), { value: pictures[state] ?? "" });
    path.oninput = () => {
      pictures[state] = path.value.trim();
    };
    const callback = (value: string) =>
      Object.assign(path, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    const Picker = foundry.applications.apps.FilePicker.implementation;
    const browse = button("browse", () =>
      new Picker({ type: "image", current: path.value, callback }).render({ force: true }),
    );
    return labelled(words().messages[`status.${state}`] ?? word(state).capitalize(), path, browse);
  }

  return {
    element: details,
    /** Shows a field for each state that this target has. */
    fit(target: Target) {
      const states = statesOf(target);
      if (states.join() !== shown.join()) details.replaceChildren(summary, ...states.map(rowFor));
      shown = states;
    },
    values: (): Pictures => Object.fromEntries(Object.entries(pictures).filter(([, path]) => path)),
  };
}
