// Runs on every client for as long as the room is open.
import OBR from "@owlbear-rodeo/sdk";
import { notify } from "../host/calls.js";
import { watchScene } from "../host/scene.js";
import { ID } from "../id.js";
import { text } from "../text.js";
import { KEY } from "../things/stored.js";
import { drawBars } from "./bars.js";
import { keep } from "./keeper.js";
import { openOutbox } from "./outbox.js";
import { watchSeats } from "./seats.js";

/** The SDK would put a relative address at the site's root. */
function beside(file: string): string {
  return new URL(file, location.href).href;
}

function addMenus(): void {
  const icon = beside("icon.svg");
  const plain = { key: ["metadata", KEY], value: undefined };
  const props = [{ key: "layer", value: "PROP" }, plain];
  OBR.contextMenu.create({
    id: `${ID}/make`,
    icons: [{ icon, label: text("menu.make"), filter: { roles: ["GM"], every: props } }],
    embed: { url: beside("make.html"), height: 380 },
  });
  const breakable = [{ ...plain, operator: "!=" as const }];
  OBR.contextMenu.create({
    id: `${ID}/break`,
    icons: [{ icon, label: text("menu.break"), filter: { permissions: ["UPDATE"], some: breakable } }],
    embed: { url: beside("break.html"), height: 440 },
  });
}

OBR.onReady(async () => {
  try {
    const seats = await watchSeats();
    await openOutbox(seats, keep(seats));
  } catch (error) {
    console.error(error);
    return notify(text("error.start"));
  }
  // After the outbox, so that nothing is asked before it can be sent; before the bars, which may use up the rate limit.
  addMenus();
  watchScene(drawBars, () => notify(text("error.bars")));
});
