// Which game is being played. A game that makes way for another stays in the history, and can be taken back.

import { dailyRow } from "../../store/games";
import { listenToNews } from "../../store/news";
import { wasDailyBegun } from "../../store/released";
import { type Manner, Slot } from "../../store/slot";
import { latestGame, setTabGames, setUsualChoice, tabGames, usualChoice } from "../../store/table";
import { type Chosen, firstChoice, Game, readChoice } from "../../wasm/core";
import { Play } from "./play";

/** The game to take back. One that was given up a moment ago is still at hand, and taking it back is then no help. */
interface Previous {
  id: string;
  play?: Play;
  /** Whether it was passed over because another tab has it. */
  isElsewhere?: boolean;
}

/** What becomes of a game that is replaced: it is given up, or waits in the history, unfinished. */
export type Fate = "given-up" | "waits";

function startGame(choice: string): Game {
  return Game.start(choice, crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n);
}

/** A game of the kind that was chosen last. */
function usualPlay(): Play {
  try {
    return new Play(startGame(usualChoice() || firstChoice()), Slot.create());
  } catch {
    return new Play(startGame(firstChoice()), Slot.create());
  }
}

/** The stored game of a slot, if it has one. */
async function storedPlay(slot: Slot, link?: string): Promise<Play | undefined> {
  const stored = await slot.load();
  if (!stored?.record) return undefined;
  const game = Game.resume(stored);
  const pauser = stored.line.paused ? "player" : "tab";
  return new Play(game, slot, link ?? stored.line.link, game.state().paused ? pauser : undefined);
}

export class Table {
  play = usualPlay();
  previous: Previous | undefined;

  /** `onChange` is told of each game that is put on the table, and of the one that has left it. */
  constructor(private readonly onChange: (play: Play, old: Play) => void) {
    listenToNews((news) => {
      if (news.kind === "seen" && news.id === this.previous?.id) this.setPrevious({ id: news.id });
    });
  }

  /** Takes up this tab's game after a reload, and on a new visit the latest one, unless another tab has it. */
  async restore(isReload: boolean): Promise<void> {
    const { current, previous } = tabGames();
    if (previous) this.previous = { id: previous };
    for (const id of new Set([current, latestGame.read().id])) {
      const outcome = id ? await this.takeUp(id, id === current ? "wait" : "if-free") : "missing";
      if (id && outcome === "elsewhere") this.setPrevious({ id, isElsewhere: true });
      if (id === current && outcome === "taken" && isReload && !document.hidden) this.play.resume("tab");
      if (outcome !== "missing") return;
    }
  }

  startUsual(fate: Fate): void {
    this.start(usualPlay(), fate);
  }

  retry(): void {
    this.start(new Play(this.play.game.retry(), Slot.create(), this.play.link), "given-up");
  }

  playOn(record: Uint8Array): void {
    const game = Game.playOn(record);
    this.start(new Play(game, Slot.create(), undefined, game.state().paused ? "tab" : undefined), "waits");
    this.play.save();
  }

  /** Starts what the menu has chosen. New games are of its kind from now on. */
  async choose(choice: string): Promise<void> {
    const chosen = readChoice(choice);
    if (chosen.daily) return this.openDaily(chosen.daily, chosen.text);
    if (!this.isPlaying(chosen)) this.start(new Play(startGame(choice), Slot.create(), chosen.link), "given-up");
    if (chosen.kind !== undefined) setUsualChoice(chosen.kind);
  }

  /** Shows the board of a link. Until a move is made on it, nothing that is stored changes. */
  async visit(choice: string): Promise<void> {
    const chosen = readChoice(choice);
    if (chosen.daily) return this.openDaily(chosen.daily, chosen.text);
    if (!this.isPlaying(chosen)) this.put(new Play(startGame(choice), Slot.create(), chosen.link), "waits");
  }

  /** Puts a stored game on the table, still paused. */
  async takeUp(id: string, manner: Manner, link?: string): Promise<"taken" | "elsewhere" | "missing"> {
    if (id === this.play.slot.id && !this.play.isAway) return "taken";
    const atHand = id === this.previous?.id ? this.previous.play : undefined;
    if (atHand && !atHand.isAway) {
      this.previous = undefined;
      atHand.takeBack(this.play);
      this.put(atHand, "waits");
      return "taken";
    }
    const slot = await Slot.claim(id, manner);
    if (!slot) return "elsewhere";
    let play: Play | undefined;
    try {
      play = await storedPlay(slot, link);
    } finally {
      if (!play) await slot.release();
    }
    if (play) this.put(play, "waits");
    return play ? "taken" : "missing";
  }

  /** Takes up a game that the player has asked for, from another tab if need be, and lets its clock run. */
  async goOn(id: string, link?: string): Promise<boolean> {
    if ((await this.takeUp(id, "insist", link)) !== "taken") return false;
    latestGame.write({ id });
    if (!document.hidden) this.play.resume("player");
    return true;
  }

  async takeBack(): Promise<void> {
    if (!this.previous || (await this.goOn(this.previous.id))) return;
    this.setPrevious(undefined);
    throw new Error("No move was made in that game, so there is nothing to take back.");
  }

  /** Brings back the game on the table from the tab that it has left for. */
  async reclaim(): Promise<void> {
    const { slot, link } = this.play;
    if (await this.goOn(slot.id)) return;
    if (link) await this.visit(link);
    else this.startUsual("waits");
  }

  private isPlaying({ link }: Chosen): boolean {
    const { play } = this;
    return link !== undefined && link === play.link && play.state.status === "playing" && !play.isAway;
  }

  /** A day has one game that counts. Every tab gives it the same ID, so only one can have it. */
  private async openDaily(date: string, link: string): Promise<void> {
    const id = `daily ${date}`;
    const firstTry = await dailyRow(date);
    if (firstTry && (await this.goOn(firstTry.id, link))) return;
    if (await this.goOn(id, link)) return;
    const game = startGame(link);
    if (firstTry || wasDailyBegun(date)) game.markSeen();
    const slot = await Slot.claim(id, "insist");
    if (slot) this.put(new Play(game, slot, link), "waits");
  }

  private start(play: Play, fate: Fate): void {
    this.put(play, fate);
    latestGame.write({ id: play.slot.id });
  }

  private put(play: Play, fate: Fate): void {
    const old = this.play;
    const { id } = old.slot;
    old.leave();
    this.play = play;
    this.onChange(play, old);
    // The day's board can be played only once, so it waits for its player, unless it is about to be seen.
    const isSpared = old.state.daily !== undefined && old.state.daily !== play.state.daily;
    if (old.isBegun && !old.isAway && fate === "given-up" && !isSpared) {
      old.giveUp();
      this.setPrevious({ id, play: old });
      return;
    }
    this.discard(old);
    if (old.isBegun && id !== play.slot.id) this.setPrevious({ id });
    else this.setPrevious(this.previous?.id === play.slot.id ? undefined : this.previous);
  }

  private setPrevious(previous: Previous | undefined): void {
    const atHand = this.previous?.play;
    if (atHand && atHand !== previous?.play) this.discard(atHand);
    this.previous = previous;
    setTabGames({ current: this.play.slot.id, previous: previous?.id });
  }

  private discard(play: Play): void {
    play.slot.release();
    play.game.free();
  }
}
