export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** `1:05`, or with two decimals `1:05.27`. It rounds down, as a clock does. */
export function clockText(milliseconds: number, precise: boolean): string {
  const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const whole = `${Math.floor(milliseconds / 60_000)}:${two((milliseconds / 1000) % 60)}`;
  return precise ? `${whole}.${two((milliseconds / 10) % 100)}` : whole;
}

/** Today's date in UTC, as `2026-12-25`. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
