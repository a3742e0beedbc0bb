import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Place, placesOf } from "./support";

export const PROGRAM = resolve("../target/debug/minesweeper");

export interface Dealt {
  id: string;
  start: Place;
  rows: string[];
}

/** What the native program writes, with its settings and history in `home`. */
export function runNative(home: string, words: string[], input: Uint8Array | string = ""): string {
  const env = { ...process.env, MINESWEEPER_HOME: home };
  return execFileSync(PROGRAM, words, { env, input, encoding: "utf8", stdio: "pipe" });
}

/** The lines of JSON that it writes, run in a scratch home. */
function nativeLines<T>(command: string, input?: Uint8Array | string): T[] {
  const home = mkdtempSync(join(tmpdir(), "minesweeper-"));
  try {
    const lines = runNative(home, [...command.split(" "), "--json"], input)
      .trim()
      .split("\n");
    return lines.map((line) => JSON.parse(line));
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The last of them. */
export function native<T>(command: string, input?: Uint8Array | string): T {
  return nativeLines<T>(command, input).reduce((_, last) => last);
}

/** The board that the native program plays with these options, from its start or else from (2, 3). */
export function nativeBoard(options: string): Dealt {
  const { start = [2, 3], rows } = native<{ start?: Place; rows: string[] }>(`play ${options}`);
  // It shows the mines only once the game is over.
  const requests = [start, ...placesOf(rows, ".")].map((open) => `${JSON.stringify({ open })}\n`);
  const end = nativeLines<{ id?: string; layout: string[] }>(`play ${options}`, requests.join("")).find(({ id }) => id);
  if (!end?.id) throw new Error("the game did not end");
  return { id: end.id, start, rows: end.layout };
}
