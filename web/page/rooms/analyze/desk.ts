import { Board } from "../../board/board";
import type { CellMark, Face } from "../../board/face";
import type { Cell } from "../../board/grid";
import { addressOf } from "../../shell/address";
import { fromHtml, make, setAttribute, within } from "../../ui/dom";
import type { Key } from "../../ui/keys";
import { attempt, speak } from "../../ui/messages";
import { share } from "../../ui/share";
import { Stages } from "../../ui/stages";
import type { Click } from "../../wasm/core";
import html from "./desk.html";
import { EdgesDialog } from "./edges";
import { pathOf } from "./link";
import { overviewLines } from "./overview";
import { DIGITS, lookOf, Palette } from "./palette";
import { CLOSED, FLAG, heightOf, lookAlikes, type Position, type Source, withSetup, withSign } from "./position";
import { Study } from "./study";

/** What the panel is for just now. */
type Mode =
  | { is: "overview" }
  | { is: "hint" }
  | { is: "answer"; cell: Cell }
  | { is: "correction"; cell: Cell; lookAlikes: Set<Cell> }
  | { is: "drawing"; brush: string };

const OVERVIEW: Mode = { is: "overview" };

/** A doubtful cell, or else a number in the midst of the others. */
function firstSight({ setup, doubtful }: Position): Cell | undefined {
  const numbers = [...setup.signs.matchAll(/[1-8]/g)];
  return [...doubtful][0] ?? numbers[Math.floor(numbers.length / 2)]?.index;
}

/** Lays a screenshot under the cells, so that each lies over what it was read from. */
function underlay({ style }: HTMLElement, source: Source | undefined): void {
  const cells = (across: number, down: number): string => `calc(${across} * var(--cell)) calc(${down} * var(--cell))`;
  style.backgroundImage = source ? `url("${source.url}")` : "";
  style.backgroundSize = source ? cells(source.width, source.height) : "";
  style.backgroundPosition = source ? cells(-source.left, -source.top) : "";
}

/** The position on a board, with the tools that question and change it. */
export class Desk {
  readonly element = fromHtml(html);
  readonly keys: Key[];
  private readonly study = new Study(() => this.showOverview());
  private readonly board = new Board({
    label: "Position",
    faceOf: (cell) => this.faceOf(cell),
    onClick: (click, cell) => attempt(() => this.click(click, cell)),
  });
  private readonly stages = new Stages((remark) => {
    if (remark?.focus !== undefined) this.board.goTo(remark.focus);
    this.board.reveal(this.stages.cells);
  });
  private readonly palette = new Palette(
    (sign) => this.choose(sign),
    () => this.draw(),
  );
  private readonly edges = new EdgesDialog((edit) => this.edit(edit));
  private readonly panel = within(this.element, ".panel", HTMLElement);
  private readonly lines = within(this.element, ".overview", HTMLElement);
  private readonly total = within(this.element, "input", HTMLInputElement);
  private mode: Mode = OVERVIEW;
  /** Those of the overview. */
  private marks = new Map<Cell, CellMark>();
  private showsMap = false;
  private showsPicture = true;

  constructor(
    private readonly onChange: () => void,
    bring: () => void,
  ) {
    this.element.insertBefore(this.board.element, this.panel);
    // So that the keyboard can scroll it.
    this.panel.tabIndex = 0;
    this.panel.prepend(this.stages.element, this.palette.element);
    const commands = {
      undo: () => this.undo(),
      hint: () => this.hint(),
      map: () => this.toggleMap(),
      edit: () => this.enter(this.mode.is === "drawing" ? OVERVIEW : { is: "drawing", brush: "1" }),
      picture: () => this.togglePicture(),
      correct: () => this.correct(this.mode.is === "answer" ? this.mode.cell : this.board.grid.cursor),
      dismiss: () => this.enter(OVERVIEW),
      edges: () => this.edges.open(),
      share: () => this.share(),
      bring,
    };
    for (const [name, run] of Object.entries(commands)) this.button(name).onclick = (): unknown => attempt(run);
    this.listenToTotal();
    const clickCursor = (click: Click) => () => {
      this.board.focus();
      return this.click(click, this.board.grid.cursor);
    };
    this.keys = [
      [["Space", "Enter"], "Ask about the cell, or correct it", clickCursor("open")],
      [DIGITS, "Make it a number", (event) => this.type(event.key)],
      [["c", "Delete", "Backspace"], "Make it closed", () => this.type(CLOSED)],
      [["f", "Shift+Space"], "Flag", () => (this.mode.is === "correction" ? this.type(FLAG) : clickCursor("mark")())],
      [["i"], "Hint", commands.hint],
      ...this.stages.keys,
      [["x"], "Map", commands.map],
      [["e"], "Edit", commands.edit],
      [["p"], "Picture", commands.picture],
      [["u"], "Undo", commands.undo],
      [["n"], "Bring another position", bring],
      [["Escape"], "Close the answer", commands.dismiss],
    ];
    const taken = new Set(this.keys.flatMap(([names]) => names));
    for (const [names, does, run] of this.board.keys) {
      const free = names.filter((name) => !taken.has(name));
      if (free.length > 0) this.keys.push([free, does, run]);
    }
  }

