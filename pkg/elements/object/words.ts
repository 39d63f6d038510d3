// What only the card says. The rest of its words are the calculator's. The Portuguese was translated by a model.
import type { Words } from "../words/index.js";

const english = {
  badAttribute: (name: string, why: string) => `This card's ${name} attribute is wrong. ${why}`,
  needsObject: "Name a preset, such as door, or give a spec.",
  notJson: `It must be JSON, with straight double quotes, such as {"name": "Idol", "material": "stone"}.`,
  notObject: "A card holds one object. For a structure, use the calculator.",
  noCampaign: "A card takes no campaign. Put the stats in the spec itself.",
  notFormula: "Type a number or dice, such as 12 or 2d6+3 fire.",
  steps: "Steps of the last hit",
};

const portuguese: typeof english = {
  badAttribute: (name, why) => `O atributo ${name} deste cartão está errado. ${why}`,
  needsObject: "Indique um preset, como door, ou dê um spec.",
  notJson: `Ele deve ser JSON, com aspas duplas retas, como {"name": "Ídolo", "material": "stone"}.`,
  notObject: "Um cartão mostra um só objeto. Para uma estrutura, use a calculadora.",
  noCampaign: "Um cartão não aceita campanha. Ponha os valores no próprio spec.",
  notFormula: "Digite um número ou dados, como 12 ou 2d6+3 fogo.",
  steps: "Passos do último golpe",
};

export const cardWords = ({ language }: Words) => (language === "pt-BR" ? portuguese : english);
