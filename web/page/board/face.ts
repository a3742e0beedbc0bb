// How one cell looks and sounds.

import { setAttribute, setText } from "../dom";
import { clamp } from "../numbers";
import type { Look, Mark } from "../wasm/engine";

export interface Face {
  look: Look;
  /** `held` is a long press that will act when the finger lifts. `unopened` is an empty cell that a loss uncovered. */
  mark?: Mark | "held" | "unopened";
  /** The chance of a mine while the map is shown. It is 0 or 1 only for certain. */
  chance?: number;
}

const NAMES: Partial<Record<Look, string>> = {
  pressed: "closed",
  flag: "flagged",
  pencil: "question mark",
  start: "start here",
  blank: "empty",
  exploded: "exploded mine",
  wrong: "wrong flag",
};

const MARK_NAMES: Record<NonNullable<Face["mark"]>, string> = {
  area: "look here",
  clue: "clue",
  shared: "shared by the clues",
  known: "known mine",
  safe: "safe",
  mined: "certain mine",
  guess: "guess",
  played: "played",
  held: "",
  unopened: "not opened",
};

const SIGNS: Partial<Record<string, string>> = {
  flag: "flag",
  start: "target",
  mine: "mine",
  exploded: "mine",
  wrong: "cross",
  safe: "check",
  known: "mine",
  mined: "mine",
  guess: "target",
};

export function isClosed(look: Look): boolean {
  return look === "closed" || look === "pressed" || look === "flag" || look === "pencil";
}

export function isSameFace(one: Face, other: Face): boolean {
  return one.look === other.look && one.mark === other.mark && one.chance === other.chance;
}

function markOfChance(chance: number | undefined): Mark | undefined {
  if (chance === 0) return "safe";
  return chance === 1 ? "mined" : undefined;
}

/** Draws a face on a cell's element, and names it for a screen reader. `place` is its row and column in words. */
export function paint(element: HTMLElement, face: Face, place: string): void {
  const { look } = face;
  const chance = isClosed(look) ? face.chance : undefined;
  const mark = face.mark ?? markOfChance(chance);
  const percent = chance === undefined || markOfChance(chance) ? undefined : clamp(Math.round(chance * 100), 1, 99);
  const sign = look === "flag" && mark === "safe" ? "cross" : (SIGNS[look] ?? (mark && SIGNS[mark]));
  const text = percent ?? (look === "pencil" ? "?" : Number(look) || "");

  setAttribute(element, "data-look", look);
  setAttribute(element, "data-mark", mark);
  setAttribute(element, "data-chance", percent && !sign ? "" : undefined);
  setAttribute(element, "data-sign", sign);
  element.style.setProperty("--chance", percent ? `${percent}%` : "");
  setText(element.firstElementChild ?? element, sign ? "" : String(text));
  const words = [NAMES[look] ?? look, mark && MARK_NAMES[mark], percent && `${percent}% mine`, place];
  element.ariaLabel = words.filter(Boolean).join(", ");
}
