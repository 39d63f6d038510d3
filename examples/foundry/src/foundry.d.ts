// What this module adds to Foundry's types.
import type { Ruleset } from "sunderkit";
import type { Card } from "./chat/card.js";
import type { Action, Result } from "./object/actions.js";
import type { Flags, Placeable, SceneFlags } from "./object/flags.js";
import type { answer } from "./table/requests.js";
import type { seen } from "./table/witnesses.js";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Wall: { "sunderkit-breakables": Flags };
    Tile: { "sunderkit-breakables": Flags };
    Scene: { "sunderkit-breakables": SceneFlags };
    /** `undone` is where 0.1.0 marked its one card. */
    ChatMessage: { "sunderkit-breakables": { card?: Card[]; undone?: boolean; revision?: string } };
  }

  interface SettingConfig {
    "dnd5e.rulesVersion": string;
    "sunderkit-breakables.ruleset": Ruleset | "system";
    "sunderkit-breakables.campaign": string;
    "sunderkit-breakables.playersHit": boolean;
    "sunderkit-breakables.playersSeeNumbers": boolean;
    "sunderkit-breakables.fireSpreads": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "sunderkit-breakables.preDamage": (placeable: Placeable, action: Action, userId?: string) => boolean | undefined;
      "sunderkit-breakables.damaged": (placeable: Placeable, outcome: Result, userId?: string) => void;
      "sunderkit-breakables.destroyed": (placeable: Placeable, outcome: Result, userId?: string) => void;
    }
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "sunderkit-breakables.order": typeof answer;
      "sunderkit-breakables.seen": typeof seen;
    }
  }
}
