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
