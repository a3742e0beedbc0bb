// A link names a board with the options of the command line: `#board=ID`, `#daily`, `#preset=expert&seed=7`.

import { isRoomAddress } from "../../shell/address";
import { optionNames } from "../../wasm/core";

/** The choice in a link, unread; empty if it has none. Of its query, only our own options count. */
export function choiceIn(link: URL): string {
  if (isRoomAddress(link.hash)) return "";
  if (link.hash.length > 1) return link.hash.slice(1);
  const names = optionNames();
  return new URLSearchParams([...link.searchParams].filter(([name]) => names.includes(name))).toString();
}

/** The page's address for a choice, or for none. */
export function linkTo(choice: string | undefined): string {
  return new URL(`${location.pathname}#${choice ?? "play"}`, location.href).href;
}
