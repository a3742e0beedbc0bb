import { newThinker } from "../../engine/full";
import type { Game, State } from "../../wasm/core";

export const thinker = newThinker();

/** The map of chances, for the position on the screen. It comes from the worker. */
export class Advice {
  mapShown = false;
  /** Each cell's chance of a mine, while the map is shown. */
  chances: number[] | undefined;
  /** Whether the chances are estimates. */
  estimated = false;
  /** Whether the coach is at work. */
  thinking = false;
  /** The position: flags do not change it. Each new one is a new object. */
  position: { game: Game; safeLeft: number; status: string } | undefined;
  private mapped: object | undefined;
  private mapping = false;

  /** Tells whether the position is another. */
  follow(game: Game, { safeLeft, status }: State): boolean {
    const known = this.position;
    if (known?.game === game && known.safeLeft === safeLeft && known.status === status) return false;
    this.position = { game, safeLeft, status };
    return true;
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
    return thinker
      .ask("chances", position.game.record())
      .then(({ chances, exact }) => {
        if (!this.mapShown) return;
        this.chances = chances;
        this.estimated = !exact;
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
}
