/** Puts an element on the page, and gives the name of its target once it has drawn itself. */
async function show(tag) {
  const element = document.createElement(tag);
  element.setAttribute("ruleset", "riven");
  element.setAttribute("preset", "shield");
  document.body.append(element);
  await element.updateComplete;
  return element.shadowRoot.querySelector("button") && element.target.name;
}

export const elements = () => Promise.all(["sunder-calculator", "sunder-object"].map(show));
