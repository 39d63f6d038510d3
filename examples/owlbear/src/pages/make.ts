// The "Make breakable" menu.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Field, type ObjectSpec, type Ruleset, type Target, tables } from "sunderkit";
import { formFields, RULESETS } from "sunderkit/ui";
import { campaignFor } from "../settings.js";
import { text, words } from "../text.js";
import { checkbox, input, menu, valuesOf } from "./fields.js";
import { control, folded } from "./listed.js";
import { openPage } from "./page.js";
import { pastedObject, preview } from "./pasted.js";
import { usualRuleset } from "./settings.js";

/** The props give these. */
const GIVEN = ["name", "segments"];
const KINDS = ["object", "structure"] as const;

/** The choices on which the other fields depend. A preset of "" is none, and undefined is not yet chosen. */
let chosen: { ruleset?: Ruleset; as: Target["kind"]; preset?: string } = { as: "object" };
/** A stat line, which takes the place of the main fields. */
let line = "";

openPage((page) => {
  const { selected, settings } = page;
  const { as } = chosen;
  const ruleset = chosen.ruleset ?? usualRuleset(page);
  const campaign = campaignFor(ruleset, settings);
  const table = tables(ruleset, { campaign });
  const presets = table.fields[as].find(({ name }) => name === "preset")?.choices ?? [];
  const preset = chosen.preset ?? presets.find((name) => name.endsWith(as === "object" ? "door" : "wall")) ?? "";
  const fields = formFields(table, as, preset).filter(({ name }) => !GIVEN.includes(name));

  function change(event: Event) {
    const { typed } = valuesOf(event.currentTarget as HTMLFormElement);
    const same = typed("ruleset") === ruleset && typed("as") === as;
    chosen = {
      ruleset: typed("ruleset") as Ruleset,
      as: typed("as") as typeof as,
      preset: same && !line ? typed("preset") : undefined,
    };
    page.redraw();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const values = valuesOf(event.target as HTMLFormElement);
    page.ask(selected, () => {
      const spec = {
        ruleset,
        ...(line && pastedObject(line, { ruleset, campaign }).spec),
        ...values.read(fields),
      };
      return { kind: "make", as, spec: spec as ObjectSpec, numbers: values.all("numbers").length > 0 };
    });
  }

  function type({ target }: Event) {
    line = (target as HTMLInputElement).value.trim();
    page.redraw();
  }

  /** An object's preset has a material and a size. Anything else starts from the ruleset's suggestions. */
  const suggesting = as === "structure" || !preset;
  const drawn = (field: Field) =>
    field.name === "preset"
      ? control(field, { chosen: preset, none: text("none") })
      : keyed(field.suggested && suggesting, control(field, { chosen: (suggesting && field.suggested) || "" }));
  const having = (prominence: string) => fields.filter((field) => field.prominence === prominence).map(drawn);
  return html`<form @change=${change} @submit=${submit}>
      ${menu(text("field.ruleset"), "ruleset", RULESETS, { chosen: ruleset, title: words.title })}
      ${menu(text("field.as"), "as", KINDS, { chosen: as, title: text })}
      <div class="wide" @input=${type}>${input(text("field.line"), "line", { hint: text("hint.line") })}</div>
      ${line ? html`<p class="wide faint">${preview(line, { ruleset, campaign })}</p>` : keyed(ruleset + as, having("main"))}
      ${keyed(ruleset + as, folded(text("figures"), having("rare")))}
      ${checkbox(text("playersSee"), "numbers")}
      <button class="primary wide" ?disabled=${page.waiting}>${text("do.make")}</button>
    </form>
    ${settings.campaign && !campaign ? html`<p class="faint">${text("unsuited")}</p>` : null} ${page.notices}`;
});
