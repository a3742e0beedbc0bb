// The benchmark of reading a screenshot in the page.

import type { Browser, Page } from "@playwright/test";
import { solveExpertUntil } from "./expert";
import { type Cost, costUntil, summary } from "./timing";

const SCREEN = { width: 1920, height: 1080 };
const ROUNDS = 5;
/** The solver plays until so many cells show a 1. */
const ONES = 60;

/** An expert game in the classic skin, some way in. */
async function screenshot(page: Page, url: string): Promise<Buffer> {
  await solveExpertUntil(page, url, "[data-look='1']", ONES);
  await page.evaluate("document.documentElement.dataset.theme = 'classic'");
  await page.keyboard.press("Escape");
  return page.screenshot();
}

/** From choosing the file until the position and its verdict are shown, each time on a page that was just loaded. */
export async function readingPictures(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: SCREEN, serviceWorkers: "block", reducedMotion: "reduce" });
  const file = { name: "shot.png", mimeType: "image/png", buffer: await screenshot(page, url) };
  await page.setViewportSize({ width: 1280, height: 800 });
  const samples: Cost[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(`${url}icon.svg`);
    await page.goto(`${url}#analyze`);
    const picker = page.locator("#analyze [type=file]");
    await picker.waitFor({ state: "attached" });
    samples.push(await costUntil(page, () => picker.setInputFiles(file), "#analyze [role=grid][aria-busy=false]"));
    if (!page.url().includes("size=30x16")) throw new Error("the page read another board");
  }
  console.log(`A 1080p screenshot is read and answered in ${summary(samples)}`);
  await page.close();
}
