import { box, button, make } from "../../ui/dom";
import type { KindDetail, KindRow, Records } from "../../wasm/full";
import { aside, card, percentText, recordLink, table } from "./parts";
import { seriesChart, winRateChart } from "./trends";

function tile(value: Node | string, label: string): HTMLElement {
  return box("tile", make("b", value), make("span", label));
}

function tiles(detail: KindDetail): HTMLElement {
  const best = detail.measures[0]?.best;
  return box(
    "tiles",
    tile(best ? recordLink(best) : "–", "best time"),
    tile(percentText(detail.winRate ?? 0), `won, ${detail.wins} of ${detail.games}`),
    tile(String(detail.streak), "wins in a row"),
    tile(String(detail.bestStreak), "longest streak"),
  );
}

function measures({ measures, latest, assisted }: KindDetail): HTMLElement {
  const rows = measures.map((row) => [row.label, recordLink(row.best), row.median, row.latest]);
  const rule = aside(`Only wins without help set records.${assisted ? ` Games with help: ${assisted}.` : ""}`);
  if (rows.length === 0) return card("Records", rule);
  return card("Records", table(["Figure", "Best", "Median", `Mean of last\u00a0${latest}`], rows), rule);
}

function causes({ causes }: KindDetail): HTMLElement[] {
  const losses = causes.reduce((sum, [, count]) => sum + count, 0);
  const rows = causes.map(([cause, count]) => {
    const bar = box("share");
    bar.style.width = `${(100 * count) / losses}%`;
    return [cause, String(count), box("bar", bar, percentText(count / losses))];
  });
  return losses > 0 ? [card("Why games were lost", table(["Cause", "Games", "Share"], rows))] : [];
}

function bestByBbbv({ bestByBbbv }: KindDetail): HTMLElement[] {
  if (bestByBbbv.length === 0) return [];
  const times = bestByBbbv.map(([bbbv, best]) => make("li", make("span", String(bbbv)), " ", recordLink(best)));
  const list = Object.assign(make("ul", ...times), { className: "by-bbbv" });
  return [make("details", make("summary", "Best time for each 3BV"), list)];
}

function kinds(rows: KindRow[], choose: (kind: string) => void): HTMLElement[] {
  const cells = rows.map(({ key, label, games, wins, best }) => [
    Object.assign(
      button(label, () => choose(key)),
      { className: "link" },
    ),
    String(games),
    String(wins),
    best ?? "–",
  ]);
  return rows.length > 1 ? [card("All boards", table(["Board", "Games", "Won", "Best time"], cells))] : [];
}

/** The records and trends of the board that was played last, and a line for each of the others. */
export function recordsPage({ detail, kinds: rows }: Records, choose: (kind: string) => void): HTMLElement[] {
  if (!detail) return [aside("There are no records here yet: no game of this player has ended and meets the filters.")];
  const cards = [measures(detail)];
  if (detail.times) cards.push(card("Time", ...seriesChart("Time", detail.times, " s")));
  if (detail.speeds) cards.push(card("3BV/s", ...seriesChart("3BV/s", detail.speeds, "")));
  cards.push(card("Win rate", winRateChart(detail.winTrend, detail.games)), ...causes(detail));
  return [
    Object.assign(make("h3", detail.label), { className: "kind" }),
    tiles(detail),
    box("panels", ...cards),
    ...bestByBbbv(detail),
    ...kinds(rows, choose),
  ];
}
