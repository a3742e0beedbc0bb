// What Play remembers between visits: the kind of board, and which game to take up.

import { type Fields, Value } from "./value";

const TAB_KEY = "minesweeper.tab";

/** A choice is stored as an object of its options. */
export function choiceText(options: Fields): string {
  const texts = Object.entries(options).filter((option): option is [string, string] => typeof option[1] === "string");
  return new URLSearchParams(texts).toString();
}

const usual = new Value("choice", (stored) => stored);

/** The kind of board that a new game gets; empty until one was chosen. */
export function usualChoice(): string {
  return choiceText(usual.read());
}

export function setUsualChoice(choice: string): void {
  usual.write(Object.fromEntries(new URLSearchParams(choice)));
}

function text(stored: unknown): string | undefined {
  return typeof stored === "string" ? stored : undefined;
}

/** The game that a new tab takes up. */
export const latestGame = new Value("latest", (stored): { id?: string } => ({ id: text(stored.id) }));

/** The IDs of this tab's game, and of the one that it replaced. */
export interface TabGames {
  current?: string;
  previous?: string;
}

export function tabGames(): TabGames {
  try {
    const { current, previous } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}");
    return { current: text(current), previous: text(previous) };
  } catch {
    return {};
  }
}

export function setTabGames(games: TabGames): void {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(games));
  } catch {
    // A reload then takes up the latest game.
  }
}
