// Progress has four pages. The address holds the page and its filters: `#progress/games?result=won`.

import "./style.css";
import { fullEngine } from "../../engine/full";
import { addressOf, go, rewrite } from "../../shell/address";
import type { Room } from "../../shell/room";
import { allEntries } from "../../store/entries";
import { catchUp } from "../../store/findings";
import { watchGames } from "../../store/games";
import { box, make, setAttribute } from "../../ui/dom";
import { attempt, explain } from "../../ui/messages";
import type { Archive } from "../../wasm/full";
import { dailiesPage } from "./dailies";
import { Files } from "./files";
import { Filters } from "./filters";
import { GameList } from "./games";
import { aside, link } from "./parts";
import { patternsPage } from "./patterns";
import { recordsPage } from "./records";

const PAGES = { records: "Records", games: "Games", patterns: "Patterns", dailies: "Dailies" };
type PageName = keyof typeof PAGES;
const NAMES = Object.keys(PAGES) as PageName[];
/** A game in another tab changes the history with every move. */
const RELOAD_MS = 500;

function nothingYet(): HTMLElement[] {
  const start = link("Play a game", addressOf("play"));
  start.className = "button primary";
  return [aside("Every game that you play is kept here, with your records and what each pattern costs you."), start];
}

class Progress implements Room {
  readonly element: HTMLElement;
  private readonly filters = new Filters(() => this.followFilters());
  private readonly files = new Files(() => go("progress", "games"));
  private readonly list = new GameList(this.filters, this.files.shortcut, () => this.draw());
  private readonly tabs = NAMES.map((name) => link(PAGES[name], addressOf("progress", name)));
  private readonly content = box("page");
  private archive: Archive | undefined;
  private isOutdated = true;
  private reloading: number | undefined;
  private page: PageName = "records";
  private day = "";

  constructor() {
    const tabs = Object.assign(make("nav", ...this.tabs), { ariaLabel: "Progress", className: "pages" });
    const title = Object.assign(make("h2", "Progress"), { className: "unseen" });
    this.element = box("sheet", title, tabs, this.filters.element, this.content, this.files.element);
    watchGames(() => {
      this.isOutdated = true;
      this.refreshSoon();
    });
  }

  async enter(path: string): Promise<void> {
    const [place = "", options = ""] = path.split("?");
    const [name, day = ""] = place.split("/");
    const page = NAMES.find((known) => known === name) ?? "records";
    if (page !== this.page) this.element.scrollTo(0, 0);
    this.page = page;
    this.day = day;
    if (options !== this.filters.options) this.list.shorten();
    this.filters.options = options;
    if (this.isOutdated || !this.archive) await this.load();
    this.draw();
    attempt(catchUp);
  }

  takeFiles(files: File[]): Promise<void> {
    return this.files.take(files);
  }

  private async load(): Promise<void> {
    this.isOutdated = false;
    const [{ Archive }, entries] = await Promise.all([fullEngine(), allEntries()]);
    const archive = new Archive(entries);
    this.archive?.free();
    this.archive = archive;
    this.filters.offer(archive.choices());
  }

  private refreshSoon(): void {
    if (!this.element.hidden) this.reloading ??= setTimeout(() => attempt(() => this.refresh()), RELOAD_MS);
  }

  private async refresh(): Promise<void> {
    this.reloading = undefined;
    if (this.isOutdated) await this.load();
    // A control that is made anew in the middle of a click would lose that click.
    if (this.content.matches(":active")) this.refreshSoon();
    else this.draw();
  }

  private followFilters(): void {
    rewrite("progress", this.pathOf(this.page));
    this.list.shorten();
    this.draw();
  }

  private isFiltered(page: PageName): boolean {
    return page === "records" || page === "games";
  }

  private pathOf(page: PageName): string {
    const { options } = this.filters;
    return options && this.isFiltered(page) ? `${page}?${options}` : page;
  }

  private draw(): void {
    const { archive } = this;
    if (!archive) return;
    NAMES.forEach((name, index) => {
      const tab = this.tabs[index];
      if (!tab) return;
      tab.href = addressOf("progress", this.pathOf(name));
      setAttribute(tab, "aria-current", name === this.page ? "true" : undefined);
    });
    this.element.dataset.page = this.page;
    this.filters.element.hidden = archive.isEmpty() || !this.isFiltered(this.page);
    const focused = document.activeElement?.id;
    try {
      this.content.replaceChildren(...this.contentOf(archive));
    } catch (error) {
      this.content.replaceChildren(Object.assign(make("p", explain(error)), { role: "alert" }));
    }
    // The keyboard stays where it was, although that control was made anew.
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private contentOf(archive: Archive): HTMLElement[] {
    if (this.page === "dailies") return dailiesPage(archive.dailies(), this.day);
    if (archive.isEmpty()) return nothingYet();
    if (this.page === "patterns") return patternsPage(archive.patterns());
    if (this.page === "games") return this.list.page(archive);
    return recordsPage(archive.records(this.filters.filter()), (kind) => {
      this.filters.set({ kind });
      this.element.scrollTo(0, 0);
    });
  }
}

export function create(): Room {
  return new Progress();
}
