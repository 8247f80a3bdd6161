import { globSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { PHONE, ROOT, button, codeEditor, expect, read, test } from "./support.ts";

const SCREENS = ["#/", "#/solve/leetcode-353", "#/example", "#/paste", "#/see", "#/play"];

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it");
}

test("the script and the messages have the same ids", () => {
  const ids = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))].sort();
  const script = globSync("web/src/**/*.ts", { cwd: ROOT }).map(read).join();
  const defined = ids(read("crates/messages/en/playground.ftl"), /^web-[\w-]+/gm);
  expect(ids(script, /(?<=")web-[\w-]+/g)).toEqual(defined);
});

test("the language and the theme follow the browser, and a choice is kept", async ({ browser, site }) => {
  const page = await browser.newPage({ baseURL: site, locale: "ko-KR", colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto("#/solve/boj-3190");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator(".statement")).toContainText("사과");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 20, 27)");
  await button(page, "English").click();
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await expect(page.locator(".statement")).toContainText("apple");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.close();
});

test("the keyboard alone reaches the editor, leaves it, and reaches Check", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, page.getByRole("link", { name: /^leetcode-353/ }));
  await page.keyboard.press("Enter");
  await tabTo(page, codeEditor(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("x");
  await page.keyboard.press("Tab");
  expect(await codeEditor(page).textContent()).toBe("    x");
  await page.keyboard.press("Escape");
  await tabTo(page, button(page, "Check"));
  await page.route("**/python_stdlib*", () => undefined);
  await page.keyboard.press("Enter");
  await expect(button(page, "Stop")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Check")).toBeFocused();
});

for (const locale of ["en", "ko"]) {
  test.describe(`on a small phone, in ${locale}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 600 }, locale });

    test("no control sticks out of any screen", async ({ page }) => {
      for (const screen of SCREENS) {
        const before = await page.title();
        await page.goto(screen);
        await expect(page).toHaveTitle(/ · gridtick/);
        await expect(page).not.toHaveTitle(before);
        const outside = await page.locator("a, button, select, h1, p").evaluateAll((all) =>
          all.filter((it) => it.getBoundingClientRect().right > 320).map((it) => it.outerHTML),
        );
        expect(outside, screen).toEqual([]);
      }
    });
  });
}
