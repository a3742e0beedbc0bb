import { dealer } from "../../engine/core";
import { newThinker } from "../../engine/full";
import { askToPersist } from "../../store/database";
import { catchUp } from "../../store/findings";
import { isBest } from "../../store/games";
import { settings } from "../../store/settings";
import type { Slot } from "../../store/slot";
import { latestGame } from "../../store/table";
import type { Click, Game, State, Turn, Work } from "../../wasm/core";

const thinker = newThinker();
/** A job that has become useless is stopped if it has run this long, and otherwise left to end. */
const STALE_JOB_MS = 300;
let coachBusySince: number | undefined;

async function askCoach(work: string): Promise<string> {
  if (performance.now() - (coachBusySince ?? Infinity) > STALE_JOB_MS) thinker.cancel();
  coachBusySince = performance.now();
  try {
    return await thinker.ask("runJob", work);
  } finally {
    coachBusySince = undefined;
  }
}

/** Who paused: the player; a dialog or another room, for as long as it is open; or the tab, by being hidden. */
export type Pauser = "player" | "cover" | "tab";

/** The screen, as a game needs it. */
export interface Screen {
  /** Does something to the game, and draws. */
  update(action?: () => unknown): void;
  /** Tells of a move that was made, at a cell if it was a click. */
  moved(turn: Turn, cell?: number): void;
}

/** One game in this tab: its pauses, its saving and the work that it waits for. */
export class Play {
  state: State;
  /** The screen that it is on, if it is on the table. */
  screen: Screen | undefined;
  /** The cell of the latest click. */
  clicked: number | undefined;
  /** Whether it has left for another tab. */
  isAway = false;
  /** What is known of it once it is over. */
  verdict: { isBest?: boolean; hardness?: string } = {};
  private savedEvents: number;
  private isStored: boolean;
  private timer: number | undefined;

  /** `link` is the choice that began it, if that names one board. */
  constructor(
    readonly game: Game,
    readonly slot: Slot,
    readonly link?: string,
    private pauser?: Pauser,
  ) {
    this.state = game.state();
    this.savedEvents = this.state.events;
    this.isStored = slot.number !== undefined;
    slot.onLeave = (): void => {
      this.leave();
      this.isAway = true;
      this.screen?.update();
    };
  }

  get isOpenToMoves(): boolean {
    return this.state.status === "playing" && !this.isCovered && !this.isDealing;
  }

  get isCovered(): boolean {
    return this.state.paused || this.isAway;
  }

  get isDealing(): boolean {
    return this.state.waiting && !this.state.started;
  }

  /** Whether anything would be lost with it. */
  get isBegun(): boolean {
    return this.state.started || this.state.moves > 0;
  }

  click(click: Click, cell: number): void {
    const { questionMarks, flagNeighbours } = settings.read();
    this.clicked = cell;
    const turn = this.game.click(click, cell, questionMarks, flagNeighbours);
    if (turn) this.screen?.moved(turn, cell);
  }

  undo(): void {
    const turn = this.game.undo();
    if (turn) this.screen?.moved(turn);
  }

  /** Only the player pauses a game whose clock stands still. */
  pause(pauser: Pauser): void {
    if (this.pauser || this.isAway) return;
    if (pauser === "player") this.game.setPaused(true);
    else if (!this.game.interrupt()) return;
    this.pauser = pauser;
  }

  /** The player ends any pause, and others only their own. */
  resume(pauser: Pauser): void {
    if (this.isAway || !this.pauser || (pauser !== "player" && pauser !== this.pauser)) return;
    this.pauser = undefined;
    this.game.setPaused(false);
  }

  /** Stops waiting for the workers. */
  abandonWork(): void {
    if (this.state.waiting) dealer.cancel();
    this.game.abandonJob();
  }

  /** Stops the clock and all work, and saves. */
  leave(): void {
    this.abandonWork();
    this.pause("tab");
    this.refresh();
    clearTimeout(this.timer);
  }

  giveUp(): void {
    this.game.giveUp();
    if (this.state.status === "playing") this.save();
  }

  takeBack(replacement: Play): void {
    this.game.takeBack(replacement.game);
    if (this.state.status === "playing") this.save();
  }

  /** After each change: saves, and hands out the work that the game now waits for. */
  settle(): void {
    const wasOver = this.state.status !== "playing";
    this.refresh();
    if (this.state.status === "playing") this.verdict = {};
    else if (!wasOver) this.judge();
    if (this.isAway) return;
    const work = this.game.job();
    if (work) this.handOut(work);
    clearTimeout(this.timer);
    const wait = this.game.wait();
    if (wait !== undefined) this.timer = setTimeout(() => this.screen?.update(() => this.game.tick()), wait + 1);
  }

  save(): void {
    const stored = this.game.stored();
    if (!this.slot.isHeld || (!stored && !this.isStored)) return;
    this.isStored = stored !== undefined;
    const label = { id: this.slot.id, link: this.link, paused: this.pauser === "player" };
    this.slot.save(stored && { ...stored, line: { ...stored.line, ...label } });
  }

  /** Works out what to say of a game that is over. None of it is worth an error. */
  async judge(): Promise<void> {
    const { verdict, slot } = this;
    const stored = this.game.stored();
    if (!stored?.record) return;
    askToPersist();
    await slot.flush();
    verdict.isBest = slot.number !== undefined && (await isBest(stored.line, slot.number));
    this.screen?.update();
    if (!this.state.hasNumbers) return;
    verdict.hardness = await thinker.ask("hardness", stored.record).catch(() => undefined);
    this.screen?.update();
    await catchUp();
  }

  private refresh(): void {
    const { moves } = this.state;
    this.state = this.game.state();
    // A pause that waited for a deal goes with it, if that fails.
    if (!this.state.paused && !this.state.waiting) this.pauser = undefined;
    if (this.state.events === this.savedEvents) return;
    this.savedEvents = this.state.events;
    this.save();
    if (this.state.moves !== moves && latestGame.read().id !== this.slot.id) latestGame.write({ id: this.slot.id });
  }

  private async handOut({ text, isMove }: Work): Promise<void> {
    try {
      const result = await (isMove ? dealer.ask("runMove", text) : askCoach(text));
      this.screen?.update(() => this.screen?.moved(this.game.finish(result), isMove ? this.clicked : undefined));
    } catch (error) {
      this.screen?.update(() => {
        this.game.abandonJob();
        throw error;
      });
    }
  }
}
