// As on LeetCode, the judge reads the input and calls this class.
class SnakeGame {
  width: number;
  height: number;
  food: number[][];

  /** A piece of food is [row, column], from 0. */
  constructor(width: number, height: number, food: number[][]) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /** direction is "U", "D", "L" or "R". */
  move(direction: string): number {
    // TODO: return the score after this move, or -1 if it ends the game.
    return 0;
  }
}
