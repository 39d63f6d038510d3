import { type Campaign, type Labelled, type Ruleset, type TablesOf, tables } from "sunderkit";
import { RULESETS, translator } from "sunderkit/ui";
import { system } from "./systems/index.js";
import { ENGINE } from "./text.js";

export const ID = "sunderkit-breakables";

/** @param onChange Redraws all that depends on a setting, so that none needs a reload. */
export function registerSettings(onChange: () => void): void {
  const shown = (key: string) =>
    ({
      name: `BREAKABLES.setting.${key}.name`,
      hint: `BREAKABLES.setting.${key}.hint`,
      scope: "world",
      config: true,
      onChange,
    }) as const;
  // In English, since Foundry loads its languages only after `init`.
  const { title } = translator(ENGINE);
  const rulesets = Object.fromEntries(RULESETS.map((ruleset) => [ruleset, title(ruleset)]));
  const choices = { system: "BREAKABLES.setting.ruleset.system", ...rulesets };
  game.settings.register(ID, "ruleset", { ...shown("ruleset"), type: String, choices, default: "system" });
  game.settings.register(ID, "playersHit", { ...shown("playersHit"), type: Boolean, default: true });
  game.settings.register(ID, "playersSeeNumbers", { ...shown("playersSeeNumbers"), type: Boolean, default: false });
  game.settings.register(ID, "fireSpreads", { ...shown("fireSpreads"), type: Boolean, default: false });
  game.settings.register(ID, "campaign", { ...shown("campaign"), config: false, type: String, default: "" });
}

/** What a newly breakable thing starts with. */
export function usualRuleset(): Ruleset {
  const chosen = game.settings.get(ID, "ruleset");
  return chosen === "system" ? system().ruleset() : chosen;
}

/** The GM's own materials, presets and damage types. They are checked as they are saved. */
export function campaign(): Campaign | undefined {
  const saved = game.settings.get(ID, "campaign");
  return saved ? JSON.parse(saved) : undefined;
}

export type Rules = Labelled<TablesOf<Ruleset>>;

/** A ruleset's tables, with the campaign's rows among them. */
export function rulesOf(ruleset: Ruleset): Rules {
  return tables(ruleset, { campaign: campaign() });
}

export function mayHit(): boolean {
  return game.user.isGM || game.settings.get(ID, "playersHit");
}

export function seesNumbers(): boolean {
  return game.user.isGM || game.settings.get(ID, "playersSeeNumbers");
}
