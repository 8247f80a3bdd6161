import { PHONE, button, expect, test } from "./support.ts";

test("snake is played by keys under both rules, and opens as an input", async ({ page }) => {
  await page.goto("#/play");
  await page.getByRole("combobox", { name: "Board" }).selectOption("8");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("12");
  // Only boj-3190's snake must start to the right.
  for (const [problem, answer] of Object.entries({ "leetcode-353": /^\[null(,\d){7},-1\]$/, "boj-3190": /^9$/ })) {
    await page.goto("#/play");
    await button(page, problem).click();
    await page.keyboard.press("ArrowDown");
    await expect(page.locator(".overlay")).toContainText(/Game over.*wall/);
    await button(page, "Open as an input").press("Enter");
    await expect(page.locator(".answer small")).toHaveText(problem);
    await expect(page.locator(".answer pre")).toHaveText(answer);
  }
});

test("Space pauses, and R starts again", async ({ page }) => {
  await page.goto("#/play");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("3");
  await page.locator(".field").press("d");
  await page.keyboard.press("Space");
  await expect(page.locator(".overlay")).toContainText("Paused");
  await page.keyboard.press("r");
  await expect(page.locator(".overlay")).toHaveText("Swipe or press an arrow key");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe steers", async ({ page, context }) => {
    await page.goto("#/play/leetcode-353");
    await expect(page.locator(".overlay")).toContainText("Swipe");
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 180, y: 200 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 185, y: 280 }] });
    // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping that.
    await expect(page.locator(".overlay")).toContainText("Game over");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(page, "Open as an input").tap();
    await expect(page.getByRole("textbox")).toContainText(/(,\["D"\]){12}\]/);
  });
});

test("arrows steer after a menu, the board fits a phone on its side, and another language keeps the game", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto("#/play");
  await expect(page.locator(".field")).toBeInViewport({ ratio: 1 });
  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.focus();
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".overlay")).toContainText("Game over");
  await expect(speed).toHaveValue("6");
  await button(page, "한국어").click();
  await expect(page.locator(".overlay")).toContainText("게임 오버");
});
