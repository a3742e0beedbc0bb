// Pieces that the pages of Progress share.

import { addressOf } from "../../shell/address";
import { box, make } from "../../ui/dom";
import type { GameRow, RecordValue } from "../../wasm/full";

type Content = Node | string;

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function dayText(moment: number | undefined): string {
  return moment === undefined ? "no date" : DAY.format(moment);
}

export function momentText(moment: number | undefined): string {
  return moment === undefined ? "no date" : MOMENT.format(moment);
}

export function percentText(share: number): string {
  return `${Math.round(share * 100)} %`;
}

export function link(text: string, href: string): HTMLAnchorElement {
  return Object.assign(make("a", text), { href });
}

export function aside(text: string): HTMLElement {
  return Object.assign(make("p", text), { className: "aside" });
}

export function card(title: string, ...content: Content[]): HTMLElement {
  return box("card", make("h3", title), ...content);
}

/** A table whose first column names its rows. */
export function table(headings: Content[], rows: Content[][]): HTMLTableElement {
  const row = ([name = "", ...cells]: Content[]): HTMLElement =>
    make("tr", Object.assign(make("th", name), { scope: "row" }), ...cells.map((cell) => make("td", cell)));
  const head = make("tr", ...headings.map((heading) => Object.assign(make("th", heading), { scope: "col" })));
  return make("table", make("thead", head), make("tbody", ...rows.map(row)));
}

/** A record, which leads to the review of its game. */
export function recordLink({ text, game }: RecordValue): Content {
  return game === undefined ? text : link(text, addressOf("review", String(game)));
}

/** The ways into a stored game. */
export function gameLinks({ number, resumable, reviewable }: GameRow): HTMLElement[] {
  const links: HTMLElement[] = [];
  if (resumable) links.push(link("Resume", addressOf("play", String(number))));
  if (reviewable) links.push(link("Review", addressOf("review", String(number))));
  for (const way of links) way.className = "button";
  return links;
}
