import { addressOf } from "../../shell/address";
import { box } from "../../ui/dom";
import type { PatternCost } from "../../wasm/full";
import { aside, link, table } from "./parts";
import { sparkline } from "./trends";

function secondsText(seconds: number): string {
  return `${seconds.toFixed(2)}\u00a0s`;
}

function change({ title, trend }: PatternCost): Node | string {
  const [first] = trend;
  const last = trend.at(-1);
  if (first === undefined || last === undefined || trend.length < 2) return "too few games";
  const words = `${first.toFixed(2)} to ${secondsText(last)}`;
  return box("change", sparkline(`The time for ${title}, game by game`, trend), words);
}

/** What each pattern costs the player, and how that is changing. */
export function patternsPage(costs: PatternCost[]): HTMLElement[] {
  if (costs.length === 0) return [aside("Finish a game, and the coach will tell what each pattern in it cost you.")];
  const rows = costs.map((cost) => [
    link(cost.title, addressOf("learn", `drill/${cost.name}`)),
    secondsText(cost.seconds),
    `${cost.missed} of ${cost.met}`,
    change(cost),
  ]);
  return [
    aside(
      "How long you thought before a move that needed each pattern, and how often you missed it. Pick one to drill it.",
    ),
    Object.assign(table(["Pattern", "Mean time", "Missed", "Then and now"], rows), { className: "patterns" }),
  ];
}
