import { Chart, type Point } from "../../ui/chart";
import { box, make } from "../../ui/dom";
import type { Report } from "../../wasm/full";

/** A click this many pixels from a marked move goes to that move. */
const SNAP = 10;
/** The share of its room that a bar fills. */
const BAR_WIDTH = 0.75;
/** No more than this share of the moves is marked as slow, or a short game would have no others. */
const MOST_SLOW = 0.2;

/** The time of each move, with mistakes and slow moves marked. It is also the slider through the game. */
export class Strip {
  readonly element = box("strip");
  private readonly slider = Object.assign(make("input"), { type: "range", min: "0", ariaLabel: "Move" });
  private readonly cursor = box("cursor");
  private report: Report | undefined;

  /** `goTo` takes a move's place, or `undefined` for the end. */
  constructor(private readonly goTo: (place: number | undefined) => void) {
    this.slider.addEventListener("input", () => this.goToSlot(this.slider.valueAsNumber));
  }

  /** Each move has a slot, and so has the end. */
  private get slots(): number {
    return (this.report?.moves.length ?? 0) + 1;
  }

  show(report: Report): void {
    this.report = report;
    const { moves, mistakes } = report;
    const slowest = report.slowest.slice(0, Math.ceil(moves.length * MOST_SLOW));
    // By the square root, so that one long think leaves the other bars in sight.
    const heightOf = (place: number): number => Math.sqrt(moves[place]?.seconds ?? 0);
    const top = heightOf(slowest[0] ?? 0) || 1;
    const points = (places: number[]): Point[] => places.map((place) => [this.middleOf(place), heightOf(place)]);
    const label = `The time of each of ${moves.length} opens and chords. Mistakes: ${mistakes.length}.`;
    const chart = new Chart(label, [0, top]);
    const width = BAR_WIDTH / this.slots;
    chart.bars("usual", points([...moves.keys()]), width);
    chart.bars("slow", points(slowest), width);
    chart.bars("mistake", points(mistakes), width);
    chart.dots("slow", points(slowest));
    for (const place of mistakes) {
      const cross = box("cross", "✕");
      cross.style.left = `${100 * this.middleOf(place)}%`;
      chart.plot.append(cross);
    }
    chart.plot.append(this.cursor);
    this.listen(chart, [...mistakes, ...slowest]);
    this.slider.max = String(moves.length);
    const legend = box("key", make("span", "Time per move"), box("slow", "● slow"), box("mistake", "✕ mistake"));
    this.element.replaceChildren(chart.element, this.slider, legend);
  }

  follow(place: number | undefined): void {
    const slot = place ?? this.slots - 1;
    const move = this.report?.moves[slot];
    this.cursor.style.left = `${100 * this.middleOf(slot)}%`;
    this.slider.valueAsNumber = slot;
    this.slider.ariaValueText = move ? `Move ${slot + 1}, ${move.seconds.toFixed(1)} s, ${move.verdict}` : "The end";
  }

  private middleOf(slot: number): number {
    return (slot + 0.5) / this.slots;
  }

  private goToSlot(slot: number): void {
    this.goTo(slot < this.slots - 1 ? slot : undefined);
  }

  private listen(chart: Chart, marked: number[]): void {
    const slotAt = (event: PointerEvent): number => Math.floor(chart.across(event) * this.slots);
    let pressedAt: number | undefined;
    chart.plot.addEventListener("pointerdown", (event) => {
      const away = (place: number): number =>
        Math.abs(this.middleOf(place) - chart.across(event)) * chart.plot.offsetWidth;
      const [nearest] = marked.filter((place) => away(place) <= SNAP).sort((one, other) => away(one) - away(other));
      chart.plot.setPointerCapture(event.pointerId);
      pressedAt = event.x;
      this.goToSlot(nearest ?? slotAt(event));
    });
    chart.plot.addEventListener("pointermove", (event) => {
      if (!chart.plot.hasPointerCapture(event.pointerId)) return;
      if (pressedAt !== undefined && Math.abs(event.x - pressedAt) < SNAP / 2) return;
      pressedAt = undefined;
      if (slotAt(event) !== this.slider.valueAsNumber) this.goToSlot(slotAt(event));
    });
  }
}
