import { type Fields, fieldsOf, Value } from "../../store/value";
import { today } from "../../ui/numbers";

export interface BestTime {
  milliseconds: number;
  date: string;
}

function check(stored: Fields): Record<string, BestTime> {
  const sound = Object.entries(stored).flatMap(([kind, time]): [string, BestTime][] => {
    const { milliseconds, date } = fieldsOf(time);
    return typeof milliseconds === "number" && typeof date === "string" ? [[kind, { milliseconds, date }]] : [];
  });
  return Object.fromEntries(sound);
}

/** The best time on each kind of board. */
export const times = new Value("times", check);

/** Keeps a time if it is the best of its kind, and tells whether it is. */
export function offerTime(kind: string, milliseconds: number): boolean {
  const best = times.read();
  if (milliseconds >= (best[kind]?.milliseconds ?? Infinity)) return false;
  times.write({ ...best, [kind]: { milliseconds, date: today() } });
  return true;
}
