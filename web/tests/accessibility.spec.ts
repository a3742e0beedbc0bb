import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, PHONE, test } from "./support";

async function expectNoViolations(page: Page, scene: string): Promise<void> {
  const { violations, passes }: axe.AxeResults = await page.evaluate("axe.run()");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, scene).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
}

const SETUPS = [
  { theme: "light", options: {} },
  { theme: "dark", options: PHONE },
  { theme: "colour-blind", options: PHONE },
  { theme: "colour-blind", options: { colorScheme: "dark" } },
] as const;

for (const { theme, options } of SETUPS) {
  test.describe(`${theme} ${JSON.stringify(options)}`, () => {
    test.use(options);
    test("axe finds nothing", async ({ site, page }) => {
      await site.begin();
      await page.evaluate(axe.source);
      await site.button("Settings").click();
      await page.getByLabel("Theme").selectOption(theme);
      await expectNoViolations(page, "settings");
      await site.button("Close").click();
      await site.button("Map").click();
      await expect(site.marked("safe").first()).toBeVisible();
      await expectNoViolations(page, "map");
      await site.button("Hint").click();
      await expect(page.locator("#panel")).toHaveAttribute("data-tone", "hint");
      await expectNoViolations(page, "hint");
      await site.cell(0, 2).click();
      await expectNoViolations(page, "loss");
      await site.button("Review").click();
      await expect(page.getByRole("slider")).toBeVisible();
      await expectNoViolations(page, "review");
      for (const name of [/Choose a board/, "Help", "Best times", "Share"]) {
        await site.button(name).click();
        await expectNoViolations(page, String(name));
        await site.button("Close").click();
      }
    });
  });
}

test("numbers stand out from their cells in every theme", async ({ site, page }) => {
  await site.visit();
  await page.evaluate(axe.source);
  // Few boards show all eight numbers, so axe gets their colours as plain text.
  await page.evaluate(() => {
    for (let number = 1; number <= 8; number++) {
      const sample = Object.assign(document.createElement("p"), { textContent: "number" });
      Object.assign(sample.style, { color: `var(--n${number})`, background: "var(--open)" });
      document.querySelector("#panel")?.append(sample);
    }
  });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const theme of ["system", "colour-blind"]) {
      await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), theme);
      await expectNoViolations(page, `${theme}, ${colorScheme}`);
    }
  }
});
