// Everything around the board, drawn from the state of the app.

import type { App } from "../app";
import { find, make, setAttribute, setText } from "../dom";
import { type Message, speak } from "../messages";
import { drawButtons } from "./buttons";
import { drawCounters } from "./counters";
import { drawReview } from "./review";

const panel = find("panel", HTMLElement);
const message = find("message", HTMLElement);
const boardName = find("title", HTMLElement);
const board = find("board", HTMLElement);
const TONES = { sound: "plain", guess: "hint", mistake: "bad" } as const;
let drawn: string | undefined;

function tip(app: App): string {
  const { started, focus, paused } = app.state;
  const touch = matchMedia("(pointer: coarse)").matches;
  if (paused) return "The clock is stopped.";
  if (app.play.dealing !== undefined) return "Dealing…";
  if (app.advice.isThinking || (app.advice.mapShown && !app.advice.chances)) return "Thinking…";
  if (app.advice.mapShown)
    return `Each cell's ${app.advice.estimated ? "estimated " : ""}chance of a mine, in percent.`;
  if (!started) return focus === undefined ? "Open any cell to begin." : "Open the marked cell to begin.";
  if (app.flagMode) return touch ? "A tap flags, and a long press opens." : "A click flags.";
  return touch ? "A tap opens, and a long press flags." : "The left button opens, and the right one flags.";
}

function currentMessage(app: App): Message {
  const { notice, review, play, remark } = app;
  if (notice) return notice;
  if (play.refusal) return { text: play.refusal, tone: "plain" };
  if (remark) return { ...remark, tone: review ? TONES[review.moment.grade] : "hint" };
  return play.ending() ?? { text: tip(app), tone: "tip" };
}

function drawMessage({ title, text, spoken, tone }: Message): void {
  setAttribute(panel, "data-tone", tone);
  // A screen reader would repeat a message that is drawn again.
  const key = [title, text, spoken].join("\n");
  if (key === drawn) return;
  drawn = key;
  const parts = [...(title ? [make("b", `${title} `)] : []), make("span", text)];
  message.replaceChildren(...parts.map((part) => Object.assign(part, { ariaHidden: spoken ? "true" : null })));
  if (spoken) speak(`${title}. ${spoken}`);
  panel.scrollTop = 0;
}

export function drawPanels(app: App): void {
  const focused = document.activeElement;
  drawMessage(currentMessage(app));
  const daily = !app.review?.file && app.play.choice.daily;
  setText(boardName, daily ? `daily ${daily}` : app.state.title);
  setAttribute(board, "aria-busy", app.play.dealing === undefined ? undefined : "true");
  setAttribute(board, "data-status", app.state.status);
  drawCounters(app);
  drawButtons(app);
  drawReview(app.review);
  if (focused?.closest("main [hidden]")) app.grid.focus();
}
