// A link names a board with the options of the command line: `#board=ID`, `#daily`, `#preset=expert&seed=7`.

import { today } from "../../ui/numbers";
import type { Choice } from "../../wasm/core";

const OPTIONS: (keyof Choice)[] = [
  "board",
  "daily",
  "rules",
  "preset",
  "size",
  "difficulty",
  "mines",
  "deal",
  "level",
  "seed",
];

/** The options for which `get` has a text. The engine checks their values. */
export function choiceOf(get: (name: string) => unknown): Choice {
  const choice: Choice = {};
  for (const name of OPTIONS) {
    const value = get(name);
    if (typeof value === "string") choice[name] = value;
  }
  return choice;
}

/** The board that a link names, if any. Throws if its fragment is not ours; others' queries are ignored. */
export function readLink(link: URL): Choice | undefined {
  const fragment = link.hash === "#play" ? "" : link.hash.slice(1);
  const options = new URLSearchParams(/^ms[^=]*$/.test(fragment) ? `board=${fragment}` : fragment);
  for (const name of options.keys()) {
    const quoted = `'${name.slice(0, 40)}'`;
    if (!OPTIONS.some((known) => known === name)) throw new Error(`${quoted} is none of ${OPTIONS.join(", ")}.`);
    if (options.getAll(name).length > 1) throw new Error(`${quoted} is given twice.`);
  }
  const choice = choiceOf((name) => (fragment ? options : link.searchParams).get(name));
  if (choice.daily === "") choice.daily = today();
  return Object.keys(choice).length > 0 ? choice : undefined;
}

/** The page's address for a choice, or for none. */
export function linkTo(choice: Choice = {}): string {
  const link = new URL(location.pathname, location.href);
  link.hash = new URLSearchParams(Object.entries(choice)).toString();
  return link.href;
}

/** Whether a choice names one board, rather than a kind. */
export function isOneBoard(choice: Choice): boolean {
  return (choice.board ?? choice.daily ?? choice.seed) !== undefined;
}

export function isSame(one: Choice, other: Choice): boolean {
  return OPTIONS.every((name) => one[name] === other[name]);
}
