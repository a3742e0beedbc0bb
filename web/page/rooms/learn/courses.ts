// The course that an address asks for.

import { ask, type Full } from "../../engine/full";
import { allEntries } from "../../store/entries";
import { catchUp } from "../../store/findings";
import { loadGame } from "../../store/games";
import type { Course, Weaknesses } from "../../wasm/full";
import { readProgress } from "./progress";

export const WEAKEST = "weakest";
export const MISTAKES = "mistakes";
export const DRILL = "drill/";

export async function findWeaknesses(): Promise<Weaknesses> {
  return ask("weaknesses", await allEntries());
}

function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

async function weakestCourse(engine: Full): Promise<Course> {
  await catchUp();
  const { patterns } = await findWeaknesses();
  if (patterns.length === 0) throw new Error("Finish a few games first: they show which patterns slow you down.");
  return engine.Course.drills(patterns, freshSeed());
}

async function mistakesCourse(engine: Full): Promise<Course> {
  const { games } = await findWeaknesses();
  const puzzles = new engine.Puzzles(readProgress());
  for (const number of games) {
    const record = (await loadGame(String(number)))?.record;
    if (record && puzzles.add(record)) break;
  }
  const course = puzzles.intoCourse();
  if (!course) throw new Error("Your latest games have no mistake left to solve.");
  return course;
}

export function isLesson(path: string): boolean {
  return path !== WEAKEST && path !== MISTAKES && !path.startsWith(DRILL);
}

/** Throws a sentence if there is no such course. */
export async function courseAt(path: string, engine: Full): Promise<Course> {
  if (path === WEAKEST) return weakestCourse(engine);
  if (path === MISTAKES) return mistakesCourse(engine);
  if (path.startsWith(DRILL)) return engine.Course.drills(path.slice(DRILL.length).split(","), freshSeed());
  return engine.Course.lessons(path, freshSeed());
}
