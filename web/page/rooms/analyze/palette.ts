import { picture } from "../../board/picture";
import { box, button, make, setText } from "../../ui/dom";
import type { Look } from "../../wasm/core";
import { CLOSED, FLAG } from "./position";

export const DIGITS = [..."012345678"];

export function lookOf(sign: string = CLOSED): Look {
  if (sign === CLOSED) return "closed";
  return sign === FLAG ? "flag" : (sign as Look);
}

/** A button for each thing that a cell can be. */
export class Palette {
  readonly element: HTMLElement;
  private readonly title = make("b");
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly alike = Object.assign(make("input"), { type: "checkbox", checked: true });
  private readonly alikeText = make("span");
  private readonly alikeLabel = Object.assign(make("label", this.alike, this.alikeText), { className: "check" });

  constructor(choose: (sign: string) => void, onChange: () => void) {
    for (const sign of [CLOSED, FLAG, ...DIGITS]) {
      const look = lookOf(sign);
      const choice = button("", () => choose(sign));
      choice.ariaLabel = choice.title = look === "0" ? "0, empty" : look;
      choice.append(Object.assign(picture(1, [{ look }], ""), { ariaHidden: "true" }));
      this.buttons.set(sign, choice);
    }
    this.alike.onchange = onChange;
    const choices = Object.assign(box("choices", ...this.buttons.values()), { role: "group", ariaLabel: "Signs" });
    this.element = box("palette", this.title, choices, this.alikeLabel);
  }

  /** Whether a correction is also for the cells that look alike. */
  get takesLookAlikes(): boolean {
    return this.alike.checked;
  }

  show(title: string, chosen: string | undefined, lookAlikes: number): void {
    setText(this.title, title);
    for (const [sign, choice] of this.buttons) choice.ariaPressed = String(sign === chosen);
    this.alikeLabel.hidden = lookAlikes === 0;
    setText(
      this.alikeText,
      lookAlikes === 1 ? "And the one that looks like it" : `And the ${lookAlikes} that look like it`,
    );
  }
}
