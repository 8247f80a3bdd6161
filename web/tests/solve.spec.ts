import { button, codeEditor, expect, judge, paste, read, test, verdict } from "./support.ts";

const RIGHT = read("tests/solutions/right/boj-3190/program.py");

test("a first visit explains a wrong example in one click, and it can then be put right", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("./");
  const example = page.getByRole("link", { name: "Check a wrong example" });
  await expect(example).toBeVisible();
  expect(requests.filter((url) => /python|pyodide/.test(url))).toEqual([]);

  const held = Promise.withResolvers<void>();
  await page.route("**/python_stdlib*", (route) => held.promise.then(() => route.continue()));
  await example.click();
  await expect(page.getByText(/Downloading Python: [1-9][\d.]+ of \d+\.\d MB/)).toBeVisible();
  held.resolve();

  expect(await verdict(page)).toBe("WA");
  const report = page.locator(".report");
  await expect(report).toContainText("Your head first differs in second 4");
  await expect(report.locator(".fix")).toContainText("With one small change, your program passes all 168 cases.");
  await expect(report.locator(".fix mark")).toHaveText('"up"');
  await expect(report.locator(".fix pre")).toBeHidden();
  await report.getByText("Show the change").click();
  await expect(report.locator(".fix pre")).toContainText('"left": "down"');
  await expect(report.locator("figcaption")).toHaveText(["The right game", "Your game (head)"]);
  await expect(page.locator(".cm-line.likeliest")).toHaveText(/^LEFT = /);
  await expect(page.getByText("not a judge's")).toBeVisible();

  await page.getByRole("button", { name: "한국어" }).click();
  await expect(report.locator("header")).toContainText("틀렸습니다");
  await page.getByRole("button", { name: "English" }).click();
  await button(page, "See this input").click();
  await expect(page.locator(".answer pre")).toHaveText("4");
  await page.goBack();

  await report.getByRole("button", { name: /^LEFT = / }).click();
  await expect(page.locator(".code .cm-activeLine")).toHaveText(/^LEFT = /);
  await button(page, "Run on this input").click();
  await expect(page.locator(".pair pre")).toHaveText(["5", "4"]);

  const repaired = read("examples/boj-3190/wrong.py").replace('"left": "up"', '"left": "down"');
  expect(await judge(page, "Check", repaired)).toBe("AC");
  await expect(page.locator(".cm-line.suspect")).toHaveCount(0);
});

test("a statement has its samples, and they play", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("#/solve/boj-3190");
  await expect(page.locator(".statement")).toContainText("N is 2 to 100.");
  await expect(codeEditor(page)).toContainText("# TODO");
  await button(page, "Sample 2").click();
  await expect(page.locator(".sample pre").last()).toHaveText("21");
  await page.locator(".sample grid-replay").scrollIntoViewIfNeeded();
  await expect(page.locator(".sample .clock")).toHaveText(/Second [1-9]/);
});

