import { box, button, make, setAttribute } from "../../ui/dom";
import type { Archive, GamePage, GameRow } from "../../wasm/full";
import type { Filters } from "./filters";
import { aside, gameLinks, momentText, table } from "./parts";

const AT_A_TIME = 50;

function figureCell(label: string, text: string | undefined): Node | string {
  if (text === undefined) return "";
  const cell = make("span", text);
  // A phone has no row of headings.
  cell.dataset.label = label;
  return cell;
}

function cellsOf(row: GameRow, { columns }: GamePage): (Node | string)[] {
  const result = make("b", row.result);
  result.dataset.ending = row.ending;
  const notes = make("bdi", row.notes.join(", "));
  const links = gameLinks(row);
  for (const way of links) way.ariaLabel = `${way.textContent} game ${row.number}`;
  return [
    momentText(row.played),
    box("game", result, ` ${row.board} `, notes),
    ...columns.map(([, label], index) => figureCell(label, row.figures[index])),
    box("actions", ...links),
  ];
}

/** The games that meet the filters, some more at a time. */
export class GameList {
  private length = AT_A_TIME;

  constructor(
    private readonly filters: Filters,
    /** The way to the files, which lie under a long list. */
    private readonly toFiles: HTMLElement,
    private readonly redraw: () => void,
  ) {}

  shorten(): void {
    this.length = AT_A_TIME;
  }

  page(archive: Archive): HTMLElement[] {
    const found = archive.games(this.filters.filter(), this.length);
    if (found.total === 0) return [aside("No game meets these filters.")];
    const headings = [
      this.sorter("", "Date"),
      "Game",
      ...found.columns.map(([key, label]) => this.sorter(key, label)),
      Object.assign(make("span", "Open"), { className: "unseen" }),
    ];
    const list = table(
      headings,
      found.rows.map((row) => cellsOf(row, found)),
    );
    list.className = "games";
    const more = Object.assign(
      button("Show more", () => this.lengthen()),
      { id: "more-games", hidden: found.rows.length === found.total },
    );
    const count = `${found.total.toLocaleString()} ${found.total === 1 ? "game" : "games"}`;
    return [box("heading", Object.assign(aside(count), { role: "status" }), this.toFiles), list, more];
  }

  private lengthen(): void {
    this.length += AT_A_TIME;
    this.redraw();
  }

  /** A heading that sorts by its figure, and the other way round when it is pressed again. */
  private sorter(sort: string, label: string): HTMLElement {
    const isSorted = this.filters.get("sort") === sort;
    const isReversed = isSorted && this.filters.get("reversed") !== "";
    const heading = button(label, () => this.filters.set({ sort, reversed: isSorted && !isReversed ? "yes" : "" }));
    setAttribute(heading, "data-order", isSorted ? (isReversed ? "reversed" : "usual") : undefined);
    return Object.assign(heading, { id: `sort-${sort}`, className: "link", title: `Sort by ${label}` });
  }
}
