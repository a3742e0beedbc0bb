import type { Place } from "./support";

export type Click = [seconds: number, ...Place];

/** A replay of left clicks on a layout. `header` adds fields, such as `Player`. */
export function rawvf(rows: string[], clicks: Click[], header: Record<string, string | number> = {}): string {
  const fields = { Width: rows[0]?.length, Height: rows.length, Mines: rows.join().split("*").length - 1, ...header };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  lines.push("Board:", ...rows.map((row) => row.replace(/[^*]/g, "0")), "Events:");
  for (const [seconds, row, column] of clicks) {
    for (const action of ["lc", "lr"])
      lines.push(`${seconds.toFixed(3)} ${action} (${16 * column + 8} ${16 * row + 8})`);
  }
  return `${lines.join("\n")}\n`;
}
