// As on LeetCode, the judge reads the input and calls this class.
class SnakeGame {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number[][]} food A piece is [row, column], from 0.
   */
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /**
   * @param {string} direction "U", "D", "L" or "R".
   * @returns {number}
   */
  move(direction) {
    // TODO: return the score after this move, or -1 if it ends the game.
    return 0;
  }
}
