import type { App } from "../app";
import { find, setText } from "../dom";
import { linkTo } from "../link";

const link = find("share-link", HTMLInputElement);
const command = find("share-command", HTMLInputElement);
const copied = find("copied", HTMLElement);

export function fillShare(app: App): void {
  const file = app.review?.file;
  const board = file?.board ?? app.play.game.id();
  const daily = !file && app.play.choice.daily;
  const { rules } = app.state;
  const isBasic = rules === "basic";
  link.value = linkTo(daily ? { daily } : { board, ...(isBasic && { rules }) });
  command.value = `minesweeper play${isBasic ? " --rules basic" : ""} --board ${board}`;
  setText(copied, "");
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(link.value);
    setText(copied, "Copied.");
  } catch {
    link.select();
    setText(copied, "The browser would not copy. The link is selected, for you to copy.");
  }
}

export function setUpShare(): void {
  find("copy", HTMLElement).addEventListener("click", copy);
  for (const input of [link, command]) input.addEventListener("focus", () => input.select());
}
