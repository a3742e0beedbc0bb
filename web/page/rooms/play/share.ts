import { saveReplay } from "../../store/transfer";
import { Dialog } from "../../ui/dialog";
import { fromHtml, within } from "../../ui/dom";
import { attempt } from "../../ui/messages";
import { copy, share } from "../../ui/share";
import { canSaveReplay, type StoredGame } from "../../wasm/core";
import type { App } from "./app";
import { linkTo } from "./link";
import html from "./share.html";

const content = fromHtml(html);
const dialog = new Dialog("Share", content);
const part = (selector: string): HTMLElement => within(content, selector, HTMLElement);
const result = within(content, "#share-result", HTMLInputElement);
const link = within(content, "#share-link", HTMLInputElement);
const command = within(content, "#share-command", HTMLInputElement);
let game: StoredGame | undefined;

/** A link's options are those of the command line. */
function commandLine(choice: string): string {
  const option = ([name, value]: [string, string]): string =>
    value ? `--${name}${name === "daily" ? "=" : " "}${value}` : `--${name}`;
  return ["minesweeper play", ...[...new URLSearchParams(choice)].map(option)].join(" ");
}

export function openShare(app: App): void {
  const choice = app.state.daily ? `daily=${app.state.daily}` : (app.game.boardChoice() ?? "");
  game = app.game.stored();
  result.value = app.game.shareLine() ?? "";
  link.value = linkTo(choice);
  command.value = commandLine(choice);
  const fitsReplay = game?.record !== undefined && canSaveReplay(game.record);
  part("#share-daily").hidden = result.value === "";
  part("#save").hidden = !fitsReplay;
  part("#no-replay").hidden = fitsReplay;
  dialog.open();
}

export function setUpShare(): void {
  part("#share-line").addEventListener("click", () => share(result.value, link.value));
  part("#copy").addEventListener("click", () => copy(link.value));
  part("#save").addEventListener("click", () => attempt(() => game && saveReplay(game)));
  for (const input of [result, link, command]) input.addEventListener("focus", () => input.select());
}
