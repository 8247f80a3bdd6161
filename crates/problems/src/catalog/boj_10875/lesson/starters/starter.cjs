const fs = require("fs");

/**
 * @param {number} reach L.
 * @param {{wait: number, side: string}[]} turns Seconds since the turn before, and "L" or "R".
 * @returns {number}
 */
function solve(reach, turns) {
  // TODO: return the second in which the snake dies.
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = () => String(words.shift());
const number = () => Number(word());
const reach = number();
const turns = Array.from({ length: number() }, () => ({ wait: number(), side: word() }));
console.log(String(solve(reach, turns)));
