import { ask } from "../../engine/full";
import { Dialog } from "../../ui/dialog";
import { fromHtml, within } from "../../ui/dom";
import { attempt } from "../../ui/messages";
import { today } from "../../ui/numbers";
import { copy, download } from "../../ui/share";
import type { App } from "./app";
import { linkTo } from "./link";
import html from "./share.html";

const content = fromHtml(html);
const dialog = new Dialog("Share", content);
const link = within(content, "#share-link", HTMLInputElement);
const command = within(content, "#share-command", HTMLInputElement);

export function openShare(app: App): void {
  const board = app.play.game.id();
  const { daily } = app.play.choice;
  const { rules } = app.state;
  const isBasic = rules === "basic";
  link.value = linkTo(daily ? { daily } : { board, ...(isBasic && { rules }) });
  command.value = `minesweeper play${isBasic ? " --rules basic" : ""} --board ${board}`;
  dialog.open();
}

async function save(app: App): Promise<void> {
  const { bytes, extension } = await ask("writeReplay", app.play.game.record(), Date.now());
  download(`minesweeper-${today()}.${extension}`, bytes);
}

export function setUpShare(app: App): void {
  within(content, "#copy", HTMLElement).addEventListener("click", () => copy(link.value));
  within(content, "#save", HTMLElement).addEventListener("click", () => attempt(() => save(app)));
  for (const input of [link, command]) input.addEventListener("focus", () => input.select());
}
