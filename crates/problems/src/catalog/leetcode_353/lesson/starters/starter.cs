using System;
using System.Collections.Generic;

// {starter-called}
public class SnakeGame {
    readonly int width, height;
    readonly int[][] food; // {starter-food}

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    // {starter-direction}
    public int Move(string direction) {
        // {starter-todo-score}
        return 0;
    }
}
