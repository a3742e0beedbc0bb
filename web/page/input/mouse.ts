import type { App } from "../app";
import { clamp } from "../numbers";
import type { Button, Click } from "../wasm/engine";
import { click, inMode, letGo, takesMoves, uncover } from "./clicks";

const BUTTONS: Button[] = ["left", "middle", "right"];
/** The bit of each button in `MouseEvent.buttons`. */
const BITS = [1, 4, 2];

/** Hands presses and releases to the engine, which knows what they mean. Pointer events would hide a second button. */
function listenToButtons(app: App): void {
  const { grid } = app;
  /** Each button that is down, and what it counts as: with Ctrl, the left one is the right. */
  const held = new Map<number, Button>();
  let over: number | undefined;

  const forget = (): void => {
    held.clear();
    letGo(app);
  };
  const act = (kind: Click | undefined, cell: number | undefined): Promise<void> | undefined =>
    kind && cell !== undefined ? click(app, inMode(app, kind, cell), cell) : undefined;

  grid.viewport.stage.addEventListener("mousedown", (event) => {
    const button = event.button === 0 && event.ctrlKey ? "right" : BUTTONS[event.button];
    const cell = grid.cellOf(event.target);
    if (!button || cell === undefined) return;
    // The middle button would scroll, and any button would select.
    event.preventDefault();
    // A release can get lost, behind another window for one.
    if ([...held.keys()].some((down) => down === event.button || !(event.buttons & (BITS[down] ?? 0)))) forget();
    over = cell;
    grid.focus(cell);
    app.run(() => {
      if (!takesMoves(app)) return uncover(app);
      held.set(event.button, button);
      return act(app.game.press(button, cell), cell);
    });
  });

  addEventListener("mousemove", (event) => {
    const cell = grid.cellOf(event.target);
    if (held.size > 0 && cell !== over) app.update(() => app.play.game.drag(cell));
    over = cell;
  });

  addEventListener("mouseup", (event) => {
    const [button, cell] = [held.get(event.button), grid.cellOf(event.target)];
    held.delete(event.button);
    if (button) app.update(() => act(app.play.game.release(button, cell), cell));
  });

  addEventListener("blur", () => app.update(forget));
}

/** Some systems show their menu on release, wherever the mouse is by then. */
function suppressMenu(stage: HTMLElement): void {
  const isOnStage = ({ target }: Event): boolean => target instanceof Node && stage.contains(target);
  let pressedOnStage = false;
  addEventListener("pointerdown", (event) => {
    pressedOnStage = isOnStage(event);
  });
  addEventListener("contextmenu", (event) => {
    if (pressedOnStage || isOnStage(event)) event.preventDefault();
  });
}

export function listenToMouse(app: App): void {
  const { viewport } = app.grid;
  listenToButtons(app);
  suppressMenu(viewport.stage);
  // A pinch on a touchpad comes this way too, in small steps.
  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    app.update(() => viewport.zoom(Math.exp(clamp(-event.deltaY, -15, 15) / 100), event));
  };
  viewport.stage.addEventListener("wheel", zoom, { passive: false });
}
