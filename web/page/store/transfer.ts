// Games that come in and go out as files.

import { ask } from "../engine/full";
import { explain, toast } from "../ui/messages";
import { download } from "../ui/share";
import { inputLimit, type StoredGame } from "../wasm/core";
import { askToPersist, gameOfRow, read } from "./database";
import { type Incoming, mergeGames } from "./merge";
import { recoverJournal } from "./slot";

/** How many games go into one transaction, or one message to the worker. */
const BATCH = 200;
const HEADER_BYTES = 200;

export interface Imported {
  added: number;
  updated: number;
  known: number;
  problems: string[];
}

/** One byte past the limit is enough for the engine to refuse. Only a history may be larger. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  const slice = async (end?: number): Promise<Uint8Array> => new Uint8Array(await file.slice(0, end).arrayBuffer());
  const isWhole = file.size <= inputLimit() || (await ask("isHistory", await slice(HEADER_BYTES)));
  return slice(isWhole ? undefined : inputLimit() + 1);
}

async function gamesOf(file: File, own: boolean, isAlone: boolean, problems: string[]): Promise<Incoming[]> {
  try {
    const reading = await ask("readGames", file.name, await bytesOf(file));
    problems.push(...reading.problems.map((problem) => `${file.name}: ${problem}`));
    return reading.isHistory ? reading.games : reading.games.map((game) => ({ ...game, own }));
  } catch (error) {
    // A folder of replays holds other files too.
    const isHistory = file.name.endsWith(`.${await ask("historyExtension")}`);
    if (isAlone || isHistory || (await ask("isReplayName", file.name))) {
      problems.push(`${file.name}: ${explain(error)}`);
    }
    return [];
  }
}

/** Merges replays, sets of them and history files into the history. `own` says that the replays are the player's. */
export async function importFiles(
  files: File[],
  own: boolean,
  onProgress?: (done: number, total: number) => void,
): Promise<Imported> {
  const imported: Imported = { added: 0, updated: 0, known: 0, problems: [] };
  const waiting: Incoming[] = [];
  askToPersist();
  try {
    for (const [index, file] of files.entries()) {
      for (const game of await gamesOf(file, own, files.length === 1, imported.problems)) waiting.push(game);
      while (waiting.length >= (index + 1 === files.length ? 1 : BATCH)) {
        for (const { verdict } of await mergeGames(waiting.splice(0, BATCH))) imported[verdict] += 1;
      }
      onProgress?.(index + 1, files.length);
    }
  } catch (error) {
    imported.problems.unshift(`The import stopped. ${explain(error)}`);
  }
  return imported;
}

/** `2028-02-29-140559`, in local time. */
function stamp(milliseconds: number): string {
  const local = new Date(milliseconds - new Date(milliseconds).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
}

/** Downloads the whole history as one file. */
export async function exportHistory(): Promise<void> {
  await recoverJournal();
  const all = await read((transaction) => transaction.objectStore("rows").getAll());
  if (!all) throw new Error("Storage is blocked, so there is no history to save.");
  const rows = all.filter(({ key }) => key !== undefined);
  const lines: string[] = [];
  for (let start = 0; start < rows.length; start += BATCH) {
    const batch = rows.slice(start, start + BATCH);
    const games = await read((transaction) => Promise.all(batch.map((row) => gameOfRow(transaction, row))));
    lines.push(...(await ask("historyLines", games ?? [])));
  }
  const name = `minesweeper-history-${stamp(Date.now())}.${await ask("historyExtension")}`;
  download(name, (await ask("historyHeader", lines.length)) + lines.join(""));
  if (lines.length < rows.length)
    toast(`${rows.length - lines.length} of the games could not be read, and are missing.`);
}

/** Downloads a game that has ended as a replay. */
export async function saveReplay(game: StoredGame): Promise<void> {
  const { bytes, extension, played } = await ask("writeReplay", game);
  download(`minesweeper-${stamp(played ?? Date.now())}.${extension}`, bytes);
}
