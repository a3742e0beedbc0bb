import { find, make, setAttribute, setText } from "../dom";
import type { Review } from "../review";

const head = find("review", HTMLElement);
const player = find("player", HTMLElement);
const ticks = find("ticks", HTMLElement);
const summary = find("summary", HTMLElement);
export const slider = find("slider", HTMLInputElement);
/** The slider has no more places for a tick than this. */
const TICK_PLACES = 200;
let shown: Review | undefined;

function drawTicks({ report, last }: Review): void {
  const grades = new Map<number, string>();
  report.moments.forEach(({ grade }, index) => {
    const place = Math.round((index / Math.max(last, 1)) * TICK_PLACES);
    if (grade !== "sound" && grades.get(place) !== "mistake") grades.set(place, grade);
  });
  const tick = ([place, className]: [number, string]): HTMLElement => {
    const element = Object.assign(make("i"), { className });
    element.style.left = `${(100 * place) / TICK_PLACES}%`;
    return element;
  };
  ticks.replaceChildren(...[...grades].map(tick));
}

function drawReport(review: Review): void {
  setText(player, review.file?.player ?? "");
  const moved = review.file?.moved
    ? "\nIts program moved mines during play, so the risks are not those that were run."
    : "";
  setText(summary, review.report.summary + moved);
  slider.max = String(review.last);
  drawTicks(review);
}

export function drawReview(review: Review | undefined): void {
  for (const element of [head, summary]) setAttribute(element, "hidden", review ? undefined : "");
  if (review && review !== shown) drawReport(review);
  shown = review;
  if (!review) return;
  slider.valueAsNumber = review.index;
  slider.ariaValueText = review.index === review.last ? "the end" : `move ${review.index + 1} of ${review.last}`;
}
