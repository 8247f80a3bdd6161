const fs = require("fs");

/**
 * @param {number} n
 * @param {{row: number, col: number}[]} apples {starter-apple}
 * @param {{second: number, side: string}[]} turns {starter-side-l-d}
 * @returns {number}
 */
function solve(n, apples, turns) {
  // {starter-todo-end}
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = () => String(words.shift());
const number = () => Number(word());
const n = number();
const apples = Array.from({ length: number() }, () => ({ row: number(), col: number() }));
const turns = Array.from({ length: number() }, () => ({ second: number(), side: word() }));
console.log(String(solve(n, apples, turns)));
