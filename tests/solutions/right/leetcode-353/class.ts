enum Result { Dead = -1 }

export class SnakeGame {
  private body: number[][] = [[0, 0]];

  constructor(private width: number, private height: number, private food: number[][]) {}

  move(direction: string): number {
    const [row, col] = this.body[this.body.length - 1];
    const steps: Record<string, number[]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
    const head = [row + steps[direction][0], col + steps[direction][1]];
    if (Math.min(...head) < 0 || head[0] >= this.height || head[1] >= this.width) return Result.Dead;
    if (`${this.food[0]}` === `${head}`) this.food.shift();
    else this.body.shift();
    if (this.body.some((cell) => `${cell}` === `${head}`)) return Result.Dead;
    return this.body.push(head) - 1;
  }
}
