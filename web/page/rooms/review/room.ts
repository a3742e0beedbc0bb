import type { Room } from "../../shell/room";
import { box, make } from "../../ui/dom";

export function create(): Room {
  return { element: box("sheet", make("h2", "Review")), enter(): void {} };
}
