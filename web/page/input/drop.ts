import type { App } from "../app";
import { closeDialogs } from "../dialogs/dialogs";
import { openFile } from "../files";

/** A file may be dropped anywhere on the page. */
export function listenToDrops(app: App): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    closeDialogs();
    app.run(() => {
      if (another) throw new Error("Drop one file at a time.");
      return openFile(app, file);
    });
  });
}
