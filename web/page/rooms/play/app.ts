import { Board } from "../../board/board";
import { type Face, isClosed } from "../../board/face";
import { dealer } from "../../engine/core";
import { settings } from "../../store/settings";
import { explain, type Message } from "../../ui/messages";
import { Stages } from "../../ui/stages";
import type { Click, Game, State } from "../../wasm/core";
import { Advice, thinker } from "./advice";
import type { Play } from "./play";

/** What is on the screen. Every change goes through `run`, which draws. */
export class App {
  readonly board = new Board({
    label: "Board",
    faceOf: (cell) => this.faceOf(cell),
    onClick: (click, cell) => this.run(() => this.input(click, cell)),
    takesMoves: () => this.play.isOpenToMoves,
    marksNumbers: () => settings.read().flagNeighbours,
  });
  readonly stages = new Stages((stage) => {
    this.update();
    this.board.reveal(this.stages.cells);
    if (stage?.focus !== undefined) this.board.goTo(stage.focus);
  });
  advice = new Advice();
  /** Shown until the next input. */
  notice: Message | undefined;

  constructor(
    public play: Play,
    private readonly drawPanels: () => void,
  ) {}

  get game(): Game {
    return this.play.game;
  }

  get state(): State {
    return this.play.state;
  }

  /** Whether every mine is shown. A proof rests on what the player saw, so it covers them again. */
  get isUncovered(): boolean {
    return !this.stages.current && (this.state.status === "won" || this.play.uncovered);
  }

  /** Does what the player asked, and draws at once. What takes time is drawn again when done; what fails says why. */
  run(action: () => unknown): void {
    this.notice = this.play.refusal = undefined;
    this.update(action);
  }

  /** As `run`, but leaves the latest message standing. */
  update(action: () => unknown = () => {}): void {
    try {
      this.drawAfter(action());
    } catch (error) {
      this.complain(error);
    }
    this.draw();
  }

  /** Puts another game in place of the player's. */
  setPlay(play: Play): void {
    thinker.cancel();
    dealer.cancel();
    this.play.leave();
    this.play.game.free();
    this.play = play;
    this.advice = new Advice();
    this.layOut();
  }

  layOut(): void {
    // The panels decide how much room is left.
    this.drawPanels();
    this.board.show(this.state.width, this.state.height, this.state.focus);
  }

  /** After a loss, shows the other mines. */
  uncover(): void {
    if (this.state.status !== "lost") return;
    this.play.uncovered = true;
    this.stages.clear();
  }

  /** In flag mode, opening and marking a closed cell change places. */
  private input(click: Click, cell: number): unknown {
    if (this.state.paused) return click === "open" && this.play.resume("player");
    if (!this.play.isOpenToMoves) return this.uncover();
    const swaps = settings.read().flagMode && this.state.started && isClosed(this.game.look(cell, false));
    const swapped = { open: "mark", mark: "open" }[click as string] as Click | undefined;
    return this.play.click((swaps && swapped) || click, cell, settings.read());
  }

  private drawAfter(work: unknown): void {
    if (work instanceof Promise) work.catch((error: unknown) => this.complain(error)).then(() => this.draw());
  }

  private complain(error: unknown): void {
    this.notice = { text: explain(error), tone: "bad" };
  }

  private draw(): void {
    if (this.state.status !== "playing") this.advice.showMap(false);
    if (this.advice.follow(this.game, this.state)) this.stages.clear();
    this.drawAfter(this.advice.updateMap());
    this.drawPanels();
    this.board.draw();
  }

  private faceOf(cell: number): Face {
    if (this.state.paused) return { look: "closed" };
    if (cell === this.play.dealing) return { look: "pressed" };
    const seen = this.game.look(cell, false);
    const look = this.isUncovered ? this.game.look(cell, true) : seen;
    if (look !== seen && look !== "mine" && look !== "wrong") return { look, mark: "unopened" };
    const plainChance = this.stages.current !== undefined;
    return { look, mark: this.stages.markOf(cell), chance: this.advice.chances?.[cell], plainChance };
  }
}
