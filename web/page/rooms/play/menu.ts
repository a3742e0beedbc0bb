// The dialog that chooses a board. It only collects options: the engine checks them.

import { Dialog } from "../../ui/dialog";
import { field, fromHtml, make, setText, within } from "../../ui/dom";
import { explain } from "../../ui/messages";
import { today } from "../../ui/numbers";
import { type Catalogue, type Choice, catalogue, type Offer } from "../../wasm/core";
import type { App } from "./app";
import { openFile } from "./files";
import { choose } from "./games";
import { choiceOf, readLink } from "./link";
import html from "./menu.html";
import { usualChoice } from "./saved";

const content = fromHtml(html);
export const menu = new Dialog("Choose a board", content);
const dialog = menu.element;
const error = within(content, "#menu-error", HTMLElement);
const [general, custom, given] = [
  within(content, "#choice", HTMLFormElement),
  within(content, "#custom", HTMLFormElement),
  within(content, "#given", HTMLFormElement),
];
const rules = field(general, "rules", HTMLSelectElement);
const deal = field(general, "deal", HTMLSelectElement);
const level = field(general, "level", HTMLSelectElement);
const size = field(custom, "size", HTMLSelectElement);
const difficulty = field(custom, "difficulty", HTMLSelectElement);
/** A list's entry that has the name of one of these fields asks for its value to be typed there. */
const typed = {
  sides: field(custom, "sides", HTMLInputElement),
  percent: field(custom, "percent", HTMLInputElement),
  count: field(custom, "count", HTMLInputElement),
};
const seed = field(custom, "seed", HTMLInputElement);

const PROMISES: Partial<Record<string, string>> = {
  "no-guess": "Logic alone finishes the board: you never have to guess.",
  opening: "The first cell is a 0. You may have to guess.",
  safe: "The first cell is empty. You may have to guess.",
  raw: "Nothing is promised: the first move can lose.",
};

function generalChoice(): Choice {
  const values: Record<string, string> = {
    rules: rules.value,
    deal: deal.value,
    level: level.disabled ? "" : level.value,
  };
  return choiceOf((name) => values[name] || undefined);
}

function customChoice(): Choice {
  const choice: Choice = { ...generalChoice(), size: size.value === "sides" ? typed.sides.value : size.value };
  if (difficulty.value === "count") choice.mines = typed.count.value;
  else choice.difficulty = difficulty.value === "percent" ? typed.percent.value : difficulty.value;
  if (seed.value.trim()) choice.seed = seed.value.trim();
  return choice;
}

function givenChoice(): Choice {
  const text = field(given, "board", HTMLInputElement).value.trim();
  const linked = URL.canParse(text) ? readLink(new URL(text)) : undefined;
  return linked ?? { board: text, ...(rules.value === "basic" && { rules: rules.value }) };
}

/** Picks a value from a list, or else the entry `other` and types it there. */
function pick(list: HTMLSelectElement, value: string | undefined, other?: keyof typeof typed): void {
  if (value === undefined) return;
  const isListed = [...list.options].some((option) => option.value === value);
  if (isListed || other) list.value = isListed ? value : (other ?? "");
  if (!isListed && other) typed[other].value = value;
}

function showChoice(choice: Choice): void {
  pick(rules, choice.rules);
  pick(deal, choice.deal);
  pick(level, choice.level);
  pick(size, choice.size, "sides");
  pick(difficulty, choice.difficulty, "percent");
  pick(difficulty, choice.mines, "count");
}

function refresh(): void {
  level.disabled = deal.value !== "no-guess";
  for (const [name, input] of Object.entries(typed)) {
    input.parentElement?.toggleAttribute("hidden", size.value !== name && difficulty.value !== name);
  }
  setText(within(content, "#promise", HTMLElement), PROMISES[deal.value] ?? "");
}

function fillLists(offers: Catalogue): void {
  const plain = (name: string): HTMLOptionElement => new Option(name);
  const detailed = ({ name, detail }: Offer): HTMLOptionElement => new Option(`${name}, ${detail}`, name);
  rules.append(...offers.rules.map(plain));
  deal.append(...offers.deals.map(plain));
  level.append(...offers.levels.map(plain));
  size.append(...offers.sizes.map(detailed), new Option("another size", "sides"));
  difficulty.append(
    ...offers.difficulties.map(detailed),
    new Option("a percentage", "percent"),
    new Option("a count", "count"),
  );
}

export function setUpMenu(app: App): void {
  const offers = catalogue();
  const attempt = (work: () => Promise<void>): void =>
    app.run(async () => {
      setText(error, "");
      try {
        await work();
        // Closing gives the focus back to where it was in the old game.
        const { cursor } = app.board.grid;
        dialog.close();
        app.board.grid.focus(cursor);
      } catch (cause) {
        setText(error, explain(cause));
      }
    });
  const starts = (choice: () => Choice) => (event: Event) => {
    event.preventDefault();
    attempt(() => choose(app, choice()));
  };

  fillLists(offers);
  const cards = offers.presets.map(({ name, detail }) => {
    const card = Object.assign(make("button", make("b", name), " ", make("span", detail)), { type: "button" });
    card.addEventListener(
      "click",
      starts(() => ({ ...generalChoice(), preset: name })),
    );
    return card;
  });
  within(content, "#presets", HTMLElement).prepend(...cards);
  within(content, "#daily", HTMLElement).addEventListener(
    "click",
    starts(() => ({ daily: today() })),
  );
  custom.addEventListener("submit", starts(customChoice));
  given.addEventListener("submit", starts(givenChoice));

  const picker = within(content, "#file", HTMLInputElement);
  within(content, "#pick-file", HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) attempt(() => openFile(app, file));
    picker.value = "";
  });

  rules.addEventListener("change", () => {
    const [basicDeal, sides, mines] = offers.basic;
    showChoice(rules.value === "basic" ? { deal: basicDeal, size: sides, mines } : { deal: "no-guess" });
  });
  dialog.addEventListener("change", refresh);
  dialog.addEventListener("close", () => setText(error, ""));
  showChoice(usualChoice.read());
  refresh();
}
