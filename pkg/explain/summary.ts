// The numbers of a roll and of odds, as lines. A result may have been stored, so no field is taken on trust.
import { copyFields, type Fields, isRecord } from "../guard.js";
import { type Line, line } from "./sentence.js";

/** @internal */
export const record = (value: unknown): Fields => (isRecord(value) ? value : {});
/** @internal */
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
/** @internal */
export const records = (value: unknown): Fields[] => list(value).map(record);
/** @internal */
export const text = (value: unknown) => (typeof value === "string" ? value : undefined);

const MANY_ROUNDS = 30;

/** @internal To one decimal. */
export const rounded = (value: unknown) => (typeof value === "number" ? Math.round(value * 10) / 10 : undefined);

/** @internal What is neither certain nor impossible is never rounded to either. */
export function percent(chance: unknown): number | undefined {
  if (typeof chance !== "number") return undefined;
  return rounded(100 * (chance > 0 && chance < 1 - 1e-9 ? Math.min(Math.max(chance, 0.001), 0.999) : chance));
}

function ofRoll(roll: Fields): Line[] {
  const runs: { faces: unknown; shown: string[] }[] = [];
  for (const { faces, fate, value, rolled } of records(roll.dice)) {
    if (runs.length === 0 || runs.at(-1)?.faces !== faces) runs.push({ faces, shown: [] });
    runs.at(-1)?.shown.push(fate === "kept" ? `${rounded(value) ?? ""}` : `(${rounded(rolled) ?? ""})`);
  }
  const parts = records(roll.parts).filter(({ type }, _, all) => all.length > 1 || type);
  return [
    ...runs.map(({ faces, shown }) => line("roll", "dice", { faces, dice: shown.join(", ") })),
    ...parts.map(({ amount, type }) => line("roll", "part", { amount, type })),
    line("roll", "total", { total: roll.total }),
  ];
}

function howLong({ mean, ever }: Fields): Line {
  if (typeof mean === "number") return line("odds", "mean", { rounds: rounded(mean) });
  return ever ? line("odds", "ever", { percent: percent(ever) }) : line("odds", "never");
}

/** Where rounds are too many to picture. */
function byTheClock({ mean, secondsPerRound }: Fields): Line[] {
  if (typeof mean !== "number" || typeof secondsPerRound !== "number") return [];
  const minutes = Math.max(1, Math.round((mean * secondsPerRound) / 60));
  if (secondsPerRound < 60 && mean < MANY_ROUNDS) return [];
  const hours = Math.round(minutes / 60);
  return [minutes < 120 ? line("odds", "minutes", { count: minutes }) : line("odds", "hours", { count: hours })];
}

/** @internal */
export function ofOdds(odds: Fields): Line[] {
  if (odds.mean === 0) return [line("odds", "done")];
  const attacks = records(odds.attacks).map(({ name, hitChance, harmChance, meanDamage }, attack) => {
    const numbers = { hits: percent(hitChance), harms: percent(harmChance), mean: rounded(meanDamage) };
    return line("odds", "attack", { ...numbers, attack, name: text(name) });
  });
  const median = typeof odds.median === "number" ? [line("odds", "median", { round: odds.median })] : [];
  return [howLong(odds), ...byTheClock(odds), ...median, ...attacks];
}

/** @internal That of a roll, of an outcome's roll, of odds or of what `tune` found. Anything else has none. */
export function summaryOf(result: unknown): Line[] {
  const own = record(
    copyFields(result, [
      "dice",
      "parts",
      "total",
      "cdf",
      "mean",
      "median",
      "ever",
      "attacks",
      "secondsPerRound",
      "roll",
      "odds",
    ]),
  );
  const subject = [own, record(own.roll), record(own.odds)].find((each) => "dice" in each || "cdf" in each);
  return !subject ? [] : "dice" in subject ? ofRoll(subject) : ofOdds(subject);
}
