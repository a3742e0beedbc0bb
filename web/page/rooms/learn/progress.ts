// The lessons passed and the puzzles solved. The engine reads and writes them as JSON.

import { type Fields, Value } from "../../store/value";
import type { Course } from "../../wasm/full";

function names(stored: unknown): string[] {
  return Array.isArray(stored) ? stored.filter((name) => typeof name === "string") : [];
}

const stored = new Value("learning", (fields: Fields) => ({
  passed: names(fields.passed),
  solved: names(fields.solved),
}));

export function readProgress(): string {
  return JSON.stringify(stored.read());
}

/** Adds what a course has earned to what is stored now, so that another tab's lessons are kept. */
export function keepProgress(course: Course): void {
  const grown = course.addedTo(readProgress());
  if (grown) stored.write(JSON.parse(grown));
}

export function watchProgress(watcher: () => void): void {
  stored.watch(watcher);
}
