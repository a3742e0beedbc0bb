import { setAttribute } from "../ui/dom";
import { clamp } from "../ui/numbers";

/** Rows or columns from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Place = [row: number, column: number];

/** Cell sizes in pixels: a board is fitted if that leaves `least`, and otherwise scrolls at `usual`. */
const FINGER = { least: 28, usual: 38 };
const MOUSE = { least: 16, usual: 28 };
const EYE = { least: 11, usual: 22 };
/** A board with no longer side than this is shown whole even with smaller cells, as it would look whole if cut. */
const SMALL_BOARD = { side: 10, least: 22 };
const LARGEST_FITTED = 52;
const SMALLEST = 11;
const LARGEST = 96;
/** How small the cells may get, for a while, to bring some of them into sight together. */
const SMALLEST_REVEALED = 14;
const SCROLLBAR = 12;
/** The most cells that are elements at one time, give or take the margin. */
const MOST_CELLS = 3000;
const MARGIN_CELLS = 2;

function spanOf(lines: number[]): Span {
  return {
    start: lines.reduce((one, other) => Math.min(one, other)),
    end: lines.reduce((one, other) => Math.max(one, other)) + 1,
  };
}

/** How large the cells are, and which of them are in sight. */
export class Viewport {
  width = 0;
  height = 0;
  /** The size of the cells just now. They are drawn at whole pixels. */
  private size = MOUSE.usual;
  private fitted = MOUSE.usual;
  /** The size that the player has zoomed to. It lasts until a board of another shape comes. */
  private zoomed: number | undefined;

  /** `frame` holds `stage`, which scrolls over `sheet`, which is as large as the board. */
  constructor(
    private readonly frame: HTMLElement,
    readonly stage: HTMLElement,
    private readonly sheet: HTMLElement,
  ) {}

  get cell(): number {
    return Math.round(this.size);
  }

  get isSmall(): boolean {
    return Math.max(this.width, this.height) <= SMALL_BOARD.side;
  }

  setBoard(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.forgetZoom();
  }

  forgetZoom(): void {
    this.zoomed = undefined;
  }

  /** Sets the cells to a fixed size, or else to suit the screen. Cells that are only looked at may be small. */
  fit(fixed: number | undefined, playable: boolean): void {
    this.setFrameWidth("1fr");
    const across = Math.floor(this.stage.offsetWidth / this.width);
    const whole = Math.min(across, Math.floor(this.stage.offsetHeight / this.height), LARGEST_FITTED);
    const pointer = matchMedia("(pointer: coarse), (width < 540px)").matches ? FINGER : MOUSE;
    const { least, usual } = playable ? pointer : EYE;
    // Failing the whole board, its width alone is fitted, so that it pans only up and down.
    const suited = [whole, Math.min(across, usual)].find((size) => size >= least) ?? usual;
    this.fitted = fixed ?? (this.isSmall && whole >= SMALL_BOARD.least ? whole : suited);
    this.resize(this.zoomed ?? this.fitted);
  }

  /** Zooms, and keeps what is under `anchor` there. */
  zoom(factor: number, anchor: Point = this.middle()): void {
    this.resizeAround(this.size * factor, anchor);
    this.zoomed = this.size;
  }

  centre(row: number, column: number): void {
    const { clientWidth, clientHeight } = this.stage;
    this.stage.scrollTo((column + 0.5) * this.cell - clientWidth / 2, (row + 0.5) * this.cell - clientHeight / 2);
  }

  /** Shrinks the cells until these fit on the screen together, or with none gives them their usual size again. */
  makeRoomFor(places: Place[]): void {
    const usual = this.zoomed ?? this.fitted;
    let size = usual;
    if (places.length > 0) {
      const rows = spanOf(places.map(([row]) => row));
      const columns = spanOf(places.map(([, column]) => column));
      const down = this.stage.clientHeight / (rows.end - rows.start);
      const across = this.stage.clientWidth / (columns.end - columns.start);
      size = Math.min(usual, Math.max(Math.floor(Math.min(down, across)), SMALLEST_REVEALED));
    }
    if (size !== this.size) this.resizeAround(size, this.middle());
  }

  /** Scrolls no further than it takes to show some cells, and their neighbours if there is room. */
  reveal(places: Place[]): void {
    if (places.length === 0) return;
    const near = (scroll: number, room: number, { start, end }: Span): number => {
      const margin = Math.min(this.cell, (room - (end - start) * this.cell) / 2);
      return clamp(scroll, end * this.cell + margin - room, start * this.cell - margin);
    };
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.stage;
    this.stage.scrollTo(
      near(scrollLeft, clientWidth, spanOf(places.map(([, column]) => column))),
      near(scrollTop, clientHeight, spanOf(places.map(([row]) => row))),
    );
  }

  /** Shades each edge beyond which the board goes on. */
  showEdges(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.stage;
    const beyond = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    const edges = Object.entries(beyond).filter(([, pixels]) => pixels > this.cell / 4);
    setAttribute(this.frame, "data-more", edges.map(([edge]) => edge).join(" "));
  }

  /** Where a point of the screen is on the board, in cells from its top left corner. */
  locate({ x, y }: Point): Point {
    const corner = this.sheet.getBoundingClientRect();
    return { x: (x - corner.x) / this.cell, y: (y - corner.y) / this.cell };
  }

  rowsPerScreen(): number {
    return Math.max(1, Math.floor(this.stage.clientHeight / this.cell));
  }

  /** The rows and columns that need elements: all of a usual board, and of a huge one those in sight. */
  window(): [Span, Span] {
    const span = (scroll: number, room: number, lines: number): Span => ({
      start: clamp(Math.floor(scroll / this.cell) - MARGIN_CELLS, 0, lines - 1),
      end: Math.min(Math.ceil((scroll + room) / this.cell) + MARGIN_CELLS, lines),
    });
    if (!this.isHuge()) return [span(0, Infinity, this.height), span(0, Infinity, this.width)];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.stage;
    return [span(scrollTop, clientHeight, this.height), span(scrollLeft, clientWidth, this.width)];
  }

  private isHuge(): boolean {
    return this.width * this.height > MOST_CELLS / 2;
  }

  private middle(): Point {
    const { x, y, width, height } = this.stage.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  private resizeAround(size: number, anchor: Point): void {
    const before = this.locate(anchor);
    this.resize(size);
    const after = this.locate(anchor);
    this.stage.scrollBy((before.x - after.x) * this.cell, (before.y - after.y) * this.cell);
  }

  private resize(size: number): void {
    const crowded = this.isHuge() ? Math.min(Math.sqrt((innerWidth * innerHeight) / MOST_CELLS), MOUSE.usual) : 0;
    this.size = clamp(size, Math.max(SMALLEST, crowded), LARGEST);
    const { style } = this.sheet;
    style.setProperty("--cell", `${this.cell}px`);
    style.width = `${this.width * this.cell}px`;
    style.height = `${this.height * this.cell}px`;
    const widest = Math.max(this.cell, Math.round(this.zoomed ?? this.fitted));
    this.setFrameWidth(`${Math.max(this.width, 6) * widest + SCROLLBAR}px`);
  }

  /** Lets the column beside the board move up to it. */
  private setFrameWidth(width: string): void {
    this.frame.closest<HTMLElement>(".desk")?.style.setProperty("--board-width", width);
  }
}
