// What buttons and keys can ask for. A button names its command in `data-command`.

import { go } from "../../shell/address";
import { analyzePosition } from "../../shell/open";
import { hold } from "../../store/games";
import { changeSettings, settings } from "../../store/settings";
import type { Help } from "../../wasm/core";
import type { App } from "./app";
import { openMenu } from "./menu";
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
const isInSight = (app: App): boolean => !app.play.isCovered;
const hasNumbers = (app: App): boolean => app.state.hasNumbers;
const takesMoves = (app: App): boolean => app.play.isOpenToMoves;
const asks = (help: Help) => (app: App) => app.game.ask(help);

function undo(app: App): void {
  app.play.undo();
  const { focus } = app.game.state();
  if (focus !== undefined) app.board.goTo(focus);
}

async function review({ play }: App): Promise<void> {
  const stored = play.game.stored();
  await play.slot.flush();
  if (stored) go("review", play.slot.number === undefined ? hold(stored) : String(play.slot.number));
}

function pause(app: App): unknown {
  if (app.play.isAway) return app.table.reclaim();
  return app.state.paused ? app.play.resume("player") : app.play.pause("player");
}

const commands = {
  new: { run: (app) => app.table.startUsual("given-up") },
  retry: { run: (app) => app.table.retry(), when: (app) => app.state.started && !app.play.isAway, offered: isOver },
  takeBack: {
    run: (app) => app.table.takeBack(),
    offered: (app) => app.table.previous !== undefined && !app.state.started && !app.stages.current,
  },
  undo: { run: undo, when: (app) => isInSight(app) && app.state.moves > 0 },
  hint: {
    run: asks("hint"),
    when: (app) => takesMoves(app) || (isLost(app) && isInSight(app)),
    offered: (app) => isPlaying(app) && hasNumbers(app),
  },
  why: { run: asks("why"), when: (app) => isInSight(app) && app.state.started },
  solve: { run: asks("solve-one"), when: takesMoves, offered: (app) => app.tellsMove },
  solveOn: { run: asks("solve-on"), when: takesMoves, offered: (app) => app.tellsMove },
  stop: { run: (app) => app.game.dismiss(), offered: (app) => app.state.solving },
  map: {
    run: asks("map"),
    when: takesMoves,
    offered: (app) => isPlaying(app) && hasNumbers(app),
    on: (app) => app.state.mapOn,
  },
  analyze: {
    run: (app) => analyzePosition(app.game.takePosition()),
    when: (app) => isInSight(app) && hasNumbers(app) && app.state.started,
    offered: (app) => hasNumbers(app) && app.state.status !== "won",
  },
  pause: {
    run: pause,
    when: (app) => app.play.isAway || (isPlaying(app) && !app.play.isDealing),
    offered: isPlaying,
    on: (app) => app.play.isCovered,
  },
  flagMode: {
    run: () => changeSettings({ flagMode: !settings.read().flagMode }),
    offered: isPlaying,
    on: () => settings.read().flagMode,
  },
  uncover: { run: (app) => app.game.uncover(), when: (app) => isLost(app) && !app.state.uncovered, offered: isLost },
  review: {
    run: review,
    when: (app) => isOver(app) && hasNumbers(app),
    offered: (app) => isOver(app) && hasNumbers(app),
  },
  share: { run: openShare, when: isOver, offered: isOver },
  menu: { run: openMenu },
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
