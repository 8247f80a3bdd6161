// Calls HackerRank's bomberMan function.
"use strict";

/**
 * @param {(n: number, grid: string[]) => string[]} bomberMan
 * @param {string[]} words
 * @param {(text: string) => void} write
 */
exports.drive = function (bomberMan, words, write) {
  const rows = bomberMan(Number(words[2]), words.slice(3));
  if (!Array.isArray(rows)) {
    throw new TypeError("the function did not return an array of rows");
  }
  write(rows.join("\n") + "\n");
};
