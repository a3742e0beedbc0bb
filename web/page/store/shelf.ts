import { warn } from "../messages";

/** The version of what is stored. A later one must read all before it; tests/fixtures keeps each. */
const VERSION = 1;

export type Fields = Partial<Record<string, unknown>>;

/** The fields of a stored object; none if it is something else. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** One entry of the browser's storage. When that is blocked or full, the value lasts as long as the page. */
export class Shelf<T> {
  private readonly key: string;
  private unsaved: T | undefined;

  /** `check` makes a sound value of whatever was stored. */
  constructor(
    name: string,
    private readonly check: (stored: Fields) => T,
  ) {
    this.key = `minesweeper.${name}`;
  }

  read(): T {
    if (this.unsaved !== undefined) return this.unsaved;
    const { version, value } = this.stored();
    return this.check(version === VERSION ? fieldsOf(value) : {});
  }

  write(value: T): void {
    this.unsaved = value;
    if (Number(this.stored().version) > VERSION) {
      warn("A newer version of the game has saved here. Its data is left alone, and yours is not saved.");
      return;
    }
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, value }));
      this.unsaved = undefined;
    } catch {
      warn("Storage is blocked or full: you can play, but nothing is saved.");
    }
  }

  private stored(): Fields {
    try {
      return fieldsOf(JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch {
      return {};
    }
  }
}
