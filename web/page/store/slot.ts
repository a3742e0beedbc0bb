// A game's place in the history while this tab plays it. A Web Lock keeps every other tab from writing there.

import { deleteGame, gameOfRow, type Kept, newId, putGame, read, type Transaction, write } from "./database";
import { idsInJournal, readJournal, wipeJournal, writeJournal } from "./journal";
import { announce, listenToNews } from "./news";
import { retryValues } from "./value";

/** How long the page before a reload may take to let go, and how long another tab that was asked to. */
const RELOAD_MS = 600;
const HANDOVER_MS = 1500;

/** How to get a game that another tab may have: only if it is free, once it is free, or by asking for it. */
export type Manner = "if-free" | "wait" | "insist";

const held = new Map<string, Slot>();
const failed = new Set<Slot>();

listenToNews((news) => {
  if (news.kind === "wanted") held.get(news.id)?.handOver();
  if (news.kind === "replaced") held.get(news.id)?.lose();
});

async function store(transaction: Transaction<"readwrite">, id: string, game?: Kept): Promise<number | undefined> {
  const number = await transaction.objectStore("rows").index("id").getKey(id);
  if (game) return putGame(transaction, { ...game, line: { ...game.line, ...(number && { number }) } });
  if (number) await deleteGame(transaction, number, id);
  return undefined;
}

/** Storage works again. A game that this tab has let go of is left to the journal, as another tab may have it now. */
function retryFailed(): void {
  retryValues();
  if (failed.size === 0) return;
  for (const slot of failed) {
    if (slot.isHeld || !readJournal(slot.id)) slot.flush();
  }
  failed.clear();
  recoverJournal();
}

export class Slot {
  /** The game's number in the history, once it has been saved from here. */
  number: number | undefined;
  /** Called when the game leaves for another tab. What is saved during the call still counts, if it can. */
  onLeave: () => void = () => {};
  isHeld = true;
  /** The latest state, until the history has it. With no game, there is nothing to keep. */
  private pending: { game?: Kept } | undefined;
  private writing: Promise<void> = Promise.resolve();
  private unlock: () => void = () => {};

  private constructor(readonly id: string) {}

  /** For a new game, which no other tab knows. */
  static create(): Slot {
    const slot = new Slot(newId());
    held.set(slot.id, slot);
    slot.lock({});
    return slot;
  }

  static async claim(id: string, manner: Manner): Promise<Slot | undefined> {
    const slot = new Slot(id);
    if (!(await slot.lockBy(manner))) return undefined;
    held.set(id, slot);
    const unsaved = readJournal(id);
    if (unsaved) slot.save(unsaved);
    return slot;
  }

  /** The game as it was last saved, if it ever was. */
  async load(): Promise<Kept | undefined> {
    await this.flush();
    if (this.pending) return this.pending.game;
    return read(async (transaction) => {
      const row = await transaction.objectStore("rows").index("id").get(this.id);
      this.number = row?.number;
      return row && gameOfRow(transaction, row);
    });
  }

  /** When this returns, the game is safe from a reload. */
  save(game: Kept | undefined): void {
    if (!this.isHeld) return;
    if (game) writeJournal(game);
    else wipeJournal(this.id);
    this.pending = { game };
    this.flush();
  }

  /** Waits until the history has all that was saved, or has refused it. */
  flush(): Promise<void> {
    this.writing = this.writing.then(() => this.writePending());
    return this.writing;
  }

  async release(): Promise<void> {
    this.isHeld = false;
    if (held.get(this.id) === this) held.delete(this.id);
    await this.flush();
    this.unlock();
  }

  handOver(): void {
    // Only the last word may still be saved.
    held.delete(this.id);
    this.onLeave();
    this.release();
  }

  /** The history has a later state than this tab's. */
  lose(): void {
    if (!this.isHeld) return;
    this.pending = undefined;
    this.release();
    this.onLeave();
  }

  private async writePending(): Promise<void> {
    const { pending } = this;
    if (!pending) return;
    try {
      this.number = await write((transaction) => store(transaction, this.id, pending.game));
    } catch {
      failed.add(this);
      return;
    }
    if (this.pending === pending) {
      this.pending = undefined;
      wipeJournal(this.id);
    }
    announce({ kind: "changed" });
    retryFailed();
  }

  private async lockBy(manner: Manner): Promise<boolean> {
    if (manner === "insist" || !navigator.locks) announce({ kind: "wanted", id: this.id });
    // A busy machine may take longer than our patience to grant even a free lock.
    if (await this.lock({ ifAvailable: true })) return true;
    if (manner === "if-free") return false;
    const patience = manner === "wait" ? RELOAD_MS : HANDOVER_MS;
    if (await this.lock({ signal: AbortSignal.timeout(patience) })) return true;
    // A tab that the browser has frozen cannot answer.
    return manner === "insist" && this.lock({ steal: true });
  }

  /** Where there are no locks, as on plain HTTP or with storage blocked, asking the other tabs must do. */
  private lock(options: LockOptions): Promise<boolean> {
    if (!navigator.locks) return Promise.resolve(true);
    return new Promise((answer) => {
      let wasGranted = false;
      const hold = (lock: Lock | null): Promise<void> | undefined => {
        wasGranted = lock !== null;
        answer(wasGranted);
        if (!wasGranted || !this.isHeld) return undefined;
        return new Promise((unlock) => {
          this.unlock = unlock;
        });
      };
      navigator.locks.request(`minesweeper game ${this.id}`, options, hold).catch((error: unknown) => {
        if (wasGranted) this.lose();
        else answer(error instanceof DOMException && error.name === "SecurityError");
      });
    });
  }
}

/** Puts into the history what tabs that have closed could not. */
export async function recoverJournal(): Promise<void> {
  for (const id of idsInJournal()) {
    if (!held.has(id)) await (await Slot.claim(id, "if-free"))?.release();
  }
}
