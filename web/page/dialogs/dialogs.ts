import type { App } from "../app";
import { find } from "../dom";

/** Opens a dialog. The clock stops while it covers the game. */
export function openDialog(app: App, id: string): void {
  app.play.pause("cover");
  find(id, HTMLDialogElement).showModal();
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function listenToDialogs(app: App): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => {
      if (!app.review && !document.querySelector("dialog[open]")) app.update(() => app.play.resume("cover"));
    });
  }
}
