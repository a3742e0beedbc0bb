// The panel beside a reviewed board: the coach's word on the move, the figures, and the clicks that were lost.

import { analyzePosition } from "../../shell/open";
import { mergeGames } from "../../store/merge";
import { saveReplay } from "../../store/transfer";
import { box, button, make, setAttribute, setText, within } from "../../ui/dom";
import { attempt, toast } from "../../ui/messages";
import { clockText } from "../../ui/numbers";
import type { Stages } from "../../ui/stages";
import { canSaveReplay } from "../../wasm/core";
import type { FigureRow, LossGroup, LossRow, Moment, StoredGame } from "../../wasm/full";
import type { Reviewed } from "./reviewed";

const NAMES = ["Move", "Figures", "Clicks"] as const;
type PageName = (typeof NAMES)[number];
/** The most lines of one list. */
const LISTED = 200;

export interface PageEvents {
  onChange(): void;
  goTo(place: number): void;
  goToLoss(loss: LossRow): void;
}

function linkButton(text: string, run: () => unknown): HTMLElement {
  return Object.assign(button(text, run), { className: "link" });
}

/** A replay that was only dropped on the page lasts no longer than the page. */
async function keep(game: StoredGame): Promise<void> {
  await mergeGames([game]);
  toast("It is in Progress now. For a replay to count as your own, add its file there.");
}

function figureTable(rows: FigureRow[]): HTMLElement {
  const row = ({ label, meaning, text }: FigureRow): HTMLElement =>
    make("tr", Object.assign(make("th", label, make("small", meaning)), { scope: "row" }), make("td", text));
  return Object.assign(make("table", make("tbody", ...rows.map(row))), { ariaLabel: "Figures" });
}

export class Pages {
  current: PageName = "Move";
  private readonly tabs = NAMES.map((name) => button(name, () => this.choose(name)));
  private readonly page: HTMLElement;
  private readonly place = Object.assign(make("p"), { className: "aside" });
  private readonly summary = box("summary");
  private game: Reviewed | undefined;

  constructor(
    room: HTMLElement,
    private readonly stages: Stages,
    private readonly events: PageEvents,
  ) {
    within(room, "#review-pages", HTMLElement).append(...this.tabs);
    this.page = within(room, "#review-page", HTMLElement);
    // It scrolls, and so the keyboard must reach it.
    this.page.tabIndex = 0;
  }

  /** Shows a message in place of a game. */
  tell(message: string): void {
    this.game = undefined;
    this.page.replaceChildren(Object.assign(make("p", message), { role: "status" }));
  }

  show(game: Reviewed): void {
    this.game = game;
    this.current = "Move";
    this.summary.replaceChildren(...this.summaryOf(game));
    this.refresh();
  }

  turnTo(name: PageName): void {
    if (name === this.current) return;
    this.current = name;
    this.refresh();
  }

  refresh(): void {
    const { game } = this;
    if (!game) return;
    for (const tab of this.tabs)
      setAttribute(tab, "aria-current", tab.textContent === this.current ? "true" : undefined);
    if (this.current === "Figures") this.page.replaceChildren(figureTable(game.watch.figures()));
    else if (this.current === "Clicks") this.page.replaceChildren(...this.clicksOf(game));
    else if (!this.page.contains(this.place)) this.page.replaceChildren(...this.moveOf(game));
    this.page.scrollTo(0, 0);
  }

  follow({ place }: Moment): void {
    const moves = this.game?.report.moves ?? [];
    const move = moves[place ?? moves.length];
    this.summary.hidden = move !== undefined;
    this.place.hidden = move === undefined;
    if (move && place !== undefined) {
      setText(this.place, `Move ${place + 1} of ${moves.length}, after ${move.seconds.toFixed(2)} s: ${move.verdict}`);
    }
  }

  private choose(name: PageName): void {
    this.turnTo(name);
    this.events.onChange();
  }

  private moveOf({ watch, stored, record }: Reviewed): HTMLElement[] {
    const actions = box("actions");
    actions.append(linkButton("Analyze this position", () => attempt(() => analyzePosition(watch.position()))));
    if (canSaveReplay(record)) actions.append(linkButton("Save the replay", () => attempt(() => saveReplay(stored))));
    if (stored.line.number === undefined)
      actions.append(linkButton("Add to Progress", () => attempt(() => keep(stored))));
    return [this.place, this.stages.element, this.summary, actions];
  }

  private summaryOf({ report }: Reviewed): HTMLElement[] {
    const mistakes = report.mistakes.slice(0, LISTED).map((place) => {
      const words = `Move ${place + 1}: ${report.moves[place]?.verdict}`;
      return make(
        "li",
        linkButton(words, () => this.events.goTo(place)),
      );
    });
    const study = mistakes.length > 0 ? [make("b", "Worth studying"), make("ul", ...mistakes)] : [];
    return [make("b", report.result), ...report.findings.map((finding) => make("p", finding)), ...study];
  }

  private clicksOf({ clicks }: Reviewed): HTMLElement[] {
    if (!clicks) return [make("p", "Finding the perfect game…")];
    const caveat = Object.assign(make("p", clicks.caveat), { className: "aside" });
    return [make("b", clicks.headline), ...clicks.kinds.map((kind) => this.lossesOf(kind)), caveat];
  }

  private lossesOf({ label, sign, clicks, losses }: LossGroup): HTMLElement {
    const lines = losses.slice(0, LISTED).map((loss) =>
      make(
        "li",
        linkButton(`${clockText(loss.clock, true)}: ${loss.text}`, () => this.events.goToLoss(loss)),
      ),
    );
    if (losses.length > LISTED) lines.push(make("li", `and ${losses.length - LISTED} more`));
    const badge = Object.assign(make("b", sign), { className: "sign", ariaHidden: "true" });
    return make("details", make("summary", badge, ` ${label}: ${clicks}`), make("ul", ...lines));
  }
}
