// {starter-called}
class SnakeGame {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number[][]} food {starter-food}
   */
  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = food;
  }

  /**
   * @param {string} direction {starter-direction}
   * @returns {number}
   */
  move(direction) {
    // {starter-todo-score}
    return 0;
  }
}
