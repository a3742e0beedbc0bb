import type { App } from "../app";
import { isClosed } from "../board/face";
import type { Point } from "../board/viewport";
import { click, inMode, letGo, takesMoves, uncover } from "./clicks";
import { Glide } from "./glide";

const LONG_PRESS_MS = 320;
/** How far a finger may slip, in pixels, and still tap. */
const SLIP = 10;

/** One finger that is still where it came down. */
interface Press {
  cell: number;
  origin: Point;
  since: number;
  timer: number;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The middle of the first two fingers, and how far apart they are. */
function grip(first: Point, second: Point = first): Point & { spread: number } {
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread: distance(first, second) };
}

/** Fingers and pens. A move is made only when a lone finger lifts where it came down, so nothing else can make one. */
class Fingers {
  private readonly points = new Map<number, Point>();
  private readonly stage: HTMLElement;
  private readonly glide: Glide;
  private press: Press | undefined;

  constructor(private readonly app: App) {
    this.stage = app.grid.viewport.stage;
    this.glide = new Glide(this.stage);
  }

  pointerdown(event: PointerEvent): void {
    this.endPress();
    if (!(event.target instanceof Node && this.stage.contains(event.target))) return;
    // Without this the browser would follow up with mouse events.
    event.preventDefault();
    const [cell, origin] = [this.app.grid.cellOf(event.target), { x: event.x, y: event.y }];
    const wasGliding = this.glide.stop();
    if (event.isPrimary) this.points.clear();
    this.points.set(event.pointerId, origin);
    if (cell === undefined || !event.isPrimary || wasGliding) return;
    this.press = { cell, origin, since: event.timeStamp, timer: setTimeout(() => this.hold(cell), LONG_PRESS_MS) };
    if (takesMoves(this.app)) this.app.update(() => void this.app.game.press("left", cell));
  }

  pointermove(event: PointerEvent): void {
    const [from, to] = [this.points.get(event.pointerId), { x: event.x, y: event.y }];
    if (!from || (this.press && distance(this.press.origin, to) <= SLIP)) return;
    this.endPress();
    // The cell under the finger may lose its element as the board moves.
    this.stage.setPointerCapture(event.pointerId);
    const other = [...this.points].find(([id]) => id !== event.pointerId)?.[1];
    const [before, after] = [grip(from, other), grip(to, other)];
    this.points.set(event.pointerId, to);
    this.glide.drag(before.x - after.x, before.y - after.y, event.timeStamp);
    if (before.spread > SLIP && after.spread > SLIP) {
      this.glide.stop();
      this.app.update(() => this.app.grid.viewport.zoom(after.spread / before.spread, after));
    }
  }

  pointerup(event: PointerEvent): void {
    const { press } = this;
    if (!this.points.has(event.pointerId)) return;
    this.pointercancel(event);
    if (press && distance(press.origin, event) <= SLIP)
      this.tap(press.cell, event.timeStamp - press.since >= LONG_PRESS_MS);
    else if (this.points.size === 0) this.glide.release(event.timeStamp);
  }

  pointercancel(event: PointerEvent): void {
    this.points.delete(event.pointerId);
    this.endPress();
  }

  private hold(cell: number): void {
    const { app } = this;
    if (!takesMoves(app) || !isClosed(app.game.look(cell, false))) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    app.update(() => {
      letGo(app);
      app.held = cell;
    });
  }

  private tap(cell: number, long: boolean): void {
    const { app } = this;
    app.grid.focus(cell);
    // A slow tap on a number still chords.
    const marks = long && (app.settings.flagNeighbours || isClosed(app.game.look(cell, false)));
    app.run(() => (takesMoves(app) ? click(app, inMode(app, marks ? "mark" : "open", cell), cell) : uncover(app)));
  }

  private endPress(): void {
    if (!this.press) return;
    clearTimeout(this.press.timer);
    this.press = undefined;
    this.app.update(() => letGo(this.app));
  }
}

export function listenToTouch(app: App): void {
  const fingers = new Fingers(app);
  // Safari follows a tap with mouse events unless this is cancelled too.
  app.grid.viewport.stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => event.pointerType !== "mouse" && fingers[type](event));
  }
}
