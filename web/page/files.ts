// Replays and boards that come in as files, and games that go out.

import type { App } from "./app";
import { make } from "./dom";
import { choose } from "./games";
import { explain } from "./messages";
import { today } from "./numbers";
import { slider } from "./panels/review";
import { type ReplayFile, Review } from "./review";
import { inputLimit } from "./wasm/engine";

/** Opens the review of a record. */
export async function openReview(app: App, record: Uint8Array, file?: ReplayFile): Promise<void> {
  const [{ play }, { moves }] = [app, app.play.state];
  const waiting = { text: "Reviewing…", tone: "tip" } as const;
  app.notice = waiting;
  const report = await app.thinker.ask("review", record);
  if (app.notice === waiting) app.notice = undefined;
  // An undo meanwhile has taken the game's end back.
  if (!file && play.state.moves !== moves) return;
  app.setReview(new Review(record, report, file));
  slider.focus();
}

/** Reviews a replay, or plays a board. */
export async function openFile(app: App, file: File): Promise<void> {
  try {
    // One byte past the limit is enough for the engine to refuse.
    const bytes = new Uint8Array(await file.slice(0, inputLimit() + 1).arrayBuffer());
    const { board, record, player, encoding, moved } = await app.thinker.ask("readFile", bytes);
    if (record) await openReview(app, record, { board, moved, player: new TextDecoder(encoding).decode(player) });
    else await choose(app, { board });
  } catch (error) {
    throw new Error(`${file.name} cannot be opened. ${explain(error)}`);
  }
}

export async function download(app: App): Promise<void> {
  const { bytes, extension } = await app.thinker.ask("writeReplay", app.play.game.record(), Date.now());
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  Object.assign(make("a"), { href, download: `minesweeper-${today()}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
