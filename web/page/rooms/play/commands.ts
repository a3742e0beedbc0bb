// What buttons and keys can ask for. A button names its command in `data-command`.

import { changeSettings, settings } from "../../store/settings";
import type { App } from "./app";
import { hasWhy, nextStage, solverMove, toggleMap } from "./coaching";
import { openReview } from "./files";
import { start, usualPlay } from "./games";
import { menu } from "./menu";
import { Play } from "./play";
import { openShare } from "./share";

export interface Command {
  /** Returns a promise if it takes time. */
  run(app: App): unknown;
  /** Whether it can be used. */
  when?(app: App): boolean;
  /** Whether its button is shown. */
  offered?(app: App): boolean;
  /** For a switch, whether it is on. */
  on?(app: App): boolean;
}

const isOver = (app: App): boolean => app.state.status !== "playing";
const isPlaying = (app: App): boolean => !isOver(app);
const isLost = (app: App): boolean => app.state.status === "lost";
const takesMoves = (app: App): boolean => app.play.isOpenToMoves;

function undo(app: App): void {
  app.play.undo();
  if (app.state.focus !== undefined) app.board.goTo(app.state.focus);
}

const commands = {
  new: { run: (app) => start(app, usualPlay()) },
  retry: { run: (app) => start(app, new Play(app.game.retry(), app.play.choice)), offered: isOver },
  undo: { run: undo, when: (app) => !app.state.paused && app.state.moves > 0 },
  hint: {
    run: nextStage,
    when: (app) => takesMoves(app) || hasWhy(app),
    offered: (app) => isPlaying(app) || hasWhy(app),
  },
  solve: { run: solverMove, when: takesMoves },
  map: { run: toggleMap, when: takesMoves, offered: isPlaying, on: (app) => app.advice.mapShown },
  pause: {
    run: (app) => (app.state.paused ? app.play.resume("player") : app.play.pause("player")),
    when: isPlaying,
    offered: isPlaying,
    on: (app) => app.state.paused,
  },
  flagMode: {
    run: () => changeSettings({ flagMode: !settings.read().flagMode }),
    offered: isPlaying,
    on: () => settings.read().flagMode,
  },
  uncover: { run: (app) => app.uncover(), when: (app) => isLost(app) && !app.isUncovered, offered: isLost },
  review: { run: (app) => openReview(app.game.record()), when: isOver, offered: isOver },
  share: { run: openShare, when: isOver, offered: isOver },
  menu: { run: () => menu.open() },
} satisfies Record<string, Command>;

export const COMMANDS: Record<keyof typeof commands, Command> = commands;

export function commandOf(button: HTMLElement): Command {
  const found = Object.entries(COMMANDS).find(([name]) => name === button.dataset.command);
  if (!found) throw new Error(`There is no command ${button.dataset.command}.`);
  return found[1];
}

/** Runs a command, if it can be used. */
export function perform(app: App, command: Command): void {
  app.run(() => command.when?.(app) !== false && command.run(app));
}
