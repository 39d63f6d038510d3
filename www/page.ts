// The page around the calculator.
import { followWithAddress } from "./address.js";

/** By the id of the element that they go in. */
const PORTUGUESE = {
  tagline: "Portas, escudos e muralhas: golpeie, queime, saiba as chances.",
  promise: "As chances são exatas, não simuladas. Tudo roda no seu navegador, e a sua cena fica guardada nele.",
  "cards-title": "Um cartão para cada coisa",
  "cards-hint": "Ponha uma porta na sua aventura com uma só tag:",
  embedding: "Como incorporar (em inglês)",
  "example-title": "Ou chame o pacote",
  "example-hint": "O código aqui é tudo o que move este portão.",
  manual: "Manual (em inglês)",
  reference: "Referência da API",
  credits: "Créditos e licenças",
};

if (/^pt\b/i.test(navigator.language)) {
  document.documentElement.lang = "pt-BR";
  document.title = "Sunderkit: dá para quebrar?";
  for (const [id, text] of Object.entries(PORTUGUESE)) document.getElementById(id)?.replaceChildren(text);
}

document.querySelectorAll("sunder-calculator").forEach(followWithAddress);

// The cards and the example each bring the rules again, so a GM who stays with the calculator never fetches them.
const below = new IntersectionObserver((seen) => {
  if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
  below.disconnect();
  for (const src of ["object.js", "example.js"])
    document.head.append(Object.assign(document.createElement("script"), { src }));
});
for (const aside of document.querySelectorAll("aside")) below.observe(aside);
