// The window in which a thing is chosen, hit and forced, and in which the GM repairs it and tends its fire.
import { frameOf } from "../map/geometry.js";
import type { Placeable } from "../object/flags.js";
import { find, historyOf, lingers, reportOn, rulesFor, segmentOf, stands, thingOf } from "../object/thing.js";
import { mayHit, seesNumbers } from "../settings.js";
import { request } from "../table/requests.js";
import { Declined, reason, words } from "../text.js";
import type { FromChat } from "./damage-fields.js";
import { element, form, list, row, statusLine } from "./dom.js";
import {
  demolishForm,
  extinguishForm,
  type Form,
  forceForm,
  hitForm,
  igniteForm,
  repairForm,
  roundForm,
  type Send,
} from "./forms.js";
import { howLong } from "./how-long.js";
import { selected, targets } from "./targets.js";
import { BreakablesWindow } from "./window.js";

type Opening = { rolled?: FromChat; chosen?: Placeable; focus?: "hit" | "force" };

/** A form, and the things for which it is shown. */
type Control = [Form, (report: ReturnType<typeof reportOn>) => boolean];

/** A fight with one door takes many rolls, so the next window opens on it too. */
let lastChosen: string | undefined;

class Panel extends BreakablesWindow {
  static override DEFAULT_OPTIONS = { classes: ["breakables-panel"], window: { title: "BREAKABLES.title" } };

  #choice = element("select", { onchange: () => this.#choose() });
  #status = statusLine();
  #estimate = element("output", { className: "breakables-estimate" });
  #controls: Control[];
  #uuid: string | undefined;

  constructor(opening: Opening) {
    super({});
    this.#controls = this.#controlsFor(opening);
    // Only a GM has anything to do with rubble.
    const worthChoosing = targets().filter(({ placeable }) => game.user.isGM || stands(placeable));
    const listed = worthChoosing.map(({ placeable }) => placeable.uuid);
    this.#uuid = [(opening.chosen ?? selected())?.uuid, lastChosen, ...listed].find(
      (one) => one && listed.includes(one),
    );
  }

  #controlsFor({ rolled, focus }: Opening): Control[] {
    const send: Send = (read) =>
      this.attempt(async () => {
        lastChosen = this.#uuid;
        await request({ kind: "act", uuid: this.#uuid ?? "", action: read(), source: rolled?.source });
        if (rolled) await this.close();
      });
    const can = (action: string): Control[1] => {
      return ({ whole, piece }) => whole.actions.includes(action) && !piece.destroyed;
    };
    const hit: Control = [hitForm(send, rolled), ({ whole }) => whole.actions.includes("attack")];
    const demolish: Control = [demolishForm(send), can("demolish")];
    const force: Control = [forceForm(send), can("force")];
    if (rolled) return [hit, demolish];
    if (focus) return focus === "hit" ? [hit, demolish] : [force];
    if (!game.user.isGM) return [hit, demolish, force];

    const burn = () => this.attempt(() => request({ kind: "round", uuid: this.#uuid ?? "" }));
    const estimate = () =>
      this.attempt(async () => this.#estimate.replaceChildren(...(await howLong(find(this.#uuid)))));
    return [
      hit,
      demolish,
      force,
      [repairForm(send), ({ piece }) => piece.integrity < 1 || piece.open],
      [igniteForm(send), (report) => can("ignite")(report) && report.piece.combustible && !report.piece.fire],
      [extinguishForm(send), ({ piece }) => lingers(piece)],
      [roundForm(burn), ({ piece }) => lingers(piece)],
      [{ element: form("howLong", estimate, this.#estimate) }, can("attack")],
    ];
  }

  protected override rows(): HTMLElement[] {
    return [row("target", this.#choice), this.#status, this.problem, ...this.#controls.map(([form]) => form.element)];
  }

  /** If the chosen thing has gone, no other takes its place. */
  override refresh(): void {
    const listed = targets();
    list(
      this.#choice,
      listed.map(({ placeable, label }) => [placeable.uuid, label]),
    );
    this.#choice.value = this.#uuid ?? "";
    try {
      if (!mayHit()) throw new Declined("gmOnly");
      if (!this.#choice.value) throw new Declined(listed.length > 0 ? "choose" : "nothing");
      const placeable = find(this.#uuid);
      const thing = thingOf(placeable);
      const { target } = historyOf(thing);
      const [report, rules] = [reportOn(placeable), rulesFor(target)];
      const line = words().status(report.whole, { numbers: seesNumbers(), segment: segmentOf(thing, placeable) });
      if (line !== this.#status.textContent) this.#estimate.replaceChildren();
      this.#status.textContent = line;
      for (const [form, applies] of this.#controls) {
        form.element.hidden = !applies(report);
        form.fit?.(rules, report.piece);
      }
    } catch (error) {
      this.#status.textContent = reason(error);
      for (const [form] of this.#controls) form.element.hidden = true;
    }
  }

  /** A ping, on this user's screen alone, tells one wall from the next. */
  #choose(): void {
    lastChosen = this.#uuid = this.#choice.value;
    this.problem.textContent = this.#estimate.textContent = "";
    this.refresh();
    const { x, y } = frameOf(find(this.#uuid));
    canvas.controls?.drawPing({ x, y }, { user: game.user });
  }
}

export async function openPanel(opening: Opening = {}): Promise<void> {
  const panel = new Panel(opening);
  await panel.show();
  if (opening.focus) panel.element.querySelector<HTMLElement>("form:not([hidden]) input")?.focus();
}
