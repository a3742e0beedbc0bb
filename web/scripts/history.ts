// The benchmark of a long history: what it costs the start of the page, and opening Progress.

import type { Browser, Page } from "@playwright/test";
import { cpuSeconds } from "./browser";

const FEW = 10;
const MANY = 10_000;
const ROUNDS = 5;

/** Lets the solver win an expert game, and waits for the coach's findings, which make an entry as long as it gets. */
async function winOneGame(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#preset=expert&seed=1`);
  await page.locator("[role=gridcell]").first().waitFor();
  const solve = (): boolean => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
    return document.querySelector("[data-status=won]") !== null;
  };
  await page.waitForFunction(solve, undefined, { polling: 10 });
  await page.goto(`${url}#progress/patterns`);
  await page.locator("#progress table").first().waitFor();
}

/** Stores copies of the one game, as unassisted wins of other days and times. Runs in the page. */
async function copyGame([first, last]: readonly [number, number]): Promise<void> {
  const answer = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("minesweeper"));
  const transaction = database.transaction(["rows", "records", "bundles"], "readwrite");
  transaction.objectStore("bundles").clear();
  const { number: _, ...row } = await answer(transaction.objectStore("rows").get(1));
  const record = await answer(transaction.objectStore("records").get(row.id));
  for (let copy = first; copy <= last; copy++) {
    const entry = JSON.parse(row.entry);
    entry.played -= copy * 3_600_000;
    Object.assign(entry.score, { assisted: false, time: 60_000 + ((copy * 7919) % 90_000) });
    const id = `copy ${copy}`;
    const rank = [entry.kind, entry.score.time / 1000];
    transaction.objectStore("rows").put({ ...row, id, key: id, rank, entry: JSON.stringify(entry) });
    transaction.objectStore("records").put(record, id);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  database.close();
}

/** The median CPU time, in all of the browser's processes, of starting the page and of then opening Progress. */
async function measure(browser: Browser, page: Page, url: string): Promise<string> {
  const starts: number[] = [];
  const openings: number[] = [];
  const time = async (samples: number[], work: () => Promise<unknown>, selector: string): Promise<void> => {
    const before = await cpuSeconds(browser);
    await work();
    await page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 50 });
    samples.push((await cpuSeconds(browser)) - before);
  };
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(`${url}icon.svg`);
    await time(starts, () => page.goto(url), "#play [role=gridcell]");
    await time(openings, () => page.evaluate("location.hash = 'progress'"), "#progress .tile");
  }
  const median = (samples: number[]): string =>
    `${(1000 * (samples.sort((one, other) => one - other)[ROUNDS >> 1] ?? 0)).toFixed(0)} ms`;
  return `the page starts in ${median(starts)} of CPU, and Progress opens in ${median(openings)}`;
}

export async function longHistory(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(0);
  await winOneGame(page, url);
  await page.goto(url);
  await page.locator("[data-command=new]").click();
  await page.evaluate(copyGame, [2, FEW] as const);
  console.log(`With ${FEW} games ${await measure(browser, page, url)}`);
  await page.evaluate(copyGame, [FEW + 1, MANY] as const);
  console.log(`With ${MANY} games ${await measure(browser, page, url)}`);
  await page.close();
}
