import { type Fields, fieldsOf, Value } from "../../store/value";
import type { Choice } from "../../wasm/core";
import { choiceOf } from "./link";

export interface SavedGame {
  /** The engine's record, in base 64; empty if there is no game. */
  record: string;
  /** The choice that began it. */
  choice: Choice;
  /** Whether the player had paused it. */
  paused: boolean;
}

function storedChoice(stored: unknown): Choice {
  const fields = fieldsOf(stored);
  return choiceOf((name) => fields[name]);
}

function text(stored: unknown): string {
  return typeof stored === "string" ? stored : "";
}

/** The game to resume. */
export const savedGame = new Value(
  "game",
  (stored: Fields): SavedGame => ({
    record: text(stored.record),
    choice: storedChoice(stored.choice),
    paused: stored.paused === true,
  }),
);

/** The kind of board that a new game gets. */
export const usualChoice = new Value("choice", storedChoice);

/** The latest daily board that was begun: a second try at it sets no time. */
export const seenDaily = new Value("daily", (stored: Fields) => ({ date: text(stored.date) }));

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export function fromBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
}
