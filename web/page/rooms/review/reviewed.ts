import type { ClickReport, Moment, Report, StoredGame, Watch } from "../../wasm/full";

/** The game under review, and what has been worked out about it. */
export class Reviewed {
  readonly report: Report;
  /** It comes later than the rest. */
  clicks: ClickReport | undefined;
  moment: Moment;
  isThinking = false;

  constructor(
    readonly key: string,
    readonly stored: StoredGame,
    readonly record: Uint8Array,
    readonly watch: Watch,
  ) {
    this.report = watch.report();
    this.moment = watch.moment();
  }

  advance(): Moment {
    this.moment = this.watch.moment();
    return this.moment;
  }

  /** Whether the stored game is still this one, or has been played further. */
  isSameAs(stored: StoredGame | undefined): boolean {
    return stored?.record?.join() === this.record.join();
  }
}
