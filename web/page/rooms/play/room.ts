import "./style.css";
import type { Room } from "../../shell/room";
import { settings } from "../../store/settings";
import { dialogs, isDialogOpen } from "../../ui/dialog";
import { within } from "../../ui/dom";
import { App } from "./app";
import { commandOf, perform } from "./commands";
import { openFile } from "./files";
import { followLink, resume, usualPlay } from "./games";
import { keysOf } from "./keys";
import { setUpMenu } from "./menu";
import { desk, drawPanels } from "./panels";
import { setUpShare } from "./share";

export function create(): Room {
  const app: App = new App(usualPlay(), () => drawPanels(app));
  within(desk, "#cover", HTMLElement).before(app.board.element);
  within(desk, ".panel", HTMLElement).prepend(app.stages.element);
  for (const button of desk.querySelectorAll<HTMLElement>("[data-command]")) {
    button.addEventListener("click", () => perform(app, commandOf(button)));
  }
  setUpMenu(app);
  setUpShare(app);
  app.layOut();
  app.update(() => resume(app));

  const leave = (): void => app.update(() => app.play.leave());
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  settings.watch(() => app.update());
  dialogs.addEventListener("change", () => {
    app.update(() => (isDialogOpen() || desk.hidden ? app.play.pause("cover") : app.play.resume("cover")));
  });

  return {
    element: desk,
    keys: keysOf(app),
    enter(): void {
      app.update(() => app.play.resume("cover"));
      app.update(() => followLink(app));
    },
    leave: () => app.update(() => app.play.pause("cover")),
    takeFiles: ([file]) => app.run(() => file && openFile(app, file)),
  };
}
