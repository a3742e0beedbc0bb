import "./style.css";
import { Board } from "../../board/board";
import { ask } from "../../engine/full";
import type { Room } from "../../shell/room";
import { gameOf } from "../../store/games";
import { button, fromHtml, setText, within } from "../../ui/dom";
import { attempt } from "../../ui/messages";
import { clamp, clockText } from "../../ui/numbers";
import { Stages } from "../../ui/stages";
import { Game } from "../../wasm/core";
import type { Moment } from "../../wasm/full";
import html from "./review.html";

export function create(): Room {
  const element = fromHtml(html);
  const slider = within(element, "#slider", HTMLInputElement);
  let moments: Moment[] = [];
  let whole: Game | undefined;
  let shown: Game | undefined;
  let explaining = false;

  const board: Board = new Board({
    label: "Reviewed board",
    faceOf: (cell) => ({
      look: shown?.look(cell, !explaining && slider.value === slider.max) ?? "closed",
      mark: stages.markOf(cell),
    }),
  });
  const stages = new Stages(() => board.reveal(stages.cells));

  function seek(wanted: number): void {
    const index = clamp(wanted, 0, moments.length - 1);
    const moment = moments[index];
    if (!moment) return;
    shown?.free();
    shown = whole?.after(moment.events);
    explaining = false;
    slider.valueAsNumber = index;
    slider.ariaValueText = moment.remark.title;
    setText(within(element, "#review-clock", HTMLElement), clockText(moment.elapsed, true));
    stages.show([moment.remark]);
  }

  async function why(): Promise<void> {
    const moment = moments[slider.valueAsNumber];
    if (!moment || !whole) return;
    const after = whole.after(moment.events + 1);
    const record = after.record();
    after.free();
    const remarks = await ask("why", record);
    explaining = true;
    if (moment === moments[slider.valueAsNumber] && remarks.length > 0) stages.show(remarks);
  }

  function nextMistake(): unknown {
    const mistakes = [...moments.keys()].filter((index) => moments[index]?.grade === "mistake");
    const next = mistakes.find((index) => index > slider.valueAsNumber) ?? mistakes[0];
    if (next === undefined) return;
    seek(next);
    return attempt(why);
  }

  async function enter(key: string): Promise<void> {
    const game = gameOf(key);
    if (!game) throw new Error("No such game is stored here.");
    const report = await ask("review", game.record);
    moments = report.moments;
    whole?.free();
    whole = new Game(game.record);
    setText(within(element, "#player", HTMLElement), game.player ?? "");
    setText(within(element, "#summary", HTMLElement), report.summary);
    slider.max = String(moments.length - 1);
    const { width, height } = whole.state();
    board.show(width, height);
    seek(Infinity);
    slider.focus();
  }

  slider.after(stages.element);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  within(element, ".panel", HTMLElement).before(board.element);
  within(element, ".tools", HTMLElement).append(
    button("Previous move", () => seek(slider.valueAsNumber - 1), "left"),
    button("Next move", () => seek(slider.valueAsNumber + 1), "right"),
    button("Why", () => attempt(why), "bulb"),
    button("Mistake", nextMistake, "mine"),
  );
  return { element, enter, keys: [[["i", "w"], "Why", why], ...stages.keys, ...board.keys] };
}
