// The window in which the GM confirms what an area covers, and damages it.
import { areas } from "../map/areas.js";
import { isHidden, onScreen } from "../map/sight.js";
import type { Placeable } from "../object/flags.js";
import { identities, nameOf } from "../object/identity.js";
import { historyOf, rulesFor, stands, thingOf } from "../object/thing.js";
import { rulesOf, usualRuleset } from "../settings.js";
import { hasTaken } from "../table/referee.js";
import { request } from "../table/requests.js";
import { Declined, text } from "../text.js";
import { type DamageFields, damageFields, type FromChat } from "./damage-fields.js";
import { checkbox, element, form, list, row } from "./dom.js";
import { fireFields } from "./forms.js";
import { BreakablesWindow } from "./window.js";

class AreaWindow extends BreakablesWindow {
  static override DEFAULT_OPTIONS = { classes: ["breakables-area"], window: { title: "BREAKABLES.tool.area" } };

  #choice = element("select", { onchange: () => this.refresh() });
  #covered = element("div", {
    className: "breakables-ticks breakables-covered",
    role: "group",
    ariaLabel: text("area.covered"),
  });
  /** Kept while the area is moved, so that the GM's ticks are too. */
  #ticks = new Map<Placeable, HTMLInputElement>();
  #fire = fireFields();
  #fireRows = element("div", { className: "breakables-rows", hidden: true }, ...this.#fire.rows);
  #ignites = Object.assign(checkbox(), { onchange: () => this.refresh() });
  #damage: DamageFields;

  constructor(readonly rolled?: FromChat) {
    super({});
    this.#damage = damageFields(rolled, false);
  }

  protected override rows(): HTMLElement[] {
    const rows = [...this.#damage.rows, row("ignites", this.#ignites), this.#fireRows, this.problem];
    return [row("area", this.#choice), this.#covered, form("area", () => this.attempt(() => this.#apply()), ...rows)];
  }

  override refresh(): void {
    const all = areas();
    const area = all.find(({ uuid }) => uuid === this.#choice.value) ?? all[0];
    list(
      this.#choice,
      all.map(({ uuid, name }) => [uuid, name]),
    );
    this.#choice.value = area?.uuid ?? "";
    const named = [...(canvas.scene ? identities(canvas.scene) : [])];
    const covered = named.filter(([one]) => area?.covers(one) && stands(one));
    const rows = covered.map(([one, identity]) => {
      const taken = hasTaken(one, this.rolled?.source);
      const tick = this.#ticks.get(one) ?? checkbox(onScreen(one) && !isHidden(one) && !taken);
      this.#ticks.set(one, Object.assign(tick, { disabled: taken }));
      return element("label", {}, tick, nameOf(identity));
    });
    this.#covered.replaceChildren(...(rows.length > 0 ? rows : [text(area ? "area.empty" : "area.none")]));
    const [first] = covered[0] ?? [];
    const rules = first ? rulesFor(historyOf(thingOf(first)).target) : rulesOf(usualRuleset());
    for (const fields of [this.#damage, this.#fire]) fields.fit?.(rules);
    this.#fireRows.hidden = !this.#ignites.checked;
  }

  async #apply(): Promise<void> {
    const ticked = [...this.#ticks].filter(([, tick]) => tick.checked && this.#covered.contains(tick));
    const [uuid, ...others] = ticked.map(([placeable]) => placeable.uuid);
    if (!uuid) throw new Declined("nothingTicked");
    const ignites = this.#ignites.checked ? this.#fire.fire() : undefined;
    await request({ kind: "area", uuid, others, hit: this.#damage.hit(), ignites, source: this.rolled?.source });
    await this.close();
  }
}

export function openArea(rolled?: FromChat): Promise<void> {
  return new AreaWindow(rolled).show();
}
