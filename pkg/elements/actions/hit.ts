// Striking a target, or forcing it.
import { type Attack, attack, demolish, force, type Protection, type Report, type Target, update } from "sunderkit";
import { InputError, tidy } from "sunderkit/ui";
import { breakablesOf } from "../describe/stats.js";
import { armsOf, forArms, namedIn, withArms } from "../forms/arms.js";
import {
  againstFields,
  BLOW_OPTIONS,
  damageField,
  FORCE_FIELDS,
  ROLL_OPTIONS,
  readAttack,
  rollField,
  typeField,
} from "../forms/attack-fields.js";
import { type Field, orNone, Problem, type Values } from "../forms/fields.js";
import { callFields } from "../forms/tables.js";
import type { SunderAction } from "../types.js";
import type { Phrase } from "../words/index.js";
import { type Move, move, type Panel, type Place } from "./moves.js";

const SAVED = orNone((w) => w.notRolled, {
  name: "saved",
  label: (w) => w.itsSave,
  kind: "choice",
  options: [
    ["fails", (w) => w.saveFails],
    ["succeeds", (w) => w.saveSucceeds],
  ],
});

/** What matters only against something held or magical. */
function itemFields(target: Target, { attended, defenses }: Report, typed: Values): Field[] {
  const maySave = attended || breakablesOf(target).some(({ magical }) => magical);
  // A pasted line may call for a save too, so the field is there even when none is known of.
  const saved = { ...SAVED, rare: !(namedIn(target, typed)?.row.save ?? typed.save) };
  const spare: Field = { name: "spare", label: (w) => w.spare, kind: "flag" };
  return [...(maySave ? [saved] : []), ...(defenses.some(({ name }) => name === "cmd") ? [spare] : [])];
}

type Blow = Omit<Attack, "ignore" | "saved"> & { ignore?: Protection; saved?: string };

function blowOf(target: Target, fields: readonly Field[], values: Values): Attack {
  const { ignore, saved, ...blow } = withArms(target, readAttack<Blow>(fields, values));
  return { ...blow, ...(ignore && { ignore: [ignore] }), ...(saved && { saved: saved === "succeeds" }) };
}

export function hitPanel(target: Target, report: Report, at: Place, typed: Values): Panel {
  const { unit, actions } = report;
  const own = callFields(target, "attack")
    .filter(({ name }) => name !== "against" && !BLOW_OPTIONS.some((field) => field.name === name))
    .map((field) => (field.name === "ignore" ? orNone((w) => w.nothing, { ...field, kind: "choice" }) : field));
  const damage = damageField(target);
  const aim: Field[] = [
    { name: "bonus", label: (w) => w.toHit, kind: "bonus" },
    rollField(),
    ...againstFields(target, { rare: true }),
    ...ROLL_OPTIONS,
  ];
  const fields = forArms(target, typed, [
    damage,
    { ...typeField(target, (w) => w.asWritten), rare: namedIn(target, typed) !== null },
    { name: "multiplier", label: (w) => w.multiplier, kind: "number", usual: 1, rare: true },
    ...own,
    ...BLOW_OPTIONS,
    ...aim,
    ...itemFields(target, report, typed),
  ]);
  const unaimed = fields.filter(({ name }) => !aim.some((field) => field.name === name));
  const strike = (action: SunderAction, label: Phrase, title: Phrase, read: Field[], more: Attack): Move => ({
    action,
    label,
    fields: read,
    make(values) {
      const blow = blowOf(target, read, values);
      const dealt = tidy(values.damage ?? "");
      // A field that is named after the unit deals that harm directly.
      const direct = (blow as Record<string, unknown>)[unit];
      if (!dealt && direct === undefined) throw new InputError(damage, "needs-damage");
      if (dealt && direct !== undefined) throw new Problem(unit, (w) => w.mistake.damageOrDirect);
      return {
        title: (w) => `${title(w)}: ${dealt || `${direct} ${w.unit(unit)}`}`,
        outcome: attack(target, { ...blow, ...more, ...at }),
      };
    },
  });
  const block: Phrase = (w) => w.shieldBlock;
  return {
    name: "hit",
    hint: (w) => (armsOf(target).length > 0 ? w.armsHint : w.hitHint),
    fields,
    moves: [
      strike(
        "damage",
        (w) => w.dealDamage,
        (w) => w.hit,
        unaimed,
        { autoHit: true },
      ),
      strike(
        "attack",
        (w) => w.rollToHit,
        (w) => w.attackTitle,
        fields,
        {},
      ),
      ...(actions.includes("block") ? [strike("block", block, block, unaimed, { autoHit: true, block: true })] : []),
    ],
  };
}

const CHECK: readonly Field[] = [{ name: "d20", label: (w) => w.ownD20, kind: "whole" }, rollField()];

export function demolishPanel(target: Target, at: Place): Panel {
  const fields: Field[] = [
    { name: "bonus", label: (w) => w.demolition, kind: "bonus", usual: "+0" },
    typeField(target),
    ...CHECK,
  ];
  const check = (args: object) => demolish(target as Parameters<typeof demolish>[0], { ...args, ...at });
  return {
    name: "hit",
    hint: (w) => w.d20Hint,
    fields,
    moves: [
      move(
        "demolish",
        (w) => w.makeCheck,
        fields,
        check,
        (w) => w.demolitionCheck,
      ),
    ],
  };
}

export function forcePanel(target: Target, report: Report, at: Place): Panel {
  const { breakDC, open } = report.segments[at.segment ?? 0] ?? report;
  const fields = [
    ...FORCE_FIELDS.map((field) => (field.name === "dc" ? { ...field, usual: breakDC } : field)),
    ...CHECK,
  ];
  const check = (args: { dc?: number }) => {
    if (args.dc === undefined && breakDC === null) throw new Problem("dc", (w) => w.mistake.needsDC);
    return force(target, { ...args, ...at });
  };
  const shut = () => update(target, { open: false, ...at });
  const moves = [move("force", (w) => w.forceIt, fields, check)];
  if (open) moves.push({ ...move("shut", (w) => w.shut, [], shut), once: true });
  return { name: "force", hint: (w) => w.d20Hint, fields, moves };
}
