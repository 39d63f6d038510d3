const TURNS = 15;
const TURN_MS = 60;

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? 0;

/** Median milliseconds a call. The jobs take turns, so that a busy spell slows them alike. @param {(() => unknown)[]} jobs */
export function time(...jobs) {
  const turn = (/** @type {() => unknown} */ job) => {
    const start = performance.now();
    let calls = 0;
    for (let batch = 1; performance.now() - start < TURN_MS; batch = Math.min(2 * batch, 64)) {
      for (let call = 0; call < batch; call++, calls++) job();
    }
    return (performance.now() - start) / calls;
  };
  for (const job of [...jobs, ...jobs, ...jobs]) turn(job);
  const turns = Array.from({ length: TURNS }, () => jobs.map(turn));
  return jobs.map((_, at) => median(turns.map((times) => times[at] ?? 0)));
}

/**
 * Each bound leaves room for the noise between machines, so passing one means that the code has got worse.
 * @param {string} what @param {number} over @param {number} under @param {"≥" | "≤"} side @param {number} bound
 */
export function report(what, over, under, side, bound, unit = "ms") {
  const ratio = over / under;
  const holds = side === "≥" ? ratio >= bound : ratio <= bound;
  if (!holds) process.exitCode = 1;
  const figures = `${Number(over.toPrecision(3))} / ${Number(under.toPrecision(3))} ${unit}`;
  console.log(
    `${what.padEnd(52)}${ratio.toFixed(2).padStart(9)}  ${`${side} ${bound}`.padEnd(7)}${holds ? "holds" : "FAILS"}  ${figures}`,
  );
}
