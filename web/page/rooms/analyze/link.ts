// A position in the address: `#analyze/size=3x2&mines=2&cut=top,left&cells=xFx121`.

import type { Setup } from "../../wasm/full";
import { CLOSED, EDGES, heightOf, MAX_SIDE } from "./position";

/** Chats leave a final dot out of a link. */
const LINKED_CLOSED = "x";

export function pathOf(setup: Setup): string {
  const parts = [`size=${setup.width}x${heightOf(setup)}`];
  if (setup.total !== undefined) parts.push(`mines=${setup.total}`);
  if (setup.cut.length > 0) parts.push(`cut=${setup.cut.join(",")}`);
  return [...parts, `cells=${setup.signs.replaceAll(CLOSED, LINKED_CLOSED)}`].join("&");
}

export function setupOf(path: string): Setup {
  const fault = (cause: string): Error => new Error(`This link holds no position: ${cause}.`);
  const parts = new URLSearchParams(path);
  const [width, height] =
    /^(\d+)x(\d+)$/
      .exec(parts.get("size") ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  if (!width || !height || Math.max(width, height) > MAX_SIDE) {
    throw fault(`it needs a size like 9x9, with sides of up to ${MAX_SIDE} cells`);
  }
  const signs = (parts.get("cells") ?? "").toLowerCase().replaceAll(LINKED_CLOSED, CLOSED).toUpperCase();
  if (!/^[.0-8F]*$/.test(signs)) throw fault("its cells must be x, F or 0 to 8");
  if (signs.length !== width * height)
    throw fault(`it has ${signs.length} of ${width * height} cells, and may be cut short`);
  const mines = parts.get("mines");
  if (mines !== null && !/^\d{1,7}$/.test(mines)) throw fault("its total of mines is no whole number");
  const named = parts.get("cut")?.split(",") ?? [];
  const cut = EDGES.filter((edge) => named.includes(edge));
  if (cut.length < named.length) throw fault(`its cut edges must be among ${EDGES.join(", ")}`);
  return { width, signs, total: mines === null ? undefined : Number(mines), cut };
}
