import java.util.*;

// {starter-called}
class SnakeGame {
    private final int width, height;
    private final int[][] food; // {starter-food}

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    // {starter-direction}
    public int move(String direction) {
        // {starter-todo-score}
        return 0;
    }
}
