import type { Key } from "../ui/keys";
import type { Click } from "../wasm/core";
import type { Hand } from "./hand";

const JUMP = 5;
const ZOOM = 1.2;

/** The keys that click the cell under the cursor. */
export function clickKeys(hand: Hand): Key[] {
  const click = (kind: Click) => (event: Event) => {
    hand.grid.focus();
    hand.click(kind, hand.grid.cursor, event);
  };
  return [
    [["Space", "Enter"], "Open, or chord", click("open")],
    [["f", "Shift+Space"], "Flag", click("mark")],
    [["c"], "Chord", click("chord")],
  ];
}

/** The keys that move the cursor, and zoom. They are the terminal's. */
export function cursorKeys({ grid }: Hand): Key[] {
  const walk = (rows: number, columns: number) => () => {
    grid.walk(rows, columns);
    grid.draw();
    grid.focus();
  };
  const zoom = (factor: number) => () => {
    grid.viewport.zoom(factor);
    grid.draw();
  };
  return [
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
    [["PageUp"], "A screen up", () => walk(-grid.viewport.rowsPerScreen(), 0)()],
    [["PageDown"], "A screen down", () => walk(grid.viewport.rowsPerScreen(), 0)()],
    [["+", "="], "Zoom in", zoom(ZOOM)],
    [["-"], "Zoom out", zoom(1 / ZOOM)],
  ];
}
