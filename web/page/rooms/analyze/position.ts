// The position on the analysis board, and the changes that can be made to it. None changes it in place.

import type { Cell } from "../../board/grid";
import type { Setup } from "../../wasm/full";

export type Edge = Setup["cut"][number];
export const EDGES: Edge[] = ["top", "right", "bottom", "left"];
export const CLOSED = ".";
export const FLAG = "F";
export const MAX_SIDE = 1000;

/** The screenshot that a position was read from. */
export interface Source {
  url: string;
  /** Its width and height, and the place of the first cell in it, all counted in cells. */
  width: number;
  height: number;
  left: number;
  top: number;
  /** The same number for cells that look alike. */
  likeness: (number | undefined)[];
}

export interface Position {
  setup: Setup;
  /** What was assumed in reading a text. */
  assumptions: string[];
  doubtful: ReadonlySet<Cell>;
  source?: Source;
}

export function plain(setup: Setup): Position {
  return { setup, assumptions: [], doubtful: new Set() };
}

export function heightOf({ signs, width }: Setup): number {
  return signs.length / width;
}

export function withSetup(position: Position, changes: Partial<Setup>): Position {
  return { ...position, setup: { ...position.setup, ...changes } };
}

/** The cell, and those that look like it in the screenshot and still have its sign. */
export function lookAlikes({ setup, source }: Position, cell: Cell): Cell[] {
  const look = source?.likeness[cell];
  if (!source || look === undefined) return [cell];
  return source.likeness.flatMap((other, at) => (other === look && setup.signs[at] === setup.signs[cell] ? [at] : []));
}

/** A cell that was set is no longer in doubt. */
export function withSign(position: Position, cells: Cell[], sign: string): Position {
  const signs = [...position.setup.signs];
  const doubtful = new Set(position.doubtful);
  for (const cell of cells) {
    signs[cell] = sign;
    doubtful.delete(cell);
  }
  return { ...withSetup(position, { signs: signs.join("") }), doubtful };
}

/** With a line of closed cells more at an edge, or a line less. Nothing if the board cannot have that size. */
export function resized(position: Position, edge: Edge, lines: 1 | -1): Position | undefined {
  const { setup, source } = position;
  const added = (at: Edge): number => (at === edge ? lines : 0);
  const width = setup.width + added("left") + added("right");
  const height = heightOf(setup) + added("top") + added("bottom");
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) return undefined;

  // Where each cell was before; -1 for a new one.
  const origins = Array.from({ length: width * height }, (_, cell) => {
    const row = Math.floor(cell / width) - added("top");
    const column = (cell % width) - added("left");
    const isOld = row >= 0 && row < heightOf(setup) && column >= 0 && column < setup.width;
    return isOld ? row * setup.width + column : -1;
  });
  return {
    ...withSetup(position, { width, signs: origins.map((origin) => setup.signs[origin] ?? CLOSED).join("") }),
    doubtful: new Set(origins.flatMap((origin, cell) => (position.doubtful.has(origin) ? [cell] : []))),
    source: source && {
      ...source,
      left: source.left - added("left"),
      top: source.top - added("top"),
      likeness: origins.map((origin) => source.likeness[origin]),
    },
  };
}
