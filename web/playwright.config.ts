import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser";

// Tests wait for conditions, never for a time, so the limits matter only when one fails.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, actionTimeout: 60_000, viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
});
