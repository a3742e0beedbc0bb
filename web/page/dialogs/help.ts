import { find, make } from "../dom";
import { KEYS } from "../input/keys";

export function setUpHelp(): void {
  const entries = KEYS.map(([keys, does]) =>
    make("div", make("dt", does), make("dd", ...keys.map((key) => make("kbd", key)))),
  );
  find("keys", HTMLElement).append(...entries);
}
