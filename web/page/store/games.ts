// Looking games up.

import { firstTry, isBestTime, type Line, type StoredGame } from "../wasm/core";
import { gameOfRow, type Row, read } from "./database";
import { announce, listenToNews } from "./news";

const heldGames = new Map<string, StoredGame>();

/** Calls `listener` whenever the history has changed, in this tab or another. */
export function watchGames(listener: () => void): void {
  listenToNews(({ kind }) => kind === "changed" && listener());
}

/** Keeps a game outside the history for as long as the page lasts, and returns its key. */
export function hold(game: StoredGame): string {
  const key = `open-${Date.now().toString(36)}-${heldGames.size}`;
  heldGames.set(key, game);
  return key;
}

export async function rowOf(number: number): Promise<Row | undefined> {
  return read((transaction) => transaction.objectStore("rows").get(number));
}

/** A game to look at, by its number or by the key that `hold` gave. */
export async function loadGame(key: string): Promise<StoredGame | undefined> {
  if (heldGames.has(key)) return heldGames.get(key);
  const row = await rowOf(Number(key));
  if (!row) return undefined;
  announce({ kind: "seen", id: row.id });
  return read((transaction) => gameOfRow(transaction, row));
}

/** The try that counts at a day's board. */
export async function dailyRow(date: string): Promise<Row | undefined> {
  const tries = (await read((transaction) => transaction.objectStore("rows").index("daily").getAll(date))) ?? [];
  const number = firstTry(tries);
  return tries.find((row) => row.number === number);
}

/** Whether a game that has been saved under this number is the best of its kind. */
export async function isBest(line: Line, number: number): Promise<boolean> {
  if (!line.rank) return false;
  const [kind] = line.rank;
  const ofKind = IDBKeyRange.bound([kind, 0], [kind, Infinity]);
  // One of the two fastest may be the game itself.
  const fastest = await read((transaction) => transaction.objectStore("rows").index("rank").getAll(ofKind, 2));
  return fastest !== undefined && isBestTime({ ...line, number }, fastest);
}
