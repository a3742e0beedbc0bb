import { BOARD, expect, test } from "./support";

test("the keyboard alone plays a game, and a screen reader is told each cell and result", async ({ site, page }) => {
  await site.visit(`board=${BOARD}`);
  const [focus, speech] = [page.locator(":focus"), page.locator("#speech[aria-live]")];
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab");
  await expect(focus).toHaveAccessibleName("start here, row 0, column 0");
  await press("Space");
  await expect(speech).toContainText("Row 0: column 0 is 0, column 1 is 1.");
  await press("]", "f");
  await expect(focus).toHaveAccessibleName("flagged, row 0, column 2");
  await press("Enter");
  await expect(page.getByRole("status").first()).toHaveText("(0, 2) has a flag: take it off first.");
  await press("ArrowLeft", "c");
  await expect(speech).toHaveText("Row 1: column 2 is 2.");
  await press("d");
  await expect(speech).toContainText("Around it: left 0, right flagged");

  await press("p");
  await expect(site.looking("closed")).toHaveCount(81);
  await press("Space", "j", "j", "Home", "Space");
  await expect(focus).toHaveAccessibleName("exploded mine, row 2, column 0");
  await press("u");

  while (!(await site.button("Review").isVisible())) {
    const before = await site.message.innerText();
    await press("i");
    await expect(page.locator("#panel")).toHaveAttribute("data-tone", "hint");
    await expect(site.message).not.toHaveText(before);
    if (!/^(The move|Best guess)/.test(await site.message.innerText())) continue;
    await expect(focus).toHaveAccessibleName(/safe|guess/);
    await press("Space");
  }
  await press("v");
  await expect(page.getByRole("slider")).toBeFocused();
  await press("Home", "ArrowRight");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^move 2 of/);
  await press("Escape");
  await expect(focus).toHaveRole("gridcell");

  await press("m", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(site.cells).toHaveCount(256);
  await expect(focus).toHaveAccessibleName("closed, row 8, column 8");
  await press("Tab");
  await expect(focus).toHaveRole("button");
});

test("a key lets the solver move, unless letter keys are switched off", async ({ site, page }) => {
  await site.visit(`board=${BOARD}`);
  await page.keyboard.press("a");
  await site.expectLook([0, 0], "0");
  await site.button("Settings").click();
  await page.getByLabel("are shortcuts").uncheck();
  await site.button("Close").click();
  await site.expectLook([0, 0], "0");
  for (const key of ["u", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("1, row 0, column 1");
});
