import type { App } from "../app";
import { COMMANDS, type Command, perform } from "../commands";
import { speak } from "../messages";
import type { Click } from "../wasm/engine";
import { click, uncover } from "./clicks";

const JUMP = 5;

/** A command for the board, which takes the focus. */
function onBoard(run: Command["run"]): Command {
  return {
    run(app): unknown {
      app.grid.focus();
      return run(app);
    },
  };
}

function walk(rows: number, columns: number): Command {
  return onBoard((app) => app.grid.walk(rows, columns));
}

function page(by: number): Command {
  return onBoard(({ grid }) => grid.walk(by * grid.viewport.rowsPerScreen(), 0));
}

function seek(forwards: boolean): Command {
  const command = onBoard(({ grid, game }) => grid.goTo(game.nextClosed(grid.cursor, forwards) ?? grid.cursor));
  return { ...command, when: (app) => !app.isCovered };
}

function play(kind: Click): Command {
  return onBoard((app) =>
    app.isCovered && kind === "open" ? app.play.resume("player") : click(app, kind, app.grid.cursor),
  );
}

function zoom(factor: number): Command {
  return { run: (app) => app.grid.viewport.zoom(factor) };
}

const describe: Command = { run: (app) => speak(app.game.describe(app.grid.cursor)), when: (app) => !app.isCovered };
const leave: Command = { run: (app) => (app.review ? COMMANDS.review : COMMANDS.menu).run(app) };

/** The keys, for input and for the help. They are the terminal's, but that Tab leaves the board. */
export const KEYS: [keys: string[], does: string, command: Command][] = [
  [["Space", "Enter"], "Open, or chord", play("open")],
  [["f"], "Flag", play("mark")],
  [["c"], "Chord", play("chord")],
  [["u"], "Undo", COMMANDS.undo],
  [["i", "w"], "Hint, or why", COMMANDS.hint],
  [["a"], "Let the solver move", COMMANDS.solve],
  [["x"], "Map of chances", COMMANDS.map],
  [["p"], "Pause", COMMANDS.pause],
  [["n", "F2"], "New game", COMMANDS.new],
  [["r"], "Retry this board", COMMANDS.retry],
  [["v"], "Review", COMMANDS.review],
  [[","], "Previous move", COMMANDS.back],
  [["."], "Next move", COMMANDS.forward],
  [["m"], "Choose a board", COMMANDS.menu],
  [["Escape"], "Back", leave],
  [["s"], "Settings", COMMANDS.settings],
  [["t"], "Next theme", COMMANDS.theme],
  [["?", "F1"], "Help", COMMANDS.help],
  [["d"], "Say the cells around", describe],
  [["]"], "Next closed cell", seek(true)],
  [["["], "Previous closed cell", seek(false)],
  [["Left", "h"], "Left", walk(0, -1)],
  [["Right", "l"], "Right", walk(0, 1)],
  [["Up", "k"], "Up", walk(-1, 0)],
  [["Down", "j"], "Down", walk(1, 0)],
  [["Shift+Left", "H"], `${JUMP} left`, walk(0, -JUMP)],
  [["Shift+Right", "L"], `${JUMP} right`, walk(0, JUMP)],
  [["Shift+Up", "K"], `${JUMP} up`, walk(-JUMP, 0)],
  [["Shift+Down", "J"], `${JUMP} down`, walk(JUMP, 0)],
  [["Home", "0"], "Start of the row", walk(0, -Infinity)],
  [["End", "$"], "End of the row", walk(0, Infinity)],
  [["g"], "Top row", walk(-Infinity, 0)],
  [["G"], "Bottom row", walk(Infinity, 0)],
  [["PageUp"], "A screen up", page(-1)],
  [["PageDown"], "A screen down", page(1)],
  [["+", "="], "Zoom in", zoom(1.2)],
  [["-"], "Zoom out", zoom(1 / 1.2)],
];

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "Space";
  // Caps Lock does not count.
  if (key.length === 1) return shiftKey ? key.toUpperCase() : key.toLowerCase();
  return (shiftKey ? "Shift+" : "") + key.replace("Arrow", "");
}

/** Whether the key belongs to the browser, or to the control that has the focus. */
function isTaken(event: KeyboardEvent, name: string): boolean {
  const modified = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (modified || document.querySelector("dialog[open]") || /^(Shift\+)?(Tab|Shift)$/.test(name)) return true;
  if (event.target instanceof HTMLButtonElement) return name === "Space" || name === "Enter";
  return event.target instanceof HTMLInputElement && name.length > 1 && name !== "Escape";
}

export function listenToKeys(app: App): void {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (isTaken(event, name) || (name.length === 1 && !app.settings.letterKeys)) return;
    const command = KEYS.find(([keys]) => keys.includes(name))?.[2];
    if (command) event.preventDefault();
    // A key that is held down does not show the mines of the game that it has just lost.
    app.run(() => {
      if (!event.repeat && command !== COMMANDS.undo && command !== COMMANDS.hint) uncover(app);
      return command && perform(app, command);
    });
  });
}
