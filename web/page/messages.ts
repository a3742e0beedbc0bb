import { find, make, setText } from "./dom";

export type Tone = "tip" | "plain" | "hint" | "good" | "bad";

export interface Message {
  title?: string;
  text: string;
  /** What a screen reader is told in place of the text. */
  spoken?: string;
  tone: Tone;
}

const speech = find("speech", HTMLElement);
const warning = find("warning", HTMLElement);

/** Tells a screen reader what the eye sees on the board. A new element is read out even if its text is the same. */
export function speak(text: string): void {
  speech.replaceChildren(make("p", text));
}

/** Shows a line that stays, about the page rather than the game. */
export function warn(text: string): void {
  setText(warning, text);
}

export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
