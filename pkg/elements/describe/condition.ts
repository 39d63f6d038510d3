import type { Effect, FireReport, Report, Target } from "sunderkit";
import type { Stat } from "sunderkit/ui";
import { callFields } from "../forms/tables.js";
import { capital, percent, signed, type Words } from "../words/index.js";

/** What is stored but not in a report. Only some rules keep each. */
type StoredEffects = { name: string | null; fire?: { damage: string } | null; effects?: readonly Effect[] };

export const effectsOf = ({ effects = [] }: StoredEffects) => effects;

export const meansName = (w: Words, means: string) => (means === "physical" ? w.physicalMeans : w.word(means));

export function fireText(w: Words, target: Target, { fire }: StoredEffects, report: FireReport): string {
  const { intensity, dc, means, roundsToRuin } = report;
  if (!fire) return w.roundsToRuin(roundsToRuin);
  const check = callFields(target, "extinguish").find(({ name }) => name === "check");
  const needs = [dc !== null && w.against(dc, check?.label(w) ?? ""), means.map((one) => meansName(w, one)).join(w.or)];
  return `${w.fireDeals(fire.damage, w.word(intensity ?? ""))} ${w.toPutOut(needs.filter(Boolean).join(w.and))}`;
}

function penaltyText(w: Words, { penalties }: Report): string {
  if (!penalties) return "";
  if (!penalties.works) return w.doesNotWork;
  const { attack, damage, damagePerDie, skillChecks, glanceBecomesHit, acShare, checkPenaltyTimes } = penalties;
  if (damagePerDie !== 0)
    return w.penalty(signed(attack), signed(damagePerDie), signed(skillChecks), percent(glanceBecomesHit));
  const sentences = [
    penalties.plainCriticals && w.brokenWeapon(signed(attack), signed(damage)),
    acShare < 1 && w.acShare(percent(acShare)),
    checkPenaltyTimes > 1 && w.checkPenalty(checkPenaltyTimes),
    skillChecks !== 0 && w.toSkillChecks(signed(skillChecks)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Its rounds run down only while nobody holds it. */
function effectText(w: Words, { name, riven, roundsLeft }: Effect, attended: boolean): string {
  const left = roundsLeft !== null && `${w.roundsLeft(roundsLeft)}${attended ? ` ${w.whenDropped}` : ""}`;
  const notes = [riven > 0 && w.rivenEachRound(riven), left].filter(Boolean).join(", ");
  return notes ? `${w.word(name)} (${notes})` : w.word(name);
}

export const aftermathOf = (w: Words, consequences: readonly string[]) =>
  w.explain({ steps: [], events: consequences.map((code) => ({ code, params: {} })) }).join(" ");

/** Who holds it, what ails it and what has followed from its damage. Fire is told for each breakable. */
export function conditionOf(w: Words, target: Target, report: Report): Stat[] {
  const defenses = report.defenses.filter(({ name }) => !report.figures.some((figure) => figure.name === name));
  const effects = effectsOf(target).map((effect) => effectText(w, effect, report.attended));
  effects.push(...report.persistent.map(({ type, damage }) => w.persistent(damage, w.word(type))));
  const rows: Stat[] = [
    [w.heldBy, target.kind === "object" && target.holder ? (target.holder.name ?? w.someone) : ""],
    [w.defences, defenses.map(({ name, score }) => `${capital(w.word(name))} ${score}`).join(", ")],
    [w.effects, effects.join(", ")],
    [w.penalties, penaltyText(w, report)],
    [w.aftermath, aftermathOf(w, report.consequences)],
  ];
  return rows.filter(([, value]) => value !== "");
}
