// How games begin: from the menu, a link or storage.

import { dealer } from "../../engine/core";
import { explain, speak } from "../../ui/messages";
import { today } from "../../ui/numbers";
import { begin, type Choice, Game } from "../../wasm/core";
import type { App } from "./app";
import { isOneBoard, isSame, linkTo, readLink } from "./link";
import { Play } from "./play";
import { fromBase64, savedGame, seenDaily, usualChoice } from "./saved";

const FIRST_CHOICE: Choice = { preset: "beginner" };

function freshSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

/** A game of the kind that was chosen last. */
export function usualPlay(): Play {
  const usual = usualChoice.read();
  const play = (choice: Choice): Play => new Play(new Game(begin(choice, freshSeed())), choice);
  try {
    return play(isSame(usual, {}) ? FIRST_CHOICE : usual);
  } catch {
    return play(FIRST_CHOICE);
  }
}

function savedPlay(): Play | undefined {
  const { record, choice, paused } = savedGame.read();
  return record ? new Play(new Game(fromBase64(record)), choice, paused ? "player" : "tab") : undefined;
}

/** Only the daily board is dealt before the first click, so only it needs the worker. */
async function chosenPlay(choice: Choice): Promise<Play> {
  const game = new Game(choice.daily ? await dealer.ask("begin", choice, 0n) : begin(choice, freshSeed()));
  if (choice.daily && (choice.daily !== today() || seenDaily.read().date === today())) game.note("known-board");
  return new Play(game, choice);
}

/** Shows a game, and the link to it if it has one. New games are of its kind from now on. */
function show(app: App, play: Play): void {
  app.setPlay(play);
  const { seed: _, ...kind } = play.choice;
  if (!isOneBoard(kind)) usualChoice.write(kind);
  history.replaceState(null, "", linkTo(isOneBoard(play.choice) ? play.choice : {}));
  const { title, width, height, minesLeft } = play.state;
  speak(`${title}: ${height} rows, ${width} columns, ${minesLeft} mines left.`);
}

/** Starts a game in place of the saved one. */
export function start(app: App, play: Play): void {
  show(app, play);
  play.save();
}

/** Starts what was chosen. One particular board goes on where it stands, if it is being played. */
export async function choose(app: App, choice: Choice): Promise<void> {
  const { choice: current, state } = app.play;
  if (isOneBoard(choice) && isSame(choice, current) && state.status === "playing") return;
  start(app, await chosenPlay(choice));
}

/** Shows the board that the address names, if it is not there yet. The saved game stays until a move is made on it. */
export async function followLink(app: App): Promise<void> {
  try {
    const choice = readLink(new URL(location.href));
    if (choice && !(isOneBoard(choice) && isSame(choice, app.play.choice))) show(app, await chosenPlay(choice));
  } catch (error) {
    throw new Error(`This link does not open a board. ${explain(error)}`);
  }
}

/** Takes up the saved game: at once after a reload, and paused on a later visit. */
export function resume(app: App): void {
  try {
    const play = savedPlay();
    if (!play) return;
    app.setPlay(play);
    const [visit] = performance.getEntriesByType("navigation");
    if (visit instanceof PerformanceNavigationTiming && visit.type === "reload" && !document.hidden) play.resume("tab");
  } catch (error) {
    throw new Error(`The saved game is damaged, so here is a new one. ${explain(error)}`);
  }
}
