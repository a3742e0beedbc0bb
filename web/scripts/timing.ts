// What a step in the page costs.

import type { Browser, Page } from "@playwright/test";
import { cpuSeconds } from "./browser";

/** Long enough for the browser to tidy up after the step before. */
const REST_MS = 1000;

/** In seconds: the wait, and the CPU time of all the browser's threads, of which some compile and paint meanwhile. */
export interface Cost {
  wait: number;
  cpu: number;
}

/** From the start of some work until an element is there. */
export async function costUntil(page: Page, work: () => Promise<unknown>, selector: string): Promise<Cost> {
  const browser = page.context().browser() as Browser;
  await page.waitForTimeout(REST_MS);
  const cpu = await cpuSeconds(browser);
  const start = performance.now();
  await work();
  await page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 10 });
  return { wait: (performance.now() - start) / 1000, cpu: (await cpuSeconds(browser)) - cpu };
}

/** The medians, and the first wait. */
export function summary(costs: Cost[]): string {
  const text = (seconds: number = 0): string => `${(1000 * seconds).toFixed(0)} ms`;
  const median = (key: keyof Cost): string =>
    text(costs.map((cost) => cost[key]).sort((one, other) => one - other)[costs.length >> 1]);
  return `${median("wait")} (the first time ${text(costs[0]?.wait)}; ${median("cpu")} of CPU)`;
}
