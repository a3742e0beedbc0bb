// The dialog that chooses a board.

import { ask } from "../../engine/full";
import { usualChoice } from "../../store/table";
import { Dialog } from "../../ui/dialog";
import { button, make, setText, within } from "../../ui/dom";
import { explain } from "../../ui/messages";
import { today } from "../../ui/numbers";
import { catalogue } from "../../wasm/core";
import type { App } from "./app";
import { openFiles } from "./files";
import { choiceWith, content, customChoice, givenChoice, setUpFields, showChoice } from "./form";
import { choiceIn } from "./link";

const menu = new Dialog("Choose a board", content);
const part = (selector: string): HTMLElement => within(content, selector, HTMLElement);
const error = part("#menu-error");
const date = within(content, "[name=daily]", HTMLInputElement);
const given = within(content, "[name=board]", HTMLInputElement);
const picker = within(content, "#file", HTMLInputElement);

export function openMenu(app: App): void {
  showChoice(usualChoice());
  setText(error, "");
  given.value = "";
  date.max = today();
  part("#menu-back").hidden = app.table.previous === undefined;
  menu.open();
}

/** What was typed or pasted: a link to this site, or a board as any program writes it. */
async function openText(app: App, text: string): Promise<void> {
  const linked = URL.canParse(text) ? choiceIn(new URL(text)) : "";
  try {
    await app.table.visit(linked || givenChoice(text));
  } catch (asOurs) {
    const board = await ask("readBoard", text).catch((asOthers: unknown) => {
      throw linked ? asOurs : asOthers;
    });
    await app.table.visit(givenChoice(board));
  }
}

export function setUpMenu(app: App): void {
  const attempt = (work: () => Promise<void>): void =>
    app.run(async () => {
      setText(error, "");
      try {
        await work();
        app.update();
        // Closing gives the focus back to where it was in the old game.
        const { cursor } = app.board.grid;
        menu.element.close();
        app.board.grid.focus(cursor);
      } catch (cause) {
        setText(error, explain(cause));
      }
    });
  const on = (selector: string, type: "click" | "submit", work: () => Promise<void>): void =>
    part(selector).addEventListener(type, (event) => {
      event.preventDefault();
      attempt(work);
    });
  const { table } = app;

  const offers = catalogue();
  setUpFields(offers);
  for (const { name, detail } of offers.presets) {
    const card = button("", () => attempt(() => table.choose(choiceWith({ preset: name }))));
    card.append(make("b", name), " ", make("span", detail));
    part("#daily").before(card);
  }
  setText(part("#basic span"), `${offers.basic}, no numbers: a game of luck`);
  on("#basic", "click", () => table.choose("rules=basic"));
  on("#daily", "click", () => table.choose("daily"));
  on("#menu-back", "click", () => table.takeBack());
  on("#custom", "submit", () => table.choose(customChoice()));
  on("#past", "submit", () => table.choose(`daily=${date.value}`));
  on("#given", "submit", () => openText(app, given.value.trim()));

  part("#pick-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    attempt(() => openFiles(table, files));
  });
}
