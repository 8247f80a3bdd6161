// The size of the first screen, and the time to accept a right solution beside the command's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import { DIST, codeEditor, expect, gridtick, judge, paste, read, test } from "./support.ts";

const SOLUTIONS = ["boj-3190/program.py", "leetcode-353/class.py", "bomberman/function.py"];
const ROUNDS = 5;

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

test("the first screen", async ({ page, site }) => {
  const names = new Set<string>();
  page.on("request", (request) => names.add(request.url().slice(site.length) || "index.html"));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByRole("link", { name: "Check a wrong example" })).toBeVisible();
  const sizes = [...names].map((name) => [name, gzipSync(readFileSync(join(DIST, name))).length] as const);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.table(Object.fromEntries([...sizes, ["all, in bytes after gzip", total] as const]));
  expect(total).toBeLessThan(1_500_000);
});

/** From the click to the verdict, by the page's own clock. */
function secondsToVerdict(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const started = performance.now();
    document.querySelector<HTMLElement>(".commands .primary")?.click();
    while (!document.querySelector(".verdict")) await new Promise((resolve) => setTimeout(resolve, 5));
    return (performance.now() - started) / 1000;
  });
}

test("accepting a right solution", async ({ page }) => {
  const rows: Record<string, Record<string, number>> = {};
  for (const solution of SOLUTIONS) {
    const [path, problem = ""] = [`tests/solutions/right/${solution}`, solution.split("/")[0]];
    await page.goto(`#/solve/${problem}`);
    await page.reload();
    await judge(page, "Run", "print('This loads Python.')");
    await paste(codeEditor(page), read(path));
    const [browser, command]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      browser.push(await secondsToVerdict(page));
      await expect(page.locator(".verdict")).toHaveText("AC");
      const started = performance.now();
      expect(String(gridtick(["check", problem, path], "", process.env.PROFILE ?? "release"))).toMatch(/^AC/);
      command.push((performance.now() - started) / 1000);
    }
    const row = { first: browser[0] ?? NaN, browser: median(browser), command: median(command), ratio: median(browser) / median(command) };
    rows[solution] = Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(2))]));
  }
  console.table(rows);
  for (const [solution, { ratio }] of Object.entries(rows)) expect.soft(ratio, solution).toBeLessThanOrEqual(1);
});

test("reporting an endless loop", async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  await judge(page, "Run", "print('This loads Python.')");
  await paste(codeEditor(page), "n = int(input())\nwhile n: pass");
  const seconds = await secondsToVerdict(page);
  await expect(page.locator(".verdict")).toHaveText("TLE");
  console.log(`an endless loop: ${seconds.toFixed(1)} s`);
  expect(seconds).toBeLessThan(10);
});
