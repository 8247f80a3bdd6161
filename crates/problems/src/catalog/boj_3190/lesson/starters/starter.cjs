const fs = require("fs");

/**
 * @param {number} n
 * @param {{row: number, col: number}[]} apples Rows and columns count from 1.
 * @param {{second: number, side: string}[]} turns A side is "L" or "D".
 * @returns {number}
 */
function solve(n, apples, turns) {
  // TODO: return the second in which the game ends.
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = () => String(words.shift());
const number = () => Number(word());
const n = number();
const apples = Array.from({ length: number() }, () => ({ row: number(), col: number() }));
const turns = Array.from({ length: number() }, () => ({ second: number(), side: word() }));
console.log(String(solve(n, apples, turns)));
