// The calendar of daily boards. Their dates are those of UTC, written `2028-02-29`.

import { addressOf, go } from "../../shell/address";
import { box, button, iconButton, make, setAttribute } from "../../ui/dom";
import { today } from "../../ui/numbers";
import { share } from "../../ui/share";
import type { DailyResult } from "../../wasm/full";
import { aside, card, gameLinks, link } from "./parts";

type Results = Map<string, DailyResult>;

const MONTH = new Intl.DateTimeFormat(undefined, { month: "long", year: "numeric", timeZone: "UTC" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeZone: "UTC" });
const WEEKDAY = new Intl.DateTimeFormat(undefined, { weekday: "short", timeZone: "UTC" });
const SIGNS: Partial<Record<string, string>> = { won: "✓", lost: "✕", "given-up": "…", unfinished: "…" };

function dateOf(day: Date): string {
  return day.toISOString().slice(0, 10);
}

/** The day with this number, which may lie beyond its month, so many months after `from`. */
function dayOf(from: Date, monthsOn: number, number: number): Date {
  const day = new Date(from);
  day.setUTCMonth(from.getUTCMonth() + monthsOn, number);
  return day;
}

function dayCell(day: Date, picked: Date, results: Results): HTMLElement {
  const date = dateOf(day);
  const number = String(day.getUTCDate());
  if (day.getUTCMonth() !== picked.getUTCMonth()) return make("td");
  if (date > today()) return make("td", make("span", number));
  const game = results.get(date)?.game;
  const cell = link(number, addressOf("progress", `dailies/${date}`));
  cell.id = `day-${date}`;
  cell.ariaLabel = `${DAY.format(day)}: ${game?.result ?? "not played"}`;
  cell.dataset.result = game ? SIGNS[game.ending] : "";
  setAttribute(cell, "data-ending", game?.ending);
  setAttribute(cell, "aria-current", date === dateOf(picked) ? "date" : undefined);
  return make("td", cell);
}

/** The month of the picked day, in weeks from Monday. */
function month(picked: Date, results: Results): HTMLElement {
  const firstMonday = 1 - ((dayOf(picked, 0, 1).getUTCDay() + 6) % 7);
  const week = (monday: number): Date[] => Array.from({ length: 7 }, (_, on) => dayOf(picked, 0, monday + on));
  const rows: HTMLElement[] = [];
  for (let monday = firstMonday; monday <= dayOf(picked, 1, 0).getUTCDate(); monday += 7) {
    rows.push(make("tr", ...week(monday).map((day) => dayCell(day, picked, results))));
  }
  const names = make("tr", ...week(firstMonday).map((day) => make("th", WEEKDAY.format(day))));
  return make("table", make("thead", names), make("tbody", ...rows));
}

function monthButton(label: string, iconName: string, day: Date): HTMLElement {
  const isAhead = dateOf(day) > today();
  const step = iconButton(label, () => isAhead || go("progress", `dailies/${dateOf(day)}`), iconName);
  setAttribute(step, "aria-disabled", isAhead ? "true" : undefined);
  return Object.assign(step, { id: `month-${iconName}` });
}

function dayCard(picked: Date, result: DailyResult | undefined): HTMLElement {
  const board = `#daily=${dateOf(picked)}`;
  const play = link(result ? "Play again" : "Play", board);
  play.className = result ? "button" : "button primary";
  if (!result)
    return card(DAY.format(picked), aside("The same board for everyone, and no guess."), box("actions", play));

  const { game, share: line } = result;
  const actions = gameLinks(game);
  if (!game.resumable) actions.push(play);
  if (line) {
    const send = button("Share", () => share(line, new URL(board, location.href).href), "share");
    actions.unshift(Object.assign(send, { className: "primary" }));
  }
  const words = make("p", `${game.result}, ${game.time}${result.assisted ? ", assisted" : ""}`);
  words.className = "result";
  return card(DAY.format(picked), words, box("actions", ...actions));
}

/** `date` is the day to show; today, if it is none that has come. */
export function dailiesPage(all: DailyResult[], date: string): HTMLElement[] {
  const results: Results = new Map(all.map((result) => [result.date, result]));
  const isKnown = /^\d{4}-\d\d-\d\d$/.test(date) && date <= today() && !Number.isNaN(Date.parse(date));
  const picked = new Date(isKnown ? date : today());
  const heading = box(
    "heading",
    monthButton("Previous month", "left", dayOf(picked, 0, 0)),
    make("h3", MONTH.format(picked)),
    monthButton("Next month", "right", dayOf(picked, 1, 1)),
  );
  const calendar = box("card calendar", heading, month(picked, results));
  return [box("panels", dayCard(picked, results.get(dateOf(picked))), calendar)];
}
