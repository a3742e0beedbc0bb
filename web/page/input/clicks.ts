// What the mouse, a finger and the keys have in common.

import type { App } from "../app";
import { isClosed } from "../board/face";
import type { Click } from "../wasm/engine";

export function takesMoves(app: App): boolean {
  return !app.review && app.play.isOpenToMoves;
}

/** After a loss, the next key or click shows the other mines. */
export function uncover(app: App): void {
  if (app.review || app.state.status !== "lost") return;
  app.play.uncovered = true;
  app.advice.forgetHint();
}

export function click(app: App, kind: Click, cell: number): Promise<void> | undefined {
  if (!takesMoves(app)) return;
  const dealing = app.play.click(kind, cell, app.settings);
  const { status, focus } = app.state;
  if (status === "lost" && focus !== undefined) {
    // A chord can hit a mine beyond the screen's edge, and the message of the loss can cover one.
    app.update();
    app.grid.viewport.reveal(...app.grid.place(focus));
  }
  return dealing;
}

/** What a click of the mouse or a finger means. In flag mode, opening and marking a closed cell change places. */
export function inMode(app: App, kind: Click, cell: number): Click {
  if (!app.flagMode || kind === "chord" || !app.state.started || !isClosed(app.game.look(cell, false))) return kind;
  return kind === "open" ? "mark" : "open";
}

/** Forgets every press. */
export function letGo(app: App): void {
  app.held = undefined;
  app.play.game.letGo();
}
