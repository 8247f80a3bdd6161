// Calls LeetCode's SnakeGame class.
"use strict";

/**
 * @param {new (width: number, height: number, food: number[][]) => {move(to: string): unknown}} Game
 * @param {string[]} words
 * @param {(text: string) => void} write
 */
function play(Game, words, write) {
  const [width = 0, height = 0, count = 0, ...cells] = words.slice(0, -1).map(Number);
  const food = Array.from({ length: count }, (_, at) => cells.slice(2 * at, 2 * at + 2));
  const game = new Game(width, height, food);
  let unwritten = "[null";
  for (const direction of words.slice(-1).join("").slice(0, -1)) {
    const score = game.move(direction);
    unwritten += "," + (JSON.stringify(score) ?? "null");
    if (score === -1) {
      write(unwritten);
      unwritten = "";
    }
  }
  write(unwritten + "]\n");
}

/** @type {typeof play} */
exports.drive = function (Game, words, write) {
  if (process.env["GRIDTICK_TWICE"]) play(Game, words, () => {});
  play(Game, words, write);
};
