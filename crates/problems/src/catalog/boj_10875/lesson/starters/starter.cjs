const fs = require("fs");

/**
 * @param {number} reach {starter-reach}
 * @param {{wait: number, side: string}[]} turns {starter-wait-and-side}
 * @returns {number}
 */
function solve(reach, turns) {
  // {starter-todo-death}
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = () => String(words.shift());
const number = () => Number(word());
const reach = number();
const turns = Array.from({ length: number() }, () => ({ wait: number(), side: word() }));
console.log(String(solve(reach, turns)));
