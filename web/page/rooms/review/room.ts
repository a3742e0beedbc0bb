// `#review/12` shows a game of the history. The library's playback holds where it stands; this draws it.

import "./style.css";
import { fullEngine, newThinker } from "../../engine/full";
import { playRecord } from "../../shell/open";
import type { Room } from "../../shell/room";
import { loadGame } from "../../store/games";
import { button, fromHtml, icon, iconButton, setAttribute, setText, within } from "../../ui/dom";
import type { Key } from "../../ui/keys";
import { attempt, explain, toast } from "../../ui/messages";
import { clockText } from "../../ui/numbers";
import { Stages } from "../../ui/stages";
import type { Watch } from "../../wasm/full";
import { Boards } from "./boards";
import { Pages } from "./pages";
import html from "./review.html";
import { Reviewed } from "./reviewed";
import { Strip } from "./strip";

const SPEEDS = [1, 2, 4, 8, 0.5];
const JUMP = 10;

class ReviewRoom implements Room {
  readonly element = fromHtml(html);
  readonly keys: Key[];
  private readonly thinker = newThinker();
  private readonly stages = new Stages(
    () => this.boards.reveal(this.stages.cells),
    (by) => this.act((watch) => watch.turn(by > 0)),
  );
  private readonly boards: Boards = new Boards(this.stages);
  private readonly strip = new Strip((place) => this.visit((watch) => watch.goTo(place)));
  private readonly pages: Pages;
  private readonly playButton = button("Watch", () => this.playOrStop(), "play");
  private readonly mapButton = iconButton("Map of chances", () => this.act((watch) => watch.switchMap()), "percent");
  private readonly speedButton = within(this.element, "#speed", HTMLElement);
  private game: Reviewed | undefined;
  /** Stands for the game that is being loaded, so that a later one can overtake it. */
  private loading: object | undefined;
  private speed = 1;
  private frame = 0;

  constructor() {
    this.pages = new Pages(this.element, this.stages, {
      onChange: () => this.draw(),
      goTo: (place) => this.visit((watch) => watch.goTo(place)),
      goToLoss: (loss) => {
        this.act((watch) => watch.goToEvent(loss.event));
        this.boards.pointOut(loss.cells);
      },
    });
    const step = (by: number) => () => this.act((watch) => watch.step(by));
    const playOn = (): unknown => this.game && playRecord(this.game.watch.playOn());
    this.playButton.className = "primary";
    this.speedButton.addEventListener("click", () => this.nextSpeed());
    this.speedButton.after(this.mapButton);
    within(this.element, ".panel", HTMLElement).before(this.boards.element, this.strip.element);
    within(this.element, ".tools", HTMLElement).append(
      button("Back", step(-1), "left"),
      this.playButton,
      button("Next", step(1), "right"),
      button("Mistake", () => this.nextMistake(true), "mine"),
      button("Play on", () => attempt(playOn), "grid"),
    );
    this.keys = [
      [["Space", "p"], "Watch, or stop", () => this.playOrStop()],
      [["f"], "Another speed", () => this.nextSpeed()],
      [["Left", "h"], "The move before", step(-1)],
      [["Right", "l"], "The next move", step(1)],
      [["Shift+Left", "H"], `${JUMP} moves back`, step(-JUMP)],
      [["Shift+Right", "L"], `${JUMP} moves on`, step(JUMP)],
      [["Home", "g"], "The first move", () => this.act((watch) => watch.goTo(0))],
      [["End", "G"], "The end", () => this.act((watch) => watch.goTo(undefined))],
      [["]"], "The next mistake", () => this.nextMistake(true)],
      [["["], "The mistake before", () => this.nextMistake(false)],
      [["S"], "The slowest moves", () => this.visit((watch) => watch.nextSlowest())],
      [["i", "w", "."], "The next step of the proof", () => this.visit((watch) => watch.turn(true))],
      [["I", "W", ","], "The step before", () => this.visit((watch) => watch.turn(false))],
      [["x"], "Map of chances", () => this.act((watch) => watch.switchMap())],
      [["r"], "Play on from here", playOn],
    ];
  }

