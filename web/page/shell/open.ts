// How one room hands a game to another.

import { go } from "./address";

/** The path of Play at which it takes the record that waits. */
export const PLAY_ON = "on";
let waiting: Uint8Array | undefined;

/** Plays on where a record ends, as a game of its own. */
export function playRecord(record: Uint8Array): void {
  waiting = record;
  go("play", PLAY_ON);
}

export function takeRecord(): Uint8Array | undefined {
  const record = waiting;
  waiting = undefined;
  return record;
}

/** Opens the text of a position in Analyze. */
export function analyzePosition(text: string): void {
  go("analyze", "", [new File([text], "position.txt")]);
}
