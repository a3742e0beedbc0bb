import { App } from "./app";
import { commandOf, perform, seek } from "./commands";
import { listenToDialogs } from "./dialogs/dialogs";
import { setUpHelp } from "./dialogs/help";
import { setUpMenu } from "./dialogs/menu";
import { setUpSettings, showTheme } from "./dialogs/settings";
import { setUpShare } from "./dialogs/share";
import { followLink, resume, usualPlay } from "./games";
import { listenToDrops } from "./input/drop";
import { listenToKeys } from "./input/keys";
import { listenToMouse } from "./input/mouse";
import { listenToTouch } from "./input/touch";
import { explain, warn } from "./messages";
import { slider } from "./panels/review";
import { settings } from "./store/settings";
import { Thinker } from "./thinker";

function listenToControls(app: App): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-command]")) {
    const command = commandOf(button);
    button.addEventListener("click", () => app.run(() => perform(app, command)));
  }
  slider.addEventListener("input", () => app.run(() => seek(app, slider.valueAsNumber)));
}

function listenToPage(app: App): void {
  const leave = (): void => app.update(() => app.play.leave());
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  addEventListener("hashchange", () => app.run(() => followLink(app)));
  // A phone's keyboard or address bar changes only the height, and must not undo the player's zoom.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width || !matchMedia("(pointer: coarse)").matches) app.update(() => app.fit());
    width = innerWidth;
  });
  new ResizeObserver(() => app.grid.draw()).observe(app.grid.viewport.stage);
}

async function main(): Promise<void> {
  showTheme(settings.read());
  const thinker = await Thinker.load();
  const app = new App(thinker, usualPlay(thinker));
  const parts = [setUpMenu, setUpSettings, setUpShare, setUpHelp, listenToDialogs, listenToControls, listenToPage];
  for (const part of [...parts, listenToMouse, listenToTouch, listenToKeys, listenToDrops]) part(app);
  app.layOut();
  app.update(() => resume(app));
  app.update(() => followLink(app));
  // Browsers keep an offline copy only of a site on HTTPS or on this computer. The game works without one.
  await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

main().catch((error: unknown) => warn(`The game could not start: ${explain(error)}`));