test("a failed download is reported, and Python then runs programs as a process would", async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  await page.route("**/python_stdlib*", (route) => route.abort(), { times: 4 });
  expect(await judge(page, "Run", "print(9)")).toContain("could not be downloaded");
  await button(page, "Try again").click();
  await expect(page.locator(".verdict")).toHaveText("AC", { timeout: 60_000 });

  await test.step("prints stay text", async () => {
    expect(await judge(page, "Run", "import sys\nprint('<b>뱀</b>', file=sys.stderr)\nprint(9)")).toBe("AC");
    await expect(page.locator(".label-stderr pre")).toHaveText("<b>뱀</b>");
  });
  await test.step("the usual ways to read, write and end", async () => {
    for (const code of [
      "print(len(open(0).readlines()))",
      "print(len(open('/dev/stdin').readlines()))",
      "import os\nos.write(1, b'%d' % os.read(0, os.fstat(0).st_size).count(10))",
      "print(9)\nexit()\nprint(1)",
      "import atexit\natexit.register(print, 9)",
      "import os\nout = open(os.environ['OUTPUT_PATH'], 'w')\nout.write('9')",
      "import threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=print, args=[9]).start()",
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nprint(f(10**5) + 9)",
    ]) {
      expect(await judge(page, "Run", code), code).toBe("AC");
    }
  });
  await test.step("errors name their line", async () => {
    expect(await judge(page, "Run", "input()\n[][0]")).toBe("RE");
    await expect(page.locator(".label-stderr")).toContainText('File "solution.py", line 2');
    await expect(page.locator(".cm-line.likeliest")).toHaveText("[][0]");
    expect(await judge(page, "Check", "input()\nif x\n")).toBe("CE");
    await expect(page.locator(".cm-line.likeliest")).toHaveText("if x");
  });
  await test.step("each case starts from fresh state", async () => {
    const traces = `
import builtins, math, os, sys
assert not hasattr(builtins, "seen") and not hasattr(math, "seen") and "SEEN" not in os.environ
assert sys.getrecursionlimit() < 5000 and not os.path.exists("seen") and not os.path.exists("/tmp/seen")
builtins.seen = math.seen = os.environ["SEEN"] = "yes"
sys.setrecursionlimit(9000)
open("seen", "w"), open("/tmp/seen", "w"), os.chdir("/")
`;
    expect(await judge(page, "Check", traces + RIGHT)).toBe("AC");
  });
  await test.step("a bare class has its prints apart", async () => {
    await page.getByLabel("Problem").selectOption("leetcode-353");
    await expect(codeEditor(page)).toContainText("class SnakeGame");
    expect(await judge(page, "Run", read("tests/solutions/symptoms/leetcode-353/class_prints.py"))).toBe("WA");
    await expect(page.locator(".label-prints pre")).toContainText("DEBUG print R");
  });
});

test("unruly programs never freeze the page, and the next check works", async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  expect(await judge(page, "Run", "while True: print('flood' * 99)")).toBe("OLE");
  expect(await judge(page, "Run", "print('so far')\nwhile True: pass")).toBe("TLE");
  await expect(page.locator(".label-output")).toContainText("so far");
  await expect(page.locator(".label-stderr")).toHaveCount(0);
  expect(await judge(page, "Run", "hog = []\nwhile True: hog.append('x' * 10**7)")).toBe("MLE");
  const deep = "import sys\nsys.setrecursionlimit(10**8)\ndef f(): return list(map(lambda _: f(), [0]))\nf()";
  expect(await judge(page, "Run", deep)).toBe("RE");
  await expect(page.locator(".report")).toContainText("RecursionError");
  expect(await judge(page, "Run", "while True:\n try:\n  while True: pass\n except: pass")).toBe("TLE");

  // One long call, inside which Python looks at no clock.
  await paste(codeEditor(page), "input()\nsum(range(2**31 - 1), 0.5)");
  await button(page, "Check").click();
  await expect(page.getByText("Running the cases: 0 of 168")).toBeVisible();
  await codeEditor(page).pressSequentially(" # typed");
  await expect(codeEditor(page)).toContainText("# typed");
  await button(page, "Stop").click();
  expect(await verdict(page)).toBe("Stopped before there was a verdict.");
  expect(await judge(page, "Run", "sum(range(2**31 - 1), 0.5)")).toBe("TLE");
  expect(await judge(page, "Check", RIGHT)).toBe("AC");
});

test("a bad input for Run is marked, and another language is pointed to the command", async ({ page }) => {
  await page.goto("#/solve/boj-3190");
  await page.locator("summary", { hasText: "Input for Run" }).click();
  await paste(page.getByRole("textbox", { name: "Input for Run" }), "6\n0\n1\n3 Q\n");
  await button(page, "Run").click();
  await expect(page.locator(".wrong-place")).toHaveText("Q");

  for (const [ending, name] of Object.entries({ cpp: "main.cpp", java: "Main.java", js: "main.js" })) {
    await paste(codeEditor(page), read(`tests/solutions/right/boj-3190/program.${ending}`));
    await expect(page.getByText(`gridtick check boj-3190 ${name}`)).toBeVisible();
  }
  await paste(codeEditor(page), `var = x = 3\n${RIGHT}`);
  await expect(page.getByText("This looks like")).toHaveCount(0);
});
