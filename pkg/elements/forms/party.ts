// The party as it is typed: members, each with rows for what it can do.
import type { Report, Target } from "sunderkit";
import { capital, type Words } from "../words/index.js";
import { forArms, namedIn } from "./arms.js";
import {
  againstFields,
  BLOW_OPTIONS,
  damageField,
  FORCE_FIELDS,
  ROLL_OPTIONS,
  rollField,
  typeField,
} from "./attack-fields.js";
import { conditionFields, hasCondition } from "./conditions.js";
import { type Field, same, type Values } from "./fields.js";
import { CRITICAL_ONLY, tieField, tieTo, withTacticsOf } from "./tactics.js";

export const MOST_MEMBERS = 8;
export const MOST_ROWS = 12;

export interface Member {
  /** Its `member` (a name) and `count`. */
  about: Values;
  /** There is at least one, and the first starts an action. */
  rows: readonly Values[];
}

export type Party = readonly Member[];

/** An attack that starts an action, one that joins the action above, a check to force, or damage on a first hit. */
export type RowKind = "action" | "also" | "force" | "rider";

export const kindOf = ({ does }: Values): RowKind =>
  does === "also" || does === "force" || does === "rider" ? does : "action";

export const solo = (row: Values): Member => ({ about: {}, rows: [row] });

export function rowName(w: Words, target: Target, row: Values, index: number): string {
  const named = namedIn(target, row)?.row.name;
  const kind = kindOf(row);
  return row.name?.trim() || (named ? capital(w.word(named)) : kind === "action" ? w.attack(index + 1) : w.rows[kind]);
}

/** An action goes by its attacks, each by its name or else its damage. */
export function actionName(w: Words, target: Target, member: Member, rows: readonly number[]): string {
  const names = rows.map((index) => {
    const row = member.rows[index] ?? {};
    return (!row.name?.trim() && !namedIn(target, row) && row.damage?.trim()) || rowName(w, target, row, index);
  });
  return w.list([...new Set(names)]);
}

export const memberName = (w: Words, target: Target, member: Member | undefined, index: number) =>
  member?.about.member?.trim() || rowName(w, target, member?.rows[0] ?? {}, index);

/** Where blows do nothing, the party makes demolition checks. */
export const byChecks = ({ actions }: Report) => actions.includes("demolish") && !actions.includes("attack");

export const MEMBER_FIELDS: readonly Field[] = [
  { name: "member", label: (w) => w.memberName, kind: "text" },
  { name: "count", label: (w) => w.memberCount, kind: "whole", usual: 1 },
];

const NAME: Field = { name: "name", label: (w) => w.name, kind: "text" };
const DAMAGE: Field = { name: "damage", label: (w) => w.damage, kind: "formula", example: (w) => w.attackExample };
const USES: Field = { name: "uses", label: (w) => w.uses, kind: "whole", example: (w) => w.noLimit, rare: true };
const RECHARGE: Field = { name: "recharge", label: (w) => w.recharge, kind: "whole", rare: true };
const EVERY: Field = { name: "every", label: (w) => w.every, kind: "whole", usual: 1, rare: true };

/** An action's fields that say how often it can be taken. */
const LIMITS = [USES, EVERY, RECHARGE];

const ridersRunOut = ({ rows }: Member) => rows.some((row) => kindOf(row) === "rider" && row.uses?.trim());

function riderFields(member: Member, row: Values, target: Target, report: Report): Field[] {
  const actions = actionsOf(member).filter(([first = 0]) => kindOf(member.rows[first] ?? {}) === "action");
  const ties = actions.map((rows) =>
    tieField(member.rows[rows[0] ?? 0] ?? {}, (w) => actionName(w, target, member, rows)),
  );
  return [
    DAMAGE,
    { ...USES, rare: false },
    NAME,
    ...conditionFields(row, "when", report, ridersRunOut(member)),
    CRITICAL_ONLY,
    ...(row.criticalOnly === "true" ? conditionFields(row, "criticalOnly", report, ridersRunOut(member)) : []),
    ...(ties.length > 1 ? ties : []),
  ];
}

