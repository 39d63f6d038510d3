import { attack, createObject, explain, inspect } from "sunderkit/core";

const spec = { ruleset: "5e-expanded", preset: "gate" };

// A target is plain JSON. Each call gives a new one, and changes nothing.
let gate = createObject(spec);

function show(steps) {
  const { status, life, integrity } = inspect(gate);
  const text = `${life.left} of ${life.max} hit points: ${status}`;
  document.querySelector("#life").textContent = text;
  document.querySelector("#bar").value = integrity;
  document.querySelector("#steps").textContent = steps.join("\n");
}

for (const button of document.querySelectorAll("[data-damage]")) {
  button.addEventListener("click", () => {
    const outcome = attack(gate, { bonus: 7, damage: button.dataset.damage });
    gate = outcome.target;
    show(explain(outcome));
  });
}

document.querySelector("#mend").addEventListener("click", () => {
  gate = createObject(spec);
  show([]);
});

show([]);
