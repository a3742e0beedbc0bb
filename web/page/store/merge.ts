// Adding games from elsewhere to the history, without duplicates.

import { type Merged, mergeGame, type StoredGame } from "../wasm/core";
import { gameOfRow, type Label, newId, putGame, type Transaction, write } from "./database";
import { announce } from "./news";

export interface Outcome {
  verdict: Merged["verdict"];
  id: string;
}

/** `own` says whose a replay is. */
export type Incoming = StoredGame & { label?: Omit<Label, "id">; own?: boolean };

async function mergeOne(transaction: Transaction<"readwrite">, game: Incoming): Promise<Outcome> {
  const { key } = game.line;
  const rows = key === undefined ? [] : await transaction.objectStore("rows").index("key").getAll(key);
  const stored = await Promise.all(rows.map((row) => gameOfRow(transaction, row)));
  const merged = mergeGame(game, stored, game.own);
  const number = merged.verdict === "known" ? merged.number : merged.game.line.number;
  const old = rows.find((row) => row.number === number);
  const id = old?.id ?? newId();
  if (merged.verdict !== "known") {
    await putGame(transaction, { ...merged.game, line: { ...merged.game.line, link: old?.link, ...game.label, id } });
  }
  return { verdict: merged.verdict, id };
}

/** Merges all of the games, or if storage refuses, none. */
export async function mergeGames(games: Incoming[]): Promise<Outcome[]> {
  const outcomes = await write(async (transaction) => {
    const done: Outcome[] = [];
    for (const game of games) done.push(await mergeOne(transaction, game));
    return done;
  });
  for (const { verdict, id } of outcomes) {
    if (verdict === "updated") announce({ kind: "replaced", id });
  }
  announce({ kind: "changed" });
  return outcomes;
}
