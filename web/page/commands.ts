// What buttons and keys can ask for. A button names its command in `data-command`.

import type { App } from "./app";
import { hasWhy, nextStage, solverMove, toggleMap } from "./coaching";
import { openDialog } from "./dialogs/dialogs";
import { applySettings } from "./dialogs/settings";
import { fillShare } from "./dialogs/share";
import { fillTimes } from "./dialogs/times";
import { find } from "./dom";
import { download, openReview } from "./files";
import { choose, start, usualPlay } from "./games";
import { takesMoves, uncover } from "./input/clicks";
import { speak } from "./messages";
import { Play } from "./play";
import { THEMES } from "./store/settings";

export interface Command {
  /** Returns a promise if it takes time. */
  run(app: App): unknown;
  /** Whether it can be used. */
  when?(app: App): boolean;
  /** Whether its button is shown, if that is less often. */
  offered?(app: App): boolean;
  /** For a switch, whether it is on. */
  on?(app: App): boolean;
}

const isOver = (app: App): boolean => app.review !== undefined || app.state.status !== "playing";
const isOwnGameOver = (app: App): boolean => !app.review && isOver(app);

function undo(app: App): void {
  app.play.undo();
  if (app.state.focus !== undefined) app.grid.goTo(app.state.focus);
}

function retry(app: App): unknown {
  const { play, review, thinker } = app;
  if (review?.file) return choose(app, { board: review.file.board });
  return start(app, new Play(play.game.retry(), play.choice, thinker));
}

function nextTheme(app: App): void {
  const theme = THEMES[(THEMES.indexOf(app.settings.theme) + 1) % THEMES.length] ?? "system";
  applySettings(app, { ...app.settings, theme });
  speak(`Theme: ${theme}.`);
}

/** Shows another moment of the review. */
export function seek(app: App, index: number | undefined): void {
  if (!app.review || index === undefined) return;
  app.review.goTo(index);
  const { focus } = app.review.moment.remark;
  if (focus !== undefined) app.grid.goTo(focus);
}

function nextMistake(app: App): Promise<void> {
  app.update(() => seek(app, app.review?.nextMistake()));
  return nextStage(app);
}

function step(by: number): Command {
  return { run: (app) => seek(app, app.review && app.review.index + by) };
}

function dialog(id: string, fill?: (app: App) => void): Command {
  return {
    run(app): void {
      fill?.(app);
      openDialog(app, id);
    },
  };
}

const commands = {
  new: { run: (app) => start(app, usualPlay(app.thinker)) },
  retry: { run: retry, offered: isOver },
  undo: { run: undo, when: (app) => !app.review && !app.isCovered && app.state.moves > 0 },
  hint: { run: nextStage, when: (app) => takesMoves(app) || hasWhy(app) },
  solve: { run: solverMove, when: takesMoves },
  map: {
    run: toggleMap,
    when: (app) => app.review !== undefined || takesMoves(app),
    on: (app) => app.advice.mapShown,
  },
  pause: {
    run: (app) => (app.isCovered ? app.play.resume("player") : app.play.pause("player")),
    when: (app) => !isOver(app),
    on: (app) => app.isCovered,
  },
  flagMode: {
    run(app): void {
      app.flagMode = !app.flagMode;
    },
    when: (app) => !app.review,
    on: (app) => app.flagMode,
  },
  uncover: { run: uncover, when: (app) => app.state.status === "lost" && !app.isUncovered },
  review: {
    run: (app) => (app.review ? app.setReview(undefined) : openReview(app, app.game.record())),
    when: isOver,
    offered: isOwnGameOver,
  },
  back: step(-1),
  forward: step(1),
  mistake: {
    run: nextMistake,
    when: (app) => app.review?.nextMistake() !== undefined,
  },
  share: { ...dialog("share", fillShare), when: isOver },
  download: { run: download, when: (app) => isOver(app) && !app.review?.file },
  file: { run: () => find("file", HTMLInputElement).click() },
  theme: { run: nextTheme },
  menu: dialog("menu"),
  times: dialog("times", fillTimes),
  settings: dialog("settings"),
  help: dialog("help"),
} satisfies Record<string, Command>;

export const COMMANDS: Record<keyof typeof commands, Command> = commands;

export function commandOf(button: HTMLElement): Command {
  const found = Object.entries(COMMANDS).find(([name]) => name === button.dataset.command);
  if (!found) throw new Error(`There is no command ${button.dataset.command}.`);
  return found[1];
}

/** Runs a command, if it can be used. */
export function perform(app: App, command: Command): unknown {
  if (command.when?.(app) !== false) return command.run(app);
}
