// What the three pages share: the theme, the scene, and asking. Lit writes every value as text.
import OBR, { type Item, type Theme } from "@owlbear-rodeo/sdk";
import { html, render, type TemplateResult } from "lit-html";
import { patiently, pause } from "../host/calls.js";
import { ownPages } from "../host/channel.js";
import { type Scene, sees, watchScene } from "../host/scene.js";
import { type Action, MOST_PROPS, type Reply, type Request } from "../requests.js";
import { readSettings, readTinderbox, type Settings } from "../settings.js";
import { language, Trouble, text, why } from "../text.js";
import { type Thing, thingsIn } from "../things/thing.js";

export interface Page extends Scene {
  things: Thing[];
  selected: Item[];
  settings: Settings;
  tinderbox: boolean;
  /** Whether something is still on its way. */
  waiting: boolean;
  /** That it is on its way, or why it was refused. */
  notices: TemplateResult;
  /** Shows why a job failed, if it does. Resolves to whether it was done. */
  attempt(job: () => Promise<void>): Promise<boolean>;
  /** Takes a reader, since reading the fields may be what fails. */
  ask(props: Item[], read: () => Action): Promise<boolean>;
  redraw(): void;
}

/** Owlbear's limit for a broadcast is 16 KB. */
const MOST_BYTES = 15_000;
/** The background page gives up sooner. This is for when it never started. */
const LONGEST = 300_000;

function wear({ mode, primary, text, background }: Theme): void {
  const colours = {
    text: text.primary,
    faint: text.secondary,
    paper: background.paper,
    accent: primary.main,
    "on-accent": primary.contrastText,
  };
  for (const [name, colour] of Object.entries(colours)) document.body.style.setProperty(`--${name}`, colour);
  // On the root, a scheme that differed from Owlbear's would make the frame opaque.
  document.body.style.colorScheme = mode.toLowerCase();
}

/** A double click is one click, whatever has come under the pointer since the first. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button, summary, .flag")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Gives the function that hands a request to the background page, and throws its refusal. */
async function connect(): Promise<(props: Item[], action: Action) => Promise<void>> {
  const asked = new Map<string, (reply: Reply) => void>();
  const send = await ownPages<Request | Reply>((message) => "action" in message || asked.get(message.id)?.(message));
  return async (props, action) => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const request = { id: crypto.randomUUID(), props: props.map(({ id }) => id), action, seed, language };
    if (props.length > MOST_PROPS) throw new Trouble("error.tooMany", { most: MOST_PROPS });
    if (new Blob([JSON.stringify(request)]).size > MOST_BYTES) throw new Trouble("error.tooLong");
    const answered = new Promise<Reply>((resolve) => asked.set(request.id, resolve));
    await send(request);
    const { refusal } = await Promise.race([
      answered,
      pause(LONGEST).then(() => ({ refusal: text("error.unanswered") })),
    ]);
    asked.delete(request.id);
    if (refusal) throw new Error(refusal);
  };
}

async function run(content: (page: Page) => unknown): Promise<void> {
  OBR.theme.onChange(wear);
  wear(await patiently(() => OBR.theme.getTheme()));
  const request = await connect();
  let view: (Scene & Pick<Page, "things" | "selected" | "settings" | "tinderbox">) | null = null;
  let jobs = 0;
  let refusal: string | undefined;

  async function attempt(job: () => Promise<void>): Promise<boolean> {
    jobs++;
    refusal = undefined;
    try {
      const done = job();
      redraw();
      await done;
      // Or a checkbox would flick back until the change was heard of.
      await refresh();
      return true;
    } catch (error) {
      refusal = why(error);
      return false;
    } finally {
      jobs--;
      redraw();
      if (refusal) document.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
    }
  }
  const ask: Page["ask"] = (props, read) => attempt(() => request(props, read()));

  function redraw(): void {
    const waiting = jobs > 0;
    const notices = html`<p role="alert">${refusal}</p><p role="status">${waiting ? text("sending") : null}</p>`;
    const page = view ? content({ ...view, waiting, notices, attempt, ask, redraw }) : (refusal ?? text("noScene"));
    render(html`<main>${page}</main>`, document.body);
  }

  async function show(scene: Scene | null): Promise<void> {
    const [selection, settings, tinderbox] = await Promise.all([
      patiently(() => OBR.player.getSelection()),
      readSettings(),
      scene !== null && readTinderbox(),
    ]);
    const ids = new Set(selection);
    const selected = scene?.items.filter((item) => ids.has(item.id) && sees(scene.role, item)) ?? [];
    view = scene && { ...scene, things: thingsIn(scene.items), selected, settings, tinderbox };
    redraw();
  }
  const refresh = watchScene(show, (error) => attempt(() => Promise.reject(error)));
  OBR.room.onMetadataChange(refresh);
  OBR.scene.onMetadataChange(refresh);
}

export function openPage(content: (page: Page) => unknown): void {
  document.documentElement.lang = language;
  document.addEventListener("click", dropSecondClick, { capture: true });
  OBR.onReady(() => run(content).catch((error) => render(html`<main>${why(error)}</main>`, document.body)));
}
