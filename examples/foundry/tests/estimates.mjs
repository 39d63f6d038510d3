import { odds } from "../../../pkg/dist/index.js";

/** What the engine says of the attacks, or the party, that the actors should have been read as. */
export function rounds(target, attacks, party) {
  const { mean, median } = odds(target, { attacks, party });
  return `Rounds needed: ${Number(mean.toFixed(1))} on average, and half the time ${median} or fewer.`;
}
