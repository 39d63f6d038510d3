// Mending a target, holding it, and its lasting effects.
import { applyEffect, repair, savingThrow, setHolder, type Target } from "sunderkit";
import { formValues } from "sunderkit/ui";
import { effectsOf } from "../describe/condition.js";
import type { TargetObject } from "../describe/stats.js";
import { type Field, Problem } from "../forms/fields.js";
import { callFields } from "../forms/tables.js";
import { move, type Panel, type Place } from "./moves.js";

export function repairPanel(target: Target, at: Place): Panel {
  const fields: Field[] = [{ name: "amount", label: (w) => w.repairAmount, kind: "whole" }];
  const mend = (args: object) => repair(target, { ...args, ...at });
  return {
    name: "repair",
    hint: (w) => (target.kind === "object" ? w.restoreHint : w.restoreSegmentHint),
    fields,
    moves: [
      move(
        "repair",
        (w) => w.repairIt,
        fields,
        mend,
        (w) => w.repair,
      ),
      move(
        "repair",
        (w) => w.restore,
        [],
        () => mend({ restore: true }),
      ),
    ],
  };
}

export function holderPanel(target: TargetObject): Panel {
  const { holder } = target;
  const scores = callFields(target, "holder").map((field) =>
    field.name === "saveChance" ? { ...field, example: () => "55%" } : field,
  );
  const fields: Field[] = [{ name: "name", label: (w) => w.holderName, kind: "text" }, ...scores];
  const held = holder?.defenses ?? [];
  // A holder from a link may have more than there are fields for.
  const unlisted = held.filter(({ name }) => !scores.some((field) => field.name === name));
  const hold = ({ name, saveChance, opposed, ...given }: { name?: string; saveChance?: number; opposed?: number }) => {
    if (Object.keys(given).length === 0 && opposed === undefined)
      throw new Problem(scores[0]?.name ?? "", (w) => w.mistake.needsDefence);
    const defenses = { ...Object.fromEntries(unlisted.map(({ name, score }) => [name, score])), ...given };
    return setHolder(target, { name: name ?? null, defenses, saveChance, opposed: opposed ?? holder?.opposed ?? null });
  };
  return {
    name: "holder",
    hint: (w) => w.holderHint,
    fields,
    values: formValues({ ...holder, ...Object.fromEntries(held.map(({ name, score }) => [name, score])) }),
    moves: [
      move("hold", (w) => w.handOver, fields, hold),
      {
        ...move(
          "drop",
          (w) => w.drop,
          [],
          () => setHolder(target, null),
        ),
        idle: !holder,
      },
    ],
  };
}

export function effectPanel(target: TargetObject): Panel {
  const fields = callFields(target, "effect");
  const afflict = (args: object) =>
    applyEffect(target as Parameters<typeof applyEffect>[0], { ...args, ...(target.holder && { saved: false }) });
  const saves = (target.holder ? effectsOf(target) : []).map(({ name }) => ({
    ...move(
      "save",
      (w) => w.holderSaves(w.word(name)),
      [],
      () => savingThrow(target, { saved: true, effect: name }),
    ),
    once: true,
  }));
  return {
    name: "effect",
    hint: (w) => w.effectHint,
    fields,
    moves: [
      move(
        "effect",
        (w) => w.applyEffect,
        fields,
        afflict,
        (w) => w.effect,
      ),
      ...saves,
    ],
  };
}
