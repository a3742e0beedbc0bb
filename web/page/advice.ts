import type { Thinker } from "./thinker";
import type { Game, Remark, State } from "./wasm/engine";

/** The coach's hint and the map of chances, for the position on the screen. Both come from the worker. */
export class Advice {
  hint: Remark | undefined;
  mapShown = false;
  /** Each cell's chance of a mine, while the map is shown. */
  chances: Float32Array | undefined;
  /** Whether the chances are estimates. */
  estimated = false;
  /** Whether the solver is working out a move to make. */
  solving = false;

  /** The position: flags do not change it. Each new one is a new object. */
  private position: { game: Game; safeLeft: number; status: string } | undefined;
  /** The hint's stages, and after how many moves they were worked out. */
  private stages: { moves: number; all: Promise<Remark[]> } | undefined;
  private asked = 0;
  private mapped: object | undefined;
  private mapping = false;

  constructor(private readonly thinker: Thinker) {}

  get isThinking(): boolean {
    return this.asked > 0 && this.hint === undefined;
  }

  /** Drops the hint if the position is another. */
  follow(game: Game, { safeLeft, status }: State): void {
    const known = this.position;
    if (known?.game === game && known.safeLeft === safeLeft && known.status === status) return;
    if (known?.game !== game) this.chances = undefined;
    this.position = { game, safeLeft, status };
    this.forgetHint();
  }

  /** Goes on to the next stage of those that `ask` gives. Returns it, unless the position has changed meanwhile. */
  async nextStage({ moves }: State, ask: () => Promise<Remark[]>): Promise<Remark | undefined> {
    // A hint that has named its move is spent once a flag changes: it may have been about that flag.
    if (this.hint?.focus !== undefined && this.stages?.moves !== moves) this.forgetHint();
    this.stages ??= { moves, all: ask() };
    const [stages, stage] = [this.stages, this.asked++];
    try {
      const all = await stages.all;
      if (stages !== this.stages) return;
      this.hint = all[stage] ?? all.at(-1);
      return this.hint;
    } catch (error) {
      this.forgetHint();
      throw error;
    }
  }

  showMap(shown: boolean): void {
    this.mapShown = shown;
    this.chances = this.mapped = undefined;
  }

  /** Asks for the map if it is out of date, one position at a time. */
  updateMap(): Promise<void> | undefined {
    const { position } = this;
    if (!this.mapShown || !position || this.mapped === position || this.mapping) return;
    this.mapping = true;
    return this.thinker
      .ask("chances", position.game.record())
      .then(({ chances, exact }) => {
        if (!this.mapShown || position.game !== this.position?.game) return;
        [this.chances, this.estimated] = [chances, !exact];
        this.mapped = position;
      })
      .catch((error: unknown) => {
        this.showMap(false);
        throw error;
      })
      .finally(() => {
        this.mapping = false;
      });
  }

  forgetHint(): void {
    this.hint = this.stages = undefined;
    this.asked = 0;
  }
}
