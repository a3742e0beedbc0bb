import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { host } from "../scripts/host";
import { compressedSize } from "../scripts/size";
import { expect, Site, test } from "./support";

test.use({ serviceWorkers: "allow" });

/** Stands for a later build: another page, and with it another version in the service worker. */
function deployAgain(folder: string): void {
  const change = (name: string, from: RegExp, to: string): void =>
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replace(from, to));
  change("index.html", /<title>\w+/, "<title>Second");
  change("offline.js", /"[0-9a-f]{10}"/, '"second"');
}

test("after one visit it works offline, and a deployment replaces the copy", async ({ page }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  let { server, url } = await host(folder, 0, "/games/mines/");
  const site = new Site(page, url);
  const copies = (): Promise<string[]> => page.evaluate(() => caches.keys());

  await site.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close().closeAllConnections();
  await site.visit("preset=expert");
  await site.cell(8, 15).click();
  await site.expectLook([8, 15], "0");
  await site.button("Map").click();
  await expect(page.locator("[data-chance]").first()).toBeVisible();

  deployAgain(folder);
  ({ server } = await host(folder, Number(new URL(url).port), "/games/mines/"));
  await site.reload();
  await expect.poll(copies).toEqual([expect.stringContaining("second")]);
  server.close().closeAllConnections();
  await site.reload();
  await expect(page).toHaveTitle("Second");
  await site.expectLook([8, 15], "0");
});

test("the whole site is under 400 KB compressed", () => {
  expect(compressedSize()).toBeLessThan(400_000);
});
