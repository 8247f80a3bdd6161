// A plain static host on loopback, and what the tests do on the page.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { type RequestListener, type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "web/dist");
export const FOLDER = "/class/week-3/";
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** Only the types that every host knows. */
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function listen(onRequest: RequestListener): Promise<{ server: Server; origin: string }> {
  const server = createServer(onRequest).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export const test = base.extend<{ watched: void }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const { server, origin } = await listen(({ url = "" }, response) => {
        const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "missing";
        readFile(join(DIST, name)).then(
          (body) => response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body),
          () => response.writeHead(404).end(),
        );
      });
      await use(origin + FOLDER);
      server.close().closeAllConnections();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // In every test, nothing outside the site's folder answers, and the page throws no error.
  watched: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("response", (response) => {
        const url = response.url();
        if (url.startsWith("http") && !(url.startsWith(site) && response.ok())) faults.push(url);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function read(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** What the command prints. It must have been built. */
export function gridtick(words: string[], input = "", profile = "debug"): Buffer {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const ran = spawnSync(join(ROOT, "target", profile, "gridtick"), words, { cwd: ROOT, input, env });
  if (ran.error) throw ran.error;
  return ran.stdout;
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function codeEditor(page: Page): Locator {
  return page.locator(".code .cm-content");
}

/** Replaces an editor's text by pasting. */
export async function paste(editor: Locator, text: string): Promise<void> {
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function drop(target: Locator, name: string, content: Buffer): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...content]] as const,
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Waits for the report, and gives its verdict. */
export async function verdict(page: Page): Promise<string> {
  return page.locator(".result :is(.verdict, .notice-box:not(.stale *) p)").innerText({ timeout: 200_000 });
}

export async function judge(page: Page, action: "Check" | "Run", code: string): Promise<string> {
  await paste(codeEditor(page), code);
  await button(page, action).click();
  return verdict(page);
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

export async function copyLink(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}
