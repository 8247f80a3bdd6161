using System;
using System.Collections.Generic;

// As on LeetCode, the judge reads the input and calls this class.
public class SnakeGame {
    readonly int width, height;
    readonly int[][] food; // A piece is {row, column}, from 0.

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    // direction is "U", "D", "L" or "R".
    public int Move(string direction) {
        // TODO: return the score after this move, or -1 if it ends the game.
        return 0;
    }
}
