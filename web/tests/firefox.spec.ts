import { existsSync } from "node:fs";

import { firefox } from "@playwright/test";

import { button, expect, read, test, verdict } from "./support.ts";

const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox";

test("in Firefox, a pasted solution gets its proven line", async ({ site }) => {
  test.skip(!existsSync(FIREFOX) && !process.env.GRIDTICK_REQUIRE_TOOLS, "set FIREFOX to its path");
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(site);
    await page.getByRole("link", { name: /^boj-3190/ }).click();
    await page.locator(".code .cm-content").fill(read("examples/boj-3190/wrong.py"));
    await button(page, "Check").click();
    expect(await verdict(page)).toBe("WA");
    await expect(page.locator(".fix mark")).toHaveText('"up"');
  } finally {
    await browser.close();
  }
});