  get position(): Position | undefined {
    return this.study.position;
  }

  /** The coach's marks and the map are clearer on a plain board. */
  private get isOverPicture(): boolean {
    return this.showsPicture && !this.showsMap && !this.stages.current;
  }

  /** Takes on another position. Undo brings back the one before. */
  open(position: Position, isForDrawing: boolean = false): void {
    this.study.change(position);
    this.showsPicture = true;
    if (position.source) this.showsMap = false;
    this.board.show(position.setup.width, heightOf(position.setup), firstSight(position));
    this.follow(isForDrawing ? { is: "drawing", brush: "1" } : OVERVIEW);
  }

  focus(): void {
    this.board.draw();
    this.board.focus();
  }

  private button(command: string): HTMLButtonElement {
    return within(this.element, `[data-command=${command}]`, HTMLButtonElement);
  }

  private listenToTotal(): void {
    let typed: Position | undefined;
    this.total.oninput = (): void => {
      const { position, total } = this;
      if (!position || !total.validity.valid) return;
      const amends = position === typed;
      typed = withSetup(position, { total: total.value === "" ? undefined : total.valueAsNumber });
      this.study.change(typed, amends);
      this.follow();
    };
    this.total.onblur = (): void => this.showTotal();
    this.total.onkeydown = (event): void => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (this.total.reportValidity()) this.board.focus();
    };
  }

  private showTotal(): void {
    this.total.value = String(this.position?.setup.total ?? "");
  }

  private edit(change: (position: Position) => Position | undefined): void {
    const changed = this.position && change(this.position);
    if (!changed) return;
    this.study.change(changed);
    this.follow();
  }

  private undo(): void {
    if (!this.study.canUndo) return;
    this.study.undo();
    this.follow();
  }

  /** After a change of the position, which outdates every answer. */
  private follow(mode: Mode = this.mode.is === "drawing" ? this.mode : OVERVIEW): void {
    const { position } = this;
    if (!position) return;
    const { width, height } = this.board.grid.viewport;
    const { setup } = position;
    if (width !== setup.width || height !== heightOf(setup)) this.board.show(setup.width, heightOf(setup));
    if (document.activeElement !== this.total) this.showTotal();
    this.edges.show(position);
    this.marks.clear();
    this.lines.replaceChildren(make("p", "Thinking…"));
    this.enter(mode);
    this.onChange();
  }

  private showOverview(): void {
    const { position, overview } = this.study;
    if (!position || !overview) return;
    const setTotal = (total: number): void => {
      this.edit((position) => withSetup(position, { total }));
      this.board.focus();
    };
    this.marks = new Map(overview.remarks.flatMap((remark) => remark.marks));
    this.lines.replaceChildren(...overviewLines(position, overview, setTotal));
    if (this.mode.is === "overview") this.board.reveal(overview.remarks.flatMap((remark) => remark.sight));
    this.draw();
  }

  private enter(mode: Mode): void {
    const hadFocus = this.panel.contains(document.activeElement) && mode.is !== this.mode.is;
    this.mode = mode;
    this.stages.clear();
    this.panel.scrollTo(0, 0);
    this.draw();
    if (hadFocus) this.board.focus();
  }

  private async explain(mode: Mode, cell?: Cell): Promise<void> {
    this.enter(mode);
    const remarks = await this.study.explain(cell);
    if (this.mode !== mode) return;
    this.stages.show(remarks);
    this.draw();
  }

  private async hint(): Promise<void> {
    if (this.mode.is === "hint") this.stages.step(1);
    else await this.explain({ is: "hint" });
  }

  private async click(click: Click, cell: Cell): Promise<void> {
    const { position, mode } = this;
    if (!position) return;
    const sign = position.setup.signs[cell];
    const isClosed = sign === CLOSED || sign === FLAG;
    const isImpossible = this.study.overview && !this.study.overview.chances;
    if (click === "mark") {
      if (isClosed) this.set([cell], sign === FLAG ? CLOSED : FLAG);
    } else if (mode.is === "drawing") {
      this.set([cell], mode.brush);
    } else if (mode.is === "answer" && mode.cell === cell) {
      this.stages.step(1);
    } else if (isClosed && !isImpossible && !position.doubtful.has(cell)) {
      await this.explain({ is: "answer", cell }, cell);
    } else {
      this.correct(cell);
    }
  }

  private correct(cell: Cell): void {
    if (!this.position) return;
    this.enter({ is: "correction", cell, lookAlikes: new Set(lookAlikes(this.position, cell)) });
    this.board.goTo(cell);
    speak("What is this cell? Type its sign, or choose it under Answers.");
  }

  private set(cells: Cell[], sign: string): void {
    this.edit((position) => {
      const isNew = (cell: Cell): boolean => position.setup.signs[cell] !== sign || position.doubtful.has(cell);
      return cells.some(isNew) ? withSign(position, cells, sign) : undefined;
    });
  }

  private choose(sign: string): void {
    const { mode } = this;
    if (mode.is !== "correction") {
      this.enter({ is: "drawing", brush: sign });
      return;
    }
    this.set(this.palette.takesLookAlikes ? [...mode.lookAlikes] : [mode.cell], sign);
    this.enter(OVERVIEW);
  }

  /** While drawing, the cursor moves on as in a text. */
  private type(sign: string): void {
    const { cursor } = this.board.grid;
    const { mode } = this;
    if (mode.is === "correction" && mode.cell === cursor) this.choose(sign);
    else this.set([cursor], sign);
    if (mode.is === "drawing") this.board.goTo((cursor + 1) % (this.position?.setup.signs.length ?? 1));
    this.board.focus();
  }

  private toggleMap(): void {
    this.showsMap = !this.showsMap;
    this.draw();
  }

  private togglePicture(): void {
    this.showsPicture = !this.isOverPicture;
    if (this.showsPicture) this.showsMap = false;
    this.enter(this.stages.current ? OVERVIEW : this.mode);
  }

  private async share(): Promise<void> {
    if (this.position) await share("", new URL(addressOf("analyze", pathOf(this.position.setup)), location.href).href);
  }

  private markOf(cell: Cell): CellMark | undefined {
    const { mode } = this;
    if (this.stages.current) return this.stages.markOf(cell);
    if (mode.is === "correction") {
      if (cell === mode.cell) return "played";
      if (this.palette.takesLookAlikes && mode.lookAlikes.has(cell)) return "area";
    }
    return this.marks.get(cell) ?? (this.position?.doubtful.has(cell) ? "doubt" : undefined);
  }

  private faceOf(cell: Cell): Face {
    return {
      look: lookOf(this.position?.setup.signs[cell]),
      mark: this.markOf(cell),
      chance: this.showsMap ? this.study.overview?.chances?.[cell] : undefined,
      plainChance: this.stages.current !== undefined,
    };
  }

  private draw(): void {
    const { position, mode, board, palette } = this;
    if (!position) return;
    const { overview } = this.study;
    const isAnswering = this.stages.current !== undefined;
    palette.element.hidden = mode.is !== "drawing" && mode.is !== "correction";
    if (mode.is === "drawing") palette.show("Choose a sign and tap cells, or type", mode.brush, 0);
    if (mode.is === "correction") {
      palette.show("What is this cell?", position.setup.signs[mode.cell], mode.lookAlikes.size - 1);
    }
    this.lines.hidden = isAnswering || mode.is === "correction";
    const isImpossible = overview && !overview.chances;
    setAttribute(this.panel, "data-tone", isImpossible ? "bad" : isAnswering ? "hint" : undefined);

    this.button("correct").hidden = !isAnswering || mode.is !== "answer";
    this.button("dismiss").hidden = !this.lines.hidden;
    this.button("picture").hidden = !position.source;
    this.button("picture").ariaPressed = String(this.isOverPicture);
    this.button("map").ariaPressed = String(this.showsMap);
    this.button("edit").ariaPressed = String(mode.is === "drawing");
    setAttribute(this.button("undo"), "aria-disabled", this.study.canUndo ? undefined : "true");

    const source = this.isOverPicture ? position.source : undefined;
    underlay(board.cells, source);
    board.cells.classList.toggle("over-picture", source !== undefined);
    board.cells.ariaBusy = String(!overview || (!isAnswering && (mode.is === "hint" || mode.is === "answer")));
    setAttribute(board.overlay, "data-cut", position.setup.cut.join(" "));
    board.draw();
  }
}
