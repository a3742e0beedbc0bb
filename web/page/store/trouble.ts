// What is wrong with storage just now, as a line that stays on the page until it is mended.

import { setText, within } from "../ui/dom";

export const BLOCKED = "Storage is blocked or full: you can play, but your games may not be kept.";
export const NEWER = "A newer version of the game has saved here. Its data is left alone, and yours is not saved.";

const warning = within(document, "#warning", HTMLElement);
const troubles = new Map<object | string, string>();

/** Says why a part of the store cannot save, or with no text that it can again. */
export function setTrouble(part: object | string, text?: string): void {
  if (text) troubles.set(part, text);
  else troubles.delete(part);
  const [first = ""] = troubles.values();
  setText(warning, first);
}
