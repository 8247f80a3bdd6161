// {starter-called}
class SnakeGame {
  width: number;
  height: number;
  food: number[][];

  /** {starter-food} */
  constructor(width: number, height: number, food: number[][]) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /** {starter-direction} */
  move(direction: string): number {
    // {starter-todo-score}
    return 0;
  }
}
