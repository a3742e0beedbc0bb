import { Board } from "../../board/board";
import type { Face } from "../../board/face";
import { box, make } from "../../ui/dom";
import { nameOf } from "../../ui/keys";
import type { Stages } from "../../ui/stages";
import type { Reviewed } from "./reviewed";

/** More signs than this would slow the page, and tell nothing more. */
const MOST_SIGNS = 1000;

/** Puts an element at a place on a board, which is counted in cells. */
function place(element: HTMLElement, x: number, y: number): HTMLElement {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/** The player's board with the pointer over it, and on request the perfect game's beside it. */
export class Boards {
  readonly element: HTMLElement;
  private readonly player = new Board({ label: "Reviewed board", faceOf: (cell) => this.faceOf(cell) });
  private readonly perfect = new Board({
    label: "The perfect game",
    faceOf: (cell) => ({ look: this.game?.watch.perfectLook(cell) ?? "closed" }),
  });
  private readonly beside = make("figure", make("figcaption", "Perfect: knows the mines"), this.perfect.element);
  private readonly pointer = box("pointer");
  private readonly signs = box("signs");
  private game: Reviewed | undefined;
  private losses: { element: HTMLElement; clock: number }[] = [];
  private pointedOut: number[] = [];
  private isComparing = false;

  constructor(private readonly stages: Stages) {
    this.element = box("boards", make("figure", make("figcaption", "This game"), this.player.element), this.beside);
    this.player.overlay.append(this.signs, this.pointer);
    this.signs.ariaHidden = "true";
    new ResizeObserver(() => this.arrange()).observe(this.element);
    this.takeKeys();
    const { stage } = this.player.grid.viewport;
    stage.addEventListener("scroll", () =>
      this.perfect.grid.viewport.stage.scrollTo(stage.scrollLeft, stage.scrollTop),
    );
  }

  /** On a board that was reached by keyboard the arrows move the cursor, so that a screen reader can go over it. */
  private takeKeys(): void {
    for (const board of [this.player, this.perfect]) {
      board.cells.addEventListener("keydown", (event) => {
        const run = board.keys.find(([names]) => names.includes(nameOf(event)))?.[2];
        const byKeyboard = document.activeElement?.matches(":focus-visible") && !board.cells.matches(".pointed");
        if (!run || !byKeyboard || event.ctrlKey || event.altKey || event.metaKey) return;
        event.preventDefault();
        run(event);
      });
    }
  }

  show(game: Reviewed): void {
    const { width, height } = game.report;
    if (game !== this.game) {
      this.game = game;
      this.player.show(width, height);
      this.perfect.show(width, height);
      this.arrange();
    }
    this.losses = [];
    for (const { sign, losses } of game.clicks?.kinds ?? []) {
      for (const { cells, clock } of losses.slice(0, MOST_SIGNS)) {
        const signs = cells.map((cell) => place(make("b", sign), cell % width, Math.floor(cell / width)));
        this.losses.push({ element: make("div", ...signs), clock });
      }
    }
    this.signs.replaceChildren(...this.losses.map(({ element }) => element));
  }

  /** A board draws itself when its size changes, so it must let go of a game that is to be freed. */
  forget(): void {
    this.game = undefined;
  }

  draw(isComparing: boolean): void {
    if (!this.game) return;
    const { pointer, playing, cell, clock } = this.game.moment;
    this.pointedOut = [];
    this.element.classList.toggle("comparing", isComparing);
    if (isComparing !== this.isComparing) {
      this.isComparing = isComparing;
      this.arrange();
    }
    this.pointer.hidden = !pointer;
    if (pointer) place(this.pointer, ...pointer);
    if (playing && cell !== undefined) this.player.grid.viewport.reveal([this.player.grid.place(cell)]);
    this.player.draw();
    if (!isComparing) return;
    this.perfect.draw();
    for (const loss of this.losses) loss.element.hidden = loss.clock > clock;
  }

  /** Brings some cells into sight, with that of the move. */
  reveal(cells: number[]): void {
    if (!this.game) return;
    const { cell } = this.game.moment;
    this.player.reveal(cell === undefined ? cells : [...cells, cell]);
  }

  /** Marks some cells until the next drawing. */
  pointOut(cells: number[]): void {
    this.pointedOut = cells;
    this.player.reveal(cells);
  }

  /** Two boards stand side by side or one above the other, whichever leaves their cells larger. */
  private arrange(): void {
    if (!this.game) return;
    const across = this.element.offsetWidth / this.game.report.width;
    const down = this.element.offsetHeight / this.game.report.height;
    this.element.classList.toggle("stacked", down > across);
    this.player.fit();
    this.perfect.fit();
  }

  private faceOf(cell: number): Face {
    if (!this.game) return { look: "closed" };
    const { watch, moment } = this.game;
    const face: Face = { look: watch.look(cell), mark: this.stages.markOf(cell), chance: watch.chance(cell) };
    if (this.pointedOut.includes(cell)) face.mark = "guess";
    if (cell === moment.cell && !moment.playing && !this.isComparing) face.mark ??= "played";
    if (watch.isUnopened(cell)) face.mark ??= "unopened";
    return { ...face, plainChance: true };
  }
}
