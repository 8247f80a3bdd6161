const fs = require("fs");

/**
 * @param {number} n
 * @param {string[]} grid {starter-grid}
 * @returns {string[]}
 */
function bomberMan(n, grid) {
  // {starter-todo-rows}
  return grid;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
console.log(bomberMan(Number(words[2]), words.slice(3)).join("\n"));
