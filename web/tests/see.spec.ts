import { mkdirSync, readFileSync } from "node:fs";

import { button, copyLink, download, drop, expect, gridtick, paste, read, test } from "./support.ts";

test("an input in any form gets its answer and replay, or its error marked", async ({ page }) => {
  await page.goto("#/see");
  const [editor, answer] = [page.getByRole("textbox"), page.locator(".answer pre")];
  for (const problem of ["leetcode-353", "bomberman", "boj-10875", "boj-3190"]) {
    await paste(editor, `Sample input\r\n${read(`examples/${problem}/1.in`).replaceAll("\n", " \r\n")}`);
    await expect(answer).toHaveText(read(`examples/${problem}/1.out`));
    await expect(page.locator(".answer small")).toHaveText(problem);
  }
  await page.locator("grid-replay").press("End");
  await expect(page.locator(".clock")).toHaveText("Second 9");

  const link = await copyLink(page);
  await paste(editor, "예제 🐍: 6 1 3 4 1 3 Q");
  await expect(page.locator(".wrong-place")).toHaveText("Q");
  await expect(page.getByRole("alert")).toContainText("line 1, column 19");
  await drop(editor, "input.txt", Buffer.from(`\ufeff${read("examples/boj-3190/2.in")}`, "utf16le"));
  await expect(answer).toHaveText("21");
  await expect(page.locator(".wrong-place")).toHaveCount(0);
  await page.goto(link);
  await expect(answer).toHaveText("9");
});

for (const [tag, labels] of Object.entries({
  en: { gif: "Save as GIF", png: "Save this frame as PNG", svg: "Save as SVG" },
  ko: { gif: "GIF 저장", png: "이 장면 PNG 저장", svg: "SVG 저장" },
})) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    test("the saved pictures are those of `render`", async ({ page }, info) => {
      await page.goto("#/see");
      await button(page, "boj-3190").click();
      await page.locator("grid-replay").press("End");
      mkdirSync(info.outputDir, { recursive: true });
      for (const ending of ["gif", "png"] as const) {
        const path = info.outputPath(`game.${ending}`);
        gridtick(["render", "examples/boj-3190/1.in", "-o", path, "--locale", tag]);
        expect((await download(page, labels[ending])).equals(readFileSync(path)), ending).toBe(true);
      }
      expect(String(await download(page, labels.svg))).toMatch(/^<svg .*<set /s);
    });
  });
}

test("a link keeps its second, a sample leaves the problem open, and both of two saves arrive", async ({ page }) => {
  await page.goto("#/see");
  await button(page, "boj-16918").click();
  await expect(page.locator(".answer small")).toHaveText("boj-16918");
  await paste(page.getByRole("textbox"), read("examples/boj-3190/1.in"));
  await expect(page.locator(".answer small")).toHaveText("boj-3190");
  await page.locator("grid-replay").press("ArrowRight");
  const names: string[] = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.locator(".saves button").evaluateAll((buttons: HTMLElement[]) => buttons.forEach((it) => it.click()));
  await expect.poll(() => names.length).toBe(3);
  const link = await copyLink(page);
  await page.goto("#/");
  await page.goto(link);
  await expect(page.locator(".clock")).toHaveText("Second 1");
});

test("an error's mark is in view and on its word, and a large input outlives a reload", async ({ page }) => {
  await page.goto("#/see/bomberman");
  const editor = page.getByRole("textbox");
  await paste(editor, `200 2 3\n\u200b\u200b.Q\n${"..\n".repeat(199)}`);
  await expect(page.locator(".wrong-place")).toHaveText("Q");
  await expect(page.locator(".wrong-place")).toBeInViewport();
  await paste(editor, "1 1 1 O\n\n1 1 1 O");
  await expect(page.getByRole("alert")).toContainText("a second input");
  await expect(page.getByRole("alert")).not.toContainText("--tests");
  await paste(editor, `1 1 1\nO\n${`${" ".repeat(999)}\n`.repeat(1100)}`);
  await expect(page).toHaveURL(/\?large$/);
  await page.reload();
  await expect(page.locator(".answer pre")).toHaveText("O");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko" });

  test("a font that does not arrive is reported in plain words", async ({ page, context }) => {
    await context.route("**/NotoSans*", (route) => route.abort());
    await page.goto("#/see");
    await button(page, "boj-3190").click();
    await button(page, "GIF 저장").click();
    await expect(page.locator("#toast")).toContainText("내려받지 못했습니다");
  });
});
