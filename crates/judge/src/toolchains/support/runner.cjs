// Loads a JavaScript solution, whose added last line hands its class or function to the driver.
// It is loaded as a library, so that code under `require.main === module` stays out of the way.
"use strict";

const fs = require("fs");

/**
 * What solutions use of the Queue and Deque that LeetCode provides.
 * @template T
 */
class Deque {
  /** @param {T[]} items */
  constructor(items = []) {
    this.items = [...items];
  }
  /** @param {T} item */
  pushBack(item) {
    this.items.push(item);
    return this;
  }
  /** @param {T} item */
  pushFront(item) {
    this.items.unshift(item);
    return this;
  }
  popBack = () => this.items.pop() ?? null;
  popFront = () => this.items.shift() ?? null;
  front = () => this.items[0] ?? null;
  back = () => this.items[this.items.length - 1] ?? null;
  size = () => this.items.length;
  isEmpty = () => this.items.length === 0;
  toArray = () => [...this.items];
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

/** @param {unknown} entry */
function gridtickDrive(entry) {
  const words = fs.readFileSync("gridtick.words", "utf8").trim().split(/\s+/);
  const out = fs.openSync("gridtick.answer", "w");
  const { drive } = require(`${__dirname}/gridtick_driver.cjs`);
  drive(entry, words, (/** @type {string} */ text) => fs.writeSync(out, text));
  // Demo code may have left timers or readers waiting.
  process.exit(0);
}

Object.assign(globalThis, { gridtickDrive, Deque, Queue: Deque });
const solution = String(process.argv[2]);
if (solution.endsWith(".mjs")) {
  import(require("url").pathToFileURL(solution).href);
} else {
  require(solution);
}
