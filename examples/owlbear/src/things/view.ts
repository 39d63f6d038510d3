// What one person is shown of a thing. Every bar and card is made from this, and from nothing else.
import { inspect, type Outcome, type PlayerSegment, type Report, redact } from "sunderkit";
import { lifeOf, type Piece, piecesOf } from "sunderkit/ui";
import { type Role, sees } from "../host/scene.js";
import { text, words } from "../text.js";
import type { Entry } from "./stored.js";
import type { Thing } from "./thing.js";

export interface Gauge {
  text: string;
  /** The share of the bar that is filled. */
  fill: number;
  colour: string;
  /** Whether it is open and, where numbers are shown, its defences. */
  figures: string[];
}

const COLOURS = { sound: "#2e7d4f", harmed: "#b83a32", burning: "#b8500a", plain: "#4a5173", gone: "#1e2231" };

/** Warnings that tell only of what someone typed, so that players get them too. */
const ABOUT_TYPING = ["unread-text", "unknown-label", "wrong-average", "never-explodes"];

function showsNumbers(thing: Thing, role: Role): boolean {
  return thing.numbers || role === "GM";
}

/** A status and no more: even a rounded bar would tell of hit points. */
function bare(
  status: string,
  { destroyed, burning, open }: { destroyed: boolean; burning?: boolean; open: boolean },
): Gauge {
  const colour = destroyed ? COLOURS.gone : burning ? COLOURS.burning : COLOURS.plain;
  return {
    text: burning ? `${status}, ${text("burning")}` : status,
    fill: 1,
    colour,
    figures: open && !destroyed ? [words.word("open")] : [],
  };
}

export function measured(own: Piece, whole: Report): Gauge {
  const { integrity, fire } = own;
  const figures = words.stats(own).map((stat) => stat.join(" "));
  if (fire?.dc) figures.push(text("fireDC", { dc: fire.dc }));
  for (const { damage, type } of own.persistent) figures.push(text("persistent", { damage, type: words.word(type) }));
  if (own.destroyed) return { ...bare(words.word(own.status), own), figures };
  if (own.open) figures.unshift(words.word("open"));
  // Harm that the rules count upwards fills the bar, as it does in the working.
  const { now, max, countsUp } = lifeOf(whole, own);
  const count = countsUp ? `${now}/${max} ${words.word(whole.unit)}` : `${now}/${max}`;
  return {
    text: `${count} ${fire ? text("burning") : words.word(own.status)}`,
    fill: countsUp ? 1 - integrity : integrity,
    colour: fire ? COLOURS.burning : countsUp || integrity <= 0.5 ? COLOURS.harmed : COLOURS.sound,
    figures,
  };
}

type Gauges = { parts: Gauge[]; whole?: Gauge };

function exact({ target }: Thing): Gauges {
  const report = inspect(target);
  const whole = bare(words.word(report.status), report);
  const parts = piecesOf(report).map((own) => (report.destroyed && !own.destroyed ? whole : measured(own, report)));
  return parts.length > 1 ? { parts, whole: { ...whole, fill: report.stability, colour: COLOURS.sound } } : { parts };
}

function forPlayers({ target }: Thing): Gauges {
  const report = inspect(target, { numbers: false });
  const whole = bare(words.word(report.status), report);
  if (report.segments.length < 2) return { parts: [whole] };
  const part = (own: PlayerSegment) => bare(own.destroyed ? words.word("destroyed") : text("standing"), own);
  return { parts: report.segments.map((own) => (report.destroyed ? whole : part(own))), whole };
}

/** A gauge for each of its props and, for a structure of several, one for how near the whole is to falling. */
export function gauges(thing: Thing, role: Role): Gauges {
  return showsNumbers(thing, role) ? exact(thing) : forPlayers(thing);
}

function heading({ by, did: { kind, named, damage: typed, rolled, d20 } }: Entry): string {
  const damage = [named && words.word(named), typed].filter(Boolean).join(", ");
  const deed = text(rolled === undefined ? `deed.${kind}` : "deed.rolled", { by, damage, rolled: rolled ?? 0 });
  return d20 === undefined ? deed : `${deed} ${text("deed.d20", { d20 })}`;
}

/** What was last done to it, newest first, less any line about a part that is hidden from this person. */
export function history(thing: Thing, role: Role): { heading: string; lines: string[] }[] {
  const seen = ({ params }: { params: { segment?: unknown } }) => {
    const part = typeof params.segment === "number" && thing.parts[params.segment];
    return !part || sees(role, part.item);
  };
  function workingOf({ working, told }: Entry) {
    if (showsNumbers(thing, role)) return working;
    const open = redact({ ...working, target: thing.target } as Outcome);
    // The stage that it is at now is no part of an old entry.
    return { ...open, ...(told ?? { events: open.events.filter(({ code }) => code !== "stage") }) };
  }
  return thing.log.flatMap((entry) => {
    const all = workingOf(entry);
    const lines = words.explain({
      ...all,
      steps: all.steps.filter(seen),
      events: all.events.filter(seen),
    } as typeof all);
    const doubts = "warnings" in all ? [] : entry.working.warnings.filter(({ code }) => ABOUT_TYPING.includes(code));
    lines.push(...words.explain({ warnings: doubts }));
    return lines.length > 0 ? { heading: heading(entry), lines } : [];
  });
}
