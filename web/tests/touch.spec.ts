import type { CDPSession } from "@playwright/test";
import { BOARD, expect, PHONE, type Place, type Site, test } from "./support";

test.use(PHONE);

type Point = { x: number; y: number };

/** Real touches. They carry their own times, so that a slow machine cannot turn a tap into a long press. */
class Hand {
  private time = Date.now() / 1000;

  private constructor(
    private readonly site: Site,
    private readonly browser: CDPSession,
  ) {}

  static async on(site: Site): Promise<Hand> {
    return new Hand(site, await site.page.context().newCDPSession(site.page));
  }

  async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", points: Point[] = [], after = 0.1) {
    this.time += after;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.time });
  }

  async touch(place: Place, seconds = 0.05): Promise<void> {
    await this.send("touchStart", [await this.site.middle(...place)]);
    await this.send("touchEnd", [], seconds);
  }
}

test("a tap opens and chords, a long press flags, and flag mode swaps the two", async ({ site, page }) => {
  await site.visit(`board=${BOARD}`);
  const hand = await Hand.on(site);
  expect((await site.cell(0, 0).boundingBox())?.width).toBeGreaterThanOrEqual(40);
  await expect(site.cell(8, 8)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await hand.touch([0, 0]);
  await hand.touch([0, 2], 1);
  await site.expectLook([0, 2], "flag");
  await hand.touch([0, 1]);
  await site.expectLook([1, 2], "2");

  await site.button("Flag mode").click();
  await hand.touch([2, 0]);
  await site.expectLook([2, 0], "flag");
  await hand.touch([2, 1], 1);
  await site.expectLook([2, 1], "1");
});

test("a pan, a pinch, a second finger and a cancelled touch make no move", async ({ site, page }) => {
  await site.visit("preset=expert&deal=raw&seed=1");
  const hand = await Hand.on(site);
  const at = await site.middle(8, 15);
  const shifted = (x: number): Point => ({ x: at.x + x, y: at.y });
  const width = async (): Promise<number | undefined> => (await site.cell(8, 15).boundingBox())?.width;
  expect(await width()).toBe(42);

  await hand.send("touchStart", [at]);
  await expect(site.marked("held")).toHaveCount(1);
  await hand.send("touchCancel", [], 1);

  await hand.send("touchStart", [at]);
  await hand.send("touchStart", [at, shifted(60)]);
  await hand.send("touchEnd");

  await hand.send("touchStart", [at]);
  await hand.send("touchMove", [shifted(-100)]);
  await expect.poll(async () => (await site.middle(8, 15)).x).toBeCloseTo(at.x - 100, 0);
  await hand.send("touchMove", [at]);
  await hand.send("touchEnd");

  await hand.send("touchStart", [shifted(-100), shifted(100)]);
  await hand.send("touchMove", [shifted(-50), shifted(50)]);
  await hand.send("touchEnd");
  await expect.poll(width).toBe(21);

  // Touches arrive in order, so this flag comes after whatever those did.
  await hand.touch([8, 15], 1);
  await site.expectLook([8, 15], "flag");
  await expect(site.looking("closed")).toHaveCount(479);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});
