// Replays and boards that come in as files.

import { ask } from "../../engine/full";
import { go } from "../../shell/address";
import { keepForReview } from "../../store/games";
import { explain } from "../../ui/messages";
import { inputLimit } from "../../wasm/core";
import type { App } from "./app";
import { choose } from "./games";

export function openReview(record: Uint8Array, player?: string): void {
  go("review", keepForReview({ record, player }));
}

/** Reviews a replay, or plays a board. */
export async function openFile(app: App, file: File): Promise<void> {
  try {
    // One byte past the limit is enough for the engine to refuse.
    const bytes = new Uint8Array(await file.slice(0, inputLimit() + 1).arrayBuffer());
    const { board, record, player } = await ask("readFile", bytes);
    if (record) openReview(record, player);
    else await choose(app, { board });
  } catch (error) {
    throw new Error(`${file.name} cannot be opened. ${explain(error)}`);
  }
}
