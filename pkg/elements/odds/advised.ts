// Writing advice into a member's rows, and taking it back.
import type { Choice } from "sunderkit";
import { withConditions } from "../forms/conditions.js";
import { same, type Values } from "../forms/fields.js";
import { type Member, preferring, takenBack, withIds } from "../forms/party.js";
import { tieTo, withTacticsOf } from "../forms/tactics.js";
import { type PlannedMember, rowsOfAction } from "./plan.js";

export interface Adopted {
  member: Member;
  /** Gives it its old plan again, keeping what has been typed since. */
  back(now: Member): Member;
}

export function adopt(before: Member, planned: PlannedMember, { order, actions, firstHit }: Choice): Adopted {
  const rows = [...(firstHit.some((rider) => rider.actions) ? withIds(before) : before).rows];
  const firstRow = (action: number) => rowsOfAction(before, planned, action)[0] ?? 0;
  const revise = (index: number, change: (row: Values) => Values) => rows.splice(index, 1, change(rows[index] ?? {}));
  for (const { index, when } of actions) revise(firstRow(index), (row) => withConditions(row, "when", when));
  for (const [rider, { when, criticalOnly, actions: tied }] of firstHit.entries()) {
    // A check to force has no id, and no box to untick.
    const joined = (tied ?? []).map((action) => rows[firstRow(action)] ?? {}).filter(({ id }) => id);
    const flags = [...joined.map(tieTo), ...(criticalOnly ? ["criticalOnly"] : [])];
    const ticked = Object.fromEntries(flags.map((name) => [name, "true"]));
    const conditioned = (row: Values) =>
      withConditions(withConditions(row, "when", when), "criticalOnly", criticalOnly);
    revise(planned.riders[rider] ?? 0, (row) => ({ ...conditioned(row), ...ticked }));
  }

  const revised = { ...before, rows };
  const member = preferring(
    revised,
    order.flatMap((action) => rowsOfAction(before, planned, action)),
  );
  const back = (now: Member) => {
    if (same(before, member)) return now;
    const kept = takenBack(revised, member, now);
    return { ...kept, rows: kept.rows.map((row, index) => withTacticsOf(before.rows[index] ?? {}, row)) };
  };
  return { member, back };
}
