import type { ErrorReason } from "../../api.js";

/** Errors that quote code, and that come from how a program made its call. A GM is told only that it can't be used. @internal */
export const FOR_PROGRAMS: readonly ErrorReason[] = [
  "actions-and-attacks",
  "area-only",
  "attacks-and-force",
  "attacks-and-party",
  "belongs-on-entry",
  "cannot-be-burning",
  "dice-in-odds",
  "like-without-material",
  "needs-outcome",
  "no-save-ends",
  "not-in-core",
  "not-ready",
  "spec-and-fields",
];
