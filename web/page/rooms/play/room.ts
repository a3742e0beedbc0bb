import "./style.css";
import type { Room } from "../../shell/room";
import { settings } from "../../store/settings";
import { dialogs, isDialogOpen } from "../../ui/dialog";
import { within } from "../../ui/dom";
import { explain } from "../../ui/messages";
import { followAddress } from "./address";
import { App } from "./app";
import { commandOf, perform } from "./commands";
import { openFiles } from "./files";
import { keysOf } from "./keys";
import { setUpMenu } from "./menu";
import { desk, drawPanels } from "./panels";
import { setUpShare } from "./share";

function isReload(): boolean {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

/** The room shows only once the right game is on the table, so that no click lands on another. */
async function setTable(app: App): Promise<void> {
  try {
    await app.table.restore(isReload());
  } catch (error) {
    app.complain(`The saved game is damaged, so here is a new one. ${explain(error)}`);
  }
  // What is wrong with the address is told on entering.
  await followAddress(app.table).catch(() => undefined);
  app.arrive();
}

function pauseWhenUnseen(app: App): void {
  const lookAway = (): void => app.update(() => app.play.pause("tab"));
  document.addEventListener("visibilitychange", () => document.hidden && lookAway());
  addEventListener("pagehide", lookAway);
  // A page that the browser kept for Back has missed what other tabs did meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  dialogs.addEventListener("change", () => {
    app.update(() => (isDialogOpen() || desk.hidden ? app.play.pause("cover") : app.play.resume("cover")));
  });
}

export async function create(): Promise<Room> {
  const app: App = new App(() => drawPanels(app));
  within(desk, "#cover", HTMLElement).before(app.board.element);
  within(desk, "#message", HTMLElement).after(app.stages.element);
  for (const button of desk.querySelectorAll<HTMLElement>("[data-command]")) {
    button.addEventListener("click", () => perform(app, commandOf(button)));
  }
  setUpMenu(app);
  setUpShare();
  await setTable(app);
  pauseWhenUnseen(app);
  settings.watch(() => app.update());

  return {
    element: desk,
    keys: keysOf(app),
    enter: () =>
      app.update(async () => {
        app.play.resume("cover");
        await followAddress(app.table);
      }),
    leave: () => app.update(() => app.play.pause("cover")),
    takeFiles: (files) => app.run(() => openFiles(app.table, files)),
  };
}
