import { find, make } from "../dom";
import { clockText } from "../numbers";
import { times } from "../store/times";

export function fillTimes(): void {
  const best = Object.entries(times.read()).sort(([one], [other]) => one.localeCompare(other));
  const rows = best.map(([kind, { milliseconds, date }]) =>
    make("tr", make("td", kind), make("td", make("b", clockText(milliseconds, true))), make("td", date)),
  );
  find("times-rows", HTMLElement).replaceChildren(...rows);
  find("times-table", HTMLElement).hidden = rows.length === 0;
}
