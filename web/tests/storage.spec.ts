import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { BOARD, expect, ROWS, type Site, test } from "./support";

/** A board that the first click wins, on which a time counts. */
const INSTANT = "size=5&mines=0&deal=opening";

async function store(site: Site, entries: Record<string, string>): Promise<void> {
  await site.page.goto(`${site.url}icon.svg`);
  await site.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate((key) => localStorage.getItem(key), key);
}

test("a reload resumes the game, with its undo; a later visit finds it paused", async ({ site }) => {
  await site.visit("preset=expert&deal=opening");
  await site.cell(8, 15).click();
  await site.expectLook([8, 15], "0");
  await site.looking("closed").first().click({ button: "right" });
  const looks = await site.looks();
  await site.reload();
  expect(await site.looks()).toEqual(looks);
  await site.visit();
  await site.button(/Resume/).click();
  expect(await site.looks()).toEqual(looks);
  await site.button("Undo").click();
  await expect(site.looking("flag")).toHaveCount(0);
  await site.button("Pause").click();
  await site.reload();
  await expect(site.button(/Resume/)).toBeVisible();
});

test("a link's game resumes too, and replaces the saved one only by a move", async ({ site }) => {
  await site.begin();
  await site.reload();
  await site.expectLook([0, 1], "1");
  await site.visit("preset=evil&seed=1");
  await expect(site.cells).toHaveCount(600);
  await site.visit();
  await site.button(/Resume/).click();
  await site.expectLook([0, 1], "1");
});

test("best times stay, but not those of assisted games", async ({ site, page }) => {
  await site.begin();
  await site.clear(ROWS);
  await site.visit("size=6&mines=0");
  await site.button("Hint").click();
  await site.cell(0, 0).click();
  await expect(site.message).toHaveText("Congratulations! You win the game with 1 move");
  await site.visit(INSTANT);
  await site.cell(0, 0).click();
  await expect(site.message).toContainText("Your best time");
  await site.reload();
  await site.button("Best times").click();
  await expect(page.locator("#times-rows tr")).toHaveText([/^5x5, 0 mines, opening0:00.00/]);
});

test("what version 1 stored opens", async ({ site, page }) => {
  await store(site, JSON.parse(readFileSync("tests/fixtures/store-v1.json", "utf8")));
  await site.visit();
  await site.button(/Resume/).click();
  await site.expectLook([0, 2], "flag");
  await site.expectLook([1, 2], "2");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await site.button("New game").click();
  await expect(site.cells).toHaveCount(256);
  await site.button("Best times").click();
  await expect(page.locator("#times-rows tr")).toHaveText(["expert, no-guess1:23.452026-12-25"]);
});

test("damaged data is told or passed over, and a newer version's is left alone", async ({ site, page }) => {
  const newer = '{"version":2,"value":"unknown"}';
  await store(site, {
    "minesweeper.game": '{"version":1,"value":{"record":"AAAA","choice":7}}',
    "minesweeper.settings": "{",
    "minesweeper.choice": '{"version":1,"value":{"size":"huge"}}',
    "minesweeper.times": newer,
  });
  await site.visit();
  await expect(site.message).toContainText("The saved game is damaged");
  await expect(site.cells).toHaveCount(81);
  await site.visit(INSTANT);
  await site.cell(0, 0).click();
  await expect(page.locator("#warning")).toContainText("A newer version");
  expect(await stored(page, "minesweeper.times")).toBe(newer);
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22; size >= 1 && location.host; size >>= 1) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`${fault} storage does not stop play`, async ({ site, page }) => {
    await page.addInitScript(cause);
    await site.visit(`board=${BOARD}`);
    await site.cell(0, 0).click();
    await expect(page.locator("#warning")).toContainText("nothing is saved");
    await site.clear(ROWS);
  });
}
