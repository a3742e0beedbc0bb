// The game that the benchmarks start from.

import type { Page } from "@playwright/test";

/** Lets the solver play an expert game until `count` elements match the selector. */
export async function solveExpertUntil(page: Page, url: string, selector: string, count: number): Promise<void> {
  await page.goto(`${url}#preset=expert&seed=1`);
  await page.locator("[role=gridcell]").first().waitFor();
  const solve = (goal: { selector: string; count: number }): boolean => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
    return document.querySelectorAll(goal.selector).length >= goal.count;
  };
  await page.waitForFunction(solve, { selector, count }, { polling: 10 });
}
