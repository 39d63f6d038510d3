import "sunderkit/element";
import "sunderkit/object";
import type { Target } from "sunderkit";

const calculator = document.createElement("sunder-calculator");
calculator.target satisfies Target;
calculator.addEventListener("sunder-outcome", ({ detail }) => detail.outcome.dealt satisfies number);
// @ts-expect-error: no such ruleset
calculator.ruleset = "4e";

const card = document.createElement("sunder-object");
card.spec = { material: "stone" };
card.target satisfies Target | null;
// @ts-expect-error: no such ruleset
card.ruleset = "4e";
