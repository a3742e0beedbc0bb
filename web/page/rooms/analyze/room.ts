// The analysis board: a position from anywhere, and what can be proved of it.

import { ask } from "../../engine/full";
import { go, rewrite } from "../../shell/address";
import type { Room } from "../../shell/room";
import { currentRoom } from "../../shell/rooms";
import { make } from "../../ui/dom";
import type { Key } from "../../ui/keys";
import { Desk } from "./desk";
import { pathOf, setupOf } from "./link";
import { CLOSED, type Position, plain } from "./position";
import { readFile, readText } from "./read";
import { Start } from "./start";
import "./style.css";

/** A longer text that was refused is not put into the box to be corrected. */
const LONGEST_KEPT_TEXT = 100_000;

class AnalyzeRoom implements Room {
  private readonly desk = new Desk(
    () => this.keepAddress(),
    () => {
      this.showStart();
      this.start.focus();
    },
  );
  private readonly start = new Start({
    takeFile: (file) => this.bring(readFile(file)),
    takeText: (text) => this.takeText(text),
    draw: (width, height) => {
      this.open(plain({ width, signs: CLOSED.repeat(width * height), total: undefined, cut: [] }), true);
    },
    back: () => this.showDesk(),
  });
  readonly element = make("div", this.start.element, this.desk.element);
  /** The reading that is waited for. One that another has overtaken is dropped. */
  private awaited: Promise<Position> | undefined;

  constructor() {
    this.showStart();
    this.listenToText();
  }

  get keys(): Key[] {
    if (!this.desk.element.hidden) return this.desk.keys;
    return this.desk.position ? [[["Escape"], "Back to the board", () => this.showDesk()]] : [];
  }

  enter(path: string): void {
    const { position } = this.desk;
    if (path === "" && !position) return;
    if (position && (path === "" || path === pathOf(position.setup))) {
      this.showDesk();
      this.keepAddress();
      return;
    }
    try {
      this.open(plain(setupOf(path)));
    } catch (error) {
      this.showStart();
      this.start.showFault(error);
    }
  }

  async takeFiles(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (await ask("isReplayName", file.name)) return go("play", "", files);
    await this.bring(files.length === 1 ? readFile(file) : Promise.reject(new Error("Bring one position at a time.")));
  }

  private takeText(text: string): Promise<void> {
    return this.bring(readText(new Blob([text])), text.length <= LONGEST_KEPT_TEXT ? text : undefined);
  }

  /** Text may be pasted or dropped anywhere but into a field. The shell hands over files. */
  private listenToText(): void {
    const take = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData("text/plain");
      const isForField = event.target instanceof Element && event.target.matches("input, textarea");
      if (currentRoom() !== this || !text || isForField || data?.files.length) return;
      event.preventDefault();
      this.takeText(text);
    };
    addEventListener("paste", (event) => take(event, event.clipboardData));
    this.element.addEventListener("drop", (event) => take(event, event.dataTransfer));
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("text/plain")) event.preventDefault();
    });
  }

  private async bring(reading: Promise<Position>, text?: string): Promise<void> {
    this.showStart();
    this.start.showProgress();
    this.awaited = reading;
    try {
      const position = await reading;
      if (this.awaited === reading) this.open(position);
    } catch (error) {
      if (this.awaited === reading) this.start.showFault(error, text);
    }
  }

  private open(position: Position, isForDrawing: boolean = false): void {
    this.showDesk();
    this.desk.open(position, isForDrawing);
    this.desk.focus();
  }

  private showStart(): void {
    this.desk.element.hidden = true;
    this.start.show(this.desk.position !== undefined);
  }

  private showDesk(): void {
    this.awaited = undefined;
    this.start.element.hidden = true;
    this.desk.element.hidden = false;
    this.desk.focus();
  }

  private keepAddress(): void {
    const { position } = this.desk;
    if (!position || currentRoom() !== this) return;
    try {
      rewrite("analyze", pathOf(position.setup));
    } catch {
      // Browsers refuse very long addresses, and very many changes. The next change tries again.
    }
  }
}

export function create(): Room {
  return new AnalyzeRoom();
}
