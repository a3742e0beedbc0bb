// Asking the coach: for a hint, for the reason behind a move, for the map, or to make a move.

import type { App } from "./app";
import { click, takesMoves } from "./input/clicks";
import type { Remark } from "./wasm/engine";

/** Whether there is a move to explain: the one in the review, or the one that lost. */
export function hasWhy({ review, state }: App): boolean {
  return (review !== undefined && review.index < review.last) || (state.status === "lost" && state.rules !== "basic");
}

function askStages(app: App): Promise<Remark[]> {
  if (hasWhy(app)) return app.thinker.ask("why", app.review?.recordAfterMove() ?? app.game.record());
  app.play.note("hint");
  return app.thinker.ask("hint", app.game.record());
}

/** Shows the next stage of the hint or the explanation, and brings it into sight. */
export async function nextStage(app: App): Promise<void> {
  const stage = await app.advice.nextStage(app.state, () => askStages(app));
  // The panel's height settles first, or it could cover the cells.
  app.update();
  for (const mark of [stage?.marks.at(-1), stage?.marks[0]]) {
    if (mark) app.grid.viewport.reveal(...app.grid.place(mark[0]));
  }
  if (stage?.focus !== undefined) app.grid.goTo(stage.focus);
}

/** Makes the move that a hint would give. A key that is held down asks for one move at a time. */
export async function solverMove(app: App): Promise<void> {
  const { play, advice, thinker } = app;
  if (advice.solving) return;
  play.note("solver");
  const { moves } = play.state;
  advice.solving = true;
  try {
    const cell = (await thinker.ask("hint", play.game.record())).at(-1)?.focus;
    if (cell === undefined || play.state.moves !== moves || !takesMoves(app)) return;
    app.grid.goTo(cell);
    await click(app, play.game.look(cell, false) === "flag" ? "mark" : "open", cell);
  } finally {
    advice.solving = false;
  }
}

export function toggleMap(app: App): void {
  if (!app.advice.mapShown && !app.review) app.play.note("map");
  app.advice.forgetHint();
  app.advice.showMap(!app.advice.mapShown);
}
