import type { Browser } from "@playwright/test";

/** How tests and benchmarks start Chromium: the one in CHROMIUM, which talks to no one by itself. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
  ],
};

/** The CPU time so far of the browser's processes of one type, or of all. */
export async function cpuSeconds(browser: Browser, only?: string): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === (only ?? type)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}
