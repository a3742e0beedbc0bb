import { Advice } from "./advice";
import type { Face } from "./board/face";
import { Grid } from "./board/grid";
import { Viewport } from "./board/viewport";
import { find } from "./dom";
import { explain, type Message } from "./messages";
import { drawPanels } from "./panels/panels";
import type { Play } from "./play";
import type { Review } from "./review";
import { settings } from "./store/settings";
import type { Thinker } from "./thinker";
import type { Game, Mark, Remark, State } from "./wasm/engine";

/** Something that the player asked for. If it takes time, it returns a promise. */
export type Action = () => unknown;

/** What is on the screen: the player's game, or a review over it. Every change goes through `run`, which draws. */
export class App {
  readonly grid: Grid;
  settings = settings.read();
  advice: Advice;
  review: Review | undefined;
  /** Shown until the next input. */
  notice: Message | undefined;
  flagMode = false;
  /** The cell under a long press. */
  held: number | undefined;
  private marks: { of: Remark | undefined; cells: Map<number, Mark> } = { of: undefined, cells: new Map() };

  constructor(
    readonly thinker: Thinker,
    public play: Play,
  ) {
    const board = find("board", HTMLElement);
    this.grid = new Grid(board, new Viewport(find("stage", HTMLElement), board), (cell) => this.faceOf(cell));
    this.advice = new Advice(thinker);
  }

  get game(): Game {
    return (this.review ?? this.play).game;
  }

  get state(): State {
    return (this.review ?? this.play).state;
  }

  /** Whether the board is hidden by a pause. */
  get isCovered(): boolean {
    return !this.review && this.state.paused;
  }

  /** Whether every mine is shown. A proof rests on what the player saw, so it covers them again. */
  get isUncovered(): boolean {
    return !this.advice.hint && (this.review !== undefined || this.state.status === "won" || this.play.uncovered);
  }

  /** What the coach or the review has to say. */
  get remark(): Remark | undefined {
    return this.isCovered ? undefined : (this.advice.hint ?? this.review?.moment.remark);
  }

  /** Does what the player asked, and draws at once. What takes time is drawn again when done; what fails says why. */
  run(action: Action): void {
    this.notice = this.play.refusal = undefined;
    this.update(action);
  }

  /** As `run`, but leaves the latest message standing. */
  update(action: Action = () => {}): void {
    try {
      this.drawAfter(action());
    } catch (error) {
      this.complain(error);
    }
    this.draw();
  }

  /** Puts another game in place of the player's. */
  setPlay(play: Play): void {
    this.thinker.cancel();
    this.play.leave();
    this.play.game.free();
    this.play = play;
    this.advice = new Advice(this.thinker);
    this.setReview(undefined);
  }

  setReview(review: Review | undefined): void {
    this.review?.free();
    this.review = review;
    this.advice.showMap(false);
    if (review) this.play.pause("cover");
    else this.play.resume("cover");
    this.layOut();
  }

  /** Fits the board to the screen, with the cursor in the middle or on the cell that matters. */
  layOut(): void {
    const { width, height, focus } = this.state;
    this.grid.layOut(width, height);
    this.grid.cursor = focus ?? Math.floor(height / 2) * width + Math.floor(width / 2);
    this.fit();
  }

  fit(): void {
    // The panels decide how much room is left.
    drawPanels(this);
    this.grid.viewport.fit(Number(this.settings.cellSize) || undefined, !this.review);
    this.grid.viewport.centre(...this.grid.place(this.grid.cursor));
    this.draw();
  }

  private drawAfter(work: unknown): void {
    if (work instanceof Promise) work.catch((error: unknown) => this.complain(error)).then(() => this.draw());
  }

  private complain(error: unknown): void {
    this.notice = { text: explain(error), tone: "bad" };
  }

  private draw(): void {
    if (!this.review && this.state.status !== "playing") this.advice.showMap(false);
    this.advice.follow(this.game, this.state);
    this.drawAfter(this.advice.updateMap());
    const remark = this.remark;
    if (remark !== this.marks.of) this.marks = { of: remark, cells: new Map(remark?.marks) };
    this.grid.draw();
    drawPanels(this);
  }

  private faceOf(cell: number): Face {
    if (this.isCovered) return { look: "closed" };
    if (cell === this.play.dealing && !this.review) return { look: "pressed" };
    const [seen, { advice }] = [this.game.look(cell, false), this];
    const look = this.isUncovered ? this.game.look(cell, true) : seen;
    if (look !== seen && look !== "mine" && look !== "wrong") return { look, mark: "unopened" };
    // A hint speaks of "the marked cells", so the map's marks give way to it.
    const chance = advice.hint ? undefined : advice.chances?.[cell];
    return { look, mark: cell === this.held ? "held" : this.marks.cells.get(cell), chance };
  }
}
