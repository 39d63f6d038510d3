// Ways to bring the page into each of its states, for the checks that every state must pass.
import { HAZARD, SAPPER, WYRM } from "./pasted.mjs";

export const SPEAR =
  "Spear. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if used with two hands, and the target is knocked prone.";

/** What a Brazilian GM would type in place of the English below. */
export const TRANSLATED = {
  "Vault door": "Porta do cofre",
  "Dwarven gate": "Portão anão",
  five: "cinco",
  [WYRM]: `Serpe de Brasas
Dragão Grande, caótico e mau
Classe de Armadura 17
Pontos de Vida 110 (13d10 + 39)
Deslocamento 12 m
Ações
Ataques Múltiplos. A serpe faz três ataques: um com a mordida e dois com as garras.
Mordida. Ataque Corpo a Corpo com Arma: +7 para atingir. Acerto: 15 (2d10 + 4) de dano perfurante.
Garra. Ataque Corpo a Corpo com Arma: +7 para atingir. Acerto: 11 (2d6 + 4) de dano cortante.
Sopro de Brasas (Recarga 5–6). Cada criatura deve fazer um teste de resistência de Destreza CD 14, sofrendo 42 (12d6) de dano de fogo se falhar.`,
  [SAPPER]: SAPPER.replace("Goblin Sapper", "Sapador").replace("pick", "bico").replace("fire flask", "frasco"),
  [HAZARD]: "Armadilha\nCA 18; Gradil Dureza 10, Gradil PV 40 (LQ 20); Guincho Dureza 5, Guincho PV 20 (LQ 10)",
  "Segment 1: material": "Segmento 1: material",
  [SPEAR]:
    "Lança. Ataque Corpo a Corpo com Arma: +4 para atingir. Acerto: 5 (1d6 + 2) de dano perfurante, e o alvo cai.",
};

