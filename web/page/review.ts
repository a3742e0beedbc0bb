import { clamp } from "./numbers";
import { Game, type Moment, type Report, type State } from "./wasm/engine";

/** Where a game that is not the player's own came from. */
export interface ReplayFile {
  player: string;
  /** The board's ID. */
  board: string;
  /** Whether the program moved mines during play. */
  moved: boolean;
}

/** A finished game, shown at one of its moments. */
export class Review {
  index: number;
  /** The game at that moment. */
  game: Game;
  state: State;
  private readonly whole: Game;

  constructor(
    record: Uint8Array,
    readonly report: Report,
    readonly file?: ReplayFile,
  ) {
    this.whole = new Game(record);
    this.index = this.last;
    this.game = this.whole.after(this.moment.events);
    this.state = this.game.state();
  }

  get last(): number {
    return this.report.moments.length - 1;
  }

  get moment(): Moment {
    const moment = this.report.moments[this.index];
    if (!moment) throw new Error("The review has no such move.");
    return moment;
  }

  goTo(index: number): void {
    this.index = clamp(index, 0, this.last);
    this.game.free();
    this.game = this.whole.after(this.moment.events);
    this.state = this.game.state();
  }

  /** The record up to and with this moment's move. */
  recordAfterMove(): Uint8Array {
    const game = this.whole.after(this.moment.events + 1);
    const record = game.record();
    game.free();
    return record;
  }

  /** The first mistake after this moment, or else the first of all. */
  nextMistake(): number | undefined {
    const mistakes = this.report.moments.flatMap(({ grade }, index) => (grade === "mistake" ? [index] : []));
    return mistakes.find((index) => index > this.index) ?? mistakes[0];
  }

  free(): void {
    this.game.free();
    this.whole.free();
  }
}
