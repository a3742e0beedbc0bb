import type { Cell } from "../../board/grid";
import { newThinker } from "../../engine/full";
import { attempt } from "../../ui/messages";
import type { Overview, Remark } from "../../wasm/full";
import type { Position } from "./position";

const MOST_UNDONE = 200;

/** A position with those before it, and what the engine says of it. */
export class Study {
  /** Missing while the engine thinks. */
  overview: Overview | undefined;
  private readonly earlier: Position[] = [];
  private readonly thinker = newThinker();
  private current: Position | undefined;

  constructor(private readonly onOverview: () => void) {
    this.thinker.start();
  }

  get position(): Position | undefined {
    return this.current;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** If it `amends` the last change, one Undo takes back both. */
  change(position: Position, amends: boolean = false): void {
    if (this.current && !amends) this.earlier.push(this.current);
    if (this.earlier.length > MOST_UNDONE) this.earlier.shift();
    this.take(position);
  }

  undo(): void {
    const position = this.earlier.pop();
    if (position) this.take(position);
  }

  /** The stages of a hint, or of the answer about a cell. They never come if the position changes meanwhile. */
  async explain(cell?: Cell): Promise<Remark[]> {
    const setup = this.current?.setup;
    if (!setup) return [];
    return cell === undefined ? this.thinker.ask("hintFor", setup) : this.thinker.ask("askAbout", setup, cell);
  }

  private take(position: Position): void {
    this.current = position;
    this.overview = undefined;
    this.thinker.cancel();
    attempt(async () => {
      this.overview = await this.thinker.ask("overviewOf", position.setup);
      this.onOverview();
    });
  }
}
