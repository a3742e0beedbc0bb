import { clamp } from "../numbers";

/** Rows or columns from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Cell sizes in pixels: a board is fitted if that leaves `least`, and otherwise scrolls at `usual`. */
const FINGER = { least: 36, usual: 42 };
const MOUSE = { least: 16, usual: 28 };
const EYE = { least: 14, usual: 22 };
const LARGEST_FITTED = 52;
const [SMALLEST, LARGEST] = [11, 96];
const SCROLLBAR = 12;
/** The most cells that are elements at one time, give or take the margin. */
const MOST_CELLS = 3000;
const MARGIN_CELLS = 2;

/** How large the cells are, and which of them are in sight. */
export class Viewport {
  width = 1;
  height = 1;
  /** The size that zooming has reached. Cells are drawn at whole pixels. */
  private size = MOUSE.usual;

  constructor(
    readonly stage: HTMLElement,
    private readonly board: HTMLElement,
  ) {}

  get cell(): number {
    return Math.round(this.size);
  }

  /** Sets the cells to a fixed size, or else to suit the screen. Cells that are only looked at may be small. */
  fit(fixed: number | undefined, playable: boolean): void {
    this.setTableWidth("1fr");
    const across = Math.floor(this.stage.offsetWidth / this.width);
    const whole = Math.min(across, Math.floor(this.stage.offsetHeight / this.height), LARGEST_FITTED);
    const pointer = matchMedia("(pointer: coarse), (width < 560px)").matches ? FINGER : MOUSE;
    const { least, usual } = playable ? pointer : EYE;
    // Failing the whole board, its width alone is fitted, so that it pans only up and down.
    this.resize(fixed ?? [whole, Math.min(across, usual)].find((size) => size >= least) ?? usual);
  }

  /** Zooms, and keeps what is under `anchor` there. */
  zoom(factor: number, anchor: Point = this.middle()): void {
    const [before, cell] = [this.board.getBoundingClientRect(), this.cell];
    this.resize(this.size * factor);
    const [after, grown] = [this.board.getBoundingClientRect(), this.cell / cell];
    this.stage.scrollBy(
      after.x + (anchor.x - before.x) * grown - anchor.x,
      after.y + (anchor.y - before.y) * grown - anchor.y,
    );
  }

  centre(row: number, column: number): void {
    const { clientWidth, clientHeight } = this.stage;
    this.stage.scrollTo((column + 0.5) * this.cell - clientWidth / 2, (row + 0.5) * this.cell - clientHeight / 2);
  }

  /** Scrolls no further than it takes to show a cell and its neighbours. */
  reveal(row: number, column: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.stage;
    const near = (scroll: number, room: number, line: number): number =>
      clamp(scroll, (line + 2) * this.cell - room, (line - 1) * this.cell);
    this.stage.scrollTo(near(scrollLeft, clientWidth, column), near(scrollTop, clientHeight, row));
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

  private resize(size: number): void {
    const crowded = this.isHuge() ? Math.min(Math.sqrt((innerWidth * innerHeight) / MOST_CELLS), MOUSE.usual) : 0;
    this.size = clamp(size, Math.max(SMALLEST, crowded), LARGEST);
    const { style } = this.board;
    style.setProperty("--cell", `${this.cell}px`);
    style.width = `${this.width * this.cell}px`;
    style.height = `${this.height * this.cell}px`;
    this.setTableWidth(`${Math.max(this.width, 6) * this.cell + SCROLLBAR}px`);
  }

  /** Lets the column beside the board move up to it. */
  private setTableWidth(width: string): void {
    this.stage.closest("main")?.style.setProperty("--table-width", width);
  }
}
