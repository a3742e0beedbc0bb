import { existsSync, readdirSync, readFileSync } from "node:fs";
import { native } from "./native";
import { BOARD, expect, ROWS, test } from "./support";

const SHARED = "../../shared/data/replays";

function replayBy(player: Uint8Array | string): Buffer {
  const game =
    "\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n0.00 lc (8 8)\n0.00 lr (8 8)\n1.25 lc (40 24)\n1.30 lr (40 24)\n";
  return Buffer.concat(["Player: ", player, game].map((part) => Buffer.from(part)));
}

test("a game is saved as a replay that the page and the native program review", async ({ site, page }) => {
  await site.begin();
  await site.clear(ROWS);
  const download = page.waitForEvent("download");
  await site.button("Save").click();
  const file = readFileSync(await (await download).path());
  const { won, bbbv } = native<{ won: boolean; bbbv: number }>("review -", file);
  expect(won).toBe(true);

  await site.button("New game").click();
  await site.drop("mine.evf", file);
  await expect(page.locator("#summary")).toContainText(`3BV ${bbbv},`);
  expect(await site.boardId()).toBe(BOARD);
});

test("a player's name is only text, and the game under the review goes on", async ({ site, page }) => {
  await site.begin();
  const name = "<img src=x onerror=alert(1)>";
  await site.drop("game.rawvf", replayBy(name));
  await expect(page.locator("#player")).toHaveText(name);
  await expect(site.cells).toHaveCount(6);
  await site.drop("old.rawvf", replayBy(Buffer.from("René Müller", "latin1")));
  await expect(page.locator("#player")).toHaveText("René Müller");
  await site.button("Close review").click();
  await site.expectLook([0, 1], "1");
});

test("a damaged file says why", async ({ site, page }) => {
  await site.visit();
  await site.drop("<b>.avf", "This is a letter.");
  await expect(site.message).toContainText("<b>.avf cannot be opened. This is not an AVF");
  await site.drop("empty.evf", "");
  await expect(site.message).toContainText("The file is empty.");
  await site.button(/Choose a board/).click();
  await page.locator("#file").setInputFiles({ name: "big", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 24 + 1) });
  await expect(page.getByRole("alert")).toContainText("16 MiB");
});

test("a real replay of each format is reviewed", async ({ site, page }) => {
  test.skip(!existsSync(SHARED), `there is no ${SHARED}`);
  await site.visit();
  for (const name of readdirSync(SHARED).filter((name) => name.includes("-01."))) {
    const file = readFileSync(`${SHARED}/${name}`);
    await site.drop(name, file);
    const { moves } = native<{ moves: unknown[] }>("review -", file);
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(moves.length));
    await site.button("Close review").click();
  }
});
