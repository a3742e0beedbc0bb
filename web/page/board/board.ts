import { settings } from "../store/settings";
import { box } from "../ui/dom";
import type { Key } from "../ui/keys";
import { type Click, type Look, Mouse } from "../wasm/core";
import { type Face, isClosed } from "./face";
import { type Cell, Grid } from "./grid";
import type { Hand } from "./hand";
import { clickKeys, cursorKeys } from "./keys";
import { listenToMouse } from "./mouse";
import { listenToTouch } from "./touch";
import { type Place, Viewport } from "./viewport";

export interface BoardOptions {
  label: string;
  faceOf(cell: Cell): Face;
  /** Without it the board is only looked at, and its cells may be small. */
  onClick?(click: Click, cell: Cell, event: Event): void;
  /** Whether cells give way under a press just now. */
  takesMoves?(): boolean;
  /** Whether a long press on an open cell marks it. */
  marksNumbers?(): boolean;
}

const PRESSABLE: Look[] = ["closed", "pencil", "start"];

/** A board on the screen, to look at and to play by mouse, touch and keyboard. It holds no game: it asks for faces. */
export class Board {
  /** Fills its parent. */
  readonly element: HTMLElement;
  /** Lies over the cells, whose size is `--cell`. */
  readonly overlay = box("overlay");
  readonly cells = box("cells");
  readonly grid: Grid;
  readonly keys: Key[];
  private readonly mouse = new Mouse();
  private held: Cell | undefined;
  /** The cells that are to stay in sight, even if the phone is turned. */
  private revealed: Place[] = [];
  /** What the size of the cells was last fitted to. */
  private fittedTo: string | undefined;

  constructor(private readonly options: BoardOptions) {
    Object.assign(this.cells, { role: "grid", ariaLabel: options.label });
    const sheet = box("board-sheet", this.cells, this.overlay);
    const stage = box("board-stage", sheet);
    this.element = box("board", stage);
    this.grid = new Grid(this.cells, new Viewport(this.element, stage, sheet), (cell) => this.faceOf(cell));

    const hand = this.hand();
    listenToMouse(hand);
    listenToTouch(hand);
    this.keys = [...(options.onClick ? clickKeys(hand) : []), ...cursorKeys(hand)];

    new ResizeObserver(() => this.draw()).observe(stage);
    addEventListener("resize", () => this.draw());
    let { cellSize } = settings.read();
    settings.watch(() => {
      if (cellSize === settings.read().cellSize) return;
      cellSize = settings.read().cellSize;
      this.grid.viewport.forgetZoom();
      this.fit();
    });
  }

  /** Takes on a board of this size, with the cursor on a cell or in the middle. */
  show(width: number, height: number, cursor?: Cell): void {
    this.revealed = [];
    this.mouse.letGo();
    this.mouse.width = width;
    this.grid.layOut(width, height);
    this.grid.cursor = cursor ?? Math.floor(height / 2) * width + Math.floor(width / 2);
    this.fit();
  }

  /** Fits the cells to the room that there is now, or as soon as the board can be seen. */
  fit(): void {
    this.fittedTo = undefined;
    this.draw();
  }

  /** Brings the cells up to date. A message that takes room from the board does not change their size. */
  draw(): void {
    const { grid } = this;
    if (grid.viewport.width === 0) return;
    // A phone's keyboard or address bar changes only the height.
    const screen = matchMedia("(pointer: coarse)").matches ? `${innerWidth}` : `${innerWidth}x${innerHeight}`;
    if (screen !== this.fittedTo) {
      if (this.element.offsetWidth === 0) return;
      this.fittedTo = screen;
      grid.viewport.fit(Number(settings.read().cellSize) || undefined, this.options.onClick !== undefined);
      grid.viewport.centre(...grid.place(grid.cursor));
      this.bringIntoSight();
    }
    grid.draw();
  }

  /** Brings cells into sight together, and zooms out for that until it is next called. */
  reveal(cells: Cell[]): void {
    this.revealed = cells.map((cell) => this.grid.place(cell));
    this.bringIntoSight();
    this.draw();
  }

  /** Puts the cursor on a cell, and brings it into sight. */
  goTo(cell: Cell): void {
    this.grid.goTo(cell);
    this.draw();
  }

  focus(): void {
    this.grid.focus();
  }

  private bringIntoSight(): void {
    this.grid.viewport.makeRoomFor(this.revealed);
    this.grid.viewport.reveal(this.revealed);
  }

  private hand(): Hand {
    const { options } = this;
    return {
      grid: this.grid,
      mouse: this.mouse,
      click: (click, cell, event) => options.onClick?.(click, cell, event),
      hold: (cell) => {
        this.held = cell;
        this.grid.draw();
      },
      isMarkable: (cell) =>
        this.takesMoves() && (isClosed(options.faceOf(cell).look) || options.marksNumbers?.() === true),
    };
  }

  private faceOf(cell: Cell): Face {
    const face = this.options.faceOf(cell);
    if (cell === this.held) return { ...face, mark: "held" };
    return PRESSABLE.includes(face.look) && this.isPressed(cell) ? { ...face, look: "pressed" } : face;
  }

  private takesMoves(): boolean {
    return this.options.takesMoves?.() ?? this.options.onClick !== undefined;
  }

  private isPressed(cell: Cell): boolean {
    const target = this.mouse.target();
    if (target === undefined || !this.mouse.isPressing(cell, true) || !this.takesMoves()) return false;
    return this.mouse.isPressing(cell, /\d/.test(this.options.faceOf(target).look));
  }
}
