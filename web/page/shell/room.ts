import type { Key } from "../ui/keys";

/** A screen with an address of its own. Its `room.ts` exports `create`, which is called once, on the first visit. */
export interface Room {
  /** Fills the page under the tabs, and is hidden while another room shows. It gets the room's name as its ID. */
  element: HTMLElement;
  /** Called on each arrival and change of address: `#learn/1-2-1` gives `1-2-1`. What it throws is shown. */
  enter(path: string): unknown;
  leave?(): void;
  /** They work while the room shows, and the help lists them. */
  keys?: Key[];
  /** Takes the files that are dropped or pasted while the room shows, or that another room hands it. */
  takeFiles?(files: File[]): unknown;
}
