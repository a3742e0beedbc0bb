// Everything around the board, drawn from the state of the app.

import { settings } from "../../store/settings";
import { fromHtml, make, setAttribute, setText, within } from "../../ui/dom";
import type { Message } from "../../ui/messages";
import { clockText } from "../../ui/numbers";
import type { App } from "./app";
import { commandOf } from "./commands";
import html from "./play.html";

export const desk = fromHtml(html);
const part = (selector: string): HTMLElement => within(desk, selector, HTMLElement);
const panel = part(".panel");
const message = part("#message");
const tools = part(".tools").querySelectorAll("button");
const progress = within(desk, "progress", HTMLProgressElement);
let drawnMessage: string | undefined;
let nextTick: number | undefined;

function tip(app: App): string {
  const { started, focus, paused } = app.state;
  const touch = matchMedia("(pointer: coarse)").matches;
  if (paused) return "The clock is stopped.";
  if (app.play.dealing !== undefined) return "Dealing…";
  if (app.advice.thinking || (app.advice.mapShown && !app.advice.chances)) return "Thinking…";
  if (app.advice.mapShown)
    return `Each cell's ${app.advice.estimated ? "estimated " : ""}chance of a mine, in percent.`;
  if (!started) return focus === undefined ? "Open any cell to begin." : "Open the marked cell to begin.";
  if (settings.read().flagMode) return touch ? "A tap flags, and a long press opens." : "A click flags.";
  return touch ? "A tap opens, and a long press flags." : "The left button opens, and the right one flags.";
}

function drawMessage(app: App): void {
  const { notice, play, stages } = app;
  const refusal: Message | undefined = play.refusal ? { text: play.refusal, tone: "plain" } : undefined;
  const hint: Message | undefined = stages.current && !app.state.paused ? { text: "", tone: "hint" } : undefined;
  const { title, text, tone }: Message = notice ?? refusal ?? hint ?? play.ending() ?? { text: tip(app), tone: "tip" };
  setAttribute(panel, "data-tone", tone);
  stages.element.hidden = tone !== "hint";
  // A screen reader would repeat a message that is drawn again.
  const key = `${title}\n${text}`;
  if (key !== drawnMessage) message.replaceChildren(...(title ? [make("b", `${title} `)] : []), text);
  drawnMessage = key;
}

function drawClock(app: App): void {
  const elapsed = app.game.elapsed();
  setText(part("#clock"), clockText(elapsed, app.state.status !== "playing"));
  clearTimeout(nextTick);
  if (app.state.running) nextTick = setTimeout(drawClock, 1000 - (elapsed % 1000), app);
}

function drawCounters(app: App): void {
  const { minesLeft, safeLeft, safeCells, assisted, title } = app.state;
  const { daily } = app.play.choice;
  setText(part("#title"), daily ? "daily" : title);
  setText(part("#subtitle"), daily ?? "");
  setText(part("#mines"), String(minesLeft));
  setText(part("#clock-label"), assisted ? "assisted" : "time");
  progress.value = 1 - safeLeft / Math.max(safeCells, 1);
  drawClock(app);
}

function drawButtons(app: App): void {
  for (const button of tools) {
    const { when, offered, on } = commandOf(button);
    setAttribute(button, "hidden", offered?.(app) === false ? "" : undefined);
    setAttribute(button, "aria-disabled", when?.(app) === false ? "true" : undefined);
    setAttribute(button, "aria-pressed", on && String(on(app)));
  }
  setText(part("#hint-name"), app.state.status === "lost" ? "Why" : "Hint");
  setAttribute(part("#cover"), "hidden", app.state.paused ? undefined : "");
}

export function drawPanels(app: App): void {
  const focused = document.activeElement;
  drawMessage(app);
  setAttribute(app.board.cells, "aria-busy", app.play.dealing === undefined ? undefined : "true");
  setAttribute(app.board.cells, "data-status", app.state.status);
  drawCounters(app);
  drawButtons(app);
  if (focused?.closest("#play [hidden]")) app.board.focus();
}
