import { BLOCKED, NEWER, setTrouble } from "./trouble";

/** The version of what is stored. A later one must read all before it; tests/fixtures keeps each. */
const VERSION = 1;

export type Fields = Partial<Record<string, unknown>>;

/** The fields of a stored object; none if it is something else. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

const unsavedValues = new Set<{ save(): void }>();

/** Tries again to write what storage has refused. */
export function retryValues(): void {
  for (const value of unsavedValues) value.save();
}

/** A small object in `localStorage`, which all tabs share. When that is blocked or full, it lasts as long as the page. */
export class Value<T> {
  private readonly key: string;
  private readonly watchers: (() => void)[] = [];
  private unsaved: T | undefined;

  /** `check` makes a sound value of whatever was stored. */
  constructor(
    name: string,
    private readonly check: (stored: Fields) => T,
  ) {
    this.key = `minesweeper.${name}`;
    addEventListener("storage", ({ key }) => key === this.key && this.changed());
  }

  read(): T {
    if (this.unsaved !== undefined) return this.unsaved;
    const { version, value } = this.stored();
    return this.check(version === VERSION ? fieldsOf(value) : {});
  }

  write(value: T): void {
    this.unsaved = value;
    this.save();
    this.changed();
  }

  /** Changes what is stored now, so that another tab's change is kept. */
  update(change: (old: T) => T): void {
    this.write(change(this.read()));
  }

  remove(): void {
    localStorage.removeItem(this.key);
  }

  /** Calls `watcher` after each change, in this tab or another. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  save(): void {
    if (Number(this.stored().version) > VERSION) {
      setTrouble(this, NEWER);
      return;
    }
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, value: this.unsaved }));
      this.unsaved = undefined;
      unsavedValues.delete(this);
      setTrouble(this);
    } catch {
      unsavedValues.add(this);
      setTrouble(this, BLOCKED);
    }
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  private stored(): Fields {
    try {
      return fieldsOf(JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch {
      return {};
    }
  }
}
