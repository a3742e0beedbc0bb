import { type Fields, Shelf } from "./shelf";

export const THEMES = ["system", "light", "dark", "colour-blind"];
export const CELL_SIZES = ["fit", "16", "20", "24", "32", "40", "48"];

export interface Settings {
  theme: string;
  cellSize: string;
  questionMarks: boolean;
  flagNeighbours: boolean;
  letterKeys: boolean;
}

function check(stored: Fields): Settings {
  return {
    theme: THEMES.find((theme) => theme === stored.theme) ?? "system",
    cellSize: CELL_SIZES.find((size) => size === stored.cellSize) ?? "fit",
    questionMarks: stored.questionMarks === true,
    flagNeighbours: stored.flagNeighbours === true,
    letterKeys: stored.letterKeys !== false,
  };
}

export const settings = new Shelf("settings", check);
