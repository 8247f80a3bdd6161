import { existsSync } from "node:fs";

// Playwright drives only its own build of Firefox.
import { launch } from "puppeteer-core";

import { expect, read, test } from "./support.ts";

const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox";

test("in Firefox, a pasted solution gets its proven line", async ({ site }) => {
  test.skip(!existsSync(FIREFOX) && !process.env.GRIDTICK_REQUIRE_TOOLS, "set FIREFOX to its path");
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(site);
    await page.locator('a[href="#/solve/boj-3190"]').click();
    const editor = await page.waitForSelector(".code .cm-content:focus");
    await editor?.evaluate((target, text) => {
      // Firefox keeps a made event's own clipboard empty.
      const clipboardData = { getData: () => text };
      target.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
    }, read("examples/boj-3190/wrong.py"));
    await page.locator(".commands .primary").click();
    await page.waitForSelector(".result :is(.verdict, .notice-box)", { timeout: 200_000 });
    expect(await page.$eval(".result", (result) => result.textContent)).toContain("your program passes all 168 cases");
    expect(await page.$eval(".fix mark", (mark) => mark.textContent)).toBe('"up"');
  } finally {
    await browser.close();
  }
});
