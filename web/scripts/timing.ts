// What a step in the page costs.

import type { Browser, Page } from "@playwright/test";
import { cpuSeconds } from "./browser";

/** Long enough for the browser to tidy up after the step before. */
const REST_MS = 1000;
const PAGE_THREADS = ["CrRendererMain", "DedicatedWorker thread"];

/** In seconds. Only the wait depends on what else the machine does. */
export interface Cost {
  wait: number;
  /** The CPU time of the page's thread and its workers. */
  page: number;
  /** That of the whole browser, whose other threads read storage, optimise code and paint meanwhile. */
  browser: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's CPU clock, in microseconds. */
  tts?: number;
  tdur?: number;
  args: { name?: string };
}

function pageSeconds(events: TraceEvent[]): number {
  let microseconds = 0;
  for (const { name, args, pid, tid } of events) {
    if (name !== "thread_name" || !PAGE_THREADS.includes(args.name ?? "")) continue;
    const own = events.filter((event) => event.pid === pid && event.tid === tid);
    const clock = own.flatMap(({ tts, tdur = 0 }) => (tts ? [tts, tts + tdur] : []));
    if (clock.length > 0) microseconds += Math.max(...clock) - Math.min(...clock);
  }
  return microseconds / 1e6;
}

/** From the start of some work until an element is there. */
export async function costUntil(page: Page, work: () => Promise<unknown>, selector: string): Promise<Cost> {
  const browser = page.context().browser() as Browser;
  await page.waitForTimeout(REST_MS);
  await browser.startTracing(page, { categories: ["toplevel"] });
  const before = await cpuSeconds(browser);
  const start = performance.now();
  await work();
  await page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 25 });
  const wait = (performance.now() - start) / 1000;
  const after = await cpuSeconds(browser);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return { wait, page: pageSeconds(traceEvents), browser: after - before };
}

/** The medians, each with the first time. */
export function summary(costs: Cost[]): string {
  const text = (seconds: number = 0): string => (1000 * seconds).toFixed(0);
  const median = (key: keyof Cost): string => {
    const sorted = costs.map((cost) => cost[key]).sort((one, other) => one - other);
    return `${text(sorted[sorted.length >> 1])} ms (first ${text(costs[0]?.[key])})`;
  };
  return `${median("wait")}, with CPU times of ${median("page")} in the page and ${median("browser")} in all`;
}
