// The charts of Progress. Games stand side by side in the order of play, the oldest on the left.

import { Chart, type Point, ticksOf } from "../../ui/chart";
import type { Series } from "../../wasm/full";
import { aside, dayText, percentText, recordLink } from "./parts";

const TICKS = 4;
/** Beyond so many games the dots are drawn small. */
const CROWD = 150;
/** The share of the games that must fit the scale. A game left running for an hour is drawn at its top. */
const ON_SCALE = 0.99;

function spread(values: number[]): Point[] {
  return values.map((value, index) => [(index + 0.5) / values.length, value]);
}

/** A dot for each game and a line through their medians, and under it the game that is pointed at. */
export function seriesChart(name: string, { games, trend }: Series, unit: string): HTMLElement[] {
  const points = spread(games.map(({ value }) => value));
  const sorted = games.map(({ value }) => value).sort((one, other) => one - other);
  const ticks = ticksOf(sorted[0] ?? 0, sorted[Math.ceil(sorted.length * ON_SCALE) - 1] ?? 1, TICKS);
  const first = games[0];
  const last = games.at(-1);
  const label = `${name} of each win, from ${first?.record.text} in the first to ${last?.record.text} in the latest`;
  const chart = new Chart(label, ticks, (value) => `${value}${unit}`);
  chart.dots(games.length > CROWD ? "faint crowd" : "faint", points);
  chart.line("", spread(trend));
  chart.caption(dayText(first?.played), dayText(last?.played));

  const readout = aside("");
  let marker: SVGElement | undefined;
  const pick = (index: number): void => {
    const game = games[index];
    if (!game) return;
    marker?.remove();
    marker = chart.dots("picked", points.slice(index, index + 1));
    readout.replaceChildren(`Win ${index + 1} of ${games.length}, ${dayText(game.played)}: `, recordLink(game.record));
  };
  for (const type of ["pointerdown", "pointermove"] as const) {
    chart.plot.addEventListener(type, (event) => pick(Math.floor(chart.across(event) * games.length)));
  }
  pick(games.length - 1);
  return [chart.element, readout];
}

export function winRateChart(trend: number[], games: number): HTMLElement {
  if (trend.length < 2) return aside("The chart comes after a few more games.");
  const label = `Win rate, from ${percentText(trend[0] ?? 0)} at first to ${percentText(trend.at(-1) ?? 0)} of late`;
  const chart = new Chart(label, ticksOf(0, 1, TICKS), percentText);
  chart.line("", spread(trend));
  chart.dots("", spread(trend));
  chart.caption("game 1", `game ${games}`);
  return chart.element;
}

/** A small line without a scale. */
export function sparkline(label: string, values: number[]): HTMLElement {
  const chart = new Chart(label, [0, Math.max(...values) || 1]);
  chart.line("", spread(values));
  return chart.element;
}
