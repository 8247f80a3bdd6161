import { existsSync } from "node:fs";

import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  // A check's time limits count elapsed time, so tests do not share the cores.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    // Elsewhere it is the one that `npx playwright install chromium` gets.
    launchOptions: { executablePath: [process.env.CHROMIUM, "/usr/bin/chromium"].find((path) => existsSync(path ?? "")) },
    locale: "en-US",
    reducedMotion: "reduce",
    viewport: { width: 1366, height: 768 },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "all-fixtures", testMatch: "fixtures.spec.ts", timeout: 0 },
    { name: "bench", testMatch: "*.bench.ts", timeout: 0 },
  ],
});
