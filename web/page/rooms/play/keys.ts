import type { Key } from "../../ui/keys";
import { speak } from "../../ui/messages";
import type { App } from "./app";
import { COMMANDS, type Command, perform } from "./commands";

function seek(forwards: boolean): Command {
  return {
    run({ board, game }): void {
      board.goTo(game.nextClosed(board.grid.cursor, forwards) ?? board.grid.cursor);
      board.focus();
    },
    when: (app) => !app.state.paused,
  };
}

const describe: Command = {
  run: (app) => speak(app.game.describe(app.board.grid.cursor)),
  when: (app) => !app.state.paused,
};

const escapeKey: Command = { run: (app) => (app.stages.current ? app.stages.clear() : COMMANDS.menu.run(app)) };

/** They are the terminal's, but that Tab leaves the board. */
const KEYS: [keys: string[], does: string, command: Command][] = [
  [["u"], "Undo", COMMANDS.undo],
  [["i", "w"], "Hint, or why", COMMANDS.hint],
  [["a"], "Let the solver move", COMMANDS.solve],
  [["x"], "Map of chances", COMMANDS.map],
  [["p"], "Pause", COMMANDS.pause],
  [["n", "F2"], "New game", COMMANDS.new],
  [["r"], "Retry this board", COMMANDS.retry],
  [["v"], "Review", COMMANDS.review],
  [["m"], "Choose a board", COMMANDS.menu],
  [["Escape"], "Close the hint, or choose a board", escapeKey],
  [["d"], "Say the cells around", describe],
  [["]"], "Next closed cell", seek(true)],
  [["["], "Previous closed cell", seek(false)],
];

export function keysOf(app: App): Key[] {
  const own = KEYS.map(([keys, does, command]): Key => [keys, does, () => perform(app, command)]);
  return [...own, ...app.stages.keys, ...app.board.keys];
}
