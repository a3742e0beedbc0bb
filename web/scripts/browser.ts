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
