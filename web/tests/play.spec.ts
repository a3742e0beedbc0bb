import { BOARD, expect, ROWS, test } from "./support";

test("hints alone win a no-guess board", async ({ site }) => {
  await site.visit("preset=beginner&level=patterns&seed=1");
  await site.cell(4, 4).click();
  await site.expectLook([4, 4], "0");
  const stages = new Set<string>();
  while (!(await site.button("Review").isVisible())) {
    const before = await site.message.innerText();
    await site.button("Hint").click();
    await expect(site.page.locator("#panel")).toHaveAttribute("data-tone", "hint");
    await expect(site.message).not.toHaveText(before);
    for (const mark of ["area", "clue", "safe"]) if (await site.marked(mark).count()) stages.add(mark);
    if (await site.marked("safe").count()) await site.marked("safe").first().click();
  }
  await expect(site.message).toHaveText(/^Congratulations! You win the game with \d+ moves$/);
  expect([...stages]).toEqual(["area", "clue", "safe"]);
  await expect(site.page.locator("#counters")).toContainText("assisted");
});

test("a loss shows one mine, can be undone, and shows the rest on the next click", async ({ site }) => {
  await site.begin();
  await site.cell(0, 2).click();
  await expect(site.message).toHaveText("Boom! (0, 2) was a mine. You lose after 2 moves");
  await site.expectLook([0, 2], "exploded");
  await expect(site.looking("mine")).toHaveCount(0);
  await site.button("Undo").click();
  await site.expectLook([0, 2], "closed");

  await site.cell(1, 2).click({ button: "right" });
  await site.cell(0, 1).click();
  await expect(site.message).toContainText("The flag at (1, 2) was wrong");
  await site.button("Why").click();
  await expect(site.message).toContainText("That was a needless guess, with a risk of 50%");
  await site.cell(5, 5).click();
  await expect(site.looking("mine")).toHaveCount(7);
  await site.expectLook([1, 2], "wrong");

  await site.button("Retry").click();
  await site.expectLook([0, 0], "start");
  await site.cell(5, 5).click();
  await expect(site.message).toHaveText("This board starts at (0, 0): open that cell first.");
});

test("the review slides through the moves, and finds the mistake", async ({ site, page }) => {
  await site.begin();
  await site.cell(8, 0).click();
  await site.cell(0, 2).click();
  await site.button("Review").click();
  await expect(site.looking("mine")).toHaveCount(7);
  await page.getByRole("slider").fill("1");
  await expect(site.looking("closed")).toHaveCount(81 - 4);
  await expect(site.cell(8, 0)).toHaveAttribute("data-mark", "played");
  await site.button("Next move").click();
  await site.expectLook([8, 0], "0");
  await page.getByRole("slider").fill("0");
  await site.button("Mistake").click();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(site.cell(2, 2)).toHaveAttribute("data-mark", "safe");
  await site.button("Close review").click();
  await expect(site.message).toContainText("Boom!");
});

test("the map shows chances and certainties, and follows the game", async ({ site }) => {
  await site.begin();
  await site.button("Map").click();
  await expect(site.cell(0, 2)).toHaveAccessibleName("closed, 50% mine, row 0, column 2");
  await expect(site.cell(2, 2)).toHaveAccessibleName("closed, safe, row 2, column 2");
  await site.cell(1, 2).click();
  await expect(site.cell(0, 2)).toHaveAccessibleName("closed, certain mine, row 0, column 2");
  await site.button("Map").click();
  await expect(site.page.locator("[data-mark], [data-chance]")).toHaveCount(0);
});

test("the basic rules open one ring, show no numbers and refuse hints", async ({ site }) => {
  await site.visit(`board=${BOARD}&rules=basic`);
  await site.cell(0, 0).click();
  await expect(site.looking("blank")).toHaveCount(4);
  await site.button("Hint").click();
  await expect(site.message).toContainText("need numbers");
});

test("a pause, a dialog and a hidden tab stop the clock and hide the board", async ({ site, page }) => {
  await page.clock.install();
  await site.begin();
  const clock = page.getByRole("timer");
  await page.clock.fastForward("10:00");
  await expect(clock).toHaveText(/^1\d:/);

  await site.button("Pause").click();
  await expect(site.looking("closed")).toHaveCount(81);
  await page.clock.fastForward("30:00");
  await site.button(/Resume/).click();
  await site.button("Help").click();
  await page.clock.fastForward("30:00");
  await site.button("Close").click();
  await site.expectLook([0, 1], "1");

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.fastForward("30:00");
  await site.button(/Resume/).click();
  await expect(clock).toHaveText(/^1\d:/);
  await site.clear(ROWS);
});

test("the menu starts presets and custom boards, and says what it refuses", async ({ site, page }) => {
  await site.visit();
  await expect(site.cells).toHaveCount(81);
  await site.button(/Choose a board/).click();
  await site.button(/^expert/).click();
  await expect(site.cells).toHaveCount(480);

  await site.button(/Choose a board/).click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("another size");
  await page.getByLabel("Width x height").fill("7x3");
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("a count");
  await site.button("Play").click();
  await expect(page.getByRole("alert")).toContainText("Too many mines: 99 mines on 7x3");
  await page.getByRole("textbox", { name: "Mines" }).fill("2");
  await site.button("Play").click();
  await expect(site.cells).toHaveCount(21);

  await site.button(/Choose a board/).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("basic");
  await site.button("Play").click();
  await site.button("New game").click();
  await expect(site.button(/Choose a board/)).toContainText("4x4, 4 mines, basic rules");
});

test("the largest board draws only what is in sight", async ({ site, page }) => {
  await site.visit("size=1000&difficulty=15&deal=opening&seed=1");
  await site.cell(500, 500).click();
  await site.expectLook([500, 500], "0");
  await page.keyboard.press("Shift+G");
  await page.keyboard.press("End");
  await expect(site.cell(999, 999)).toBeFocused();
  await expect(site.cell(999, 999)).toBeInViewport();
  await page.keyboard.press("f");
  await site.expectLook([999, 999], "flag");
  expect(await page.locator("[role=gridcell]").count()).toBeLessThan(4000);
  await site.reload();
  await site.expectLook([500, 500], "0");
});

test("a new game does not wait for a deal that is under way", async ({ site, page }) => {
  await site.visit("size=1000&difficulty=hard&seed=1");
  await site.cell(500, 500).click();
  await page.keyboard.press("m");
  await site.button(/^beginner/).click();
  await site.cell(4, 4).click();
  await site.expectLook([4, 4], "0");
});
