// Every hook that the module listens to. There is no top-level await, which would miss `init`.
import { api } from "./api.js";
import { decorate, refreshChat } from "./chat/buttons.js";
import { addTileButton, addTools, extendDoorControl, hideDoorButtons } from "./map/controls.js";
import { followSight, refreshOverlay } from "./map/overlay.js";
import { keepNumbers } from "./object/identity.js";
import { ID, registerSettings } from "./settings.js";
import { allowsEdit, answer, heed, heedScene, QUERY } from "./table/requests.js";
import { keepTime, resetClock } from "./table/rounds.js";
import { SEEN, seen } from "./table/witnesses.js";
import { registerCampaignMenu } from "./ui/campaign.js";
import { addSection } from "./ui/sheet.js";
import { refreshWindows } from "./ui/window.js";

/** An area changes many walls at once, and each has a hook of its own. */
const refresh = foundry.utils.debounce(() => {
  refreshOverlay();
  refreshWindows();
}, 30);

Hooks.once("init", () => {
  registerSettings(() => {
    ui.controls.render({ reset: true });
    refreshChat();
    refresh();
  });
  registerCampaignMenu();
  CONFIG.queries[QUERY] = answer;
  CONFIG.queries[SEEN] = seen;
  Object.assign(game.modules.get(ID) ?? {}, { api });
});
// After every module's `init`, so that this builds on any other's door control.
Hooks.once("setup", extendDoorControl);

for (const kind of ["Wall", "Tile"] as const) {
  Hooks.on(`preUpdate${kind}`, allowsEdit);
  Hooks.on(`preDelete${kind}`, keepNumbers);
  Hooks.on(`create${kind}`, heed);
  Hooks.on(`update${kind}`, (placeable: Parameters<typeof heed>[0], _: object, options: object) =>
    heed(placeable, options),
  );
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, refresh);
}
Hooks.on("updateScene", heedScene);

for (const hook of ["ready", "userConnected", "createCombat", "updateCombat"] as const) Hooks.on(hook, keepTime);
Hooks.on("updateScene", (_, { active }) => void (active && keepTime()));
Hooks.on("createScene", resetClock);

Hooks.on("renderWallConfig", addSection);
Hooks.on("renderTileConfig", addSection);
Hooks.on("renderTileHUD", (hud, html) => addTileButton(hud.document, html));
Hooks.on("renderChatMessageHTML", decorate);
Hooks.on("getSceneControlButtons", addTools);
Hooks.on("canvasPan", hideDoorButtons);

for (const hook of ["canvasReady", "updateScene", "controlToken"] as const) Hooks.on(hook, refresh);
for (const kind of ["MeasuredTemplate", "Region"] as const) {
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, refresh);
}
Hooks.on("refreshMeasuredTemplate", refresh);
// This one fires on each frame of a token's move.
Hooks.on("sightRefresh", foundry.utils.throttle(followSight, 100));
Hooks.on("sightRefresh", foundry.utils.debounce(refreshWindows, 200));
