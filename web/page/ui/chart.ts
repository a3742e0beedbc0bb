// Charts that stretch to any width. The marks are SVG, and the labels are text beside it.

import "./chart.css";
import { box, make } from "./dom";

/** A place in a chart: across from 0 to 1, and a value. */
export type Point = [across: number, value: number];

/** The side of the drawing's own square, which is stretched over the plot. */
const SIDE = 1000;
const STEPS = [1, 2, 2.5, 5, 10];

function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Record<string, string>,
): SVGElementTagNameMap[K] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Round values from at most `least` to at least `most`, in about so many steps. */
export function ticksOf(least: number, most: number, steps: number): number[] {
  const rough = (most - least || most || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (STEPS.find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** The frame of a chart, on which dots, lines and bars are drawn. The style sheet colours each by its class. */
export class Chart {
  readonly element: HTMLElement;
  /** What the marks lie in. */
  readonly plot: HTMLElement;
  private readonly drawing = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" });
  private readonly least: number;
  private readonly most: number;

  /** `label` tells in words what the chart shows. With no `tickText`, it has no scale. */
  constructor(label: string, ticks: number[], tickText?: (value: number) => string) {
    this.least = ticks[0] ?? 0;
    this.most = ticks.at(-1) ?? 1;
    this.plot = box("plot", this.drawing);
    this.element = Object.assign(box("chart", this.plot), { role: "img", ariaLabel: label });
    if (!tickText) return;
    this.path("rule", ticks.map((value) => `M${this.place([0, value])}h${SIDE}`).join(""));
    this.element.prepend(box("scale", ...ticks.map((value) => make("span", tickText(value)))));
  }

  dots(className: string, points: Point[]): SVGElement {
    return this.path(`dots ${className}`, points.map((point) => `M${this.place(point)}h.01`).join(""));
  }

  line(className: string, points: Point[]): SVGElement {
    return this.path(
      `line ${className}`,
      points.length ? `M${points.map((point) => this.place(point)).join("L")}` : "",
    );
  }

  /** Bars that are `width` across, and stand around their points. */
  bars(className: string, points: Point[], width: number): SVGElement {
    const bar = ([across, value]: Point): string =>
      `M${this.place([across - width / 2, value])}h${width * SIDE}V${SIDE}h${-width * SIDE}z`;
    return this.path(`bars ${className}`, points.map(bar).join(""));
  }

  /** Words under the plot, spread from its left end to its right. */
  caption(...words: string[]): void {
    this.element.append(box("axis", ...words.map((word) => make("span", word))));
  }

  /** How far across the plot a pointer is, from 0 to 1. */
  across(event: MouseEvent): number {
    const { left, width } = this.plot.getBoundingClientRect();
    return Math.min(Math.max((event.clientX - left) / width, 0), 1);
  }

  private place([across, value]: Point): string {
    const up = Math.min((value - this.least) / (this.most - this.least), 1);
    return `${(across * SIDE).toFixed(2)} ${((1 - up) * SIDE).toFixed(1)}`;
  }

  private path(className: string, d: string): SVGElement {
    return this.drawing.appendChild(svg("path", { class: className, d }));
  }
}
