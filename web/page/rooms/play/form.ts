// The menu's fields, as a choice and back. They only collect options: the engine checks them.

import { field, fromHtml, setText, within } from "../../ui/dom";
import type { Catalogue, Offer } from "../../wasm/core";
import html from "./menu.html";

export const content = fromHtml(html);
const general = within(content, "#choice", HTMLFormElement);
const custom = within(content, "#custom", HTMLFormElement);
const extras = within(content, "#extras", HTMLFormElement);
const deal = field(general, "deal", HTMLSelectElement);
const grade = field(general, "grade", HTMLSelectElement);
const noLuck = field(general, "no-luck", HTMLInputElement);
const rules = field(extras, "rules", HTMLSelectElement);
const level = field(extras, "level", HTMLSelectElement);
const stalls = field(extras, "stalls", HTMLInputElement);
const bbbv = field(extras, "bbbv", HTMLInputElement);
const size = field(custom, "size", HTMLSelectElement);
const difficulty = field(custom, "difficulty", HTMLSelectElement);
/** A list's entry that has the name of one of these fields asks for its value to be typed there. */
const typed = {
  sides: field(custom, "sides", HTMLInputElement),
  percent: field(custom, "percent", HTMLInputElement),
  count: field(custom, "count", HTMLInputElement),
};

const PROMISES: Partial<Record<string, string>> = {
  "no-guess": "Logic alone finishes the board: you never have to guess.",
  opening: "The first cell is a 0. You may have to guess.",
  safe: "The first cell is empty. You may have to guess.",
  raw: "Nothing is promised: the first move can lose.",
};
const NO_LUCK = "A forced guess is always safe, and a needless one always hits a mine.";

/** The options that go with any board, and these. */
export function choiceWith(board: Record<string, string>): string {
  const fields = [...new FormData(general), ...new FormData(extras)];
  const given = fields.map(([name, value]) => [name, String(value).trim()]).filter(([, value]) => value);
  return new URLSearchParams([...given, ...Object.entries(board)]).toString();
}

export function customChoice(): string {
  const sides = size.value === "sides" ? typed.sides.value : size.value;
  if (difficulty.value === "count") return choiceWith({ size: sides, mines: typed.count.value });
  return choiceWith({
    size: sides,
    difficulty: difficulty.value === "percent" ? typed.percent.value : difficulty.value,
  });
}

/** A board that is given takes only the options that change how it is played. */
export function givenChoice(board: string): string {
  const options = {
    board,
    ...(rules.selectedIndex > 0 && { rules: rules.value }),
    ...(noLuck.checked && { "no-luck": "" }),
  };
  return new URLSearchParams(options).toString();
}

/** Picks a value from a list, or else the entry `other` and types it there. */
function pick(list: HTMLSelectElement, value: string | null, other?: keyof typeof typed): void {
  if (value === null) return;
  // A size comes back as its sides.
  const listed = [...list.options].find((option) => option.value === value || option.text.endsWith(`, ${value}`));
  if (listed || other) list.value = listed?.value ?? other ?? "";
  if (!listed && other) typed[other].value = value;
}

/** Fills the fields afresh. The basic rules have a card, so they leave no trace here. */
export function showChoice(choice: string): void {
  for (const form of [general, custom, extras]) form.reset();
  const options = new URLSearchParams(choice);
  if (options.get("rules") !== "basic") {
    pick(deal, options.get("deal"));
    pick(grade, options.get("grade"));
    pick(level, options.get("level"));
    pick(size, options.get("size"), "sides");
    pick(difficulty, options.get("difficulty"), "percent");
    pick(difficulty, options.get("mines"), "count");
    noLuck.checked = options.has("no-luck");
    stalls.value = options.get("stalls") ?? "";
    bbbv.value = options.get("bbbv") ?? "";
  }
  within(content, "#more", HTMLDetailsElement).open = Boolean(level.value || stalls.value || bbbv.value);
  refresh();
}

/** Disables what cannot go with the rest, which also leaves it out of the choice. */
function refresh(): void {
  const hasNumbers = rules.value !== "basic";
  deal.disabled = noLuck.disabled = bbbv.disabled = !hasNumbers;
  grade.disabled = !hasNumbers || deal.value !== "no-guess";
  level.disabled = stalls.disabled = grade.disabled || grade.value !== "";
  for (const [name, input] of Object.entries(typed)) {
    input.parentElement?.toggleAttribute("hidden", size.value !== name && difficulty.value !== name);
  }
  const promises = [
    PROMISES[deal.value],
    !grade.disabled && grade.selectedOptions[0]?.title,
    noLuck.checked && NO_LUCK,
  ];
  const promise = hasNumbers ? promises.filter(Boolean).join(" ") : "The basic rules have no numbers.";
  setText(within(content, "#promise", HTMLElement), promise);
}

export function setUpFields(offers: Catalogue): void {
  const plain = (name: string): HTMLOptionElement => new Option(name);
  const detailed = ({ name, detail }: Offer): HTMLOptionElement => new Option(`${name}, ${detail}`, name);
  rules.append(...offers.rules.map(plain));
  deal.append(...offers.deals.map(plain));
  level.append(...offers.levels.map(plain));
  grade.append(...offers.grades.map(({ name, detail }) => Object.assign(plain(name), { title: detail })));
  size.append(...offers.sizes.map(detailed), new Option("another size", "sides"));
  difficulty.append(
    ...offers.difficulties.map(detailed),
    new Option("a percentage", "percent"),
    new Option("a count", "count"),
  );
  content.addEventListener("change", refresh);
  for (const form of [general, extras]) form.addEventListener("submit", (event) => event.preventDefault());
}