  async enter(key: string): Promise<void> {
    // Back from playing on finds the review where it was left.
    if (this.game?.key === key && this.game.isSameAs(await loadGame(key))) return this.draw();
    const loading = {};
    this.loading = loading;
    this.thinker.cancel();
    this.boards.forget();
    this.game?.watch.free();
    this.game = undefined;
    this.showOnly("Judging the moves…");
    try {
      const game = await this.load(key);
      if (loading !== this.loading) return game.watch.free();
      this.show(game);
      game.clicks = game.watch.addClicks(await this.thinker.ask("judgeClicks", game.record));
      this.boards.show(game);
      this.pages.refresh();
      this.draw();
    } catch (error) {
      if (loading === this.loading) this.showOnly(explain(error));
    }
  }

  leave(): void {
    if (this.game?.moment.playing) this.act((watch) => watch.stop());
  }

  private async load(key: string): Promise<Reviewed> {
    const stored = await loadGame(key);
    const record = stored?.record;
    if (!record) throw new Error("That game is not stored here. Progress lists those that are.");
    const [{ Watch }, review] = await Promise.all([fullEngine(), this.thinker.ask("judgeMoves", record)]);
    return new Reviewed(key, stored, record, new Watch(stored, review));
  }

  private showOnly(message: string): void {
    this.element.dataset.empty = "";
    setText(within(this.element, "#reviewed", HTMLElement), "");
    this.pages.tell(message);
  }

  private show(game: Reviewed): void {
    const { report } = game;
    this.game = game;
    delete this.element.dataset.empty;
    setText(within(this.element, "#reviewed", HTMLElement), [report.board, report.player].filter(Boolean).join(", "));
    game.watch.setSpeed(this.speed);
    this.strip.show(report);
    this.pages.show(game);
    this.boards.show(game);
    this.draw();
  }

  private act(change: (watch: Watch) => void): void {
    if (!this.game) return;
    change(this.game.watch);
    this.draw();
  }

  /** Goes to a move, and shows what the coach says of it. */
  private visit(change: (watch: Watch) => void): void {
    this.pages.turnTo("Move");
    this.act(change);
  }

  private playOrStop(): void {
    this.act((watch) => (this.game?.moment.playing ? watch.stop() : watch.play()));
  }

  private nextSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
    this.act((watch) => watch.setSpeed(this.speed));
  }

  private nextMistake(forwards: boolean): void {
    if (this.game?.report.mistakes.length === 0) toast("This game has no mistake to study.");
    else this.visit((watch) => watch.nextMistake(forwards));
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    const { game } = this;
    if (!game) return;
    const moment = game.advance();
    this.stages.follow(this.pages.current === "Move" ? moment.shown : undefined);
    this.boards.draw(this.pages.current === "Clicks");
    this.strip.follow(moment.place);
    this.pages.follow(moment);
    this.drawControls(game);
    if (moment.playing) this.frame = requestAnimationFrame(() => this.draw());
    attempt(() => this.think(game));
  }

  private drawControls({ moment }: Reviewed): void {
    setText(within(this.element, "#review-clock", HTMLElement), clockText(moment.clock, true));
    setText(this.speedButton, `${this.speed}×`);
    this.speedButton.title = `Speed: ${this.speed} times real time`;
    setAttribute(this.mapButton, "aria-pressed", String(moment.mapOn));
    const label = moment.playing ? "Stop" : "Watch";
    if (this.playButton.textContent !== label) {
      this.playButton.replaceChildren(icon(moment.playing ? "pause" : "play"), label);
    }
  }

  /** Has the worker explain the move that is shown. A drag over many moves asks only about where it has got to. */
  private async think(game: Reviewed): Promise<void> {
    const work = game.isThinking ? undefined : game.watch.job();
    if (!work) return;
    game.isThinking = true;
    const result = await this.thinker.ask("runJob", work.text).finally(() => {
      game.isThinking = false;
    });
    if (game !== this.game) return;
    game.watch.finish(result);
    this.draw();
  }
}

export function create(): Room {
  return new ReviewRoom();
}
