// A course on the board: slides to read, and drills to answer.

import { Board } from "../../board/board";
import { type Face, isClosed } from "../../board/face";
import { fromHtml, make, setAttribute, setText, within } from "../../ui/dom";
import type { Key } from "../../ui/keys";
import { explain } from "../../ui/messages";
import { Stages } from "../../ui/stages";
import type { Click, Course, CoursePhase, CourseState } from "../../wasm/full";
import html from "./desk.html";
import { facesOf } from "./parts";
import { keepProgress } from "./progress";

const TONES: Partial<Record<CoursePhase, string>> = { right: "good", wrong: "bad", finished: "good" };

/** For the first lessons. */
const CONTROLS = {
  touch: { open: "Tap to open, hold to flag, tap a number to chord.", flag: "A tap sets a flag now." },
  mouse: {
    open: "Click to open, right-click to flag, click a number to chord. Or use the arrow keys, Space and F.",
    flag: "A click sets a flag now. Or use the arrow keys and F.",
  },
};

export class Desk {
  readonly element = fromHtml(html);
  readonly keys: Key[];
  private readonly panel = within(this.element, ".panel", HTMLElement);
  private readonly refusal = within(this.element, ".refusal", HTMLElement);
  private readonly controls = within(this.element, ".controls", HTMLElement);
  private readonly board: Board;
  private readonly stages: Stages;
  private course: Course | undefined;
  private state: CourseState | undefined;
  private faces: Face[] = [];
  private isFlagging = false;

  /** `onLesson` is told when the course comes to another lesson. */
  constructor(private readonly onLesson: (lesson: string) => void) {
    this.board = new Board({
      label: "Practice board",
      faceOf: (cell) => this.faces[cell] ?? { look: "closed" },
      onClick: (click, cell, event) => this.click(click, cell, event),
      takesMoves: () => this.state?.phase === "asking",
    });
    this.stages = new Stages(() => {});
    // On a small screen it scrolls, by keyboard too.
    this.panel.tabIndex = 0;
    this.panel.before(this.board.element);
    this.refusal.after(this.stages.element);

    const goBack = (): void => this.change((course) => course.goBack());
    const goOn = (): void => this.change((course) => course.goOn());
    const skip = (): void => this.change((course) => course.skip());
    const giveUp = (): void => this.change((course) => course.giveUp());
    const flag = (): void => this.setFlagging(!this.isFlagging);
    const tools = { lesson: goBack, back: goBack, next: goOn, skip, solution: giveUp, flag };
    for (const [name, run] of Object.entries(tools)) this.tool(name).addEventListener("click", run);
    this.keys = [
      [["."], "Next step", goOn],
      [[","], "Previous step, or the lesson", goBack],
      [["i"], "Show the solution", giveUp],
      [["n"], "Skip", skip],
      ...this.board.keys,
    ];
  }

  begin(course: Course): void {
    this.course?.free();
    this.course = course;
    this.state = undefined;
    this.draw(course.state());
  }

  private tool(name: string): HTMLButtonElement {
    return within(this.element, `button[name=${name}]`, HTMLButtonElement);
  }

  private click(click: Click, cell: number, event: Event): void {
    const isKey = event instanceof KeyboardEvent;
    // A key that is held down must not answer the drill that it leads to.
    if (isKey && event.repeat) return;
    if (this.state?.phase === "asking") {
      const flags = this.isFlagging && click === "open" && isClosed(this.faces[cell]?.look ?? "blank");
      this.change((course) => course.click(flags ? "mark" : click, cell));
    } else if (isKey && click === "open") {
      this.change((course) => course.goOn());
    } else if (this.state?.phase === "reading") {
      setText(this.refusal, "This is an example. Press Next to go on.");
    }
  }

  private change(act: (course: Course) => void): void {
    const { course } = this;
    if (!course) return;
    try {
      act(course);
    } catch (error) {
      setText(this.refusal, explain(error));
      this.panel.scrollTo(0, 0);
      return;
    }
    keepProgress(course);
    this.draw(course.state());
  }

  private setFlagging(isFlagging: boolean): void {
    this.isFlagging = isFlagging;
    this.tool("flag").ariaPressed = String(isFlagging);
    setText(
      this.controls,
      CONTROLS[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"][isFlagging ? "flag" : "open"],
    );
  }

  private draw(state: CourseState): void {
    const before = this.state;
    const hadFocus = this.element.contains(document.activeElement);
    this.state = state;
    this.drawWords(state);
    this.drawTools(state);
    const isNewPhase = state.phase !== before?.phase || state.heading !== before.heading;
    if (isNewPhase) this.setFlagging(state.asksForFlag);
    this.drawBoard(state, before);
    if (before && state.lesson && state.lesson !== before.lesson) this.onLesson(state.lesson);
    if (hadFocus && isNewPhase) this.focus();
  }

  /** On what the player needs next. */
  private focus(): void {
    if (this.state?.phase === "asking") this.board.focus();
    else within(this.element, ".tools .primary:not([hidden])", HTMLElement).focus();
  }

  private drawWords({ phase, heading, details, picture, index, count, isBasic, isLine }: CourseState): void {
    setText(within(this.element, "h2", HTMLElement), heading);
    within(this.element, ".bar p", HTMLElement).replaceChildren(...details.map((detail) => make("span", detail)));
    setText(this.refusal, "");
    setAttribute(this.panel, "data-tone", TONES[phase]);
    this.controls.hidden = !(isBasic && phase === "asking");
    // The title of a line has its own count.
    this.stages.show(new Array(isLine ? 1 : count).fill(picture.remark), index);
  }

  private drawTools({ phase, canGoBack }: CourseState): void {
    const isAsking = phase === "asking";
    const isFinished = phase === "finished";
    const isStepping = !isAsking && !isFinished;
    const shown = {
      lesson: isAsking && canGoBack,
      flag: isAsking,
      solution: isAsking,
      back: isStepping,
      skip: !isFinished,
      next: isStepping,
    };
    for (const [name, isShown] of Object.entries(shown)) this.tool(name).hidden = !isShown;
    for (const link of this.element.querySelectorAll<HTMLElement>(".tools a")) link.hidden = !isFinished;
    setAttribute(this.tool("back"), "aria-disabled", canGoBack ? undefined : "true");
  }

  private drawBoard({ picture, heading, phase }: CourseState, before: CourseState | undefined): void {
    const { width, looks, remark } = picture;
    this.faces = facesOf(picture);
    const isSameSize = width === before?.picture.width && looks.length === before.picture.looks.length;
    const isNewBoard = !isSameSize || heading !== before?.heading;
    if (isNewBoard) {
      const middle = phase === "asking" ? remark.sight[Math.floor(remark.sight.length / 2)] : undefined;
      this.board.show(width, looks.length / width, middle);
    }
    // While a drill goes on, the board stays where the player has it.
    if (isNewBoard || phase !== "asking") this.board.reveal(remark.sight);
    else this.board.draw();
  }
}
