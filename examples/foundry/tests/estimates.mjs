import { odds } from "../../../pkg/dist/index.js";

/** What the engine says of the attacks that the actors should have been read as. */
export function rounds(target, attacks) {
  const { mean, median } = odds(target, { attacks });
  return `Rounds needed: ${Number(mean.toFixed(1))} on average, and half the time ${median} or fewer.`;
}