export const STATES = {
  "first screen": async () => {},
  async "hit and burning"(gm) {
    await gm.unfold("Name, figures");
    await gm.set({ "Hit points": "60", Name: "Vault door" });
    await gm.act("Fire", { "Damage a round": "1d8" }, "Set alight");
    await gm.hit("9 slashing + 4 fire");
    await gm.choose("Fire");
    await gm.unfold("Earlier");
    await gm.press("Find its numbers");
    await gm.copy("Markdown");
  },
  async "held Riven object"(gm) {
    await gm.set({ Rules: "riven", Target: "object:shield" });
    await gm.hit("65");
    await gm.act("Holder", { "Holder's name": "Brannoc", AC: "16", Reflex: "14" }, "Hand it over");
    await gm.act("Effect", { "Ongoing Riven": "1" }, "Apply effect");
    await gm.act("Holder", { "Chance to save": "55%" }, "Hand it over");
    await gm.press("End round");
    await gm.unfold("Show as a table");
  },
  async "hit-point structure"(gm) {
    await gm.set({ Target: "structure:wall", Material: "wood", Segments: "5" });
    await gm.hit("30 slashing");
    await gm.hit("11 slashing");
    await gm.act("Fire", { "Damage a round": "3" }, "Set alight");
    await gm.unfold("Each segment");
  },
  async "Riven structure"(gm) {
    await gm.set({ Rules: "riven", Target: "structure:bridge" });
    await gm.act("Hit", { Demolition: "+30", Type: "fire", "Your d20": "15" }, "Make the check");
    await gm.unfold("Name, figures");
  },
  async "collapsed bridge"(gm) {
    await gm.set({ Target: "structure:bridge" });
    await gm.hit("99");
  },
  async "blocking shield"(gm) {
    await gm.set({ Rules: "pf2e", Target: "object:steel shield" });
    await gm.unfold("Options");
    await gm.act("Hit", { Damage: "12", Multiplier: "0.5" }, "Shield Block");
    await gm.choose("Until broken");
  },
  async "a real party"(gm) {
    await gm.unfold("Name, figures");
    await gm.set({ "Hit points": "120", "Break DC": "20" });
    for (const number of [1, 2, 3]) await gm.attack(number).unfold("Who, uses");
    await gm.attack(1).set({ Who: "Paladin", "Per round": "2", "To hit": "5 + 1d4", "Damage on a miss": "3" });
    await gm.attack(1).press("Add a rider");
    await gm.row(1, 2).set({ Name: "Smite", Uses: "2", Damage: "2d8 radiant" });
    await gm.attack(2).set({ Who: "Wizard" });
    await gm.attack(2).press("Add another action");
    await gm.row(2, 2).unfold("Options");
    await gm.row(2, 2).set({ Name: "Fireball", Roll: "autoHit", Damage: "8d6 fire", Uses: "1" });
    await gm.attack(3).set({ Who: "Guards", "How many of them": "2" });
    await gm.attack(3).press("Add forcing it");
    await gm.row(3, 2).set({ "Check bonus": "+1" });
    await gm.press("What should we do?");
  },
  async "a plan with conditions"(gm) {
    await gm.unfold("Name, figures");
    await gm.set({ "Hit points": "70", "Damage threshold": "0" });
    await gm.unfold("Name, figures");
    for (const number of [3, 2]) await gm.attack(number).remove();
    await gm.attack(1).unfold("Who, uses");
    await gm.attack(1).set({ Who: "Paladin", Damage: "2d6 slashing" });
    for (const [row, typed] of [
      [2, { Damage: "10 slashing", Roll: "autoHit", Uses: "1" }],
      [3, { Damage: "4d6 slashing", "Recharges on a d6 of": "6" }],
    ]) {
      await gm.row(1, 1).press("Add another action");
      await gm.row(1, row).unfold("Options");
      await gm.row(1, row).set(typed);
      await gm.row(1, row).unfold("Options");
    }
    await gm.row(1, 1).press("Add a rider");
    await gm.row(1, 4).set({ Name: "Smite", Uses: "1", Damage: "6d8 radiant" });
    await gm.press("What should we do?");
  },
  async "a plan for each segment"(gm) {
    await gm.set({ Target: "structure:wall", Material: "iron", Segments: "2" });
    await gm.unfold("Each segment");
    await gm.set({ "Segment 1: material": "wood" });
    for (const number of [3, 2]) await gm.attack(number).remove();
    await gm.attack(1).unfold("Who, uses");
    await gm.attack(1).set({ Damage: "3d10 bludgeoning", "To hit": "+7" });
    await gm.press("Add another action");
    await gm.row(1, 2).unfold("Options");
    await gm.row(1, 2).set({ Damage: "8 bludgeoning", Roll: "autoHit" });
    await gm.press("What should we do?");
    await gm.press("Use this plan");
  },
  async "a plan that saves its riders"(gm) {
    await gm.unfold("Name, figures");
    await gm.set({ Target: "object:", Material: "iron", "Hit points": "47", "Damage threshold": "15" });
    await gm.unfold("Name, figures");
    for (const number of [3, 2]) await gm.attack(number).remove();
    await gm.attack(1).unfold("Who, uses");
    await gm.attack(1).set({ Damage: "2d6+3 slashing", Roll: "autoHit" });
    await gm.press("Add another action");
    await gm.row(1, 2).unfold("Options");
    await gm.row(1, 2).set({ Damage: "12 slashing", "To hit": "+3", "Recharges on a d6 of": "5" });
    await gm.row(1, 2).unfold("Options");
    for (const [row, Damage] of [
      [3, "3d6"],
      [4, "6d8"],
    ]) {
      await gm.row(1, 1).press("Add a rider");
      await gm.row(1, row).set({ Damage, Uses: "1" });
    }
    await gm.attack(1).unfold("Who, uses");
    await gm.press("What should we do?");
    await gm.press("Use this plan");
    await gm.row(1, 3).unfold("Options");
    await gm.press("What should we do?");
  },
  async "a pasted creature"(gm) {
    await gm.paste(WYRM);
    await gm.press("Add to the party");
  },
  async "a pasted hazard"(gm) {
    await gm.paste(HAZARD);
    await gm.press("Make it the target");
    await gm.paste(SAPPER);
    await gm.press("Add to the party");
    await gm.row(4, 2).unfold("Options");
    await gm.paste(HAZARD);
  },
  async "named weapons and spells"(gm) {
    await gm.set({ Target: "object:stone pillar" });
    await gm.attack(2).set({ Damage: "Fireball", Name: "", "Spell level": "4" });
    await gm.attack(3).set({ Damage: "Maul +4" });
    await gm.attack(3).unfold("Who, uses");
    await gm.attack(3).set({ Roll: "disadvantage" });
    await gm.hit("Longsword +3");
  },
  async "a spell that only lights it"(gm) {
    await gm.set({ Target: "object:cart" });
    await gm.attack(2).set({ Damage: "Fireball", Name: "" });
    await gm.attack(3).set({ Damage: "Disintegrate" });
    await gm.hit("Fireball");
  },
  async "a wall that takes a tool"(gm) {
    await gm.set({ Target: "structure:wall" });
    await gm.unfold("Name, figures");
    await gm.set({ "Damage threshold": "30" });
    await gm.unfold("Name, figures");
    await gm.choose("Until breached");
    await gm.copy("players' link");
  },
  async "a sunder"(gm) {
    await gm.set({ Rules: "pf1e", Target: "object:longsword" });
    await gm.act("Holder", { CMD: "18" }, "Hand it over");
    await gm.act("Hit", { Damage: "Greataxe +20", "To hit": "+30", "Leave it 1 hit point": true }, "Roll to hit");
  },
  async homebrew(gm) {
    await gm.unfold("Homebrew");
    await gm.set({ "Material's name": "Ironwood", Resembles: "wood", AC: "18" });
    await gm.press("Save the material");
    await gm.unfold("Name, figures");
    await gm.set({ Material: "Ironwood", "Hit points": "60", "Preset's name": "Dwarven gate" });
    await gm.press("Save this object as a preset");
    await gm.paste(SPEAR);
  },
  async destroyed(gm) {
    await gm.hit("40");
    await gm.choose("Repair");
  },
  async mistakes(gm) {
    await gm.set({ Size: "huge" });
    await gm.attack(1).set({ "To hit": "five" });
    await gm.attack(2).set({ Damage: "1d10 poison" });
    await gm.unfold("Options");
    await gm.attack(3).set({ Damage: "Maull" });
    await gm.hit("2d6 fier");
  },
};
