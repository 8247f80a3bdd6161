import type { Page } from "@playwright/test";

import { button, codeEditor, download, drop, expect, paste, test } from "./support.ts";

const KEY = "gridtick:code:boj-3190";

const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);
/** A page gets no event for its own write, so this is like a write that it missed. */
const store = (page: Page, text: string) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text] as const);

test.beforeEach(async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  await paste(codeEditor(page), "mine = 1");
});

test("code is kept for each problem, through a reload and in two tabs", async ({ page, context }) => {
  expect(await stored(page)).toBe('{"version":1,"code":"mine = 1"}');
  await page.getByLabel("Problem").selectOption("bomberman");
  await expect(codeEditor(page)).toContainText("# bomberman: ");
  await paste(codeEditor(page), "bombs = 2");
  await page.reload();
  await expect(codeEditor(page)).toHaveText("bombs = 2");
  await page.getByLabel("Problem").selectOption("boj-3190");
  await expect(codeEditor(page)).toHaveText("mine = 1");

  const other = await context.newPage();
  await other.goto("#/solve/boj-3190");
  await codeEditor(other).press("End");
  await other.keyboard.type("23");
  await expect(codeEditor(page)).toHaveText("mine = 123");
  await codeEditor(page).press("End");
  await page.keyboard.type("4");
  await other.reload();
  await expect(codeEditor(other)).toHaveText("mine = 1234");
  expect(String(await download(page, "Download the code"))).toBe("mine = 1234");
});

test("code that this tab has not seen, or cannot read, is replaced only on request", async ({ page }) => {
  const theirs = '{"version":1,"code":"theirs = 2"}';
  await store(page, theirs);
  await page.keyboard.type("0");
  await expect(page.getByRole("alert")).toContainText("Another tab has saved other code");
  expect(await stored(page)).toBe(theirs);
  await button(page, "Use the other tab's code").click();
  await expect(codeEditor(page)).toHaveText("theirs = 2");

  const newer = '{"version":2,"files":["newer = 3"]}';
  await store(page, newer);
  await page.reload();
  await paste(codeEditor(page), "mine = 4");
  await expect(page.getByRole("alert")).toContainText("cannot read");
  expect(await stored(page)).toBe(newer);
  await button(page, "Save this code instead").click();
  expect(await stored(page)).toContain("mine = 4");
});

test("a file or the starter replaces code only after asking", async ({ page }) => {
  const eucKr = Buffer.from("2320b9ec20b0d4c0d30d0a66696c65203d2031", "hex");
  await drop(codeEditor(page), "snake.py", eucKr);
  await button(page, "Cancel").click();
  await expect(codeEditor(page)).toHaveText("mine = 1");
  await drop(codeEditor(page), "snake.py", eucKr);
  await button(page, "Replace").click();
  await expect(page.locator(".code .cm-line")).toHaveText(["# 뱀 게임", "file = 1"]);

  await drop(codeEditor(page), "Snake.kt", Buffer.from("fun main() {}"));
  await expect(page.getByText("gridtick check boj-3190 Snake.kt")).toBeVisible();
  await drop(codeEditor(page), "photo.png", Buffer.from([0x89, 0x50, 0, 0]));
  await expect(page.getByText("photo.png cannot be read as text.")).toBeVisible();
  await button(page, "Go back to the starter").click();
  await page.keyboard.press("Escape");
  expect(await stored(page)).toContain("file = 1");
});

test("full storage is reported, and the code stays while the page is open", async ({ page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await paste(codeEditor(page), "a_name_that_is_too_long_to_fit = 1");
  await expect(page.getByRole("alert")).toContainText("not saving your code");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page).toHaveTitle(/Play snake/);
  await page.goBack();
  await expect(codeEditor(page)).toContainText("too_long_to_fit");
});