export function rowFields(member: Member, index: number, target: Target, report: Report): Field[] {
  const row = member.rows[index] ?? {};
  const kind = kindOf(row);
  if (kind === "rider") return riderFields(withIds(member), row, target, report);
  // A condition is of use only to one who has something else to do.
  const when =
    actionsOf(member).length > 1 || hasCondition(row) ? conditionFields(row, "when", report, ridersRunOut(member)) : [];
  if (kind === "force") return [...FORCE_FIELDS, NAME, rollField(), ...LIMITS, ...when];
  const checks = byChecks(report);
  return forArms(target, row, [
    checks ? typeField(target) : damageField(target),
    { name: "bonus", label: (w) => (checks ? w.demolition : w.toHit), kind: "bonus" },
    ...againstFields(target),
    { name: "times", label: (w) => w.perRound, kind: "whole", usual: 1 },
    NAME,
    rollField(!checks),
    ...(kind === "action" ? [...LIMITS, ...when] : []),
    ...(checks ? [] : [...ROLL_OPTIONS, ...BLOW_OPTIONS]),
  ]);
}

/** Gives an `id` to each row that starts an action, for riders to be tied to. None is one that a rider has known. */
export function withIds(member: Member): Member {
  const known = member.rows.flatMap((row) => [tieTo(row), ...Object.keys(row)]);
  let last = Math.max(0, ...known.map((name) => Number(/^with-(\d+)$/.exec(name)?.[1] ?? 0)));
  const rows = member.rows.map((row) => (kindOf(row) !== "action" || row.id ? row : { ...row, id: String(++last) }));
  return { ...member, rows };
}

/** The indexes of each action's rows. Riders belong to none. */
export function actionsOf({ rows }: Member): number[][] {
  const actions: number[][] = [];
  for (const [index, row] of rows.entries()) {
    if (kindOf(row) === "also" && actions.length > 0) actions.at(-1)?.push(index);
    else if (kindOf(row) !== "rider") actions.push([index]);
  }
  return actions;
}

/** Puts these rows first, in this order. */
export function preferring(member: Member, first: readonly number[]): Member {
  const rest = member.rows.filter((_, index) => !first.includes(index));
  return { ...member, rows: [...first.map((index) => member.rows[index] ?? {}), ...rest] };
}

/** A new row joins the action at `index`, or goes after the last action, or last of all. */
export function withRow(member: Member, kind: RowKind, index: number): { member: Member; at: number } {
  const actions = actionsOf(member);
  const after = kind === "also" ? actions.find((rows) => rows.includes(index)) : actions.at(-1);
  const at = kind === "rider" ? member.rows.length : (after?.at(-1) ?? -1) + 1;
  return { member: { ...member, rows: member.rows.toSpliced(at, 0, kind === "action" ? {} : { does: kind }) }, at };
}

/** Null once it has no action left. An action that loses its first attack keeps its limits and conditions. */
export function withoutRow(member: Member, index: number): Member | null {
  const [gone = {}, next = {}] = member.rows.slice(index);
  const { does: _, ...heir } = next;
  const limits = Object.fromEntries(LIMITS.map(({ name }) => [name, gone[name] ?? ""]));
  const rows =
    kindOf(gone) === "action" && kindOf(next) === "also"
      ? member.rows.toSpliced(index, 2, withTacticsOf(gone, { ...heir, ...limits }))
      : member.rows.toSpliced(index, 1);
  return rows.some((row) => kindOf(row) !== "rider") ? { ...member, rows } : null;
}

/** Takes back a move or a removal of rows that turned `before` into `after`, keeping what has been typed since. */
export function takenBack(before: Member, after: Member, now: Member): Member {
  if (same(before, after)) return now;
  // With other rows added or moved since, there is no telling which is which.
  const isAligned = same(after.rows.map(kindOf), now.rows.map(kindOf));
  const typedSince = (row: Values) => (isAligned && now.rows[after.rows.indexOf(row)]) || row;
  return { about: now.about, rows: before.rows.map(typedSince) };
}
