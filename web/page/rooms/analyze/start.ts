import { field, fromHtml, setText, within } from "../../ui/dom";
import { explain } from "../../ui/messages";
import { MAX_SIDE } from "./position";
import html from "./start.html";

export interface Ways {
  takeFile(file: Blob): unknown;
  takeText(text: string): unknown;
  draw(width: number, height: number): void;
  back(): void;
}

async function paste(ways: Ways): Promise<void> {
  const items = await navigator.clipboard?.read?.().catch(() => undefined);
  if (!items) throw new Error("The browser would not hand over the clipboard: choose a file, or paste into the box.");
  for (const item of items) {
    const picture = item.types.find((type) => type.startsWith("image/"));
    if (picture) return void ways.takeFile(await item.getType(picture));
    if (item.types.includes("text/plain")) return void ways.takeText(await (await item.getType("text/plain")).text());
  }
  throw new Error("The clipboard holds no picture and no text.");
}

/** The screen on which a position is brought. */
export class Start {
  readonly element = fromHtml(html);
  private readonly text = within(this.element, "textarea", HTMLTextAreaElement);
  private readonly back = within(this.element, ".back", HTMLButtonElement);
  private readonly pick = within(this.element, ".pick", HTMLButtonElement);
  private readonly fault = within(this.element, ".fault", HTMLElement);
  private readonly progress = within(this.element, ".progress", HTMLElement);

  constructor(ways: Ways) {
    const files = within(this.element, "[type=file]", HTMLInputElement);
    this.pick.onclick = (): void => files.click();
    files.onchange = (): void => {
      if (files.files?.[0]) ways.takeFile(files.files[0]);
      // The same file may be chosen again.
      files.value = "";
    };
    within(this.element, ".paste", HTMLButtonElement).onclick = (): void => {
      paste(ways).catch((error: unknown) => this.showFault(error));
    };
    this.back.onclick = ways.back;

    within(this.element, ".type", HTMLFormElement).onsubmit = (event): void => {
      event.preventDefault();
      ways.takeText(this.text.value);
    };
    const draw = within(this.element, ".draw", HTMLFormElement);
    const width = field(draw, "width", HTMLInputElement);
    const height = field(draw, "height", HTMLInputElement);
    width.max = height.max = String(MAX_SIDE);
    draw.onsubmit = (event): void => {
      event.preventDefault();
      ways.draw(width.valueAsNumber, height.valueAsNumber);
    };
  }

  show(canGoBack: boolean): void {
    this.element.hidden = false;
    this.back.hidden = !canGoBack;
    setText(this.fault, "");
    setText(this.progress, "");
  }

  focus(): void {
    this.pick.focus();
  }

  showProgress(): void {
    setText(this.fault, "");
    setText(this.progress, "Reading…");
  }

  /** A text that was refused is put into the box, to be corrected. */
  showFault(error: unknown, text?: string): void {
    setText(this.progress, "");
    setText(this.fault, explain(error));
    if (text !== undefined) this.text.value = text;
    this.element.scrollTo(0, 0);
  }
}
