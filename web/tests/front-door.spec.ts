import { PHONE, button, codeEditor, expect, judge, paste, read, test, verdict } from "./support.ts";

const WRONG = read("examples/boj-3190/wrong.py");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a picture, a paste and Check reach the proven line", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.goto("./");
    await expect(page.locator(".card canvas")).toHaveCount(14);
    const card = page.getByRole("link", { name: /^boj-3190/ });
    const picture = () => card.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await expect.poll(picture).not.toBe(await picture());
    await card.tap();
    await expect(codeEditor(page)).toBeFocused();
    await expect(codeEditor(page)).not.toContainText("gridtick describe");
    await page.keyboard.insertText(WRONG);
    await button(page, "Check").tap();
    expect(await verdict(page)).toBe("WA");
    await expect(page.locator(".fix mark")).toBeInViewport();
  });
});

test("pasted code is checked at once, under the problem that fits it", async ({ page }) => {
  const solution = read("tests/solutions/right/leetcode-353/class.py");
  await page.goto("./");
  await page.getByRole("link", { name: "Paste my solution" }).click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await paste(page.getByRole("textbox"), solution);
  expect(await verdict(page)).toBe("AC");
  await expect(page).toHaveURL(/solve\/leetcode-353$/);

  await codeEditor(page).pressSequentially("#");
  await expect(page.getByText("The code has changed")).toBeVisible();
  await codeEditor(page).press("Backspace");
  await expect(page.getByText("The code has changed")).toHaveCount(0);

  await page.goto("#/solve/3190");
  await expect(codeEditor(page)).toContainText("boj-3190");
  await paste(codeEditor(page), solution);
  await button(page, "Check it as leetcode-353").click();
  await expect(page).toHaveURL(/solve\/leetcode-353$/);
  await expect(page.locator(".verdict")).toHaveText("AC");
  await page.goto("#/solve/boj-1000");
  await expect(page.getByRole("alert")).toHaveText("There is no problem boj-1000 here.");
});

test("a double click, a dialog and another language leave a check alone", async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  await paste(codeEditor(page), "print(9)");
  await button(page, "Go back to the starter").click();
  await page.keyboard.press("Control+Enter");
  await expect(button(page, "Stop")).toBeHidden();
  await page.keyboard.press("Escape");

  await paste(codeEditor(page), read("tests/solutions/right/boj-3190/program.py"));
  const held = Promise.withResolvers<void>();
  await page.route("**/python_stdlib*", (route) => held.promise.then(() => route.continue()));
  await button(page, "Check").dblclick();
  await button(page, "Stop").dblclick({ delay: 50 });
  expect(await verdict(page)).toBe("Stopped before there was a verdict.");
  await button(page, "Check").click();
  await button(page, "한국어").click();
  await expect(button(page, "중지")).toBeVisible();
  held.resolve();
  expect(await verdict(page)).toBe("AC");
});

test("a stalled download starts again", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/solve/boj-3190");
  await page.route("**/python_stdlib*", () => void page.clock.fastForward(16_000), { times: 1 });
  expect(await judge(page, "Run", "print(9)")).toBe("AC");
});
