// Taking a pf2e damage roll's tree of terms apart.

/** A number or some dice; a group, with its `term`; or two `operands`. */
export type Term = {
  total?: number | string;
  expression: string;
  flavor?: string;
  number?: number;
  faces?: number;
  results?: { result: number }[];
  term?: Term;
  operator?: string;
  operands?: [Term, Term];
};

/** One of the things that a roll adds up, as it was before a critical hit `doubled` it. */
export type Summand = {
  /** With its sign: "+ 2d6". */
  formula: string;
  total: number;
  dice?: number;
  doubled: boolean;
  category?: string;
};

type Within = Pick<Summand, "doubled" | "category"> & { sign: number };

/** A critical hit is `2 * (1d6 + 4) + 1d10` or, where a world doubles the dice, `(2d6[doubled]) + 2 * 4 + 1d10`. */
export function summands(term: Term, outer: Within = { doubled: false, sign: 1 }): Summand[] {
  const { flavor = "", operator, operands, number, faces, results = [] } = term;
  const within = { ...outer, category: ["precision", "splash"].includes(flavor) ? flavor : outer.category };
  if (term.term) return summands(term.term, within);
  if (operands) {
    const [left, right] = operands;
    if (operator === "*" && left.expression === "2") return summands(right, { ...within, doubled: true });
    const sign = operator === "-" ? -within.sign : within.sign;
    if (operator === "+" || operator === "-")
      return [...summands(left, within), ...summands(right, { ...within, sign })];
  }
  const { sign, ...kind } = within;
  const signed = (formula: string, total: number) => ({
    formula: `${sign < 0 ? "-" : "+"} ${formula}`,
    total: sign * total,
  });
  if (!number || !/\bdoubled\b/.test(flavor)) {
    return [{ ...kind, ...signed(term.expression, Number(term.total ?? 0)), dice: faces ? number : undefined }];
  }
  const dice = number / 2;
  const firstThrow = results.slice(0, dice).reduce((sum, { result }) => sum + result, 0);
  return [{ ...kind, ...signed(`${dice}d${faces}`, firstThrow), dice, doubled: true }];
}
