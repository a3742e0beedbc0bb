import type { App } from "../app";
import { commandOf } from "../commands";
import { find, setAttribute, setText } from "../dom";

const tools = find("tools", HTMLElement).querySelectorAll("button");
const actions = find("actions", HTMLElement).querySelectorAll("button");
const hintName = find("hint-name", HTMLElement);
const cover = find("cover", HTMLElement);

/** A tool that cannot be used is dimmed; an action that cannot is left out. */
export function drawButtons(app: App): void {
  for (const button of tools) {
    const { when, on } = commandOf(button);
    setAttribute(button, "aria-disabled", when?.(app) === false ? "true" : undefined);
    setAttribute(button, "aria-pressed", on && String(on(app)));
  }
  for (const button of actions) {
    const { when, offered = when } = commandOf(button);
    setAttribute(button, "hidden", offered?.(app) === false ? "" : undefined);
  }
  setText(hintName, app.review || app.state.status === "lost" ? "Why" : "Hint");
  setAttribute(cover, "hidden", app.isCovered ? undefined : "");
}
