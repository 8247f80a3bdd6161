// Runs a JavaScript solution: whole, or by handing its class or function to the problem's driver.
"use strict";

const fs = require("fs");
const { format } = require("util");
const { pathToFileURL } = require("url");

const [solution = "", isDriven] = process.argv.splice(2, 2);
const isModule = solution.endsWith(".mjs");
process.argv[1] = solution;

// Node's own console loads its streams, which costs a fifth of a start. Standard output is a file,
// so both write at once, and their lines stay in order.
console.log = (...values) => void fs.writeSync(1, format(...values) + "\n");

// Baekjoon starts programs in the root folder, where `./dev/stdin` is standard input too.
const isWindows = process.platform === "win32";
const stdin = isWindows ? "gridtick.stdin" : "/dev/stdin";
// A program may split its input at this.
if (isWindows) Object.defineProperty(require("os"), "EOL", { value: "\n" });
for (const name of /** @type {const} */ (["readFileSync", "readFile", "createReadStream", "openSync"])) {
  const open = fs[name];
  /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
  const opening = (path, ...rest) =>
    Reflect.apply(open, fs, [/^(\.?\/)?dev\/stdin$/.test(String(path)) ? stdin : path, ...rest]);
  Object.assign(fs, { [name]: opening });
}

function drive() {
  const words = fs.readFileSync("gridtick.words", "utf8").trim().split(/\s+/);
  const out = fs.openSync("gridtick.answer", "w");
  const driver = require(`${__dirname}/gridtick_driver.cjs`);
  // A line that is added to the solution sets it: to the entry, or else to its name.
  const entry = Reflect.get(globalThis, "gridtickEntry");
  try {
    if (typeof entry === "string") throw new ReferenceError(`${entry} is not at the top level of the file`);
    driver.drive(entry, words, (/** @type {string} */ text) => fs.writeSync(out, text));
  } catch (error) {
    // Node would quote the line that threw, which may be the driver's.
    console.error(error);
    process.exit(1);
  } finally {
    fs.closeSync(out);
  }
  // Demo code may have left timers or readers waiting.
  process.exit(0);
}

/**
 * Runs the solution once for each request, as a warm JVM does. It has no scope but its own function's.
 * @param {string} requests
 * @param {string} replies
 */
async function serve(requests, replies) {
  const [from, to, byte] = [fs.openSync(requests, "r"), fs.openSync(replies, "w"), Buffer.alloc(1)];
  const main = require("vm").compileFunction(fs.readFileSync(solution, "utf8"), ["require", "module", "exports"]);
  /** @type {number | undefined} */
  let code;
  /** @param {number} [given] */
  const exit = (given) => {
    code ??= given ?? 0;
    throw code;
  };
  Object.assign(process, { exit }).on("uncaughtException", () => (code ??= 1));
  console.error = () => {};
  Error.stackTraceLimit = 0;
  while (fs.readSync(from, byte) > 0) {
    code = undefined;
    const input = new (require("stream").PassThrough)().end(fs.readFileSync("gridtick.stdin"));
    Object.defineProperty(process, "stdin", { value: Object.assign(input, { fd: 0 }), configurable: true });
    try {
      const own = isDriven ? { exports: {} } : module;
      main(require, own, own.exports);
      if (isDriven) drive();
    } catch {
      code ??= 1;
    }
    do await new Promise(setImmediate);
    while (code === undefined && process.getActiveResourcesInfo?.().some((resource) => /^FSReq|Timeout/.test(resource)));
    fs.writeSync(to, Buffer.of(code ?? 0));
  }
}

Object.assign(globalThis, { gridtickRead: fs.readFileSync });
if (isDriven) Object.assign(globalThis, require(`${__dirname}/gridtick_queues.cjs`));
const { GRIDTICK_REQUESTS, GRIDTICK_REPLIES } = process.env;
if (GRIDTICK_REQUESTS && GRIDTICK_REPLIES) {
  void serve(GRIDTICK_REQUESTS, GRIDTICK_REPLIES);
} else if (isModule) {
  import(pathToFileURL(solution).href).then(() => isDriven && drive());
} else if (isDriven) {
  // As a library, so that code under `require.main === module` stays out of the way.
  require(solution);
  drive();
} else {
  require("module").runMain(solution);
}
