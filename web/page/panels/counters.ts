import type { App } from "../app";
import { find, setText } from "../dom";
import { clockText } from "../numbers";

const mines = find("mines", HTMLElement);
const clock = find("clock", HTMLElement);
const clockLabel = find("clock-label", HTMLElement);
const progress = find("progress", HTMLProgressElement);
let nextTick: number | undefined;

function drawClock(app: App): void {
  const elapsed = app.review?.moment.elapsed ?? app.game.elapsed();
  setText(clock, clockText(elapsed, app.review !== undefined || app.state.status !== "playing"));
  clearTimeout(nextTick);
  if (app.state.running && !app.review) nextTick = setTimeout(drawClock, 1000 - (elapsed % 1000), app);
}

export function drawCounters(app: App): void {
  const { minesLeft, safeLeft, safeCells, assisted } = app.state;
  setText(mines, String(minesLeft));
  setText(clockLabel, assisted ? "time, assisted" : "time");
  progress.value = 1 - safeLeft / Math.max(safeCells, 1);
  drawClock(app);
}
