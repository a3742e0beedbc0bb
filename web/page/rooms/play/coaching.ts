// Asking the coach: for a hint, for the reason behind a loss, for the map, or to make a move.

import { settings } from "../../store/settings";
import type { Remark } from "../../wasm/core";
import { thinker } from "./advice";
import type { App } from "./app";

export function hasWhy({ state }: App): boolean {
  return state.status === "lost" && state.rules !== "basic";
}

async function askCoach(app: App, job: "hint" | "why"): Promise<Remark[]> {
  const { advice } = app;
  const { position } = advice;
  if (advice.thinking) return [];
  advice.thinking = true;
  try {
    const remarks = await thinker.ask(job, app.game.record());
    return advice.position === position ? remarks : [];
  } finally {
    advice.thinking = false;
  }
}

/** Shows the next stage of the hint or the explanation. */
export async function nextStage(app: App): Promise<void> {
  if (!app.stages.isLast) return app.stages.step(1);
  if (!hasWhy(app)) app.play.note("hint");
  const stage = app.stages.current ? Infinity : 0;
  app.stages.show(await askCoach(app, hasWhy(app) ? "why" : "hint"), stage);
}

/** Makes the move that a hint would give. A key that is held down asks for one move at a time. */
export async function solverMove(app: App): Promise<void> {
  const { play } = app;
  play.note("solver");
  const cell = (await askCoach(app, "hint")).at(-1)?.focus;
  if (cell === undefined || !play.isOpenToMoves) return;
  app.board.goTo(cell);
  await play.click(play.game.look(cell, false) === "flag" ? "mark" : "open", cell, settings.read());
}

export function toggleMap(app: App): void {
  if (!app.advice.mapShown) app.play.note("map");
  app.advice.showMap(!app.advice.mapShown);
}
