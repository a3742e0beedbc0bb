import { dealer } from "../../engine/core";
import type { Settings } from "../../store/settings";
import { type Message, speak } from "../../ui/messages";
import { clockText, today } from "../../ui/numbers";
import type { Choice, Click, Game, Help, State, Turn } from "../../wasm/core";
import { offerTime } from "./best";
import { savedGame, seenDaily, toBase64 } from "./saved";

const SAVE_DELAY_MS = 150;

/** Who paused: the player; a dialog or a review, for as long as it is open; or the tab, by being hidden. */
export type Pauser = "player" | "cover" | "tab";

/** The player's own game: its moves, its pauses, its saving and its best time. */
export class Play {
  state: State;
  /** The cell whose board the worker is dealing. */
  dealing: number | undefined;
  /** Why the latest input was refused. */
  refusal: string | undefined;
  /** Whether a lost game shows all its mines yet. */
  uncovered = false;
  private pauseOnceDealt: Pauser | undefined;
  private isBest = false;
  private saving: number | undefined;

  constructor(
    readonly game: Game,
    readonly choice: Choice,
    private pauser: Pauser = "tab",
  ) {
    this.state = game.state();
  }

  get isOpenToMoves(): boolean {
    return this.state.status === "playing" && !this.state.paused && this.dealing === undefined;
  }

  /** Makes a click. Only the one that deals the board takes time. */
  click(click: Click, cell: number, habits: Settings): Promise<void> | undefined {
    if (this.dealing !== undefined) return;
    const turn = this.game.click(click, cell, habits.questionMarks, habits.flagNeighbours);
    if (turn.result === "undealt") return this.deal(cell);
    this.finish(turn);
    return;
  }

  undo(): void {
    if (this.dealing === undefined) this.finish(this.game.undo());
  }

  /** Only the player pauses a game whose clock stands still. */
  pause(pauser: Pauser): void {
    if (this.dealing !== undefined) this.pauseOnceDealt = pauser;
    if (!(pauser === "player" ? this.isOpenToMoves : this.state.running)) return;
    this.pauser = pauser;
    this.finish(this.game.setPaused(true));
  }

  /** The player ends any pause, and others only their own. */
  resume(pauser: Pauser): void {
    if (pauser === this.pauseOnceDealt) this.pauseOnceDealt = undefined;
    if (this.state.paused && (pauser === "player" || pauser === this.pauser)) this.finish(this.game.setPaused(false));
  }

  note(help: Help): void {
    this.game.note(help);
    this.changed();
  }

  /** What there is to say of the end, once it has come. */
  ending(): Message | undefined {
    const { status, ending } = this.state;
    if (ending === undefined) return;
    if (status === "lost") return { text: ending, tone: "bad" };
    const title = this.isBest ? `Your best time: ${clockText(this.game.elapsed(), true)}` : undefined;
    return { title, text: ending, tone: "good" };
  }

  save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    const paused = this.state.paused && this.pauser === "player";
    savedGame.write({ record: toBase64(this.game.record()), choice: this.choice, paused });
  }

  /** Stops the clock, and saves now what would have been saved in a moment. */
  leave(): void {
    this.pause("tab");
    if (this.saving !== undefined) this.save();
  }

  private async deal(cell: number): Promise<void> {
    [this.dealing, this.pauseOnceDealt] = [cell, undefined];
    try {
      this.finish(this.game.openDealt(cell, await dealer.ask("deal", this.game.record(), cell)));
    } finally {
      this.dealing = undefined;
    }
    if (this.pauseOnceDealt) this.pause(this.pauseOnceDealt);
  }

  private finish(turn: Turn): void {
    const before = this.state;
    this.changed();
    if (turn.result === "refused") this.refusal = turn.text;
    if (turn.result !== "done") return;
    this.uncovered = false;
    speak(turn.text);
    const { started, status, kind, assisted } = this.state;
    if (started && !before.started && this.choice.daily === today()) seenDaily.write({ date: today() });
    if (status === "won" && kind !== undefined && !assisted) {
      this.isBest = offerTime(this.choice.daily ? `daily ${this.choice.daily}` : kind, this.game.elapsed());
    }
  }

  /** Saving waits until the move has been painted. */
  private changed(): void {
    this.state = this.game.state();
    this.saving ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }
}
